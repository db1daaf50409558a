"""A 3D view whose toolbar switches groups of overlays on and off."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QAction

from bake.geometry.types import Floats
from editor.ui.views.scene_view import SceneView
from editor.ui.widgets.actions import action
from editor.ui.workspace import MenuItems
from viewport.overlays import Overlay


class LayeredView(SceneView):
    def __init__(self) -> None:
        super().__init__()
        self.framed_m: Floats | None = None  # what Frame All frames, if not all that is shown
        self.layer_actions: dict[str, QAction] = {}
        self._layers: dict[str, tuple[Overlay, ...]] = {}

    def add_layer(self, key: str, text: str, shortcut: str, *, is_on: bool = True) -> None:
        self.layer_actions[key] = action(self, text, partial(self._draw_layer, key), shortcut, checked=is_on)
        self.add_tool(self.layer_actions[key])

    def set_layer(self, key: str, overlays: Iterable[Overlay]) -> None:
        self._layers[key] = tuple(overlays)
        self._draw_layer(key)

    def menu_items(self) -> MenuItems:
        return [*self.layer_actions.values(), *super().menu_items()]

    def frame_all(self) -> None:
        self.view.frame(self.framed_m)

    def _draw_layer(self, key: str) -> None:
        self.view.set_overlay(key, self._layers.get(key, ()) if self.layer_actions[key].isChecked() else ())
