"""Finds each label a place: on no other label, off the model if there is room, and near its anchor."""

from collections.abc import Sequence

import numpy as np

from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats, Mask
from viewport.ink import Rect

GAP_PX = 4
CLEARANCE_PX = 10  # between a label and the model
# Costs, in pixels of leader line.
COVERING_MODEL, CROSSING, COVERING_ANCHOR, MOVING = 5, 150, 400, 30

_DIRECTIONS = unit_circle(16)
_REACHES_PX = np.array([16, 30, 48, 70, 96, 126, 160, 200, 250, 320])
_WAYS = np.tile(unit_circle(24), (len(_REACHES_PX), 1))
_OFFSETS = _WAYS * np.repeat(_REACHES_PX, 24)[:, None]


def _overlap(low: Floats, high: Floats, other_low: Floats, other_high: Floats) -> Mask:
    """Of (n, 2) boxes with (k, 2) others, as (n, k)."""
    return np.asarray(((low[:, None] < other_high) & (other_low < high[:, None])).all(axis=2))


def _side(a: Floats, b: Floats, point: Floats) -> Floats:
    return np.asarray((b - a)[..., 0] * (point - a)[..., 1] - (b - a)[..., 1] * (point - a)[..., 0])


class Layout:
    """Labels are placed one at a time, the most important first. All points are pixels."""

    def __init__(self, view: Rect, taken: Sequence[Rect], model: Floats, anchors: Floats) -> None:
        self._view, self._anchors = view, anchors
        self._boxes = np.array([[each.x, each.y, each.right, each.bottom] for each in taken]).reshape(-1, 4)
        self._lines = np.empty((0, 2, 2))
        self._model_reach = (np.concatenate([model, anchors]) @ _DIRECTIONS.T).max(axis=0) + CLEARANCE_PX

    def place(self, anchor: Floats, size: Floats, beside: bool, last_offset: Floats | None = None) -> Rect | None:
        """`last_offset` is where its centre was from its anchor a moment ago; it stays unless moving is worth it."""
        view, half = self._view, size / 2
        if size[0] > view.width or size[1] > view.height:
            return None
        offsets = _OFFSETS + np.clip(_WAYS * 1.6, -1, 1) * half
        offsets = offsets if last_offset is None else np.concatenate([offsets, last_offset[None]])
        low = np.clip(anchor + offsets - half, (view.x, view.y), (view.right, view.bottom) - size).round()
        high = low + size
        ends = np.clip(anchor, low, high)
        cost = np.linalg.norm(ends - anchor, axis=1)
        into_model = (self._model_reach - (low + half) @ _DIRECTIONS.T + np.abs(_DIRECTIONS) @ half).min(axis=1)
        cost += into_model.clip(0) * (0.5 if beside else COVERING_MODEL)
        cost += COVERING_ANCHOR * _overlap(low, high, self._anchors - 8, self._anchors + 8).any(axis=1)
        starts, stops = self._lines[:, 0], self._lines[:, 1]
        straddles = _side(starts, stops, anchor) * _side(starts, stops, ends[:, None]) < 0
        crosses = straddles & (_side(anchor, ends[:, None], starts) * _side(anchor, ends[:, None], stops) < 0)
        middles = (starts + stops) / 2
        cost += CROSSING * (crosses.sum(axis=1) + _overlap(low, high, middles, middles).sum(axis=1))
        cost[-1] -= MOVING * (last_offset is not None)
        cost[_overlap(low - GAP_PX, high + GAP_PX, self._boxes[:, :2], self._boxes[:, 2:]).any(axis=1)] = np.inf
        if not np.isfinite(cost[best := cost.argmin()]):
            return None
        self._boxes = np.concatenate([self._boxes, [[*low[best], *high[best]]]])
        self._lines = np.concatenate([self._lines, [[anchor, ends[best]], [low[best], high[best]]]])
        return Rect(*low[best].tolist(), *size.tolist())
