"""The user's stored settings."""

from PySide6.QtCore import QSettings

from bake.files.home import data_folder


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
