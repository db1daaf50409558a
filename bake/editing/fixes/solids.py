"""The fixes that make a solid of an open mesh, or a shell of a body."""

from collections.abc import Iterator

from bake.editing.edits.body import MakeShell
from bake.editing.edits.repairs import CloseHoles, Thicken
from bake.editing.fixes import Offer, Request, fix
from bake.part.result import PartResult, roles_of
from bake.support.errors import phrase


def _is_open_solid(result: PartResult, name: str) -> bool:
    return name in roles_of(result) and len(result.surfaces[name].open_edges) > 0


def _can_thicken(result: PartResult, name: str) -> bool:
    is_skin = name in result.surfaces and (name not in roles_of(result) or _is_open_solid(result, name))
    return is_skin and result.source.type != "body"


@fix("close-holes", phrase("Close Holes"), for_node=_is_open_solid)
def close_holes(request: Request) -> Iterator[Offer]:
    """Puts a lid on every hole, making the node solid."""
    for offer in request.offer(CloseHoles(request.node), phrase("Close the holes of {node}, making it solid")):
        if request.node in roles_of(offer.result):  # a lid on a flat sheet only doubles the sheet
            yield offer


@fix("thicken", phrase("Thicken"), for_node=_can_thicken, takes_thickness=True)
def thicken(request: Request) -> Iterator[Offer]:
    """Turns each open skin into a shell, 0.8 mm thick unless you say otherwise."""
    edit = Thicken(request.node, request.thickness_m)
    return request.offer(edit, phrase("Thicken {node} into a shell of {thickness_m}"), thickness_m=edit.thickness_m)


@fix("make-shell", phrase("Make a Shell"), for_part=lambda part: part.type == "body", takes_thickness=True)
def make_shell(request: Request) -> Iterator[Offer]:
    """Makes a body one closed shell, 0.8 mm thick unless you say otherwise: open below, without wheels or interior."""
    text = phrase("Make one shell with a wall of {thickness_m}, open below, without wheels or interior")
    return request.offer(MakeShell(request.thickness_m), text, thickness_m=request.thickness_m)
