"""Requests to terminate: Ctrl+C, `kill`, a closed terminal, or the desktop logging out."""

import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

# Each system has only some of them.
_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def before_termination(application: QApplication, keep_work: Callable[[], None]) -> Iterator[None]:
    """While the block lasts, a request to terminate calls `keep_work` before it takes its usual course."""

    def terminate() -> None:
        number = reader.recv(1)[0]
        try:
            keep_work()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    def log_out(_manager: object) -> None:
        keep_work()

    with ExitStack() as cleanup:
        # Python's handlers cannot run while Qt's loop waits, so the signal's number arrives through a socket.
        reader, writer = map(cleanup.enter_context, socket.socketpair())
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(terminate)
        cleanup.callback(notifier.setEnabled, False)
        earlier_socket = signal.set_wakeup_fd(writer.fileno())
        cleanup.callback(signal.set_wakeup_fd, earlier_socket)
        for each in _SIGNALS:
            if signal.getsignal(each) != signal.SIG_IGN:  # as under nohup
                earlier_handler = signal.signal(each, lambda *_: None)
                cleanup.callback(signal.signal, each, earlier_handler)
        application.commitDataRequest.connect(log_out)
        cleanup.callback(application.commitDataRequest.disconnect, log_out)
        yield
