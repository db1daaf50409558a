"""Unique node names, numbered as Blender numbers them."""

import re
from collections.abc import Container, Sequence

from bake.model.findings import Finding

MOST_NOTES = 8  # beyond these, one note counts the rest
_MOST_LISTED = 12
_LONGEST_NAME = 70


def _stem(name: str) -> str:
    return re.sub(r"\.\d{3,}$", "", name)


def unique_name(wanted: str, taken: Container[str], first_number: int = 1) -> str:
    """Returns `wanted` if it is free, else "wanted.001" and so on."""
    name = wanted
    number = first_number
    while name in taken:
        name = f"{_stem(wanted)}.{number:03}"
        number += 1
    return name


def unique_names(
    given: Sequence[str | None], fallbacks: Sequence[str], meshes: Sequence[object] = ()
) -> tuple[list[str], list[Finding]]:
    """Numbers repeated names and gives unnamed nodes their fallback. Returns the names, and notes on the changes.

    Namesakes with the same one of `meshes` are instances, whose shared name is no slip.
    """
    taken = {name for name in given if name}
    if len(taken) == len(given):
        return [name for name in given if name], []
    names = []
    notes = []
    first_meshes: dict[str, object] = {}
    last_numbers: dict[str, int] = {}  # so that a hundred thousand namesakes do not each count from 1
    for name, fallback, mesh in zip(given, fallbacks, meshes or [None] * len(given), strict=True):
        if name and name not in first_meshes:
            first_meshes[name] = mesh
            names.append(name)
            continue
        wanted = name or fallback
        new = unique_name(wanted, taken, last_numbers.get(_stem(wanted), 0) + 1)
        if new != wanted:
            last_numbers[_stem(wanted)] = int(new.rpartition(".")[2])
        taken.add(new)
        names.append(new)
        if name:
            is_instance = mesh is not None and mesh == first_meshes[name]
            notes.append(Finding("info" if is_instance else "warning", "name-repeated", new, {"name": name}))
        else:
            notes.append(Finding("info", "name-missing", new))
    if len(notes) > MOST_NOTES + 1:
        notes.sort(key=lambda note: note.severity != "warning")
        notes[MOST_NOTES:] = [Finding("info", "names-made-unique", values={"count": len(notes) - MOST_NOTES})]
    return names, notes


def join_names(names: Sequence[str]) -> str:
    """Joins the distinct names into a list that is short enough for a message."""
    distinct = [name[:_LONGEST_NAME] for name in dict.fromkeys(names)]
    return ", ".join(distinct[:_MOST_LISTED]) + ("…" if len(distinct) > _MOST_LISTED else "")
