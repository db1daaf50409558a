"""One state of the part being edited."""

from dataclasses import dataclass

from bake.editing.edit import Edit
from bake.editing.edits.nodes import Rename
from bake.editing.wheel import apply_keeping_design
from bake.model.source import Source
from editor.files.link import SourceLink


@dataclass(frozen=True, eq=False)
class Draft:
    """A draft `is_as_read` if the linked file alone gives its source, so that there is no work in it to lose."""

    source: Source
    link: SourceLink | None = None
    hidden: frozenset[str] = frozenset()
    is_as_read: bool = False

    def with_edit(self, edit: Edit) -> "Draft":
        """Applies an edit, or raises `EditError`. An edit that changes nothing gives this very draft."""
        source = apply_keeping_design(edit, self.source)
        if source.nodes == self.source.nodes and source.extras == self.source.extras:
            return self
        hidden = frozenset(name for name in self.hidden if name in source.index_of)
        if isinstance(edit, Rename) and edit.node in self.hidden:
            hidden |= {edit.name}
        return Draft(source, self.link and self.link.after(edit, self.source, source), hidden)
