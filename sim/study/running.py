"""Drives the runs that a study still lacks, and outlives the death of a worker."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from bake.support.errors import phrase
from bake.support.processes import usable_cores
from bake.track.manifest import Route
from sim.drive.errors import DriveError
from sim.study.file import save_study
from sim.study.job import RunOrder
from sim.study.preparing import PreparedStudy
from sim.study.results import Run, Study
from sim.study.workers import Pool, cluster_pool, local_pool

POLL_S = 0.2
MOST_FRUITLESS_POOLS = 4
SAVING_SHARE = 0.05  # of the time, at most, goes on saving a study as it runs
CORE_S_PER_M = 0.03  # to drive a stock car, on a slow processor


class StudyProgress(NamedTuple):
    """`seconds_left` is None until enough runs are in to tell."""

    study: Study
    seconds_left: float | None


class _Runner:
    def __init__(self, prepared: PreparedStudy, study: Study, on_progress: Callable[[StudyProgress], None]) -> None:
        self.study = study
        self.waiting = deque(study.missing_runs())
        self.done = 0
        self._total = len(self.waiting)
        self._setups = prepared.setups
        self._laps = {cell.digest: cell.laps for cell in study.cells}
        self._on_progress = on_progress
        self._started_s = time.monotonic()
        self._seconds_left: float | None = None

    def _job(self, digest: str, start: int) -> RunOrder:
        simulation = self.study.versions["simulation"]
        return RunOrder(self._setups[digest], self._laps[digest], self.study.plan.seed, start, simulation)

    def _take(self, digest: str, run: Run) -> None:
        self.study = self.study.with_run(digest, run)
        self.done += 1
        if self.done > 1:
            self._seconds_left = (time.monotonic() - self._started_s) / self.done * (self._total - self.done)

    def _report(self) -> None:
        self._on_progress(StudyProgress(self.study, self._seconds_left))

    def work(self, pool: Pool) -> None:
        """Returns when nothing is left, or the pool has lost a worker."""
        submitted: dict[Future[Run], tuple[str, int]] = {}
        try:
            while self.waiting or submitted:
                for _ in range(min(pool.width() - len(submitted), len(self.waiting))):
                    future = pool.submit(self._job(*self.waiting[0]))
                    submitted[future] = self.waiting.popleft()
                ended, _ = wait(submitted, POLL_S, FIRST_COMPLETED)
                # Results first, so that a failure beside them does not cost them.
                for future in sorted(ended, key=lambda each: each.cancelled() or each.exception() is not None):
                    self._take(submitted[future][0], future.result())
                    del submitted[future]
                    self._report()
                if not ended:
                    self._report()
        except pool.losses:
            # To the back, so that a run which kills its worker cannot hold up the others.
            self.waiting.extend(submitted.values())


def run_study(
    prepared: PreparedStudy,
    study: Study,
    on_progress: Callable[[StudyProgress], None],
    *,
    processes: int | None = None,
    scheduler: str | None = None,
) -> Study:
    """Completes `study`, which is `prepared.study` with any earlier runs. Raises `DriveError`.

    `on_progress` hears of every run, and at least every `POLL_S`. To stop, it raises: the workers then end at once.
    """
    runner = _Runner(prepared, study, on_progress)

    def open_pool() -> AbstractContextManager[Pool]:
        if scheduler is not None:
            return cluster_pool(scheduler)
        return local_pool(min(processes or usable_cores(), len(runner.waiting)))

    fruitless_pools = 0
    while runner.waiting:
        if fruitless_pools == MOST_FRUITLESS_POOLS:
            template = phrase(
                "The workers keep dying, perhaps for lack of memory. Close other programs or use fewer workers, "
                "and then resume the study."
            )
            raise DriveError(template)
        done_before = runner.done
        try:
            with open_pool() as pool:
                runner.work(pool)
        except OSError as error:
            template = phrase("The workers cannot be started ({reason}). Free some memory or disk, and try again.")
            raise DriveError(template, reason=error.strerror or error) from None
        fruitless_pools = 0 if runner.done > done_before else fruitless_pools + 1
    return runner.study


def run_and_save(
    prepared: PreparedStudy,
    study: Study,
    path: Path | None,
    on_progress: Callable[[StudyProgress], None],
    *,
    processes: int | None,
    scheduler: str | None,
) -> Study:
    """Does as `run_study`, and saves the study to `path` as it goes and however it ends."""
    latest = study
    saved = None
    next_save_s = 0.0

    def save() -> None:
        nonlocal saved, next_save_s
        if path and latest is not saved:
            started_s = time.monotonic()
            save_study(latest, path)
            saved = latest
            next_save_s = started_s + (time.monotonic() - started_s) / SAVING_SHARE

    def take(update: StudyProgress) -> None:
        nonlocal latest
        latest = update.study
        if time.monotonic() >= next_save_s:
            save()
        on_progress(update)

    save()
    try:
        return run_study(prepared, study, take, processes=processes, scheduler=scheduler)
    finally:
        save()


def core_seconds(route: Route, laps: int) -> float:
    """Estimates how long one core takes to drive a run."""
    return CORE_S_PER_M * route.length_m * (laps if route.lap_mode == "loop" else 1)
