"""Reads a world without changing it: its bodies' masses, its motion, its hash, and a frame to show."""

import hashlib
import json
from typing import Any

import numpy as np
import rapier3d as rp

from bake.geometry.mass import MassProperties
from bake.geometry.transform import NO_ROTATION
from bake.geometry.types import Floats, Vec3, vec3
from sim.aero import STILL, AeroForces
from sim.drive.engine import FRAME_S, read_mass
from sim.drive.frame import CarFrame, Frame
from sim.drive.standstill import Moment
from sim.drive.state import RunState
from sim.drive.world import World
from sim.vectors import length, move_along
from sim.weather import WeatherState

HASH_SCALE = 1000


def body_masses(world: World, number: int) -> dict[str, MassProperties]:
    """Reads each body's mass properties in its own frame, by slot. The primary body goes by "chassis"."""
    car, bodies = world.cars[number], world.engine.rigid_bodies
    return {slot: read_mass(bodies[handle]) for slot, handle in car.handles.items() if handle in bodies}


def collider_pairs(world: World) -> int:
    """Counts the pairs whose bounds overlap, which the engine must look at in every step."""
    return len(world.engine.narrow_phase.contact_pairs())


def _pose(body: rp.RigidBody) -> tuple[float, ...]:
    return body.translation.to_tuple() + body.rotation.to_tuple()


def motion(engine: rp.PhysicsWorld) -> Floats:
    """Returns an (n, 13) array with a row for each body: position, rotation, velocity and spin."""
    return np.array([_pose(body) + body.linvel.to_tuple() + body.angvel.to_tuple() for _, body in engine.rigid_bodies])


def state_hash(engine: rp.PhysicsWorld, state: RunState, sky: WeatherState, stored_cars: Any = None) -> str:
    """Hashes the quantised motion of every body, wheels included, the cars' state and the weather scheduler.

    `stored_cars` stands in for the cars of a state that was migrated, whose hash covers them as they were stored.
    """
    patches = [(patch.id, patch.born_frame, patch.point_m) for patch in sky.active]
    scheduler = sky.seed, sky.accumulator_x1000, sky.spawn_ordinal, patches
    wind_mps = state.wind_mps and vec3(state.wind_mps)
    carried = json.dumps([state.frame, wind_mps, stored_cars or [vars(car) for car in state.cars], scheduler])
    return hashlib.sha256(carried.encode() + np.rint(motion(engine) * HASH_SCALE).astype("<i8").tobytes()).hexdigest()


def frame_hash(world: World) -> str:
    return state_hash(world.engine, world.state, world.weather)


def moment_of(world: World, number: int) -> Moment:
    if world.state.cars[number].is_retired:
        return Moment(STILL, NO_ROTATION, 0.0)
    body = world.engine.rigid_bodies[world.cars[number].primary]
    return Moment(body.translation.to_tuple(), body.rotation.to_tuple(), world.drives[number].power_w)


def _shift_forces(forces: AeroForces, velocity_mps: Vec3) -> AeroForces:
    """Forces are worked out before a frame, and shown on the car as it is after it."""
    shown = (
        each._replace(point_world_m=move_along(each.point_world_m, velocity_mps, FRAME_S))
        for each in forces.applications
    )
    return forces._replace(applications=tuple(shown))


def _car_frame(world: World, number: int) -> CarFrame:
    car, state, bodies = world.cars[number], world.state.cars[number], world.engine.rigid_bodies
    contacts = [contact for contact in world.contacts if contact.piece.car == number]
    velocity_mps = STILL if state.is_retired else bodies[car.primary].linvel.to_tuple()
    return CarFrame(
        {slot: _pose(bodies[handle]) for slot, handle in car.handles.items() if handle in bodies},
        length(velocity_mps),
        world.drives[number].power_w,
        _shift_forces(world.aero[number], velocity_mps),
        tuple((each.point_m, each.normal, each.impulse_ns, bool(each.patch)) for each in contacts),
        state.copy(),
    )


def frame_of(world: World) -> Frame:
    cars = tuple(_car_frame(world, number) for number in range(len(world.cars)))
    return Frame(world.state.frame, cars, world.weather.active, world.state.wind_mps, world.step_s)
