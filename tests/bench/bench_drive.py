"""Eight bunched stock cars: mass-only proxies against all colliders, and a second of aero and weather."""

import statistics
import time
from dataclasses import replace

from bake.loading.builtins import TRACK_IDS
from bake.loading.load import load
from sim.drive.bodies import settle_masses
from sim.drive.comparison import WARM_UP_FRAMES, bunch_cars, compare
from sim.drive.course import Course
from sim.drive.setup import Setup
from sim.drive.world import World
from sim.weather import SPAWN_COST_X1000, WEATHER_PATCH_COUNT_MAX
from tests.bench.harness import Row
from tests.cars import course, mixed_cars, stock_car
from tests.cars import run as run_frames
from tests.shapes import box, node
from tests.tracks import track

RUNS = 3
FRAMES = 180


def in_the_rain(setup):
    """The same start between the same walls, on a triangle-mesh floor that gets all fifty patches at once."""
    half_m = setup.course.manifest.aabb_max_m[0]
    walls = [
        node(f"Wall{k}", box((x, 0, -8), (x + 0.02, 0.06, 1)), "abs") for k, x in enumerate((-half_m - 0.02, half_m))
    ]
    baked = course(track(*walls, ground=box((-1, -0.1, -8), (1, 0, 1))))
    weather = baked.manifest.weather
    downpour = replace(weather.patch, spawn_rate_per_minute_x1000=WEATHER_PATCH_COUNT_MAX * SPAWN_COST_X1000)
    manifest = replace(baked.manifest, weather=replace(weather, patch=downpour, wind_velocity_mps=(3.0, 0.0, 0.0)))
    return replace(setup, course=Course(manifest, baked.digest, baked.meshes))


def second_of_weather_s(setup):
    world = run_frames(World(setup), 2)
    started_s, wet_frames = time.perf_counter(), 0
    for _ in range(60):
        world.step()
        wet_frames += any(state.patched for state in world.state.cars)
    seconds = time.perf_counter() - started_s
    assert len(world.weather.active) == WEATHER_PATCH_COUNT_MAX and wet_frames > 50
    return seconds


def run():
    for variant in (1, 2, 3):
        setup, cars = bunch_cars([stock_car(variant)] * 8), f"Eight bunched car-0{variant}"
        yield from ratio_rows(setup, cars)
        yield from fixed_part_rows(setup, cars)
        rainy = in_the_rain(setup)
        seconds = min(second_of_weather_s(rainy) for _ in range(RUNS))
        yield Row(f"{cars}: 60 frames with aero and 50 patches", seconds, "s", "1 s is real time", at_most=1)
    for track_id in TRACK_IDS:
        result = compare(Setup(mixed_cars(), course(load(track_id))), FRAMES)
        lean_ms = result.mass_only.step.p50_ms
        full_ms = result.all_colliders.step.p50_ms
        work = f"Eight mixed cars on {track_id}: mass only against all colliders, P50"
        yield Row(work, lean_ms / full_ms, "×", f"{lean_ms:.1f} against {full_ms:.1f} ms a frame")


def wheels_only(setup):
    """A world in which only tires and rollers collide."""
    world = World(setup)
    for car in world.cars:
        for piece in car.pieces:
            world.engine.colliders[piece.handle].is_enabled = piece.body != car.primary
    settle_masses(world.engine)
    return world


def fixed_part_rows(setup, cars):
    """Where the time goes that enclosure cannot save. Each frame starts from the whole cars' poses, to stay alike."""
    whole = run_frames(World(setup), WARM_UP_FRAMES)
    lean = wheels_only(setup)
    full = wheels_only(replace(setup, all_colliders=True))
    frames_s = []
    for _ in range(FRAMES):
        for world in (lean, full):
            for handle, body in whole.engine.rigid_bodies:
                twin = world.engine.rigid_bodies[handle]
                twin.position = body.position
                twin.linvel = body.linvel
                twin.angvel = body.angvel
        frames_s.append([run_frames(world, 1).step_s for world in (whole, lean, full)])
    whole_s, lean_s, full_s = map(statistics.median, zip(*frames_s, strict=True))
    yield Row(f"{cars}: the fixed parts' hulls", 100 * (1 - lean_s / whole_s), "% of the mass-only step", "")
    yield Row(f"{cars}: mass only against all colliders without those hulls, P50", lean_s / full_s, "×", "")


def ratio_rows(setup, cars):
    results = [compare(setup, FRAMES) for _ in range(RUNS)]
    counts = f"{results[0].mass_only.colliders} against {results[0].all_colliders.colliders} colliders"
    for name, index in (("P50", 0), ("P95", 1)):
        times_ms = [(each.mass_only.step[index], each.all_colliders.step[index]) for each in results]
        lean_ms, full_ms = min(times_ms)
        ratio = statistics.median(lean / full for lean, full in times_ms)
        detail = f"{lean_ms:.1f} against {full_ms:.1f} ms a frame; {counts}"
        yield Row(f"{cars}: mass only against all colliders, {name}", ratio, "×", detail, at_most=0.52)
