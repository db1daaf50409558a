"""The open track: the file's geometry, the author's weather on top of it, and their latest bake."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from bake.loading.builtins import is_builtin
from bake.loading.load import ImportOptions, ModelFile, apply_options, read_model
from bake.model.source import Source
from bake.support.errors import FileError
from bake.track.derive import derive_track
from bake.track.loading import load_track
from bake.track.result import TrackResult
from bake.track.weather import WeatherSettings, declared_weather, with_weather
from editor.assets import is_baked_asset
from editor.recovery import Abandoned
from editor.undoable import Undoable
from editor.watching import FileWatcher
from editor.weather.ground import Ground, ground_of
from editor.words.references import short_name
from editor.worker import Worker


@dataclass(frozen=True, eq=False)
class Opened:
    """A track as it was read. `files` are watched for a new export."""

    source: Source
    reference: str
    files: tuple[Path, ...] = ()
    is_baked: bool = False


def read_track(reference: str) -> Opened:
    models: list[ModelFile] = []

    def read(_: str) -> Source:
        models.append(read_model(reference))
        return apply_options(models[0], ImportOptions())

    source = load_track(reference, read).source
    return Opened(source, reference, () if is_builtin(reference) else models[0].files, is_baked_asset(models[0]))


def read_autosave(work: Abandoned) -> Opened:
    """If the track's file was exported again after the crash, its geometry is the newer."""
    with work.as_model_file() as copy:
        source = read_track(str(copy)).source
    reference = work.origin or work.title
    with suppress(OSError, FileError):
        if Path(reference).stat().st_mtime > work.saved_at_s:
            source = with_weather(read_track(reference).source, declared_weather(source))
    return Opened(replace(source, path=None), reference, () if is_builtin(reference) else (Path(reference),))


class TrackDocument(QObject):
    """`edit.value` is None until the author changes the weather, so that a file's faults show as they are."""

    changed = Signal()  # at once, for the controls
    baked = Signal(TrackResult, Ground)
    reload_failed = Signal(FileError)

    def __init__(self, stack: QUndoStack, parent: QObject) -> None:
        super().__init__(parent)
        self.opened: Opened | None = None
        self.source: Source | None = None
        self.reference = ""  # where it was opened from, or last saved to
        self.is_export = False  # the file is a modelling program's, which Save must not replace unasked
        self._was_saved_here = False
        self.edit: Undoable[WeatherSettings | None] = Undoable(None, stack, self._bake)
        self.reader, self.baker, self.watcher = Worker(self), Worker(self), FileWatcher(self)
        self._reloader, self._stack = Worker(self), stack
        self.watcher.changed.connect(self._reload)

    @property
    def name(self) -> str:
        return short_name(self.reference)

    @property
    def is_modified(self) -> bool:
        return not self._stack.isClean()

    @property
    def is_busy(self) -> bool:
        return self.reader.is_busy or self._reloader.is_busy or self.baker.is_busy

    @property
    def settings(self) -> WeatherSettings:
        return declared_weather(self.source) if self.source else WeatherSettings.default("normal")

    def take(self, opened: Opened, *, is_saved: bool = True) -> None:
        self.opened, self.reference = opened, opened.reference
        self.is_export, self._was_saved_here = not opened.is_baked, False
        self._reloader.cancel()
        self.edit.reset(None)
        if not is_saved:
            self._stack.resetClean()
        self.watcher.watch(opened.files)
        self.baker.cancel()
        self._bake()

    def mark_saved(self, path: Path) -> None:
        self.reference, self.is_export, self._was_saved_here = str(path), False, True
        self._reloader.cancel()
        self._stack.setClean()
        self.watcher.watch([path])
        self.watcher.acknowledge(path)
        self.changed.emit()

    def shut_down(self) -> None:
        self.watcher.watch(())
        for worker in (self.reader, self._reloader, self.baker):
            worker.shut_down()

    def _bake(self) -> None:
        if self.opened is None:
            return
        as_read, edit = self.opened.source, self.edit.value
        source = self.source = with_weather(as_read, edit) if edit else as_read
        self.baker.submit(
            lambda: (derive_track(source), ground_of(as_read)), lambda made: self.baked.emit(*made), finish_running=True
        )
        self.changed.emit()

    def _reload(self) -> None:
        self.is_export = True  # until it has been read
        self._reloader.submit(partial(read_track, self.reference), self._take_export, self.reload_failed.emit)

    def _take_export(self, opened: Opened) -> None:
        """Weather set here goes onto the new geometry: if it is unsaved, or if the export has just written over it."""
        if self._was_saved_here and not opened.is_baked and declared_weather(opened.source) != self.settings:
            self._stack.resetClean()
        if self.is_modified:
            self.is_export = not opened.is_baked
            kept = self.settings
            self.opened = opened if self.edit.value else replace(opened, source=with_weather(opened.source, kept))
            self.watcher.watch(opened.files)
            self._bake()
        else:
            self.take(opened)
