"""Leaves out of the engine's steps the colliders that can touch nothing in them, which are most of a car's.

Why no contact is missed. A step makes contacts only between shapes that are within `PREDICTION_M` as it begins.

1. Each car has a forecast for the rest of the frame: it keeps its velocity and does not turn.
2. Before every step the car's true pose is compared with that. If any of its points may be more than `STRAY_M` off,
   it gets a new forecast from where it is. So nothing is assumed about speeds or impacts.
3. A collider is left out only if its box, swept along the forecast and grown by `STRAY_M` and `PREDICTION_M`, meets
   neither the track nor the box of another car, which is swept and grown by that car's own `STRAY_M`.

Wheels are bounded where their joints hold them, give or take `JOINT_PLAY_M`. Each frame is planned afresh from the
engine's state, so a restored drive makes the same choices.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, compress, groupby
from math import dist
from typing import NamedTuple

import numpy as np
import rapier3d as rp

from bake.geometry.transform import apply
from bake.geometry.types import Floats, Vec3, vec3
from sim.drive.bodies import CarBodies, CarCollider, settle_masses
from sim.drive.engine import EVERYTHING, GROUND, PREDICTION_M, WALL, groups
from sim.vectors import length, move_along, times, unrotate

STRAY_M = 0.00125  # a stock car's hulls pass 4 mm from the wall that its rollers follow
ROUNDING_M = 0.00025  # of the engine's 32-bit coordinates, two kilometres from the origin
JOINT_PLAY_M = 0.002
MARGIN_M = PREDICTION_M + STRAY_M + ROUNDING_M
TRACK, WALLS = (rp.QueryFilter.exclude_dynamic().groups(groups(EVERYTHING, meets)) for meets in (GROUND | WALL, WALL))


def _corners_m(car: CarBodies, piece: CarCollider) -> Floats:
    """Returns points in the vehicle's frame whose hull holds the collider, however far its wheel has spun."""
    part, cylinder = car.parts[piece.part], piece.proxy.shape
    if not part.is_hinged and piece.points_m is not None:
        return piece.points_m
    axle, hub_m = np.array(part.hinge_axis), np.array(part.hinge_point_m)
    if cylinder is None:
        points_m, thickness_m = np.array(piece.proxy.points_m), 0.0
    else:
        points_m = cylinder.center_m + np.outer((-1, 1), cylinder.axis_local) * cylinder.half_height_m
        thickness_m = cylinder.radius_m
    offsets_m = apply(part.matrix, points_m) - hub_m
    along_m = (offsets_m * axle).sum(axis=1)
    radius_m = np.linalg.norm(offsets_m - np.outer(along_m, axle), axis=1).max() + thickness_m
    half_m = radius_m * np.sqrt(np.maximum(1 - axle * axle, 0)) + JOINT_PLAY_M
    ends_m = hub_m + np.outer((along_m.min(), along_m.max()), axle)
    return np.concatenate([ends_m - half_m, ends_m + half_m])


class _Box(NamedTuple):
    """A box in the vehicle's frame around `pieces`, which are tried by `inner` boxes if it meets an `obstacle`."""

    centre_m: Vec3
    half_m: Vec3
    pieces: frozenset[CarCollider]
    obstacle: rp.QueryFilter
    inner: tuple["_Box", ...]

    @staticmethod
    def around(
        corners_m: Mapping[CarCollider, Floats], pieces: Sequence[CarCollider], obstacle: rp.QueryFilter, *inner: "_Box"
    ) -> "_Box":
        points_m = np.concatenate([corners_m[piece] for piece in pieces])
        low, high = points_m.min(axis=0), points_m.max(axis=0)
        return _Box(vec3((low + high) / 2), vec3((high - low) / 2), frozenset(pieces), obstacle, inner)


class _Outline:
    """The boxes of one car. Its fixed hulls may be left out, and if it is alone and on balls, so may all the rest.

    Switching a wheel's collider costs two passes over the whole world, which in a crowd is more than it saves.
    """

    def __init__(self, car: CarBodies, is_alone: bool) -> None:
        corners_m = {piece: _corners_m(car, piece) for piece in car.pieces}
        on_balls = {id(piece.proxy) for piece in car.pieces if piece.is_ball and is_alone}
        self.pieces = [each for each in car.pieces if each.body == car.primary or (on_balls and not each.is_ball)]
        hulls = [piece for piece in self.pieces if piece.body == car.primary]
        rims = [piece for piece in self.pieces if id(piece.proxy) in on_balls]
        rest = [piece for piece in self.pieces if piece not in hulls + rims]
        left = [piece for piece in rest if car.parts[piece.part].hinge_point_m[0] < 0]
        right = [piece for piece in rest if piece not in left]
        parts = [_Box.around(corners_m, list(each), TRACK) for _, each in groupby(hulls, lambda piece: piece.part)]
        kinds = (hulls, TRACK, parts), (rims, WALLS, ()), (left, TRACK, ()), (right, TRACK, ())
        self.boxes = [_Box.around(corners_m, pieces, obstacle, *inner) for pieces, obstacle, inner in kinds if pieces]
        each_m = np.array([_Box.around(corners_m, [piece], TRACK)[:2] for piece in self.pieces])
        self.piece_boxes_m = each_m.reshape(-1, 2, 3).swapaxes(0, 1)
        self.whole = _Box.around(corners_m, car.pieces, TRACK)
        self.radius_m = length(self.whole.centre_m) + length(self.whole.half_m)


