"""The `.vehicle.json` file."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from bake.files.disk import relative_path
from bake.files.typed_json import format_number, read_typed_file, refuse_later_format
from bake.loading.builtins import builtin_path, is_builtin
from bake.loading.references import is_file_reference, is_vehicle
from bake.support.errors import FileError, phrase
from bake.support.keys import misspelt_key, refuse_unknown_keys
from bake.support.typed_values import meant_keyword, meant_whole_number
from bake.vehicle.loadout import KEYS, SPLIT_KEYS, WHEEL_GROUPS, Loadout
from bake.vehicle.slots import SLOTS, slot_corner, slot_type

FORMAT = 1
SUFFIX = ".vehicle.json"
# In "parts\body.glb", JSON reads the backslash and the b as one control character.
_SWALLOWED_SEPARATORS = str.maketrans({"\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})


def _absolute_reference(reference: str, folder: Path) -> str:
    if is_builtin(meant_keyword(reference)):
        return meant_keyword(reference).replace(" ", "")
    if not is_file_reference(reference):
        return reference
    reference = reference.replace("\\", "/")
    if not os.path.lexists(folder / reference):
        reference = reference.translate(_SWALLOWED_SEPARATORS).strip()
    return os.path.normpath(folder / reference)


def _relative_reference(reference: str, folder: Path | None) -> str:
    if folder is None or not is_file_reference(reference):
        return reference
    relative = relative_path(reference, folder)
    return relative if is_file_reference(relative) else f"./{relative}"


def _folder_of(path: Path) -> Path:
    """Follows links, so that ".." means to this code what it means to the system."""
    return path.resolve().parent


def _check_format(document: object, path: Path) -> None:
    if not isinstance(document, dict) or not {"chassis", "body", "tires", "car_name"} & document.keys():
        if isinstance(document, dict):
            refuse_unknown_keys(path, (key for key in document if misspelt_key(key, KEYS)), KEYS)
        raise FileError(
            path, phrase("This is not a vehicle"), phrase("Choose a loadout with a chassis, a body and tires")
        )
    refuse_later_format(path, document, FORMAT)
    version = document.get("format", FORMAT)  # a loadout copied from the game has none
    if format_number(version) != FORMAT:
        cause = phrase("{found} is not a vehicle format")
        raise FileError(path, cause, phrase('Set "format" to {known}'), found=json.dumps(version)[:40], known=FORMAT)


def _take_text(holder: dict[str, Any], key: str, label: str, path: Path) -> str:
    value = holder.pop(key, None)
    if value is not None and not isinstance(value, str):
        raise FileError(path, phrase('"{key}" is not text'), phrase("Put it in quotes, or write null"), key=label)
    return value or ""


def loadout_from_json(document: Any, path: Path) -> Loadout:
    """`path` is where the document came from: errors name it, and relative references start beside it."""
    _check_format(document, path)
    other = {key: value for key, value in document.items() if key != "format"}
    for group in WHEEL_GROUPS.values():
        if not isinstance(other.get(group), dict | None):
            cause = phrase('"{key}" is not an object')
            raise FileError(path, cause, phrase('Give it one key for each corner, such as "FL"'), key=group)
        other[group] = dict(other.get(group) or {})
    references, folder = {}, _folder_of(path)
    for slot in SLOTS:
        if corner := slot_corner(slot):
            group = WHEEL_GROUPS[slot_type(slot)]
            reference = _take_text(other[group], corner, f"{group}.{corner}", path)
        else:
            reference = _take_text(other, slot, slot, path)
        if reference:
            references[slot] = _absolute_reference(reference, folder)
    splits = [meant_whole_number(value) for key in SPLIT_KEYS if (value := other.pop(key, None)) is not None]
    if len(splits) > 1 and splits[0] != splits[1]:
        cause = phrase('"{first}" and "{second}" disagree')
        raise FileError(path, cause, phrase("Keep one of the two"), first=SPLIT_KEYS[0], second=SPLIT_KEYS[1])
    split = splits[0] if splits else None
    car_name = _take_text(other, "car_name", "car_name", path)
    kept = {key: value for key, value in other.items() if value or key not in WHEEL_GROUPS.values()}
    return Loadout(car_name, references, split, kept)


def loadout_json(loadout: Loadout, path: Path | None) -> dict[str, Any]:
    """Spells references relative to a file at `path`, or whole if there is none."""
    document: dict[str, Any] = {"format": FORMAT, "car_name": loadout.car_name}
    folder = None if path is None else _folder_of(path)
    for slot in SLOTS:
        reference = _relative_reference(loadout.references[slot], folder) if slot in loadout.references else None
        if corner := slot_corner(slot):
            group = WHEEL_GROUPS[slot_type(slot)]
            document.setdefault(group, dict(loadout.other.get(group, {})))[corner] = reference
        else:
            document[slot] = reference
    if loadout.passive_weight_split_pct is not None:
        document[SPLIT_KEYS[0]] = loadout.passive_weight_split_pct
    return document | {key: value for key, value in loadout.other.items() if key not in document}


def read_loadout(reference: str | os.PathLike[str]) -> Loadout:
    """Reads a vehicle file, or a stock car by its id."""
    if is_builtin(reference) and not is_vehicle(reference):
        raise FileError(reference, phrase("This is not a vehicle"), phrase("Choose builtin:car-01, -02 or -03"))
    path = builtin_path(str(reference)) if is_builtin(reference) else Path(reference)
    typed = read_typed_file(path)
    return replace(loadout_from_json(typed.document, path), repeated_keys=typed.repeated_keys)


def loadout_bytes(loadout: Loadout, path: Path | None) -> bytes:
    text = json.dumps(loadout_json(loadout, path), indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # which spells a lone surrogate as JSON does
