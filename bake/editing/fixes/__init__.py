"""One-click fixes and their registry. A fix chooses an edit, and bakes it so that its effect can be shown first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from typing import Any

from bake.editing.edit import Edit
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.support.discovery import modules_in

DEFAULT_THICKNESS_M = 0.8e-3


@dataclass(frozen=True)
class Offer:
    """Holds an edit with the part `before` it and its `result`. `values`, named as a finding's are, fill `text`."""

    edit: Edit
    text: str
    values: Mapping[str, object] = field(hash=False)
    before: PartResult = field(repr=False)
    result: PartResult = field(repr=False)


@dataclass(frozen=True)
class Request:
    """A request says what a fix is to mend. `node` is empty for a fix of the whole part."""

    result: PartResult
    node: str
    thickness_m: float
    is_one_of_many: bool = False

    def offer(self, edit: Edit, text: str, **values: object) -> Iterator[Offer]:
        """Bakes the edit and yields its offer, or nothing if the edit changes nothing."""
        source = edit.apply(self.result.source)
        if source is not self.result.source:
            yield Offer(edit, text, {"node": self.node, **values}, self.result, derive_part(source))


Propose = Callable[[Request], Iterable[Offer]]


@dataclass(frozen=True)
class Fix:
    """A fix is a button of each finding that names its `id`.

    `for_node` also offers it for a selected node, and `for_part` in the menu for the whole part. Both must be quick.
    """

    id: str
    label: str
    propose: Propose
    for_node: Callable[[PartResult, str], bool] | None = None
    for_part: Callable[[Source], bool] | None = None
    shortcut: str = ""
    takes_thickness: bool = False


def fix(id: str, label: str, **options: Any) -> Callable[[Propose], Fix]:
    """Makes a `Fix` of a function in `bake.editing` that yields offers, best first. The manual shows its docstring."""
    return partial(Fix, id, label, **options)


@cache
def all_fixes() -> dict[str, Fix]:
    """Returns every fix by its id, in the order of their modules' names, which is that of the menu."""
    modules = [*modules_in("bake.editing"), import_module("bake.game.fixes")]  # the last needs pre-flight's verdict
    members = (member for module in modules for member in vars(module).values())
    return {member.id: member for member in members if isinstance(member, Fix)}


def offers(
    result: PartResult, fix: str, node: str | None = None, *, thickness_m: float = DEFAULT_THICKNESS_M
) -> list[Offer]:
    """Bakes each way to make a fix, so call it on a worker. Raises `EditError` when there is a reason to give."""
    return list(all_fixes()[fix].propose(Request(result, node or "", thickness_m)))


def fixes_for_node(result: PartResult, name: str) -> tuple[str, ...]:
    return tuple(each.id for each in all_fixes().values() if each.for_node and each.for_node(result, name))
