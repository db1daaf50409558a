"""The Weather and Course pages of a track, and what joins the course builder to the document and the view."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from bake.generators.course import course_source
from bake.generators.course_design import CourseDesign, course_of
from bake.generators.course_line import CourseLine
from bake.track.result import TrackResult
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.ui.documents.format import Opened
from editor.ui.widgets.actions import action
from editor.ui.widgets.layout import CardColumn
from editor.workspaces.track.course.panel import CoursePanel
from editor.workspaces.track.document import TrackDocument
from editor.workspaces.track.format import Track
from editor.workspaces.track.view import WeatherView
from viewport.overlays import Callout, Lines, Overlay, polyline

CHOSEN_COLOUR = SERIES_COLOURS[1]
NUMBER_COLOUR = SERIES_COLOURS[0]
OUTLINE_MARGIN_M = 0.06


def _piece_marks(design: CourseDesign, chosen: int) -> list[Overlay]:
    """Numbers the pieces in the 3D view, and outlines the chosen one."""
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


class CourseTabs(QTabWidget):
    started = Signal()  # a new course

    def __init__(self, document: TrackDocument, scene: WeatherView, weather_page: QWidget) -> None:
        super().__init__(documentMode=True)
        self._document = document
        self._scene = scene
        self._baked: CourseDesign | None = None
        self._showed_exposure = True
        self.new_action = action(self, tr("New Course"), self._start_course, "Ctrl+N")
        self.course = CoursePanel(self.new_action)
        self._course_page = CardColumn(self.course)
        self._course_page.body.setStretchFactor(self.course, 100)
        self.tabBar().setDrawBase(False)
        self.addTab(weather_page, tr("Weather"))
        self.addTab(self._course_page, tr("Course"))
        self.course.previewed.connect(document.preview_course)
        self.course.finished.connect(document.history.commit)
        self.course.chosen.connect(self._mark_pieces)
        document.changed.connect(lambda: self.course.show_design(document.course))
        document.replaced.connect(self._choose_page)
        self.currentChanged.connect(self._follow_page)

    def show_baked(self, result: TrackResult) -> None:
        before = self._baked
        self._baked = course_of(result.source)
        self._mark_pieces()
        if before and self._baked and len(before.pieces) != len(self._baked.pieces):
            self._scene.frame_all()

    def _start_course(self) -> None:
        title = tr("Untitled course")
        self._document.load(lambda: Opened(Track(course_source(CourseDesign())), title), self.started.emit)

    def _choose_page(self) -> None:
        self.setCurrentIndex(self.indexOf(self._course_page) if self._document.course else 0)

    def _follow_page(self) -> None:
        """Turns the exposure grid off on the Course page, where it would hide the road that is being built."""
        exposure = self._scene.layer_actions["exposure"]
        is_building = self.currentWidget() is self._course_page
        if is_building:
            self._showed_exposure = exposure.isChecked()
        if exposure.isChecked() != (self._showed_exposure and not is_building):
            exposure.trigger()
        self._mark_pieces()

    def _mark_pieces(self) -> None:
        design = self._baked if self.currentWidget() is self._course_page else None
        self._scene.view.set_overlay("pieces", _piece_marks(design, self.course.number) if design else ())
