"""Making primitives, and changing their vertices or triangles while looks, UVs and other attributes go along."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bake.formats.common.numbers import as_positions
from bake.formats.gltf.accessors import Array
from bake.geometry.arrays import Integers, compact_mesh
from bake.geometry.normals import unit_rows
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats, Mask, Singles
from bake.model.source import Mesh, Primitive

Colour = tuple[float, float, float, float]
NO_LOOK = Primitive(np.empty((0, 3), np.float32), np.empty((0, 3), np.int32))


def group_places(keys: Integers) -> Iterator[tuple[int, Integers]]:
    """Yields each distinct key, in rising order, with the places where it occurs."""
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    return zip(distinct.tolist(), np.split(order, starts[1:]) if len(keys) else [], strict=True)


def linear_from_srgb(values: Array) -> Singles:
    """Converts sRGB from 0 to 1. Rounds, so that the last bit of a platform's `pow` does not reach a saved file."""
    shares = np.clip(np.nan_to_num(values.astype(np.float64)), 0, 1)
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    rounded: Singles = np.round(linear, 5).astype(np.float32)
    return rounded


def colour_from_srgb(rgb: bytes, alpha: float = 1.0) -> Colour:
    red, green, blue = linear_from_srgb(np.array(list(rgb)) / 255).tolist()
    return red, green, blue, alpha


def srgb_from_linear(values: Array) -> Singles:
    """Converts to sRGB for showing only: nothing that is saved may come from it."""
    shares = np.clip(np.nan_to_num(values), 0, 1)
    return np.asarray(np.where(shares > 0.0031308, 1.055 * shares ** (1 / 2.4) - 0.055, 12.92 * shares), np.float32)


def flipped_uv(uv: Array) -> Singles:
    """Flips V, which glTF counts from the top of an image and the other formats from the bottom."""
    return finite_float32(np.column_stack([uv[:, 0], 1 - uv[:, 1]]))


def finite_float32(values: Array) -> Singles:
    """Clamps to finite single precision. A wild normal, colour or UV is no reason to refuse a model."""
    singles: Singles = np.clip(np.nan_to_num(values.astype(np.float64)), -1e9, 1e9).astype(np.float32)
    return singles


def with_corners(
    positions: Singles, colours: dict[str, Singles], lists: dict[str, tuple[int, Singles]], corners: Integers
) -> Primitive:
    """Makes a primitive with one vertex for each distinct row of `corners`, since glTF has one index for all lists.

    Column 0 of `corners` counts in `positions` and `colours`. Each of `lists` gives its column and its values.
    """
    usable = {
        name: (column, values)
        for name, (column, values) in lists.items()
        if corners[:, column].min() >= 0 and corners[:, column].max() < len(values)
    }
    if not usable:
        return with_triangles(replace(NO_LOOK, positions=positions, attributes=colours), corners[:, 0])
    vertex_of: Array = corners[:, 0]
    for column, values in usable.values():
        vertex_of = np.unique(vertex_of * len(values) + corners[:, column], return_inverse=True)[1]
    examples = np.empty((vertex_of.max() + 1, corners.shape[1]), np.int64)
    examples[vertex_of] = corners
    attributes = {name: values[examples[:, column]] for name, (column, values) in usable.items()}
    attributes |= {name: values[examples[:, 0]] for name, values in colours.items()}
    return Primitive(positions[examples[:, 0]], vertex_of.astype(np.int32).reshape(-1, 3), attributes=attributes)


def _directions(linear: Floats, rows: Array) -> Floats:
    matrix = np.eye(4)
    matrix[:3, :3] = linear
    return unit_rows(apply(matrix, rows[:, :3]))


def transformed_primitive(primitive: Primitive, matrix: Floats) -> Primitive:
    """Transforms positions, normals and tangents. A mirror also reverses the winding, so faces still look outwards."""
    sense = -1 if determinant(matrix) < 0 else 1
    attributes = dict(primitive.attributes)
    if "NORMAL" in attributes and determinant(matrix):
        attributes["NORMAL"] = _directions(invert(matrix)[:3, :3].T, attributes["NORMAL"]).astype(np.float32)
    if (tangents := attributes.get("TANGENT")) is not None:
        turned = _directions(matrix[:3, :3], tangents)
        attributes["TANGENT"] = np.column_stack([turned, sense * np.sign(tangents[:, 3:])]).astype(np.float32)
    positions = apply(matrix, primitive.positions).astype(np.float32)
    return replace(primitive, positions=positions, triangles=primitive.triangles[:, ::sense], attributes=attributes)


def move_primitive(primitive: Primitive, matrix: Floats) -> Primitive:
    """Transforms a primitive that is being read, and refuses one that ends up out of range."""
    moved = transformed_primitive(primitive, matrix)
    attributes = {name: finite_float32(rows) if name == "NORMAL" else rows for name, rows in moved.attributes.items()}
    return replace(moved, positions=as_positions(moved.positions), attributes=attributes)


def transformed_mesh(mesh: Mesh, matrix: Floats) -> Mesh:
    """Transforms every primitive. GPU instances become ordinary primitives, in the order of `Mesh.placed_arrays`."""
    placements = [matrix] if mesh.instances is None else [multiply(matrix, each) for each in mesh.instances]
    primitives = tuple(
        primitive if np.array_equal(each, np.eye(4)) else transformed_primitive(primitive, each)
        for each in placements
        for primitive in mesh.primitives
    )
    return replace(mesh, primitives=primitives, instances=None)


def without_instances(mesh: Mesh) -> Mesh:
    return mesh if mesh.instances is None else transformed_mesh(mesh, np.eye(4))


def with_triangles(primitive: Primitive, triangles: Array) -> Primitive:
    """Keeps only these triangles, and only the vertices that they use."""
    used, renumbered = compact_mesh(triangles, len(primitive.positions))
    attributes = {name: rows[used] for name, rows in primitive.attributes.items()}
    return replace(primitive, positions=primitive.positions[used], triangles=renumbered, attributes=attributes)


def per_primitive(mesh: Mesh, per_triangle: Array) -> list[Array]:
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
