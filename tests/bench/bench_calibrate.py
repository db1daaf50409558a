"""The default calibration of the stock bodies, through the command, on two workers."""

import json
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sim.calibration.running import study_paths
from sim.study.file import load_study
from tests.bench.bench_gate import COMMAND
from tests.bench.harness import Row


def run():
    with TemporaryDirectory() as folder:
        profile = Path(folder, "aero.json")
        started_s, before = time.perf_counter(), os.times()
        answer = json.loads(subprocess.check_output([*COMMAND, "calibrate", "-o", profile, "--jobs=2", "--json"]))
        seconds, after = time.perf_counter() - started_s, os.times()
        runs = sum(load_study(path).runs_done for path in study_paths(profile))
    cpu_s = after.children_user + after.children_system - before.children_user - before.children_system
    detail = f"{runs} runs, {cpu_s:.0f} s of CPU, {answer['profile']}"
    yield Row("The default calibration on two workers", seconds / 60, "min", detail, at_most=15)
