"""Runs another program to convert a file, so that it can be cancelled and cannot take the editor down with it."""

import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bake.formats.common.limits import SIMPLIFY, Refusal
from bake.support import progress
from bake.support.errors import phrase

LONGEST_RUN_S = 600
_POLL_S = 0.05
_HALF_WAY_S = 5  # a converter tells nothing of its progress, so the bar only nears its end


@contextmanager
def work_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="open4wd-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def run_converter(
    command: Sequence[str | Path], folder: Path, stage: str, environment: Mapping[str, str] = os.environ
) -> tuple[int, str]:
    """Runs `command` to its end, and returns its status and all that it printed, which is kept in `folder`."""
    log = folder / "log.txt"
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    started = time.monotonic()
    with log.open("wb") as output:
        try:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=environment,
                creationflags=no_console,
            )
        except OSError as error:
            cause = phrase("{program} could not be started to read it ({reason})")
            remedy = phrase("Check that the program runs")
            raise Refusal(cause, remedy, program=command[0], reason=error.strerror) from None
    try:
        while process.poll() is None:
            elapsed_s = time.monotonic() - started
            if elapsed_s > LONGEST_RUN_S:
                raise Refusal(phrase("Converting it takes more than the limit of ten minutes"), SIMPLIFY)
            progress.report(stage, elapsed_s / (elapsed_s + _HALF_WAY_S))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_S)
    finally:
        process.kill()
        process.wait()
    return process.returncode, log.read_text("utf-8", "replace")
