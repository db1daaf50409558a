"""The fix that brings a wheel's node inside a rim, so that it carries mass only."""

from collections.abc import Iterator

from bake.editing.edits.placing import TuckIn
from bake.editing.fixes import Offer, Request, fix
from bake.editing.mesh.tucking import tucks
from bake.part.result import PartResult, hinge_of, roles_of
from bake.support.errors import phrase

TUCK_MARGIN_M = 2e-6  # radii are stored to 1 µm, and a round node must come out strictly smaller than its rim
MOVE_PREFERENCE = 1.5  # a move keeps the shape and the mass, so it may be this much longer and still come first
_TEXTS = {
    "move": phrase("Move {node} {by_m} into {rim}"),
    "shrink": phrase("Shrink {node} into {rim}, by at most {by_m}"),
    "centre": phrase("Centre {node} on the axle, inside {rim}"),
}


def _rims_for(result: PartResult, name: str) -> list[str]:
    """Lists the outer rim that the report names, or else every outer rim at least as large as the node.

    A cylinder that itself sticks out of a rim is no target: it may be tucked in next, and leave this node outside.
    """
    row = next((row for row in result.enclosure if row.node_name == name), None)
    if row is None or row.role == "enclosed" or result.manifest is None or hinge_of(result) is None:
        return []
    outer = [each.node_name for each in result.enclosure if each.shown_role == "rim" and each is not row]
    if row.rim in outer:
        return [str(row.rim)]
    radius_of = {proxy.node_name: proxy.shape.radius_m for proxy in result.manifest.proxies if proxy.shape}
    return [rim for rim in outer if radius_of[rim] >= radius_of.get(name, 0)]


@fix("tuck-in", phrase("Tuck In"), for_node=lambda result, name: bool(_rims_for(result, name)), shortcut="T")
def tuck_in(request: Request) -> Iterator[Offer]:
    """Makes the least move or shrink that encloses a tire's or roller's node in a rim."""
    result = request.result
    hinge = hinge_of(result)
    if hinge is None or result.manifest is None:
        return
    if request.is_one_of_many and roles_of(result).get(request.node) == "rim":
        return  # a selection of everything must not put one of twin tires into the other
    rims = _rims_for(result, request.node)
    ways = [
        (tuck, proxy.node_name)
        for proxy in result.manifest.proxies
        if proxy.shape and proxy.node_name in rims
        for tuck in tucks(result.surfaces[request.node].vertices_m, hinge.matrix(), proxy.shape, TUCK_MARGIN_M)
    ]
    ways.sort(key=lambda way: way[0].reach_m * (MOVE_PREFERENCE if way[0].way == "shrink" else 1))
    if any((each.code, each.node) == ("off-axle", request.node) for each in result.findings):
        ways.sort(key=lambda way: way[0].way != "centre")  # the least move would leave the hub eccentric
    offered = set()
    for tuck, rim in ways:
        if tuck.way in offered:
            continue
        edit = TuckIn.by([request.node], tuck.delta)
        for offer in request.offer(edit, _TEXTS[tuck.way], variant=tuck.way, rim=rim, by_m=tuck.reach_m):
            if roles_of(offer.result).get(request.node) == "enclosed":
                offered.add(tuck.way)
                yield offer
