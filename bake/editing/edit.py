"""An edit as a value: it names its nodes, so it can be stored and applied again to a newer export of the model."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from bake.errors import phrase
from bake.source import Mesh, Node, Source


class EditError(Exception):
    """Why an edit cannot be applied. `cause` is a `phrase` template, a whole sentence, that `values` fill in."""

    def __init__(self, cause: str, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.values = cause, values

    def describe(self, translate: Callable[[str], str] = phrase) -> str:
        return translate(self.cause).format(**self.values)

    def __str__(self) -> str:
        return self.describe()


@dataclass(frozen=True)
class Edit:
    def apply(self, source: Source) -> Source:
        """A new source that shares what did not change. Raises `EditError`."""
        raise NotImplementedError

    def folded(self, later: "Edit") -> "Edit | None":
        """One edit that does this and then `later`, if there is one."""
        return None

    def per_node(self) -> "tuple[Edit, ...]":
        """The same work a node at a time, to save what can be saved when one of them is gone."""
        return (self,)


@dataclass(frozen=True)
class Steps(Edit):
    """Several edits as one undo step."""

    edits: tuple[Edit, ...]

    def apply(self, source: Source) -> Source:
        for edit in self.edits:
            source = edit.apply(source)
        return source

    def per_node(self) -> tuple[Edit, ...]:
        return self.edits


@dataclass(frozen=True)
class Skipped:
    edit: Edit
    error: EditError


def replay(source: Source, edits: Iterable[Edit]) -> tuple[Source, list[Skipped]]:
    """Applies all that can be applied, and says what could not."""
    skipped: list[Skipped] = []
    for edit in edits:
        try:
            source = edit.apply(source)
        except EditError as error:
            if len(pieces := edit.per_node()) > 1:
                source, missed = replay(source, pieces)
                skipped += missed
            else:
                skipped.append(Skipped(edit, error))
    return source, skipped


def appended(edits: Sequence[Edit], edit: Edit) -> tuple[Edit, ...]:
    """`edits` and then `edit`, folded into the last where it can be, so that a stored list stays short."""
    folded = edits[-1].folded(edit) if edits else None
    return (*edits, edit) if folded is None else (*edits[:-1], folded)


def named(source: Source, name: str) -> Node:
    if name not in source.index_of:
        raise EditError(phrase("The model has no node named {node}."), node=name)
    return source.node(name)


def mesh_of(source: Source, name: str) -> Mesh:
    mesh = named(source, name).mesh
    if mesh is None:
        raise EditError(phrase("{node} has no mesh."), node=name)
    return mesh


def unused_name(wanted: str, taken: Collection[str]) -> str:
    """`wanted`, or else the first free one of "Hub_2", "Hub_3"…"""
    stem, _, number = wanted.rpartition("_")
    stem = stem if stem and number.isdecimal() else wanted
    name, count = wanted, 1
    while name in taken:
        count += 1
        name = f"{stem}_{count}"
    return name
