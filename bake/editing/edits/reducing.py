"""Bringing a model under the game's triangle limit with meshoptimizer.

It only ever collapses an edge onto one of its ends, so a closed solid stays closed and no vertex leaves the surface.
"""

from dataclasses import replace

import numpy as np

from bake.editing.edit import Edit, EditError
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid
from bake.geometry.arrays import Integers
from bake.geometry.normals import CREASE_DEG, corner_normals
from bake.geometry.rows import distinct_rows
from bake.geometry.types import Floats, Indices
from bake.model.limits import REDUCED_TRIANGLES
from bake.model.source import Mesh, Primitive, Source
from bake.support import progress
from bake.support.errors import phrase

UNREDUCED_TRIANGLES = 1_000  # a node this small saves little and loses much
INVISIBLE_ERROR = 0.001  # of the node's size
SEAM_ERROR_RATIO = 3  # UV seams are kept unless that makes the shape stray this many times as far
_REBUILT = ("NORMAL", "TANGENT")


def _collapse_edges(points: Floats, triangles: Indices, most: int) -> tuple[Indices, float]:
    """Simplifies a mesh, and returns the triangles that are left and how far they stray, as a share of its size."""
    try:
        import meshoptimizer
    except ImportError:
        cause = phrase(
            "Reducing needs meshoptimizer, which this copy of the editor lacks. Use Blender's Decimate modifier. "
            "If you installed the editor with Python and have a C++ compiler, run “pip install meshoptimizer”."
        )
        raise EditError(cause) from None
    corners = np.ascontiguousarray(triangles, np.uint32).ravel()
    kept = np.empty_like(corners)
    positions = np.ascontiguousarray(points, np.float32)
    error = np.zeros(1, np.float32)
    count = meshoptimizer.simplify(
        kept, corners, positions, target_index_count=3 * most, target_error=1, result_error=error
    )
    return kept[:count].astype(np.int32).reshape(-1, 3), float(error[0])


def _wedges(pair: MeshAndSolid) -> tuple[Indices, Integers]:
    """Returns triangles over vertices that differ in place, look or UV, and each vertex's (welded, primitive, own)."""
    triangles = []
    tables = []
    count = 0
    for index, (primitive, welded) in enumerate(zip(pair.mesh.primitives, pair.welded_numbers(), strict=True)):
        used = np.flatnonzero(np.bincount(primitive.triangles.ravel()))
        kept = (rows for name, rows in primitive.attributes.items() if name not in _REBUILT)
        others = [rows[used].reshape(len(used), -1) for rows in kept]
        rows, place = distinct_rows(np.column_stack([welded[used], *others]))
        own = np.empty(len(rows), np.intp)
        wedge_of = np.zeros(len(primitive.positions), np.int32)
        own[place] = used
        wedge_of[used] = place + count
        triangles.append(wedge_of[primitive.triangles])
        tables.append(np.column_stack([welded[own], np.full(len(own), index), own]))
        count += len(own)
    return np.concatenate(triangles), np.concatenate(tables)


def _build_primitive(
    old: Primitive, points: Floats, welded: Indices | Integers, own: Integers, normals: Floats | None
) -> Primitive:
    """Builds a primitive from arrays that have a row for each corner."""
    wanted_normals = [normals] if normals is not None and "NORMAL" in old.attributes else []
    rows, place = distinct_rows(np.column_stack([welded, own, *wanted_normals]))
    originals = rows[:, 1].astype(np.intp)
    attributes = {name: each[originals] for name, each in old.attributes.items() if name not in _REBUILT}
    if wanted_normals:
        attributes["NORMAL"] = rows[:, 2:].astype(np.float32)
    positions = points[rows[:, 0].astype(np.intp)].astype(np.float32)
    return replace(old, positions=positions, triangles=place.reshape(-1, 3), attributes=attributes)


def _reduce_mesh(pair: MeshAndSolid, most: int) -> Mesh:
    points = pair.solid.columns.T
    triangles, wedges = _wedges(pair)
    triangles, error = _collapse_edges(points[wedges[:, 0]], triangles, most)
    if len(wedges) > len(points) and (len(triangles) > most or error > INVISIBLE_ERROR):
        seamless, least_error = _collapse_edges(points, pair.solid.triangles, most)
        if len(triangles) > most or error > SEAM_ERROR_RATIO * least_error:
            any_wedge = np.zeros(len(points), np.int32)
            any_wedge[wedges[:, 0]] = np.arange(len(wedges))
            triangles = any_wedge[seamless]
    corners = wedges[triangles]
    if not len(corners):
        return pair.mesh
    welded = corners[..., 0].astype(np.int32)
    owners = np.median(corners[..., 1], axis=1)
    normals = None
    if any("NORMAL" in primitive.attributes for primitive in pair.mesh.primitives):
        normals = np.round(corner_normals(points, welded, CREASE_DEG), 4).reshape(-1, 3, 3)
    primitives = []
    for index, primitive in enumerate(pair.mesh.primitives):
        if (mine := owners == index).any():
            vertex, owner, own = corners[mine].reshape(-1, 3).T
            own = np.where(owner == index, own, pair.own_numbers(index)[vertex])
            own_normals = None if normals is None else normals[mine].reshape(-1, 3)
            primitives.append(_build_primitive(primitive, points, vertex, own, own_normals))
    return replace(pair.mesh, primitives=tuple(primitives))


class Reduce(Edit, kind="reduce", label=phrase("Reduce triangles")):
    """Reduces the model to at most `triangles`. Every large node gives up the same share."""

    triangles: int = REDUCED_TRIANGLES

    def apply(self, source: Source) -> Source:
        counts = {node.name: node.mesh.triangle_count for node in source.mesh_nodes if node.mesh}
        if sum(counts.values()) <= self.triangles:
            return source
        spared = min(UNREDUCED_TRIANGLES, max(self.triangles, 0) // (2 * len(counts)))
        large = {name: count for name, count in counts.items() if count > spared}
        share = max(self.triangles - sum(min(count, spared) for count in counts.values()), 0)
        excess = sum(large.values()) - spared * len(large)
        nodes = []
        for done, (name, count) in enumerate(large.items()):
            progress.report(phrase("Reducing triangles"), done / len(large))
            most = max(spared + share * (count - spared) // excess, 4)
            nodes.append(replace(source.node(name), mesh=_reduce_mesh(mesh_and_solid(source, name), most)))
        return source.with_nodes(*nodes)
