"""Colliders drawn as cylinders and hulls."""

from functools import lru_cache

import numpy as np

from bake.generators import shapes
from bake.geometry.types import Floats, Vec3
from bake.model.manifest import Cylinder
from viewport import primitives
from viewport.overlays import Colour, Lines, LitMesh, Overlay
from viewport.shape import Shape

FACET_DEG = 0.5  # faces flatter than this to each other are drawn as one


@lru_cache(maxsize=256)
def _hull(points_m: tuple[Vec3, ...]) -> Shape:
    solid = shapes.hull(np.array(points_m) * 1000)
    return Shape.of(solid.vertices / 1000, solid.triangles, FACET_DEG)


def collider_overlays(
    cylinder: Cylinder | None,
    points_m: tuple[Vec3, ...],
    matrix: Floats,
    colour: Colour,
    skin: float,
    wire: float,
    shows_through: bool = False,
) -> list[Overlay]:
    """Draws a collider. `skin` and `wire` are opacities. A cylinder's edges show faintly through what hides them."""
    if cylinder is None:
        shape = _hull(points_m)
        width_px = 1.1
    else:
        axis_m = np.multiply(cylinder.axis_local, max(cylinder.half_height_m, 1e-7))
        shape = primitives.cylinder()
        width_px = 1.8
        matrix = matrix @ primitives.matrix_along(cylinder.center_m, axis_m, cylinder.radius_m)
    return [
        LitMesh(shape, colour, matrix, skin),
        Lines(
            shape.creases_m, colour, width_px, matrix, wire, glow=0.3 * bool(cylinder or shows_through), sectioned=True
        ),
    ]
