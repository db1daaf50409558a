"""An edit as a value: it names its nodes, so it can be stored and applied again to a newer export of the model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, dataclass_transform

from bake.model.source import Mesh, Node, Source
from bake.support.errors import TranslatableError, phrase

Translate = Callable[[str], str]
MOST_NAMES = 3  # in a label


class EditError(TranslatableError):
    """Says why an edit cannot be applied, in a whole sentence."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Edit:
    """Every subclass becomes a frozen dataclass.

    It gives its `kind`, the name that it is stored under for good, and a `label` that its fields fill in.
    """

    defined: ClassVar[dict[str, type["Edit"]]] = {}
    kind: ClassVar[str]
    label: ClassVar[str]

    def __init_subclass__(cls, kind: str = "", label: str = "") -> None:
        dataclass(frozen=True)(cls)
        cls.kind = kind
        cls.label = label
        if kind and Edit.defined.setdefault(kind, cls) is not cls:
            raise TypeError(f"two edits have the kind {kind!r}")

    def describe(self, translate: Translate) -> str:
        """Names the edit, as in the undo menu."""
        return translate(self.label).format_map(vars(self))

    def apply(self, source: Source) -> Source:
        """Returns a new source that shares what did not change. Raises `EditError`."""
        raise NotImplementedError

    def sketch(self, source: Source) -> Source:
        """Applies the edit for a preview that is never saved, so it may leave out what only a file needs."""
        return self.apply(source)

    def merge_with(self, later: "Edit") -> "Edit | None":
        """Merges this edit and `later` into one, or returns None if they cannot be merged."""
        return None

    def smaller_edits(self, source: Source) -> "tuple[Edit, ...]":
        """Splits the edit into smaller ones, to try one by one when the whole does not apply to `source`."""
        return (self,)


class NodesEdit(Edit):
    """This kind of edit names several nodes, and is still worth making when some of them are gone."""

    nodes: tuple[str, ...]

    def describe(self, translate: Translate) -> str:
        names = ", ".join(self.nodes)
        if len(self.nodes) > MOST_NAMES:
            names = translate(phrase("{count} nodes")).format(count=len(self.nodes))
        return translate(self.label).format_map({**vars(self), "nodes": names})

    def smaller_edits(self, source: Source) -> tuple[Edit, ...]:
        # The rest stay together, or a child would be moved once with its parent and once more by itself.
        present = tuple(name for name in self.nodes if name in source.index_of)
        groups = [present, *((name,) for name in self.nodes if name not in present)]
        return tuple(replace(self, nodes=group) for group in groups if group)


class Steps(Edit):
    """Makes several edits as one undo step."""

    edits: tuple[Edit, ...]

    def describe(self, translate: Translate) -> str:
        return self.edits[0].describe(translate) if self.edits else ""

    def apply(self, source: Source) -> Source:
        for edit in self.edits:
            source = edit.apply(source)
        return source

    def smaller_edits(self, source: Source) -> tuple[Edit, ...]:
        return self.edits


@dataclass(frozen=True)
class Skipped:
    edit: Edit
    error: EditError


def replay(
    source: Source, edits: Iterable[Edit], apply: Callable[[Edit, Source], Source] | None = None
) -> tuple[Source, list[Skipped]]:
    """Applies all that can be applied, and says what could not. `apply` stands in for each edit's own."""
    skipped: list[Skipped] = []
    for edit in edits:
        try:
            source = apply(edit, source) if apply else edit.apply(source)
        except EditError as error:
            if len(smaller := edit.smaller_edits(source)) > 1:
                source, missed = replay(source, smaller, apply)
                skipped += missed
            else:
                skipped.append(Skipped(edit, error))
    return source, skipped


def append_edit(edits: Sequence[Edit], edit: Edit) -> tuple[Edit, ...]:
    """Appends `edit`, merging it with the last one if possible, so that a stored list stays short."""
    merged = edits[-1].merge_with(edit) if edits else None
    return (*edits, edit) if merged is None else (*edits[:-1], merged)


def node_of(source: Source, name: str) -> Node:
    if name not in source.index_of:
        raise EditError(phrase("The model has no node named {node}."), node=name)
    return source.node(name)


def flat_or_infinite_error(name: str) -> EditError:
    return EditError(phrase("{node} would be flat or infinitely large."), node=name)


def mesh_of(source: Source, name: str) -> Mesh:
    mesh = node_of(source, name).mesh
    if mesh is None:
        raise EditError(phrase("{node} has no mesh."), node=name)
    return mesh
