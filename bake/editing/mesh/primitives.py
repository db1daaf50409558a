"""Changing a mesh's vertices or triangles while its looks, UVs and other attributes go along."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import compact_mesh
from bake.geometry.normals import unit_rows
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats, Indices, Mask
from bake.model.source import Mesh, Primitive


def _directions(linear: Floats, rows: NDArray[Any]) -> Floats:
    matrix = np.eye(4)
    matrix[:3, :3] = linear
    return unit_rows(apply(matrix, rows[:, :3]))


def transformed_primitive(primitive: Primitive, matrix: Floats) -> Primitive:
    """Transforms positions, normals and tangents. A mirror also reverses the winding, so faces still look outwards."""
    if np.array_equal(matrix, np.eye(4)):
        return primitive
    sense = -1 if determinant(matrix) < 0 else 1
    attributes = dict(primitive.attributes)
    if "NORMAL" in attributes and determinant(matrix):
        attributes["NORMAL"] = _directions(invert(matrix)[:3, :3].T, attributes["NORMAL"]).astype(np.float32)
    if (tangents := attributes.get("TANGENT")) is not None:
        turned = _directions(matrix[:3, :3], tangents)
        attributes["TANGENT"] = np.column_stack([turned, sense * np.sign(tangents[:, 3:])]).astype(np.float32)
    positions = apply(matrix, primitive.positions).astype(np.float32)
    return replace(primitive, positions=positions, triangles=primitive.triangles[:, ::sense], attributes=attributes)


def transformed_mesh(mesh: Mesh, matrix: Floats) -> Mesh:
    """Transforms every primitive. GPU instances become ordinary primitives, in the order of `Mesh.placed_arrays`."""
    placements = [matrix] if mesh.instances is None else [multiply(matrix, each) for each in mesh.instances]
    primitives = tuple(transformed_primitive(primitive, each) for each in placements for primitive in mesh.primitives)
    return replace(mesh, primitives=primitives, instances=None)


def without_instances(mesh: Mesh) -> Mesh:
    return mesh if mesh.instances is None else transformed_mesh(mesh, np.eye(4))


def with_triangles(primitive: Primitive, triangles: Indices) -> Primitive:
    """Keeps only these triangles, and only the vertices that they use."""
    used, renumbered = compact_mesh(triangles, len(primitive.positions))
    attributes = {name: rows[used] for name, rows in primitive.attributes.items()}
    return replace(primitive, positions=primitive.positions[used], triangles=renumbered, attributes=attributes)


def per_primitive(mesh: Mesh, per_triangle: NDArray[Any]) -> list[NDArray[Any]]:
    """Splits an array with a row for each of the mesh's triangles."""
    return np.split(per_triangle, np.cumsum([len(primitive.triangles) for primitive in mesh.primitives])[:-1])


def only_faces(mesh: Mesh, chosen: Mask) -> Mesh:
    shares = zip(mesh.primitives, per_primitive(mesh, chosen), strict=True)
    primitives = tuple(with_triangles(each, each.triangles[mine]) for each, mine in shares if mine.any())
    return replace(mesh, primitives=primitives)


def back_of(primitive: Primitive) -> Primitive:
    """Turns a primitive's faces and normals the other way."""
    attributes = {name: -rows if name == "NORMAL" else rows for name, rows in primitive.attributes.items()}
    return replace(primitive, triangles=primitive.triangles[:, ::-1], attributes=attributes)
