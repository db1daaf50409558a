"""An immutable value whose changes can be undone. A whole drag is one step."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


class _Swap(QUndoCommand):
    def __init__(self, label: str, back: Callable[[], None], forward: Callable[[], None]) -> None:
        super().__init__(label)
        self._back, self._forward = back, forward

    def undo(self) -> None:
        self._back()

    def redo(self) -> None:
        self._forward()


class Undoable(Generic[T]):
    """`on_changed` is called for every new value: previewed, committed, undone or redone."""

    def __init__(self, value: T, stack: QUndoStack, on_changed: Callable[[], None]) -> None:
        self.value = self._committed = value
        self._stack, self._on_changed = stack, on_changed

    def preview(self, value: T) -> None:
        if value != self.value:
            self.value = value
            self._on_changed()

    def commit(self, label: str) -> None:
        """Makes one step of all previews since the last, unless they came to nothing."""
        if self.value != self._committed:
            self._stack.push(_Swap(label, partial(self._settle, self._committed), partial(self._settle, self.value)))

    def change(self, value: T, label: str) -> None:
        self.preview(value)
        self.commit(label)

    def reset(self, value: T) -> None:
        """Forgets the history, and does not call `on_changed`."""
        self.value = self._committed = value
        self._stack.clear()

    def _settle(self, value: T) -> None:
        self._committed = value
        self.preview(value)
