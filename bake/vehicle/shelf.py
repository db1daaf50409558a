"""Bakes the parts that a loadout names, each once."""

import os
from collections.abc import Mapping
from pathlib import Path

from bake import progress
from bake.builtins import builtin_path, is_builtin, shipped_catalogue
from bake.errors import FileError, phrase
from bake.loading import load
from bake.part import derive_part
from bake.result import PartResult
from bake.vehicle.assembly import Assembly, Baked, assemble
from bake.vehicle.file import is_game_reference, is_vehicle, read_loadout
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import slot_type

_Stamp = tuple[int, int, int] | None


def _openable(reference: str) -> str:
    """A builtin's CID stands for the builtin."""
    if is_vehicle(reference):
        raise FileError(reference, phrase("This is a vehicle, not a part"), phrase("Choose a part for the slot"))
    if not is_game_reference(reference):
        return reference
    for entry in shipped_catalogue():
        if entry["cid"] == reference:
            return entry["id"]
    raise FileError(
        reference, phrase("Only the game can fetch this part"), phrase("Export it from the game and choose the file")
    )


def _stamp(reference: str) -> _Stamp:
    try:
        status = (builtin_path(reference) if is_builtin(reference) else Path(reference)).stat()
    except (OSError, ValueError, FileError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def bake_part(reference: str, part_type: str) -> Baked:
    """A model that declares no type, such as an STL file, is taken for a `part_type`."""
    try:
        source = load(_openable(reference))
        if source.type is None:
            source = load(reference, type=part_type)
        if source.type == "track":
            raise FileError(reference, phrase("This is a track, not a part"), phrase("Choose a part for the slot"))
    except FileError as error:
        return error.with_traceback(None)
    return derive_part(source)


class Shelf:
    """Keeps baked parts until their files change. For one thread at a time."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[_Stamp, PartResult]] = {}

    def part(self, reference: str, part_type: str) -> Baked:
        key, stamp = (reference, part_type), _stamp(reference)
        if key in self._kept and self._kept[key][0] == stamp:
            return self._kept[key][1]
        baked = bake_part(reference, part_type)
        if isinstance(baked, PartResult):
            self._kept[key] = stamp, baked
        return baked

    def assemble(
        self, loadout: Loadout, path: Path | None = None, stand_ins: Mapping[str, PartResult] | None = None
    ) -> Assembly:
        """`stand_ins`, by reference, take the place of what the files hold."""
        baked: dict[str, Baked] = {}
        for slot, reference in loadout.references.items():
            progress.report(phrase("Baking the parts"), len(baked) / len(loadout.references))
            baked[slot] = (stand_ins or {}).get(reference) or self.part(reference, slot_type(slot))
        used = set(loadout.references.values())
        self._kept = {key: kept for key, kept in self._kept.items() if is_builtin(key[0]) or key[0] in used}
        return assemble(loadout, baked, path)


def load_vehicle(reference: str | os.PathLike[str]) -> Assembly:
    """From a `.vehicle.json` file or a stock car's id. Only an unreadable loadout raises; a bad part is a finding."""
    return Shelf().assemble(read_loadout(reference), None if is_builtin(reference) else Path(reference))
