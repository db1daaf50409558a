"""What a benchmark is: a `bench_<topic>.py` module whose `run()` yields rows, each a ratio against a peer."""

import os
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    """`figure` must be at least `at_least` and at most `at_most`, where given. `detail` holds the raw numbers."""

    work: str
    figure: float
    unit: str
    detail: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def holds(self):
        return (self.at_least is None or self.figure >= self.at_least) and (
            self.at_most is None or self.figure <= self.at_most
        )


def resident_mb():
    """Of this process; 0 where the system does not tell."""
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6 if statm.exists() else 0


def best_seconds(*jobs, runs=5):
    """The shortest time of each job. They take turns, so that a busy spell hits them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(runs):
        for index, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - start)
    return best
