"""One Blender's time on the link: bakes each scene, answers its requests, and keeps the window in step."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from bake.editing.edit import EditError, Translate
from bake.support.errors import FileError
from blender.wire import Message
from editor.blender.changes import fix_message
from editor.blender.live_part import LivePart
from editor.blender.report import SlowFigures, problem_message, report_message, slow_figures
from editor.blender.saving import SAVERS, remark
from editor.blender.scene import BlenderScene
from editor.present import i18n
from editor.present.i18n import tr
from editor.ui.widgets.waiting import wait_while
from editor.ui.worker import Worker
from editor.workspaces.part.baking import BakedPart, bake_source
from editor.workspaces.part.workspace import PartWorkspace

T = TypeVar("T")
REST_MS = 120  # the slow figures and the window's full refresh wait for a pause this long


def _bake(scene: BlenderScene, slow: SlowFigures, settled: BakedPart | None) -> tuple[BakedPart | FileError, Message]:
    try:
        made = bake_source(scene.source, in_drag=True, dragged_from=settled)
    except FileError as error:
        return error, problem_message(scene, error.describe(tr))
    made.aero = made.aero or slow.aero  # or the window would measure it at every step
    return made, report_message(scene, made.result, slow)


def _complete_report(scene: BlenderScene) -> tuple[BakedPart, SlowFigures, Message]:
    made = bake_source(scene.source, in_drag=True)
    slow = slow_figures(made.result)
    return made, slow, report_message(scene, made.result, slow)


def _report_with_verdict(scene: BlenderScene, made: BakedPart, slow: SlowFigures) -> Message:
    from bake.game.preflight import preflight_export  # slow to import

    try:
        return report_message(scene, made.result, slow, preflight_export(made.result))
    except FileError as error:
        return remark("error", error.describe(tr))


def _answer(make: Callable[[], Message]) -> Message:
    try:
        return make()
    except (EditError, FileError) as error:
        return remark("warning", error.describe(tr))


def _save(scene: BlenderScene, model: Message) -> Message:
    def write() -> Message:
        source = scene.textured_source(model)
        return SAVERS[model["purpose"]](source, Path(model["path"]))

    return _answer(write) | {"kind": "saved"}


class BlenderSession(QObject):
    def __init__(
        self, workspace: PartWorkspace, send: Callable[[Message], None], translator_for: Callable[[str], Translate]
    ) -> None:
        super().__init__(workspace)
        self.scene = BlenderScene()
        self.live_part = LivePart(workspace, send, self)
        self._send = send
        self._translator_for = translator_for
        self._reported_serial = 0
        self._settled: BakedPart | None = None  # at the last pause
        self._slow = SlowFigures()
        self._baker = Worker(self)
        self._checker = Worker(self)  # apart from the baker, so that the next scene never waits for a verdict
        self._fixer = Worker(self)
        self._saver = Worker(self)
        self._baker.busy_changed.connect(self._check_reported)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._settle)

    def receive(self, message: Message) -> None:
        kind = message["kind"]
        if kind == "scene":
            self.scene = self.scene.with_message(message)
            self._rest.stop()
            self._checker.cancel()
            work = partial(_bake, self.scene, self._slow, self._settled)
            self._baker.submit(self._in_blenders_language(work), self._show)
        elif kind == "select":
            self.live_part.select(message["names"])
        elif kind == "fix":
            fix = partial(_answer, partial(fix_message, self.scene, message["fix"], message["node"]))
            self._fixer.submit(self._in_blenders_language(fix), self._send)
        elif kind == "not-changed":
            self.live_part.take_back(message["text"])
        elif kind == "model" and message["purpose"] == "window":
            self.live_part.take_model(self.scene, message)
        elif kind == "model":
            save = partial(_save, self.scene, message)
            self._saver.submit(self._in_blenders_language(save), self._send, finish_running=True)

    def end(self) -> None:
        """Ends the session once any save is finished, since Blender may be closed right after Bake."""
        self._rest.stop()
        self.live_part.end()
        wait_while(lambda: self._saver.is_busy)
        for worker in (self._baker, self._checker, self._fixer):
            worker.shut_down()
        self.deleteLater()

    def _in_blenders_language(self, work: Callable[[], T]) -> Callable[[], T]:
        return partial(i18n.call_with_translator, self._translator_for(self.scene.language), work)

    def _show(self, outcome: tuple[BakedPart | FileError, Message]) -> None:
        made, report = outcome
        self._reported_serial = report["serial"]
        self._send(report)
        if isinstance(made, FileError):
            self.live_part.tell(made.describe(tr))
            return
        self.live_part.show(self.scene, made)
        self._rest.start()

    def _settle(self) -> None:
        self.live_part.settle()
        self._baker.submit(self._in_blenders_language(partial(_complete_report, self.scene)), self._show_completed)

    def _show_completed(self, outcome: tuple[BakedPart, SlowFigures, Message]) -> None:
        self._settled, self._slow, report = outcome
        self._send(report)
        if self._settled.result.manifest:
            work = partial(_report_with_verdict, self.scene, self._settled, self._slow)
            self._checker.submit(self._in_blenders_language(work), self._send)

    def _check_reported(self, is_busy: bool) -> None:
        """Reports even a bake that hit a bug, since Blender sends nothing more until it has a report."""
        if not is_busy and self._reported_serial != self.scene.serial:
            self._reported_serial = self.scene.serial
            self._send(problem_message(self.scene, tr("The editor could not bake this. Its window says why.")))
