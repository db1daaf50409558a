"""The live part in the Part workspace. Blender owns it: an edit made here is passed on, and undo is Blender's."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer

from bake.editing.edit import EditError
from bake.model.mounts import mesh_bounds
from bake.model.source import Source
from bake.support.errors import FileError
from blender.wire import Message
from editor.blender.changes import edit_message
from editor.blender.scene import BlenderScene
from editor.files.draft import Draft
from editor.present.i18n import tr
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.waiting import wait_while
from editor.workspaces.part.baking import BakedPart, bake_source
from editor.workspaces.part.format import OpenedPart
from editor.workspaces.part.workspace import PartWorkspace

MODEL_WAIT_MS = 60_000
MESH_WAIT_MS = 2000
MOST_GROWTH = 3  # the camera follows a part that grows, shrinks or moves by more than this many of its size


class LivePart(QObject):
    """`is_shown` is false while the workspace has another part open. Blender's own overlays go on regardless."""

    def __init__(self, workspace: PartWorkspace, send: Callable[[Message], None], parent: QObject) -> None:
        super().__init__(parent)
        self.is_shown = False
        self.notice = Notice()
        self._workspace = workspace
        self._document = document = workspace.document
        self._fields = workspace.panels.selection_card.transform
        self._send = send
        self._newest: tuple[BlenderScene, BakedPart] | None = None
        self._held: tuple[BlenderScene, Source] | None = None  # what the document was last given
        self._selection: list[str] = []
        self._is_placing = False  # the document's signals are this object's own doing
        self._has_textures = False
        self._framed_m = np.zeros((2, 3))  # the corners of what the camera last framed
        self._model_wait = QTimer(self, singleShot=True, interval=MODEL_WAIT_MS)
        self._mesh_wait = QTimer(self, singleShot=True, interval=MESH_WAIT_MS)
        self._mesh_wait.timeout.connect(self._preview)
        workspace.add_banner(self.notice)
        self._connections = [
            document.replaced.connect(self._follow_replacement),
            document.not_opened.connect(self._follow_replacement),
            document.changed.connect(self._pass_on_edit),
            document.selection_changed.connect(self._pass_on_selection),
            document.about_to_write.connect(self._fetch_textures),
            document.baker.settled_changed.connect(self._show_status),
        ]

    def show(self, scene: BlenderScene, made: BakedPart) -> None:
        """Shows a scene as a step of a drag, which `settle` ends. A new mesh waits, as drawing it costs a bake."""
        earlier = self._newest
        self._newest = scene, made
        if earlier is None:
            self._open()
        elif scene.meshes == earlier[0].meshes:
            self._preview()
        elif not self._mesh_wait.isActive():
            self._mesh_wait.start()

    def settle(self) -> None:
        self._mesh_wait.stop()
        if self._newest and self.is_shown and not self._model_wait.isActive():
            scene, made = self._newest
            if self._held is None or self._held[0] is not scene:
                self._has_textures = False
                self._place(scene, made.source)
                self._keep_in_view(made)

    def select(self, names: list[str]) -> None:
        self._selection = names
        if self.is_shown:
            self._is_placing = True
            self._document.select(names)
            self._is_placing = False

    def tell(self, text: str) -> None:
        if self.is_shown:
            self._document.refused.emit(text)

    def take_back(self, reason: str) -> None:
        if self._held and self.is_shown:
            self._place(*self._held)
            self.tell(reason)

    def take_model(self, scene: BlenderScene, model: Message) -> None:
        if self._model_wait.isActive():
            self._model_wait.stop()
            try:
                self._place(scene, scene.textured_source(model))
                self._has_textures = True
            except FileError as error:
                self.tell(error.describe(tr))

    def end(self) -> None:
        """Ends the link. The part stays on screen as an ordinary one."""
        self._model_wait.stop()
        self.settle()
        for connection in self._connections:
            QObject.disconnect(connection)
        self.notice.deleteLater()
        self._fields.mesh_scale = 1.0
        self._workspace.model_card.show()
        if self.is_shown:
            self._document.remarked.emit(tr("The link to Blender has ended. This copy has no UVs or textures."))
            self._workspace.status_changed.emit("")

    def _preview(self) -> None:
        if self._newest and self.is_shown and not self._model_wait.isActive():
            self._document.baker.show_preview(self._newest[1])

    def _keep_in_view(self, made: BakedPart) -> None:
        """Reframes a part that has changed much: a link often starts with a cube of 2 m, where a wheel is a dot."""
        corners_m = np.array(mesh_bounds(made.source))
        both_m = np.ptp([*corners_m, *self._framed_m], axis=0).max()
        smaller_m = min(np.ptp(each, axis=0).max() for each in (corners_m, self._framed_m))
        if both_m > MOST_GROWTH * smaller_m:
            self._framed_m = corners_m
            self._workspace.panels.physics.show_part(made.result, reframe=True)

    def _open(self) -> None:
        assert self._newest is not None
        scene, made = self._newest
        self._held = scene, made.source
        self._has_textures = False
        self._framed_m = np.array(mesh_bounds(made.source))
        self._document.load(partial(_open_part, scene.title, made.source))

    def _follow_replacement(self) -> None:
        self.is_shown = self._held is not None and self._document.source is self._held[1]
        self._workspace.model_card.setHidden(self.is_shown)  # it would invite the author to begin
        if self._held and self.is_shown:
            self._fields.mesh_scale = self._held[0].unit_m
            self.notice.hide()
            self.settle()
            self.select(self._selection)
        else:
            self._fields.mesh_scale = 1.0
            self.notice.tell(tr("Blender is linked, and has another part."), (tr("Show It"), self._open))

    def _place(self, scene: BlenderScene, source: Source) -> None:
        document = self._document
        self._held = scene, source
        self._fields.mesh_scale = scene.unit_m
        draft = Draft(source, hidden=document.draft.hidden & source.index_of.keys(), is_as_read=True)
        self._is_placing = True
        if document.path is None:
            document.title = scene.title
        document.history.preview(draft)
        document.history.reset(draft)
        self.select(self._selection)

    def _pass_on_edit(self) -> None:
        if self._is_placing or not self.is_shown or self._held is None or self._document.source is self._held[1]:
            return
        scene, before = self._held
        after = self._document.source
        # The undo stack is still taking the edit, and must not be cleared under it.
        QTimer.singleShot(0, self, partial(self._send_change, scene, before, after))

    def _send_change(self, scene: BlenderScene, before: Source, after: Source) -> None:
        try:
            self._send(edit_message(scene, before, after, self._workspace.undo_stack.undoText()))
        except EditError as error:
            self.take_back(error.describe(tr))

    def _pass_on_selection(self) -> None:
        if self.is_shown and not self._is_placing:
            self._selection = list(self._document.selection)
            self._send({"kind": "select", "names": self._selection})

    def _fetch_textures(self) -> None:
        """Waits for Blender's UVs and textures, since the live meshes are bare and a saved file must not be."""
        self.settle()
        if not self.is_shown or self._has_textures:
            return
        self._model_wait.start()
        self._send({"kind": "want-model"})
        wait_while(self._model_wait.isActive)
        if not self._has_textures:
            self.tell(tr("Blender did not send the UVs and textures, so this file has none."))

    def _show_status(self) -> None:
        if self._held and self._document.source is self._held[1]:
            self._workspace.status_changed.emit(tr("Live from Blender"))


def _open_part(title: str, source: Source) -> OpenedPart:
    return OpenedPart(Draft(source, is_as_read=True), title, first_bake=bake_source(source))
