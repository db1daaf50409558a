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


def camera_after_drag(
    projection: Projection, by: QPointF, modifiers: Qt.KeyboardModifier, pans: bool = False
) -> Camera:
    """A drag orbits; with Shift it pans, and with Ctrl it zooms."""
    camera = projection.camera
    if pans or modifiers & Qt.KeyboardModifier.ShiftModifier:
        return camera.with_shift(projection.on_target_plane(0, 0) - projection.on_target_plane(by.x(), by.y()))
    if modifiers & Qt.KeyboardModifier.ControlModifier:
        return camera.with_zoom(ZOOM_PER_PX ** by.y())
    return camera.with_orbit(-by.x() * ORBIT_DEG_PER_PX, by.y() * ORBIT_DEG_PER_PX)


def camera_after_zoom(projection: Projection, at: QPointF, factor: float) -> Camera:
    return projection.camera.with_zoom(factor, projection.on_target_plane(at.x(), at.y()))


def camera_after_scroll(projection: Projection, event: QWheelEvent) -> Camera:
    """A wheel zooms towards the pointer. Two fingers on a trackpad act as a drag."""
    if event.phase() != Qt.ScrollPhase.NoScrollPhase:
        return camera_after_drag(projection, QPointF(event.pixelDelta()), event.modifiers())
    turn = event.angleDelta()
    if abs(turn.x()) > abs(turn.y()):
        return camera_after_drag(projection, QPointF(turn.x() / 4, 0), event.modifiers())
    return camera_after_zoom(projection, event.position(), ZOOM_PER_NOTCH ** (-turn.y() / 120))


def camera_after_key(projection: Projection, event: QKeyEvent) -> Camera | None:
    key = Qt.Key(event.key())
    if key in _ARROWS:
        return camera_after_drag(projection, QPointF(*_ARROWS[key]) * KEY_STEP_PX, event.modifiers())
    return projection.camera.with_zoom(ZOOM_PER_NOTCH ** _ZOOM_KEYS[key]) if key in _ZOOM_KEYS else None
