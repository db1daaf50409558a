"""A whole vehicle as one GLB, to model around."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bake.files.disk import write_safely
from bake.formats.gltf.document_writer import build_document, pack_document
from bake.geometry.transform import Transform, quaternion
from bake.geometry.types import vec3
from bake.loading.references import is_file_reference
from bake.model.mounts import MOUNT_PREFIX
from bake.model.source import Node, Source
from bake.support.errors import FileError, phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.placement import PlacedPart
from bake.vehicle.slots import slot_corner


def _nodes_of(part: PlacedPart) -> Iterator[Node]:
    """Yields an empty for the slot, with the part below it. Only the chassis keeps its mounts, under their names."""
    source = part.result.source
    group = "_".join(filter(None, (part.type.title(), slot_corner(part.slot))))
    pose = Transform(vec3(part.matrix[:3, 3]), quaternion(part.matrix))
    yield Node(group, transform=pose, extras={"slot": part.slot})
    parents = {node.parent for node in source.nodes}
    mounts = {node.name for node in source.empties if node.name.startswith(MOUNT_PREFIX)}
    is_chassis = part.slot == "chassis"

    def new_name(name: str) -> str:
        return name if is_chassis and name in mounts else f"{group}.{name}"

    for node in source.nodes:
        if node.in_scene and (is_chassis or node.name not in mounts or node.name in parents):
            parent = group if node.parent is None else new_name(node.parent)
            # Without its origin a node leaves behind its cameras, lights and skins, which belong to its own file.
            yield replace(node, name=new_name(node.name), parent=parent, origin=None)


def export_vehicle(car: Assembly, path: Path) -> bytes:
    """Writes the car in metres, in the chassis's frame, and returns the bytes. An unplaced part is left out."""
    if not car.parts:
        cause = phrase("The car has no usable chassis, so no part can be placed")
        raise FileError(car.path or path, cause, phrase("Fit a chassis without errors"))
    files = (Path(each) for each in car.loadout.references.values() if is_file_reference(each))
    if path.exists() and any(each.exists() and path.samefile(each) for each in files):
        raise FileError(path, phrase("This file is one of the car's parts"), phrase("Give the export another name"))
    nodes = tuple(node for part in car.parts for node in _nodes_of(part))
    data = pack_document(build_document(Source(nodes), {"car_name": car.loadout.car_name}, {}))
    write_safely(path, data)
    return data
