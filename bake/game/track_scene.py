"""An uploaded track as the game sees it, with nothing filled in or mended, and how far points lie from its surfaces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bake.geometry.arrays import ranges
from bake.geometry.types import Floats, Indices


@dataclass(frozen=True, eq=False)
class GameNode:
    """Holds a node of the default scene. `world` is 4 × 4. The mesh is in world space, and unwelded."""

    name: str
    parent: str | None
    world: Floats
    extras: Mapping[str, Any] = field(default_factory=dict)
    vertices_m: Floats | None = None
    triangles: Indices | None = None


@dataclass(frozen=True, eq=False)
class GameScene:
    """`extras` are the game's root extras: the default scene's, or the top level's if the scene has none."""

    extras: Mapping[str, Any]
    nodes: tuple[GameNode, ...]
    image_sizes_px: tuple[tuple[int, int], ...] = ()


def nearest_surfaces(points_m: Floats, meshes: Sequence[GameNode], up: Floats, reach_m: float) -> tuple[Floats, Floats]:
    """Returns each point's distance to the nearest triangle within reach, or infinity, and the least lean in degrees.

    As in the game, the lean is that of the triangle within reach whose front faces most nearly `up`.
    """
    from trimesh.triangles import closest_point

    gaps_m = np.full(len(points_m), np.inf)
    rises = np.full(len(points_m), -1.0)
    if not len(points_m):
        return gaps_m, rises
    axis = int(np.ptp(points_m, axis=0).argmax())
    order = np.argsort(points_m[:, axis])
    sorted_m = points_m[order, axis]
    for node in meshes:
        if node.vertices_m is None or node.triangles is None:
            continue
        along_m = node.vertices_m[:, axis][node.triangles]
        first = np.searchsorted(sorted_m, along_m.min(axis=1) - reach_m)
        count = np.searchsorted(sorted_m, along_m.max(axis=1) + reach_m, side="right") - first
        for triangle, place in ranges(first, count):
            point = order[place]
            corners_m = node.vertices_m[node.triangles[triangle]] - points_m[point, None]
            is_near = ((corners_m.min(axis=1) <= reach_m) & (corners_m.max(axis=1) >= -reach_m)).all(axis=1)
            point = point[is_near]
            corners = corners_m[is_near] / reach_m  # trimesh's tolerances are absolute
            normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
            with np.errstate(divide="ignore", invalid="ignore"):  # a triangle without area gives NaN, and is left out
                rise = normals @ up / np.linalg.norm(normals, axis=1)
                gap = np.linalg.norm(closest_point(corners, np.zeros((len(corners), 3))), axis=1)
            within = (gap <= 1) & np.isfinite(rise)
            np.minimum.at(gaps_m, point[within], gap[within] * reach_m)
            np.maximum.at(rises, point[within], rise[within])
    return gaps_m, np.degrees(np.arccos(rises.clip(-1, 1)))
