"""The fix for a part that no convex pieces cover. Each way is put through pre-flight before it is offered."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from bake.editing.edit import Edit, EditError, Steps
from bake.editing.edits.cutting import Cut
from bake.editing.edits.joining import Join
from bake.editing.edits.nodes import Delete
from bake.editing.fixes import Offer, Request, fix
from bake.editing.fixes.nodes import like_nodes
from bake.game.verdict import Cover
from bake.geometry.transform import apply
from bake.geometry.types import vec3
from bake.part.result import PartResult
from bake.support.errors import phrase

MOST_LOST_SHARE = 0.4  # of a node's length for a cut, and of the part's volume for a deletion
MARGIN_SHARE = 0.02  # of the part's length, by which a cut goes deeper than it must


@fix("cover", phrase("Join or Cut"))
def make_coverable(request: Request) -> Iterator[Offer]:
    """Joins nodes, cuts off what is not covered or deletes its node, if pre-flight then finds a cover."""
    from bake.game.preflight import cover_on_arrival  # slow to import

    if (cover := cover_on_arrival(request.result)) is None or not cover.findings:
        return
    for edit, text in _ways(request.result, cover):
        with suppress(EditError):
            for offer in request.offer(edit, text):
                if (after := cover_on_arrival(offer.result)) and not after.findings:
                    yield offer


def _ways(result: PartResult, cover: Cover) -> Iterator[tuple[Edit, str]]:
    groups = like_nodes(result, by_role=False)
    if groups:
        yield Steps(tuple(Join(tuple(names)) for names in groups)), phrase("Join the nodes that share a material")
    faults = {
        str(each.node): apply(cover.to_part, each.points_m) for each in cover.findings if each.points_m is not None
    }
    size_m = result.layout.high_m - result.layout.low_m
    normals, cuts = np.vstack([np.eye(3), -np.eye(3)]), []
    for name, points_m in faults.items():
        # The plane square to an axis that takes the least off the node, and all its uncovered points with it.
        offsets_m = (points_m @ normals.T).min(axis=0) - MARGIN_SHARE * size_m.max()
        heights_m = result.surfaces[name].vertices_m @ normals.T
        shares = (heights_m.max(axis=0) - offsets_m) / np.maximum(np.ptp(heights_m, axis=0), 1e-9)
        if shares[best := shares.argmin()] <= MOST_LOST_SHARE:
            cuts.append(Cut((name,), vec3(normals[best] * offsets_m[best]), vec3(normals[best])))
    if faults and len(cuts) == len(faults):
        yield Steps(tuple(cuts)), phrase("Cut off what the pieces do not cover")
    volumes_m3 = {each.node_name: each.volume_m3 for each in result.manifest.proxies} if result.manifest else {}
    if faults and sum(volumes_m3.get(name, 0) for name in faults) <= MOST_LOST_SHARE * sum(volumes_m3.values()):
        yield Delete(tuple(faults)), phrase("Delete the nodes that the pieces do not cover")
