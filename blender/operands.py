"""Finds the other objects and the collections that an object's modifiers and Geometry Nodes use."""

from collections.abc import Iterator
from typing import Any

import bpy

_CARRIERS = ("GEOMETRY", "OBJECT", "COLLECTION")  # the sockets through which geometry can come

Callers = tuple[Any, ...]  # a modifier, and then the group nodes that lead from it to a node tree


def boolean_operands(holder: Any) -> set[Any]:
    """Returns the objects that `holder` takes into a Boolean, by a modifier or by a Mesh Boolean node."""
    used = []
    for modifier in holder.modifiers:
        if modifier.type == "BOOLEAN":
            used.append(modifier.object if modifier.operand_type == "OBJECT" else modifier.collection)
        elif modifier.type == "NODES":
            used += _upstream_sources(list(_boolean_inputs(modifier.node_group, (modifier,))))
    groups = (each.all_objects if isinstance(each, bpy.types.Collection) else [each] for each in used if each)
    return {each for group in groups for each in group} - {holder}


def node_collections(holder: Any) -> list[Any]:
    """Returns the collections from which `holder`'s Geometry Nodes take geometry."""
    modifiers = [each for each in holder.modifiers if each.type == "NODES"]
    outputs = [(socket, (each,)) for each in modifiers for socket in _results(each.node_group)]
    return [each for each in _upstream_sources(outputs) if isinstance(each, bpy.types.Collection)]


def _results(tree: Any) -> list[Any]:
    nodes = tree.nodes if tree else ()
    return [each for node in nodes if node.type == "GROUP_OUTPUT" and node.is_active_output for each in node.inputs]


def _boolean_inputs(tree: Any, callers: Callers) -> Iterator[tuple[Any, Callers]]:
    for node in tree.nodes if tree else ():
        if node.bl_idname == "GeometryNodeMeshBoolean":
            yield from ((socket, callers) for socket in node.inputs)
        elif node.type == "GROUP":
            yield from _boolean_inputs(node.node_tree, (*callers, node))


def _upstream_sources(waiting: list[tuple[Any, Callers]]) -> Iterator[Any]:
    """Yields the objects and collections that flow into these input sockets."""
    seen = set()
    while waiting:
        socket, callers = step = waiting.pop()
        if socket.type not in _CARRIERS or step in seen:
            continue
        seen.add(step)
        if not socket.is_linked:
            yield getattr(socket, "default_value", None)
        for link in socket.links if socket.is_linked else ():
            node, key = link.from_node, link.from_socket.identifier
            if node.type == "GROUP_INPUT" and len(callers) == 1:
                yield callers[0].get(key)
            elif node.type == "GROUP_INPUT":
                waiting += [(each, callers[:-1]) for each in callers[-1].inputs if each.identifier == key]
            elif node.type == "GROUP":
                waiting += [(each, (*callers, node)) for each in _results(node.node_tree) if each.identifier == key]
            else:
                waiting += [(each, callers) for each in node.inputs]
