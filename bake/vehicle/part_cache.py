"""Bakes the parts that a loadout names, each once."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bake.files.stamps import Stamp, have_changed, note_file, noted_files
from bake.loading.builtins import is_builtin, shipped_catalogue
from bake.loading.load import ImportOptions, apply_options, read_model
from bake.loading.references import is_file_reference, is_game_reference, is_vehicle
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.support import progress
from bake.support.errors import FileError, phrase
from bake.vehicle.assembly import Assembly, Baked, assemble
from bake.vehicle.file import read_loadout
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import slot_type

MOST_SPARES = 6  # parts from files that are no longer on the car, kept so that undo is instant


@dataclass(frozen=True)
class _CachedPart:
    result: Baked
    stamps: Mapping[Path, Stamp]


def _openable_reference(reference: str) -> str:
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


def _bake(reference: str, part_type: str) -> PartResult:
    model = read_model(_openable_reference(reference))
    if model.declared_type == "track":
        raise FileError(reference, phrase("This is a track, not a part"), phrase("Choose a part for the slot"))
    options = ImportOptions(type=model.declared_type or part_type, unit=model.unit_when_unasked)
    return derive_part(apply_options(model, options))


class PartCache:
    """Keeps baked parts until any file that they were baked from changes. Several threads may use it."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], _CachedPart] = {}

    def part(self, reference: str, part_type: str) -> Baked:
        """A model that declares no type, such as an STL file, is taken for a `part_type` of a plausible size."""
        kept = self._kept.get((reference, part_type))
        # A refusal is kept only for its files, since one that was busy may be free by now.
        if kept is None or isinstance(kept.result, FileError) or have_changed(kept.stamps):
            result: Baked
            with noted_files() as stamps:
                try:
                    result = _bake(reference, part_type)
                except FileError as error:
                    result = error.with_traceback(None)
            kept = self._kept[reference, part_type] = _CachedPart(result, stamps)
        for path in kept.stamps:
            note_file(path)
        return kept.result

    def stamps_of(self, reference: str, part_type: str) -> Mapping[Path, Stamp]:
        """Returns the stamps of a part's files, as they were when it was last baked."""
        kept = self._kept.get((reference, part_type))
        return kept.stamps if kept else {}

    def files_of(self, loadout: Loadout) -> set[Path]:
        """Lists the author's files that the car is made from, with missing ones, neighbours and the material names."""
        references = set(filter(is_file_reference, loadout.references.values()))
        read = (path for (each, _), kept in self._kept.copy().items() if each in references for path in kept.stamps)
        return {*map(Path, references), *read}

    def assemble(
        self, loadout: Loadout, path: Path | None = None, stand_ins: Mapping[str, PartResult] | None = None
    ) -> Assembly:
        """`stand_ins`, by reference, take the place of what the files hold."""
        baked: dict[str, Baked] = {}
        share = 1 / max(len(loadout.references), 1)
        for slot, reference in loadout.references.items():
            with progress.section(phrase("Baking the parts"), len(baked) * share, share):
                baked[slot] = (stand_ins or {}).get(reference) or self.part(reference, slot_type(slot))
        used = set(loadout.references.values())
        spares = [key for key in self._kept.copy() if not (is_builtin(key[0]) or key[0] in used)]
        for key in spares[:-MOST_SPARES]:
            self._kept.pop(key, None)
        return assemble(loadout, baked, path)


def load_vehicle(reference: str | os.PathLike[str]) -> Assembly:
    """Assembles a `.vehicle.json` file or a stock car. Only an unreadable loadout raises; a bad part is a finding."""
    return PartCache().assemble(read_loadout(reference), None if is_builtin(reference) else Path(reference))
