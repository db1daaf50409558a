"""The folder of the user's own things: settings, material names, autosaves and the log."""

import os
import sys
from pathlib import Path

HOME_VARIABLE = "OPEN4WD_HOME"  # moves all of them into one folder, for a portable install or a test


def data_folder() -> Path:
    """Returns a folder where Qt keeps generic data, which may not exist yet. The add-on has a copy of this rule."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    if sys.platform == "win32":
        standard = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        standard = Path.home() / "Library" / "Application Support"
    else:
        standard = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(standard, "open4wd-editor")
