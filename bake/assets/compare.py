"""What changed physically between two parts, tracks, vehicles or folders. Both sides are baked afresh."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from bake.assets.admission import assets_below
from bake.assets.differences import ABSENT, Difference, differences
from bake.deriving import derive
from bake.formats.common.files import AnyPath
from bake.loading.load import load
from bake.model import canonical
from bake.model.source import Source
from bake.part.result import PartResult
from bake.support import progress
from bake.support.errors import FileError, phrase
from bake.track.result import TrackResult
from bake.vehicle import Assembly, PlacedPart

Subject = PartResult | TrackResult | Assembly


@dataclass(frozen=True)
class FileChange:
    """One name below two folders. A path is None on the side that lacks the file."""

    name: str
    status: Literal["same", "changed", "added", "removed", "unreadable"]
    before: Path | None
    after: Path | None
    differences: tuple[Difference, ...] = ()
    error: FileError | None = None


def _physics(result: PartResult | TrackResult) -> dict[str, Any]:
    """The manifest without the numbering of its nodes, and with each proxy's role."""
    document: dict[str, Any] = canonical.to_json(result.manifest) or {"type": result.source.type}
    roles = {row.node_name: row.role for row in result.enclosure}
    for entries in document.values():
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict):
                entry.pop("sourceNodeIndex", None)
    document["proxies"] = [{"role": roles[each["nodeName"]], **each} for each in document.get("proxies", ())]
    return document


def _whole_car(assembly: Assembly) -> dict[str, Any]:
    mass, figures = assembly.mass, assembly.figures
    return {
        "massGrams": canonical.quantity(mass.mass_kg * 1000),
        "centroidM": list(canonical.position(mass.centroid_m)),
        "inertiaKgM2": canonical.to_json(canonical.tensor(mass.inertia_kg_m2)),
        "sizeM": list(canonical.position(figures.size_m)),
        "groundClearanceM": figures.ground_clearance_m and canonical.micrometres(figures.ground_clearance_m),
        "colliders": figures.colliders,
        "massOnlyProxies": figures.mass_only_proxies,
        "magnetTargets": figures.magnet_targets,
    }


def _slot_differences(slot: str, before: PlacedPart | None, after: PlacedPart | None) -> Iterator[Difference]:
    if before is None or after is None:
        yield Difference(None, (), before.reference if before else ABSENT, after.reference if after else ABSENT, slot)
        return
    placings = [
        {
            "placeM": list(canonical.position(part.matrix[:3, 3])),
            "turn": list(canonical.components(part.matrix[:3, :3].ravel())),
            "massFactor": part.mass_factor,
            "intakeFactor": part.intake_factor,
        }
        for part in (before, after)
    ]
    changed = compare(before.result, after.result)
    if changed and before.reference != after.reference:
        yield Difference(None, ("source",), before.reference, after.reference, slot)
    yield from (replace(each, slot=slot) for each in (*changed, *differences(placings[0], placings[1])))


def compare(before: Subject, after: Subject) -> tuple[Difference, ...]:
    """Empty if the simulation could not tell the two apart. File names, looks and the order of nodes do not count."""
    if isinstance(before, Assembly) and isinstance(after, Assembly):
        slots = dict.fromkeys(part.slot for part in (*before.parts, *after.parts))
        by_slot = (each for slot in slots for each in _slot_differences(slot, before.part(slot), after.part(slot)))
        return (*differences(_whole_car(before), _whole_car(after)), *by_slot)
    if isinstance(before, Assembly) or isinstance(after, Assembly) or type(before) is not type(after):
        kinds = ("vehicle" if isinstance(each, Assembly) else each.source.type for each in (before, after))
        return (Difference(None, ("type",), next(kinds), next(kinds)),)
    return tuple(differences(_physics(before), _physics(after)))


def _file_change(name: str, before: Path | None, after: Path | None, loader: Callable[[Path], Source]) -> FileChange:
    if before is None or after is None:
        return FileChange(name, "removed" if before else "added", before, after)
    try:
        found = compare(derive(loader(before)), derive(loader(after)))
    except FileError as error:
        return FileChange(name, "unreadable", before, after, error=error)
    return FileChange(name, "changed" if found else "same", before, after, found)


def compare_folders(before: AnyPath, after: AnyPath, loader: Callable[[Path], Source] = load) -> Iterator[FileChange]:
    """Pairs the `.glb` files below each by relative path, in order of name. A bad file does not stop the rest."""
    old, new = ({path.relative_to(each).as_posix(): path for path in assets_below(each)} for each in (before, after))
    names = sorted(old | new)
    for done, name in enumerate(names):
        with progress.section(phrase("Comparing files"), done / len(names), 1 / len(names)):
            change = _file_change(name, old.get(name), new.get(name), loader)
        yield change
