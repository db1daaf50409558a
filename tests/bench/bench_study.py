"""The game's study of 3 cars, 3 tracks and 30 starts, through the command, on one worker and on two."""

import json
import subprocess
import time

from bake.loading.builtins import TRACK_IDS
from bake.track.manifest import FRAMES_PER_SECOND
from tests.bench.bench_gate import COMMAND
from tests.bench.harness import Row

STARTS = 30


def timed_study(workers):
    """Its runs, and the seconds from starting the program to its end."""
    cars = [f"builtin:car-0{variant}" for variant in (1, 2, 3)]
    tracks = [f"--track={track_id}" for track_id in TRACK_IDS]
    words = ["study", *cars, *tracks, f"--starts={STARTS}", f"--jobs={workers}", "--json"]
    started_s = time.perf_counter()
    output = subprocess.check_output([*COMMAND, *words])
    seconds = time.perf_counter() - started_s
    return [each for cell in json.loads(output)["cells"] for each in cell["runs"]], seconds


def run():
    runs, alone_s = timed_study(1)
    shared_runs, shared_s = timed_study(2)
    assert shared_runs == runs
    simulated_s = sum(each["frames"] for each in runs) / FRAMES_PER_SECOND
    for workers, seconds in (("one worker", alone_s), ("two workers", shared_s)):
        detail = f"{1000 * seconds / simulated_s:.0f} ms for each of {simulated_s:,.0f} simulated seconds"
        yield Row(f"{len(runs)} runs on {workers}", seconds, "s", detail)
    yield Row("Two workers against one", alone_s / shared_s, "× as fast", "every run is identical", at_least=1.8)
