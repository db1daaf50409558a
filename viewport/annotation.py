"""Everything that is written over the picture: labels, legends, the axis triad and the grid's step."""

from dataclasses import dataclass

import numpy as np

from viewport import labels
from viewport.ink import Box, Ink, InkLine, Measure, Rect, Text, disc
from viewport.labels import LINE_PX, MARGIN_PX, PADDING_PX, SYMBOL_PX
from viewport.overlays import AXIS_COLOURS, Legend, Style, hex_colour, ramp_colours
from viewport.plan import DrawingPlan

TRIAD_PX = 26
MOST_LEGEND_SHARE = 0.6  # of the height; in a smaller view the model matters more
NARROWEST_LEGEND_PX = 220
ROW_GAP_PX = 14
RAMP_STEPS = 48
_VIEWS_FROM = (("right", "left"), ("top", "bottom"), ("back", "front"))


@dataclass(frozen=True)
class AxisView:
    """A click on the triad reports the view that it asks for."""

    name: str


def _triad(plan: DrawingPlan, measure: Measure) -> tuple[list[Ink], Rect]:
    width = max(2 * TRIAD_PX + 18, measure(plan.caption, False))
    height = 2 * TRIAD_PX + 18 + (LINE_PX if plan.caption else 0)
    projection = plan.projection
    rect = Rect(projection.width_px - MARGIN_PX - width, projection.height_px - MARGIN_PX - height, width, height)
    x, y = rect.x + width / 2, rect.y + TRIAD_PX + 9
    drawn: list[Ink] = [Text(x, rect.bottom - LINE_PX / 2, plan.caption, plan.style.quiet_text, centred=True)]
    tips = [((sign * projection.camera.axes[:, axis]).tolist(), axis, sign) for axis in range(3) for sign in (1, -1)]
    for (right, up, _), axis, sign in sorted(tips, key=lambda tip: tip[0][2]):
        tip, colour = (x + right * TRIAD_PX, y - up * TRIAD_PX), AXIS_COLOURS[axis]
        side = sign * np.array(projection.camera.stance)[:, axis]
        nearest = int(np.abs(side).argmax())
        pick = AxisView(_VIEWS_FROM[nearest][int(side[nearest] < 0)])
        if sign < 0:
            drawn.append(disc(*tip, 5, plan.style.panel, colour, pick))
        else:
            drawn += [InkLine([(x, y), tip], colour, 2), disc(*tip, 8, colour, pick=pick)]
            drawn.append(Text(*tip, "XYZ"[axis], "#101216", bold=True, centred=True))
    return drawn, rect


def _legend(legend: Legend, bottom: float, widest_px: float, style: Style, measure: Measure) -> tuple[list[Ink], Rect]:
    """Without a title, rows run on like words, so that the legend stays low and leaves the view to the model."""
    title = labels.elide_to_width(legend.title, True, widest_px, measure)
    places, x, line, width = [], 0.0, int(bool(title)), measure(title, True)
    for row in legend.rows:
        text = labels.elide_to_width(row.text, False, widest_px - SYMBOL_PX, measure)
        row_px = SYMBOL_PX + measure(text, False)
        if x and (title or x + row_px > widest_px):
            x, line = 0, line + 1
        places.append((row, text, x, line))
        width, x = max(width, x + row_px), x + row_px + ROW_GAP_PX
    lines = line + bool(places)
    if legend.ramp:
        width = max(width, 140, sum(measure(end, False) for end in legend.ramp_ends) + 16)
    height = (lines + 2 * bool(legend.ramp)) * LINE_PX + PADDING_PX
    rect = Rect(MARGIN_PX, bottom - height, width + 2 * PADDING_PX, height)
    left, top = rect.x + PADDING_PX, rect.y + (PADDING_PX + LINE_PX) / 2
    drawn: list[Ink] = [Box(rect, style.panel, 0.8)]
    if title:
        drawn.append(Text(left, top, title, style.text, bold=True))
    for row, text, x, line in places:
        x, y = left + x, top + line * LINE_PX
        drawn += [Text(x + 5, y, row.symbol, row.colour, True, True), Text(x + SYMBOL_PX, y, text, style.text)]
    if legend.ramp:
        y = top + lines * LINE_PX
        for step, colour in enumerate(ramp_colours(np.linspace(0, 1, RAMP_STEPS), legend.ramp)):
            start = width * step / RAMP_STEPS
            drawn.append(Box(Rect(left + start, y - 4, width - start, 10), hex_colour(colour), radius=0))
        low, high = legend.ramp_ends
        drawn.append(Text(left, y + LINE_PX, low, style.text))
        drawn.append(Text(left + width - measure(high, False), y + LINE_PX, high, style.text))
    return drawn, rect


def annotate(plan: DrawingPlan, measure: Measure, placings: labels.Placings | None = None) -> list[Ink]:
    corners, triad = _triad(plan, measure)
    taken, bottom = [triad], plan.projection.height_px - MARGIN_PX
    widest_px = triad.x - 4 * MARGIN_PX
    if widest_px < NARROWEST_LEGEND_PX:  # no room beside the triad
        widest_px, bottom = plan.projection.width_px - 4 * MARGIN_PX, triad.y
    for legend in plan.legends:
        drawn, rect = _legend(legend, bottom, widest_px, plan.style, measure)
        if rect.y < plan.projection.height_px * (1 - MOST_LEGEND_SHARE):
            break
        corners += drawn
        taken.append(rect)
        bottom = rect.y - MARGIN_PX / 2
    return labels.label_ink(plan, taken, measure, {} if placings is None else placings) + corners
