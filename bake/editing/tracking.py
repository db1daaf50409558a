"""What is known of a stored edit besides the edit itself: whether it is switched off, and the finding that it mends."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from bake.editing.edit import MOST_NAMES, Edit, EditError, Steps, Translate
from bake.editing.placing import TuckIn
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.support.errors import phrase

State = Literal["on", "off", "retired"]


@dataclass(frozen=True)
class Tracked(Edit, kind="tracked"):
    """Makes its `edits` while its `state` is `on`. It is `retired` while the model lacks the `finding` on `node`."""

    edits: tuple[Edit, ...]
    state: State = "on"
    finding: str | None = None
    node: str | None = None

    def describe(self, translate: Translate) -> str:
        labels = [edit.describe(translate) for edit in self.edits[:MOST_NAMES]]
        if len(self.edits) > MOST_NAMES:
            labels.append(translate(phrase("…and {count} more.")).format(count=len(self.edits) - MOST_NAMES))
        return "; ".join(labels)

    def apply(self, source: Source) -> Source:
        return Steps(self.edits).apply(source) if self.state == "on" else source

    def salvaged(self, source: Source) -> tuple[Edit, ...]:
        return self.edits[0].salvaged(source) if len(self.edits) == 1 else self.edits


def tracked(edit: Edit) -> Tracked:
    if isinstance(edit, Tracked):
        return edit
    return Tracked(edit.edits if isinstance(edit, Steps) else (edit,))


def state_of(edit: Edit) -> State:
    return tracked(edit).state


def with_state(edit: Edit, state: State) -> Edit:
    """An edit that is on and mends no finding is stored bare."""
    if state == state_of(edit):
        return edit
    changed = replace(tracked(edit), state=state)
    is_bare = state == "on" and changed.finding is None and len(changed.edits) == 1
    return changed.edits[0] if is_bare else changed


def _overshoot_m(source: Source, names: tuple[str, ...]) -> float:
    """The most that these nodes stick out of a rim: −∞ if all are enclosed, and ∞ if one is in no rim at all."""
    worst_m = -math.inf
    for row in derive_part(source).enclosure:
        if row.node_name in names and row.role != "enclosed":
            beyond_m = max(row.radial_overshoot_m or 0.0, row.axial_overshoot_m or 0.0) if row.rim else math.inf
            worst_m = max(worst_m, beyond_m)
    return worst_m


def _is_needed(edit: Tracked, source: Source) -> bool:
    first = edit.edits[0]
    if isinstance(first, TuckIn):  # it is stored as a movement, which on another mesh may lead out of the rim
        names = first.nodes
        try:
            tucked = Steps(edit.edits).apply(source)
        except EditError:
            return True  # so that replaying it says why it cannot be made
        before_m = _overshoot_m(source, names)
        return before_m > -math.inf and _overshoot_m(tucked, names) < before_m
    if edit.finding is None:
        return True
    return any((each.code, each.node) == (edit.finding, edit.node) for each in derive_part(source).findings)


def reviewed(edit: Edit, source: Source) -> Edit:
    """The edit as it stands for `source`: a fix with nothing to mend retires, until the fault returns."""
    if state_of(edit) == "off":
        return edit
    return with_state(edit, "on" if _is_needed(tracked(edit), source) else "retired")
