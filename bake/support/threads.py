"""Independent pieces of one large bake on several cores at once, which works because NumPy releases the GIL."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bake.support import progress

Result = TypeVar("Result")

FEWEST_TRIANGLES = 20_000  # on less, threads spend their time waiting for the GIL


def is_worthwhile(triangle_count: int) -> bool:
    """A worker process takes no threads, since its siblings have the other cores."""
    if triangle_count < FEWEST_TRIANGLES:
        return False
    import multiprocessing  # slow to import

    return multiprocessing.parent_process() is None


def side_by_side(jobs: Sequence[Callable[[], Result]], triangle_count: int, stage: str) -> list[Result]:
    """Returns the jobs' results in order. It reports `stage`, and so can be cancelled, before it waits for each."""
    if not is_worthwhile(triangle_count):
        return _in_turn(jobs, stage)
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(len(jobs)) as pool:
        return _in_turn([pool.submit(job).result for job in jobs], stage)


def _in_turn(jobs: Sequence[Callable[[], Result]], stage: str) -> list[Result]:
    results = []
    for done, job in enumerate(jobs):
        progress.report(stage, done / len(jobs))
        results.append(job())
    return results
