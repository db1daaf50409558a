"""The fix that gives a wheel of one mesh an enclosed hub."""

from collections.abc import Iterator
from contextlib import suppress

from bake.editing.edit import Edit, EditError, Steps, mesh_of
from bake.editing.edits.booleans import Subtract
from bake.editing.edits.declarations import SetMaterial
from bake.editing.edits.joining import Split
from bake.editing.edits.nodes import Rename
from bake.editing.edits.wheels import HUB_MATERIAL, HUB_NAME, MakeHub, axle_frame
from bake.editing.fixes import Offer, Request, fix
from bake.formats.primitives import transformed_mesh
from bake.geometry.arrays import corners_of
from bake.geometry.rolling import radii, seen_along
from bake.geometry.transform import invert, multiply
from bake.geometry.wheel_step import step_share
from bake.model.materials import WHEEL_TYPES
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult, roles_of
from bake.support.errors import phrase

MOST_HUB_PIECES = 12
LEAST_HUB_SHARE = 0.35  # of the radius; smaller pieces are a bush or a bolt
MOST_HUB_SHARE = 0.95
_BY_SHELL = phrase("Split by shell: the inner pieces become an aluminum hub")
_BY_MATERIAL = phrase("Split by material: the inner pieces become an aluminum hub")
_CUT_AT_PAINT = phrase("Cut a {diameter_m} aluminum hub where the paint changes")
_CUT = phrase("Cut a {diameter_m} aluminum hub")
_CUT_NOT_ROUND = phrase("Cut a {diameter_m} hub. No round tire encloses it")


def _reaches_m(result: PartResult) -> dict[str, float]:
    """Measures how far each node with volume reaches from the axle."""
    axle = axle_frame(result.source)
    names = (row.node_name for row in result.enclosure)
    return {name: float(radii(seen_along(axle, result.surfaces[name].vertices_m.T)).max()) for name in names}


def _split_offers(request: Request, split: Split, text: str) -> Iterator[Offer]:
    """Offers a split if it leaves one piece as the rim and encloses the others, which become the hub."""
    before = request.result.source
    source = split.apply(before)
    pieces = [split.node, *(name for name in source.index_of if name not in before.index_of)]
    if len(pieces) > MOST_HUB_PIECES:
        return
    result = derive_part(source)
    reaches_m = _reaches_m(result)
    hubs = tuple(name for name in pieces if roles_of(result).get(name) == "enclosed")
    if len(hubs) != len(pieces) - 1:
        return
    largest_hub = max(hubs, key=reaches_m.__getitem__)
    if reaches_m[largest_hub] < LEAST_HUB_SHARE * max(reaches_m.values()):
        return
    (tire,) = set(pieces) - set(hubs)
    edits: list[Edit] = [split, SetMaterial(hubs, HUB_MATERIAL)]
    if any(finding.code == "overlap" for finding in result.findings):  # a tire is often modelled unstretched
        for cut in (Subtract(tire, hub) for hub in hubs):
            with suppress(EditError):
                source = cut.apply(source)
                edits.append(cut)
    if HUB_NAME not in source.index_of:
        edits.append(Rename(largest_hub, HUB_NAME))
    yield from request.offer(Steps(tuple(edits)), text)


def _paint_share(source: Source, name: str) -> float:
    """Finds the share of the radius just outside all the looks that stop short of the tread; 0 without any."""
    to_axle = multiply(invert(axle_frame(source)), source.world_matrix(name))
    primitives = transformed_mesh(mesh_of(source, name), to_axle).primitives
    reaches_m = [radii(each.positions[each.triangles.ravel()].T.astype(float)).max(initial=0) for each in primitives]
    shares = (round(float(reach_m / max(reaches_m)) + 0.01, 2) for reach_m in reaches_m)
    return max((share for share in shares if LEAST_HUB_SHARE <= share <= MOST_HUB_SHARE), default=0)


def cut_offer(request: Request, share: float, text: str = _CUT) -> Iterator[Offer]:
    """Offers to part the node that reaches farthest from the axle, at a share of its radius."""
    reaches_m = _reaches_m(request.result)
    node = max(reaches_m, key=reaches_m.__getitem__)
    text = text if roles_of(request.result)[node] == "rim" else _CUT_NOT_ROUND
    return request.offer(MakeHub(node, share), text, diameter_m=2 * share * reaches_m[node])


@fix("make-hub", phrase("Make a Hub"), for_part=lambda part: part.type in WHEEL_TYPES)
def make_hub(request: Request) -> Iterator[Offer]:
    """Parts a wheel into a tire and an enclosed aluminum hub: by its own shells or materials, or else at a radius."""
    source = request.result.source
    if not (reaches_m := _reaches_m(request.result)):
        return
    node = max(reaches_m, key=reaches_m.__getitem__)
    for split, text in ((Split(node, "shell"), _BY_SHELL), (Split(node, "solid-material"), _BY_MATERIAL)):
        with suppress(EditError):
            yield from _split_offers(request, split, text)
    shape = request.result.layout.shapes[source.mesh_nodes.index(source.node(node))]
    assert shape is not None
    corners = corners_of(seen_along(axle_frame(source), shape.closed_columns), shape.closed_triangles)
    step = step_share(corners)
    if (paint := _paint_share(source, node)) not in (0, step):
        with suppress(EditError):
            yield from cut_offer(request, paint, _CUT_AT_PAINT)
    yield from cut_offer(request, step)
