"""Labels as ink: measured, placed, and joined to their anchors by leader lines."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from bake.geometry.types import Floats
from viewport.ink import Box, Ink, InkLine, Measure, Rect, Text, disc
from viewport.label_layout import LabelLayout, Placing
from viewport.overlays import Callout, place_points
from viewport.plan import DrawingPlan

LINE_PX, PADDING_PX, SYMBOL_PX, MARGIN_PX = 16, 7, 16, 8
WIDEST_PX = 330
MOST_LABELS, MOST_DETAILS = 60, 4
Placings = dict[Hashable, Placing]


def elide_to_width(text: str, bold: bool, width_px: float, measure: Measure) -> str:
    """Puts text on one line, and cuts it to the width."""
    text = " ".join(text[:200].split())
    if measure(text, bold) <= width_px:
        return text
    while text and measure(text + "…", bold) > width_px:
        text = text[: -1 - len(text) // 20]
    return text + "…"


def _elide_label(label: Callout, widest_px: float, measure: Measure) -> tuple[Callout, Floats]:
    """Returns the label with its lines cut to the width, and the size of its box."""
    padding = 2 * PADDING_PX * label.boxed + (SYMBOL_PX if label.symbol else 0)
    text = elide_to_width(label.text, label.boxed, widest_px - padding, measure)
    lines = [
        elide_to_width(line, False, widest_px - padding, measure) for line in label.detail.splitlines()[:MOST_DETAILS]
    ]
    width = max([measure(text, label.boxed), *(measure(line, False) for line in lines)]) + padding
    height = LINE_PX * (1 + len(lines)) + PADDING_PX * label.boxed
    return replace(label, text=text, detail="\n".join(lines)), np.array([width, height])


def _anchor(label: Callout, plan: DrawingPlan, view: Rect) -> Floats | None:
    points_m = place_points(np.asarray(label.anchor_m), None)
    if plan.section and len(points_m) > 1:
        points_m = points_m[points_m @ plan.section.normal <= plan.section.offset_m]
    x, y, depth_m = plan.projection.project(points_m).T
    in_sight = np.flatnonzero(
        (depth_m > plan.projection.near_m) & (x > 0) & (y > 0) & (x < view.right) & (y < view.bottom)
    )
    return np.array([x[in_sight[0]], y[in_sight[0]]]) if len(in_sight) else None


def _leader(label: Callout, anchor: Floats, rect: Rect, plan: DrawingPlan) -> list[Ink]:
    x, y = anchor.tolist()
    line = [(x, y), (min(max(x, rect.x + 3), rect.right - 3), min(max(y, rect.y + 3), rect.bottom - 3))]
    dot = [] if label.beside else [disc(x, y, 3.4, label.colour, plan.style.text)]
    return [InkLine(line, plan.style.panel, 3.4, 0.6), InkLine(line, label.colour, 1.4), *dot]


def _box(label: Callout, rect: Rect, plan: DrawingPlan) -> list[Ink]:
    style, drawn = plan.style, list[Ink]()
    x, y = rect.x + PADDING_PX * label.boxed, rect.y + (PADDING_PX * label.boxed + LINE_PX) / 2
    if label.boxed:
        is_selected = label.pick is not None and label.pick in plan.selection
        border = style.selection if is_selected else label.colour
        drawn.append(Box(rect, style.panel, 0.92, border, border_width=1 + is_selected, pick=label.pick))
    if label.symbol:
        drawn.append(Text(x + 5, y, label.symbol, label.colour, bold=True, centred=True))
        x += SYMBOL_PX
    drawn.append(Text(x, y, label.text, style.text if label.boxed else label.colour, label.boxed))
    for row, line in enumerate(label.detail.splitlines(), 1):
        drawn.append(Text(x, y + row * LINE_PX, line, style.text if row == 1 else style.quiet_text))
    return drawn


def label_ink(plan: DrawingPlan, taken: list[Rect], measure: Measure, placings: Placings) -> list[Ink]:
    """Draws labels clear of `taken`. `placings` is read and renewed, so that they hold still as the camera moves."""
    projection, before = plan.projection, dict(placings)
    placings.clear()
    view = Rect(MARGIN_PX, MARGIN_PX, projection.width_px - 2 * MARGIN_PX, projection.height_px - 2 * MARGIN_PX)
    ranked = sorted(plan.labels, key=lambda label: -label.priority)[:MOST_LABELS]
    anchored = [(label, anchor) for label in ranked if (anchor := _anchor(label, plan, view)) is not None]
    if not anchored:
        return []
    if plan.nose_m is not None:
        outline = projection.project(plan.nose_m)[:, :2]
        taken = [*taken, Rect(*outline.min(axis=0).tolist(), *np.ptp(outline, axis=0).tolist())]
    layout = LabelLayout(view, taken, projection.project(plan.extent_m)[:, :2], np.array([at for _, at in anchored]))
    leaders, boxes = [], []
    for label, anchor in anchored:
        elided, size = _elide_label(label, min(WIDEST_PX, view.width), measure)
        key = label.pick, label.text, len(elided.detail.splitlines()), view, len(anchored)
        if placing := layout.place(anchor, size, label.beside, before.get(key)):
            placings[key] = placing
            leaders += _leader(label, anchor, placing.rect, plan) if label.boxed else []
            boxes += _box(elided, placing.rect, plan)
    return leaders + boxes
