"""Independent pieces of one large bake on several cores at once, which works because NumPy releases the GIL."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bake.support import progress

Result = TypeVar("Result")

FEWEST_TRIANGLES = 20_000  # on less, threads spend their time waiting for the GIL


def side_by_side(jobs: Sequence[Callable[[], Result]], triangle_count: int, stage: str) -> list[Result]:
    """Returns the jobs' results in order. It reports `stage`, and so can be cancelled, before it waits for each.

    A worker process runs them in turn, since its siblings have the other cores.
    """
    results = []
    with ThreadPoolExecutor(len(jobs)) as pool:
        if triangle_count >= FEWEST_TRIANGLES and not multiprocessing.parent_process():
            jobs = [pool.submit(job).result for job in jobs]
        for done, job in enumerate(jobs):
            progress.report(stage, done / len(jobs))
            results.append(job())
    return results
