"""The undo history of an immutable value."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")
UNDO_LIMIT = 200


class _Step(QUndoCommand, Generic[T]):
    def __init__(self, label: str, before: T, after: T, show: Callable[[T], None], is_reload: bool) -> None:
        super().__init__(label)
        self.before = before
        self.after = after
        self.is_reload = is_reload
        self._show = show

    def undo(self) -> None:
        self._show(self.before)

    def redo(self) -> None:
        self._show(self.after)


class History(Generic[T]):
    """Keeps undo steps, and calls `on_changed` for every new value: previewed, committed, undone or redone."""

    def __init__(self, value: T, stack: QUndoStack, on_changed: Callable[[], None]) -> None:
        self.value = self._committed = value
        self._stack = stack
        self._on_changed = on_changed
        stack.setUndoLimit(UNDO_LIMIT)

    def preview(self, value: T) -> None:
        if value != self.value:
            self.value = value
            self._on_changed()

    def commit(self, label: str) -> None:
        """Makes one step of all previews since the last, unless they came to nothing."""
        self.change(self.value, label)

    def change(self, value: T, label: str, *, is_reload: bool = False) -> None:
        """Makes one step. Reloads share no memory, so a run keeps two: back to the last, and to before the run."""
        before = self._committed
        if value == before:
            self.preview(value)
            return
        last_two = self._steps()[-2:] if is_reload and not self._stack.canRedo() else []
        if len(last_two) == 2 and all(step.is_reload for step in last_two):
            # Not through `mergeWith`: PySide never frees a command that Qt has merged.
            earlier, last = last_two
            earlier.after = last.before = before
            last.after = value
            last.redo()
        else:
            self._stack.push(_Step(label, before, value, self._settle, is_reload))

    def rewrite(self, convert: Callable[[T], T]) -> None:
        """Converts the value and every step, for a change that undo must not take back."""
        for step in self._steps():
            step.before = convert(step.before)
            step.after = convert(step.after)
        is_previewing = self.value is not self._committed
        self._committed = convert(self._committed)
        self.preview(convert(self.value) if is_previewing else self._committed)

    def reset(self, value: T) -> None:
        """Forgets the history, and does not call `on_changed`."""
        self.value = self._committed = value
        self._stack.clear()

    def _steps(self) -> list[_Step[T]]:
        commands = map(self._stack.command, range(self._stack.count()))
        return [command for command in commands if isinstance(command, _Step)]

    def _settle(self, value: T) -> None:
        self._committed = value
        self.preview(value)
