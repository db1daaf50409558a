"""An unexpected exception is logged and shown, and the work is kept."""

import sys
import threading
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from bake.files.home import data_folder
from bake.support.errors import machine_error
from editor import __version__
from editor.present.i18n import tr
from editor.ui.widgets import dialogs

LOG_LIMIT_BYTES = 1_000_000


def log_path() -> Path:
    return data_folder() / "editor.log"


def _log(error: BaseException) -> None:
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} version {__version__}\n{''.join(traceback.format_exception(error))}\n"
    if sys.stderr:  # a windowed build has none
        sys.stderr.write(entry)
    path = log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LOG_LIMIT_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError:
        pass  # the message still names the error


class CrashGuard(QObject):
    """Takes every exception that nothing else did, from any thread."""

    _caught = Signal(str, str)

    def __init__(self, keep_work: Callable[[], None]) -> None:
        super().__init__()
        self.count = 0
        self._keep_work = keep_work
        self._showing = False
        self._message: QMessageBox | None = None
        # Queued, so that the message never opens inside a paint event or on a worker's thread.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._take
        threading.excepthook = lambda raised: self._take(raised.exc_type, raised.exc_value or raised.exc_type(), None)

    def _take(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self.count += 1
        _log(error)
        if ordinary := machine_error(tr("Open4WD Editor"), error):
            self._caught.emit(ordinary.describe(tr), tr("Your work is still open."))
        else:
            text = tr("Something unexpected went wrong. Your work is still open; save it before you go on.")
            self._caught.emit(text, f"{kind.__name__}: {error}"[:300])

    def _show(self, text: str, summary: str) -> None:
        if self._showing:  # a fault that repeats must not bury the window in messages
            return
        self._showing = True
        try:
            self._keep_work()
        except Exception as error:
            _log(error)
        detail = tr("The details are in {path}").format(path=log_path())
        # Kept, because it has no parent while another program is in front.
        self._message = dialogs.show_message(QApplication.activeWindow(), text, f"{summary}\n\n{detail}")
        self._message.finished.connect(self._reset)

    def _reset(self) -> None:
        self._showing = False
