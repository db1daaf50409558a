import numpy as np
import pytest

from bake.track.manifest import Exposure
from editor.present.overlays.weather_patches import patch_overlays
from sim.weather import WeatherPatch
from viewport import raster
from viewport.camera import Camera, Projection
from viewport.overlays import Style
from viewport.plan import plan

CELLS = 32
CELL_M = 0.1


def test_a_puddle_ends_in_a_straight_line_at_a_slanting_roof():
    rows, columns = np.indices((CELLS, CELLS))
    tops_m = np.where(rows + columns < CELLS, 0.0, 1.0)
    grid = Exposure(CELLS, (-1.6, -1.6), (CELL_M, CELL_M), (0, 1, 0), tuple(tops_m.ravel().tolist()))
    fill, _ = patch_overlays(WeatherPatch(0, "snow", (0, 0, 0), (0, 1, 0), 1.0, 0, 1, 1, 1), grid)
    projection = Projection(Camera(distance_m=4.4, yaw_deg=0, pitch_deg=90, orthographic=True), 300, 300)
    covered = raster.draw(plan([fill], projection, Style(sky="#000000", ground="#000000"), None))[..., 0] > 100
    metre_px = np.ptp(projection.project(np.array([(0.0, 0, 0), (1, 0, 0)]))[:, 0])
    assert covered.sum() / (np.pi * metre_px**2) == pytest.approx(0.52, abs=0.02)

    y, x = np.nonzero(covered[:, 1:] != covered[:, :-1])
    is_inside = np.hypot(x - 150, y - 150) < 0.7 * metre_px
    _, (squared_misfit,), *_ = np.polyfit(y[is_inside], x[is_inside], 1, full=True)
    assert np.sqrt(squared_misfit / is_inside.sum()) < 0.05 * CELL_M * metre_px  # the cells' own steps give 0.29
