"""The upper half of a designed wheel, cut through the axle, with points that can be dragged."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainterPath, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QGraphicsPathItem

from bake.generators.wheel_design import WheelDesign
from bake.generators.wheel_profile import profile_points, section, slider_points
from bake.generators.wheel_section import BakedSection
from bake.geometry.types import Floats
from editor.present.colours import ROLE_COLOURS
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.widgets.plot import Plot

REACH_PX = 9
STEADY_PX = 2.5
STEP_MM, FINE_STEP_MM = 0.05, 0.01
ZOOM_PER_NOTCH = 1.4
CLOSEST_VIEW_MM = 0.5
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


@dataclass(frozen=True)
class SectionHandle:
    layer: str
    point: int


@dataclass(frozen=True, eq=False)
class _Grip:
    """Records where the cursor and the held point were when the button went down."""

    cursor_mm: Floats
    point_mm: Floats


class SectionPlot(Plot):
    """Plots the cross-section. Positions in its signals are in the layer's own frame, in millimetres."""

    dragged = Signal(SectionHandle, float, float)
    released = Signal()
    escaped = Signal()
    chosen = Signal()  # `handle` is another

    def __init__(self) -> None:
        super().__init__(tr("Along the axle (mm)"), tr("Radius (mm)"))
        self.handle: SectionHandle | None = None
        self._design: WheelDesign | None = None
        self._baked = BakedSection()
        self._grip: _Grip | None = None
        self._zoomed = False
        self._shapes: list[QGraphicsPathItem] = []
        self._rims = QGraphicsPathItem()
        self._rims.setZValue(1)
        self._dots = pg.ScatterPlotItem(pxMode=True)
        self._dots.setZValue(2)
        self._axle = pg.InfiniteLine(0, angle=0)
        for item in (self._rims, self._dots, self._axle):
            self.item.addItem(item)
        self.item.setAspectLocked(True)
        self.canvas.setAntialiasing(True)
        self.canvas.setAccessibleName(tr("Cross-section"))
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.canvas.installEventFilter(self)
        self.canvas.viewport().installEventFilter(self)
        theme.signals.changed.connect(self._draw)

    def show_section(self, design: WheelDesign, baked: BakedSection) -> None:
        if (design, baked) == (self._design, self._baked):
            return
        if self._design and (design.diameter_mm, design.width_mm) != (self._design.diameter_mm, self._design.width_mm):
            self._zoomed = False
        self._design, self._baked = design, baked
        if self.handle and self.handle.layer not in self._layers():
            self.handle = None
        self._draw()

    def position_mm(self, handle: SectionHandle) -> Floats:
        """Returns where a point is drawn: along the axle, and its radius."""
        return np.asarray(self._points(handle.layer)[handle.point])

    def _layers(self) -> list[str]:
        return [key for key in self._design.layer_keys if key not in self._baked.missing] if self._design else []

    def _points(self, key: str) -> Floats:
        assert self._design is not None
        return self._baked.place_points(key, profile_points(self._design, key))

    def _draw(self) -> None:
        if self._design is None or not (layers := self._layers()):
            return
        colours = theme.colours()
        while len(self._shapes) < len(layers):
            self._shapes.append(QGraphicsPathItem())
            self.item.addItem(self._shapes[-1])
        for shape in self._shapes[len(layers) :]:
            shape.setPath(QPainterPath())
        spots = []
        for index, (key, shape) in enumerate(zip(layers, self._shapes, strict=False)):
            path, colour = QPainterPath(), QColor(ROLE_COLOURS[self._baked.roles.get(key, "exposed")])
            for outline in section(self._design, key):
                path.addPolygon(QPolygonF([QPointF(x, y) for x, y in self._baked.place_points(key, outline)]))
                path.closeSubpath()
            shape.setPath(path)
            shape.setPen(pg.mkPen(colour, width=1.2))
            for point, position in enumerate(self._points(key)):
                held = self.handle == SectionHandle(key, point)
                fill = colours.text if held else colours.panel
                spots.append({"pos": position, "size": 10 if held else 7, "pen": pg.mkPen(colour), "brush": fill})
            colour.setAlphaF(0.75 if index % 2 else 0.45)  # neighbours of one role stay apart
            shape.setBrush(colour)
        self._dots.setData(spots)
        rims = QPainterPath()
        for start_mm, end_mm, radius_mm in self._baked.rims:
            rims.addRect(QRectF(start_mm, 0, end_mm - start_mm, radius_mm))
        self._rims.setPath(rims)
        self._rims.setPen(pg.mkPen(colours.text, width=1, style=Qt.PenStyle.DashLine))
        self._axle.setPen(pg.mkPen(colours.muted, width=1, style=Qt.PenStyle.DashDotLine))
        if self._grip is None and not self._zoomed:
            self._frame_wheel()

    def _frame_wheel(self) -> None:
        points = np.concatenate([self._points(key) for key in self._layers()])
        (left, _), (right, top) = points.min(axis=0), points.max(axis=0)
        margin = 0.06 * max(right - left, top)
        self._zoomed = False
        self.item.setRange(
            xRange=(left - 2 * margin, right + 2 * margin), yRange=(-margin / 2, top + margin), padding=0
        )

    def _zoom(self, event: QWheelEvent) -> None:
        """Zooms about the cursor. Zooming out ends at the whole wheel."""
        factor, (_, (bottom, top)) = ZOOM_PER_NOTCH ** (-event.angleDelta().y() / 120), self.item.vb.viewRange()
        if factor > 1 and factor * (top - bottom) > max(self._points(key)[:, 1].max() for key in self._layers()):
            self._frame_wheel()
        elif factor * (top - bottom) > CLOSEST_VIEW_MM:
            self._zoomed = True
            self.item.vb.scaleBy((factor, factor), QPointF(*self._position_at_mm(event.position())))

    def _nearest_handle(self, pixel: QPointF) -> SectionHandle | None:
        """Finds the point in reach. If two layers share it, the one that was clicked in wins, or else the inner."""
        cursor, reach = self._position_at_mm(pixel), REACH_PX * self.item.vb.viewPixelSize()[0]
        found = []
        for order, (key, shape) in enumerate(zip(self._layers(), self._shapes, strict=False)):
            distances = np.hypot(*(self._points(key) - cursor).T)
            if distances.min() <= reach:
                outside = not shape.path().contains(QPointF(*cursor))
                found.append((round(distances.min(), 4), outside, -order, SectionHandle(key, int(distances.argmin()))))
        return min(found)[-1] if found else None

    def _position_at_mm(self, pixel: QPointF) -> Floats:
        at = self.item.vb.mapSceneToView(self.canvas.mapToScene(pixel.toPoint()))
        return np.array([at.x(), at.y()])

    def _choose(self, handle: SectionHandle | None) -> None:
        self.handle = handle
        self._draw()
        self.chosen.emit()

    def _move_to(self, drawn_mm: Floats) -> None:
        assert self.handle is not None
        self.dragged.emit(self.handle, *self._baked.unplace_points(self.handle.layer, drawn_mm).tolist())

    def _press(self, pixel: QPointF) -> None:
        self.canvas.setFocus()
        self._choose(self._nearest_handle(pixel))
        cursor_mm = self._position_at_mm(pixel)
        self._grip = _Grip(cursor_mm, self.position_mm(self.handle) if self.handle else cursor_mm)

    def _double_click(self) -> None:
        if self.handle and self._design:
            self.dragged.emit(self.handle, *slider_points(self._design, self.handle.layer)[self.handle.point].tolist())
            self.released.emit()
        else:
            self._frame_wheel()

    def _pull(self, grip: _Grip, pixel: QPointF) -> None:
        step = self._position_at_mm(pixel) - grip.cursor_mm
        if self.handle:
            pixel_mm = self.item.vb.viewPixelSize()[0]
            snap_mm = FINE_STEP_MM if pixel_mm < FINE_STEP_MM else STEP_MM
            wanted = np.round((grip.point_mm + step) / snap_mm) * snap_mm
            # A coordinate that the hand has hardly changed stays exact, so that layers go on touching.
            self._move_to(np.where(np.abs(step) < STEADY_PX * pixel_mm, grip.point_mm, wanted))
        elif self._zoomed:
            self.item.vb.translateBy(-step)

    def _handle_mouse(self, event: QMouseEvent) -> None:
        kind, is_left = event.type(), event.button() == Qt.MouseButton.LeftButton
        if kind == QEvent.Type.MouseButtonPress and is_left:
            self._press(event.position())
        elif kind == QEvent.Type.MouseButtonDblClick and is_left:
            self._double_click()
        elif kind == QEvent.Type.MouseMove and self._grip:
            self._pull(self._grip, event.position())
        elif kind == QEvent.Type.MouseMove:
            near = self._nearest_handle(event.position())
            self.canvas.viewport().setCursor(Qt.CursorShape.SizeAllCursor if near else Qt.CursorShape.ArrowCursor)
        elif kind == QEvent.Type.MouseButtonRelease and is_left and self._grip:
            self._grip = None
            self.released.emit()
            self._draw()

    def _handle_key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape and self._grip is not None:
            self._grip = None
            self.escaped.emit()
        elif key in _ARROWS and self.handle and self._grip is None:
            step_mm = FINE_STEP_MM if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else STEP_MM
            self._move_to(self.position_mm(self.handle) + step_mm * np.array(_ARROWS[key]))
            self.released.emit()
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp) and self._grip is None:
            handles = [
                SectionHandle(layer, point) for layer in self._layers() for point in range(len(self._points(layer)))
            ]
            step = 1 if key == Qt.Key.Key_PageDown else -1
            self._choose(handles[(handles.index(self.handle) + step) % len(handles) if self.handle else 0])
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent | QWheelEvent | QKeyEvent) or not self._layers():
            return False
        if isinstance(event, QMouseEvent | QWheelEvent):
            self._handle_mouse(event) if isinstance(event, QMouseEvent) else self._zoom(event)
            event.accept()
            return True
        if event.type() == QEvent.Type.ShortcutOverride and self._grip is not None:
            event.accept()  # no menu's shortcut takes Esc, or edits the part, in the middle of a drag
            return True
        return event.type() == QEvent.Type.KeyPress and self._handle_key(event)
