"""The user's stored settings."""

from PySide6.QtCore import QSettings

from bake.files.home import data_folder


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def stored_list(key: str) -> list[str]:
    stored = settings().value(key, [], list)
    return [str(each) for each in stored] if isinstance(stored, list) else []


def put_first(key: str, entry: str, most: int) -> None:
    """Makes an entry the newest in a stored list, which forgets all but the `most` newest."""
    settings().setValue(key, [entry, *(each for each in stored_list(key) if each != entry)][:most])
