"""A second core for one large bake. NumPy releases the GIL often enough for two threads, and a third gains nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")

FEWEST_TRIANGLES = 20_000  # on less, the threads spend their time waiting for the GIL


@contextmanager
def meanwhile(job: Callable[[], Result], triangle_count: int) -> Iterator[Callable[[], Result]]:
    """Starts `job` on a thread, and gives a function that waits for its result. Even a cancelled block waits too.

    For a small mesh, or in a worker process, whose siblings have the other cores, the function is the job itself.
    """
    if triangle_count >= FEWEST_TRIANGLES:
        from concurrent.futures import ThreadPoolExecutor  # slow to import
        from multiprocessing import parent_process

        if parent_process() is None:
            with ThreadPoolExecutor(1) as pool:
                yield pool.submit(job).result
            return
    yield job
