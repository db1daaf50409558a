"""The stock courses. The first two are sized so that the fastest stock car, at 4 m/s, needs downforce to stay on."""

from dataclasses import replace

from bake.generators.course import course_source
from bake.generators.course_design import CourseDesign
from bake.generators.course_text import parse_pieces
from bake.model.source import Source

_COURSES = (
    (
        "Jump",
        CourseDesign(lanes=2, wall_height_mm=30.0),
        "straight 1.5, jump 1 0.08 0.2, curve 180 1.1, straight 3.5",
    ),
    (
        "Fast bend",
        CourseDesign(lanes=2, wall_height_mm=26.0),
        "straight 1.5, curve 45 1.8 0.42, curve 45 1.8 -0.42, curve 90 1.8, straight 2",
    ),
    (
        "Figure of eight",
        CourseDesign(lanes=8),
        "straight 3.9, bank 270 2.2 20 0.4, slope 2.2 0.15, slope 2.2 -0.15, bank -270 2.2 20 -0.4",
    ),
)


def source(variant: int) -> Source:
    name, road, pieces = _COURSES[variant - 1]
    return course_source(replace(road, pieces=parse_pieces(pieces, road.width_m)), name)
