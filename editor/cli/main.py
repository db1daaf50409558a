"""Finds the subcommand, runs it, and turns whatever goes wrong into one line and an exit status.

A subcommand is a module with `configure(parser)` and `run(arguments) -> int`. Only the one asked for is imported.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from bake.support.errors import FileError
from editor.cli.output import UsageError, printable, terminal_progress

COMMANDS = {
    "inspect": "bake in memory and print mass, inertia, proxies, enclosure, aero and findings",
    "bake": "write a baked asset, or bake a folder of them again",
    "verify": "check that baked assets pass admission, a catalogue and budgets",
    "catalogue": "list a folder of baked assets with their hashes",
    "signoff": "accept a known warning of a baked asset, until the asset changes",
    "export": "write an editable GLB, for Blender or the game",
    "preflight": "say whether the game would accept a file, and what it would arrive as",
    "diff": "show what changed physically between two parts, vehicles or folders",
    "render": "save the physics view as a picture",
    "report": "write a self-contained page with pictures, figures and findings",
    "new": "make a tire or a roller from dimensions, or a track from pieces",
    "builtin": "list, export or verify the builtins",
    "aero": "compute one frame of aero forces on a body or a vehicle",
    "weather": "run a track's weather scheduler",
    "drive": "take a vehicle on a test drive",
    "study": "race variants from many seeded starts, and say which is better",
    "blender": "install the Blender add-on, or write it as a zip file",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See `{self.prog} --help`.")


def _run(words: Sequence[str]) -> int:
    parser = _Parser(prog="open4wd", description="Bake, check and test Open4WD parts, vehicles and tracks.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if words and words[0] == name:
            module = import_module(f"editor.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    if arguments.version:
        print(f"open4wd {import_module('editor').__version__}")
        return 0
    if arguments.command is None:
        parser.error("name a command")
    with terminal_progress():
        return int(arguments.run(arguments))


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Big5 or ASCII console must not fail on "mm²"
    try:
        status = _run(words)
        sys.stdout.flush()
    except (FileError, UsageError) as error:
        problem = str(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
        return 141
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        problem = f"`{' '.join(words)}` ran out of memory. Close other programs, or reduce the model."
    except Exception as error:
        if os.environ.get("OPEN4WD_DEBUG"):
            raise
        problem = f"`{' '.join(words)}` hit a bug ({error!r}). Run it with OPEN4WD_DEBUG=1 and report what it prints."
    else:
        return status
    print(f"open4wd: {printable(problem)}", file=sys.stderr)
    return 2
