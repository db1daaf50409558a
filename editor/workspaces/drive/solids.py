"""What the drive's cars and its straight look like."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from bake.geometry.transform import Transform
from bake.geometry.types import Floats
from bake.vehicle.assembly import Assembly
from editor.present.overlays.looks import join_solids, node_solids, vehicle_solids
from sim.drive.course import STRAIGHT_LENGTH_M, STRAIGHT_RUN_OFF_M, STRAIGHT_WALL_HEIGHT_M, STRAIGHT_WIDTH_M
from sim.drive.frame import CarFrame, Pose
from viewport.overlays import LitMesh
from viewport.shape import Shape, quad_triangles

GHOST_OPACITY = 0.35
MARKING_LIFT_M = 0.0003


def pose_matrix(pose: Pose) -> Floats:
    x, y, z, i, j, k, w = pose
    return Transform((x, y, z), (i, j, k, w)).matrix()


class CarLook:
    def __init__(self, assembly: Assembly) -> None:
        self.name = assembly.loadout.car_name
        self._parts = assembly.parts
        self._solids = vehicle_solids(assembly)
        nodes = (each for part in self._parts for each in node_solids(part.result.source, part.matrix).values())
        self._whole = join_solids(solid for solids in nodes for solid in solids)

    def solids(self, frame: CarFrame, number: int, is_near: bool) -> Iterator[LitMesh]:
        """The car must have its chassis. From afar a whole car is one solid, whose wheels do not turn."""
        chassis = pose_matrix(frame.poses["chassis"])
        broken = frame.state.broken
        if not is_near and not broken:
            yield from (replace(solid, matrix=chassis, pick=number) for solid in self._whole)
            return
        for index, part in enumerate(self._parts):
            if index not in broken:
                matrix = pose_matrix(frame.poses[part.slot]) if part.is_hinged else chassis @ part.matrix
                yield from (replace(solid, matrix=matrix, pick=number) for solid in self._solids[part.slot])

    def ghost(self, pose: Pose, colour: str) -> list[LitMesh]:
        return [LitMesh(solid.shape, colour, pose_matrix(pose), GHOST_OPACITY) for solid in self._whole]


def _quads(corners: Floats, colour: str) -> LitMesh:
    """Makes a solid from (n, 4, 3) corners."""
    return LitMesh(Shape.of(corners.reshape(-1, 3), quad_triangles(len(corners))), colour)


def _strips(ends_m: Floats, length_m: float, *edges: tuple[float, float]) -> Floats:
    """Makes (n, 4, 3) quads that run along −Z from each of `ends_m`, between neighbouring (x, y) edges."""
    quads = [[(*a, 0), (*b, 0), (*b, -length_m), (*a, -length_m)] for a, b in pairwise(edges)]
    return np.asarray(np.array(quads) + np.outer(ends_m, (0, 0, 1))[:, None, None]).reshape(-1, 4, 3)


@cache
def straight_solids() -> list[LitMesh]:
    """Draws the straight with kerbs, dashes and a line every ten metres, so that speed can be seen."""
    half = STRAIGHT_WIDTH_M / 2
    top = STRAIGHT_WALL_HEIGHT_M
    lift = MARKING_LIFT_M
    metres = np.arange(STRAIGHT_RUN_OFF_M, -STRAIGHT_LENGTH_M - STRAIGHT_RUN_OFF_M, -1.0)
    left = (-half - 0.04, 0.0), (-half - 0.04, top), (-half, top), (-half, 0.0)
    right = [(-x, y) for x, y in reversed(left)]
    dashes = np.concatenate([metres, metres - 0.5])
    solids = [
        _quads(_strips(metres, 1, (-half, 0), (half, 0)), "#454a53"),
        _quads(_strips(np.arange(-0.12, -STRAIGHT_LENGTH_M - 1, -10), 0.05, (-half, lift), (half, lift)), "#f2f2f2"),
    ]
    for x in np.arange(-3, 4, 2) * half / 4.5:
        solids.append(_quads(_strips(dashes - 0.25, 0.2, (x - 0.004, lift), (x + 0.004, lift)), "#b9bfc9"))
    for wall, verge in ((left, ((-6.0, 0.0), left[0])), (right, (right[-1], (6.0, 0.0)))):
        solids += [_quads(_strips(metres - at, 0.5, *wall), shade) for at, shade in ((0, "#d2483c"), (0.5, "#f2f2f2"))]
        solids += [_quads(_strips(metres[k::2], 1, *verge), shade) for k, shade in enumerate(("#4f7f49", "#568850"))]
    return join_solids(solids)
