"""`open4wd blender`: installs the Blender add-on, or writes it as a zip file."""

import argparse
from contextlib import suppress
from pathlib import Path

from bake.files.disk import write_safely
from editor.cli.output import print_json, print_line
from editor.cli.output_options import add_main_output
from editor.cli.parsing import runs
from editor.files.blender_addon import addon_zip, install
from editor.files.blender_addresses import remember_command
from editor.files.outputs import ADD_ON


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    installing = actions.add_parser("install", help="install and enable the add-on; close Blender first")
    installing.add_argument("--blender", type=Path, metavar="PROGRAM", help="instead of the Blender that is found")
    packaging = actions.add_parser("package", help="write the add-on, for Blender's Install from Disk")
    add_main_output(packaging, ADD_ON, "OUT.zip", "the file to write")
    runs(installing, _install)
    runs(packaging, _package)


def _install(arguments: argparse.Namespace) -> int:
    version = install(arguments.blender)
    print_line(f"Installed in Blender {version}. In its 3D viewport: N > Open4WD > Start Link.")
    print_json({"blenderVersion": version})
    return 0


def _package(arguments: argparse.Namespace) -> int:
    write_safely(arguments.output, addon_zip())
    with suppress(OSError):  # without it, the author opens the editor by hand once
        remember_command()
    print_line(f"Wrote {arguments.output}. In Blender: Edit > Preferences > Add-ons > Install from Disk.")
    print_json({"output": str(arguments.output)})
    return 0
