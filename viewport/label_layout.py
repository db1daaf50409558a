"""Finds each label a place: on no other label, off the model if there is room, and near its anchor."""

from collections.abc import Sequence
from dataclasses import dataclass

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
_EDGES = np.clip(_WAYS * 1.6, -1, 1)  # from a box's near edge or corner to its centre, in half sizes
_OFFSETS = _WAYS * np.repeat(_REACHES_PX, 24)[:, None]


@dataclass(frozen=True)
class Placing:
    """`offset` is from the anchor to the label's centre; `cost` is what that cost when it was the best of all."""

    rect: Rect
    offset: Floats
    cost: float


def _overlap(low: Floats, high: Floats, other_low: Floats, other_high: Floats) -> Mask:
    """Says which of n boxes overlap which of k others, as (n, k). Corners are (n, 2) and (k, 2)."""
    across, down = ((low[:, k, None] < other_high[:, k]) & (other_low[:, k] < high[:, k, None]) for k in (0, 1))
    return np.asarray(across & down)


def _side(a: Floats, b: Floats, point: Floats) -> Floats:
    run, reach = b - a, point - a
    return np.asarray(run[..., 0] * reach[..., 1] - run[..., 1] * reach[..., 0])


class LabelLayout:
    """Labels are placed one at a time, the most important first. All points are pixels."""

    def __init__(self, view: Rect, taken: Sequence[Rect], model: Floats, anchors: Floats) -> None:
        self._view, self._anchors = view, anchors
        self._boxes = np.array([[each.x, each.y, each.right, each.bottom] for each in taken]).reshape(-1, 4)
        self._lines = np.empty((0, 2, 2))
        self._model_reach = (np.concatenate([model, anchors]) @ _DIRECTIONS.T).max(axis=0) + CLEARANCE_PX

    def place(self, anchor: Floats, size: Floats, beside: bool, last: Placing | None = None) -> Placing | None:
        """A label keeps its `last` offset until that has become clearly worse, so it holds still."""
        if size[0] > self._view.width or size[1] > self._view.height:
            return None
        if last is not None:
            lows, costs = self._costs(anchor, size, beside, last.offset[None])
            if costs[0] <= last.cost + MOVING:
                return self._take(anchor, size, lows[0], min(last.cost, float(costs[0])))
        offsets = _OFFSETS + _EDGES * size / 2
        lows, costs = self._costs(anchor, size, beside, offsets if last is None else np.vstack([offsets, last.offset]))
        best = (costs - MOVING * (np.arange(len(costs)) == len(offsets))).argmin()
        return self._take(anchor, size, lows[best], float(costs[best])) if np.isfinite(costs[best]) else None

    def _costs(self, anchor: Floats, size: Floats, beside: bool, offsets: Floats) -> tuple[Floats, Floats]:
        """Returns each place's upper left corner, moved into the view, and its cost."""
        view, half = self._view, size / 2
        low = np.minimum(
            np.maximum(anchor + offsets - half, (view.x, view.y)), (view.right, view.bottom) - size
        ).round()
        high = low + size
        ends = np.minimum(np.maximum(anchor, low), high)
        cost = np.hypot(*(ends - anchor).T)
        into_model = (self._model_reach - (low + half) @ _DIRECTIONS.T + np.abs(_DIRECTIONS) @ half).min(axis=1)
        cost += np.maximum(into_model, 0) * (0.5 if beside else COVERING_MODEL)
        cost += COVERING_ANCHOR * _overlap(low, high, self._anchors - 8, self._anchors + 8).any(axis=1)
        if len(self._lines):
            starts, stops, ends = self._lines[:, 0], self._lines[:, 1], ends[:, None]
            straddles = _side(starts, stops, anchor) * _side(starts, stops, ends) < 0
            crosses = straddles & (_side(anchor, ends, starts) * _side(anchor, ends, stops) < 0)
            middles = (starts + stops) / 2
            cost += CROSSING * (crosses | _overlap(low, high, middles, middles)).sum(axis=1)
        cost[_overlap(low - GAP_PX, high + GAP_PX, self._boxes[:, :2], self._boxes[:, 2:]).any(axis=1)] = np.inf
        return low, cost

    def _take(self, anchor: Floats, size: Floats, low: Floats, cost: float) -> Placing:
        high = low + size
        self._boxes = np.concatenate([self._boxes, [[*low, *high]]])
        self._lines = np.concatenate([self._lines, [[anchor, np.minimum(np.maximum(anchor, low), high)], [low, high]]])
        return Placing(Rect(*low.tolist(), *size.tolist()), low + size / 2 - anchor, cost)
