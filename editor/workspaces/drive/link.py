"""The window's end of the pipe to the simulation's process."""

import logging
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from editor.present.i18n import tr
from editor.workspaces.drive import messages
from editor.workspaces.drive.launch import run_simulation
from sim.drive.frame import BuildComparison

POLL_MS = 15


class SimulationLink(QObject):
    """Sends commands and receives replies, dropping those that belong to an earlier `Load`."""

    shown = Signal(list)  # every `Shown` since the last poll, in order
    progressed = Signal(float)
    compared = Signal(object)
    settled = Signal()  # every command has been carried out
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None
        self._sender = ThreadPoolExecutor(1)  # a large track would fill the pipe and stall the window
        self._sent = self._loaded = self._done = 0
        self._is_playing = False
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_waiting(self) -> bool:
        return self._done < self._sent

    def start(self) -> bool:
        """Starts the process and returns whether it runs. If the system refuses one, `failed` says why."""
        if self.process is None:
            context = multiprocessing.get_context("spawn")
            try:
                pipe, far_end = context.Pipe()
                with far_end:
                    process = context.Process(target=run_simulation, args=(far_end,), daemon=True)
                    process.start()
            except OSError as error:
                self.failed.emit(error.strerror or str(error))
                return False
            self.process = process
            self._pipe = pipe
        return True

    def send(self, command: messages.Command) -> None:
        """Sends a command, if there is a process."""
        if self._pipe is None:
            return
        self._sent += 1
        if isinstance(command, messages.Load):
            self._loaded = self._sent
        if isinstance(command, messages.Play):
            self._is_playing = command.rate > 0
        self._sender.submit(self._pipe.send, (self._sent, command))
        if not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        """Ends the process. `start` makes a new one."""
        self._timer.stop()
        if self.process is not None and self._pipe is not None:
            self.process.kill()
            self.process.join()
            self._sender.submit(self._pipe.close).result()
        self.process = None
        self._pipe = None
        self._done = self._sent
        self._is_playing = False

    def _receive(self) -> list[messages.Reply]:
        replies: list[messages.Reply] = []
        try:
            while self._pipe is not None and self._pipe.poll():
                serial, reply = self._pipe.recv()
                if isinstance(reply, messages.Done):
                    self._done = serial
                if serial >= self._loaded:
                    replies.append(reply)
        except (EOFError, OSError):
            self.stop()
            replies.append(messages.Failure(tr("its process ended"), "The simulation's process ended"))
        return replies

    def _poll(self) -> None:
        replies = self._receive()
        if not (self._is_playing or self.is_waiting):
            self._timer.stop()
        if shown := [reply for reply in replies if isinstance(reply, messages.ShownFrame)]:
            self.shown.emit(shown)
        for reply in replies:
            if isinstance(reply, messages.ComparisonProgress):
                self.progressed.emit(reply.done_share)
            elif isinstance(reply, BuildComparison):
                self.compared.emit(reply)
            elif isinstance(reply, messages.Failure):
                logging.getLogger(__name__).error(reply.trace)
                self.failed.emit(reply.reason)
        if not self.is_waiting and any(isinstance(reply, messages.Done) for reply in replies):
            self.settled.emit()
