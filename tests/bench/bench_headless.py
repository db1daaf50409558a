"""The engine's share of a run without a window. The rest is Python: forces, contacts, wear and the referee."""

import pickle
import time
from unittest.mock import patch

from bake.loading.builtins import TRACK_IDS
from bake.loading.load import load
from sim.drive.readback import frame_hash
from sim.drive.setup import Setup
from sim.drive.world import World
from sim.study.job import RunOrder, simulation_version
from sim.study.workers import run_job
from tests.bench.harness import Row
from tests.cars import course, mixed_cars, stock_car

STARTS = 3
HASHED_FRAMES = 300


def engine_and_whole_s(setup):
    """Of a worker's runs, from the job's bytes to its result."""
    engine_s = 0.0
    step = World.step

    def counted_step(world):
        nonlocal engine_s
        step(world)
        engine_s += world.step_s

    jobs = [pickle.dumps(RunOrder(setup, 1, 0, start, simulation_version())) for start in range(STARTS)]
    with patch.object(World, "step", counted_step):
        started_s = time.perf_counter()
        for job in jobs:
            run_job(pickle.loads(job))
        return engine_s, time.perf_counter() - started_s


def hashed_share(setup):
    """As `open4wd drive` runs."""
    world = World(setup)
    engine_s = 0.0
    started_s = time.perf_counter()
    for _ in range(HASHED_FRAMES):
        world.step()
        frame_hash(world)
        engine_s += world.step_s
    return engine_s / (time.perf_counter() - started_s)


def run():
    cars = tuple(stock_car(variant) for variant in (1, 2, 3))
    courses = [course(load(track_id)) for track_id in TRACK_IDS]
    cells = [engine_and_whole_s(Setup((car,), each)) for car in cars for each in courses]
    engine_s, whole_s = map(sum, zip(*cells, strict=True))
    shares = [100 * engine / whole for engine, whole in cells]
    detail = f"{engine_s:.1f} of {whole_s:.1f} s; {min(shares):.0f} to {max(shares):.0f}% for one car on one track"
    yield Row("A study's runs, 3 cars on 3 tracks", 100 * engine_s / whole_s, "% in the engine", detail, at_least=70)
    for name, setup in (
        ("eight cars on a builtin track", Setup(mixed_cars(), courses[2])),
        ("one car on that track", Setup(cars[:1], courses[2])),
        ("one car on the straight", Setup(cars[:1])),
    ):
        yield Row(f"A drive that hashes every frame, {name}", 100 * hashed_share(setup), "% in the engine", "")
