"""A part's geometry apart from its materials, and the caches that keep an edit cheap.

A mesh is welded once, placed once for each transform, and a set of placed meshes is measured once. Every entry lives
only as long as its mesh or a result that uses it, so nothing grows as a file is reloaded.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np

from bake.geometry.arrays import corners_of
from bake.geometry.overlap import Overlap, RayMesh, boxes_meeting, overlaps
from bake.geometry.rays import strictly_inside
from bake.geometry.solid import STAGE, Solid, solid_of
from bake.geometry.types import Floats
from bake.model.source import Mesh, Source
from bake.part.node_shape import NodeShape, place
from bake.support import progress
from bake.support.errors import phrase
from bake.support.memo import LOCK, Memo

MOST_COMPARED_NODES = 256  # eight times what the game takes; the work grows with the square
FARTHEST_M = 1e12  # beyond this a product of coordinates could overflow


@dataclass(frozen=True, eq=False)
class PartLayout:
    """Holds a shape for each of `Source.mesh_nodes`; None where there is no triangle, or a number is not finite.

    The mappings are keyed by place in `shapes`, and so is `Overlap.partner`. `measured` holds what is worked out later.
    """

    shapes: tuple[NodeShape | None, ...]
    low_m: Floats
    high_m: Floats
    exposed_areas_m2: Mapping[int, float]
    overlaps: Mapping[int, Overlap]
    measured: Memo[Any] = field(default_factory=lambda: Memo(16))

    @property
    def drawn_shapes(self) -> list[NodeShape]:
        return [shape for shape in self.shapes if shape is not None]


@dataclass(frozen=True, eq=False)
class _MeshEntry:
    solid: Solid | None
    shapes: WeakValueDictionary[bytes, NodeShape] = field(default_factory=WeakValueDictionary)
    layouts: Memo[PartLayout] = field(default_factory=lambda: Memo(3))  # of the parts that start with this mesh


_entries: WeakKeyDictionary[Mesh, _MeshEntry] = WeakKeyDictionary()


def is_finite(mesh: Mesh, matrix: Floats) -> bool:
    numbers: list[Any] = [matrix, *(primitive.positions for primitive in mesh.primitives)]
    if mesh.instances is not None:
        numbers.append(mesh.instances)
    return all(np.abs(each).max(initial=0) < FARTHEST_M for each in numbers)


def _entry(mesh: Mesh) -> _MeshEntry:
    with LOCK:
        entry = _entries.get(mesh)
    if entry is None:
        entry = _MeshEntry(solid_of(*mesh.placed_arrays(np.eye(4))) if is_finite(mesh, np.eye(4)) else None)
        with LOCK:
            entry = _entries.setdefault(mesh, entry)
    return entry


def _shape(entry: _MeshEntry, matrix: Floats) -> NodeShape | None:
    with LOCK:
        shape = entry.shapes.get(key := matrix.tobytes())
    if shape is None and entry.solid is not None and np.abs(matrix).max() < FARTHEST_M:
        shape = place(entry.solid, matrix)
        with LOCK:
            shape = entry.shapes.setdefault(key, shape)
    return shape


def _exposed_areas(shapes: Sequence[NodeShape], bodies: Sequence[RayMesh]) -> list[float]:
    """Sums the triangles that do not have three corners and a centre strictly inside another closed node."""
    lows = np.array([shape.low_m for shape in shapes])
    highs = np.array([shape.high_m for shape in shapes])
    exposed = [np.ones(len(shape.areas_m2), bool) for shape in shapes]
    for index, (outer, body) in enumerate(zip(shapes, bodies, strict=True)):
        progress.report(phrase("Measuring exposed areas"), index / len(shapes))
        others = [] if outer.is_open else [each for each in boxes_meeting(lows, highs, index) if exposed[each].any()]
        if not others:
            continue
        low = outer.low_m[:, None]
        high = outer.high_m[:, None]
        boxed = [
            np.flatnonzero(((shapes[each].columns > low) & (shapes[each].columns < high)).all(axis=0))
            for each in others
        ]
        corners = [bodies[each].columns.take(some, axis=1) for each, some in zip(others, boxed, strict=True)]
        maybe_hidden = []
        centres = []
        for each, some, inside in zip(others, boxed, _points_inside(body, corners), strict=True):
            within = np.zeros(shapes[each].solid.vertex_count, bool)
            triangles = shapes[each].surface.triangles
            within[some[inside]] = True
            a, b, c = triangles.T if inside.any() else triangles[:0].T
            maybe_hidden.append(np.flatnonzero(within.take(a) & within.take(b) & within.take(c)))
            centres.append(corners_of(bodies[each].columns, triangles[maybe_hidden[-1]]).sum(axis=1) / 3)
        for each, some, inside in zip(others, maybe_hidden, _points_inside(body, centres), strict=True):
            exposed[each][some[inside]] = False
    return [float(shape.areas_m2[mask].sum()) for shape, mask in zip(shapes, exposed, strict=True)]


def _points_inside(body: RayMesh, batches: Sequence[Floats]) -> list[Any]:
    inside = strictly_inside(body.columns, body.triangles, np.concatenate(batches, axis=1))
    return np.split(inside, np.cumsum([batch.shape[1] for batch in batches[:-1]], dtype=int))


def _measure(shapes: tuple[NodeShape | None, ...]) -> PartLayout:
    corners = [corner for shape in shapes if shape for corner in (shape.low_m, shape.high_m)] or [np.zeros(3)]
    solids = {place: shape for place, shape in enumerate(shapes) if shape and shape.hull}
    exposed = {place: shape.area_m2 for place, shape in solids.items()}
    shared = {}
    if len(solids) > 1 and len(shapes) <= MOST_COMPARED_NODES:
        places = sorted(solids, key=lambda place: -solids[place].moments.volume)  # the largest hides the most
        bodies = [solids[place].body() for place in places]
        exposed = dict(zip(places, _exposed_areas([solids[place] for place in places], bodies), strict=True))
        for index, overlap in overlaps(bodies).items():
            shared[places[index]] = Overlap(overlap.volume, overlap.points, places[overlap.partner])
    return PartLayout(shapes, np.min(corners, axis=0), np.max(corners, axis=0), exposed, shared)


def layout_of(source: Source) -> PartLayout:
    meshes = [(node.name, node.mesh) for node in source.mesh_nodes if node.mesh is not None]
    total = sum(mesh.triangle_count for _, mesh in meshes) or 1
    done = 0
    placed = []
    for name, mesh in meshes:
        with progress.section(STAGE, done / total, mesh.triangle_count / total):
            placed.append(_shape(_entry(mesh), source.world_matrix(name)))
        done += mesh.triangle_count
    shapes = tuple(placed)
    return _entry(meshes[0][1]).layouts.get(shapes, lambda: _measure(shapes)) if meshes else _measure(shapes)
