"""The numbers of a course's pieces and the outline of the chosen one, for the 3D view."""

import numpy as np

from bake.generators.course_design import CourseDesign
from bake.generators.course_line import CourseLine
from editor.present.colours import SERIES_COLOURS
from viewport.overlays import Callout, Lines, Overlay, polyline

CHOSEN_COLOUR = SERIES_COLOURS[1]
NUMBER_COLOUR = SERIES_COLOURS[0]
OUTLINE_MARGIN_M = 0.06


def course_marks(design: CourseDesign, chosen: int) -> list[Overlay]:
    line = CourseLine.of(design)
    numbers = np.array([station.piece for station in line.stations])
    marks: list[Overlay] = []
    for number in range(len(design.pieces)):
        own = np.flatnonzero(numbers == number)
        if not len(own):
            continue
        stations = np.append(own[0] - 1, own)
        middle_m = line.points_m[stations[[len(stations) // 2, (len(stations) - 1) // 2]]].mean(axis=0)
        colour = CHOSEN_COLOUR if number == chosen else NUMBER_COLOUR
        marks.append(Callout(middle_m, str(number + 1), colour, beside=True))
        if number == chosen:
            right, up = line.frames[stations, 0], line.frames[stations, 1]
            tops_m = line.points_m[stations] + up * (design.wall_height_mm / 1000 + 0.03)
            across_m = right * (design.width_m / 2 + OUTLINE_MARGIN_M)
            outline_m = np.concatenate([tops_m + across_m, (tops_m - across_m)[::-1]])
            marks.append(Lines(polyline(outline_m, closed=True), CHOSEN_COLOUR, 3, glow=0.6))
    return marks
