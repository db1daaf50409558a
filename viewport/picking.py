"""What lies under a pixel, nearest first. Needs no OpenGL."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import cross
from bake.geometry.normals import unit_rows
from bake.geometry.transform import determinant, invert
from bake.geometry.types import Floats, Indices
from viewport import primitives
from viewport.camera import Projection
from viewport.overlays import LitMesh, Overlay, Points, Section, place_points
from viewport.shape import BOXED_TRIANGLES

POINT_SLACK_PX = 3
_BOX_SLACK_M = 1e-9  # a box round a flat face has no thickness


@dataclass(frozen=True, eq=False)
class Hit:
    """A hit is a point on a surface. The unit `normal` is that of the side from which it was seen."""

    point_m: Floats
    normal: Floats
    distance_m: float


def _crossings(solid: LitMesh, origin_m: Floats, direction: Floats) -> tuple[Floats, Indices]:
    """Returns the distances along a line at which it crosses the solid's triangles, and those triangles."""
    to_ray = invert(primitives.matrix_along(origin_m, direction, 1.0))
    matrix = to_ray if solid.matrix is None else to_ray @ solid.matrix
    middles, halves = solid.shape.boxes_m
    is_met = np.abs(matrix[1:3, :3] @ middles + matrix[1:3, 3:]) <= np.abs(matrix[1:3, :3]) @ halves + _BOX_SLACK_M
    boxes = np.flatnonzero(is_met[0] & is_met[1])
    if not (len(boxes) and determinant(matrix)):
        return np.empty(0), solid.shape.triangles[:0]
    faces = np.add.outer(boxes * BOXED_TRIANGLES, np.arange(BOXED_TRIANGLES))
    triangles = solid.shape.triangles.take(faces[faces < len(solid.shape.triangles)], axis=0)
    corners_m = solid.shape.positions_m.take(triangles.T, axis=0)
    depth, x, y = place_points(corners_m, matrix).T.reshape(3, 3, -1)
    weights = cross(x, y)
    total = weights.sum(axis=0)
    inside = (weights * total >= 0).all(axis=0) & (total != 0)
    for each in (x, y):  # seen edge on, a triangle has only rounding for weights
        inside &= (each.min(axis=0) <= 0) & (each.max(axis=0) >= 0)
    return np.asarray((weights * depth).sum(axis=0)[inside] / total[inside]), triangles[inside]


def surface_at(
    solids: Iterable[LitMesh], projection: Projection, x_px: float, y_px: float, section: Section | None = None
) -> Hit | None:
    """Finds the nearest face under a pixel that the section plane has not cut away."""
    origin_m, direction = projection.ray(x_px, y_px)
    nearest = None
    for solid in solids:
        for distance_m, triangle in zip(*_crossings(solid, origin_m, direction), strict=True):
            point_m = origin_m + distance_m * direction
            is_cut_away = section is not None and point_m @ section.normal > section.offset_m
            if distance_m > 0 and not is_cut_away and (nearest is None or distance_m < nearest.distance_m):
                a, b, c = place_points(solid.shape.positions_m[triangle], solid.matrix)
                normal = unit_rows(cross(b - a, c - a))
                nearest = Hit(point_m, -normal if normal @ direction > 0 else normal, float(distance_m))
    return nearest


def _distance_to(solid: LitMesh, origin_m: Floats, direction: Floats, section: Section | None) -> float | None:
    distances = _crossings(solid, origin_m, direction)[0]
    distances = distances[distances > 0]
    if section is not None and solid.sectioned and len(distances):
        height, climb = origin_m @ section.normal - section.offset_m, direction @ section.normal
        kept = distances[height + distances * climb <= 0]
        if height > 0 and len(np.unique(kept.round(9))) % 2 and solid.shape.is_closed:
            return float(-height / climb + kept.min() * 1e-6)  # on the cut, where inner solids lie on top
        distances = kept
    return float(distances.min()) if len(distances) else None


def picks_at(
    overlays: Iterable[Overlay], projection: Projection, x_px: float, y_px: float, section: Section | None = None
) -> list[Hashable]:
    """Lists the picks under a pixel, nearest first. Markers lead, as they are drawn on top."""
    origin_m, direction = projection.ray(x_px, y_px)
    found: list[tuple[float, Hashable]] = []
    for overlay in overlays:
        if isinstance(overlay, LitMesh) and overlay.pick is not None:
            if (distance := _distance_to(overlay, origin_m, direction, section)) is not None:
                found.append((distance, overlay.pick))
        elif isinstance(overlay, Points) and overlay.pick is not None:
            x, y, depth_m = projection.project(place_points(overlay.points_m, overlay.matrix)).T
            near = np.hypot(x - x_px, y - y_px) <= overlay.size_px / 2 + POINT_SLACK_PX
            if (near & (depth_m > projection.near_m)).any():
                found.append((0.0, overlay.pick))
    return list(dict.fromkeys(pick for _, pick in sorted(found, key=lambda each: each[0])))
