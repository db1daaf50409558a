"""The drive itself: builds the world from a set-up, and advances it a frame at a time."""

import time
from typing import Any, cast

import rapier3d as rp

from bake.geometry.types import Vec3
from sim import weather
from sim.aero import NO_FORCES, STILL, AeroForces, Motion, aero_forces
from sim.drive.bodies import CarBodies, CarCollider, add_car, place, remove_broken, settle_masses
from sim.drive.contacts import Contact, loaded_contacts, patched_pairs, roll, scrub, set_frictions
from sim.drive.culling import Culling
from sim.drive.damage import charge_damage, thermals_of
from sim.drive.engine import FEWEST_STEPS, FRAME_S, new_world, solver_iterations, steps_for
from sim.drive.magnets import MagnetField
from sim.drive.marshal import Marshal, kept_speed_share, send_back
from sim.drive.motors import available_drive, set_motors
from sim.drive.powertrain import COASTING, Drive
from sim.drive.setup import Setup
from sim.drive.state import WAITING_FRAME, CarState, RunState
from sim.drive.track_colliders import TrackSurface, add_course, starting_grid
from sim.drive.wall_hits import HIT_ITERATIONS_FACTOR, is_wall_hit_near
from sim.vectors import dot, length, minus, part_across


class World:
    """A drive for one thread. `contacts`, `aero`, `drives` and `step_s` tell of the last frame and are not state."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.track = setup, setup.course.manifest
        engine = new_world(self.track.gravity.vector_m_s2, solver_iterations(setup.cars))
        self.colliders: dict[int, CarCollider | TrackSurface] = {**add_course(engine, setup.course)}
        starts = setup.starts or starting_grid(engine, setup.course, len(setup.cars))
        self._marshal = Marshal(self.track, *starting_grid(engine, setup.course, 1))
        options = {"all_colliders": setup.all_colliders, "has_mesh_ground": setup.course.endless_floor is None}
        self.cars = [
            add_car(engine, number, car, start, **options)
            for number, (car, start) in enumerate(zip(setup.cars, starts, strict=True))
        ]
        settle_masses(engine)
        self.culling = Culling(self.cars)
        self.colliders.update({piece.handle.index: piece for car in self.cars for piece in car.pieces})
        self._magnets = MagnetField(self.track.magnets, self.cars)
        self._thermals = [thermals_of(car) for car in setup.cars]
        states = [CarState.fresh(car, self.track.weather.temperature_c) for car in setup.cars]
        self.as_built = engine.snapshot()
        for car, state in zip(self.cars, states, strict=True):
            if state.broken:
                remove_broken(engine, car, state.broken)
        seed = weather.weather_seed(
            setup.match_id, setup.round_index, setup.course.declared_digest or setup.course.digest
        )
        self.adopt(engine, RunState(0, states), weather.WeatherState(seed))

    def adopt(self, engine: rp.PhysicsWorld, state: RunState, sky: weather.WeatherState) -> None:
        """Replaces all state at once."""
        self._events = rp.ChannelEventCollector()
        engine.event_handler = cast(Any, self._events)  # the engine's own type stub leaves its collector out
        engine.physics_pipeline.counters.disable()
        self.culling.adopt(engine)
        self.engine, self.state, self.weather = engine, state, sky
        self.contacts: list[Contact] = []
        self.aero: list[AeroForces] = [NO_FORCES] * len(self.cars)
        self.drives: list[Drive] = [COASTING] * len(self.cars)
        self.step_s = 0.0

    @property
    def wind_mps(self) -> Vec3:
        return self.track.weather.wind_velocity_mps if self.state.wind_mps is None else self.state.wind_mps

    @property
    def collider_count(self) -> int:
        """The count covers the colliders of all cars, except the tires' balls."""
        present = self.engine.colliders
        return sum(not piece.is_ball and piece.handle in present for car in self.cars for piece in car.pieces)

    def break_part(self, number: int, slot: str) -> None:
        if not self.state.cars[number].is_retired:
            self._break(number, [self.cars[number].index_of[slot]])

    def put_back(self, number: int) -> None:
        """Puts a car back as if it had fallen, as soon as its place is free. Wear and heat stay."""
        if not self.state.cars[number].is_retired:
            send_back(self.state.cars[number], self._centre_m(self.cars[number]))
            self._put_back_if_free(number)

    def _put_back_if_free(self, number: int) -> None:
        car = self.cars[number]
        others_m = (self._centre_m(other) for _, other, _ in self._running_cars() if other is not car)
        if start := self._marshal.put_back(self.state.cars[number], car.start, others_m, self.state.frame):
            place(self.engine, car, start)

    def step(self) -> None:
        """Advances the world by one frame of 1/60 s."""
        self.weather = weather.step(self.track.weather, self.weather)
        running = self._running_cars()
        bodies = self.engine.rigid_bodies
        before_m = {}
        velocities = {}
        masses_kg = {}
        for number, car, state in running:
            if state.penalty_frame:
                self._scale_motion(car, kept_speed_share(state))
            before_m[number] = self._centre_m(car)
            velocities[number] = bodies[car.primary].linvel.to_tuple()
            masses_kg[number] = state.mass_kg(car.parts)
            self._apply_forces(number, car, state, masses_kg[number])
        self._run_engine(steps_for(max(map(length, velocities.values()), default=0.0)))
        breaking = self._take_contacts(velocities, masses_kg)
        supported = {contact.piece.car for contact in self.contacts}
        grounded = {contact.piece.car for contact in self.contacts if isinstance(contact.other, TrackSurface)}
        for number, car, state in running:
            after_m = self._centre_m(car)
            falling = STILL if number in supported else self.track.gravity.direction  # a fall is not driving
            state.distance_m += length(part_across(minus(after_m, before_m[number]), falling))
            speed_mps = length(part_across(bodies[car.primary].linvel.to_tuple(), falling))
            state.top_speed_mps = max(state.top_speed_mps, speed_mps)
            path_m = before_m[number], after_m
            self._marshal.watch(number, state, path_m, self.state.frame, touches_track=number in grounded)
        self.state.frame += 1
        for number, _, state in running:
            if state.penalty_frame == WAITING_FRAME:
                self._put_back_if_free(number)
            if breaking[number]:
                self._break(number, breaking[number])

    def _take_contacts(self, velocities: dict[int, Vec3], masses_kg: dict[int, float]) -> dict[int, list[int]]:
        """Given each running car's velocity and mass before the frame, returns the parts that break on it."""
        touching: dict[int, list[tuple[Contact, float]]] = {number: [] for number in velocities}
        for contact in self.contacts:
            number, other = contact.piece.car, contact.other
            roll(self.engine, self.cars[number], contact, self.weather.active)
            closing = minus(velocities[other.car] if isinstance(other, CarCollider) else STILL, velocities[number])
            touching[number].append((contact, dot(closing, contact.normal)))
        air, breaking = self.track.weather, {}
        for number, contacts in touching.items():
            car, state = self.cars[number], self.state.cars[number]
            scrub(self.engine, car, (contact for contact, _ in contacts))
            power_w = self.drives[number].power_w
            breaking[number] = charge_damage(
                car.parts, self._thermals[number], state, contacts, masses_kg[number], power_w, air.temperature_c
            )
            if air.patch and state.patched != (patched := patched_pairs([contact for contact, _ in contacts])):
                state.patched = patched
                set_frictions(self.engine, car, state, self.colliders, air.patch)
        return breaking

    def _running_cars(self) -> list[tuple[int, CarBodies, CarState]]:
        both = enumerate(zip(self.cars, self.state.cars, strict=True))
        return [(number, car, state) for number, (car, state) in both if not state.is_retired]

    def _centre_m(self, car: CarBodies) -> Vec3:
        """Returns the primary body's centre of mass, by which the game follows a car."""
        return self.engine.rigid_bodies[car.primary].center_of_mass.to_tuple()

    def _scale_motion(self, car: CarBodies, share: float) -> None:
        for handle in car.handles.values():
            if (body := self.engine.rigid_bodies.get(handle)) is not None:
                body.linvel, body.angvel = body.linvel * share, body.angvel * share

    def _apply_forces(self, number: int, car: CarBodies, state: CarState, mass_kg: float) -> None:
        """Applies forces that last the frame, which give the game's impulses without a jolt sixty times a second."""
        body = self.engine.rigid_bodies[car.primary]
        drive = self.drives[number] = available_drive(car, state)
        state.charge -= min(state.charge, drive.power_mw)
        set_motors(self.engine, car, state, COASTING if state.penalty_frame else drive, mass_kg)
        forces = NO_FORCES
        if car.aero and state.break_frames[car.index_of["body"]] is None:
            centre, velocity, spin, position = body.center_of_mass, body.linvel, body.angvel, body.translation
            motion = Motion(
                centre.to_tuple(), velocity.to_tuple(), spin.to_tuple(), position.to_tuple(), body.rotation.to_tuple()
            )
            gravity_m_s2 = self.track.gravity.vector_m_s2
            forces = aero_forces(car.aero, mass_kg, motion, self.wind_mps, gravity_m_s2, self.setup.profile)
        self.aero[number] = forces
        body.reset_forces()
        body.reset_torques()
        body.add_force(forces.total_force_n)
        body.add_torque(forces.torque_nm)
        body.add_force(self._magnets.force_n(self.engine, number, car, state.break_frames))

    def _run_engine(self, steps: int) -> None:
        settings = self.engine.integration_parameters
        settings.dt = FRAME_S / steps
        iterations = settings.num_internal_pgs_iterations
        if is_wall_hit_near(self.engine, self.cars):
            settings.num_internal_pgs_iterations = iterations * HIT_ITERATIONS_FACTOR
        started_s = time.perf_counter()
        self.culling.advance(steps)
        self.step_s = time.perf_counter() - started_s
        self.contacts = loaded_contacts(self.engine, self._events.drain_contact_force_events(), self.colliders, steps)
        settings.dt, settings.num_internal_pgs_iterations = FRAME_S / FEWEST_STEPS, iterations

    def _break(self, number: int, parts: list[int]) -> None:
        state = self.state.cars[number]
        for index in parts:
            if state.break_frames[index] is None:
                state.break_frames[index] = self.state.frame
        remove_broken(self.engine, self.cars[number], state.broken)
        if state.is_retired:
            self.aero[number], self.drives[number] = NO_FORCES, COASTING
