"""Where runs are driven: in processes on this computer, or on a Dask cluster. Both are `concurrent.futures`."""

import multiprocessing
import os
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any, cast

from bake.model.canonical import digest, sha256
from bake.support.errors import phrase
from bake.support.processes import process_pool
from resources import FOLDER
from sim.drive.errors import DriveError
from sim.study.job import RunOrder, simulation_version
from sim.study.results import Run

CONNECT_TIMEOUT_S = 10
NO_WORKER_TIMEOUT_S = 20  # long enough for Dask to replace a worker that died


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


@cache
def code_digest() -> str:
    """Hashes all code and data that can decide a run. A checkout's line endings do not count."""
    packages = FOLDER.parent
    paths = [FOLDER / "materials.json", *packages.glob("sim/**/*.py"), *packages.glob("bake/**/*.py")]
    return digest({path.relative_to(packages).as_posix(): sha256(path.read_text("utf-8").encode()) for path in paths})


def _run_sent_job(senders_code: str, pickled_job: bytes) -> Run:
    """Compares the code itself, since a revision number is only as good as whoever should have raised it."""
    if senders_code != code_digest():
        raise DriveError(phrase("A worker has other physics code. Install the same editor on it, and restart it."))
    return run_job(pickle.loads(pickled_job))


@dataclass(frozen=True)
class _SentJob:
    """Unpickling this drives the run. Dask sees only bytes, so a missing editor is an ordinary error of the task."""

    job: RunOrder

    def __reduce__(self) -> tuple[Callable[[str, bytes], Run], tuple[str, bytes]]:
        return _run_sent_job, (code_digest(), pickle.dumps(self.job))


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
        template = phrase("A cluster needs Dask, which is not installed. Run pip install distributed.")
        raise DriveError(template) from None
    try:
        client = Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError):
        template = phrase("No Dask scheduler answers at {address}. Check the address, and that the scheduler runs.")
        raise DriveError(template, address=address) from None

    staffed_s = time.monotonic()

    def width() -> int:
        """Counts the cluster's threads at every call, since workers come and go."""
        nonlocal staffed_s
        if threads := sum(client.nthreads().values()):
            staffed_s = time.monotonic()
        elif time.monotonic() - staffed_s > NO_WORKER_TIMEOUT_S:
            template = phrase("The cluster at {address} has had no worker for {seconds} s. Start one, and try again.")
            raise DriveError(template, address=address, seconds=NO_WORKER_TIMEOUT_S)
        return 2 * max(threads, 1)

    # Closing the client cancels what it submitted.
    with client:
        executor = client.get_executor(pure=False)

        def submit(job: RunOrder) -> Future[Run]:
            return cast(Future[Run], executor.submit(pickle.loads, pickle.dumps(_SentJob(job))))

        try:
            yield Pool(submit, width, (KilledWorker, CancelledError, OSError))
        except (ImportError, AttributeError) as error:  # no editor, or one from before `_run_sent_job`
            template = phrase("A worker lacks this editor ({reason}). Install the same editor on every worker.")
            raise DriveError(template, reason=error) from None
