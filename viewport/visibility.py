"""Where each of several solids can best be seen, so that a label points at what it names."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bake.geometry.arrays import corners_of
from bake.geometry.types import Floats
from viewport.camera import Camera, Projection
from viewport.fragments import Slope, covered_pixels
from viewport.overlays import LitMesh, extent, place_points

SIDE_PX = 128
SPREADING = 3  # how far points keep from each other, against how clear they are
DEEPEST_PX = 5  # further from a border than this is no clearer


def clearest_points(solids: Sequence[LitMesh], camera: Camera) -> list[Floats | None]:
    """Finds a point well inside each solid's visible patch, or None for one that is hidden from that direction."""
    camera = replace(camera, orthographic=True).frame_points(extent(solids), 1, fill=0.95)
    projection = Projection(camera, SIDE_PX, SIDE_PX)
    depths_m, owners = np.full((SIDE_PX, SIDE_PX), np.inf), np.full((SIDE_PX, SIDE_PX), -1)
    for number, solid in enumerate(solids):
        seen = np.nan_to_num(projection.project(place_points(solid.shape.positions_m, solid.matrix)))
        x, y, depth_m = corners_of(np.ascontiguousarray(seen.T), solid.shape.triangles)
        slope = Slope(x, y, depth_m)
        for triangles, columns, rows in covered_pixels(x, y, SIDE_PX, SIDE_PX):
            here_m = slope.at(triangles, columns, rows)
            np.minimum.at(depths_m, (rows, columns), here_m)
            wins = here_m <= depths_m[rows, columns]
            owners[rows[wins], columns[wins]] = number
    is_inner, clearness = owners >= 0, np.zeros(owners.shape)
    for _ in range(DEEPEST_PX):
        neighbours = [(step, axis) for step in (1, -1) for axis in (0, 1)]
        is_inner = np.all([np.roll(is_inner, *to) & (np.roll(owners, *to) == owners) for to in neighbours], axis=0)
        clearness += is_inner
    # Of equally clear points, those high up and far to a side are nearest to where labels find room.
    down, across = np.indices(owners.shape) / SIDE_PX
    clearness += np.abs(across - 0.5) + (1 - down) / 2
    best: list[Floats | None] = [None] * len(solids)
    for number in np.unique(owners[owners >= 0]):
        row, column = divmod(int(np.where(owners == number, clearness, -np.inf).argmax()), SIDE_PX)
        clearness -= SPREADING * (0.5 - np.hypot(down - down[row, 0], across - across[0, column])).clip(0)
        nearer_m = camera.distance_m - depths_m[row, column]
        best[number] = projection.on_target_plane(column + 0.5, row + 0.5) + camera.axes[2] * nearer_m
    return best
