"""The fix that makes one node of a rim and what stands outside it, since the game gives a wheel one collider."""

from collections.abc import Iterator

import numpy as np

from bake.editing.fixes import Offer, Request, fix
from bake.editing.meshes import Join
from bake.support.errors import phrase


@fix("join-rim", phrase("Join to Rim"))
def join_rim(request: Request) -> Iterator[Offer]:
    """Joins a node, or every node that collides, into the largest other one, whose material it takes."""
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
