"""`open4wd-editor`: opens the window."""

import argparse
import builtins
import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bake.support.errors import FileError
from editor import __version__
from editor.present.streams import use_utf8_when_redirected

DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def _language(text: str) -> str:
    """Spells a language code as the editor does, so that a locale's zh_TW is taken too."""
    return text[:2].lower() + text[2:].upper().replace("_", "-")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="open4wd-editor", description="Open the Open4WD part and vehicle editor.")
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="a model, a .vehicle.json file or a builtin id")
    parser.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save the window once baked, and exit")
    parser.add_argument("--language", type=_language, choices=("en", "zh-TW"), help="instead of the system's language")
    parser.add_argument("--theme", choices=("light", "dark"), help="instead of the chosen theme")
    parser.add_argument(
        "--workspace",
        choices=("part", "vehicle", "aero", "weather", "drive", "builtins", "lab"),
        help="the tab to start on",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _screenshot_problem(path: Path, source: str | None) -> FileError | None:
    from editor.files.outputs import PICTURE, Output, guard_outputs

    try:
        guard_outputs([Output(path, PICTURE, source)], [source] if source else [])
    except FileError as error:
        return error
    return None


def _import_qt() -> None:
    """PySide hooks every later import to look for `__feature__`, which is unused here and costs 0.15 s of the start."""
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


def main(words: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # until the window runs there is no work to keep
    import multiprocessing

    multiprocessing.freeze_support()  # in the standalone bundle, the test drive's process starts here too
    use_utf8_when_redirected()
    arguments = _parser().parse_args(words)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # 4 × 4 products gain nothing, and idle threads spin
    os.environ.setdefault("PYOPENGL_ERROR_DEBUG_OUTPUT", "0")  # it would import all of OpenGL.GL; errors still raise
    if arguments.screenshot and (problem := _screenshot_problem(arguments.screenshot, arguments.source)):
        print(f"open4wd-editor: {problem}", file=sys.stderr)
        return 2
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_VARIABLES)):
        if not arguments.screenshot:
            print("open4wd-editor: there is no display. Start it from a desktop, or use `open4wd`.", file=sys.stderr)
            return 2
        os.environ["QT_QPA_PLATFORM"] = "offscreen"

    gc.disable()  # until the window has started: imports leave no garbage, yet would be searched for it many times
    _import_qt()  # only now, so that --help needs none
    from editor.shell.application import Editor

    editor = Editor(arguments.language, arguments.theme, interactive=not arguments.screenshot)
    return editor.run(arguments.source, arguments.workspace, arguments.screenshot)


if __name__ == "__main__":
    sys.exit(main())
