"""The user's own list of what the names of their Blender or CAD materials stand for, which holds for every model."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bake.files.home import data_folder
from bake.files.stamps import note_file
from bake.files.typed_json import read_typed_json, write_typed_json, wrong_value
from bake.model.material_names import spelled_material
from bake.model.materials import MATERIALS
from bake.support.errors import FileError, phrase
from bake.support.keys import nearest_key

FORMAT = 1
ONLY_A_COLOUR = "colour"  # in place of a material: the node takes the part's, and nothing is reported


def names_path() -> Path:
    return data_folder() / "material-names.json"


def read_own_names() -> dict[str, str]:
    """Reads a material id or `ONLY_A_COLOUR` for each name. Raises `FileError` for a list that is damaged."""
    path = names_path()
    note_file(path)
    if not path.exists():
        return {}
    stored = read_typed_json(path, FORMAT, ("names",))
    remedy = phrase("Correct the file, or delete it to start an empty list")
    if not isinstance(stored.get("names"), dict):
        raise wrong_value(path, "names", stored.get("names"), remedy)
    names = {name: spelled_material(str(material)) for name, material in stored["names"].items()}
    choices = (*MATERIALS, ONLY_A_COLOUR)
    for name, material in names.items():
        if material not in choices:
            cause = phrase("“{name:.70}” is mapped to “{material:.70}”, which is no material; the nearest is {nearest}")
            nearest = nearest_key(material, choices)
            raise FileError(path, cause, remedy, name=name, material=material, nearest=nearest)
    return names


def write_own_names(names: Mapping[str, str]) -> None:
    with suppress(OSError):  # the write then says what is wrong
        data_folder().mkdir(parents=True, exist_ok=True)
    write_typed_json(names_path(), FORMAT, {"names": dict(sorted(names.items()))})
