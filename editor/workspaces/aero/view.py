"""The 3D view of the Aero workspace, with its colourings and layers."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup

from editor.present.i18n import tr
from editor.ui.views.scene_view import SceneView
from editor.ui.widgets.actions import action
from editor.ui.workspace import MenuItems
from editor.workspaces.aero.scene import TunnelScene
from editor.workspaces.aero.surface import COLOURING_LABELS, Colouring


class AeroView(SceneView):
    colouring_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._scene: TunnelScene | None = None
        short = {"drag": tr("Drag"), "downforce": tr("Downforce"), "own": tr("Colours")}
        group = QActionGroup(self)
        self.colouring_actions = {
            key: action(self, tr(label), self.colouring_changed.emit, shortcut, checked=key == "drag")
            for (key, label), shortcut in zip(COLOURING_LABELS.items(), "DWO", strict=True)
        }
        self.layer_actions = {
            "airflow": action(self, tr("Airflow"), self._draw, "A", checked=True),
            "forces": action(self, tr("Forces"), self._draw, "X", checked=True),
            "levers": action(self, tr("Lever Arms"), self._draw, "L", checked=True),
        }
        for key, each in self.colouring_actions.items():
            each.setIconText(short[key])
            self.add_tool(group.addAction(each))
        self.add_tool(None)
        for each in self.layer_actions.values():
            self.add_tool(each)

    @property
    def colouring(self) -> Colouring:
        return next(key for key, each in self.colouring_actions.items() if each.isChecked())

    def menu_items(self) -> MenuItems:
        return [*self.colouring_actions.values(), None, *self.layer_actions.values(), *super().menu_items()]

    def show_scene(self, scene: TunnelScene, reframe: bool) -> None:
        self._scene = scene
        self.set_ground(scene.ground_y_m, has_nose=False)
        self.view.set_overlay("model", scene.model)
        self._draw()
        if reframe:
            self.frame_all()

    def frame_all(self) -> None:
        self.view.frame(self._scene.reach_m if self._scene else None)

    def _draw(self) -> None:
        if scene := self._scene:
            for key, overlays in (("airflow", scene.airflow), ("forces", scene.forces), ("levers", scene.levers)):
                self.view.set_overlay(key, overlays if self.layer_actions[key].isChecked() else ())
