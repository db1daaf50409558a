"""Which nodes of a wheel lie inside a rim and so carry mass only. Reads only the manifest's rounded values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import cross, dot, length, thinned
from bake.geometry.types import Floats, Vec3
from bake.limits import ENCLOSED_PROXY_TOLERANCE_M, GRAZING_M
from bake.manifest import Cylinder
from bake.node_shape import Collider
from bake.result import Enclosure

COAXIAL_SINE = 1e-6
MOST_MARKED_POINTS = 400
_SLACK_M = 1e-12  # 16.010 mm − 16 mm is exactly the tolerance, whichever way the subtraction rounds
_TOLERANCE_M = ENCLOSED_PROXY_TOLERANCE_M + _SLACK_M


@dataclass(frozen=True, eq=False)
class Candidate:
    """A proxy before enclosure. `columns` are its vertices, which serve only to mark what sticks out."""

    name: str
    collider: Collider
    centroid_m: Vec3
    columns: Floats


@dataclass(frozen=True)
class Verdict:
    shape: Cylinder | None
    report: Enclosure


def _radial_and_axial(rim: Cylinder, columns: Floats) -> tuple[Floats, Floats]:
    axis, offsets = np.array(rim.axis_local), columns - np.array(rim.center_m)[:, None]
    axis = axis / length(axis)
    return length(cross(offsets, axis)), np.abs(dot(offsets, axis))


def overshoots(rim: Cylinder, columns: Floats) -> tuple[Floats, Floats]:
    """How far each point is beyond the rim, radially and axially; negative inside."""
    radial, axial = _radial_and_axial(rim, columns)
    return radial - rim.radius_m, axial - rim.half_height_m


def _point_overshoot(rim: Cylinder, points_m: Sequence[Vec3]) -> tuple[float, float]:
    radial, axial = overshoots(rim, np.array(points_m).T)
    return float(radial.max()), float(axial.max())


def _offsets(inner: Cylinder, outer: Cylinder) -> tuple[float, float]:
    """How far the inner centre is from the outer axis, and along it."""
    offset = [a - b for a, b in zip(inner.center_m, outer.center_m, strict=True)]
    return _cross_length(offset, outer.axis_local), abs(
        sum(a * b for a, b in zip(offset, outer.axis_local, strict=True))
    )


def _cross_length(a: Sequence[float], b: Sequence[float]) -> float:
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    return math.sqrt(x * x + y * y + z * z)


def _cylinder_overshoot(rim: Cylinder, inner: Cylinder) -> tuple[float, float]:
    """All cylinders of a part share the hinge axis, so only their radii and their spans along it differ."""
    return inner.radius_m - rim.radius_m, _offsets(inner, rim)[1] + inner.half_height_m - rim.half_height_m


def swallows(outer: Cylinder, inner: Cylinder) -> bool:
    """Whether `inner` loses its shape to `outer`."""
    return (
        outer.radius_m > inner.radius_m
        and _cross_length(outer.axis_local, inner.axis_local) <= COAXIAL_SINE
        and _offsets(inner, outer)[0] <= _TOLERANCE_M
        and _cylinder_overshoot(outer, inner)[1] <= _TOLERANCE_M
    )


def _rank(index: int, cylinder: Cylinder) -> tuple[float, float, int]:
    return cylinder.radius_m, cylinder.half_height_m, -index


def _nanometres(overshoot: tuple[float, float]) -> tuple[float, float]:
    return round(overshoot[0], 9) + 0.0, round(overshoot[1], 9) + 0.0


def _judge(index: int, candidates: Sequence[Candidate], rims: dict[int, Cylinder]) -> Enclosure:
    node, own = candidates[index], rims.get(index)
    points_m, lost = node.collider.points_m, node.collider.cylinder
    straddled = []
    for place, rim in rims.items():
        if own and _rank(place, rim) <= _rank(index, own):
            continue
        overshoot = _cylinder_overshoot(rim, own) if own else _point_overshoot(rim, points_m)
        if not own and max(overshoot) <= _TOLERANCE_M and (lost is None or swallows(rim, lost)):
            return Enclosure(node.name, "enclosed", candidates[place].name, *_nanometres(overshoot))
        if max(_point_overshoot(rim, [node.centroid_m])) <= _TOLERANCE_M:
            straddled.append((max(_nanometres(overshoot)), place, _nanometres(overshoot)))
    if not straddled:
        return Enclosure(node.name, "rim" if own else "exposed")
    worst_m, place, overshoot = min(straddled)
    beyond = np.maximum(*overshoots(rims[place], node.columns))
    outside_m = thinned(node.columns.T[beyond > min(_TOLERANCE_M, beyond.max() - 1e-6)], MOST_MARKED_POINTS)
    grazes = worst_m <= GRAZING_M + _SLACK_M
    return Enclosure(node.name, "grazing" if grazes else "protruding", candidates[place].name, *overshoot, outside_m)


def decide(candidates: Sequence[Candidate]) -> list[Verdict]:
    """For candidates in order of node index."""
    cylinders = {index: each.collider.cylinder for index, each in enumerate(candidates) if each.collider.cylinder}
    rims = {
        index: cylinder
        for index, cylinder in cylinders.items()
        if not any(swallows(other, cylinder) for other in cylinders.values())
    }
    return [Verdict(rims.get(index), _judge(index, candidates, rims)) for index in range(len(candidates))]
