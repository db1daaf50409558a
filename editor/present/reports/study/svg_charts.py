"""A study's plots as inline SVG, for the report."""

from collections.abc import Callable

import numpy as np

from editor.present.colours import LIGHT, SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.reports.html_text import Markup, tag
from editor.present.reports.study.charts import Strip, SweepLine, time_range_s
from sim.calibration.evidence import Score
from sim.calibration.search import Calibration

WIDTH_PX = 640
LEFT_PX = 60
RIGHT_PX = 610
ROW_PX = 56
AXIS_PX = 40
SWEEP_HEIGHT_PX = 260
LINE_PX = 16
TICKS = 5
REGION_PX = 200
REGION_LEFT_PX = 170


def _shape(name: str, *contents: str, **attributes: float | str) -> Markup:
    texts = {key: value if isinstance(value, str) else f"{value:.1f}" for key, value in attributes.items()}
    return tag(name, *contents, **{key.replace("_", "-"): text for key, text in texts.items()})


def _text(text: str, x: float, y: float, anchor: str = "middle", colour: str = LIGHT.muted) -> Markup:
    return _shape("text", text, x=x, y=y, text_anchor=anchor, fill=colour, font_size="12")


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 1) -> Markup:
    return _shape("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=width)


def _scale(low: float, high: float, low_px: float, high_px: float) -> Callable[[float], float]:
    return lambda value: low_px + (value - low) / ((high - low) or 1) * (high_px - low_px)


def _x_axis(low: float, high: float, y_px: float, title: str) -> list[Markup]:
    x_of = _scale(low, high, LEFT_PX, RIGHT_PX)
    shapes = [_text(title, (LEFT_PX + RIGHT_PX) / 2, y_px + 34)]
    for value in np.linspace(low, high, TICKS).tolist():
        shapes.append(_line(x_of(value), 0, x_of(value), y_px, LIGHT.window))
        shapes.append(_text(f"{value:.5g}", x_of(value), y_px + 16))
    return shapes


def _picture(shapes: list[Markup], height_px: float, title: str, **more: str) -> Markup:
    return tag("svg", tag("title", title), *shapes, viewBox=f"0 0 {WIDTH_PX} {height_px:.0f}", role="img", **more)


def distribution_svg(rows: list[Strip]) -> Markup:
    low_s, high_s = time_range_s(rows)
    x_of = _scale(low_s, high_s, LEFT_PX, RIGHT_PX)
    shapes = _x_axis(low_s, high_s, len(rows) * ROW_PX, tr("Time (s)"))
    for number, row in enumerate(rows):
        y_px = (number + 0.65) * ROW_PX
        shapes.append(_text(row.label, LEFT_PX, number * ROW_PX + 14, "start", LIGHT.text))
        for dot in row.dots:
            if dot.seconds is not None:
                shapes.append(
                    _shape("circle", cx=x_of(dot.seconds), cy=y_px + dot.offset * ROW_PX, r=3, fill=row.colour)
                )
        if row.mean:
            shapes.append(_line(x_of(row.mean.low), y_px, x_of(row.mean.high), y_px, LIGHT.text, 2))
            shapes.append(_line(x_of(row.mean.estimate), y_px - 7, x_of(row.mean.estimate), y_px + 7, LIGHT.text, 2))
    return _picture(shapes, len(rows) * ROW_PX + AXIS_PX, tr("Distribution"))


def sweep_svg(lines: list[SweepLine], coefficient: str) -> Markup:
    values = [value for line in lines for value, _ in line.points] or [0.0]
    times_s = [end for line in lines for _, interval in line.points for end in interval] or [0.0]
    x_of = _scale(min(values), max(values), LEFT_PX, RIGHT_PX)
    y_of = _scale(min(times_s), max(times_s), SWEEP_HEIGHT_PX - 10, 10)
    shapes = _x_axis(min(values), max(values), SWEEP_HEIGHT_PX, coefficient)
    for time_s in np.linspace(min(times_s), max(times_s), TICKS).tolist():
        shapes.append(_text(f"{time_s:.3f} s", LEFT_PX - 6, y_of(time_s) + 4, "end"))
    for number, line in enumerate(lines, 1):
        corners = " ".join(f"{x_of(value):.1f},{y_of(interval.estimate):.1f}" for value, interval in line.points)
        shapes.append(_shape("polyline", points=corners, fill="none", stroke=line.colour, stroke_width=2))
        for value, interval in line.points:
            shapes.append(_line(x_of(value), y_of(interval.low), x_of(value), y_of(interval.high), line.colour, 2))
            shapes.append(_shape("circle", cx=x_of(value), cy=y_of(interval.estimate), r=3, fill=line.colour))
        shapes.append(_text(line.label, LEFT_PX, SWEEP_HEIGHT_PX + AXIS_PX + number * LINE_PX, "start", line.colour))
    return _picture(shapes, SWEEP_HEIGHT_PX + AXIS_PX + (len(lines) + 0.5) * LINE_PX, tr("Sweep"))


def region_svg(calibration: Calibration) -> Markup:
    """Plots the spread against drag, over a strip for each lift and limit that marks where the aim is met."""
    aim, answer = calibration.plan.aim, calibration.answer.profile
    pairs = {(each.profile.lift, each.profile.max_weight_multiplier): each.profile for each in calibration.tried}
    top = 1.5 * max(aim.ceiling, aim.most_spread)
    most_drag = 1.05 * max(each.profile.drag for each in calibration.tried)
    x_of, y_of = _scale(0, most_drag, REGION_LEFT_PX, RIGHT_PX), _scale(0, top, REGION_PX, 10)
    bottom_px = REGION_PX + (len(pairs) + 1) * LINE_PX
    shapes = [_text(tr("Drag"), x_of(most_drag / 2), bottom_px + 34)]
    for drag in (float(f"{each:.2g}") for each in np.linspace(0, most_drag / 1.05, TICKS)):
        shapes += [
            _line(x_of(drag), 0, x_of(drag), bottom_px, LIGHT.window),
            _text(f"{drag:g}", x_of(drag), bottom_px + 16),
        ]
    for share, colour in ((0, LIGHT.border), *zip(aim[:3], (LIGHT.good, LIGHT.good, LIGHT.error), strict=True)):
        shapes.append(_line(REGION_LEFT_PX, y_of(share), RIGHT_PX, y_of(share), colour))
        shapes.append(_text(f"{share * 100:g} %", REGION_LEFT_PX - 6, y_of(share) + 4, "end"))
    for figure, colour in enumerate(SERIES_COLOURS[:2]):
        points = [(x_of(each.profile.drag), y_of(each.score[figure])) for each in calibration.along("drag", answer)]
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        shapes.append(_shape("polyline", points=corners, fill="none", stroke=colour, stroke_width=2))
        shapes += [_shape("circle", cx=x, cy=y, r=3, fill=colour) for x, y in points]
    for number, ((lift, limit), profile) in enumerate(sorted(pairs.items()), 1):
        line, y_px = calibration.along("drag", profile), REGION_PX + (number + 0.3) * LINE_PX
        xs_px = [x_of(each.profile.drag) for each in line]
        for x_px in range(round(xs_px[0]), round(xs_px[-1])):
            between = (float(np.interp(x_px, xs_px, each)) for each in np.array([each.score for each in line]).T)
            if Score(*between).room(aim) >= 0 and any(each.meets(aim) for each in line):
                shapes.append(_line(x_px, y_px, x_px + 1.5, y_px, LIGHT.good, 12))
        for at_px, each in zip(xs_px, line, strict=True):
            fill = LIGHT.text if each.meets(aim) else "white"
            shapes.append(_shape("circle", cx=at_px, cy=y_px, r=3, fill=fill, stroke=LIGHT.text))
        label = tr("Lift {lift:g} · force limit {limit:g}").format(lift=lift, limit=limit)
        shapes.append(_text(label, REGION_LEFT_PX - 6, y_px + 4, "end"))
    shapes.append(_line(x_of(answer.drag), 0, x_of(answer.drag), bottom_px, LIGHT.text))
    size = {"xmlns": "http://www.w3.org/2000/svg", "width": str(WIDTH_PX), "height": str(bottom_px + AXIS_PX)}
    return _picture(shapes, bottom_px + AXIS_PX, tr("The region that meets the aim"), **size)
