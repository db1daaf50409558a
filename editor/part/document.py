"""The open part: its current draft, its history, its selection and where it is saved."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from bake.editing.edit import Edit, EditError
from bake.model.source import Source
from bake.support.errors import FileError
from editor.i18n import tr
from editor.part.baking import Baked, Baker
from editor.part.draft import Draft, Step
from editor.part.link import Link
from editor.words.fixes import edit_label
from editor.worker import Worker

UNDO_LIMIT = 200


@dataclass(frozen=True)
class Change:
    """`make` runs on a worker, and again if the draft was undone meanwhile. It may raise `EditError` or `FileError`."""

    label: str
    make: Callable[[Draft], Draft]
    on_done: Callable[[Draft, Draft], None] | None = None
    on_refused: Callable[[FileError], None] | None = None
    step: type[Step] = Step


def _attempt(change: Change, draft: Draft) -> Draft | Exception:
    try:
        return change.make(draft)
    except Exception as error:  # the queue must move on, whatever it is
        return error


class PartDocument(QObject):
    """Changes are made one after another, off the window's thread; each becomes one undo step and is then baked.

    `path` is the baked asset that Save writes, if there is one yet; `reference` is what was opened or last saved.
    """

    replaced = Signal()  # by another part
    draft_changed = Signal()
    saved = Signal()
    previewed = Signal()
    changes_cancelled = Signal()
    selection_changed = Signal()
    refused = Signal(str)  # why a change could not be made, in words

    def __init__(self, stack: QUndoStack, parent: QObject) -> None:
        super().__init__(parent)
        self.draft = Draft(Source(()))
        self.title = ""
        self.path: Path | None = None
        self.reference: str | None = None
        self.selection: tuple[str, ...] = ()
        self.baker, self.worker = Baker(self), Worker(self)
        self._saved: Draft | None = self.draft
        self._waiting: deque[Change] = deque()
        self._stack = stack
        stack.setUndoLimit(UNDO_LIMIT)

    @property
    def source(self) -> Source:
        return self.draft.source

    @property
    def is_empty(self) -> bool:
        return self.baker.settled is None

    @property
    def is_changing(self) -> bool:
        return bool(self._waiting)

    @property
    def is_modified(self) -> bool:
        draft, saved = self.draft, self._saved
        if draft.is_as_read and (self.path is None or (draft.link and draft.link.path == self.path)):
            return False
        if saved is None or draft.source is not saved.source:
            return True
        return self.path is not None and draft.link != saved.link

    def replace_with(
        self, draft: Draft, first: Baked, title: str, reference: str | None, path: Path | None, *, is_saved: bool = True
    ) -> None:
        self.cancel_changes()
        self.draft, self.title, self.reference, self.path = draft, title, reference, path
        self._saved = draft if is_saved else None
        self._stack.clear()
        self.select(())
        self.replaced.emit()
        self.draft_changed.emit()
        self.baker.start_from(first)

    def mark_saved(self, draft: Draft, file: Path, *, is_baked: bool, new_link: Link | None) -> None:
        """`new_link` is for a file that is now its own source, so that no earlier edit is made on it a second time."""
        self._saved, self.title, self.reference = draft, file.name, str(file)
        if is_baked or file == self.path:
            self.path = file if is_baked else None
        if new_link is not None:
            for index in range(self._stack.count()):
                step = self._stack.command(index)
                assert isinstance(step, Step)
                step.relink(new_link)
            self._saved = replace(draft, link=new_link)
            self._show(replace(self.draft, link=new_link, is_as_read=False))
        self.saved.emit()

    def select(self, names: Iterable[str]) -> None:
        names = tuple(name for name in names if name in self.source.index_of)
        if names != self.selection:
            self.selection = names
            self.selection_changed.emit()

    def perform(self, edit: Edit, *, select_new: bool = False) -> None:
        on_done = self.select_new if select_new else None
        self.change(Change(edit_label(edit), lambda draft: draft.edited(edit), on_done))

    def preview(self, edit: Edit) -> None:
        """Shows what `edit` would do to the current draft, until `perform` or `end_preview`."""
        self.previewed.emit()
        self.baker.preview(edit, self.source)

    def end_preview(self) -> None:
        if not self.is_empty:
            self.baker.bake(self.source)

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

    def shut_down(self) -> None:
        self.worker.shut_down()
        self.baker.shut_down()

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
                change.step(change.label, before, outcome, self._show).record_on(self._stack)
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

    def _show(self, draft: Draft) -> None:
        self.draft = draft
        self.select(self.selection)
        self.draft_changed.emit()
        self.baker.bake(draft.source)

    def select_new(self, before: Draft, after: Draft) -> None:
        if new := [name for name in after.source.index_of if name not in before.source.index_of]:
            self.select(new)
