"""What drags, wheels, trackpads and keys do to the camera."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent

from viewport.camera import Camera, Projection

ORBIT_DEG_PER_PX = 0.4
ZOOM_PER_NOTCH = 1.2
ZOOM_PER_PX = 1.006
KEY_STEP_PX = 25
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_ZOOM_KEYS = {Qt.Key.Key_Plus: -1, Qt.Key.Key_Equal: -1, Qt.Key.Key_Minus: 1}


def dragged(projection: Projection, by: QPointF, modifiers: Qt.KeyboardModifier, pans: bool = False) -> Camera:
    """A drag orbits; with Shift it pans, and with Ctrl it zooms."""
    camera = projection.camera
    if pans or modifiers & Qt.KeyboardModifier.ShiftModifier:
        return camera.moved(projection.on_target_plane(0, 0) - projection.on_target_plane(by.x(), by.y()))
    if modifiers & Qt.KeyboardModifier.ControlModifier:
        return camera.zoomed(ZOOM_PER_PX ** by.y())
    return camera.orbited(-by.x() * ORBIT_DEG_PER_PX, by.y() * ORBIT_DEG_PER_PX)


def zoomed_at(projection: Projection, at: QPointF, factor: float) -> Camera:
    return projection.camera.zoomed(factor, projection.on_target_plane(at.x(), at.y()))


def scrolled(projection: Projection, event: QWheelEvent) -> Camera:
    """A wheel zooms towards the pointer. Two fingers on a trackpad act as a drag."""
    if event.phase() != Qt.ScrollPhase.NoScrollPhase:
        return dragged(projection, QPointF(event.pixelDelta()), event.modifiers())
    turn = event.angleDelta()
    if abs(turn.x()) > abs(turn.y()):
        return dragged(projection, QPointF(turn.x() / 4, 0), event.modifiers())
    return zoomed_at(projection, event.position(), ZOOM_PER_NOTCH ** (-turn.y() / 120))


def keyed(projection: Projection, event: QKeyEvent) -> Camera | None:
    key = Qt.Key(event.key())
    if key in _ARROWS:
        return dragged(projection, QPointF(*_ARROWS[key]) * KEY_STEP_PX, event.modifiers())
    return projection.camera.zoomed(ZOOM_PER_NOTCH ** _ZOOM_KEYS[key]) if key in _ZOOM_KEYS else None
