"""Finds an installed Blender."""

import os
import re
import shutil
import sys
from pathlib import Path

BLENDER_VARIABLE = "OPEN4WD_BLENDER"

_STEAM = "steamapps/common/Blender"
_IN_MAC_APP = "Contents/MacOS/Blender"
_STORE = "blender-launcher.exe"  # all that the Microsoft Store puts on the PATH; what Blender prints is lost behind it
_FLATPAK = "org.blender.Blender"


def find_blender(named: Path | None = None) -> Path | None:
    """Finds what `named` or `OPEN4WD_BLENDER` names, else the program on the PATH, else the newest in the usual places.

    Either may name Blender's folder or its `.app`. If it names no program the answer is None, and not another Blender.
    """
    if chosen := named or os.environ.get(BLENDER_VARIABLE, "").strip().strip('"'):
        path = Path(chosen).expanduser()
        candidates = [path, path / "blender.exe", path / "blender", path / _IN_MAC_APP]
    else:
        candidates = [Path("blender"), *_usual_places()]
    programs = (shutil.which(str(each)) for each in candidates)
    return next((Path(program) for program in programs if program), None)


def meeting_place(program: Path) -> Path | None:
    """Says where to make a folder that `program` can use too, if its sandbox may have temporary files of its own."""
    return Path.home() if program.name in (_STORE, _FLATPAK) else None


def blender_environment() -> dict[str, str]:
    """Returns the variables to start Blender with, less those that would give it the editor's Python or libraries."""
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONHOME", "PYTHONPATH")}
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.platform == "linux":
        # A distribution's Blender takes the first Python on the PATH as its own, be it a venv's, pyenv's or conda's.
        environment["PATH"] = os.pathsep.join(["/usr/bin", *os.get_exec_path()])
    return environment


def _usual_places() -> list[Path]:
    home = Path.home()
    places = []
    for folder in filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)"))):
        places += sorted(Path(folder).glob("Blender Foundation/*/blender.exe"), key=_version, reverse=True)
        places.append(Path(folder, "Steam", _STEAM, "blender.exe"))
    for folder_path in (Path("/Applications"), home / "Applications"):
        places.append(folder_path / "Blender.app" / _IN_MAC_APP)
    return [
        *places,
        home / "Library/Application Support/Steam" / _STEAM / "Blender.app" / _IN_MAC_APP,
        home / ".steam/steam" / _STEAM / "blender",
        Path("/snap/bin/blender"),
        Path(_STORE),
        *(Path(each, "flatpak/exports/bin", _FLATPAK) for each in (home / ".local/share", "/var/lib")),
    ]


def _version(program: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", program.parent.name)]
