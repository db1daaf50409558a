"""Waits for workers, in commands that need an answer before they go on, such as saving on the way out."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from editor.ui.widgets import dialogs
from editor.ui.worker import Worker

T = TypeVar("T")


def finish_typing(within: QWidget) -> None:
    """Enters a number that is typed but not yet confirmed."""
    if isinstance(field := within.focusWidget(), QAbstractSpinBox):
        field.interpretText()


def wait_while(is_busy: Callable[[], bool]) -> None:
    """Waits while the window keeps drawing but takes no input."""
    flags = QEventLoop.ProcessEventsFlag
    QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
    try:
        while is_busy():
            QCoreApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)
    finally:
        QGuiApplication.restoreOverrideCursor()


def result_of(worker: Worker, work: Callable[[], T], window: QWidget) -> T | None:
    """Waits for the work's result. Returns None if it failed, which the user has then been told."""
    results: list[T] = []
    worker.submit(work, results.append, lambda error: dialogs.show_refusal(window, error))
    wait_while(lambda: worker.is_busy)
    return results[0] if results else None
