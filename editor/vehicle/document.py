"""The open loadout: its history, its file and its autosave."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from bake.formats.common.files import refusals_of
from bake.formats.common.json_text import parse_json
from bake.loading.builtins import is_builtin
from bake.support.errors import FileError
from bake.vehicle.file import SUFFIX, loadout_bytes, loadout_from_json, read_loadout, write_loadout
from bake.vehicle.loadout import Loadout
from editor.i18n import tr
from editor.recovery import Abandoned, RecoveryNotice, RecoveryStore
from editor.session import Session
from editor.undoable import Undoable
from editor.watching import FileWatcher
from editor.widgets import dialogs
from editor.words.references import short_name

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


class VehicleDocument(QObject):
    """`path` is where Save writes; a stock car has none, and so is only ever saved as a copy."""

    changed = Signal()
    replaced = Signal()  # by another car
    saved = Signal()
    changed_on_disk = Signal()
    about_to_save = Signal()  # the last chance to enter what is being typed

    def __init__(self, session: Session, stack: QUndoStack, parent: QWidget) -> None:
        super().__init__(parent)
        self.history = Undoable(Loadout(), stack, self.changed.emit)
        self.title = self._stock_id = ""
        self.path: Path | None = None
        self._saved: Loadout | None = self.loadout
        self._session, self._window = session, parent
        self._store, self._watcher = RecoveryStore("vehicle", self), FileWatcher(self)
        self._watcher.changed.connect(self.changed_on_disk)
        self.recovery_notice = RecoveryNotice(self._store, self._recover, offers=session.interactive)

    @property
    def loadout(self) -> Loadout:
        return self.history.value

    @property
    def reference(self) -> str:
        return str(self.path or self._stock_id)

    @property
    def is_modified(self) -> bool:
        return self.loadout != self._saved

    def open(self, reference: str) -> None:
        """A file that cannot be read leaves the open car as it is."""
        try:
            read_loadout(reference)  # so that nobody is asked to give up work for a bad file
            if not self.may_discard():
                return
            loadout = read_loadout(reference)  # which that question may just have saved
        except FileError as error:
            dialogs.show_refusal(self._window, error)
            return
        path = None if is_builtin(reference) else Path(reference).absolute()
        self._stock_id = "" if path else reference
        self._replace(loadout, short_name(reference), path, is_saved=True)
        if path:
            self._session.file_used.emit(str(path))

    def save(self) -> bool:
        self.about_to_save.emit()
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        self.about_to_save.emit()
        suggestion = self.path or (_NOT_IN_FILE_NAMES.sub("", self.loadout.car_name).strip(" .") or "car") + SUFFIX
        name_filter = dialogs.file_filter(tr("Vehicles"), f"*{SUFFIX}")
        path = dialogs.ask_save_path(self._window, tr("Save Vehicle"), suggestion, name_filter, SUFFIX)
        return path is not None and self._save_to(path)

    def may_discard(self) -> bool:
        self.about_to_save.emit()
        if not (self.is_modified and self._session.interactive):
            return True
        return dialogs.may_discard(self._window, self.title, self.save)

    def autosave(self) -> None:
        if self.is_modified:
            origin = str(self.path) if self.path else None
            self._store.keep(self.loadout, partial(loadout_bytes, self.loadout, None), self.title, origin)
        else:
            self._store.clear()

    def shut_down(self) -> None:
        self._watcher.watch(())
        self.recovery_notice.release()
        self._store.close()

    def _save_to(self, path: Path) -> bool:
        try:
            write_loadout(self.loadout, path)
        except FileError as error:
            dialogs.show_refusal(self._window, error)
            return False
        self._saved, self.title, self.path = self.loadout, path.name, path
        self._watcher.watch([path])
        self._watcher.acknowledge(path)
        self.autosave()
        self._session.file_used.emit(str(path))
        self.saved.emit()
        return True

    def _replace(self, loadout: Loadout, title: str, path: Path | None, *, is_saved: bool) -> None:
        self.history.reset(loadout)
        self.title, self.path, self._saved = title, path, loadout if is_saved else None
        self._watcher.watch([path] if path else [])
        self.autosave()
        self.replaced.emit()
        self.changed.emit()

    def _recover(self, work: Abandoned) -> None:
        try:
            with refusals_of(work.file):
                loadout = loadout_from_json(parse_json(work.read()), work.file)
        except FileError as error:
            dialogs.show_refusal(self._window, error)
            return
        if self.may_discard():
            self._replace(loadout, work.title, Path(work.origin) if work.origin else None, is_saved=False)
            self.recovery_notice.adopt(work)
