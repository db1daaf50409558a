"""Edits as JSON, for the list that a saved part keeps. The names below are part of that format."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from bake.editing import declarations, meshes, nodes, placing, reducing, repairs, wheel
from bake.editing.edit import Edit, Steps
from bake.formats.common.files import relative_path
from bake.loading.builtins import is_builtin
from bake.support.records import RecordError, from_record, to_record

KINDS: dict[str, type[Edit]] = {
    "set-material": declarations.SetMaterial,
    "declare": declarations.Declare,
    "set-type": declarations.SetType,
    "move": placing.MoveNodes,
    "tuck-in": placing.TuckIn,
    "set-transform": placing.SetTransform,
    "place-hinge": placing.PlaceHinge,
    "set-roller-tilt": placing.SetRollerTilt,
    "change-unit": placing.ChangeUnit,
    "rename": nodes.Rename,
    "duplicate": nodes.Duplicate,
    "delete": nodes.Delete,
    "set-bullets": nodes.SetBullets,
    "add-shape": nodes.AddShape,
    "add-empty": nodes.AddEmpty,
    "append": nodes.Append,
    "join": meshes.Join,
    "split": meshes.Split,
    "close-holes": repairs.CloseHoles,
    "thicken": repairs.Thicken,
    "reduce": reducing.Reduce,
    "redesign": wheel.Redesign,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


def _flattened(edits: Iterable[Edit]) -> Iterator[Edit]:
    for edit in edits:
        yield from _flattened(edit.edits) if isinstance(edit, Steps) else [edit]


def edits_to_json(edits: Iterable[Edit], folder: Path) -> list[dict[str, Any]]:
    """Paths are stored relative to `folder`, where the list is saved."""
    stored = []
    for edit in _flattened(edits):
        portable = edit
        if isinstance(edit, nodes.Append) and not is_builtin(edit.path):
            portable = replace(edit, path=relative_path(edit.path, folder))
        stored.append({"edit": _NAMES[type(edit)], **to_record(portable)})
    return stored


def edits_from_json(data: object, folder: Path) -> tuple[Edit, ...]:
    """Raises `RecordError` for anything that `edits_to_json` could not have written."""
    if not isinstance(data, list):
        raise RecordError("edits")
    edits = []
    for entry in data:
        if not isinstance(entry, dict) or str(entry.get("edit")) not in KINDS:
            raise RecordError("edit")
        edit = from_record(KINDS[entry["edit"]], {key: value for key, value in entry.items() if key != "edit"})
        if isinstance(edit, nodes.Append) and not is_builtin(edit.path):
            if edit.path.replace("\\", "/").startswith("//"):  # a file from elsewhere must not reach into a network
                raise RecordError("path")
            edit = replace(edit, path=os.path.normpath(folder / edit.path))
        edits.append(edit)
    return tuple(edits)
