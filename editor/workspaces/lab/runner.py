"""Runs a study behind the window."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from bake.support import progress
from bake.support.errors import TranslatableError, phrase
from editor import __version__
from editor.present.i18n import tr
from editor.ui.worker import Worker
from sim.drive.errors import DriveError
from sim.study.plan import StudyPlan
from sim.study.preparing import bake_entries, prepare
from sim.study.results import Study
from sim.study.running import StudyProgress, run_study


class StudyRunner(QObject):
    """Its thread only waits: the driving is done in other processes. A cancelled study signals nothing more."""

    progressed = Signal(object)  # a `StudyProgress`
    finished = Signal(object)  # the `Study`
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self, refusals=TranslatableError)
        self.is_running = False
        self._latest: deque[StudyProgress] = deque()  # each study has its own, so a cancelled one's is never read
        self.worker.progressed.connect(self._pass_on)
        self.worker.busy_changed.connect(self._notice_crash)

    def start(self, plan: StudyPlan, earlier: Study) -> None:
        """Runs of `earlier` that would come out the same are kept."""
        self._latest = deque(maxlen=1)
        self.is_running = True
        self.worker.submit(partial(_race, plan, earlier, self._latest.append), self._end, self._end)

    def cancel(self) -> None:
        self._pass_on()
        self.is_running = False
        self.worker.cancel()

    def _pass_on(self) -> None:
        if self.is_running and self._latest:
            self.progressed.emit(self._latest.pop())

    def _notice_crash(self, is_busy: bool) -> None:
        """The worker shows an unexpected error itself, and calls nobody back."""
        if self.is_running and not is_busy and not self.worker.is_busy:
            self._end(DriveError(phrase("The study stopped on an error. Its finished runs are kept.")))

    def _end(self, result: Study | TranslatableError) -> None:
        self._pass_on()
        self.is_running = False
        if isinstance(result, Study):
            self.finished.emit(result)
        else:
            self.failed.emit(result.describe(tr))


def _race(plan: StudyPlan, earlier: Study, keep: Callable[[StudyProgress], None]) -> Study:
    def on_progress(update: StudyProgress) -> None:
        keep(update)
        progress.report(phrase("Driving"), update.study.runs_done / plan.run_count)

    prepared = prepare(plan, bake_entries(plan), __version__)
    return run_study(prepared, prepared.study.with_runs_of(earlier), on_progress)
