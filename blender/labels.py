"""What the viewport draws at a fixed size on screen: markers, the objects' labels and the legend."""

from collections.abc import Sequence
from typing import Any

import blf
import gpu
import numpy as np
from gpu_extras.batch import batch_for_shader
from numpy.typing import NDArray

Pixels = NDArray[np.float64]
FONT = 0
TEXT_PX = 12
LINE_PX = 17
PADDING_PX = 6
GAP_PX = 36  # between the labels and the model
TOP_PX = 110  # Blender's own header and text
MOST_LABELS = 8
MOST_EXPLAINED = 4  # with more objects than this, only selected ones and those that stick out give their reason
PANEL = (0.1, 0.11, 0.13, 0.88)
TEXT = (0.9, 0.91, 0.93, 1.0)
MUTED = (0.68, 0.71, 0.76, 1.0)
DARK = (0.05, 0.05, 0.05, 1.0)
_SIDES = 16
_TURN = np.linspace(0, 2 * np.pi, _SIDES + 1)
_CIRCLE = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1)


def _project_points(context: Any, points: NDArray[Any]) -> Pixels:
    """Projects (n, 3) points to pixels, leaving out those behind the eye."""
    matrix = np.array(context.region_data.perspective_matrix)
    clip = points @ matrix[:, :3].T + matrix[:, 3]
    clip = clip[clip[:, 3] > 0]
    pixels: Pixels = (clip[:, :2] / clip[:, 3:] + 1) / 2 * (context.region.width, context.region.height)
    return pixels


def _draw(kind: str, corners: Any, colour: Sequence[float]) -> None:
    shader = gpu.shader.from_builtin("UNIFORM_COLOR")
    gpu.state.blend_set("ALPHA")  # drawing text turns it off
    shader.bind()
    shader.uniform_float("color", (*colour, 1.0)[:4])
    batch_for_shader(shader, kind, {"pos": np.array(corners, np.float32).reshape(-1, 2)}).draw(shader)


def _draw_box(left: float, bottom: float, right: float, top: float, colour: Sequence[float]) -> None:
    _draw("TRI_STRIP", [(left, bottom), (right, bottom), (left, top), (right, top)], colour)


def _draw_text(x: float, y: float, text: str, colour: Sequence[float]) -> None:
    blf.color(FONT, *(*colour, 1.0)[:4])
    blf.position(FONT, round(x), round(y), 0)
    blf.draw(FONT, text)


def _ring(inner_px: float, outer_px: float) -> Pixels:
    """Returns the corners of the two triangles of each side of a ring, (sides, 6, 2), in pixels."""
    start = _CIRCLE[:-1]
    end = _CIRCLE[1:]
    corners = [start * inner_px, start * outer_px, end * outer_px, start * inner_px, end * outer_px, end * inner_px]
    return np.stack(corners, axis=1)