class _Forecast:
    """Where a car is expected to be in each step of one frame."""

    def __init__(self, body: rp.RigidBody, outline: _Outline, step_s: float) -> None:
        self.body, self.outline, self.step_s = body, outline, step_s
        self.renew(0)

    def renew(self, step: int) -> None:
        self.pose, self.rotation = self.body.position, self.body.rotation.to_tuple()
        self.travel_m = times(self.body.linvel.to_tuple(), self.step_s)
        self.origin_m = move_along(self.body.translation.to_tuple(), self.travel_m, -step)

    def has_strayed(self, step: int) -> bool:
        """A turn moves a point by at most twice its radius times the distance between the two quaternions."""
        off_m = dist(self.body.translation.to_tuple(), move_along(self.origin_m, self.travel_m, step))
        return off_m + 2 * self.outline.radius_m * dist(self.body.rotation.to_tuple(), self.rotation) > STRAY_M

    def add_near_track(self, needed: set[CarCollider], queries: rp.QueryPipeline, steps_left: int) -> None:
        """Adds the colliders that may reach the track. The forecast must be new."""
        x, y, z = times(unrotate(self.rotation, self.travel_m), steps_left / 2)
        midway, boxes = self.pose * rp.Isometry3.from_translation(x, y, z), list(self.outline.boxes)
        x, y, z = abs(x) + MARGIN_M, abs(y) + MARGIN_M, abs(z) + MARGIN_M
        for centre_m, (half_x, half_y, half_z), pieces, obstacle, inner in boxes:
            if pieces <= needed:
                continue
            hits: list[rp.ColliderHandle] = []
            shape = rp.SharedShape.cuboid(half_x + x, half_y + y, half_z + z)
            queries.intersect_shape(midway * rp.Isometry3.from_translation(*centre_m), shape, hits.append, obstacle)
            if hits and inner:
                boxes += inner
            elif hits:
                needed |= pieces


def _near_other_cars(cars: Sequence[_Forecast], step: int, last_step: int) -> Iterator[CarCollider]:
    """Finds the colliders that may reach another car, by sweeping each car's box through every other's frame."""
    axes = np.array([car.pose.rotation.to_matrix() for car in cars]).reshape(-1, 3, 3)
    lines = np.array([(car.origin_m, car.travel_m, *car.outline.whole[:2]) for car in cars])
    origins_m, travels_m, centres_m, halves_m = lines.swapaxes(0, 1)
    midway_m = origins_m + travels_m * ((step + last_step) / 2)
    # From here on, [a, b] is car b as car a sees it.
    apart_m = (midway_m + (axes @ centres_m[:, :, None])[..., 0] - midway_m[:, None]) @ axes
    reach_m = (np.abs(axes.swapaxes(1, 2)[:, None] @ axes) @ halves_m[:, :, None])[..., 0] + (MARGIN_M + STRAY_M)
    reach_m += np.abs((travels_m - travels_m[:, None]) @ axes) * ((last_step - step) / 2)
    reach_m[np.diag_indices(len(cars))] = -np.inf
    owners = np.repeat(range(len(cars)), [len(car.outline.pieces) for car in cars])
    centres_m, halves_m = np.concatenate([car.outline.piece_boxes_m for car in cars], axis=1)
    overlaps = np.abs(apart_m.T[..., owners] - centres_m.T[:, None]) <= reach_m.T[..., owners] + halves_m.T[:, None]
    return compress(chain(*(car.outline.pieces for car in cars)), overlaps.all(axis=0).any(axis=0).tolist())


class Culling:
    """Steps an engine that holds these cars. `optional` are the colliders that it may disable, by their index."""

    def __init__(self, cars: Sequence[CarBodies]) -> None:
        self._cars = [(car.primary, _Outline(car, len(cars) == 1)) for car in cars]
        self.optional = {piece.handle.index: piece for _, outline in self._cars for piece in outline.pieces}

    def adopt(self, engine: rp.PhysicsWorld) -> None:
        self._engine = engine
        enabled = {handle.index for handle, collider in engine.colliders if collider.is_enabled}
        self._enabled = {piece for index, piece in self.optional.items() if index in enabled}

    def advance(self, steps: int) -> None:
        engine = self._engine
        bodies, step_s = engine.rigid_bodies, engine.integration_parameters.dt
        cars = [_Forecast(bodies[primary], outline, step_s) for primary, outline in self._cars if primary in bodies]
        self._plan(cars, cars, 0, steps - 1)
        engine.step()
        for step in range(1, steps):
            if strayed := [car for car in cars if car.has_strayed(step)]:
                for car in strayed:
                    car.renew(step)
                self._plan(cars, strayed, step, steps - 1)
            engine.step()

    def _plan(self, cars: Sequence[_Forecast], renewed: Sequence[_Forecast], step: int, last_step: int) -> None:
        needed = set(self._enabled) if step else set()
        if len(cars) > 1:
            needed.update(_near_other_cars(cars, step, last_step))
        for car in renewed:
            car.add_near_track(needed, self._engine.query_pipeline, last_step - step)
        if needed != self._enabled:
            self._enable_only(needed)

    def _enable_only(self, needed: set[CarCollider]) -> None:
        colliders = self._engine.colliders
        changed = [piece for piece in needed ^ self._enabled if piece.handle in colliders]
        for piece in sorted(changed, key=lambda piece: piece.handle.index):
            colliders[piece.handle].is_enabled = piece in needed
        if any(piece.points_m is None for piece in changed):
            # A switch makes the engine sum a body's mass again, one pass later, which would scramble a wheel's inertia.
            self._engine.detect_collisions()
            settle_masses(self._engine)
        self._enabled = needed
