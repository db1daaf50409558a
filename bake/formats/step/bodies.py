"""Tells apart the solid bodies of one STEP part, which come as a single mesh, and keeps each one's volume within 1%."""

from collections.abc import Callable, Collection, Mapping
from itertools import pairwise
from typing import TypeVar

import numpy as np

from bake.files.limits import Refusal
from bake.formats.primitives import only_faces
from bake.geometry.moments import moments_of
from bake.geometry.types import Floats, Indices
from bake.geometry.weld import weld
from bake.model.source import Mesh

_MOST_BODIES = 16  # more are lettering or tread blocks, and would pass the number of nodes that a part may have
Key = TypeVar("Key")

# The most that a chord may sag, as a share of its edge's length. The standard is loose, so that the angle decides and
# the model's size does not. Shallow arcs, such as a wing's, and free-form surfaces need the finer ones.
STANDARD_SAG = 0.05
_FINER_SAGS = (1e-3, 2e-4, 4e-5, 1e-5)
_MOST_ERROR = 0.009  # it is an estimate, so this leaves room


def bodies_of(mesh: Mesh) -> list[Mesh]:
    """Splits a part into bodies, so that a tire and its hub can differ in material. One with a cavity stays whole."""
    columns, welded = _welded_arrays(mesh)
    ends = _shell_ends(welded)
    if not 1 < len(ends) <= _MOST_BODIES or ends[-1] != len(welded):
        return [mesh]
    ranges = list(pairwise([0, *ends]))
    if any(moments_of(columns, welded[start:end])[1].sum() <= 0 for start, end in ranges):
        return [mesh]
    numbers = np.arange(len(welded))
    return [only_faces(mesh, (numbers >= start) & (numbers < end)) for start, end in ranges]


def _welded_arrays(mesh: Mesh) -> tuple[Floats, Indices]:
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    return weld(np.ascontiguousarray(vertices.T), triangles)


def _closed_volume(mesh: Mesh) -> float:
    """Measures a mesh's signed volume, or gives zero if it is open."""
    columns, welded = _welded_arrays(mesh)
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


def refine_bodies(
    standard: Mapping[Key, Mesh], mesh_again: Callable[[Collection[Key], float], Mapping[Key, Mesh]]
) -> tuple[dict[Key, Mesh], Collection[Key]]:
    """Returns the bodies, with a finer mesh for each that needs one, and the keys of those that could not get it."""
    bodies = dict(standard)
    rough = [key for key in bodies if _is_rough(bodies[key])]
    for sag_share in _FINER_SAGS:
        if not rough:
            break
        try:
            finer = mesh_again(rough, sag_share)
        except Refusal:  # past a limit; the model still opens
            break
        bodies |= {key: finer[key] for key in rough if key in finer and _closed_volume(finer[key])}
        rough = [key for key in rough if _is_rough(bodies[key])]
    return bodies, rough


def _is_rough(mesh: Mesh) -> bool:
    """Estimates the volume between the triangles and the true surface, whose normals the vertices have.

    The surface stands Δnormal · Δposition / 8 above the middle of an edge, and the mean of the three above a triangle.
    """
    missed = 0.0
    for each in mesh.primitives:
        if "NORMAL" in each.attributes:
            corners = each.positions[each.triangles].astype(float)
            normals = each.attributes["NORMAL"][each.triangles].astype(float)
            edges = np.roll(corners, 1, axis=1) - corners
            heights = ((np.roll(normals, 1, axis=1) - normals) * edges).sum(axis=(1, 2)) / 24
            areas = np.sqrt(np.square(np.cross(edges[:, 0], edges[:, 1])).sum(axis=1)) / 2
            missed += float((areas * heights).sum())
    volume = _closed_volume(mesh)
    return volume != 0 and abs(missed) > _MOST_ERROR * abs(volume)
