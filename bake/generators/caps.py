"""Filling flat outlines with well-shaped triangles."""

from collections.abc import Sequence

import numpy as np

from bake.geometry.types import Floats, Indices

MOST_FLIP_ROUNDS = 60


def _flip_edges(points: Floats, triangles: Indices) -> Indices | None:
    """Makes one round of Delaunay flips, no two on one triangle. Returns None when there are none left to make."""
    tails, heads, apexes = (np.roll(triangles, -k, axis=1).ravel() for k in range(3))
    keys = np.minimum(tails, heads).astype(np.int64) * len(points) + np.maximum(tails, heads)
    order = np.argsort(keys, kind="stable")
    shared = np.flatnonzero(keys[order[1:]] == keys[order[:-1]])
    a, b = order[shared], order[shared + 1]
    (ux, uy), (vx, vy) = (points[tails] - points[apexes]).T, (points[heads] - points[apexes]).T
    cosines, sines, sizes = ux * vx + uy * vy, ux * vy - uy * vx, np.sqrt((ux * ux + uy * uy) * (vx * vx + vy * vy))
    # The two angles that face the edge add up to more than a half turn.
    bad = sines[a] * cosines[b] + cosines[a] * sines[b] < -1e-6 * sizes[a] * sizes[b]
    a, b = a[bad], b[bad]
    if not len(a):
        return None
    ranks, first = np.arange(len(a)), np.full(len(triangles), len(a))
    np.minimum.at(first, np.append(a, b) // 3, np.tile(ranks, 2))
    alone = (first[a // 3] == ranks) & (first[b // 3] == ranks)
    a, b, triangles = a[alone], b[alone], triangles.copy()
    triangles[a // 3] = np.column_stack([apexes[a], tails[a], apexes[b]])
    triangles[b // 3] = np.column_stack([apexes[b], heads[a], apexes[a]])
    return triangles


def cap(outlines: Sequence[Floats]) -> Indices:
    """Fills outlines with anticlockwise triangles, numbered through all of their points. Holes run clockwise."""
    import manifold3d

    triangles = np.asarray(manifold3d.triangulate([np.ascontiguousarray(each) for each in outlines]), np.int32)
    points = np.concatenate(outlines)
    for _ in range(MOST_FLIP_ROUNDS * (len(points) > 4)):
        if (better := _flip_edges(points, triangles)) is None:
            break
        triangles = better
    return triangles
