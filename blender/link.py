"""The link's life: a timer that connects, sends what changed and takes the editor's answers.

One scene is under way at a time. Changes made meanwhile are read only when its report arrives, so the newest wins and
nothing queues up behind a slow bake.
"""

import subprocess
import traceback
from typing import Any

import bpy

from . import changing, exporting, reading, wire
from .connection import Connection, start_editor
from .members import part_members
from .tracking import Tracker
from .words import tr

TICK_S = 0.002  # every turn of Blender's main loop, which sleeps longer than this when idle
RETRY_S = 0.3
NO_REMARK = ("info", "")


class LiveLink:
    """`report` is the editor's latest, or empty.

    `remark` is a severity and a text for the top of the sidebar, and `saving_remark` one for the buttons that save.
    """

    def __init__(self) -> None:
        self.is_started = False
        self.remark = NO_REMARK
        self.saving_remark = NO_REMARK
        self._is_saving = False
        self.editor_process: subprocess.Popen[bytes] | None = None
        self._connection: Connection | None = None
        self._may_start_editor = False
        self.disconnect()

    def start(self) -> None:
        self.is_started = True
        self._may_start_editor = True
        self.remark = NO_REMARK
        if not bpy.app.timers.is_registered(tick):
            bpy.app.timers.register(tick, persistent=True)

    def stop(self, problem: str = "") -> None:
        self.is_started = False
        self.remark = ("error", problem)
        self.disconnect()

    def send(self, message: wire.Message) -> None:
        """Sends a message after the scene, so that the editor answers for what is on screen."""
        self._send_scene()
        if self._connection is not None:
            self._connection.send(message)

    def send_model(self, **request: object) -> None:
        """Sends the meshes with their UVs and textures, which the live scene goes without."""
        changing.leave_sculpt_mode()
        self._send_scene()
        with reading.at_rest():
            members = [each for each in part_members(bpy.context).values() if each.is_shown]
            model = exporting.textured_meshes(members)
        self.send({"kind": "model", **request, **model})

    def select(self, nodes: list[str]) -> None:
        """Selects the objects that show these nodes."""
        changing.select(bpy.context, [self.tracker.places.get(name, (name,))[0] for name in nodes])

    def save(self, purpose: str, path: str) -> None:
        try:
            self.send_model(purpose=purpose, path=path)
        except RuntimeError as error:  # it holds the exporter's whole traceback
            traceback.print_exc()
            text = tr("Nothing was saved, because Blender's glTF exporter failed: {error}")
            lines = [line for line in str(error).splitlines() if line and not line.startswith("Location:")]
            self.saving_remark = ("error", text.format(error=lines[-1]))
            return
        self._is_saving = True
        self.saving_remark = ("info", tr("Saving…"))

    def exchange(self) -> float:
        """Does what can be done without waiting, and returns the seconds until it wants another turn."""
        try:
            connection = self._connection = self._connection or Connection()
            while self.is_started and (message := connection.receive()):
                self._take(message)
            if self.is_linked and not self.is_waiting:
                self._send_changes()
            if self.is_started:
                connection.flush()
        except (OSError, wire.WireError):
            self.disconnect()
            self._look_after_editor()
            return RETRY_S
        return TICK_S

    @property
    def is_waiting(self) -> bool:
        return bool(self.report.get("serial", 0) != self.tracker.serial)

    def disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            redraw()
        if self._is_saving:
            self.saving_remark = ("error", tr("The link broke before the editor had answered. Save again."))
        self._is_saving = False
        self._connection = None
        self.is_linked = False
        self.tracker = Tracker()
        self.report: wire.Message = {}
        self.marked_finding: int | None = None
        self._selection: list[str] | None = None

    def _look_after_editor(self) -> None:
        """Starts the editor once, at the button's press. An editor that the author closes stays closed."""
        is_starting = self.editor_process is not None and self.editor_process.poll() is None
        has_failed = self.editor_process is not None and not is_starting
        if self._may_start_editor and not is_starting:
            try:
                self.editor_process = start_editor()
                has_failed = False
            except OSError:
                has_failed = True
        self._may_start_editor = False
        if has_failed:
            self.editor_process = None
            self.remark = ("warning", tr("The editor did not start. Open it yourself, and the link will find it."))
            redraw()

    def _send_scene(self) -> None:
        if self._connection is not None and (scene := self.tracker.next_scene(bpy.context)):
            self._connection.send(scene)

    def _send_changes(self) -> None:
        bpy.context.evaluated_depsgraph_get()  # Blender would announce a change only after timers, and then draw it
        if not self.tracker.is_due:
            return
        serial = self.tracker.serial
        self._send_scene()
        if self.tracker.serial != serial:
            self.remark = NO_REMARK  # the author has moved on
        selection = changing.selected_names(bpy.context)
        if selection != self._selection and self._connection is not None:
            self._selection = selection
            self._connection.send({"kind": "select", "names": selection})

    def _take(self, message: wire.Message) -> None:
        kind = message["kind"]
        if kind == "welcome":
            self._take_welcome(message)
        elif kind == "replaced":
            self.stop(tr("Another Blender has taken over the link."))
        elif kind == "report":
            if message["serial"] != self.report.get("serial"):
                self.marked_finding = None
            self.report = message
        elif kind == "select":
            self.select(message["names"])
            self._selection = changing.selected_names(bpy.context)
        elif kind == "change":
            self._take_change(message)
        elif kind == "want-model":
            self.send_model(purpose="window")
        elif kind == "remark":
            self.remark = (message["severity"], message["text"])
        elif kind == "saved":
            self._is_saving = False
            self.saving_remark = (message["severity"], message["text"])
        redraw()

    def _take_welcome(self, message: wire.Message) -> None:
        if message["version"] > wire.VERSION:
            self.stop(tr("This add-on is older than the editor. In the editor, choose Help > Install Blender Add-on."))
        elif message["version"] < wire.VERSION:
            self.stop(tr("The editor is older than this add-on. Update the editor."))
        else:
            self.is_linked = True
            self.remark = NO_REMARK
            self.editor_process = None
            self._may_start_editor = False

    def _take_change(self, message: wire.Message) -> None:
        self._send_scene()
        if message["serial"] != self.tracker.serial:
            problem = tr("The model changed meanwhile, so nothing was done. Try again.")
        else:
            problem = changing.apply(message)
        self.remark = ("warning", problem) if problem else ("info", message["text"])
        self.tracker.is_stale = True
        if problem:
            self.send({"kind": "not-changed", "text": problem})
        else:
            self._send_scene()  # now, so that it does not count as the author's next change


