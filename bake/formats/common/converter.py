"""Runs another program to convert a file, so that it can be cancelled and cannot take the editor down with it."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import psutil

from bake.files.limits import SIMPLIFY, Refusal
from bake.support import progress, watchdog
from bake.support.errors import phrase

LONGEST_RUN_S = 600
MOST_MEMORY_BYTES = 4 << 30
_POLL_S = 0.05
_HALF_WAY_S = 5  # a converter tells nothing of its progress, so the bar only nears its end


@contextmanager
def work_folder(parent: Path | None = None) -> Iterator[Path]:
    with TemporaryDirectory(prefix="open4wd-", dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()  # to other programs, the files of the Microsoft Store's Python are elsewhere


def run_converter(
    command: Sequence[str | Path], folder: Path, stage: str, environment: Mapping[str, str] = os.environ
) -> tuple[int, str]:
    """Runs `command` to its end, and returns its status and all that it printed, which is kept in `folder`.

    If this process is killed meanwhile, a watchdog ends the converter and removes `folder`.
    """
    log = folder / "log.txt"
    started = time.monotonic()
    watch = [sys.executable, *watchdog.ARGUMENTS, str(os.getpid()), str(folder)]
    with (
        log.open("wb") as output,
        _run_process(command, output, environment) as process,
        _run_process([*watch, str(process.pid)], subprocess.DEVNULL, os.environ),
    ):
        while process.poll() is None:
            elapsed_s = time.monotonic() - started
            if elapsed_s > LONGEST_RUN_S:
                raise Refusal(phrase("Converting it takes more than the limit of ten minutes"), SIMPLIFY)
            if _memory_bytes(process) > MOST_MEMORY_BYTES:
                raise Refusal(phrase("Converting it takes more than the limit of 4 GiB of memory"), SIMPLIFY)
            progress.report(stage, elapsed_s / (elapsed_s + _HALF_WAY_S))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_S)
    return process.returncode, log.read_text("utf-8", "replace")


@contextmanager
def _run_process(
    command: Sequence[str | Path], output: IO[bytes] | int, environment: Mapping[str, str]
) -> Iterator[subprocess.Popen[bytes]]:
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=environment,
            start_new_session=True,  # a signal to this process's group must leave the watchdog to clear up
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        cause = phrase("{program} could not be started to read it ({reason})")
        raise Refusal(cause, phrase("Check that the program runs"), program=command[0], reason=error.strerror) from None
    try:
        yield process
    finally:
        if process.poll() is None:
            watchdog.kill_family(process.pid)
        process.wait()


def _memory_bytes(process: subprocess.Popen[bytes]) -> int:
    with suppress(psutil.Error):  # one of them has just ended
        return sum(each.memory_info().rss for each in watchdog.family_of(process.pid))
    return 0
