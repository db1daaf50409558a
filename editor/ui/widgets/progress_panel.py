"""Shows what a long job is doing, over the view, and lets it be cancelled."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QWidget

from editor.present.i18n import tr
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import Label
from editor.ui.worker import Worker

DELAY_MS = 400  # a shorter job is over before anyone could read about it
STEPS = 100
MARGIN_PX = 84  # clears the legend


def progress_bar(steps: int = STEPS, *, is_short: bool = False) -> QProgressBar:
    """Makes a thin bar as wide as its place or, if it `is_short`, one that fits into a row."""
    bar = QProgressBar(textVisible=False, maximum=steps)
    bar.setAccessibleName(tr("Progress"))
    bar.setFixedHeight(8 if is_short else 6)
    if is_short:
        bar.setFixedWidth(140)
    return bar


class ProgressPanel(QFrame):
    """Shows the workers' progress. `cancels` says how to stop each one's job, or has None if it must finish."""

    def __init__(self, over: QWidget, cancels: Mapping[Worker, Callable[[], None] | None]) -> None:
        super().__init__(over)
        self.setProperty("card", True)
        self._over = over
        self._cancels = cancels
        self.stage = Label()
        self.cancel_button = push_button(tr("Cancel"), self._cancel)
        self.bar = progress_bar(is_short=True)
        arrange(QHBoxLayout(self), self.stage, self.bar, self.cancel_button, margins=(12, 6, 6, 6))
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self._appear)
        for worker in cancels:
            worker.busy_changed.connect(self._follow)
            worker.progressed.connect(self._show_stage)
        over.installEventFilter(self)
        self._rest()

    def put_off(self) -> None:
        """Restarts the delay before the panel shows, for a worker that does one short job after another."""
        if self._delay.isActive():
            self._delay.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _follow(self) -> None:
        if not any(worker.is_busy for worker in self._cancels):
            self._rest()
        elif self.isHidden() and not self._delay.isActive():
            self._delay.start()
        self.cancel_button.setEnabled(any(worker.is_busy and stop for worker, stop in self._cancels.items()))

    def _rest(self) -> None:
        self._delay.stop()
        self.hide()
        self.stage.setText(tr("Working…"))
        self.bar.setRange(0, 0)

    def _appear(self) -> None:
        self._place()
        self.show()
        self.raise_()

    def _show_stage(self, stage: str, done_share: float) -> None:
        self.stage.setText(tr(stage))
        self.bar.setRange(0, STEPS if done_share else 0)
        self.bar.setValue(round(done_share * STEPS))
        self._place()

    def _place(self) -> None:
        self.adjustSize()
        self.move((self._over.width() - self.width()) // 2, self._over.height() - self.height() - MARGIN_PX)

    def _cancel(self) -> None:
        for worker, stop in self._cancels.items():
            if worker.is_busy and stop:
                stop()
        self._rest()
