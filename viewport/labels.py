"""Finds each label a place where it covers no other, and draws it with its leader line."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from viewport.ink import Box, Ink, Measure, Rect, Stroke, Text, disc
from viewport.overlays import Label
from viewport.plan import Plan

LINE_PX, PADDING_PX, SYMBOL_PX, GAP_PX, MARGIN_PX = 16, 7, 16, 5, 8
CLEARANCE_PX = 26  # between the model and a column of labels
WIDEST_PX = 330
MOST_LABELS, MOST_DETAILS = 60, 4


@dataclass(frozen=True)
class Placed:
    label: Label
    anchor: tuple[float, float]
    rect: Rect


def shortened(text: str, bold: bool, width_px: float, measure: Measure) -> str:
    """On one line, and cut to fit."""
    text = " ".join(text[:200].split())
    if measure(text, bold) <= width_px:
        return text
    while text and measure(text + "…", bold) > width_px:
        text = text[: -1 - len(text) // 20]
    return text + "…"


def _sized(label: Label, anchor: tuple[float, float], widest_px: float, measure: Measure) -> Placed:
    indent = SYMBOL_PX if label.symbol else 0
    room = widest_px - indent - 2 * PADDING_PX
    text = shortened(label.text, label.boxed, room, measure)
    details = [shortened(line, False, room, measure) for line in label.detail.splitlines()[:MOST_DETAILS]]
    width = max([measure(text, label.boxed), *(measure(line, False) for line in details)]) + indent + 2 * PADDING_PX
    height = LINE_PX * (1 + len(details)) + PADDING_PX
    return Placed(replace(label, text=text, detail="\n".join(details)), anchor, Rect(0, 0, width, height))


def _column(members: list[Placed], edge_x: float, is_left: bool, within: Rect) -> Iterator[Placed]:
    """Stacks the most important labels that fit in the order of their anchors, each as near its own as it can be."""
    heights = np.cumsum([each.rect.height + GAP_PX for each in members])
    members = sorted(members[: np.searchsorted(heights, within.height, "right")], key=lambda each: each.anchor[1])
    starts = np.cumsum([0, *(each.rect.height + GAP_PX for each in members)])
    # Labels that would collide move as one run, centred on what its members want.
    runs: list[list[float]] = []
    for each, start in zip(members, starts, strict=False):
        runs.append([each.anchor[1] - each.rect.height / 2 - 2 * GAP_PX - start])
        while len(runs) > 1 and np.mean(runs[-2]) > np.mean(runs[-1]):
            last = runs.pop()
            runs[-1] += last
    shifts = (min(max(float(np.mean(run)), within.y), within.bottom - starts[-1]) for run in runs for _ in run)
    for each, start, shift in zip(members, starts, shifts, strict=False):
        x = min(max(edge_x - each.rect.width if is_left else edge_x, within.x), within.right - each.rect.width)
        yield replace(each, rect=replace(each.rect, x=x, y=float(shift + start)))


def _around(each: Placed) -> Iterator[Placed]:
    (x, y), width, height = each.anchor, each.rect.width, each.rect.height
    for away in (12, 36, 64) if each.label.boxed else (0,):
        for top in (y - height - away, y + away) if each.label.boxed else (y - height / 2, y, y - height):
            for left in (x + away, x - width - away):
                yield replace(each, rect=Rect(left, top, width, height))


def place(plan: Plan, taken: list[Rect], measure: Measure) -> list[Placed]:
    """`taken` are the things in the view's lower corners."""
    projection = plan.projection
    view = Rect(MARGIN_PX, MARGIN_PX, projection.width_px - 2 * MARGIN_PX, projection.height_px - 2 * MARGIN_PX)
    labels = sorted(plan.labels, key=lambda label: -label.priority)
    anchors = projection.project(np.array([label.anchor_m for label in labels], float).reshape(-1, 3)).tolist()
    in_sight = [
        (label, (x, y))
        for label, (x, y, depth_m) in zip(labels, anchors, strict=True)
        if depth_m > projection.near_m and view.holds(x, y)
    ]
    widest_px = min(WIDEST_PX, view.width * 0.6)
    sized = [_sized(label, anchor, widest_px, measure) for label, anchor in in_sight[:MOST_LABELS]]
    outer = [each for each in sized if not each.label.beside]
    candidates = []
    if outer:
        across = [*projection.project(plan.extent_m)[:, 0], *(each.anchor[0] for each in outer)]
        left, right = max(min(across), view.x), min(max(across), view.right)
        for is_left, edge_x in ((True, left - CLEARANCE_PX), (False, right + CLEARANCE_PX)):
            members = [each for each in outer if (each.anchor[0] < (left + right) / 2) == is_left]
            floor = min([view.bottom, *(rect.y for rect in taken if (rect.x < view.width / 2) == is_left)])
            candidates += [[each] for each in _column(members, edge_x, is_left, replace(view, height=floor - view.y))]
    for choices in candidates:
        choices.extend(_around(choices[0]))
    candidates += [list(_around(each)) for each in sized if each.label.beside]
    placed: list[Placed] = []
    for choices in sorted(candidates, key=lambda choices: (choices[0].label.beside, -choices[0].label.priority)):
        busy = [*taken, *(each.rect for each in placed)]
        free = (each for each in choices if _fits(each.rect, view) and not any(map(each.rect.touches, busy)))
        if chosen := next(free, None):
            placed.append(chosen)
    return placed


def _fits(rect: Rect, view: Rect) -> bool:
    return view.holds(rect.x + 1, rect.y + 1) and view.holds(rect.right - 1, rect.bottom - 1)


def ink(plan: Plan, placed: list[Placed]) -> list[Ink]:
    style = plan.style
    leaders: list[Ink] = []
    boxes: list[Ink] = []
    for each in placed:
        label, rect, (x, y) = each.label, each.rect, each.anchor
        text_x, text_y = rect.x + PADDING_PX, rect.y + (PADDING_PX + LINE_PX) / 2
        if label.boxed:
            end = (min(max(x, rect.x), rect.right), rect.y + rect.height / 2)
            leaders += [Stroke([(x, y), end], style.panel, 3.2, 0.45), Stroke([(x, y), end], label.colour, 1.3)]
            if not label.beside:
                leaders.append(disc(x, y, 3.2, label.colour, style.panel))
            is_selected = label.pick is not None and label.pick in plan.selection
            border = style.selection if is_selected else label.colour
            boxes.append(Box(rect, style.panel, 0.92, border, border_width=1 + is_selected, pick=label.pick))
        if label.symbol:
            boxes.append(Text(text_x + 5, text_y, label.symbol, label.colour, bold=True, centred=True))
            text_x += SYMBOL_PX
        boxes.append(Text(text_x, text_y, label.text, style.text if label.boxed else label.colour, label.boxed))
        for row, line in enumerate(label.detail.splitlines(), 1):
            boxes.append(Text(text_x, text_y + row * LINE_PX, line, style.text if row == 1 else style.quiet_text))
    return leaders + boxes
