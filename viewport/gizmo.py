"""Handles that move, turn and scale. The gizmo only reports; its owner changes the model."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from bake.geometry.types import Floats, Vec3
from viewport.camera import Projection
from viewport.handles import GRAB_PX, Drag, GizmoHandle, Mode, Snapping, handles
from viewport.ink import Box, Ink, Measure, Rect, Text
from viewport.overlays import Style, place_points

__all__ = ["Gizmo", "Mode", "Snapping"]
_FREE = Snapping(0, 0, 0)


class Gizmo(QObject):
    """A delta is the 4 × 4 matrix, in the scene's frame, from the start of the drag to now.

    `started` is followed by any number of `dragged`, and then by either `finished` or `cancelled`.
    """

    started = Signal()
    dragged = Signal(object)
    finished = Signal(object)
    cancelled = Signal()
    changed = Signal()  # it needs drawing again

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.mode: Mode = "move"
        self.snapping: Snapping | None = None
        self.steps = Snapping()  # for a drag with Ctrl held while `snapping` is off
        self._pivot_m: Floats | None = None
        self._axes: Floats = np.eye(3)
        self._hovered: tuple[int, ...] | None = None
        self._drag: Drag | None = None

    @property
    def is_shown(self) -> bool:
        return self._pivot_m is not None

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def place(self, pivot_m: Vec3 | Floats, axes: Floats | None = None) -> None:
        """Shows the handles, along the columns of the rotation `axes`. A drag under way is not disturbed."""
        self._pivot_m = np.array(pivot_m, float)
        self._axes = np.eye(3) if axes is None else (axes[:3, :3] / np.linalg.norm(axes[:3, :3], axis=0)).T
        self.changed.emit()

    def hide(self) -> None:
        self.cancel()
        self._pivot_m = None
        self.changed.emit()

    def set_mode(self, mode: Mode) -> None:
        if mode != self.mode:
            self.cancel()
            self.mode = mode
            self.changed.emit()

    def handles(self, projection: Projection) -> list[GizmoHandle]:
        return [] if self._pivot_m is None else handles(self.mode, self._pivot_m, self._axes, projection)

    def handle_at(self, projection: Projection, at_px: Floats) -> GizmoHandle | None:
        nearest = min(self.handles(projection), key=lambda handle: handle.distance_px(at_px), default=None)
        return nearest if nearest is not None and nearest.distance_px(at_px) <= GRAB_PX else None

    def hover(self, projection: Projection, at_px: Floats) -> None:
        handle = self.handle_at(projection, at_px)
        if (hovered := handle.axes if handle else None) != self._hovered:
            self._hovered = hovered
            self.changed.emit()

    def begin(self, projection: Projection, at_px: Floats) -> bool:
        """Starts a drag, if a handle is there."""
        if (handle := self.handle_at(projection, at_px)) is None or self._pivot_m is None:
            return False
        self._drag = Drag(self.mode, handle, self._pivot_m, self._axes, projection, at_px)
        self.started.emit()
        return True

    def follow(self, at_px: Floats, invert_snapping: bool) -> None:
        if (drag := self._drag) is None:
            return
        before, snaps = drag.delta, (self.snapping is not None) != invert_snapping
        drag.follow(at_px, (self.snapping or self.steps) if snaps else _FREE)
        self.changed.emit()
        if not np.array_equal(before, drag.delta):
            self.dragged.emit(drag.delta)

    def finish(self) -> None:
        """A drag that ends where it began counts as cancelled."""
        if (drag := self._drag) is None or np.array_equal(drag.delta, np.eye(4)):
            self.cancel()
            return
        self._drag, self._pivot_m = None, place_points(drag.pivot_m, drag.delta)[0]
        self.changed.emit()
        self.finished.emit(drag.delta)

    def cancel(self) -> None:
        if (drag := self._drag) is not None:
            self._drag, self._pivot_m = None, drag.pivot_m
            self.changed.emit()
            self.cancelled.emit()

    def ink(self, projection: Projection, style: Style, measure: Measure) -> list[Ink]:
        if (drag := self._drag) is None:
            shown = self.handles(projection)
            return [each for handle in shown for each in handle.ink(self.mode, handle.axes == self._hovered, style)]
        pivot_m = place_points(drag.pivot_m, drag.delta)[0]
        shown = handles(drag.mode, pivot_m, drag.axes, projection)
        drawn = [each for one in shown if one.axes == drag.handle.axes for each in one.ink(drag.mode, True, style)]
        x, y, _ = projection.project(pivot_m[None])[0]
        readout = drag.readout.replace("-", "−")
        rect = Rect(x + 16, y + 16, measure(readout, True) + 14, 22)
        return [*drawn, Box(rect, style.panel, 0.92, style.grid), Text(x + 23, y + 27, readout, style.text, True)]
