"""What is known of a stored edit besides the edit itself: whether it is switched off, and the finding that it mends."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bake.editing.edit import MOST_NAMES, Edit, Steps, Translate, replay
from bake.editing.edits.placing import TuckIn
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.support.errors import phrase

State = Literal["on", "off", "retired"]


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

    def smaller_edits(self, source: Source) -> tuple[Edit, ...]:
        return self.edits[0].smaller_edits(source) if len(self.edits) == 1 else self.edits


def as_tracked(edit: Edit) -> Tracked:
    if isinstance(edit, Tracked):
        return edit
    return Tracked(edit.edits if isinstance(edit, Steps) else (edit,))


def state_of(edit: Edit) -> State:
    return as_tracked(edit).state


def with_state(edit: Edit, state: State) -> Edit:
    """An edit that is on and mends no finding is stored bare."""
    if state == state_of(edit):
        return edit
    changed = replace(as_tracked(edit), state=state)
    is_bare = state == "on" and changed.finding is None and len(changed.edits) == 1
    return changed.edits[0] if is_bare else changed


def _overshoot_m(result: PartResult, names: tuple[str, ...]) -> float:
    """Measures how far these nodes stick out of a rim: −∞ if all are enclosed, and ∞ if one is in no rim at all."""
    worst_m = -math.inf
    for row in result.enclosure:
        if row.node_name in names and row.role != "enclosed":
            beyond_m = max(row.radial_overshoot_m or 0.0, row.axial_overshoot_m or 0.0) if row.rim else math.inf
            worst_m = max(worst_m, beyond_m)
    return worst_m


def _tuck_of(edit: Edit) -> TuckIn | None:
    first = as_tracked(edit).edits[0]
    return first if isinstance(first, TuckIn) and state_of(edit) != "off" else None


def _leading_tucks(edits: Sequence[Edit]) -> list[TuckIn]:
    """Lists the first edits while they tuck different nodes. These do not interact, so two bakes judge them all."""
    tucks: list[TuckIn] = []
    for tuck in map(_tuck_of, edits):
        if tuck is None or any(set(tuck.nodes) & set(earlier.nodes) for earlier in tucks):
            break
        tucks.append(tuck)
    return tucks


def _judge_tucks(tucks: Sequence[TuckIn], source: Source) -> list[bool]:
    """Tells which tucks to keep. On another mesh a stored move may leave the rim; one that fails stays, to say so."""
    tucked, skipped = replay(source, tucks)
    before = derive_part(source)
    after = derive_part(tucked)
    failed = [each.edit for each in skipped]
    return [tuck in failed or _overshoot_m(after, tuck.nodes) < _overshoot_m(before, tuck.nodes) for tuck in tucks]


def review_edits(edits: Sequence[Edit], source: Source) -> list[Edit]:
    """Returns the first edit, or several, with the state that suits `source`, to which the first is applied next.

    A fix with nothing to mend is retired, until the fault returns.
    """
    first = as_tracked(edits[0])
    if tucks := _leading_tucks(edits):
        needed = _judge_tucks(tucks, source)
    elif first.finding and first.state != "off":
        found = {(each.code, each.node) for each in derive_part(source).findings}
        needed = [(first.finding, first.node) in found]
    else:
        return [edits[0]]
    return [with_state(edit, "on" if is_needed else "retired") for edit, is_needed in zip(edits, needed, strict=False)]
