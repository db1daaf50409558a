"""Where the editor keeps its own things: settings, autosaves and the log."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

HOME_VARIABLE = "OPEN4WD_HOME"  # moves all of them into one folder, for a portable install or a test


def data_folder() -> Path:
    """May not exist yet."""
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get(HOME_VARIABLE) or Path(standard) / "open4wd-editor")


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
