"""The widget that shows overlays, and turns clicks and drags into a camera, a selection and gizmo moves."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from bake.geometry.types import Floats
from viewport import navigation, painting
from viewport.annotation import AxisView, annotate
from viewport.camera import AXIS_VIEWS, Camera, Projection
from viewport.gizmo import Gizmo
from viewport.ink import Box, Ink
from viewport.labels import Placings
from viewport.overlays import Overlay, Section, Style, extent
from viewport.picking import picks_at
from viewport.plan import DrawingPlan, framing_camera, plan
from viewport.support import opengl_problem

if TYPE_CHECKING:
    from viewport.canvas import Canvas

CLICK_SLACK_PX = 4
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def _pixel(point: QPointF) -> Floats:
    return np.array([point.x(), point.y()])


class _Glass(QWidget):
    """Lies over the canvas and carries the ink, which Qt draws more finely than OpenGL would."""

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.parent()
        assert isinstance(view, View)
        with QPainter(self) as painter:
            if view.problem is None:
                painting.paint(painter, view.ink())
                return
            painter.fillRect(self.rect(), QColor(view.style_colours.ground))
            painter.setPen(QColor(view.style_colours.text))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(40, 8, -40, -8), flags, view.excuse())


class View(QWidget):
    """`problem` is None, or why OpenGL cannot be used; the view then shows `no_opengl_text` in place of a picture."""

    camera_changed = Signal()
    selection_changed = Signal(tuple)  # only for the user's own clicks

    def __init__(self, parent: QWidget | None = None, no_opengl_text: str = "") -> None:
        super().__init__(parent)
        self.camera = Camera()
        self.selection: tuple[Hashable, ...] = ()
        self.section: Section | None = None
        self.style_colours = Style()
        self.problem = opengl_problem()
        self.canvas: Canvas | None = None
        self._no_opengl_text = no_opengl_text
        self._overlays: dict[str, tuple[Overlay, ...]] = {}
        self._extents: dict[str, Floats] = {}
        self._plan: DrawingPlan | None = None
        self._framed_m: Floats | None = None
        self._pressed_at: QPointF | None = None
        self._dragged_to: QPointF | None = None
        self._last_click: tuple[QPointF, Hashable] | None = None
        self._orbits = False
        self._placings: Placings = {}
        if self.problem is None:
            from viewport import canvas

            self.canvas = canvas.Canvas(self, self.plan)
            self.canvas.failed.connect(self._give_up, Qt.ConnectionType.QueuedConnection)
        self._glass = _Glass(self)
        self._glass.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.gizmo = Gizmo(self)
        self.gizmo.changed.connect(self._glass.update)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(160, 120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(720, 480)

    def set_overlay(self, name: str, overlays: Iterable[Overlay]) -> None:
        """Replaces all that was shown under `name`."""
        self._overlays[name] = tuple(overlays)
        if not self._overlays[name]:
            del self._overlays[name]
        self._extents.pop(name, None)
        self._redraw()

    def overlay(self, name: str) -> tuple[Overlay, ...]:
        return self._overlays.get(name, ())

    def overlays(self) -> list[Overlay]:
        return [overlay for group in self._overlays.values() for overlay in group]

    def extent(self) -> Floats:
        for name in self._overlays.keys() - self._extents.keys():
            self._extents[name] = extent(self._overlays[name])
        return np.concatenate([np.empty((0, 3)), *self._extents.values()])

    def selected_extent(self) -> Floats:
        return extent(self.plan().selected)

    def set_style(self, style: Style) -> None:
        self.style_colours = style
        self._redraw()

    def set_section(self, section: Section | None) -> None:
        self.section = section
        self._redraw()

    def set_selection(self, picks: Iterable[Hashable]) -> None:
        self.selection = tuple(picks)
        self._redraw()

    @property
    def projection(self) -> Projection:
        return Projection(self.camera, max(self.width(), 1), max(self.height(), 1))

    def set_camera(self, camera: Camera) -> None:
        if camera != self.camera:
            self.camera = camera
            self._framed_m = None
            self._redraw()
            self.camera_changed.emit()

    def frame(self, points_m: Floats | None = None) -> None:
        """Frames (n, 3) points, or all that is shown. They stay framed through resizes until the camera next moves."""
        points_m = self.extent() if points_m is None else np.asarray(points_m, float).reshape(-1, 3)
        self.set_camera(framing_camera(self.projection, points_m, self.overlays()))
        self._framed_m = points_m
        self._placings.clear()

    @property
    def is_framed(self) -> bool:
        """Says whether the camera still frames what `frame` was given."""
        return self._framed_m is not None

    def look_along(self, name: str) -> None:
        """Turns the camera to one of `AXIS_VIEWS`."""
        yaw_deg, pitch_deg = AXIS_VIEWS[name]
        self.turn_camera(replace(self.camera, yaw_deg=yaw_deg, pitch_deg=pitch_deg))

    def turn_camera(self, camera: Camera) -> None:
        """Sets the camera, but keeps framed what was framed."""
        framed_m = self._framed_m
        self.set_camera(camera)
        if framed_m is not None:
            self.frame(framed_m)

    def link_camera(self, other: "View") -> None:
        """From now on both views look the same way."""
        other.set_camera(self.camera)
        self.camera_changed.connect(other._follow_sender)
        other.camera_changed.connect(self._follow_sender)

    def _follow_sender(self) -> None:
        if isinstance(leader := self.sender(), View):
            self.set_camera(leader.camera)

    def plan(self) -> DrawingPlan:
        if self._plan is None or self._plan.projection != self.projection:
            selection, style = frozenset(self.selection), self.style_colours
            self._plan = plan(self.overlays(), self.projection, style, self.section, selection, self.extent())
        return self._plan

    def ink(self) -> list[Ink]:
        handles = self.gizmo.ink(self.projection, self.style_colours, painting.measure)
        return annotate(self.plan(), painting.measure, self._placings) + handles

    def excuse(self) -> str:
        return f"{self._no_opengl_text}\n\n{self.problem}".strip()

    def picks_at(self, x_px: float, y_px: float) -> list[Hashable]:
        """Lists the picks under a pixel, nearest first. A label hides what lies under it."""
        for box in reversed(self.ink()):
            if isinstance(box, Box) and box.pick is not None and box.rect.holds(x_px, y_px):
                return [box.pick]
        return picks_at(self.overlays(), self.projection, x_px, y_px, self.section)

    def _redraw(self) -> None:
        self._plan = None
        if self.canvas is not None:
            self.canvas.note_change()
        self._glass.update()

    def _give_up(self, problem: str) -> None:
        self.problem = problem
        if self.canvas is not None:
            self.canvas.hide()
        self._glass.update()

    def _click(self, at: QPointF, adds: bool) -> None:
        picks = self.picks_at(at.x(), at.y())
        pick = picks[0] if picks else None
        if isinstance(pick, AxisView):
            self.look_along(pick.name)
            return
        if self._last_click and not adds:
            last_at, last_pick = self._last_click
            if (
                (at - last_at).manhattanLength() <= CLICK_SLACK_PX
                and last_pick in picks
                and last_pick in self.selection
            ):
                pick = picks[(picks.index(last_pick) + 1) % len(picks)]
        self._last_click = at, pick
        kept = [each for each in self.selection if adds and each != pick]
        chosen = tuple(kept if pick is None or (adds and pick in self.selection) else [*kept, pick])
        if chosen != self.selection:
            self.set_selection(chosen)
            self.selection_changed.emit(chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for child in (self.canvas, self._glass):
            if child is not None:
                child.setGeometry(self.rect())
        if self._framed_m is not None:
            self.frame(self._framed_m)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.gizmo.is_dragging:
            self.gizmo.cancel()
        else:
            self._pressed_at, self._dragged_to = event.position(), None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, buttons = event.position(), event.buttons()
        if self._pressed_at is None or not buttons:
            self.gizmo.hover(self.projection, _pixel(at))
            return
        if self._dragged_to is None:
            if (at - self._pressed_at).manhattanLength() <= CLICK_SLACK_PX:
                return
            self._dragged_to, is_left = self._pressed_at, buttons == Qt.MouseButton.LeftButton
            self._orbits = not (is_left and self.gizmo.begin(self.projection, _pixel(self._pressed_at)))
        if self._orbits:
            pans = bool(buttons & Qt.MouseButton.RightButton)
            self.set_camera(
                navigation.camera_after_drag(self.projection, at - self._dragged_to, event.modifiers(), pans)
            )
        else:
            self.gizmo.follow(_pixel(at), bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        self._dragged_to = at

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click = self._pressed_at is not None and self._dragged_to is None
        self._pressed_at = None
        self.gizmo.finish()
        if was_click and event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position(), bool(event.modifiers() & _ADDING))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.gizmo.is_dragging:
            self.set_camera(navigation.camera_after_scroll(self.projection, event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.gizmo.is_dragging:
            if event.key() == Qt.Key.Key_Escape:
                self.gizmo.cancel()
        elif camera := navigation.camera_after_key(self.projection, event):
            self.set_camera(camera)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.gizmo.cancel()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self.gizmo.is_dragging:
            event.accept()  # Escape must reach the drag, and no command may change the model under it
            return True
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.set_camera(
                navigation.camera_after_zoom(self.projection, event.position(), 2 ** (-1.5 * event.value()))
            )
            return True
        return super().event(event)
