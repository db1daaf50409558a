"""The builtin batteries: two cells, head to tail, in a holder."""

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK, BLUE, GOLD, GRAPHITE, GREEN, ORANGE, RED, SILVER, WHITE, YELLOW
from bake.generators.builtins.part_builder import part, prism, rod
from bake.generators.shapes import ClosedMesh
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.source import Node, Source

WIDTH, LENGTH, PLATE = 30, 60, 1.5
SEGMENTS = 24
# Height, output in watts, and the colours of a cell's sleeve and of its positive end.
_STYLES = {SPEED: (12, 386, BLUE, ORANGE), HEAVY: (14, 361, GREEN, YELLOW), CONTROL: (13, 374, WHITE, RED)}


def _cell(radius: float, sleeve: int, band: int) -> ClosedMesh:
    end = LENGTH / 2 - PLATE
    positive = [(1.4 - end, 0), (1.4 - end, radius - 1), (2.4 - end, radius), (-12, radius), (-12, 0)]
    negative = [(end - 3, 0), (end - 3, radius), (end - 1, radius), (end, radius - 1), (end, 0)]
    lengths = [
        (rod(2.4, (-end, 2 - end), "z"), GOLD),
        (shapes.revolve(positive, SEGMENTS, "z"), band),
        (rod(radius, (-12, -10), "z", SEGMENTS), BLACK),
        (rod(radius, (-10, end - 3), "z", SEGMENTS), sleeve),
        (shapes.revolve(negative, SEGMENTS, "z"), SILVER),
    ]
    return shapes.union(solid.paint(colour) for solid, colour in lengths)


def source(variant: int) -> Source:
    height, output_w, sleeve, band = _STYLES[variant]
    radius, x, end = height / 2 - 0.6, WIDTH / 4 - 0.2, LENGTH / 2
    cell = _cell(radius, sleeve, band)
    cells = shapes.together([cell.move(x=x), cell.mirror("z").move(x=-x)])
    outline = shapes.rounded_rectangle(WIDTH, height, 4)
    plates = [prism(outline, span, "z") for span in ((-end, PLATE - end), (end - PLATE, end), (-2.5, 2.5))]
    spine = shapes.box(1.2, height / 2, LENGTH - PLATE).move(y=-height / 4)
    bores = [rod(radius + 0.05, (-3, 3), "z", SEGMENTS).move(x=side) for side in (-x, x)]
    holder = shapes.union([*plates, spine]).subtract_all(bores).paint(GRAPHITE)
    pieces = {"Cells": ("pc", cells), "Holder": ("pc", holder)}
    return part("battery", pieces, [Node("Mount_Battery")], configured_output_w=output_w)
