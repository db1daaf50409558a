"""The fixes for volume that is counted twice, and for a Boolean's cutter that came along with the export."""

from collections.abc import Iterator
from contextlib import suppress

from bake.editing.edit import EditError, Steps
from bake.editing.edits.booleans import MergeShells, Subtract
from bake.editing.edits.nodes import Delete
from bake.editing.fixes import Offer, Request, fix
from bake.editing.mesh.manifolds import not_closed_error, pieces_of
from bake.editing.mesh.mesh_and_solid import mesh_and_solid
from bake.model.findings import Finding
from bake.part.result import roles_of
from bake.part.rules.materials import node_material
from bake.support.errors import phrase

LEAST_CUT_SHARE = 1e-4  # of the node's volume; less means that the modeller has made the cut already


def _findings(request: Request, code: str) -> list[Finding]:
    return [each for each in request.result.findings if (each.code, each.node) == (code, request.node)]


def _require_closed(request: Request, name: str) -> None:
    """An open mesh can be cut, but its volume is an estimate, so nothing could be promised of the overlap."""
    if any(each.has_holes and not each.is_sheet for each in pieces_of(mesh_and_solid(request.result.source, name))):
        raise not_closed_error(name)


def _cuts(request: Request, other: str) -> list[Subtract]:
    """The lighter material gives way first, as rubber does to a hub. Of equals, the larger node does."""
    source = request.result.source
    pair = sorted((other, request.node), key=lambda name: node_material(source, source.node(name)).density_kg_m3)
    return [Subtract(*pair), Subtract(*pair[::-1])]


@fix("remove-overlap", phrase("Remove Overlap"))
def remove_overlap(request: Request) -> Iterator[Offer]:
    """Cuts one of the two nodes out of the other, or merges the shells of one node."""
    found: list[Offer] = []
    refusals = []
    for finding in _findings(request, "overlap"):
        if "other" not in finding.values:
            found += request.offer(MergeShells(request.node), phrase("Merge the shells of {node}"))
            continue
        for cut in _cuts(request, str(finding.values["other"])):
            try:
                _require_closed(request, cut.node)
                found += request.offer(cut, phrase("Cut {cutter} out of {node}"), node=cut.node, cutter=cut.cutter)
            except EditError as refusal:
                refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]
    roles = roles_of(request.result)
    yield from sorted(found, key=lambda offer: roles_of(offer.result) != roles)


def _volume_m3(offer: Offer, name: str, *, before: bool) -> float:
    manifest = (offer.before if before else offer.result).manifest
    return sum(proxy.volume_m3 for proxy in manifest.proxies if proxy.node_name == name) if manifest else 0.0


@fix("remove-cutter", phrase("Remove Cutter"))
def remove_cutter(request: Request) -> Iterator[Offer]:
    """Deletes the cutter. Where the Boolean was not applied, it can make the cut first."""
    delete = Delete((request.node,))
    for finding in _findings(request, "boolean-cutter"):
        target = str(finding.values["other"])
        edit = Steps((Subtract(target, request.node), delete))
        with suppress(EditError):  # the cutter can still go
            _require_closed(request, target)
            for offer in request.offer(edit, phrase("Cut {node} out of {other}, then delete it"), other=target):
                kept_share = _volume_m3(offer, target, before=False) / _volume_m3(offer, target, before=True)
                if kept_share < 1 - LEAST_CUT_SHARE:
                    yield offer
        yield from request.offer(delete, phrase("Delete {node}"))
