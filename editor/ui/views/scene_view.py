"""The 3D view as every workspace uses it: themed, translated, with a grid and a toolbar."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QToolBar, QToolButton, QVBoxLayout, QWidget

from editor.present.i18n import phrase, tr
from editor.present.overlays.style import ground_grid, view_style
from editor.ui import theme
from editor.ui.views.saving_pictures import copy_picture, save_picture
from editor.ui.widgets.actions import action, add_items, submenu
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import tooltip
from editor.ui.workspace import MenuItems
from viewport.camera import Camera
from viewport.view import View

_AXIS_VIEWS = {
    "front": (phrase("Front View"), "1"),
    "back": (phrase("Back View"), "Shift+1"),
    "right": (phrase("Right View"), "3"),
    "left": (phrase("Left View"), "Shift+3"),
    "top": (phrase("Top View"), "7"),
    "bottom": (phrase("Bottom View"), "Shift+7"),
}


class SceneView(QWidget):
    """Puts a toolbar over `view`, which does the drawing. The keys work once `menu_items()` are in a menu."""

    def __init__(self) -> None:
        super().__init__()
        self.view = View(
            self,
            tr(
                "The 3D view is empty because OpenGL 2.1 is not available here. All figures still work. "
                "To see the model, install a graphics driver, or save a picture with the command: open4wd render"
            ),
        )
        self.view.setAccessibleName(tr("3D view"))
        self.view.setAccessibleDescription(tr("Drag to orbit, Shift-drag to pan, scroll to zoom, click to select."))
        self._ground = (0.0, True)
        self._held_ground: tuple[float, bool] | None = None
        self.frame_all_action = action(self, tr("Frame All"), self.frame_all, "Home")
        self.frame_action = action(self, tr("Frame Selection"), self.frame_selection, "F")
        self.orthographic_action = action(self, tr("Orthographic"), self._project, "5", checked=False)
        self.grid_action = action(self, tr("Grid"), None, "G", checked=True)
        self.grid_action.toggled.connect(self._show_grid)
        self.axis_actions = {
            key: action(self, tr(name), partial(self.view.look_along, key), shortcut)
            for key, (name, shortcut) in _AXIS_VIEWS.items()
        }
        self.oblique_action = action(self, tr("Three-Quarter View"), self._look_obliquely, "0")
        self.save_picture_action = action(self, tr("Save Picture…"), partial(save_picture, self.view), "F12")
        self.copy_picture_action = action(self, tr("Copy Picture"), partial(copy_picture, self.view), "Shift+F12")
        framing = self.orthographic_action, self.frame_action, self.frame_all_action
        self.camera_menu = submenu(
            self, tr("Camera"), (self.oblique_action, *self.axis_actions.values(), None, *framing)
        )
        self.toolbar = QToolBar(self, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.toolbar.setAccessibleName(tr("View tools"))
        self.toolbar.setStyleSheet("QToolButton { padding: 2px 1px; }")
        for folded_tools in self.toolbar.findChildren(QToolButton):  # Qt's own arrows are nameless, and black on dark
            folded_tools.setText("»")
            folded_tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            folded_tools.setAccessibleName(tr("More"))
        camera_button = self.menu_button(self.camera_menu)
        camera_button.setToolTip(tooltip(self.view.accessibleDescription()))
        self.toolbar.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.header = QWidget()
        self._header_row = arrange(QHBoxLayout(self.header), self.toolbar, camera_button)  # only the toolbar folds up
        middle = QWidget()
        self._middle = arrange(QHBoxLayout(middle), self.view, stretching=self.view, gap_px=2)
        self.column = arrange(QVBoxLayout(self), self.header, middle, stretching=middle, gap_px=0)
        self.view.camera_changed.connect(self._follow_camera)
        theme.signals.changed.connect(self._follow_theme)
        self._follow_theme()
        self._show_grid()

    @staticmethod
    def menu_button(menu: QMenu) -> QToolButton:
        button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setText(f"{menu.title()} ▾")
        button.setMenu(menu)
        button.setAccessibleName(menu.title())
        button.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        return button

    def add_tool(self, tool: QAction | None) -> None:
        """Puts an action or, for None, a separator on the toolbar."""
        add_items(self.toolbar, [tool])

    def add_side_tools(self, tools: Iterable[QAction | None]) -> None:
        """Puts a strip of icons beside the view. None is a separator."""
        strip = QToolBar(orientation=Qt.Orientation.Vertical, iconSize=QSize(20, 20))
        strip.setAccessibleName(tr("Tools"))
        strip.setStyleSheet("QToolBar { padding-top: 6px; } QToolButton { padding: 3px 1px; }")
        add_items(strip, tools)
        self._middle.insertWidget(0, strip)

    def menu_items(self) -> MenuItems:
        return [self.grid_action, None, self.camera_menu, self.save_picture_action, self.copy_picture_action]

    def set_ground(self, height_m: float, has_nose: bool = True) -> None:
        """Sets the grid's height, and whether it marks the nose's direction."""
        if (height_m, has_nose) != self._ground:
            self._ground = height_m, has_nose
            self._show_grid()

    def hold_ground(self, ground: tuple[float, bool] | None) -> None:
        """Overrides the arguments of `set_ground` until it is given None."""
        if ground != self._held_ground:
            self._held_ground = ground
            self._show_grid()

    def frame_all(self) -> None:
        self.view.frame()

    def frame_selection(self) -> None:
        points_m = self.view.selected_extent()
        if len(points_m):
            self.view.frame(points_m)
        else:
            self.frame_all()

    def _show_grid(self) -> None:
        grid = ground_grid(*(self._held_ground or self._ground))
        self.view.set_overlay("grid", [grid] if self.grid_action.isChecked() else [])

    def _project(self) -> None:
        self.view.turn_camera(replace(self.view.camera, orthographic=self.orthographic_action.isChecked()))

    def _look_obliquely(self) -> None:
        self.view.turn_camera(replace(self.view.camera, yaw_deg=Camera.yaw_deg, pitch_deg=Camera.pitch_deg))

    def _follow_camera(self) -> None:
        self.orthographic_action.setChecked(self.view.camera.orthographic)

    def _follow_theme(self) -> None:
        self.view.set_style(view_style(theme.colours()))
