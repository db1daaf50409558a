"""What changed physically between two parts, tracks, vehicles or folders."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from bake.assets.catalogue import assets_below
from bake.assets.differences import ABSENT, Difference, differences
from bake.assets.saving import MANIFEST_KEY
from bake.deriving import derive
from bake.files.disk import AnyPath, read_bytes, refusals_of
from bake.formats.gltf import container
from bake.loading.load import load, root_extras
from bake.model import canonical
from bake.model.source import Source
from bake.part.result import PartResult
from bake.support.errors import FileError, as_file_error, crash_error, phrase
from bake.support.processes import map_in_order
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly
from bake.vehicle.placement import PlacedPart

Subject = PartResult | TrackResult | Assembly


@dataclass(frozen=True)
class FileChange:
    """This compares one name below two folders. A path is None on the side that lacks the file."""

    name: str
    status: Literal["same", "looks", "changed", "added", "removed", "unreadable"]
    before: Path | None
    after: Path | None
    differences: tuple[Difference, ...] = ()
    error: FileError | None = None


def _without_numbering(manifest: dict[str, Any]) -> dict[str, Any]:
    for entries in manifest.values():
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict):
                entry.pop("sourceNodeIndex", None)
    return manifest


def _physics(result: PartResult | TrackResult) -> dict[str, Any]:
    """Returns the manifest without the numbering of its nodes, and with each proxy's role."""
    document = _without_numbering(canonical.to_json(result.manifest) or {"type": result.source.type})
    roles = {row.node_name: row.role for row in result.enclosure}
    document["proxies"] = [{"role": roles.get(each["nodeName"]), **each} for each in document.get("proxies", ())]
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
    """Lists what the simulation could tell apart. File names, looks and the order of nodes do not count."""
    if isinstance(before, Assembly) and isinstance(after, Assembly):
        slots = dict.fromkeys(part.slot for part in (*before.parts, *after.parts))
        by_slot = (each for slot in slots for each in _slot_differences(slot, before.part(slot), after.part(slot)))
        return (*differences(_whole_car(before), _whole_car(after)), *by_slot)
    if isinstance(before, Assembly) or isinstance(after, Assembly) or type(before) is not type(after):
        kinds = ("vehicle" if isinstance(each, Assembly) else each.source.type for each in (before, after))
        return (Difference(None, ("type",), next(kinds), next(kinds)),)
    return tuple(differences(_physics(before), _physics(after)))


def looks_digest(path: Path) -> str:
    """Hashes a GLB's meshes, materials and images, but not its declarations, its manifest or who wrote it."""
    with refusals_of(path):
        tree, binary = container.unpack(read_bytes(path))
    shown = {key: tree.get(key) for key in ("meshes", "materials", "textures", "samplers", "images")}
    return canonical.sha256(json.dumps(shown, sort_keys=True).encode() + bytes(binary or b""))


def _with_differences(pairing: FileChange, found: tuple[Difference, ...]) -> FileChange:
    if found:
        return replace(pairing, status="changed", differences=found)
    looks = {looks_digest(path) for path in (pairing.before, pairing.after) if path}
    return replace(pairing, status="looks" if len(looks) > 1 else "same")


def stored_manifest(subject: Subject) -> dict[str, Any] | None:
    path = None if isinstance(subject, Assembly) else subject.source.path
    stored = root_extras(path).get(MANIFEST_KEY) if path and path.suffix.lower() == ".glb" else None
    return _without_numbering(stored) if isinstance(stored, dict) else None


def compare_files(before: Subject, after: Subject) -> tuple[Difference, ...]:
    """Compares two files, each baked as it stands. Their stored manifests count too, since players get those.

    Baking afresh would hide an altered manifest, and the very change of rules that made a file stale.
    """
    afresh = compare(before, after)
    old = stored_manifest(before)
    new = stored_manifest(after)
    if old is None or new is None:
        return afresh
    is_same_baker = old.pop("bakerRevision", None) == new.pop("bakerRevision", None)
    stored = tuple(differences(old, new))
    return (afresh or stored) if is_same_baker else (stored or afresh)


def compare_with_baseline(pairing: FileChange, after: Subject) -> tuple[FileChange, Subject | None]:
    """Compares a baked file with its earlier edition, and also returns that edition, baked afresh."""
    assert pairing.before is not None
    try:
        before = derive(load(pairing.before))
        return _with_differences(pairing, compare_files(before, after)), before
    except FileError as error:
        return replace(pairing, status="unreadable", error=as_file_error(str(pairing.before), error)), None


def _compare_pair(loader: Callable[[str], Source] | None, pairing: FileChange) -> FileChange:
    if pairing.before is None or pairing.after is None:
        return replace(pairing, status="removed" if pairing.before else "added")
    try:
        sides = [derive((loader or load)(str(path))) for path in (pairing.before, pairing.after)]
        return _with_differences(pairing, compare(*sides) if loader else compare_files(*sides))
    except Exception as error:
        return replace(pairing, status="unreadable", error=as_file_error(pairing.name, error))


def _crash_change(pairing: FileChange) -> FileChange:
    return replace(pairing, status="unreadable", error=crash_error(pairing.name))


def compare_folders(
    before: AnyPath, after: AnyPath, loader: Callable[[str], Source] | None = None, jobs: int | None = None
) -> Iterator[FileChange]:
    """Pairs the `.glb` files below each by relative path, in order of name. A bad file does not stop the rest.

    A `loader` changes the models, so the manifests that they store are then left out.
    """
    old = assets_below(before)
    new = assets_below(after)
    pairings = [FileChange(name, "same", old.get(name), new.get(name)) for name in sorted(old | new)]
    return map_in_order(partial(_compare_pair, loader), pairings, phrase("Comparing files"), _crash_change, jobs)
