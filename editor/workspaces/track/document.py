"""The open track: the file's geometry, the author's weather on top of it, and their latest bake."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from bake.generators.course_design import CourseDesign, course_of
from bake.model.source import Source
from bake.support.errors import FileError
from bake.track.derive import derive_track
from bake.track.result import TrackResult
from bake.track.weather import WeatherSettings, declared_weather
from editor.files.version import FileVersion
from editor.ui.documents.document import Document
from editor.ui.documents.format import Opened
from editor.ui.worker import Worker
from editor.ui.workspace import Workspace
from editor.workspaces.track.format import Track, TrackFormat
from editor.workspaces.track.weather.ground import Ground, ground_of


class TrackDocument(Document[Track]):
    """Follows its file: new geometry is taken in at once, and is no undo step."""

    baked = Signal(TrackResult, Ground)
    reload_failed = Signal(FileError)

    def __init__(self, window: Workspace) -> None:
        super().__init__(TrackFormat(), Track(Source(())), window)
        self.baker = Worker(self)
        self._reloader = Worker(self)
        self._was_saved_here = False
        self.changed.connect(self._bake)
        self.watcher.changed.connect(self._reload)

    @property
    def is_changing(self) -> bool:
        return self._reloader.is_busy or self.baker.is_busy

    @property
    def settings(self) -> WeatherSettings:
        return self.value.weather or declared_weather(self.value.as_read)

    @property
    def course(self) -> CourseDesign | None:
        return self.value.course or course_of(self.value.as_read)

    def preview_course(self, course: CourseDesign) -> None:
        is_as_read = course == course_of(self.value.as_read)
        self.history.preview(replace(self.value, course=None if is_as_read else course))

    def preview_weather(self, weather: WeatherSettings) -> None:
        if self.title:
            self.history.preview(replace(self.value, weather=weather))

    def set_weather(self, weather: WeatherSettings, label: str) -> None:
        self.preview_weather(weather)
        self.history.commit(label)

    def _replace(self, opened: Opened[Track], *, is_saved: bool) -> None:
        self._was_saved_here = False
        self._reloader.cancel()
        self.baker.cancel()
        super()._replace(opened, is_saved=is_saved)

    def _mark_saved(self, value: Track, version: FileVersion, *, is_final: bool) -> None:
        self._was_saved_here = True
        self._reloader.cancel()
        super()._mark_saved(value, version, is_final=is_final)
        self.follow([version.path])

    def _bake(self) -> None:
        track = self.value
        self.baker.submit(
            lambda: (derive_track(track.source), ground_of(track.geometry)),
            lambda made: self.baked.emit(*made),
            finish_running=True,
        )

    def _reload(self) -> None:
        self._reloader.submit(partial(self.format.read, self.reference), self._take_reload, self._refuse_reload)

    def _refuse_reload(self, error: FileError) -> None:
        self.check_for_conflict()
        self.reload_failed.emit(error)

    def _take_reload(self, opened: Opened[Track]) -> None:
        """Takes new geometry. Weather set here goes onto it if it is unsaved, or if an export wrote over it."""
        weather = self.settings
        is_export = opened.file is None
        was_overwritten = self._was_saved_here and is_export and declared_weather(opened.value.source) != weather
        if not (self.is_modified or was_overwritten):
            self._replace(opened, is_saved=True)
            return
        if is_export:
            self.file = None
        self._saved = opened.value
        kept = None if self.value.weather else weather  # saved weather that was never a step
        self.history.rewrite(lambda track: Track(opened.value.as_read, track.weather or kept, track.course))
        self.follow(opened.followed)
        self.check_for_conflict()
