"""The open file of a workspace, from opening to saving or recovery."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from bake.files.disk import write_safely
from bake.files.stamps import stamp
from bake.loading.builtins import is_builtin
from bake.model import canonical
from bake.support.errors import FileError
from editor.files.version import FileVersion
from editor.present import words
from editor.present.i18n import tr
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from editor.ui.documents.history import History
from editor.ui.documents.notices import AutosaveFailureNotice, RecoveryNotice
from editor.ui.documents.recovery import Autosave, RecoveryStore
from editor.ui.documents.watching import FileWatcher
from editor.ui.widgets import dialogs
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.waiting import finish_typing, result_of, wait_while
from editor.ui.worker import Worker
from editor.ui.workspace import Workspace

T = TypeVar("T")


def absolute_reference(reference: str) -> str:
    return reference if is_builtin(reference) else os.path.normpath(Path(reference).absolute())


def is_same_file(path: Path, other: Path | None) -> bool:
    try:
        return other is not None and (path == other or path.samefile(other))
    except OSError:
        return False


def _write(destination: Destination[T], value: T) -> tuple[Encoded, FileVersion]:
    encoded = destination.encode(value, destination.path)
    write_safely(destination.path, encoded.data)
    return encoded, FileVersion(destination.path, canonical.sha256(encoded.data))


class Document(QObject, Generic[T]):
    """Holds an immutable value. Edit it through `history`, and put `notices` in the workspace's layout.

    `reference` is what was opened or last saved. `file` is where Save writes, as it was last read or written.
    """

    changed = Signal()  # the value
    replaced = Signal()  # by another document; `changed` follows
    saved = Signal()
    wrote = Signal(str)  # what, in words
    not_opened = Signal()  # it was refused or cancelled
    reopen_requested = Signal(str)
    about_to_save = Signal()  # the last chance to enter what is being typed
    about_to_write = Signal()  # the last chance to complete the value; it may come twice for one file

    def __init__(self, file_format: Format[T], empty: T, window: Workspace) -> None:
        super().__init__(window)
        self.format = file_format
        self.window = window
        self.title = ""
        self.reference = ""
        self.file: FileVersion | None = None
        self.history = History(empty, window.undo_stack, self._value_changed)
        self.reader = Worker(self)
        self.writer = Worker(self)
        self.watcher = FileWatcher(self)
        self.store = RecoveryStore(file_format.kind, self)
        self.recovery_notice = RecoveryNotice(self.store, self._recover, offers=window.session.interactive)
        self.autosave_notice = AutosaveFailureNotice(self.store)
        self.conflict_notice = Notice()
        self.reading_notice = Notice()
        self.notices = (self.recovery_notice, self.autosave_notice, self.conflict_notice, self.reading_notice)
        self.followed: tuple[Path, ...] = ()
        self._saved: T | None = empty
        self.watcher.changed.connect(self._on_file_changed)
        self.watcher.vanished.connect(self._on_file_changed)

    @property
    def value(self) -> T:
        return self.history.value

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def is_modified(self) -> bool:
        return self.format.is_modified(self.value, self._saved, self.path)

    @property
    def is_changing(self) -> bool:
        """Tells whether a worker is making a change that saving must wait for."""
        return False

    def open(self, reference: str) -> None:
        self.load(partial(self.format.read, absolute_reference(reference)))

    def load(self, read: Callable[[], Opened[T]], then: Callable[[], object] | None = None) -> None:
        """Runs `read` on a worker. Only if that succeeds is the user asked to give up unsaved work."""
        self.reader.submit(read, partial(self._offer, then=then), self.refuse)

    def refuse(self, error: FileError) -> None:
        dialogs.show_refusal(self.window, error)
        self.not_opened.emit()

    def cancel_opening(self) -> None:
        self.reader.cancel()
        self.not_opened.emit()

    def follow(self, paths: Iterable[Path]) -> None:
        """Watches these files too. Whoever reloads them calls `check_for_conflict` afterwards."""
        self.followed = tuple(paths)
        self.watcher.watch([*self.followed, *filter(None, [self.path])])

    def check_for_conflict(self) -> None:
        if self.file and self.file.is_outdated():
            text = tr("Another program has changed {name}. Saving here would replace its changes.")
            reopen = (tr("Open It Again"), partial(self.reopen_requested.emit, str(self.file.path)))
            self.conflict_notice.tell(text.format(name=self.file.path.name), reopen, severity="warning")
        else:
            self.conflict_notice.hide()

    def resolve_preview(self) -> bool:
        """Has the user apply or discard what is on screen but not in the value. Returns False if they do neither."""
        return True

    def save_request(self, *, asks_name: bool = True) -> SaveRequest[T]:
        self.finish_changes()
        self.about_to_write.emit()
        return SaveRequest(self.value, self.reference, self.path, asks_name, self.window, self.writer)

    def save(self, *, asks_name: bool = False) -> bool:
        """Returns True once the file is written. The window keeps drawing meanwhile, but takes no input."""
        if not self.resolve_preview():
            return False
        destination = self.format.destination(self.save_request(asks_name=asks_name))
        return destination is not None and self.save_to(destination)

    def save_as(self) -> bool:
        return self.save(asks_name=True)

    def save_to(self, destination: Destination[T]) -> bool:
        self.finish_changes()  # an export may have come in while a dialog was open
        self.about_to_write.emit()
        if self.file and is_same_file(destination.path, self.path) and self.file.is_outdated():
            text = tr("Another program has changed {name}. Saving here would replace its changes.")
            answer = dialogs.choose(self.window, text.format(name=destination.path.name), tr("Save As…"), tr("Replace"))
            if answer != 1:
                return answer == 0 and self.save_as()
        value = self.value
        if (written := result_of(self.writer, partial(_write, destination, value), self.window)) is None:
            return False
        encoded, version = written
        self._mark_saved(value, version, is_final=encoded.is_final)
        self.follow(self.followed)
        self.watcher.acknowledge(version.path)
        self.autosave()
        self.saved.emit()
        self.window.session.file_used.emit(self.reference)
        self.wrote.emit(tr(encoded.message).format(name=self.title))
        return True

    def export(self, destination: Destination[T]) -> None:
        """Writes a copy, and the document goes on as it was. Onto one of its own files, that is a save."""
        self.finish_changes()
        self.about_to_write.emit()
        if any(is_same_file(destination.path, own) for own in self.watcher.paths):
            self.save_to(destination)
        elif result_of(self.writer, partial(_write, destination, self.value), self.window):
            self.wrote.emit(tr("Exported {name}").format(name=destination.path.name))

    def finish_changes(self) -> None:
        """Brings the value up to date with what is typed, queued or just exported."""
        self.about_to_save.emit()
        finish_typing(self.window)
        self.watcher.poll()
        self.watcher.poll()  # a change is reported once it has been seen twice
        wait_while(lambda: self.is_changing)

    def may_discard(self) -> bool:
        """Offers to save unsaved work, and returns True if it was saved or given up."""
        if not self.window.session.interactive:
            return True
        if not self.resolve_preview():
            return False
        self.finish_changes()
        return not self.is_modified or dialogs.may_discard(self.window, self.title, self.save)

    def autosave(self) -> None:
        if self.is_modified:
            encode = partial(self.format.autosave_bytes, self.value, self.store.folder)
            self.store.keep(self.value, encode, self.title, self.reference, self.file)
        else:
            self.store.clear()

    def _value_changed(self) -> None:
        self.changed.emit()

    def _offer(self, opened: Opened[T], then: Callable[[], object] | None) -> None:
        before = stamp(Path(opened.reference))
        if not self.may_discard():
            self.not_opened.emit()
        elif opened.reference and stamp(Path(opened.reference)) != before:  # such as by the answer "Save"
            self.reopen_requested.emit(opened.reference)
        else:
            self._replace(opened, is_saved=True)
            if opened.reference:
                self.window.session.file_used.emit(opened.reference)
            if then:
                then()

    def _recover(self, autosave: Autosave) -> None:
        def take(opened: Opened[T]) -> None:
            if self.may_discard():
                self._replace(opened, is_saved=False)
                self.check_for_conflict()
                self.recovery_notice.adopt(autosave)

        self.reader.submit(partial(self.format.read_autosave, autosave), take, self.refuse)

    def _replace(self, opened: Opened[T], *, is_saved: bool) -> None:
        self.title = opened.title
        self.reference = opened.reference
        self.file = opened.file
        self._saved = opened.value if is_saved else None
        self.history.reset(opened.value)
        self.conflict_notice.hide()
        self.reading_notice.hide()
        if opened.warnings:
            self.reading_notice.tell("\n".join(map(words.message, opened.warnings[:3])), severity="warning")
        self.watcher.watch(())
        self.follow(opened.followed)
        self.autosave()
        self.replaced.emit()
        self.changed.emit()

    def _mark_saved(self, value: T, version: FileVersion, *, is_final: bool) -> None:
        self.title = version.path.name
        self.reference = str(version.path)
        self._saved = value
        if is_final or is_same_file(version.path, self.path):
            self.file = version if is_final else None
            self.conflict_notice.hide()

    def _on_file_changed(self, path: Path) -> None:
        if path == self.path and (path not in self.followed or not path.exists()):
            self.check_for_conflict()
