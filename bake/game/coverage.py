"""The game's rule for a part with one collider: a single convex piece must match the look of all its nodes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from bake.game import limits
from bake.game.distances import SurfaceDistance, beyond_cylinder_m, beyond_hull_m, hull_of, scatter_points
from bake.geometry.arrays import blocks, even_sample
from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.manifest import Cylinder
from bake.part.result import PartResult, hinge_of

MOST_MARKS = 400
SAMPLES_PER_TOLERANCE = 3
SAMPLES_AT_ONCE = 4000


@dataclass(frozen=True, eq=False)
class _Collider:
    """A node's collider is its cylinder if it is a round node of a wheel, or else its convex hull."""

    name: str
    vertices_m: Floats
    cylinder: Cylinder | None

    @cached_property
    def hull(self) -> Any:
        return hull_of(self.vertices_m)

    @property
    def box_volume_m3(self) -> float:
        return float(f"{np.ptp(self.vertices_m, axis=0).prod():.5g}")  # so that twins tie, and the first wins

    def beyond_m(self, other: "_Collider", tolerance_m: float) -> tuple[Floats, Floats]:
        """Returns points of the other node, its farthest among them, and how far each lies outside this piece."""
        if self.cylinder:
            return other.vertices_m, beyond_cylinder_m(other.vertices_m, self.cylinder)
        corners_m = other.vertices_m[other.hull.vertices]
        return corners_m, beyond_hull_m(corners_m, self.hull, tolerance_m)


@dataclass(frozen=True)
class Coverage:
    """`colliding` is the node whose piece matches the part. If none does, the findings say why the largest fails."""

    colliding: str | None
    findings: tuple[Finding, ...] = ()


def coverage_of(result: PartResult) -> Coverage:
    hinge = hinge_of(result)
    layout = result.layout
    tolerance_m = limits.coverage_tolerance_m(float(np.linalg.norm(layout.high_m - layout.low_m)))
    colliders = [
        _Collider(node.name, shape.surface.vertices_m, shape.collider(hinge).cylinder)
        for node, shape in zip(result.source.mesh_nodes, layout.shapes, strict=True)
        if shape and shape.hull
    ]
    # A wheel should roll on its cylinder, so that is tried first.
    spanning = [each for each in colliders if _spans(each, layout.low_m, layout.high_m, tolerance_m)]
    spanning.sort(key=lambda each: (each.cylinder is None, -each.box_volume_m3))
    faults: list[tuple[Finding, ...]] = []
    for collider in spanning or [max(colliders, key=lambda each: each.box_volume_m3)]:
        found = tuple(_uncovered_findings(collider, colliders, tolerance_m))
        if not (found or collider.cylinder):
            found = tuple(_hollow_findings(collider, result, tolerance_m, is_wheel=hinge is not None))
        if not found:
            return Coverage(collider.name)
        faults.append(found)
    return Coverage(None, faults[0])


def _spans(collider: _Collider, low_m: Floats, high_m: Floats, tolerance_m: float) -> bool:
    """Only a node that reaches near every side of the part's box can cover it. A cylinder adds half a millimetre."""
    gaps_m = [collider.vertices_m.min(axis=0) - low_m, high_m - collider.vertices_m.max(axis=0)]
    return bool(np.max(gaps_m) <= 2 * tolerance_m)


def _uncovered_findings(collider: _Collider, nodes: list[_Collider], tolerance_m: float) -> Iterator[Finding]:
    for node in nodes:
        if node is collider:
            continue
        points_m, beyond_m = collider.beyond_m(node, tolerance_m)
        if beyond_m.max() <= tolerance_m:
            continue
        values = {"other": collider.name, "beyond_m": float(beyond_m.max()), "limit_m": tolerance_m}
        marks_m = even_sample(points_m[beyond_m > tolerance_m], MOST_MARKS)
        if node.cylinder and collider.cylinder and node.cylinder.radius_m > collider.cylinder.radius_m - tolerance_m:
            yield Finding("error", "game-second-rim", node.name, values, points_m=marks_m, fixes=("join-rim",))
        elif collider.cylinder:
            fixes = ("tuck-in", "join-rim")
            yield Finding("error", "game-not-covered", node.name, values, points_m=marks_m, fixes=fixes)
        else:
            yield Finding("error", "game-not-covered", node.name, values, points_m=marks_m, fixes=("join-rim",))


def _hollow_findings(
    collider: _Collider, result: PartResult, tolerance_m: float, *, is_wheel: bool
) -> Iterator[Finding]:
    """Finds where the hull spans a hollow of the part. A wheel's hollow counts only if the game's ball can enter it."""
    hull = collider.hull
    spacing_m = tolerance_m / SAMPLES_PER_TOLERANCE
    corners_m = np.concatenate([each.vertices_m[each.triangles] for each in result.surfaces.values()])
    distance_m = SurfaceDistance(corners_m, spacing_m)
    points_m, faces = scatter_points(hull.points[hull.simplices], spacing_m)
    # The points are in random order, so the first block finds any large hollow.
    for block in blocks(len(points_m), SAMPLES_AT_ONCE):
        some_m = points_m[block]
        gaps_m = distance_m(some_m, tolerance_m)
        loose = np.flatnonzero(gaps_m > tolerance_m)
        if is_wheel and tolerance_m < limits.PROBE_RADIUS_M:
            # The ball must sink deep enough to hold all that is within the tolerance of the point.
            outwards = hull.equations[faces[block][loose], :3]
            centres_m = some_m[loose] + outwards * (limits.PROBE_RADIUS_M - tolerance_m)
            loose = loose[distance_m(centres_m, limits.PROBE_RADIUS_M) >= limits.PROBE_RADIUS_M]
        if len(loose):
            values = {"gap_m": float(gaps_m[loose].max()), "limit_m": tolerance_m}
            marks_m = even_sample(some_m[loose], MOST_MARKS)
            yield Finding("error", "game-collider-loose", collider.name, values, points_m=marks_m)
            return