link = LiveLink()


def redraw() -> None:
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()


def tick() -> float | None:
    if not link.is_started:
        return None
    try:
        return link.exchange()
    except Exception as error:  # Blender would drop the timer, and the sidebar would go on saying "Live"
        traceback.print_exc()
        link.stop(tr("The link stopped on an error: {error}").format(error=repr(error)))
        return None


def _on_update(_scene: Any, depsgraph: Any) -> None:
    if link.is_linked:
        link.tracker.note_updates(depsgraph)


def _on_jump(*_: Any) -> None:
    """Doubts every mesh after a jump to another frame or undo step, which does not say what it changed."""
    link.tracker.doubt_everything()


def _on_load(*_: Any) -> None:
    """Links again when a file is loaded, since it is another part, which the editor must frame afresh."""
    if link.is_linked:
        link.remark = NO_REMARK
        link.disconnect()
        link.saving_remark = NO_REMARK


def _handlers() -> list[tuple[Any, Any]]:
    handlers = bpy.app.handlers
    return [
        (handlers.depsgraph_update_post, _on_update),
        (handlers.frame_change_post, _on_jump),
        (handlers.undo_post, _on_jump),
        (handlers.redo_post, _on_jump),
        (handlers.load_post, _on_load),
    ]


def register() -> None:
    for handlers, function in _handlers():
        handlers.append(bpy.app.handlers.persistent(function))


def unregister() -> None:
    link.stop()
    for handlers, function in _handlers():
        handlers.remove(function)
