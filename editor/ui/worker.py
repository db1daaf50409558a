"""Runs jobs off the window's thread. The newest request wins."""

import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from bake.support import progress
from bake.support.errors import FileError, TranslatableError

T = TypeVar("T")
PROGRESS_INTERVAL_S = 0.05


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    on_done: Callable[[Any], None]
    on_refused: Callable[[Any], None] | None
    dropped: bool = False


class Worker(QObject):
    """Runs one job at a time. Callbacks run on the window's thread, and never for a job that was dropped.

    A dropped job stops at its next progress report. An exception that no callback takes is raised on the window's
    thread, where the application's handler shows it.

    The workspace above `parent` owns the worker, and shuts it down. It counts as busy while a job runs, unless
    `is_awaited` says that the screen is complete without that job.
    """

    progressed = Signal(str, float)  # an untranslated stage, and its share done
    busy_changed = Signal(bool)
    _ended = Signal(object, object, object)

    def __init__(
        self,
        parent: QObject,
        *,
        is_awaited: Callable[[], bool] = lambda: True,
        refusals: type[TranslatableError] = FileError,
    ) -> None:
        super().__init__(parent)
        self._refusals = refusals  # the errors that go to `on_refused`
        self.is_awaited = is_awaited
        self._is_shut_down = False
        self._running: _Job | None = None
        self._waiting: _Job | None = None
        self._thread: threading.Thread | None = None
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def submit(
        self,
        work: Callable[[], T],
        on_done: Callable[[T], None],
        on_refused: Callable[[FileError], None] | None = None,
        *,
        finish_running: bool = False,
    ) -> None:
        """Drops every earlier job. `finish_running` spares the one under way, so that a drag keeps showing results."""
        if self._is_shut_down:
            return
        self._waiting = _Job(work, on_done, on_refused)
        if self._running is None:
            self._start_waiting()
            self.busy_changed.emit(True)
        elif not finish_running:
            self._running.dropped = True

    def cancel(self) -> None:
        self._waiting = None
        if self._running is not None:
            self._running.dropped = True

    def shut_down(self) -> None:
        """Drops the jobs and waits for the thread. From then on the worker takes no job and reports no end of one."""
        self._is_shut_down = True
        self.cancel()
        if self._thread is not None:
            self._thread.join()
        self._running = None

    def _start_waiting(self) -> None:
        self._running, self._waiting = self._waiting, None
        if self._running is not None:
            self._thread = threading.Thread(target=self._work, args=(self._running,), daemon=True)
            self._thread.start()

    def _work(self, job: _Job) -> None:
        next_report = time.monotonic() + PROGRESS_INTERVAL_S

        def listen(stage: str, done_share: float) -> None:
            nonlocal next_report
            if job.dropped:
                raise progress.Cancelled
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + PROGRESS_INTERVAL_S
                self.progressed.emit(stage, done_share)

        value, error = None, None
        try:
            with progress.report_to(listen):
                value = job.work()
        except progress.Cancelled:
            job.dropped = True
        except Exception as caught:
            error = caught
        self._ended.emit(job, value, error)

    def _deliver(self, job: _Job, value: object, error: Exception | None) -> None:
        if self._is_shut_down:
            return
        self._start_waiting()
        try:
            if job.dropped:
                return
            if error is None:
                job.on_done(value)
            elif isinstance(error, self._refusals) and job.on_refused:
                job.on_refused(error)
            else:
                sys.excepthook(type(error), error, error.__traceback__)
        finally:
            if self._running is None:
                self.busy_changed.emit(False)
