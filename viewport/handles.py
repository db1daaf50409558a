"""The gizmo's handles: where they are on screen, and what dragging one does."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from bake.geometry.transform import rotation_matrix
from bake.geometry.trig import turn_about, unit_circle
from bake.geometry.types import Floats, vec3
from viewport.camera import Projection
from viewport.ink import Box, Ink, InkLine, Rect, disc
from viewport.overlays import AXIS_COLOURS, Style

Mode = Literal["move", "rotate", "scale"]
SIZE_PX, GRAB_PX, CENTRE_PX = 84, 8, 7
SMALLEST_SCALE = 0.01
EDGE_ON = 0.2  # the cosine under which a plane is too slanted to point at


@dataclass(frozen=True)
class Snapping:
    """A drag moves in these steps. A step of 0 leaves that kind free."""

    move_m: float = 0.0005
    rotate_deg: float = 15.0
    scale: float = 0.05


@dataclass(frozen=True, eq=False)
class GizmoHandle:
    """A handle acts along one, two or all three `axes`, or as a ring turns about its one. `outline` is in pixels."""

    axes: tuple[int, ...]
    outline: Floats

    def distance_px(self, at: Floats) -> float:
        if len(self.axes) > 1:
            return max(float(np.linalg.norm(at - self.outline.mean(axis=0))) - CENTRE_PX / 2, 0)
        starts, runs = self.outline[:-1], np.diff(self.outline, axis=0)
        shares = (((at - starts) * runs).sum(axis=1) / np.maximum((runs * runs).sum(axis=1), 1e-9)).clip(0, 1)
        return float(np.linalg.norm(starts + shares[:, None] * runs - at, axis=1).min())

    def ink(self, mode: Mode, is_active: bool, style: Style) -> list[Ink]:
        points, tip = self.outline.tolist(), self.outline[-1]
        if len(self.axes) == 3:
            return [disc(tip[0], tip[1], CENTRE_PX - (not is_active), style.text, style.panel)]
        colour = AXIS_COLOURS[self.axes[0] if len(self.axes) == 1 else 3 - sum(self.axes)]
        if len(self.axes) == 2:
            return [InkLine(points, colour, 0, 0.95 if is_active else 0.55), InkLine([*points, points[0]], colour)]
        width = 4.5 if is_active else 2.5
        drawn: list[Ink] = [InkLine(points, style.panel, width + 2, 0.6), InkLine(points, colour, width)]
        if mode == "move":
            ahead = (tip - self.outline[0]) / np.linalg.norm(tip - self.outline[0])
            side, neck = np.array([-ahead[1], ahead[0]]) * (width + 3.5), tip - ahead * 10
            drawn.append(InkLine(np.array([tip + ahead * 7, neck + side, neck - side]).tolist(), colour, 0))
        elif mode == "scale":
            half = width + 3
            drawn.append(Box(Rect(tip[0] - half, tip[1] - half, 2 * half, 2 * half), colour, 1, style.panel, 1))
        return drawn


def handles(mode: Mode, pivot_m: Floats, axes: Floats, projection: Projection) -> list[GizmoHandle]:
    """Lays out the handles along the unit rows of `axes`. A handle that is seen end on is left out."""
    if projection.project(pivot_m[None])[0, 2] <= projection.near_m:
        return []
    reach = axes * SIZE_PX * projection.metres_per_pixel(pivot_m)

    def handle(acting: tuple[int, ...], offsets: Floats) -> GizmoHandle:
        return GizmoHandle(acting, projection.project(pivot_m + offsets)[:, :2])

    others = [(1, 2), (2, 0), (0, 1)]
    if mode == "rotate":
        ring = unit_circle(64)[np.arange(65) % 64]
        return [handle((axis,), ring @ reach[list(pair)]) for axis, pair in enumerate(others)]
    facing = np.abs(axes @ projection.ray(*projection.project(pivot_m[None])[0, :2])[1])
    made = [handle((axis,), np.outer((0.2, 1), reach[axis])) for axis in range(3) if facing[axis] < 0.97]
    if mode == "move":
        square = np.array([[0.32, 0.32], [0.5, 0.32], [0.5, 0.5], [0.32, 0.5]])
        made += [handle(pair, square @ reach[list(pair)]) for axis, pair in enumerate(others) if facing[axis] > 0.3]
    return [*made, handle((0, 1, 2), np.zeros((1, 3)))]


def _snap_to_step(value: float, step: float) -> float:
    return round(value / step) * step if step else value


class Drag:
    """A drag of one handle keeps the camera and pivot that it began with."""

    def __init__(
        self, mode: Mode, handle: GizmoHandle, pivot_m: Floats, axes: Floats, projection: Projection, start_px: Floats
    ) -> None:
        self.mode, self.handle, self.pivot_m, self.axes = mode, handle, pivot_m, axes
        self._projection, self._start_px = projection, start_px
        self._sight = projection.ray(*projection.project(pivot_m[None])[0, :2])[1]
        self._turned_deg = 0.0
        self.delta: Floats = np.eye(4)
        self.readout = ""

    def follow(self, at_px: Floats, snapping: Snapping) -> None:
        linear, shift = np.eye(3), np.zeros(3)
        acting = self.axes[list(self.handle.axes)]
        if self.mode == "move":
            moves = [_snap_to_step(each, snapping.move_m) for each in acting @ self._travel(at_px)]
            shift = np.array(moves) @ acting
            self.readout = ", ".join(f"{each * 1000:+z.2f}" for each in moves) + " mm"
        elif self.mode == "rotate":
            angle_deg = _snap_to_step(self._turn_deg(at_px), snapping.rotate_deg)
            linear = rotation_matrix(turn_about(vec3(acting[0]), angle_deg))
            self.readout = f"{angle_deg:+z.1f}°"
        else:
            factor = max(1 + _snap_to_step(self._growth(at_px), snapping.scale), snapping.scale, SMALLEST_SCALE)
            linear = linear * factor if len(acting) == 3 else linear + (factor - 1) * acting.T @ acting
            self.readout = f"× {factor:.3f}"
        self.delta = np.eye(4)
        self.delta[:3, :3], self.delta[:3, 3] = linear, self.pivot_m - linear @ self.pivot_m + shift

    def _on_plane(self, at_px: Floats, normal: Floats) -> Floats:
        """Returns the way from the pivot to the pointer on a plane through it. Past the horizon it stays far away."""
        origin, direction = self._projection.ray(*at_px)
        facing = math.copysign(1, self._sight @ normal)
        slant = facing * max(facing * float(direction @ normal), 0.02)
        return np.asarray(origin + direction * ((self.pivot_m - origin) @ normal / slant) - self.pivot_m)

    def _travel(self, at_px: Floats) -> Floats:
        acting, normal = self.axes[list(self.handle.axes)], self._sight
        if len(acting) == 1:
            normal = normal - acting[0] * (normal @ acting[0])
        elif len(acting) == 2:
            normal = np.asarray(np.cross(*acting), float)
        normal = normal / np.linalg.norm(normal)
        return self._on_plane(at_px, normal) - self._on_plane(self._start_px, normal)

    def _turn_deg(self, at_px: Floats) -> float:
        axis = self.axes[self.handle.axes[0]]
        if abs(axis @ self._sight) < EDGE_ON:  # the ring is a line: roll its near side
            tangent = self._projection.camera.axes[:2] @ np.cross(self._sight, axis) * (1, -1)
            return math.degrees((at_px - self._start_px) @ tangent / SIZE_PX)
        start, now = self._on_plane(self._start_px, axis), self._on_plane(at_px, axis)
        angle_deg = math.degrees(math.atan2(np.cross(start, now) @ axis, start @ now))
        self._turned_deg += (angle_deg - self._turned_deg + 180) % 360 - 180
        return self._turned_deg

    def _growth(self, at_px: Floats) -> float:
        if len(self.handle.axes) == 3:
            return float(2 ** ((at_px - self._start_px) @ (1, -1) / (2 * SIZE_PX)) - 1)
        reach_m = SIZE_PX * self._projection.metres_per_pixel(self.pivot_m)
        return float(self._travel(at_px) @ self.axes[self.handle.axes[0]] / reach_m)
