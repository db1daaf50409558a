"""The same start with enclosed proxies as mass only and as colliders: what each costs, and how each drives."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bake.geometry.transform import apply
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats
from bake.support import progress
from bake.support.errors import phrase
from sim.aero import AeroProfile
from sim.drive.course import Start, straight
from sim.drive.frame import GLANCE_DEG, GLANCE_MPS, Build, BuildComparison, Glance, StepTimes
from sim.drive.readback import collider_pairs
from sim.drive.setup import Car, Setup
from sim.drive.track_colliders import TrackSurface
from sim.drive.world import World
from sim.vectors import rotate

WARM_UP_FRAMES = 30
GLANCE_FRAMES = 15  # from the first touch, by when the whole car has met the wall and left it
GAP_M = 0.005
NO_AIR = AeroProfile(drag=0.0)


def step_times(seconds: Sequence[float]) -> StepTimes:
    return StepTimes(*(1000 * np.percentile(seconds, (50, 95))).tolist()) if seconds else StepTimes(0.0, 0.0)


def _bounds_m(car: Car) -> tuple[Floats, Floats]:
    points = np.concatenate(
        [apply(part.matrix, np.array(each.points_m)) for part in car for each in part.manifest.proxies]
    )
    return points.min(axis=0), points.max(axis=0)


def bunch_cars(cars: Sequence[Car]) -> Setup:
    """Lines the cars up two abreast and nose to tail, a few millimetres apart, on a straight just wide enough."""
    lows, highs = zip(*map(_bounds_m, cars), strict=True)
    width_m, _, length_m = (np.max(highs, axis=0) - np.min(lows, axis=0) + GAP_M).tolist()
    starts = (Start(((k % 2 - 0.5) * width_m, -float(lows[k][1]), k // 2 * length_m)) for k in range(len(cars)))
    return Setup(tuple(cars), straight(2 * width_m + GAP_M), starts=tuple(starts))


def glance(car: Car, all_colliders: bool, angle_deg: float = GLANCE_DEG) -> Glance | None:
    """Coasts the car into a wall at a shallow angle, without air. Returns None unless a roller meets it first."""
    course, (low, high) = straight(), _bounds_m(car)
    heading = turn_about((0.0, 1.0, 0.0), -angle_deg)
    position_m = course.manifest.aabb_max_m[0] - float(high[0]) - 0.03, -float(low[1]), 0.0
    start = Start(position_m, heading, rotate(heading, (0.0, 0.0, -GLANCE_MPS)))
    world = World(Setup((car,), course, NO_AIR, all_colliders=all_colliders, starts=(start,)))
    world.state.cars[0].power_cut = True
    for _ in range(60):
        world.step()
        on_wall = [each for each in world.contacts if isinstance(each.other, TrackSurface) and each.normal[0] < -0.9]
        if on_wall:
            break
    else:
        return None
    first = max(on_wall, key=lambda contact: contact.impulse_ns).piece
    for _ in range(GLANCE_FRAMES):
        world.step()
    if car[first.part].manifest.type != "roller" or first.body not in world.engine.rigid_bodies:
        return None
    velocity = world.engine.rigid_bodies[first.body].linvel
    return Glance(math.degrees(math.atan2(-velocity.x, -velocity.z)), velocity.norm())


def compare(setup: Setup, frames: int = 120) -> BuildComparison:
    """The two worlds take turns frame by frame, so that a busy spell slows both alike."""
    worlds = [World(replace(setup, all_colliders=all_colliders)) for all_colliders in (False, True)]
    counts = [world.collider_count for world in worlds]
    seconds: list[list[float]] = [[], []]
    pairs = [0, 0]
    for frame in range(-WARM_UP_FRAMES, frames):
        progress.report(phrase("Comparing the two builds"), (frame + WARM_UP_FRAMES) / (frames + WARM_UP_FRAMES))
        for index, world in enumerate(worlds):
            world.step()
            if frame >= 0:
                seconds[index].append(world.step_s)
                pairs[index] += collider_pairs(world)
    mass_only, everything = (
        Build(counts[k], pairs[k] / frames, step_times(seconds[k]), glance(setup.cars[0], bool(k))) for k in range(2)
    )
    return BuildComparison(mass_only, everything, len(setup.cars), frames)
