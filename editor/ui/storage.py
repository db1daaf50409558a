"""Where the editor keeps its own things: settings, autosaves and the log."""

from PySide6.QtCore import QSettings

from bake.files.home import HOME_VARIABLE, data_folder

__all__ = ["HOME_VARIABLE", "data_folder", "settings"]


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
