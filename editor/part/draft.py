"""One state of the part being edited, and the undo steps between states."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtGui import QUndoCommand, QUndoStack

from bake.editing.edit import Edit
from bake.editing.nodes import Rename
from bake.model.source import Source
from editor.part.link import Link


@dataclass(frozen=True, eq=False)
class Draft:
    """`is_as_read`: the linked file alone gives this source, so there is no work in it to lose."""

    source: Source
    link: Link | None = None
    hidden: frozenset[str] = frozenset()
    is_as_read: bool = False

    def edited(self, edit: Edit) -> "Draft":
        """Raises `EditError`. An edit that changes nothing gives this very draft."""
        source = edit.apply(self.source)
        if source.nodes == self.source.nodes and source.extras == self.source.extras:
            return self
        hidden = frozenset(name for name in self.hidden if name in source.index_of)
        if isinstance(edit, Rename) and edit.node in self.hidden:
            hidden |= {edit.name}
        return Draft(source, self.link and self.link.after(edit, self.source, source), hidden)


class Step(QUndoCommand):
    """Swaps two drafts, which share whatever did not change."""

    def __init__(self, label: str, before: Draft, after: Draft, show: Callable[[Draft], None]) -> None:
        super().__init__(label)
        self.before, self.after, self._show = before, after, show

    def record_on(self, stack: QUndoStack) -> None:
        stack.push(self)

    def redo(self) -> None:
        self._show(self.after)

    def undo(self) -> None:
        self._show(self.before)

    def relink(self, link: Link) -> None:
        self.before, self.after = (replace(each, link=link, is_as_read=False) for each in (self.before, self.after))


class Reload(Step):
    """Reloads share nothing, so a run of them keeps two steps: back to the last export, and back to before the run."""

    def record_on(self, stack: QUndoStack) -> None:
        # Not through `mergeWith`: PySide never frees a command that Qt has merged.
        earlier, last = (stack.command(stack.count() - back) for back in (2, 1))
        if isinstance(earlier, Reload) and isinstance(last, Reload) and not stack.canRedo():
            earlier.after, last.before, last.after = self.before, self.before, self.after
            last.redo()
        else:
            super().record_on(stack)
