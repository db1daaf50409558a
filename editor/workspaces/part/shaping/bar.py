"""The bar under the view that holds the open tool, previews its edit and applies it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu

from bake.editing.edit import Edit, EditError
from bake.editing.fixes import Offer
from bake.model.source import Source
from bake.part.aero import preview_aero
from bake.support.errors import TranslatableError
from editor.present.colours import Tone
from editor.present.i18n import phrase, tr
from editor.present.words.fixes import edit_label, offer_effect
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.actions import action
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.layout import GAP_PX, row
from editor.ui.widgets.text import Label
from editor.ui.worker import Worker
from editor.workspaces.part.baking import BakedPart, bake_source
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.nodes.transform_tools import TransformTools
from editor.workspaces.part.shaping.brush_tool import BrushTool
from editor.workspaces.part.shaping.measure_tool import MeasureTool
from editor.workspaces.part.shaping.plane_tools import CutTool, MirrorTool
from editor.workspaces.part.shaping.solid_tools import ArrayTool, SubtractTool, UnionTool
from editor.workspaces.part.shaping.tool import Tool
from viewport.gizmo import Mode

# Each tool's class, name, key and icon.
TOOLS = {
    "cut": (CutTool, phrase("Plane Cut"), "Shift+K", "content-cut"),
    "mirror": (MirrorTool, phrase("Mirror"), "Shift+M", "flip-horizontal"),
    "array": (ArrayTool, phrase("Radial Array"), "Shift+A", "dots-circle"),
    "union": (UnionTool, phrase("Union"), "Shift+J", "vector-union"),
    "subtract": (SubtractTool, phrase("Subtract"), "Shift+X", "vector-difference-ba"),
    "sculpt": (BrushTool, phrase("Sculpt"), "V", "brush"),
    "measure": (MeasureTool, phrase("Measure"), "U", "ruler"),
}
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _bake_preview(edit: Edit, source: Source, dragged_from: BakedPart | None) -> BakedPart:
    preview = bake_source(edit.sketch(source), in_drag=True, dragged_from=dragged_from)
    if preview.aero is None and preview.result.manifest is not None:  # so that it follows a stroke on any part
        preview.aero = preview_aero(preview.result)
    return preview


class ShapeBar(QFrame):
    """Holds the open shaping tool, which gives way to any other preview, such as a fix or a drag of the gizmo."""

    def __init__(self, document: PartDocument, physics: PhysicsView, gizmo_tools: TransformTools) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.setAccessibleName(tr("Shaping tool"))
        self.worker = Worker(self, refusals=EditError)
        self.tool: Tool | None = None
        self.tools: dict[str, Tool] = {}
        self.tool_actions: dict[str, QAction] = {}
        self.menu = QMenu(tr("Shape"), self)
        self.title = Label(tone="heading")
        self.status = Label(wrap=True)
        self.apply_button = push_button(tr("Apply"), self.apply, primary=True)
        self.close_button = push_button("", self.withdraw)
        self._document = document
        self._physics = physics
        self._view = physics.view
        self._gizmo_tools = gizmo_tools
        self._gizmo_mode: Mode | None = None  # the one to bring back
        self._preview: BakedPart | None = None
        grid = tight_grid(self, 2 * GAP_PX, 1, stretches=(0, 1))
        grid.setContentsMargins(8, 1, 4, 1)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.status, 1, 0, 1, 2)
        grid.addWidget(row(None, self.apply_button, self.close_button), 1, 2)
        for key, (kind, name, shortcut, icon) in TOOLS.items():
            self.tools[key] = tool = kind(document, physics)
            toggle = partial(self._toggle, key)
            tip = f"{tr(name)}\n{tr(tool.tip)}"
            self.tool_actions[key] = action(self, tr(name), toggle, shortcut, checked=False, tip=tip, icon=icon)
            grid.addWidget(tool, 0, 1, 1, 2)
            tool.hide()
            tool.changed.connect(self._start_preview)
            tool.performed.connect(self._perform)
            tool.told.connect(self.status.tell)
        self.menu.addActions(list(self.tool_actions.values()))
        self.menu.insertSeparator(self.tool_actions["sculpt"])
        self.menu.setToolTipsVisible(True)
        self._connect()
        self.hide()

    @property
    def is_previewing(self) -> bool:
        return self.tool is not None and self._document.baker.shown is self._preview

    def describe_preview(self) -> str:
        return self.status.text() if self.tool and self.is_previewing and not self.tool.uses_pointer else ""

    def withdraw(self) -> None:
        if self.tool is not None:
            self._close()
            self._end_preview()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Passes the view's events to the open tool."""
        if self.tool is None:
            return False
        if isinstance(event, QMouseEvent):
            return self.tool.handle_mouse(event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._take_key(event.key()) or self.tool.is_dragging
        if self.tool.is_dragging and event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.Wheel):
            event.accept()  # neither the model nor the camera may change under a stroke
            return True
        if self.tool.is_dragging and event.type() == QEvent.Type.FocusOut:
            self._take_key(Qt.Key.Key_Escape)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends_typing = event.key() in _ENTER_KEYS and self.focusWidget() is not self.apply_button
        if ends_typing:
            self._view.setFocus()  # so that a second Enter applies
        elif not self._take_key(event.key()):
            super().keyPressEvent(event)

    def _connect(self) -> None:
        document = self._document
        document.selection_changed.connect(self._follow_part)
        document.changed.connect(self.worker.cancel)
        document.changed.connect(self._follow_hiding)
        document.baker.settled_changed.connect(self._follow_part)
        document.baker.shown_changed.connect(self._give_way)
        document.replaced.connect(self._close)
        document.preview_bars.append(self)
        self._gizmo_tools.chosen.connect(self._leave_for_gizmo)

    def _toggle(self, key: str) -> None:
        tool = self.tools[key]
        was_open = tool is self.tool
        self.withdraw()
        opens = not was_open and self._document.baker.settled is not None
        self.tool_actions[key].setChecked(opens)
        if not opens:
            return
        self._document.previewed.emit()
        self._document.end_preview()
        self._gizmo_mode = self._gizmo_tools.mode
        self._gizmo_tools.choose(None)
        self.tool = tool
        self._physics.allow_labels(tool.keeps_labels)
        self.title.setText(self.tool_actions[key].text())
        self.apply_button.setVisible(not tool.uses_pointer)
        self.close_button.setText(tr("Done") if tool.uses_pointer else tr("Cancel"))
        self.status.tell("")
        tool.show()
        self.show()
        self._view.installEventFilter(self)
        self._view.setFocus()
        self._follow_part()

    def _close(self) -> None:
        if (tool := self.tool) is None:
            return
        self.tool = None
        self._physics.allow_labels(True)
        self.worker.cancel()
        self._view.removeEventFilter(self)
        if self.isAncestorOf(self.window().focusWidget()):
            self._view.setFocus()
        tool.abandon()
        tool.hide()
        tool.draw(())
        self.hide()
        for each in self.tool_actions.values():
            each.setChecked(False)
        if self._gizmo_mode is not None:
            self._gizmo_tools.choose(self._gizmo_mode)

    def _leave_for_gizmo(self) -> None:
        if self.tool is not None:
            self._gizmo_mode = None
            self.withdraw()

    def _give_way(self) -> None:
        baker = self._document.baker
        if baker.shown is not baker.settled and baker.shown is not self._preview:
            self._close()

    def _take_key(self, key: int) -> bool:
        if self.tool is None:
            return False
        if key == Qt.Key.Key_Escape:
            if self.tool.abandon():
                self._start_preview()
            else:
                self.withdraw()
            return True
        if key in _ENTER_KEYS and not self.tool.uses_pointer:
            self.apply_button.click()
            return True
        return self.tool.handle_key(key)

    def _follow_hiding(self) -> None:
        """Follows a change of the draft that brings no new bake, as hiding a node does."""
        settled = self._document.baker.settled
        if settled is not None and settled.source is self._document.source:
            self._follow_part()

    def _follow_part(self) -> None:
        if self.tool is not None:
            self.tool.follow_part()
            self._start_preview()

    def _start_preview(self) -> None:
        try:
            edit = self.tool.edit() if self.tool else None
        except EditError as error:
            self.worker.cancel()
            self._show_refusal(error, "muted")
            return
        if edit is None:
            self.worker.cancel()
            self._end_preview()
        else:
            self.apply_button.setEnabled(True)
            dragged_from = self._document.baker.settled if self.tool and self.tool.is_dragging else None
            work = partial(_bake_preview, edit, self._document.source, dragged_from)
            self.worker.submit(work, partial(self._show, edit), self._show_refusal, finish_running=True)

    def _show(self, edit: Edit, outcome: BakedPart) -> None:
        self._preview = outcome
        baker = self._document.baker
        baker.show_preview(outcome)
        if self.tool is not None and not self.tool.uses_pointer and baker.settled is not None:
            effect = offer_effect(Offer(edit, "", {}, baker.settled.result, outcome.result))
            self.status.tell(f"{edit_label(edit)} · {effect}")

    def _show_refusal(self, error: TranslatableError, tone: Tone = "warning") -> None:
        self._end_preview()
        self.status.tell(error.describe(tr), tone)
        self.apply_button.setEnabled(False)

    def _end_preview(self) -> None:
        if self._preview is not None and self._document.baker.shown is self._preview:
            self._document.end_preview()

    def apply(self) -> None:
        if self.tool is not None and (edit := self.tool.edit()) is not None:
            self._close()
            self._document.perform(edit, select_new=True)

    def _perform(self, edit: Edit) -> None:
        self.worker.cancel()
        self._document.perform(edit)
