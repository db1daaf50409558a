"""The gate and the report on large folders, against the same work on few files."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from bake.loading.builtins import PART_IDS, builtin_path
from tests.bench.harness import Row

COMMAND = [sys.executable, "-c", "import sys; from editor.cli.main import main; sys.exit(main())"]


@dataclass(frozen=True)
class Cost:
    """CPU time is that of all processes, and memory the peak of the largest."""

    wall_s: float
    cpu_s: float
    memory_mb: float

    def __str__(self):
        return f"{self.wall_s:.1f} s, {self.cpu_s:.1f} s of CPU, {self.memory_mb:.0f} MB"


def cost_of(*words):
    start = time.perf_counter()
    process = subprocess.Popen([*COMMAND, *map(str, words)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, words
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def folder_of(root, count):
    """Copies of the builtin parts. Nothing is cached from one file to the next."""
    folder = Path(root, str(count))
    folder.mkdir()
    for number, reference in zip(range(count), cycle(PART_IDS), strict=False):
        shutil.copy(builtin_path(reference), folder / f"part-{number:04}.glb")
    return folder


def run():
    with tempfile.TemporaryDirectory() as root:
        few, some, many, most = (folder_of(root, count) for count in (24, 48, 240, 1000))
        page = Path(root, "report.html")
        full = cost_of("report", few, "-o", page)
        full_mb = page.stat().st_size / 1e6
        compact = cost_of("report", many, "-o", page)
        compact_mb = page.stat().st_size / 1e6
        work = "A compact report of 240 files against a full one of 24, for each file"
        yield Row(work, compact.cpu_s / 10 / full.cpu_s, "× the CPU time", f"{compact} against {full}", at_most=0.4)
        detail = f"{compact_mb:.1f} MB against {full_mb:.1f} MB"
        yield Row(work, compact_mb / 10 / full_mb, "× the size", detail, at_most=0.25)
        short = cost_of("report", some, "-o", page)
        ratio = compact.memory_mb / short.memory_mb
        yield Row("A report of 240 files against 48", ratio, "× the memory", f"against {short}", at_most=1.15)
        small = cost_of("verify", some)
        large = cost_of("verify", most)
        work = "Verifying 1,000 files against 48"
        yield Row(work, large.memory_mb / small.memory_mb, "× the memory", f"{large} against {small}", at_most=1.15)
        busy_cores = large.cpu_s / large.wall_s
        yield Row("Verifying 1,000 files", busy_cores, "cores busy", f"of {os.cpu_count()}")
