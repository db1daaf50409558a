"""Tells apart the solid bodies of one STEP part, which come as a single mesh."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from bake.formats.primitives import with_faces
from bake.geometry.moments import moments_of
from bake.geometry.types import Indices
from bake.geometry.weld import weld
from bake.model.source import Mesh

_MOST_BODIES = 16  # more are lettering or tread blocks, and would pass the number of nodes that a part may have


def bodies_of(mesh: Mesh) -> list[Mesh]:
    """Splits a part into bodies, so that a tire and its hub can differ in material. One with a cavity stays whole."""
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    columns, welded = weld(np.ascontiguousarray(vertices.T), triangles)
    ends = _shell_ends(welded)
    if not 1 < len(ends) <= _MOST_BODIES or ends[-1] != len(triangles):
        return [mesh]
    ranges = list(pairwise([0, *ends]))
    if any(moments_of(columns, welded[start:end])[1].sum() <= 0 for start, end in ranges):
        return [mesh]
    return [_slice_mesh(mesh, start, end) for start, end in ranges]


def closed_volume(mesh: Mesh) -> float:
    """Measures a mesh's signed volume, or gives zero if it is open."""
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    columns, welded = weld(np.ascontiguousarray(vertices.T), triangles)
    return float(moments_of(columns, welded)[1].sum()) if _shell_ends(welded) else 0.0


def _shell_ends(triangles: Indices) -> list[int]:
    """Lists each count of triangles from the first that leaves no edge open.

    Bodies are meshed one after another. Going by that order, and not by what is connected, parts those that touch.
    """
    whole = np.flatnonzero((triangles != np.roll(triangles, 1, axis=1)).all(axis=1))
    tails = triangles[whole].astype(np.int64).ravel()
    heads = np.roll(triangles[whole], 1, axis=1).astype(np.int64).ravel()
    edges = np.minimum(tails, heads) << 32 | np.maximum(tails, heads)
    order = np.argsort(edges, kind="stable")
    opening = order[0::2]
    closing = order[1::2]
    if not len(edges) or not np.array_equal(edges[opening], edges[closing]):
        return []
    change = np.ones(len(edges), np.int64)
    change[closing] = -1
    open_edges = np.cumsum(change)[2::3]
    ends: list[int] = (whole[open_edges == 0] + 1).tolist()
    return [*ends[:-1], len(triangles)]


def _slice_mesh(mesh: Mesh, start: int, end: int) -> Mesh:
    primitives = []
    first = 0
    for each in mesh.primitives:
        triangles = each.triangles[max(start - first, 0) : max(end - first, 0)]
        first += len(each.triangles)
        if len(triangles):
            primitives.append(with_faces(each, each.positions, triangles, each.attributes))
    return replace(mesh, primitives=tuple(primitives))
