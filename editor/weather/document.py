"""The open track: the file's geometry, the author's weather on top of it, and their latest bake."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from bake.builtins import is_builtin
from bake.errors import FileError
from bake.formats.files import write_safely
from bake.loading import ImportOptions, apply_options, read_model
from bake.source import Source
from bake.track.derive import derive_track
from bake.track.loading import load_track
from bake.track.result import TrackResult
from bake.track.weather import WeatherSettings, declared_weather, with_weather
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


def read_track(reference: str) -> Opened:
    files: list[Path] = []

    def read(_: str) -> Source:
        model = read_model(reference)
        files.extend(() if is_builtin(reference) else model.files)
        return apply_options(model, ImportOptions())

    return Opened(load_track(reference, read).source, reference, tuple(files))


def read_autosave(work: Abandoned) -> Opened:
    """If the track's file was exported again after the crash, its geometry is the newer."""
    with tempfile.TemporaryDirectory() as folder:
        write_safely(copy := Path(folder, "autosave.glb"), work.read())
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
        self.edit: Undoable[WeatherSettings | None] = Undoable(None, stack, self._bake)
        self.reader, self.baker, self.watcher = Worker(self), Worker(self), FileWatcher(self)
        self._stack = stack
        self.watcher.changed.connect(self._reload)

    @property
    def name(self) -> str:
        return short_name(self.reference)

    @property
    def is_modified(self) -> bool:
        return not self._stack.isClean()

    @property
    def is_busy(self) -> bool:
        return self.reader.is_busy or self.baker.is_busy

    @property
    def settings(self) -> WeatherSettings:
        return declared_weather(self.source) if self.source else WeatherSettings.default("normal")

    def take(self, opened: Opened, *, is_saved: bool = True) -> None:
        self.opened, self.reference = opened, opened.reference
        self.edit.reset(None)
        if not is_saved:
            self._stack.resetClean()
        self.watcher.watch(opened.files)
        self.baker.cancel()
        self._bake()

    def mark_saved(self, path: Path) -> None:
        self.reference = str(path)
        self._stack.setClean()
        self.watcher.watch([path])
        self.watcher.acknowledge(path)
        self.changed.emit()

    def shut_down(self) -> None:
        self.watcher.watch(())
        self.reader.shut_down()
        self.baker.shut_down()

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
        if not self.reader.is_busy:  # else another track is on its way
            self.reader.submit(partial(read_track, self.reference), self._take_export, self.reload_failed.emit)

    def _take_export(self, opened: Opened) -> None:
        """Unsaved weather goes onto the new geometry, so that saving cannot bring the old geometry back."""
        if self.is_modified:
            kept = self.settings
            self.opened = opened if self.edit.value else replace(opened, source=with_weather(opened.source, kept))
            self.watcher.watch(opened.files)
            self._bake()
        else:
            self.take(opened)
