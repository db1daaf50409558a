"""What the builtin parts share: the room that each may take, and a few shapes. Lengths are millimetres."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from bake.generators import shapes
from bake.generators.shapes import ClosedMesh
from bake.model.mounts import CHASSIS_MOUNTS, OPTIONAL_MOUNTS
from bake.model.source import Node, Source

FAR = 200  # beyond every part
WELL_RADIUS = 16.5  # the room that a tire has
WELL_INNER_X, WELL_OUTER_X = 18.2, 31.8

MaterialSolid = tuple[str, ClosedMesh]  # a material id and a painted solid
Span = tuple[float, float]


def mount_mm(name: str) -> tuple[float, float, float]:
    x, y, z = (round(1000 * each, 6) for each in {**CHASSIS_MOUNTS, **OPTIONAL_MOUNTS}[name])
    return x, y, z


def part(
    part_type: str, pieces: Mapping[str, MaterialSolid], empties: Sequence[Node], **declarations: object
) -> Source:
    """Makes a part with a mesh node for each piece. The first piece's material is the part's."""
    nodes = [Node(name, solid.mesh(), material) for name, (material, solid) in pieces.items()]
    return Source((*nodes, *empties), {"type": part_type, "material": nodes[0].material, **declarations})


def block(x: Span, y: Span, z: Span) -> ClosedMesh:
    return shapes.box(*(abs(high - low) for low, high in (x, y, z))).move(*(sum(span) / 2 for span in (x, y, z)))


def prism(outline: ArrayLike, span: Span, axis: shapes.Axis = "y") -> ClosedMesh:
    return shapes.extrude(outline, span[1] - span[0], axis).move(**{str(axis): sum(span) / 2})


def rod(radius: float, span: Span, axis: shapes.Axis, segments: int = 16) -> ClosedMesh:
    return prism(shapes.circle(radius, segments), span, axis)


def chamfered_box(width: float, height: float, length: float, bevel: float) -> ClosedMesh:
    """Makes a centred box with every edge cut."""
    sizes = np.array([width, height, length]) - 2 * bevel * (1 - np.eye(3))
    return shapes.hull(*(shapes.box(*size) for size in sizes))


def pair(solid: ClosedMesh) -> ClosedMesh:
    """Adds its mirror image to a solid that is clear of the centre line."""
    return shapes.together([solid, solid.mirror()])


def wheel_wells(radius: float = WELL_RADIUS, x: Span = (WELL_INNER_X, WELL_OUTER_X)) -> ClosedMesh:
    _, y, z = mount_mm("Mount_Tire_RR")
    well = rod(radius, x, "x", 40)
    return pair(shapes.together([well.move(y=y, z=z), well.move(y=y, z=-z)]))
