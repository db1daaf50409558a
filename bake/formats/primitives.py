"""Primitives for the formats that list all vertices first, and faces of many looks after."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from bake.formats.common.numbers import as_positions
from bake.formats.gltf.accessors import Array
from bake.geometry.arrays import Integers, compact_mesh
from bake.geometry.normals import unit_rows
from bake.geometry.transform import apply, determinant, invert
from bake.geometry.types import Floats, Singles
from bake.model.source import Primitive

Colour = tuple[float, float, float, float]
NO_LOOK = Primitive(np.empty((0, 3), np.float32), np.empty((0, 3), np.int32))


def group_places(keys: Integers) -> Iterator[tuple[int, Integers]]:
    """Yields each distinct key, in rising order, with the places where it occurs."""
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    return zip(distinct.tolist(), np.split(order, starts[1:]) if len(keys) else [], strict=True)


def with_faces(look: Primitive, positions: Singles, triangles: Array, attributes: Mapping[str, Array]) -> Primitive:
    """Gives `look` these triangles and just the vertices that they use."""
    used, corners = compact_mesh(triangles, len(positions))
    kept = {name: values[used] for name, values in attributes.items()}
    return replace(look, positions=positions[used], triangles=corners, attributes=kept)


def linear_from_srgb(values: Array) -> Singles:
    """Converts sRGB from 0 to 1. Rounds, so that the last bit of a platform's `pow` does not reach a saved file."""
    shares = np.clip(np.nan_to_num(values.astype(np.float64)), 0, 1)
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    rounded: Singles = np.round(linear, 5).astype(np.float32)
    return rounded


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
        return with_faces(NO_LOOK, positions, corners[:, 0], colours)
    vertex_of: Array = corners[:, 0]
    for column, values in usable.values():
        vertex_of = np.unique(vertex_of * len(values) + corners[:, column], return_inverse=True)[1]
    examples = np.empty((vertex_of.max() + 1, corners.shape[1]), np.int64)
    examples[vertex_of] = corners
    attributes = {name: values[examples[:, column]] for name, (column, values) in usable.items()}
    attributes |= {name: values[examples[:, 0]] for name, values in colours.items()}
    return Primitive(positions[examples[:, 0]], vertex_of.astype(np.int32).reshape(-1, 3), attributes=attributes)


def move_primitive(primitive: Primitive, matrix: Floats) -> Primitive:
    """Applies `matrix` to a primitive and its normals. A mirror keeps the outside out."""
    handedness = determinant(matrix)
    triangles = primitive.triangles[:, ::-1].copy() if handedness < 0 else primitive.triangles
    attributes = dict(primitive.attributes)
    if "NORMAL" in attributes and handedness:
        turn = np.eye(4)
        turn[:3, :3] = invert(matrix)[:3, :3].T
        attributes["NORMAL"] = finite_float32(unit_rows(apply(turn, attributes["NORMAL"])))
    positions = as_positions(apply(matrix, primitive.positions))
    return replace(primitive, positions=positions, triangles=triangles, attributes=attributes)
