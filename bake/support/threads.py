"""A second core for one large bake. NumPy releases the GIL often enough for two threads, and a third gains nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

FEWEST_TRIANGLES = 20_000  # on less, the threads spend their time waiting for the GIL


@contextmanager
def meanwhile(triangle_count: int, *jobs: Callable[[], Any]) -> Iterator[list[Callable[[], Any]]]:
    """Runs the jobs in turn on a thread, and gives functions that wait for the results. A cancelled block waits too.

    For a small mesh, or in a worker process, whose siblings have the other cores, each function is the job itself.
    """
    if triangle_count >= FEWEST_TRIANGLES:
        from concurrent.futures import ThreadPoolExecutor  # slow to import
        from multiprocessing import parent_process

        if parent_process() is None:
            with ThreadPoolExecutor(1) as pool:
                yield [pool.submit(job).result for job in jobs]
            return
    yield list(jobs)
