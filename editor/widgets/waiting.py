"""For commands that need an answer before they go on, such as saving on the way out."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QWidget


def finish_typing(within: QWidget) -> None:
    """Enters a number that is typed but not yet confirmed."""
    if isinstance(field := within.focusWidget(), QAbstractSpinBox):
        field.interpretText()


def wait_while(is_busy: Callable[[], bool]) -> None:
    """The window keeps drawing meanwhile, but takes no input."""
    flags = QEventLoop.ProcessEventsFlag
    QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
    try:
        while is_busy():
            QCoreApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)
    finally:
        QGuiApplication.restoreOverrideCursor()
