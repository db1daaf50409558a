"""Tells a study from the other JSON files. Apart from `file`, so that asking loads nothing else."""

from bake.files.disk import read_bytes
from bake.files.text import to_utf8
from bake.support.errors import FileError

SUFFIX = ".study.json"
KIND = "open4wd-study"


def is_study(reference: str) -> bool:
    """Tells a study by its suffix or, since it can be saved under any name, by the mark in a JSON file's text."""
    name = reference.lower()
    if name.endswith(SUFFIX):
        return True
    if not name.endswith((".json", ".study")) or name.endswith(".vehicle.json"):
        return False
    try:
        return f'"{KIND}"'.encode() in to_utf8(read_bytes(reference))
    except FileError:
        return False
