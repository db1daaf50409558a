"""Checks that a restored candidate is the world that this set-up builds, less its broken parts."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import rapier3d as rp

from bake.geometry.mass import MassProperties
from sim.drive.bodies import CarBodies, CarCollider, remove_broken
from sim.drive.contacts import set_frictions
from sim.drive.damage import COLDEST_C, HOTTEST_C
from sim.drive.engine import read_mass
from sim.drive.errors import StateError
from sim.drive.motors import AXLE, DRIVEN_TIRES, available_drive
from sim.drive.state import CarState, RunState
from sim.drive.track_colliders import TrackSurface
from sim.drive.world import World

MASS_TOLERANCE = 1e-5  # of the largest component; principal axes differ in their last bits between machines

_BODY = (
    *("body_type", "is_enabled", "is_sleeping", "ccd_enabled", "soft_ccd_prediction", "allow_fast_rotation"),
    *("gravity_scale", "linear_damping", "angular_damping", "gyroscopic_forces_enabled", "dominance_group"),
    *("enabled_translations", "enabled_rotations", "additional_solver_iterations", "additional_pgs_iterations"),
)
_COLLIDER = (
    *("parent", "is_sensor", "density", "restitution", "contact_skin"),
    *("friction_combine_rule", "restitution_combine_rule", "contact_force_event_threshold"),
)


def _collider_settings(collider: rp.Collider) -> tuple[object, ...]:
    flags = collider.active_events, collider.active_hooks, collider.active_collision_types
    return (
        [getattr(collider, name) for name in _COLLIDER],
        [each.bits for each in flags],
        collider.collision_groups.to_bytes(),
        collider.solver_groups.to_bytes(),
    )


def _joint(joint: rp.ImpulseJoint) -> tuple[object, ...]:
    data, motor = joint.data, joint.data.motor(AXLE)
    return (
        (joint.body1, joint.body2, data.contacts_enabled, data.is_enabled()),
        [axes.bits for axes in (data.locked_axes, data.limit_axes, data.motor_axes, data.coupled_axes)],
        [frame.to_bytes() for frame in (data.local_frame1, data.local_frame2)],
        (data.softness.natural_frequency, data.softness.damping_ratio),
        motor and (motor.model, motor.stiffness, motor.damping, motor.target_pos),
    )


def _facts(engine: rp.PhysicsWorld) -> Iterator[tuple[str, object]]:
    """Yields everything that no frame changes, each with its name."""
    colliders = list(engine.colliders)
    yield "gravity", engine.gravity.to_tuple()
    yield "time step or solver settings", engine.integration_parameters.to_bytes()
    yield "set of colliders", [handle for handle, _ in colliders]
    yield "set of bodies", (list(engine.rigid_bodies.handles()), len(engine.multibody_joints), len(engine.soft_bodies))
    yield (
        "shapes",
        [(each.shape.to_bytes(), (each.position_wrt_parent or each.position).to_bytes()) for _, each in colliders],
    )
    yield "collider settings", [_collider_settings(collider) for _, collider in colliders]
    yield "body settings", [[getattr(body, name) for name in _BODY] for _, body in engine.rigid_bodies]
    yield "joints", [(handle, _joint(joint)) for handle, joint in engine.impulse_joints]


def _masses(engine: rp.PhysicsWorld) -> list[MassProperties]:
    return [read_mass(body) for _, body in engine.rigid_bodies]


def _is_same_mass(found: MassProperties, expected: MassProperties) -> bool:
    error = np.abs(found.inertia_kg_m2 - expected.inertia_kg_m2).max() / np.abs(expected.inertia_kg_m2).max()
    is_centred = np.abs(found.centroid_m - expected.centroid_m).max() <= 1e-7
    return bool(abs(found.mass_kg / expected.mass_kg - 1) <= MASS_TOLERANCE and is_centred and error <= MASS_TOLERANCE)


def _has_possible_motors(engine: rp.PhysicsWorld, car: CarBodies, fresh: CarState) -> bool:
    """A full battery sets the most that a motor is ever asked for."""
    most = available_drive(car, fresh)
    for index, hinge in car.hinges.items():
        joint, radius_m = engine.impulse_joints.get(hinge.joint), car.parts[index].radius_m
        if joint and (motor := joint.data.motor(AXLE)):
            speed_mps, thrust_n = hinge.forward * motor.target_vel * radius_m, motor.max_force * DRIVEN_TIRES / radius_m
            if not (0 <= speed_mps <= 1.001 * most.top_speed_mps and 0 <= thrust_n <= 1.001 * most.thrust_n):
                return False
    return True


class Auditor:
    """Keeps the expected world for the last set of broken parts that it saw."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._fresh = [CarState.fresh(car, world.track.weather.temperature_c) for car in world.setup.cars]
        self._expected: dict[Any, tuple[rp.PhysicsWorld, dict[str, object], list[MassProperties]]] = {}

    def check(self, candidate: rp.PhysicsWorld, state: RunState) -> None:
        world = self._world
        if state.frame < 0 or len(state.cars) != len(world.cars):
            raise StateError("its frame or its number of cars is wrong")
        for number, car_state in enumerate(state.cars):
            if not self._is_possible(number, car_state, state.frame):
                raise StateError(f"car {number + 1} is in a state that no drive can reach")
        expected, facts, masses = self._expected_for(state)
        for name, found in _facts(candidate):
            if found != facts[name]:
                raise StateError(f"it does not match this drive in its {name}")
        if not all(each.is_enabled or handle.index in world.culling.optional for handle, each in candidate.colliders):
            raise StateError("it does not match this drive in its collider settings")
        if not all(map(_is_same_mass, _masses(candidate), masses)):
            raise StateError("it does not match this drive in its mass properties")
        for car, car_state, fresh in zip(world.cars, state.cars, self._fresh, strict=True):
            set_frictions(expected, car, car_state, world.colliders, world.track.weather.patch)
            if not _has_possible_motors(candidate, car, fresh):
                raise StateError("it does not match this drive in its motors")
        if [each.friction for _, each in candidate.colliders] != [each.friction for _, each in expected.colliders]:
            raise StateError("it does not match this drive in its frictions")

    def _expected_for(self, state: RunState) -> tuple[rp.PhysicsWorld, dict[str, object], list[MassProperties]]:
        broken = tuple(car.broken for car in state.cars)
        if broken not in self._expected:
            engine = rp.PhysicsWorld.restore(self._world.as_built)
            for car, parts in zip(self._world.cars, broken, strict=True):
                if parts:
                    remove_broken(engine, car, parts)
            self._expected = {broken: (engine, dict(_facts(engine)), _masses(engine))}
        return self._expected[broken]

    def _is_possible(self, number: int, state: CarState, frame: int) -> bool:
        fresh, colliders, track = self._fresh[number], self._world.colliders, self._world.track
        wheels = [colliders.get(own) for own, _ in state.patched]
        return (
            len(state.fatigue) == len(state.temperatures_c) == len(state.break_frames) == len(fresh.fatigue)
            and all(0 <= each <= 1 for each in state.fatigue)
            and all(each < 1 or index in state.broken for index, each in enumerate(state.fatigue))
            and all(COLDEST_C <= each <= HOTTEST_C for each in state.temperatures_c)
            and all(each is None or 0 <= each <= frame for each in state.break_frames)
            and state.broken >= fresh.broken
            and 0 <= state.charge <= fresh.charge
            and state.fits_route(track.route)
            and min(state.distance_m, state.top_speed_mps, state.lap_started_s, state.respawns, *state.lap_times_s) >= 0
            and all(isinstance(wheel, CarCollider) and wheel.car == number for wheel in wheels)
            and all(
                track.weather.patch and isinstance(colliders.get(other), TrackSurface) for _, other in state.patched
            )
        )
