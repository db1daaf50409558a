"""The ground grid and the arrow that marks the nose."""

import math
from functools import lru_cache

import numpy as np

from bake.geometry.types import Floats
from viewport.camera import Projection
from viewport.overlays import AXIS_COLOURS, Callout, Grid, Lines, Style, polyline, rgb

CLOSEST_LINES_PX = 7
PIECES = 12  # of each line, so that it can fade with distance
FAINTEST = 0.02
NOSE_PX = 15
_CHEVRON = polyline(np.array([[0, 0, -2.6], [1.1, 0, -0.5], [0, 0, -1.1], [-1.1, 0, -0.5]]), closed=True)


def step_m(projection: Projection) -> float:
    """Returns the smallest power of ten whose lines can be told apart."""
    closest_m = CLOSEST_LINES_PX * projection.metres_per_pixel(projection.camera.target_m)
    return float(10.0 ** math.ceil(math.log10(closest_m)))


def caption(grid: Grid, projection: Projection) -> str:
    step = step_m(projection)
    return grid.caption.format(step=f"{step:g} m" if step >= 1 else f"{step * 1000:g} mm")


@lru_cache(maxsize=4)
def lines(grid: Grid, projection: Projection, style: Style) -> Lines:
    """Draws the grid around the camera's target. Every tenth line is stronger; the axes have their colours."""
    camera, step = projection.camera, step_m(projection)
    pixel_m = projection.metres_per_pixel(camera.target_m)
    reach_m = pixel_m * projection.height_px * 0.85
    fine_opacity = np.interp(step / pixel_m, (CLOSEST_LINES_PX, 5 * CLOSEST_LINES_PX), (0.06, 0.3))
    segments, colours = [], []
    stance = np.array(camera.stance)
    target_m = stance @ camera.target_m
    for across, lengthwise in ((0, 2), (2, 0)):
        middle = target_m[across]
        numbers = np.arange(math.ceil((middle - reach_m) / step), math.floor((middle + reach_m) / step) + 1)
        offsets = (numbers * step - middle)[:, None] / reach_m
        stops = np.sqrt(np.maximum(1 - offsets**2, 0)) * np.linspace(-1, 1, PIECES + 1)
        points = np.full((*stops.shape, 3), grid.height_m, float)
        points[..., across] = numbers[:, None] * step
        points[..., lengthwise] = target_m[lengthwise] + stops * reach_m
        fade = (1 - offsets**2 - ((stops[:, 1:] + stops[:, :-1]) / 2) ** 2).clip(0, 1) ** 2
        colour = np.empty((*fade.shape, 4))
        axis_colour = AXIS_COLOURS[np.abs(stance[lengthwise]).argmax()]
        colour[..., :3] = np.where((numbers == 0)[:, None, None], rgb(axis_colour), rgb(style.grid))
        colour[..., 3] = fade * np.select([numbers == 0, numbers % 10 == 0], [0.8, 0.42], fine_opacity)[:, None]
        segments.append(np.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 2, 3))
        colours.append(colour.reshape(-1, 4))
    all_colours = np.concatenate(colours)
    visible = all_colours[:, 3] > FAINTEST
    return Lines(np.concatenate(segments)[visible] @ stance, width_px=1.0, colours=all_colours[visible])


def nose(grid: Grid, extent_m: Floats, projection: Projection, style: Style) -> tuple[Lines, Callout]:
    """Draws a chevron on the ground, ahead of all that is shown."""
    stance = np.array(projection.camera.stance)
    low, high = (extent_m @ stance.T).min(axis=0), (extent_m @ stance.T).max(axis=0)
    base_m = np.array([(low[0] + high[0]) / 2, grid.height_m, low[2]]) @ stance
    size_m = NOSE_PX * projection.metres_per_pixel(base_m)
    matrix = np.eye(4)
    matrix[:3] = np.column_stack([size_m * stance.T, base_m])
    label = Callout(
        base_m - 1.2 * size_m * stance[2], grid.nose, style.quiet_text, beside=True, priority=-1, boxed=False
    )
    return Lines(_CHEVRON, style.quiet_text, 2.0, matrix), label
