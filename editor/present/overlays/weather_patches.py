"""The scheduler's descriptors on the ground: rain darkens it and snow brightens it."""

import math
from collections.abc import Iterable
from functools import cache

import numpy as np

from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats
from bake.track.manifest import Exposure
from sim.weather import WeatherPatch
from sim.weather_contact import PATCH_REACH_M
from viewport import primitives
from viewport.overlays import Lines, LitMesh, Overlay, place_points
from viewport.shape import Shape
from viewport.texture import Texture

FILL_COLOURS = {"rain": "#0a3a9c", "snow": "#ffffff"}
OUTLINE_COLOURS = {"rain": "#58a6ff", "snow": "#3f9be0"}
FILL_OPACITY = 0.8
ABOVE_GROUND_M = 0.006
_SECTORS = 96
_MASK_TEXELS = 96
_BLUR_CELLS = 0.6  # rounds off the steps of the exposure grid, and still keeps a strip one cell wide
_SPECK_CELLS = 1.5  # a lane's wall tops a cell here and there, which would leave dry specks beside it
_EDGE_TEXELS = 1.5


@cache
def _disc() -> tuple[Shape, Floats, Floats]:
    """Returns the unit disc about X, its UVs, and the place of each texel of a mask that covers it."""
    flat = np.concatenate([unit_circle(_SECTORS), [(0, 0)]])
    rim = np.arange(_SECTORS)
    triangles = np.column_stack([np.full(_SECTORS, _SECTORS), rim, np.roll(rim, -1)])
    steps = (np.arange(_MASK_TEXELS) + 0.5) / _MASK_TEXELS * 2 - 1
    texels = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)
    return Shape.of(np.insert(flat, 0, 0, axis=1), triangles), (flat + 1) / 2, np.insert(texels, 0, 0, axis=1)


def _open_ground_mask(points_m: Floats, grid: Exposure) -> Floats:
    """Returns 1 for each point that lies on the surface exposed in its cell, else 0."""
    column, row = np.floor((points_m @ np.transpose(grid.axes) - grid.origin_m) / grid.cell_m).T
    is_inside = (np.minimum(column, row) >= 0) & (np.maximum(column, row) < grid.resolution)
    cells, cell_of = np.unique(np.where(is_inside, row * grid.resolution + column, 0).astype(int), return_inverse=True)
    top_m = np.array([grid.top_m[cell] for cell in cells.tolist()], float)[cell_of]
    return np.asarray(is_inside & (abs(points_m @ grid.up - ABOVE_GROUND_M - top_m) <= PATCH_REACH_M), float)


def _mask(matrix: Floats, radius_m: float, grid: Exposure) -> Texture | None:
    """Makes a soft-edged mask, clear where the patch is sheltered or hangs in the air, or None if it lies whole."""
    is_open = _open_ground_mask(place_points(_disc()[2], matrix), grid).reshape(_MASK_TEXELS, -1)
    if is_open.all():
        return None
    from scipy.ndimage import gaussian_filter, grey_closing

    cell_texels = max(grid.cell_m) / (2 * radius_m) * _MASK_TEXELS
    blur_texels = float(np.clip(_BLUR_CELLS * cell_texels, 1, _MASK_TEXELS / 8))
    is_open = grey_closing(is_open, math.ceil(min(_SPECK_CELLS * cell_texels, _MASK_TEXELS / 8)), mode="nearest")
    blurred = gaussian_filter(is_open, blur_texels, mode="nearest")
    steepness = blur_texels * math.sqrt(2 * math.pi) / _EDGE_TEXELS  # a blurred step rises by 1 / (σ √(2π)) a texel
    pixels = np.full((*is_open.shape, 4), 255, np.uint8)
    pixels[..., 3] = np.clip((blurred - 0.5) * steepness + 0.5, 0, 1) * 255
    return Texture.of(pixels, alpha="blend", wraps=("clamp", "clamp"))


def patch_overlays(patch: WeatherPatch, grid: Exposure | None = None) -> list[Overlay]:
    """Draws a patch's circle. Given the grid, the fill leaves out sheltered ground and thin air."""
    matrix = primitives.matrix_along(
        np.add(patch.point_m, np.multiply(patch.normal, ABOVE_GROUND_M)), patch.normal, patch.radius_m
    )
    shape, uvs, _ = _disc()
    mask = _mask(matrix, patch.radius_m, grid) if grid else None
    return [
        LitMesh(shape, FILL_COLOURS[patch.type], matrix, FILL_OPACITY, pick=patch.id, lit=False, texture=mask, uvs=uvs),
        Lines(primitives.circle(), OUTLINE_COLOURS[patch.type], 2.2, matrix, glow=0.25),
    ]


class PatchDrawings:
    """Keeps each live patch's overlays from one frame to the next, so that the view uploads them once."""

    def __init__(self, grid: Exposure | None = None) -> None:
        self._grid = grid
        self._drawn: dict[WeatherPatch, list[Overlay]] = {}

    def of(self, patches: Iterable[WeatherPatch]) -> list[Overlay]:
        self._drawn = {patch: self._drawn.get(patch) or patch_overlays(patch, self._grid) for patch in patches}
        return [overlay for overlays in self._drawn.values() for overlay in overlays]
