"""The pull of a track's magnet floors on a car's steel."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import rapier3d as rp

from bake.geometry.types import Floats, Vec3, vec3
from bake.track.manifest import Magnet
from sim.aero import STILL
from sim.drive.bodies import CarBodies, CarCollider
from sim.drive.engine import FRAME_S
from sim.vectors import length, scaled

K_MAGNET_PERMEABILITY_M2 = 0.0008
NEAREST_M, TOUCHING_M = 0.01, 1e-9


def magnet_targets(car: CarBodies) -> list[tuple[CarCollider, float]]:
    """Each colliding magnetic proxy, with its susceptibility divided by the number of such proxies in its part."""
    pieces = [
        piece
        for piece in car.pieces
        if piece.material.magnetism_role == "passive" and piece.proxy.contact is None and not piece.is_ball
    ]
    counts = Counter(piece.part for piece in pieces)
    return [(piece, (piece.material.magnetic_susceptibility or 0.0) / counts[piece.part]) for piece in pieces]


class MagnetField:
    def __init__(self, magnets: Sequence[Magnet], cars: Sequence[CarBodies]) -> None:
        live = [magnet for magnet in magnets if magnet.strength_n > 0]
        self._positions_m: Floats = np.array([magnet.position_m for magnet in live])
        strengths = K_MAGNET_PERMEABILITY_M2 * np.array([magnet.strength_n for magnet in live])
        targets = [magnet_targets(car) if live else [] for car in cars]
        self._pieces = [[piece for piece, _ in each] for each in targets]
        self._pulls = [np.outer([share for _, share in each], strengths) for each in targets]  # at 1 m

    def force_n(self, world: rp.PhysicsWorld, number: int, car: CarBodies, break_frames: Sequence[int | None]) -> Vec3:
        """On the primary body's centre of mass, and too weak to carry the car past the nearest magnet in a frame."""
        pieces = self._pieces[number]
        whole = [row for row, piece in enumerate(pieces) if break_frames[piece.part] is None]
        if not whole:
            return STILL
        pulls = self._pulls[number]
        if len(whole) < len(pieces):
            pieces = [pieces[row] for row in whole]
            pulls = pulls[whole]
        bodies = world.rigid_bodies
        centres_m = [bodies[piece.body].position.transform_point(piece.centre_m).to_tuple() for piece in pieces]
        offsets_m = self._positions_m - np.array(centres_m)[:, None]
        distances_m = np.sqrt((offsets_m * offsets_m).sum(axis=2))
        if (nearest_m := float(distances_m.min())) < TOUCHING_M:
            distances_m[distances_m < TOUCHING_M] = np.inf
            nearest_m = float(distances_m.min())
        reach_m = np.maximum(distances_m, NEAREST_M)
        pulls = pulls / (reach_m * reach_m * distances_m)
        force_n = vec3((offsets_m * pulls[:, :, None]).sum(axis=(0, 1)))
        size_n = length(force_n)
        most_n = bodies[car.primary].mass * nearest_m / (FRAME_S * FRAME_S)
        return scaled(force_n, most_n / size_n) if size_n > most_n else force_n
