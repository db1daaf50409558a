"""The 3D view of the Aero workspace, with its colourings and layers."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup

from editor.present.i18n import phrase, tr
from editor.ui.views.layered_view import LayeredView
from editor.ui.widgets.actions import action
from editor.ui.workspace import MenuItems
from editor.workspaces.aero.scene import TunnelScene
from editor.workspaces.aero.surface import Colouring

COLOURINGS: dict[Colouring, tuple[str, str, str]] = {  # the names in the menu and on the toolbar, and the key
    "drag": (phrase("Colour by Drag"), phrase("Drag"), "D"),
    "downforce": (phrase("Colour by Downforce"), phrase("Downforce"), "W"),
    "own": (phrase("Model Colours"), phrase("Colours"), "O"),
}


class AeroView(LayeredView):
    colouring_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        group = QActionGroup(self)
        self.colouring_actions = {
            key: action(self, tr(label), self.colouring_changed.emit, shortcut, checked=key == "drag", short=tr(short))
            for key, (label, short, shortcut) in COLOURINGS.items()
        }
        for each in self.colouring_actions.values():
            self.add_tool(group.addAction(each))
        self.add_tool(None)
        self.add_layer("airflow", tr("Airflow"), "A")
        self.add_layer("forces", tr("Forces"), "X")
        self.add_layer("levers", tr("Lever Arms"), "L")

    @property
    def colouring(self) -> Colouring:
        return next(key for key, each in self.colouring_actions.items() if each.isChecked())

    def menu_items(self) -> MenuItems:
        return [*self.colouring_actions.values(), None, *super().menu_items()]

    def show_scene(self, scene: TunnelScene, reframe: bool) -> None:
        self.framed_m = scene.reach_m
        self.set_ground(scene.ground_y_m, has_nose=False)
        self.view.set_overlay("model", scene.model)
        for key, overlays in scene.layers.items():
            self.set_layer(key, overlays)
        if reframe:
            self.frame_all()
