"""The pull of a track's magnet floors on a car's steel."""

from collections import Counter
from collections.abc import Sequence
from math import inf, sqrt

import rapier3d as rp

from bake.geometry.types import Vec3
from bake.track.manifest import Magnet
from sim.aero import STILL
from sim.drive.bodies import CarBodies, CarCollider
from sim.drive.engine import FRAME_S
from sim.vectors import length, times

K_MAGNET_PERMEABILITY_M2 = 0.0008
NEAREST_M, TOUCHING_M = 0.01, 1e-9


def magnet_targets(car: CarBodies) -> list[tuple[CarCollider, float]]:
    """Lists each colliding magnetic proxy, with its susceptibility divided by the number of those in its part."""
    pieces = [
        piece
        for piece in car.pieces
        if piece.material.magnetism_role == "passive" and piece.proxy.contact is None and not piece.is_ball
    ]
    counts = Counter(piece.part for piece in pieces)
    return [(piece, (piece.material.magnetic_susceptibility or 0.0) / counts[piece.part]) for piece in pieces]


class MagnetField:
    def __init__(self, magnets: Sequence[Magnet], cars: Sequence[CarBodies]) -> None:
        self._magnets = [
            (*magnet.position_m, K_MAGNET_PERMEABILITY_M2 * magnet.strength_n)
            for magnet in magnets
            if magnet.strength_n > 0
        ]
        self._targets = [magnet_targets(car) if self._magnets else [] for car in cars]

    def force_n(self, world: rp.PhysicsWorld, number: int, car: CarBodies, break_frames: Sequence[int | None]) -> Vec3:
        """Sums the pull on the centre of mass, kept too weak to carry the car past the nearest magnet in a frame.

        In plain floats: for the few dozen pairs of a usual track, NumPy's calls cost more than the sums.
        """
        bodies = world.rigid_bodies
        fx = fy = fz = 0.0
        nearest_m = inf
        for piece, share in self._targets[number]:
            if break_frames[piece.part] is not None:
                continue
            x, y, z = bodies[piece.body].position.transform_point(piece.centre_m).to_tuple()
            for magnet_x, magnet_y, magnet_z, strength in self._magnets:
                dx = magnet_x - x
                dy = magnet_y - y
                dz = magnet_z - z
                distance_m = sqrt(dx * dx + dy * dy + dz * dz)
                if distance_m < TOUCHING_M:
                    continue
                if distance_m < nearest_m:
                    nearest_m = distance_m
                reach_m = distance_m if distance_m > NEAREST_M else NEAREST_M
                pull = share * strength / (reach_m * reach_m * distance_m)
                fx += dx * pull
                fy += dy * pull
                fz += dz * pull
        if nearest_m == inf:
            return STILL
        force_n = fx, fy, fz
        size_n = length(force_n)
        most_n = bodies[car.primary].mass * nearest_m / (FRAME_S * FRAME_S)
        return times(force_n, most_n / size_n) if size_n > most_n else force_n
