"""The point of a model that the pointer means: a mark, a circle's centre, a vertex, an edge or a face."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import components
from bake.geometry.rows import distinct_rows
from bake.geometry.types import Floats
from editor.present import units
from editor.present.i18n import tr
from viewport.camera import Projection
from viewport.overlays import LitMesh, Section, place_points
from viewport.picking import surface_at

REACH_PX = 9
MOST_TRIED = 8  # of the nearest points of each kind, since each costs a ray to tell whether it is hidden
LEAST_CIRCLE_SIDES = 10
MOST_CIRCLES = 500
ROUNDNESS = 2e-3  # of the radius


@dataclass(frozen=True, eq=False)
class Snap:
    point_m: Floats
    name: str


@dataclass(frozen=True, eq=False)
class SnapCircle:
    centre_m: Floats
    radius_m: float
    points_m: Floats


def _circle_through(points_m: Floats) -> SnapCircle | None:
    middle_m = points_m.mean(axis=0)
    axes = np.linalg.svd(points_m - middle_m, full_matrices=False)[2]
    seen_m = (points_m - middle_m) @ axes.T
    flat_m = seen_m[:, :2]
    centre_m = np.linalg.lstsq(2 * flat_m, (flat_m**2).sum(axis=1))[0]
    radii_m = np.linalg.norm(flat_m - centre_m, axis=1)
    if max(np.ptp(radii_m), np.ptp(seen_m[:, 2])) > ROUNDNESS * radii_m.mean():
        return None
    return SnapCircle(middle_m + centre_m @ axes[:2], float(radii_m.mean()), points_m)


def circles_in(edges_m: Floats) -> list[SnapCircle]:
    """Finds the circles among (n, 2, 3) sharp edges: each is a loop or an arc that no other sharp edge meets."""
    points_m, ends = distinct_rows(edges_m.reshape(-1, 3))
    loops = components(len(points_m), ends[::2], ends[1::2])
    sizes = np.bincount(loops)
    largest = np.argsort(-sizes)[:MOST_CIRCLES]
    found = (_circle_through(points_m[loops == loop]) for loop in largest if sizes[loop] >= LEAST_CIRCLE_SIDES)
    return [circle for circle in found if circle]


class Snapper:
    """`marks` are named points that are drawn over the model, and so are never hidden by it."""

    def __init__(self, solids: Sequence[LitMesh], marks: Mapping[str, Floats]) -> None:
        self._solids = solids
        self._marks = marks
        edges = [place_points(each.shape.creases_m, each.matrix).reshape(-1, 2, 3) for each in solids]
        vertices = [place_points(each.shape.positions_m, each.matrix) for each in solids]
        self._edges_m = np.concatenate([np.empty((0, 2, 3)), *edges])
        self._vertices_m = distinct_rows(np.concatenate([np.empty((0, 3)), *vertices]))[0]
        self.circles = [circle for each in edges if len(each) for circle in circles_in(each)]

    def snap(self, projection: Projection, pixel: Floats, section: Section | None, *, is_free: bool) -> Snap | None:
        """Finds the point that a pixel means. With `is_free` it is on the face under the pointer, whatever is near."""
        if not is_free:
            for snap, may_be_hidden in self._candidates(projection, pixel):
                if not may_be_hidden or self._is_in_sight(snap.point_m, projection, section):
                    return snap
        hit = surface_at(self._solids, projection, pixel[0], pixel[1], section)
        return Snap(hit.point_m, tr("Face")) if hit else None

    def _candidates(self, projection: Projection, pixel: Floats) -> Iterator[tuple[Snap, bool]]:
        def indices_in_reach(points_m: Floats) -> list[int]:
            seen = projection.project(points_m.reshape(-1, 3))
            distances_px = np.linalg.norm(seen[:, :2] - pixel, axis=1)
            found = np.flatnonzero((distances_px <= REACH_PX) & (seen[:, 2] > projection.near_m))
            return list(found[np.lexsort((seen[found, 2], distances_px[found].round(1)))][:MOST_TRIED])

        names = list(self._marks)
        for index in indices_in_reach(np.array(list(self._marks.values()))):
            yield Snap(self._marks[names[index]], names[index]), False
        for index in indices_in_reach(np.array([circle.centre_m for circle in self.circles])):
            yield Snap(self.circles[index].centre_m, tr("Centre of a circle")), True
        for index in indices_in_reach(self._vertices_m):
            yield Snap(self._vertices_m[index], self._vertex_name(self._vertices_m[index])), True
        middles_m = self._edges_m.mean(axis=1)
        for index in indices_in_reach(middles_m):
            yield Snap(middles_m[index], tr("Middle of an edge")), True
        on_edges_m = self._nearest_on_edges(*projection.ray(*pixel))
        for index in indices_in_reach(on_edges_m):
            yield Snap(on_edges_m[index], tr("Edge")), True

    def _vertex_name(self, vertex_m: Floats) -> str:
        for circle in self.circles:
            if (circle.points_m == vertex_m).all(axis=1).any():
                return tr("Vertex on a ⌀ {diameter} circle").format(diameter=units.MM(2 * circle.radius_m))
        return tr("Vertex")

    def _nearest_on_edges(self, origin_m: Floats, direction: Floats) -> Floats:
        """Returns the point of each edge that is nearest to the line of sight, (n, 3)."""
        starts_m = self._edges_m[:, 0]
        spans_m = self._edges_m[:, 1] - starts_m
        across_m = spans_m - np.outer(spans_m @ direction, direction)
        shares = ((origin_m - starts_m) * across_m).sum(axis=1) / np.maximum((across_m**2).sum(axis=1), 1e-30)
        return np.asarray(starts_m + spans_m * np.clip(shares, 0, 1)[:, None])

    def _is_in_sight(self, point_m: Floats, projection: Projection, section: Section | None) -> bool:
        slack_m = projection.metres_per_pixel(point_m)
        if section is not None and point_m @ section.normal > section.offset_m + slack_m:
            return False
        x_px, y_px, _ = projection.project(point_m[None])[0]
        hit = surface_at(self._solids, projection, x_px, y_px, section)
        return hit is None or (point_m - hit.point_m) @ projection.camera.axes[2] > -slack_m
