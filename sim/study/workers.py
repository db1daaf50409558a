"""Where runs are driven: in processes on this computer, or on a Dask cluster. Both are `concurrent.futures`."""

import multiprocessing
import os
import pickle
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any

from bake.support.errors import phrase
from bake.support.processes import process_pool
from sim.drive.errors import DriveError
from sim.study.job import RunOrder, simulation_version
from sim.study.results import Run

CONNECT_TIMEOUT_S = 10


@dataclass(frozen=True)
class Pool:
    """`width` is how many jobs to keep submitted. `losses` are the errors which mean that a worker died."""

    submit: Callable[[RunOrder], Future[Run]]
    width: Callable[[], int]
    losses: tuple[type[BaseException], ...]


def run_job(job: RunOrder) -> Run:
    """Drives one run in a worker, which only now loads the engine."""
    from sim.study.driving import drive

    if job.simulation != simulation_version():
        template = phrase("A worker has {theirs}, and this computer {ours}. Install the same editor on both.")
        raise DriveError(template, theirs=simulation_version(), ours=job.simulation)
    return drive(job)


def all_cores() -> int:
    return os.cpu_count() or 1


def _exit_when_closed(lifeline: "Connection[Any, Any]") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)


def _watch(lifeline: "Connection[Any, Any]") -> None:
    """Ends the worker when the pipe closes. An executor cannot stop a run that has begun, and one can take a minute."""
    threading.Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()


def _run_job_file(path: Path) -> Run:
    job = pickle.loads(path.read_bytes())
    path.unlink()
    return run_job(job)


@contextmanager
def local_pool(processes: int) -> Iterator[Pool]:
    lifeline, held_end = multiprocessing.Pipe(duplex=False)
    with (
        lifeline,
        TemporaryDirectory(prefix="open4wd-", ignore_cleanup_errors=True) as folder,
        process_pool(processes, partial(_watch, lifeline)) as executor,
        held_end,  # closed first, so that the executor has no run to wait for
    ):

        def submit(job: RunOrder) -> Future[Run]:
            # By file: a track overfills the executor's pipe, and some Pythons then hang if the workers die.
            with NamedTemporaryFile(dir=folder, delete=False) as file:
                pickle.dump(job, file)
            return executor.submit(_run_job_file, Path(file.name))

        yield Pool(submit, lambda: 2 * processes, (BrokenExecutor,))


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        template = phrase("A cluster needs Dask, which is not installed. Run pip install open4wd-editor[cluster].")
        raise DriveError(template) from None
    try:
        client = Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError):
        template = phrase("No Dask scheduler answers at {address}. Check the address, and that the scheduler runs.")
        raise DriveError(template, address=address) from None

    def width() -> int:
        """Counts the cluster's threads at every call, since workers come and go."""
        return 2 * max(sum(client.nthreads().values()), 1)

    # Closing the client cancels what it submitted.
    with client:
        submit = partial(client.get_executor(pure=False).submit, run_job)
        yield Pool(submit, width, (KilledWorker, CancelledError, OSError))
