"""Moving, turning and scaling the selection with the view's gizmo."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from bake.editing.edit import EditError
from bake.editing.edits.placing import MoveNodes
from bake.editing.hierarchy import rigid_frame, with_descendants
from bake.editing.rules import freedom
from bake.geometry.types import Floats
from bake.part.result import PartResult
from editor.present.i18n import phrase, tr
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.actions import action
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.layout import Card
from editor.ui.widgets.numbers import NumberField
from editor.ui.workspace import MenuItems
from editor.workspaces.part.document import PartDocument
from viewport.gizmo import Mode, Snapping

TRIANGLES_BAKED_IN_A_FRAME = 10_000  # a larger part is drawn ahead of its figures
# Each tool's name, key, icon and tip.
TOOLS: dict[Mode, tuple[str, str, str, str]] = {
    "move": (phrase("Move"), "W", "cursor-move", phrase("Drag an arrow in the view to move the selection")),
    "rotate": (phrase("Rotate"), "E", "rotate-right", phrase("Drag a ring in the view to turn the selection")),
    "scale": (phrase("Scale"), "R", "resize", phrase("Drag a handle in the view to resize the selection")),
}


def pivot_m(result: PartResult, names: Sequence[str]) -> Floats:
    """Returns the middle of the box round these nodes; for a lone empty, that is the empty itself."""
    source = result.source
    hulls = {proxy.node_name: proxy.points_m for proxy in result.manifest.proxies} if result.manifest else {}
    points = []
    for name in names:
        if name in result.surfaces and len(vertices_m := result.surfaces[name].vertices_m):
            # A wheel's hull keeps only corners, which need not reach the box.
            points.append(np.array(hulls[name]) if name in hulls and len(vertices_m) > 20_000 else vertices_m)
        else:
            points.append(np.nan_to_num(source.world_matrix(name)[None, :3, 3]))
    joined = np.concatenate(points).T.copy()
    return np.asarray((joined.min(axis=1) + joined.max(axis=1)) / 2)


class TransformTools(QObject):
    """Drives the gizmo. One drag is one undo step, and is previewed while it lasts."""

    chosen = Signal()

    def __init__(self, document: PartDocument, physics: PhysicsView, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self._physics = physics
        self._gizmo = gizmo = physics.view.gizmo
        self._dragged: tuple[str, ...] = ()
        self.select = action(self, tr("Select Only"), partial(self.choose, None), "Q", tip=tr("Hides the handles"))
        self.tools = {}
        self._group = QActionGroup(self, exclusionPolicy=QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for mode, (name, key, icon, tip) in TOOLS.items():
            tool = action(self, tr(name), partial(self.choose, mode), key, checked=False, tip=tr(tip), icon=icon)
            self.tools[mode] = self._group.addAction(tool)
        self.tools["move"].setChecked(True)
        tip = tr("Drag in whole steps. Holding Ctrl does the opposite")
        self.snap = action(self, tr("Snap"), None, "N", checked=False, tip=tip)
        self.snap.toggled.connect(self._set_snapping)
        move_m, rotate_deg, scale = astuple(Snapping())
        self.steps = {
            "move": NumberField(tr("Move step"), 0.001, 100, 0.1, 3, "mm"),
            "rotate": NumberField(tr("Rotate step"), 0.1, 180, 5, 1, "°"),
            "scale": NumberField(tr("Scale step"), 0.1, 100, 1, 1, "%"),
        }
        for field, value in zip(self.steps.values(), (move_m * 1000, rotate_deg, scale * 100), strict=True):
            field.show_value(value)
            field.valueChanged.connect(self._set_snapping)
        self.steps_menu = QMenu(tr("Snap Steps"), parent)
        fields = QWidgetAction(self.steps_menu)
        fields.setDefaultWidget(Card("", FieldRows(*self.steps.values()).as_widget()))
        self.steps_menu.addAction(fields)
        self._set_snapping()
        gizmo.started.connect(self._begin)
        gizmo.dragged.connect(self._step)
        gizmo.finished.connect(lambda delta: document.perform(MoveNodes.by(self._dragged, delta)))
        gizmo.cancelled.connect(lambda: physics.show_drag(None))
        gizmo.cancelled.connect(document.end_preview)
        document.selection_changed.connect(self._place)
        document.baker.shown_changed.connect(self._place)
        document.replaced.connect(gizmo.hide)

    @property
    def mode(self) -> Mode | None:
        return next((mode for mode, tool in self.tools.items() if tool.isChecked()), None)

    @property
    def is_dragging(self) -> bool:
        return self._gizmo.is_dragging

    def menu_items(self) -> MenuItems:
        return [self.select, *self.tools.values(), self.snap, self.steps_menu]

    def choose(self, mode: Mode | None) -> None:
        """Shows the handles of one tool or, with None, of none."""
        for each, tool in self.tools.items():
            tool.setChecked(each == mode)
        self._place()
        self.chosen.emit()

    def save(self, settings: QSettings) -> None:
        settings.setValue("snap", self.snap.isChecked())
        for mode, field in self.steps.items():
            settings.setValue(f"{mode}_step", field.value())

    def restore(self, settings: QSettings) -> None:
        self.snap.setChecked(bool(settings.value("snap", False, bool)))
        for mode, field in self.steps.items():
            if isinstance(step := settings.value(f"{mode}_step", field.value(), float), float) and step > 0:
                field.setValue(step)

    def _set_snapping(self) -> None:
        move_mm, rotate_deg, scale_percent = (field.value() for field in self.steps.values())
        self._gizmo.steps = Snapping(move_mm / 1000, rotate_deg, scale_percent / 100)
        self._gizmo.snapping = self._gizmo.steps if self.snap.isChecked() else None

    def _begin(self) -> None:
        self._dragged = self._document.selection

    def _step(self, delta: Floats) -> None:
        edit = MoveNodes.by(self._dragged, delta)
        source = self._document.source
        if source.triangle_count > TRIANGLES_BAKED_IN_A_FRAME:
            try:
                self._physics.show_drag(edit.apply(source))
            except EditError:  # the end of the drag says why
                self._physics.show_drag(None)
        self._document.preview(edit)

    def _place(self) -> None:
        shown = self._document.baker.shown
        mode = self.mode
        if self._gizmo.is_dragging or shown is None:
            return
        source = shown.result.source
        names = [name for name in self._document.selection if name in source.index_of]
        if mode is None or not any(getattr(freedom(source, name), mode) for name in names):
            self._gizmo.hide()
            return
        # Along any other axes than its own, scaling a node would shear it.
        axes = rigid_frame(source.world_matrix(names[0])) if mode == "scale" else None
        meshes = [name for name in with_descendants(source, names) if name in shown.result.surfaces]
        self._gizmo.set_mode(mode)
        self._gizmo.place(pivot_m(shown.result, meshes or names), axes)
