"""Opening, saving and recovering a track."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bake.assets.saving import baked_glb
from bake.formats.common.files import write_safely
from bake.formats.gltf.writer import editable_glb, write_glb
from bake.loading.builtins import BUILTINS_FOLDER, is_builtin
from bake.model.findings import has_error
from bake.model.source import Source
from bake.support.errors import FileError
from bake.support.stamps import stamp
from bake.track.derive import derive_track
from editor.i18n import tr
from editor.recovery import Abandoned, RecoveryNotice, RecoveryStore
from editor.session import Session
from editor.weather.document import Opened, TrackDocument, read_autosave, read_track
from editor.widgets import dialogs
from editor.widgets.waiting import finish_typing, result_of, wait_while
from editor.worker import Worker

SUFFIX = ".glb"


def _write(source: Source, path: Path, may_bake: bool) -> bool:
    """True if it was written as a baked asset. A track with errors is written editable, so that no work is lost."""
    result = derive_track(source)
    is_baked = may_bake and not has_error(result.findings)
    write_safely(path, baked_glb(result) if is_baked else editable_glb(source))
    return is_baked


class TrackFiles(QObject):
    wrote = Signal(str)  # what, in words
    gave_up = Signal(str)  # this reference was not opened

    def __init__(self, document: TrackDocument, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._session, self._window = document, session, parent
        self._writer, self.store = Worker(self), RecoveryStore("track", self)
        self.notice = RecoveryNotice(self.store, self._recover, offers=session.interactive)

    def open(self, reference: str) -> None:
        def take(opened: Opened) -> None:
            if opened.files and stamp(opened.files[0]) != before:  # such as by the answer "Save"
                self.open(reference)
            else:
                self._take_file(opened)

        before = stamp(Path(reference))
        self._read(reference, partial(read_track, reference), take)

    def cancel(self) -> None:
        self._document.reader.cancel()
        self.gave_up.emit("")

    def save(self) -> bool:
        """A builtin, or a model in another format, is saved under a new name."""
        path = Path(self._document.reference)
        if path.suffix.lower() != SUFFIX or path.resolve().parent == BUILTINS_FOLDER.resolve():
            return self.save_as()
        self._catch_up()
        if self._document.is_export:
            question = tr("{name} is the model that this track follows. Replace it with the track?")
            answer = dialogs.choose(self._window, question.format(name=path.name), tr("Save As…"), tr("Replace"))
            if answer != 1:
                return answer == 0 and self.save_as()
        return self._save_to(path)

    def save_as(self) -> bool:
        path = self._ask_path(tr("Save Track"), "-baked" if self._document.is_export else "")
        return path is not None and self._save_to(path)

    def export_editable(self) -> None:
        if path := self._ask_path(tr("Export Editable GLB"), "-editable"):
            is_own_file = path.resolve() == Path(self._document.reference).resolve()
            self._save_to(path, may_bake=False) if is_own_file else self._written(path, may_bake=False)

    def may_discard(self) -> bool:
        finish_typing(self._window)
        if not (self._document.is_modified and self._session.interactive):
            return True
        return dialogs.may_discard(self._window, self._document.name, self.save)

    def autosave(self) -> None:
        document = self._document
        if document.is_modified and document.source:
            origin = document.reference if is_builtin(document.reference) else str(Path(document.reference).absolute())
            self.store.keep(document.source, partial(write_glb, document.source), document.name, origin)
        else:
            self.store.clear()

    def shut_down(self) -> None:
        self._writer.shut_down()
        self.notice.release()
        self.store.close()

    def _read(self, reference: str, read: Callable[[], Opened], take: Callable[[Opened], None]) -> None:
        """The open track is only given up once the new one has been read."""

        def refuse(error: FileError) -> None:
            dialogs.show_refusal(self._window, error)
            self.gave_up.emit(reference)

        def offer(opened: Opened) -> None:
            take(opened) if self.may_discard() else self.gave_up.emit(reference)

        self._document.reader.submit(read, offer, refuse)

    def _take_file(self, opened: Opened) -> None:
        self._document.take(opened)
        self.autosave()
        if not is_builtin(opened.reference):
            self._session.file_used.emit(opened.reference)

    def _recover(self, work: Abandoned) -> None:
        def take(opened: Opened) -> None:
            self._document.take(opened, is_saved=False)
            self.autosave()
            self.notice.adopt(work)

        self._read(work.title, partial(read_autosave, work), take)

    def _ask_path(self, title: str, ending: str) -> Path | None:
        document = self._document
        near = Path(document.name if is_builtin(document.reference) else document.reference)
        suggestion = near.with_name((near.stem or "track") + ending + SUFFIX) if near.name else Path("track" + SUFFIX)
        return dialogs.ask_glb_path(self._window, title, suggestion)

    def _save_to(self, path: Path, may_bake: bool = True) -> bool:
        if not self._written(path, may_bake):
            return False
        self._document.mark_saved(path)
        self.autosave()
        self._session.file_used.emit(str(path))
        return True

    def _catch_up(self) -> None:
        finish_typing(self._window)
        self._document.watcher.poll()
        self._document.watcher.poll()  # twice, so that an export of a moment ago is taken in and not written over
        wait_while(lambda: self._document.is_busy)

    def _written(self, path: Path, may_bake: bool) -> bool:
        self._catch_up()
        if self._document.source is None:
            return False
        is_baked = result_of(self._writer, partial(_write, self._document.source, path, may_bake), self._window)
        if is_baked is not None:
            text = tr("Saved {name} as a baked asset") if is_baked else tr("Saved {name} as an editable GLB")
            self.wrote.emit(text.format(name=path.name))
        return is_baked is not None
