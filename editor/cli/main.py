"""Finds the subcommand, runs it, and turns whatever goes wrong into one line and an exit status.

A subcommand is a module with `configure(parser)` and `run(arguments) -> int`, or else with actions of its own.
Only the one asked for is imported.
"""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from editor.present.streams import use_utf8_when_redirected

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
    "calibrate": "search the three aero coefficients over courses and weather",
    "blender": "install the Blender add-on, or write it as a zip file",
}


@contextmanager
def _ctrl_c_exits_at_once() -> Iterator[None]:
    """Until a command starts there is nothing to tidy up, and a library interrupted as it loads blames itself."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _run(words: Sequence[str]) -> int:
    with _ctrl_c_exits_at_once():
        from editor import __version__
        from editor.cli import output, parsing

        arguments = parsing.parse(words, COMMANDS)
    if arguments.version:
        output.print_line(f"open4wd {__version__}")
        return 0
    writes_files = any(getattr(arguments, name) for name, *_ in getattr(arguments, "outputs", ()))
    with output.printing(arguments.json, writes_files=writes_files):
        if writes_files:
            from editor.cli.output_options import guard_command

            guard_command(arguments)
        return int(arguments.run(arguments))


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if sys.stdout is None:  # it was closed, as by `>&-`
        sys.stdout = io.StringIO()
    use_utf8_when_redirected()
    try:
        return _run(words)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from editor.cli.failures import report_failure

        return report_failure(" ".join(words), error)
