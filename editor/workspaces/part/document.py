"""The open part: its current draft, its selection, and the queue of changes to it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication

from bake.editing.edit import Edit, EditError
from bake.model.source import Source
from bake.support.errors import FileError
from editor.files.draft import Draft
from editor.files.link import SourceLink
from editor.files.version import FileVersion
from editor.present.i18n import tr
from editor.present.words.fixes import edit_label
from editor.ui.documents.document import Document
from editor.ui.documents.format import Opened
from editor.ui.documents.watching import FileWatcher
from editor.ui.widgets import dialogs
from editor.ui.widgets.waiting import finish_typing, wait_while
from editor.ui.worker import Worker
from editor.ui.workspace import Workspace
from editor.workspaces.part.baking import Baker
from editor.workspaces.part.format import OpenedPart, PartFormat, link_to_store


@dataclass(frozen=True)
class Change:
    """`make` runs on a worker, and again if the draft was undone meanwhile. It may raise `EditError` or `FileError`."""

    label: str
    make: Callable[[Draft], Draft]
    on_done: Callable[[Draft, Draft], None] | None = None
    on_refused: Callable[[FileError], None] | None = None
    is_reload: bool = False


class PreviewBar(Protocol):
    """A bar that shows the part as it would be after a change, until that is applied or withdrawn."""

    worker: Worker

    def describe_preview(self) -> str:
        """Describes the change and its effect. The text is empty while there is nothing to apply."""

    def isHidden(self) -> bool: ...

    def apply(self) -> None: ...

    def withdraw(self) -> None: ...


def _attempt(change: Change, draft: Draft) -> Draft | Exception:
    try:
        return change.make(draft)
    except Exception as error:  # the queue must move on, whatever it is
        return error


class PartDocument(Document[Draft]):
    """Changes are made one after another, off the window's thread; each becomes one undo step and is then baked."""

    previewed = Signal()
    changes_cancelled = Signal()
    selection_changed = Signal()
    refused = Signal(str)  # why a change could not be made, in words
    remarked = Signal(str)  # about the file that was opened

    def __init__(self, window: Workspace) -> None:
        super().__init__(PartFormat(), Draft(Source(())), window)
        self.selection: tuple[str, ...] = ()
        self.baker = Baker(self)
        self.worker = Worker(self)
        self.preview_bars: list[PreviewBar] = []
        self.inputs = FileWatcher(self)  # of files that the part is made from, besides its model's
        self._waiting: deque[Change] = deque()

    @property
    def draft(self) -> Draft:
        return self.value

    @property
    def source(self) -> Source:
        return self.draft.source

    @property
    def is_changing(self) -> bool:
        return bool(self._waiting) or self.baker.worker.is_busy

    def select(self, names: Iterable[str]) -> None:
        names = tuple(name for name in names if name in self.source.index_of)
        if names != self.selection:
            self.selection = names
            self.selection_changed.emit()

    def perform(self, edit: Edit, *, select_new: bool = False) -> None:
        on_done = self.select_new if select_new else None
        self.change(Change(edit_label(edit), lambda draft: draft.with_edit(edit), on_done))

    def preview(self, edit: Edit) -> None:
        """Shows what `edit` would do to the current draft, until `perform` or `end_preview`."""
        self.previewed.emit()
        self.baker.preview(edit, self.source)

    def end_preview(self) -> None:
        if self.baker.settled is not None:
            self.baker.bake(self.source)

    def resolve_preview(self) -> bool:
        is_dragging = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        finish_typing(self.window)
        for bar in self.preview_bars:
            if not bar.isHidden() or bar.worker.is_busy:
                wait_while(lambda: self.is_changing or any(each.worker.is_busy for each in self.preview_bars))
            if detail := bar.describe_preview():
                question = tr("The preview on screen is not applied yet. Apply it first?")
                answer = dialogs.choose(self.window, question, tr("Apply"), tr("Discard Preview"), detail=detail)
                if answer is None:
                    return False
                if answer == 0:
                    bar.apply()
                else:
                    bar.withdraw()
                wait_while(lambda: self.is_changing)
                return True
        if is_dragging and self.baker.shown is not self.baker.settled:
            self.remarked.emit(tr("Finish the drag first."))
            return False
        return True

    def change(self, change: Change) -> None:
        self._waiting.append(change)
        if len(self._waiting) == 1:
            self._start_next()

    def cancel_changes(self) -> None:
        self._waiting.clear()
        self.worker.cancel()
        self.changes_cancelled.emit()

    def give_up_changes(self) -> None:
        self.cancel_changes()
        self.end_preview()

    def _replace(self, opened: Opened[Draft], *, is_saved: bool) -> None:
        assert isinstance(opened, OpenedPart)
        self.cancel_changes()
        self.select(())
        super()._replace(opened, is_saved=is_saved)
        self.baker.start_from(opened.first_bake)
        if opened.link_problem:
            self.remarked.emit(opened.link_problem.describe(tr))

    def _mark_saved(self, value: Draft, version: FileVersion, *, is_final: bool) -> None:
        """A file without a link is now its own model, so that no earlier edit is made on it a second time."""
        if link_to_store(value, self.path, version.path) is None:
            link = SourceLink(version.path, version.sha256)
            self.history.rewrite(lambda draft: replace(draft, link=link, is_as_read=False))
            value = replace(value, link=link)
        super()._mark_saved(value, version, is_final=is_final)

    def _start_next(self) -> None:
        if self._waiting:
            self.worker.submit(partial(_attempt, self._waiting[0], self.draft), partial(self._finish, self.draft))

    def _finish(self, before: Draft, outcome: Draft | Exception) -> None:
        if before is not self.draft:
            self._start_next()
            return
        change = self._waiting[0]
        try:
            if isinstance(outcome, Draft) and outcome is not before:
                self.history.change(outcome, change.label, is_reload=change.is_reload)
            elif len(self._waiting) == 1:
                self.end_preview()
        finally:
            self._waiting.popleft()
            self._start_next()
        if isinstance(outcome, Draft):
            if change.on_done:
                change.on_done(before, outcome)
        elif isinstance(outcome, FileError) and change.on_refused:
            change.on_refused(outcome)
        elif isinstance(outcome, EditError | FileError):
            self.refused.emit(outcome.describe(tr))
        else:
            raise outcome

    def _value_changed(self) -> None:
        self.select(self.selection)
        super()._value_changed()
        self.baker.bake(self.source)

    def select_new(self, before: Draft, after: Draft) -> None:
        if new := [name for name in after.source.index_of if name not in before.source.index_of]:
            self.select(new)
