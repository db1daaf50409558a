"""Edits as JSON, for the list that a saved part keeps."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bake.editing.edit import Edit, Steps
from bake.editing.edits.nodes import Append
from bake.editing.tracking import Tracked
from bake.files.disk import relative_path
from bake.loading.builtins import is_builtin
from bake.support.discovery import modules_in
from bake.support.records import RecordError, from_record, to_record


@cache
def edit_kinds() -> dict[str, type[Edit]]:
    """Returns every edit class in `bake.editing`, by the name that it is stored under."""
    modules_in("bake.editing")
    return dict(sorted(Edit.defined.items()))


def edits_to_json(edits: Iterable[Edit], folder: Path) -> list[dict[str, Any]]:
    """Lists edits as JSON, with `Steps` flattened, and paths relative to `folder`, where the list is saved."""
    stored = []
    for edit in edits:
        if isinstance(edit, Steps):
            stored += edits_to_json(edit.edits, folder)
            continue
        stored.append({"edit": edit.kind, **to_record(edit)})
        if isinstance(edit, Append) and not is_builtin(edit.path):
            stored[-1]["path"] = relative_path(edit.path, folder)
        if isinstance(edit, Tracked):
            stored[-1]["edits"] = edits_to_json(edit.edits, folder)
    return stored


def edits_from_json(data: object, folder: Path, *, may_reach_network: bool = False) -> tuple[Edit, ...]:
    """Reads stored edits. Raises `RecordError` for anything that `edits_to_json` could not have written."""
    if not isinstance(data, list):
        raise RecordError("edits")
    edits: list[Edit] = []
    for entry in data:
        if not isinstance(entry, dict) or str(entry.get("edit")) not in edit_kinds():
            raise RecordError("edit")
        values = {key: value for key, value in entry.items() if key != "edit"}
        if entry["edit"] == Tracked.kind:
            inner = values.get("edits")
            is_nested = isinstance(inner, list) and any(isinstance(each, dict) and "edits" in each for each in inner)
            if not inner or is_nested:
                raise RecordError("edits")
            steps = edits_from_json(inner, folder, may_reach_network=may_reach_network)
            edits.append(replace(from_record(Tracked, {**values, "edits": []}), edits=steps))
            continue
        edit = from_record(edit_kinds()[entry["edit"]], values)
        if isinstance(edit, Append) and not is_builtin(edit.path):
            if edit.path.replace("\\", "/").startswith("//") and not may_reach_network:  # the file may be anyone's
                raise RecordError("path")
            edit = replace(edit, path=os.path.normpath(folder / edit.path))
        edits.append(edit)
    return tuple(edits)
