"""Sorts nodes as their file lists them under a parent or a scene."""

from collections.abc import Iterable

from bake.formats.common.document import NodeOrigin
from bake.model.source import Node, Source


def own_origin(source: Source, node: Node) -> NodeOrigin | None:
    """Finds the node's entry in the source's own file. A node that was made here or appended has none."""
    origin = node.origin
    return origin if isinstance(origin, NodeOrigin) and origin.document is source.document else None


def in_listed_order(source: Source, names: Iterable[str], listed: Iterable[int]) -> list[str]:
    """Puts first the nodes whose indices in the file are `listed`, in that order, and then the rest."""
    places = {index: place for place, index in enumerate(dict.fromkeys(listed))}

    def rank(name: str) -> tuple[int, int]:
        origin = own_origin(source, source.node(name))
        return places.get(origin.index if origin else -1, len(places)), source.index_of[name]

    return sorted(names, key=rank)


def in_child_order(source: Source, siblings: Iterable[str]) -> tuple[str, ...]:
    """Sorts sibling nodes as the saved file lists them."""
    names = list(siblings)
    parent = source.node(names[0]).parent if names else None
    origin = None if parent is None else own_origin(source, source.node(parent))
    return tuple(in_listed_order(source, names, origin.entry.get("children", ()) if origin else ()))
