"""The fixes that join, split or delete nodes."""

from collections.abc import Iterator

import numpy as np

from bake.editing.edit import EditError, Steps
from bake.editing.edits.joining import Join, Split
from bake.editing.edits.nodes import Delete
from bake.editing.fixes import Offer, Request, fix
from bake.model.limits import MOST_MESH_NODES
from bake.part.result import PartResult
from bake.support.errors import phrase


def like_nodes(result: PartResult, *, by_role: bool) -> list[list[str]]:
    """Groups nodes by material, the largest group first. Rims and a weapon's named or moving meshes are in none."""
    if result.manifest is None:
        return []
    source = result.source
    named = str([source.extras.get(key) for key in ("weapon_main_mesh_node", "weapon_actuators")])
    groups: dict[object, list[str]] = {}
    for proxy, row in zip(result.manifest.proxies, result.enclosure, strict=True):
        parent = source.node(proxy.node_name).parent if source.type == "weapon" else None
        if row.shown_role != "rim" and repr(proxy.node_name) not in named and not (parent and source.node(parent).mesh):
            role = (row.role == "enclosed", row.rim) if by_role else None
            groups.setdefault((proxy.material, parent, role), []).append(proxy.node_name)
    return sorted((names for names in groups.values() if len(names) > 1), key=lambda names: -len(names))


def _fewest_joins(groups: list[list[str]], excess: int) -> list[Join] | None:
    joins = []
    for names in groups:
        joins.append(Join(tuple(names)))
        excess -= len(names) - 1
        if excess <= 0:
            return joins
    return None


@fix("join-nodes", phrase("Join"))
def join_nodes(request: Request) -> Iterator[Offer]:
    """Joins nodes of one material until the game takes the part. Enclosed nodes stay enclosed where they can."""
    result = request.result
    count = len(result.source.mesh_nodes)
    if count <= MOST_MESH_NODES:
        return
    for by_role in (True, False):
        if joins := _fewest_joins(like_nodes(result, by_role=by_role), count - MOST_MESH_NODES):
            joined = sum(len(each.nodes) for each in joins)
            text = phrase("Join {joined} nodes into {groups}, by material, which leaves {left}")
            left = count - joined + len(joins)
            yield from request.offer(Steps(tuple(joins)), text, joined=joined, groups=len(joins), left=left)
            return
    raise EditError(phrase("Too few nodes share a material. Give small nodes the same material, or delete some."))


@fix("join-rim", phrase("Join to Rim"))
def join_rim(request: Request) -> Iterator[Offer]:
    """Joins a node, or every node that collides, into the largest other one, whose material it takes."""
    # The game gives a wheel one collider, so nothing may stand outside its rim.
    result = request.result
    colliding = [row.node_name for row in result.enclosure if row.role != "enclosed"]
    others = [name for name in colliding if name != request.node]
    if not others:
        return
    rim = max(others, key=lambda name: float(np.ptp(result.surfaces[name].vertices_m, axis=0).prod()))
    yield from request.offer(Join((rim, request.node)), phrase("Join {node} into {rim}, in its material"), rim=rim)
    if len(others) > 1:
        rest = [name for name in colliding if name != rim]
        text = phrase("Join all that collides into {rim}, in its material")
        yield from request.offer(Join((rim, *rest)), text, rim=rim)


@fix("split-by-material", phrase("Split by Material"))
def split_by_material(request: Request) -> Iterator[Offer]:
    """Makes a node for each glTF material. No solid is taken apart, so the volume stays."""
    return request.offer(Split(request.node, "solid-material"), phrase("Split {node} into a node for each material"))


@fix("delete-node", phrase("Delete Node"))
def delete_node(request: Request) -> Iterator[Offer]:
    """Deletes the node."""
    return request.offer(Delete((request.node,)), phrase("Delete {node}"))
