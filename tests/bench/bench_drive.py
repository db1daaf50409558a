"""In CPU time: a lone run with and without culling, and eight bunched cars with and without enclosure, and in rain."""

import statistics
import time
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from bake.loading.builtins import TRACK_IDS
from bake.loading.load import load
from sim.drive.comparison import bunch_cars, compare
from sim.drive.course import Course
from sim.drive.setup import Setup
from sim.drive.world import World
from sim.weather import SPAWN_COST_X1000, WEATHER_PATCH_COUNT_MAX
from tests.bench.harness import Row
from tests.cars import course, mixed_cars, stock_car, without_culling
from tests.cars import run as run_frames
from tests.shapes import box, node
from tests.tracks import track

RUNS = 3
FRAMES = 180
RUN_S = 30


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
    started_s, wet_frames = time.process_time(), 0
    for _ in range(60):
        world.step()
        wet_frames += any(state.patched for state in world.state.cars)
    seconds = time.process_time() - started_s
    assert len(world.weather.active) == WEATHER_PATCH_COUNT_MAX and wet_frames > 50
    return seconds


def run():
    for variant in (1, 2, 3):
        setup, cars = bunch_cars([stock_car(variant)] * 8), f"Eight bunched car-0{variant}"
        yield from ratio_rows(setup, cars)
        yield lone_run_row(variant)
        rainy = in_the_rain(setup)
        seconds = min(second_of_weather_s(rainy) for _ in range(RUNS))
        yield Row(f"{cars}: 60 frames with aero and 50 patches", seconds, "s", "1 s is real time", at_most=1)
    for track_id in TRACK_IDS:
        result = compare_in_cpu_time(Setup(mixed_cars(), course(load(track_id))))
        lean_ms = result.mass_only.step.p50_ms
        full_ms = result.all_colliders.step.p50_ms
        work = f"Eight mixed cars on {track_id}: mass only against all colliders, P50"
        yield Row(work, lean_ms / full_ms, "×", f"{lean_ms:.1f} against {full_ms:.1f} ms a frame")


def lone_run_row(variant):
    """The same start on the game-sized loop, with and without culling. They take turns, a second at a time."""
    setup = Setup((stock_car(variant),), course(load("builtin:course-04")))
    worlds, cpu_s = (World(setup), without_culling(World(setup))), [0.0, 0.0]
    for _ in range(RUN_S):
        for index, world in enumerate(worlds):
            started_s = time.process_time()
            run_frames(world, 60)
            cpu_s[index] += time.process_time() - started_s
    culled_s, whole_s = cpu_s
    detail = f"{1000 * culled_s / RUN_S:.0f} against {1000 * whole_s / RUN_S:.0f} ms of CPU for a simulated second"
    return Row(f"car-0{variant} on the loop: culling against none", culled_s / whole_s, "×", detail, at_most=0.5)


def compare_in_cpu_time(setup):
    with patch("sim.drive.world.time", SimpleNamespace(perf_counter=time.process_time)):
        return compare(setup, FRAMES)


def ratio_rows(setup, cars):
    results = [compare_in_cpu_time(setup) for _ in range(RUNS)]
    counts = f"{results[0].mass_only.colliders} against {results[0].all_colliders.colliders} colliders"
    for name, index in (("P50", 0), ("P95", 1)):
        times_ms = [(each.mass_only.step[index], each.all_colliders.step[index]) for each in results]
        lean_ms, full_ms = min(times_ms)
        ratio = statistics.median(lean / full for lean, full in times_ms)
        detail = f"{lean_ms:.1f} against {full_ms:.1f} ms a frame; {counts}"
        yield Row(f"{cars}: mass only against all colliders, {name}", ratio, "×", detail, at_most=0.52)
