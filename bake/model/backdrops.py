"""Tells a ground plane or a backdrop from the car that stands on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bake.geometry.types import Floats

_MOST_BACKDROPS = 6  # the walls of a room
_NAME = re.compile(
    r"ground|floor|backdrop|studio|shadow|terrain|road|sky|stage|podium|fabric|cloth|地面|地板|背景|床", re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class BoxedMesh:
    name: str
    low: Floats
    high: Floats
    triangle_count: int


def backdrop_names(meshes: Sequence[BoxedMesh]) -> list[str]:
    """Names the largest meshes, if each is scenery to all the rest."""
    ordered = sorted(meshes, key=lambda mesh: -np.sort(mesh.high - mesh.low)[1])
    for count in range(min(_MOST_BACKDROPS, len(ordered) - 1), 0, -1):
        rest = ordered[count:]
        edges = np.max([mesh.high for mesh in rest], axis=0) - np.min([mesh.low for mesh in rest], axis=0)
        if all(_is_scenery(mesh, edges, sum(each.triangle_count for each in rest)) for mesh in ordered[:count]):
            return [mesh.name for mesh in ordered[:count]]
    return []


def _is_scenery(mesh: BoxedMesh, car_edges: Floats, car_triangle_count: int) -> bool:
    """A shell dwarfs its own small pieces too, so size alone is not enough: the mesh must be unlike a car."""
    height, width, length = np.sort(mesh.high - mesh.low).tolist()
    car_height, car_width, car_length = np.sort(car_edges).tolist()
    if length <= 1.05 * car_length or width <= 1.05 * car_width or car_height <= 0.05 * car_length:
        return False
    is_flat = height <= 0.03 * length
    is_square = length < 1.25 * width
    if _NAME.search(mesh.name) and (is_flat or (width >= car_length and length < 1.5 * width)):
        return True
    is_plain = width >= car_length and mesh.triangle_count <= car_triangle_count
    is_slab = is_plain and (is_square or (is_flat and width >= 2 * car_length))
    return car_length >= 1.25 * car_width and (height <= 1e-3 * length or is_slab)
