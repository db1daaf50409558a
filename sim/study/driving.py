"""Drives one run of a study to its end."""

import math
from dataclasses import replace
from typing import NamedTuple

import rapier3d as rp

from sim.drive.course import START_HEIGHT_M, Course, Start
from sim.drive.engine import FEWEST_ITERATIONS, new_world
from sim.drive.readback import frame_hash
from sim.drive.track_colliders import SLOT_PROBE_HEIGHT_M, add_course, starting_grid
from sim.drive.world import World
from sim.study.job import RunOrder, setup_for
from sim.study.measuring import RunMeter
from sim.study.referee import Referee
from sim.study.results import Outcome, Run
from sim.study.starts import draw_offsets, offset_slot
from sim.vectors import move_along, rotate

WALL_SEARCH_M = 1.0
MOST_KEPT_COURSES = 8


class Lane(NamedTuple):
    slot: Start
    nearest_wall_m: float


_courses: dict[str, tuple[Course, Lane]] = {}  # by digest


def measure_lane(course: Course) -> Lane:
    """Finds the slot that a lone car gets in the test drive, and the room beside it."""
    engine = new_world(course.manifest.gravity.vector_m_s2, FEWEST_ITERATIONS)
    add_course(engine, course)
    (slot,) = starting_grid(engine, course, 1)
    up = rotate(slot.rotation, (0.0, 1.0, 0.0))
    probe_m = move_along(slot.position_m, up, SLOT_PROBE_HEIGHT_M - START_HEIGHT_M)
    rays = [rp.Ray(probe_m, rotate(slot.rotation, (side, 0.0, 0.0))) for side in (-1.0, 1.0)]
    hits = [engine.query_pipeline.cast_ray(ray, WALL_SEARCH_M, True) for ray in rays]
    return Lane(slot, min((hit[1] for hit in hits if hit is not None), default=math.inf))


def drive_to_end(world: World, laps: int, meter: RunMeter) -> Outcome:
    referee = Referee(world.track, laps)
    state = world.state.cars[0]
    tires = {index for index, _, _ in world.cars[0].tires}
    while True:
        world.step()
        meter.watch()
        if outcome := referee.judge_state(state):
            return outcome
        body = world.engine.rigid_bodies[world.cars[0].primary]
        motion = body.translation.to_tuple(), body.rotation.to_tuple(), body.linvel.to_tuple()
        if outcome := referee.judge_motion(world.state.frame, state, *motion):
            return outcome
        is_on_tires = any(contact.piece.part in tires for contact in world.contacts)
        can_push = bool(state.penalty_frame or (is_on_tires and world.drives[0].power_mw))
        if outcome := referee.judge_rest(world.state.frame, motion[0], can_push=can_push):
            return outcome


def _cached_course(course: Course) -> tuple[Course, Lane]:
    """Each job brings its own copy of a course. The first stands in for the rest, since its shapes are built."""
    if course.digest not in _courses:
        if len(_courses) == MOST_KEPT_COURSES:
            _courses.popitem()  # the newest, because a study goes round its tracks in turn
        _courses[course.digest] = course, measure_lane(course)
    return _courses[course.digest]


def drive(job: RunOrder) -> Run:
    course, lane = _cached_course(job.setup.course)
    placement = offset_slot(lane.slot, draw_offsets(job.seed, job.start), lane.nearest_wall_m)
    world = World(setup_for(replace(job.setup, course=course), job.seed, job.start, placement))
    meter = RunMeter(world)
    outcome = drive_to_end(world, job.laps, meter)
    state = world.state.cars[0]
    parts = job.setup.cars[0]
    tire_wear = [fatigue for part, fatigue in zip(parts, state.fatigue, strict=True) if part.manifest.type == "tire"]
    run = Run(
        start=job.start,
        outcome=outcome,
        seconds=sum(state.lap_times_s) if outcome == "finished" else None,
        frames=world.state.frame,
        distance_m=state.distance_m,
        top_speed_mps=state.top_speed_mps,
        tire_wear_share=max(tire_wear),
        broken=tuple(parts[index].slot for index in sorted(state.broken)),
        placement=placement,
        frame_hash=frame_hash(world),
    )
    return meter.add_figures(run, job.laps)
