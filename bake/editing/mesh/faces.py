"""Making a mesh anew from triangles that lie in its own, so that each keeps its look, UVs and colours."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from bake.editing.mesh.mesh_and_solid import with_faces
from bake.formats.primitives import with_triangles
from bake.geometry.arrays import Integers, corners_of, length, normals_of
from bake.geometry.normals import unit_rows
from bake.geometry.rows import distinct_rows
from bake.geometry.topology import is_uncollapsed
from bake.geometry.types import Floats
from bake.geometry.weld import weld
from bake.model.source import Mesh, Primitive

INTERPOLATED = ("NORMAL", "TEXCOORD_", "COLOR_")


def faces_within(primitive: Primitive, corners: Floats, parents: Integers) -> Primitive:
    """Makes a primitive of (n, 3, 3) triangles that lie in the triangles `parents`. Each corner gets its own vertex."""
    numbers = primitive.triangles[parents]
    to_parents = primitive.positions[numbers].astype(np.float64)[:, None] - corners[:, :, None]
    spanned = np.cross(np.roll(to_parents, 1, axis=2), np.roll(to_parents, 2, axis=2))
    weights = length(np.moveaxis(spanned, -1, 0)) + 1e-300
    weights /= weights.sum(axis=2, keepdims=True)
    nearest = np.take_along_axis(numbers, weights.argmax(axis=2), axis=1).ravel()
    attributes = {}
    for name, rows in primitive.attributes.items():
        if name.startswith(INTERPOLATED):
            mixed = (weights[..., None] * rows[numbers][:, None]).sum(axis=2).reshape(len(nearest), rows.shape[1])
            attributes[name] = (unit_rows(mixed) if name == "NORMAL" else mixed).astype(rows.dtype)
        else:
            attributes[name] = rows[nearest]
    triangles = np.arange(len(nearest), dtype=np.int32).reshape(-1, 3)
    positions = corners.reshape(-1, 3).astype(np.float32)
    return replace(primitive, positions=positions, triangles=triangles, attributes=attributes)


def _join_primitives(alike: list[Primitive]) -> Primitive:
    """Joins primitives into one, in which equal vertices are shared."""
    starts = np.cumsum([0, *(len(each.positions) for each in alike[:-1])])
    triangles = np.concatenate([each.triangles + start for each, start in zip(alike, starts, strict=True)])
    positions = np.concatenate([each.positions for each in alike])
    attributes = {name: np.concatenate([each.attributes[name] for each in alike]) for name in alike[0].attributes}
    place = distinct_rows(np.column_stack([positions, *attributes.values()]))[1]
    first = np.unique(place, return_index=True)[1].astype(np.int32)
    return with_triangles(replace(alike[0], positions=positions, attributes=attributes), first[place][triangles])


def _kind(primitive: Primitive) -> object:
    layout = sorted((name, rows.shape[1:], rows.dtype.str) for name, rows in primitive.attributes.items())
    return id(primitive.origin), primitive.look_name, primitive.colour, *layout


def with_primitives(mesh: Mesh, primitives: Iterable[Primitive]) -> Mesh:
    """Replaces a mesh's primitives, joining those of one origin so that repeated edits do not multiply them."""
    groups: dict[object, list[Primitive]] = {_kind(each): [] for each in mesh.primitives}
    for each in primitives:
        if len(each.triangles):
            groups.setdefault(_kind(each), []).append(each)
    return replace(mesh, primitives=tuple(_join_primitives(alike) for alike in groups.values() if alike))


def _areas(primitive: Primitive) -> Floats:
    return length(normals_of(corners_of(primitive.positions.T.astype(np.float64), primitive.triangles)))


def _lining(mesh: Mesh, corners: Floats) -> Primitive:
    """Makes new faces in the look that covers most of the mesh. All take one UV, so a texture colours them plainly."""
    main = max(mesh.primitives, key=lambda each: _areas(each).sum())
    like = main.triangles[_areas(main).argmax(), 0]
    lined = with_faces(main, corners, np.full((len(corners), 3), like))
    return with_triangles(lined, lined.triangles[len(main.triangles) :])


def _weld_corners(corners: Floats, parents: Integers) -> tuple[Floats, Integers]:
    """Welds triangles as they will be stored, and drops the slivers that collapse then."""
    columns = np.ascontiguousarray(corners.reshape(-1, 3).astype(np.float32).T, np.float64)
    columns, triangles = weld(columns, np.arange(columns.shape[1], dtype=np.int32).reshape(-1, 3))
    is_whole = is_uncollapsed(triangles)
    return columns.T[triangles[is_whole]], parents[is_whole]


def primitives_within(mesh: Mesh, corners: Floats, parents: Integers) -> list[Primitive]:
    """Makes primitives of triangles that lie in the mesh's triangles `parents`. A higher number is a new face."""
    corners, parents = _weld_corners(corners, parents)
    primitives = []
    start = 0
    for primitive in mesh.primitives:
        own = (parents >= start) & (parents < start + len(primitive.triangles))
        if own.any():
            primitives.append(faces_within(primitive, corners[own], parents[own] - start))
        start += len(primitive.triangles)
    if len(new := corners[parents >= start]):
        primitives.append(_lining(mesh, new))
    return primitives


def mesh_within(mesh: Mesh, faces: tuple[Floats, Integers]) -> Mesh:
    """Makes the mesh anew from the corners and parents that `primitives_within` takes."""
    return with_primitives(mesh, primitives_within(mesh, *faces))
