"""The simulation's own process. Beside the window's thread it would starve for Python's lock."""

import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from bake.support import progress
from editor.workspaces.drive import messages
from editor.workspaces.drive.messages import Command, Reply
from sim.drive.comparison import bunch_cars, compare
from sim.drive.engine import FRAME_S
from sim.drive.readback import frame_of
from sim.drive.setup import MOST_CARS
from sim.drive.timeline import DriveTimeline

MOST_FRAMES_BEHIND = 4  # as in the game, time beyond this is dropped


class DriveServer:
    """Carries out commands. `is_wanted` tells whether another is waiting, which ends a comparison early."""

    def __init__(self, reply: Callable[[Reply], None], is_wanted: Callable[[], bool]) -> None:
        self._reply = reply
        self._is_wanted = is_wanted
        self._timeline: DriveTimeline | None = None
        self._rate = 0.0
        self._due_s = 0.0

    def idle_s(self) -> float | None:
        """Returns the time until the next frame is due, or None while paused."""
        return max(0.0, self._due_s - time.monotonic()) if self._rate and self._timeline else None

    def drop_world(self) -> None:
        self._timeline = None

    def play_frame(self) -> None:
        interval_s = FRAME_S / self._rate
        self._due_s = max(self._due_s, time.monotonic() - MOST_FRAMES_BEHIND * interval_s) + interval_s
        if self._timeline:
            self._timeline.step()
            self._show(self._timeline)

    def handle(self, command: Command) -> None:
        if isinstance(command, messages.Play):
            self._rate = command.rate
            self._due_s = time.monotonic()
            return
        if isinstance(command, messages.Load):
            self._timeline = DriveTimeline(command.setup)
            self._rate = 0.0
            command = messages.SetWind(command.wind_mps)
        if (timeline := self._timeline) is None:
            return
        now = timeline.world.state.frame
        if isinstance(command, messages.Compare):
            self._compare(timeline, command.is_bunched)
            return
        if isinstance(command, messages.Seek):
            timeline.seek(command.frame)
        elif isinstance(command, messages.Step):
            if now + command.frames <= timeline.last_frame:
                timeline.seek(now + command.frames)
            else:
                timeline.step()
        else:
            self._intervene(timeline, command)
        self._show(timeline)

    def _show(self, timeline: DriveTimeline) -> None:
        self._reply(messages.ShownFrame(frame_of(timeline.world), timeline.last_frame))

    @staticmethod
    def _intervene(timeline: DriveTimeline, command: messages.Intervention) -> None:
        with timeline.intervene() as world:
            if isinstance(command, messages.BreakPart):
                world.break_part(command.car, command.slot)
            elif isinstance(command, messages.CutPower):
                world.state.cars[command.car].power_cut = command.is_cut
            elif isinstance(command, messages.PutBack):
                world.put_back(command.car)
            else:
                world.state.wind_mps = command.wind_mps

    def _compare(self, timeline: DriveTimeline, is_bunched: bool) -> None:
        def listen(stage: str, done_share: float) -> None:
            if self._is_wanted():
                raise progress.Cancelled
            self._reply(messages.ComparisonProgress(done_share))

        setup = timeline.world.setup
        if is_bunched:
            setup = replace(bunch_cars(list(islice(cycle(setup.cars), MOST_CARS))), profile=setup.profile)
        with suppress(progress.Cancelled), progress.report_to(listen):
            self._reply(compare(setup))


def _forward(outbox: "SimpleQueue[object]", pipe: "Connection[Any, Any]") -> None:
    with suppress(OSError):
        while True:
            pipe.send(outbox.get())


def serve(pipe: "Connection[Any, Any]") -> None:
    """Serves until the window closes the pipe. Each reply carries the number of the last command taken up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer
    outbox: SimpleQueue[object] = SimpleQueue()  # so that a window too busy to read holds nothing up
    threading.Thread(target=_forward, args=(outbox, pipe), daemon=True).start()
    waiting: deque[tuple[int, Command]] = deque()
    serial = 0
    server = DriveServer(lambda reply: outbox.put((serial, reply)), lambda: bool(waiting) or pipe.poll())
    while True:
        try:
            while pipe.poll(0 if waiting else server.idle_s()):
                waiting.append(pipe.recv())
        except (EOFError, OSError):
            return
        command = None
        if waiting:
            serial, command = waiting.popleft()
        try:
            if command is None:
                server.play_frame()
            elif not (isinstance(command, messages.Seek) and waiting and isinstance(waiting[0][1], messages.Seek)):
                server.handle(command)
        except Exception as error:
            server.drop_world()
            outbox.put((serial, messages.Failure(str(error) or type(error).__name__, traceback.format_exc())))
        if command is not None:
            outbox.put((serial, messages.Done()))
