"""The physics view: which nodes of a part or a vehicle collide, and why."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from bake.geometry.types import Floats, vec3
from bake.model.findings import Finding
from bake.model.source import Source
from bake.part.result import PartResult, stance_of
from bake.vehicle.assembly import Assembly
from editor.present.i18n import tr
from editor.present.overlays.layers import LAYERS
from editor.present.overlays.markers import finding_overlays
from editor.present.overlays.node_meshes import QUICK_NODES, Subject, is_quick, meshes_of
from editor.present.overlays.physics import Choices, PhysicsScene, physics_scene
from editor.present.overlays.pieces import Covers, find_covers
from editor.present.overlays.sections import section_outline
from editor.present.overlays.weapon_motion import actuators_of
from editor.ui import theme
from editor.ui.views.motion_bar import MotionBar
from editor.ui.views.scene_view import SceneView
from editor.ui.views.section_bar import SectionBar
from editor.ui.widgets.actions import action
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems
from viewport.overlays import extent

ALWAYS_SLOW_LAYERS = frozenset(("silhouettes", "sweep"))
SLOW_LAYERS = ALWAYS_SLOW_LAYERS | {"colours"}  # the look is slow only for a new mesh
SMALLEST_FRAME_SHARE = 0.3  # of the model, so that a single point is shown in its surroundings


class PhysicsView(SceneView):
    """Shows a part or a vehicle. Names are of nodes, or of a vehicle's slots. The camera moves only when asked."""

    selection_changed = Signal(tuple)  # only for the user's own clicks

    def __init__(self) -> None:
        super().__init__()
        self.subject: Subject | None = None
        self.scene: PhysicsScene | None = None
        self._hidden: frozenset[str] = frozenset()
        self._dragged: Source | None = None
        self._drawn: object = None  # the meshes and layers of `scene`
        self._wants_frame = False
        self._covers: Covers = {}
        self._cut_subject: Subject | None = None  # whose covers are known or on their way
        self.worker = Worker(self)
        self.cutter = Worker(self)
        self.layer_actions = {}
        self.layer_menu = QMenu(tr("More"), self)
        for key, layer in LAYERS.items():
            made = action(self, tr(layer.name), None, layer.key, checked=layer.is_default, tip=tr(layer.tip))
            made.toggled.connect(self._refresh)
            self.layer_actions[key] = made
            if layer.button:
                made.setIconText(tr(layer.button))
                self.add_tool(made)
            else:
                self.layer_menu.addAction(made)
        self.layer_menu.addAction(self.grid_action)
        self._header_row.insertWidget(1, self.menu_button(self.layer_menu))  # a folded toolbar cannot show a menu
        self.section_bar = SectionBar()
        self.section_bar.hide()
        self.column.insertWidget(1, self.section_bar)
        self.motion_bar = MotionBar(self.layer_actions["sweep"])
        self.column.addWidget(self.motion_bar)
        self.motion_bar.changed.connect(self._refresh)
        self.view.gizmo.started.connect(self.motion_bar.rest)  # the handles stand where the node was modelled
        self.section_bar.changed.connect(self._cut)
        self.layer_actions["section"].toggled.connect(self.section_bar.setVisible)
        self.layer_actions["section"].toggled.connect(self._cut)
        self.layer_actions["silhouettes"].toggled.connect(self._make_room)
        self.view.selection_changed.connect(self._on_clicked)
        theme.signals.changed.connect(self._refresh)

    @property
    def selection(self) -> tuple[str, ...]:
        return tuple(pick for pick in self.view.selection if isinstance(pick, str))

    @property
    def layers(self) -> frozenset[str]:
        return frozenset(key for key, each in self.layer_actions.items() if each.isChecked())

    def set_layers(self, keys: Iterable[str]) -> None:
        keys = frozenset(keys)
        for key, each in self.layer_actions.items():
            each.setChecked(key in keys)

    def allow_labels(self, are_allowed: bool) -> None:
        """Hides the labels and disables their switch, which keeps the user's choice."""
        if are_allowed != self.layer_actions["labels"].isEnabled():
            self.layer_actions["labels"].setEnabled(are_allowed)
            self._refresh()

    def follow(self, leader: "PhysicsView") -> None:
        """Shares the leader's camera, layers and section plane, and hides its own controls."""
        self.header.hide()
        self.layer_actions["section"].toggled.disconnect(self.section_bar.setVisible)
        self.section_bar = leader.section_bar
        self.section_bar.changed.connect(self._cut)
        leader.view.link_camera(self.view)
        leader.grid_action.toggled.connect(self.grid_action.setChecked)
        for key, each in leader.layer_actions.items():
            each.toggled.connect(self.layer_actions[key].setChecked)

    def menu_items(self) -> MenuItems:
        return [*self.layer_actions.values(), self.motion_bar.play_action, *super().menu_items()]

    def show_part(self, result: PartResult, reframe: bool = False) -> None:
        self._show(result, reframe)

    def show_vehicle(self, assembly: Assembly, reframe: bool = False) -> None:
        self._show(assembly, reframe)

    def show_drag(self, source: Source | None) -> None:
        """Draws the part's nodes where `source` has them, without waiting for its bake. None goes back to the bake."""
        if source is not self._dragged:
            self._dragged = source
            self._refresh()

    def clear(self) -> None:
        self.worker.cancel()
        self._follow_pieces(None)
        self.subject = self.scene = self._dragged = self._drawn = None
        self.motion_bar.show_actuators([])
        for name in ("physics", "finding", "section"):
            self.view.set_overlay(name, ())

    def set_selection(self, names: Iterable[str]) -> None:
        if (names := tuple(names)) != self.selection:
            self.view.set_selection(names)
            self._refresh()

    def set_hidden(self, names: Iterable[str]) -> None:
        if (names := frozenset(names)) != self._hidden:
            self._hidden = names
            self._refresh()

    def show_finding(self, finding: Finding | None) -> None:
        """Marks and frames what it points at, or else frames its node. The mark goes with the next bake."""
        marks = finding_overlays(finding, theme.colours()) if finding else []
        self.view.set_overlay("finding", marks)
        if finding and self.scene:
            points_m = extent(marks)
            self._frame(points_m if len(points_m) or not finding.node else self.scene.points_of([finding.node]))

    def frame_selection(self) -> None:
        if self.scene:
            self._frame(self.scene.points_of(self.selection))

    def _show(self, subject: Subject, reframe: bool) -> None:
        self._wants_frame |= reframe or self.subject is None
        if subject is not self.subject:
            self.show_finding(None)
        self.subject = subject
        self.motion_bar.show_actuators(actuators_of(subject))
        if not self.view.gizmo.is_dragging:
            self._dragged = None
        self._refresh()

    def _make_room(self, has_silhouettes: bool) -> None:
        self._wants_frame |= has_silhouettes

    def _on_clicked(self) -> None:
        self._refresh()
        self.selection_changed.emit(self.selection)

    def _refresh(self) -> None:
        if (subject := self.subject) is None:
            return
        layers = self.layers if actuators_of(subject) else self.layers - {"sweep"}
        layers = layers if self.layer_actions["labels"].isEnabled() else layers - {"labels"}
        selection = frozenset(self.selection)
        self._follow_pieces(subject if "pieces" in layers else None)
        cycles = self.motion_bar.cycles
        choices = Choices(layers, self._hidden, selection, theme.colours(), cycles, self._dragged, self._covers)
        meshes = meshes_of(subject)
        drawn = meshes, layers
        # However large the meshes, drawing them again costs a matrix each.
        only_moves = drawn == self._drawn and len(meshes) <= QUICK_NODES and not layers & ALWAYS_SLOW_LAYERS
        if only_moves or (is_quick(subject) and not layers & SLOW_LAYERS):
            self.worker.cancel()
            self._present(drawn, physics_scene(subject, choices))
        else:
            work = partial(physics_scene, subject, choices)
            self.worker.submit(work, partial(self._present, drawn), finish_running=not self._wants_frame)

    def _follow_pieces(self, subject: Subject | None) -> None:
        """Finds the pieces on a worker of their own, so that the rest of the picture never waits for them."""
        if subject is not self._cut_subject:
            self._cut_subject, self._covers = subject, {}
            self.cutter.cancel()
            if subject is not None:
                self.cutter.submit(partial(find_covers, subject), self._take_covers)

    def _take_covers(self, covers: Covers) -> None:
        self._covers = covers
        self._refresh()

    def _present(self, drawn: object, scene: PhysicsScene) -> None:
        self._drawn = drawn
        self.scene = scene
        self.view.set_overlay("physics", scene.overlays)
        if not self.view.gizmo.is_dragging:
            self._stand(scene)
            self._cut()
        if self._wants_frame:
            self._wants_frame = False
            self.frame_all()

    def _stand(self, scene: PhysicsScene) -> None:
        """Turns the camera and the ground, so that a wheel is seen as on a car and keeps its own coordinates."""
        stance = stance_of(self.subject) if isinstance(self.subject, PartResult) else np.eye(3)
        if (rows := tuple(map(vec3, stance))) != self.view.camera.stance:
            self.view.turn_camera(replace(self.view.camera, stance=rows))
        self.set_ground(float((scene.model_m @ stance[1]).min()) if len(scene.model_m) else 0.0)

    def _cut(self) -> None:
        if self.scene is None or not self.layer_actions["section"].isChecked():
            self.view.set_section(None)
            self.view.set_overlay("section", ())
            return
        section = self.section_bar.section_of(self.scene.model_m)
        self.view.set_section(section)
        self.view.set_overlay("section", section_outline(section, self.scene.model_m, theme.colours()))

    def _frame(self, points_m: Floats) -> None:
        if self.scene is None or not len(points_m) or not len(self.scene.model_m):
            self.frame_all()
            return
        reach_m = np.ptp(self.scene.model_m, axis=0).max() * SMALLEST_FRAME_SHARE / 2
        centre_m = (points_m.min(axis=0) + points_m.max(axis=0)) / 2
        self.view.frame(np.concatenate([points_m, centre_m + reach_m * np.eye(3), centre_m - reach_m * np.eye(3)]))
