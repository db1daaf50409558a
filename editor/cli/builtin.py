"""`open4wd builtin`: lists, exports and verifies the parts and tracks that ship with the editor."""

import argparse
from pathlib import Path

from bake.files.disk import make_folder, read_bytes, write_safely
from bake.loading.builtins import ASSET_IDS, CAR_IDS, COURSE_IDS, builtin_path, shipped_catalogue
from editor.cli.output import print_json, print_line, print_table
from editor.cli.output_options import add_output
from editor.cli.parsing import runs
from editor.files.outputs import BAKED, JUNIT, Output, guard_outputs
from editor.present.words.vehicle import builtin_description

SHOWN_HASH_DIGITS = 12


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="print the catalogue; as JSON, it serves `verify --catalogue`")
    exporting = actions.add_parser("export", help="copy the baked files to a folder, as tire-01.glb and so on")
    exporting.add_argument("folder", metavar="DIR", type=Path, help="made if it is missing")
    verifying = actions.add_parser("verify", help="admit each builtin, and check it against the catalogue and budgets")
    add_output(verifying, "--junit", kind=JUNIT, metavar="FILE", help="also write a JUnit XML report, for CI")
    verifying.add_argument("--strict", action="store_true", help="fail on any warning")
    runs(listing, _list)
    runs(exporting, _export)
    runs(verifying, _verify)


def _list(arguments: argparse.Namespace) -> int:
    entries = shipped_catalogue()
    print_json(entries)
    rows = [(each["id"], each["sha256"][:SHOWN_HASH_DIGITS], builtin_description(each["id"])) for each in entries]
    print_table([("Id", "SHA-256", "Character"), *rows], indent="")
    print_line(f"Stock cars, made of these parts: {', '.join(CAR_IDS)}")
    print_line("Stock courses, from the course builder:")
    print_table([(each, builtin_description(each)) for each in COURSE_IDS])
    return 0


def _export(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    make_folder(folder)
    targets = {each: folder / builtin_path(each).name for each in ASSET_IDS}
    guard_outputs([Output(target, BAKED) for target in targets.values()])
    for each, target in targets.items():
        write_safely(target, read_bytes(builtin_path(each)))
    print_line(f"Wrote {len(targets)} files to {folder}")
    print_json([{"id": each, "path": str(target)} for each, target in targets.items()])
    return 0


def _verify(arguments: argparse.Namespace) -> int:
    from editor.cli import verify  # brings in the whole baker, which listing does not need

    defaults = dict.fromkeys(("catalogue", "budgets", "signoffs", "baseline", "jobs"))
    return verify.run(argparse.Namespace(**vars(arguments), **defaults, paths=ASSET_IDS))
