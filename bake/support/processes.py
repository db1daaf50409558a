"""Work on all cores. Processes are spawned, as Windows and the standalone bundle require."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from bake.support import progress

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_PROCESSES = 61  # the limit on Windows
ITEMS_PER_PROCESS = 16  # starting a process costs about as much as baking this many parts
QUEUED_PER_PROCESS = 4
REPORT_INTERVAL_S = 0.1


def _cgroup_quotas(root: Path) -> Generator[float, None, None]:
    """Yields the CPU quota, in cores, of each Linux control group that holds this process."""
    for line in (root / "proc/self/cgroup").read_text().splitlines():
        _, controllers, group = line.split(":", 2)
        names = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)  # version 1, or 2
        for each in (own := PurePosixPath(group.lstrip("/")), *own.parents):
            with suppress(OSError, ValueError):  # no such controller, or no limit
                folder = root / "sys/fs/cgroup" / controllers / each
                quota_us, period_us = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota_us > 0:
                    yield quota_us / period_us


def usable_cores(root: Path = Path("/")) -> int:
    """Counts the cores that this process may use. Its affinity or its container may allow fewer than the host has."""
    import psutil

    process = psutil.Process()
    limits: list[float] = [len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1]
    with suppress(OSError):  # only Linux has control groups
        limits += _cgroup_quotas(root)
    return math.ceil(min(limits))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _start(setup: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and is the parent's to answer
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if setup:
        setup()


class _Pool(ProcessPoolExecutor):
    def submit(self, work: Callable[..., Result], /, *arguments: Any, **keywords: Any) -> Future[Result]:
        """This starts the processes. They inherit the blocked signal, so Ctrl+C cannot reach one before `_start`."""
        if sys.platform == "win32":
            return super().submit(work, *arguments, **keywords)
        earlier = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(work, *arguments, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def process_pool(jobs: int, setup: Callable[[], None] | None = None) -> ProcessPoolExecutor:
    """Starts a pool whose processes each run `setup` first, and end even if this one is killed."""
    return _Pool(min(jobs, MOST_PROCESSES), multiprocessing.get_context("spawn"), _start, (setup,))


def map_in_order(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    stage: str,
    on_crash: Callable[[Item], Result],
    jobs: int | None = None,
    setup: Callable[[], None] | None = None,
) -> Generator[Result, None, None]:
    """Yields `work(item)` for each item, reports progress as `stage`, and holds only a few results at a time.

    An item that kills its process gives `on_crash(item)`, and the rest go on. With one job, or by default with few
    items, the work is done in this process.
    """
    jobs = min(jobs, len(items)) if jobs else min(usable_cores(), len(items) // ITEMS_PER_PROCESS)
    if jobs < 2:
        for done, item in enumerate(items):
            with progress.section(stage, done / len(items), 1 / len(items)):
                result = work(item)
            yield result
        return
    pool = process_pool(jobs, setup)
    queued: deque[Future[Result]] = deque()

    def next_result(done: int, most_queued: int) -> Result:
        for item in items[done + len(queued) : done + most_queued]:
            queued.append(pool.submit(work, item))
        while True:
            progress.report(stage, done / len(items))
            if wait([queued[0]], REPORT_INTERVAL_S).done:
                return queued.popleft().result()

    try:
        for done, item in enumerate(items):
            # A crash breaks the whole pool. Only an item that crashes again when it runs alone is to blame.
            for most_queued in (jobs * QUEUED_PER_PROCESS, 1):
                try:
                    result = next_result(done, most_queued)
                    break
                except BrokenProcessPool:
                    queued.clear()
                    pool.shutdown()
                    pool = process_pool(jobs, setup)
            else:
                result = on_crash(item)
            yield result
    finally:
        pool.shutdown(cancel_futures=True)
