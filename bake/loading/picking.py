"""Keeping only some of the objects in a file."""

from collections.abc import Collection
from dataclasses import replace

from bake.model.mounts import is_marker
from bake.model.source import Node, Source


def picked_meshes(source: Source, names: Collection[str]) -> list[Node]:
    """The mesh nodes that are named. An empty stands for all below it; a mesh, such as a car's body, for itself."""
    chosen = set(names)
    groups = {node.name for node in source.empties if node.name in chosen}
    return [
        node for node in source.mesh_nodes if node.name in chosen or (groups and groups & set(_ancestors(source, node)))
    ]


def with_only(source: Source, names: Collection[str]) -> Source:
    """Without the other meshes and the groups that held them. What is kept stays where it is, and so do the mounts."""
    if not names:
        return source
    kept = {node.name for node in picked_meshes(source, names)}
    unwanted = [node for node in source.mesh_nodes if node.name not in kept]
    dropped = {name for node in unwanted for name in (node.name, *_ancestors(source, node))} - kept
    dropped -= {node.name for node in source.empties if is_marker(node.name)}
    # A node that holds others stays as an empty, to keep them in place.
    dropped -= {name for node in source.nodes if node.name not in dropped for name in _ancestors(source, node)}
    emptied = source.with_nodes(*(replace(node, mesh=None, material=None) for node in unwanted))
    return replace(emptied, nodes=tuple(node for node in emptied.nodes if node.name not in dropped))


def _ancestors(source: Source, node: Node) -> list[str]:
    names = []
    while node.parent is not None:
        names.append(node.parent)
        node = source.node(node.parent)
    return names