def draw_points(context: Any, marks: list[dict[str, Any]]) -> None:
    scale = context.preferences.system.ui_scale
    blf.size(FONT, TEXT_PX * scale)
    for mark in marks:
        centres = _project_points(context, mark["points"])[:, None, None]
        if not len(centres):
            continue
        radius_px = mark["size_px"] / 2 * scale
        hole_px = radius_px * 0.6 if mark["marker"] == "ring" else 0
        _draw("TRIS", centres + _ring(hole_px, radius_px + scale), DARK)
        sides = _ring(hole_px, radius_px)
        if mark["marker"] == "quartered":
            sides = sides[np.arange(_SIDES) * 4 // _SIDES % 2 == 0]
        _draw("TRIS", centres + sides, mark["colour"])
        if mark["text"] and context.scene.open4wd.show_labels:
            x, y = centres[0, 0, 0]
            _draw_caption(x + radius_px + PADDING_PX * scale, y, mark["text"], scale)


def _draw_caption(left: float, middle: float, text: str, scale: float) -> None:
    half_px = LINE_PX * scale / 2
    _draw_box(
        left - 3 * scale, middle - half_px, left + blf.dimensions(FONT, text)[0] + 3 * scale, middle + half_px, PANEL
    )
    _draw_text(left, middle - 4 * scale, text, TEXT)


def _left_edge_px(context: Any) -> float:
    """Returns the left edge of what the toolbar, which lies over the viewport, leaves free."""
    return float(max(each.width for each in context.area.regions if each.type == "TOOLS") + PADDING_PX)


def draw_labels(context: Any, nodes: dict[str, Any], legend: list[dict[str, Any]], marks: list[dict[str, Any]]) -> None:
    """Stacks the labels left of the model and of the marks' captions, in the order of what they point at."""
    scale = context.preferences.system.ui_scale
    blf.size(FONT, TEXT_PX * scale)
    _draw_legend(context, legend, scale)
    selected = {each.name for each in context.selected_objects}
    ranked = sorted(nodes, key=lambda name: (name not in selected, -nodes[name]["priority"]))
    anchors = {}
    for name in ranked[:MOST_LABELS]:
        pixels = _project_points(context, nodes[name]["anchors"])
        pixels = pixels[((pixels > 0) & (pixels < (context.region.width, context.region.height))).all(axis=1)]
        if len(pixels):
            anchors[name] = pixels[pixels[:, 0].argmin()]
    if not anchors:
        return
    captioned = [each for mark in marks if mark["text"] for each in _project_points(context, mark["points"])]
    right_px = min(x for x, _ in (*anchors.values(), *captioned)) - GAP_PX * scale
    top_px = min(max(y for _, y in anchors.values()) + 5 * LINE_PX * scale, context.region.height - TOP_PX * scale)
    for name in sorted(anchors, key=lambda name: -anchors[name][1]):
        node = nodes[name]
        lines = [f"{node['symbol']} {name}", node["role"]]
        if node["reason"] and (len(nodes) <= MOST_EXPLAINED or name in selected or node["sticks_out"]):
            lines.append(node["reason"])
        top_px = _draw_label(context, lines, node["colour"], anchors[name], (right_px, top_px)) - PADDING_PX * scale


def _draw_label(
    context: Any, lines: list[str], colour: Sequence[float], anchor: Pixels, corner: tuple[float, float]
) -> float:
    """Draws a label with its upper right at `corner`, if there is room. Returns the height at which it ends."""
    scale = context.preferences.system.ui_scale
    padding_px = PADDING_PX * scale
    width_px = max(blf.dimensions(FONT, line)[0] for line in lines) + 3 * padding_px
    left = max(corner[0] - width_px, _left_edge_px(context))
    top = corner[1]
    bottom = top - len(lines) * LINE_PX * scale - padding_px
    _draw("LINES", [(left + width_px, (top + bottom) / 2), anchor], colour)
    _draw("TRIS", anchor + _ring(0, 2.5 * scale), colour)
    _draw_box(left, bottom, left + width_px, top, PANEL)
    _draw_box(left, bottom, left + 3 * scale, top, colour)
    for number, (line, ink) in enumerate(zip(lines, (colour, TEXT, MUTED), strict=False), 1):
        _draw_text(left + 1.7 * padding_px, top - number * LINE_PX * scale + scale, line, ink)
    return float(bottom)


def _draw_legend(context: Any, rows: list[dict[str, Any]], scale: float) -> None:
    """Draws the legend at the lower right, since Blender puts the last operation's panel at the lower left."""
    if not rows or not context.scene.open4wd.show_marks:
        return
    line_px = LINE_PX * scale
    width_px = max(blf.dimensions(FONT, row["text"])[0] for row in rows) + 2 * line_px
    regions = {each.type: each for each in context.area.regions}
    left = regions["UI"].x - context.region.x - width_px - PADDING_PX * scale
    if regions["UI"].width <= 1 or left < 0:  # the sidebar is closed, or was flipped to the left
        left = context.region.width - width_px - PADDING_PX * scale
    bottom = line_px / 2 + sum(each.height for kind, each in regions.items() if kind.startswith("ASSET_SHELF"))
    _draw_box(left, bottom, left + width_px, bottom + (len(rows) + 0.5) * line_px, PANEL)
    for number, row in enumerate(reversed(rows)):
        _draw_text(left + PADDING_PX * scale, bottom + (number + 0.5) * line_px, row["symbol"], row["colour"])
        _draw_text(left + 1.5 * line_px, bottom + (number + 0.5) * line_px, row["text"], TEXT)
