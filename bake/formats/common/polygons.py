"""Polygons as triangles. A fan is only right for a convex one."""

import numpy as np

from bake.files.limits import Refusal
from bake.geometry.arrays import Integers, cross, dot
from bake.geometry.types import Floats, Singles
from bake.support import progress
from bake.support.errors import phrase

MOST_CONCAVE_CORNERS = 50_000  # ear clipping is quadratic at worst


def triangle_total(sizes: Integers) -> int:
    return int(np.maximum(sizes - 2, 0).sum())


def triangulate(positions: Singles, corners: Integers, sizes: Integers) -> tuple[Integers, Integers]:
    """Splits polygons, listed in turn in `corners`. Returns (n, 3) places in `corners`, and each triangle's polygon.

    A polygon of n corners always gives n − 2 triangles that keep all its edges, so a closed mesh stays closed.
    """
    starts = np.cumsum(sizes) - sizes
    counts = np.maximum(sizes - 2, 0)
    first_triangles = np.cumsum(counts) - counts
    owners = np.repeat(np.arange(len(sizes)), counts)
    steps = np.arange(len(owners)) - first_triangles[owners]
    triangles = starts[owners, None] + np.column_stack([np.zeros_like(steps), steps + 1, steps + 2])
    larger = np.flatnonzero(sizes[owners] > 3)
    if not len(larger):
        return triangles, owners

    a, b, c = (positions[corners[triangles[larger, k]]].T.astype(np.float64) for k in range(3))
    fan_normals = cross(b - a, c - a)
    normals = np.array([np.bincount(owners[larger], row, len(sizes)) for row in fan_normals], np.float64)
    # A fan covers its polygon exactly when none of its triangles faces backwards.
    folded = np.unique(owners[larger][dot(fan_normals, normals[:, owners[larger]]) < 0])
    quads = folded[sizes[folded] == 4]
    others = folded[sizes[folded] > 4]
    triangles[first_triangles[quads]] = starts[quads, None] + (1, 2, 3)
    triangles[first_triangles[quads] + 1] = starts[quads, None] + (1, 3, 0)
    if len(others) and sizes[others].max() > MOST_CONCAVE_CORNERS:
        raise Refusal(phrase("It has a concave face of more than 50,000 corners"), phrase("Export it as triangles"))
    for done, polygon in enumerate(others):
        progress.report(phrase("Splitting faces into triangles"), done / len(others))
        start = starts[polygon]
        first = first_triangles[polygon]
        outline = _flatten_outline(positions[corners[start : start + sizes[polygon]]], normals[:, polygon])
        if (ears := _clip_ears(outline)) is not None:
            triangles[first : first + counts[polygon]] = start + ears
    return triangles, owners


def _flatten_outline(points: Singles, normal: Floats) -> Floats:
    """Projects an outline (n, 3) to a counter-clockwise one (n, 2)."""
    axis = int(np.abs(normal).argmax())
    plane = [(axis + 1) % 3, (axis + 2) % 3]
    return np.ascontiguousarray(points[:, plane if normal[axis] > 0 else plane[::-1]], np.float64)


def _clip_ears(outline: Floats) -> Integers | None:
    """Triangulates a concave outline. Returns None if it crosses itself; its fan then has the right signed area."""
    from mapbox_earcut import triangulate_float64

    count = len(outline)
    ears = np.sort(triangulate_float64(outline, np.array([count], np.uint32)).astype(np.intp).reshape(-1, 3), axis=1)
    if not len(ears):
        return None
    # The library leaves out corners that lie on a straight edge. Flat triangles put them back.
    kept = np.unique(ears)
    dropped = np.setdiff1d(np.arange(count), kept)
    before = kept[kept.searchsorted(dropped) - 1]
    ears = np.vstack([ears, np.column_stack([before, dropped, (dropped + 1) % count])])
    return ears if len(ears) == count - 2 else None
