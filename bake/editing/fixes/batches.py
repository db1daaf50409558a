"""One fix for several nodes at once, and a fix as it is put on record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bake.editing.edit import Edit, EditError, Steps
from bake.editing.fixes import Offer, Request, all_fixes, fixes_for_node
from bake.editing.tracking import as_tracked
from bake.part.layout import MOST_COMPARED_NODES
from bake.part.result import PartResult
from bake.support import progress
from bake.support.errors import phrase


def _tracked_edit(offer: Offer, fix: str, node: str | None) -> Edit:
    """Returns the offer's edit with the finding that it mends, by which it retires once the model is mended."""
    mended = (each for each in offer.before.findings if fix in each.fixes and node in (None, each.node))
    finding = next(mended, None)
    return offer.edit if finding is None else replace(as_tracked(offer.edit), finding=finding.code, node=finding.node)


def offers_for_nodes(result: PartResult, fix: str, nodes: Sequence[str], thickness_m: float) -> list[Offer]:
    """Offers each way to fix one node or, given none, the part. Several nodes get one offer: the best way for each."""
    propose = all_fixes()[fix].propose
    if len(nodes) <= 1:
        node = nodes[0] if nodes else None
        ways = propose(Request(result, node or "", thickness_m))
        return [replace(offer, edit=_tracked_edit(offer, fix, node)) for offer in ways]
    latest = result
    edits = []
    for done, name in enumerate(nodes):
        progress.report(phrase("Trying the fix"), done / len(nodes))
        with suppress(EditError):  # the offer says how many were left out
            request = Request(latest, name, thickness_m, is_one_of_many=True)
            if name in latest.source.index_of and (best := next(iter(propose(request)), None)):
                edits.append(_tracked_edit(best, fix, name))
                latest = best.result
    if not edits:
        return []
    values = {"fix": all_fixes()[fix].label, "count": len(edits), "total": len(nodes)}
    return [Offer(Steps(tuple(edits)), phrase("{fix}: {count} of {total} nodes"), values, result, latest)]


def fixes_for_nodes(result: PartResult, names: Sequence[str]) -> set[str]:
    """Returns the ids of the fixes that suit any of the selected nodes."""
    found = {fix for name in names[:MOST_COMPARED_NODES] for fix in fixes_for_node(result, name)}
    return found if len(names) == 1 else {fix for fix in found if not all_fixes()[fix].for_part}
