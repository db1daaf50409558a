"""The scheduler's descriptors on the ground: rain darkens it and snow brightens it. Loads no Qt."""

from collections.abc import Iterable
from functools import cache
from operator import itemgetter

import numpy as np

from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats
from bake.track.manifest import Exposure
from sim.weather import WeatherPatch
from sim.weather_contact import PATCH_REACH_M
from viewport import figures
from viewport.overlays import Lines, Overlay, Solid, placed, rgb
from viewport.shape import Shape

FILL_COLOURS = {"rain": "#0a3a9c", "snow": "#ffffff"}
OUTLINE_COLOURS = {"rain": "#58a6ff", "snow": "#3f9be0"}
FILL_OPACITY = 0.8
ABOVE_GROUND_M = 0.006
_RINGS = 12
_SECTORS = 48


@cache
def _disc() -> tuple[Shape, Floats]:
    """The unit disc about X, in faces small enough to follow the edge of a roof, and the middle of each face."""
    flat = (np.linspace(0, 1, _RINGS + 1)[:, None, None] * unit_circle(_SECTORS)).reshape(-1, 2)
    vertices = np.insert(flat, 0, 0, axis=1)
    index = np.arange(len(flat)).reshape(-1, _SECTORS)
    after = np.roll(index, -1, axis=1)
    quads = np.dstack([index[:-1], index[1:], after[1:], after[:-1]]).reshape(-1, 4)
    return Shape.of(vertices, quads[:, [0, 1, 2, 0, 2, 3]]), np.repeat(vertices[quads].mean(axis=1), 2, axis=0)


def _over_open_ground(points_m: Floats, grid: Exposure) -> Floats:
    """1 for each point that lies on the surface exposed in its cell, else 0."""
    column, row = np.floor((points_m @ np.transpose(grid.axes) - grid.origin_m) / grid.cell_m).T
    is_inside = (np.minimum(column, row) >= 0) & (np.maximum(column, row) < grid.resolution)
    cells = np.where(is_inside, row * grid.resolution + column, 0).astype(int)
    top_m = np.array(itemgetter(*cells.tolist())(grid.top_m), float)
    return np.asarray(is_inside & (abs(points_m @ grid.up - ABOVE_GROUND_M - top_m) <= PATCH_REACH_M), float)


def patch_overlays(patch: WeatherPatch, grid: Exposure | None = None) -> list[Overlay]:
    """Draws a patch's circle. Given the grid, the fill leaves out sheltered ground and thin air."""
    matrix = figures.along(
        np.add(patch.point_m, np.multiply(patch.normal, ABOVE_GROUND_M)), patch.normal, patch.radius_m
    )
    (shape, middles) = _disc()
    colour = FILL_COLOURS[patch.type]
    opacity = FILL_OPACITY * (_over_open_ground(placed(middles, matrix), grid) if grid else np.ones(len(middles)))
    colours = np.column_stack([np.tile(rgb(colour), (len(middles), 1)), opacity])
    return [
        Solid(shape, colour, matrix, pick=patch.id, face_colours=colours, lit=False),
        Lines(figures.circle(), OUTLINE_COLOURS[patch.type], 2.2, matrix, glow=0.25),
    ]


class PatchDrawings:
    """Keeps each live patch's overlays from one frame to the next, so that the view uploads them once."""

    def __init__(self, grid: Exposure | None = None) -> None:
        self._grid = grid
        self._drawn: dict[WeatherPatch, list[Overlay]] = {}

    def of(self, patches: Iterable[WeatherPatch]) -> list[Overlay]:
        self._drawn = {patch: self._drawn.get(patch) or patch_overlays(patch, self._grid) for patch in patches}
        return [overlay for overlays in self._drawn.values() for overlay in overlays]
