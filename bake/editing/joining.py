"""The fix for a part with more nodes than the game takes."""

from collections.abc import Iterator

from bake.editing.edit import EditError, Steps
from bake.editing.fixes import Offer, Request, fix
from bake.editing.meshes import Join
from bake.model.limits import MOST_MESH_NODES
from bake.part.result import PartResult
from bake.support.errors import phrase


def _like_nodes(result: PartResult, *, by_role: bool) -> list[list[str]]:
    """Groups of one material, the largest first. Rims and a weapon's named or moving meshes are in none."""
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
        if joins := _fewest_joins(_like_nodes(result, by_role=by_role), count - MOST_MESH_NODES):
            joined = sum(len(each.nodes) for each in joins)
            text = phrase("Join {joined} nodes into {groups}, by material, which leaves {left}")
            left = count - joined + len(joins)
            yield from request.offer(Steps(tuple(joins)), text, joined=joined, groups=len(joins), left=left)
            return
    raise EditError(phrase("Too few nodes share a material. Give small nodes the same material, or delete some."))
