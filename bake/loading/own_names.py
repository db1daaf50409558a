"""The user's own list of what the names of their Blender or CAD materials stand for, which holds for every model."""

import json
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from bake.formats.common.files import read_json, write_safely
from bake.model.material_names import spelled_material
from bake.model.materials import MATERIALS
from bake.support.errors import FileError, phrase
from bake.support.home import data_folder

FORMAT = 1
ONLY_A_COLOUR = "colour"  # in place of a material: the node takes the part's, and nothing is reported


def names_path() -> Path:
    return data_folder() / "material-names.json"


def read_own_names() -> dict[str, str]:
    """A material id or `ONLY_A_COLOUR` for each name. Raises `FileError` for a list that is damaged."""
    path = names_path()
    if not path.exists():
        return {}
    stored = read_json(path)
    remedy = phrase("Correct the file, or delete it to start an empty list")
    if not (isinstance(stored, dict) and stored.get("format") == FORMAT and isinstance(stored.get("names"), dict)):
        raise FileError(path, phrase("It is not a list of material names of format 1"), remedy)
    names = {name: spelled_material(str(material)) for name, material in stored["names"].items()}
    choices = (*MATERIALS, ONLY_A_COLOUR)
    for name, material in names.items():
        if material not in choices:
            cause = phrase("“{name:.70}” is mapped to “{material:.70}”, which is no material; the nearest is {nearest}")
            nearest = get_close_matches(material, choices, 1, cutoff=0)[0]
            raise FileError(path, cause, remedy, name=name, material=material, nearest=nearest)
    return names


def write_own_names(names: Mapping[str, str]) -> None:
    with suppress(OSError):  # the write then says what is wrong
        data_folder().mkdir(parents=True, exist_ok=True)
    text = json.dumps({"format": FORMAT, "names": dict(sorted(names.items()))}, ensure_ascii=False, indent=2)
    write_safely(names_path(), text.encode(errors="replace") + b"\n")
