"""The fixes that turn a body forward and put it over its mounts, and a round node on its axle."""

from collections.abc import Iterator

from bake.editing.edits.body import CentreBody
from bake.editing.edits.placing import FaceForward
from bake.editing.edits.wheels import ON_AXIS_M, CentreOnAxle, node_eccentricity
from bake.editing.fixes import Offer, Request, fix
from bake.loading.heading import find_heading, opposite
from bake.part.off_axle import eccentricity
from bake.part.result import PartResult, hinge_of, roles_of
from bake.support.errors import phrase


@fix("centre-body", phrase("Centre on Mounts"))
def centre_body(request: Request) -> Iterator[Offer]:
    """Moves all meshes over the middle of the car, and leaves the mounts. The height stays unless it is far off."""
    return request.offer(CentreBody(), phrase("Move the body over its mounts"))


@fix("face-forward", phrase("Turn Nose Forward"))
def face_forward(request: Request) -> Iterator[Offer]:
    """Finds the top and the nose as `--nose auto` does, and turns all meshes. The second offer faces the other way."""
    source = request.result.source
    found = find_heading(source, source.type, "y")
    yield from request.offer(FaceForward(found.up, found.nose, in_place=True), phrase("Turn the nose forward"))
    other = FaceForward(found.up, opposite(found.nose), in_place=True)
    yield from request.offer(other, phrase("Turn the other end forward"))


def _is_off_axle(result: PartResult, name: str) -> bool:
    hinge = hinge_of(result)
    if hinge is None or name not in roles_of(result):
        return False
    found = eccentricity(result.surfaces[name].vertices_m.T, hinge)
    return found is not None and found.offset_m >= ON_AXIS_M


@fix("centre-on-axle", phrase("Centre on Axle"), for_node=_is_off_axle)
def centre_on_axle(request: Request) -> Iterator[Offer]:
    """Moves a round node straight across until its own axis is the axle. Its shape and mass stay the same."""
    by_m = node_eccentricity(request.result.source, request.node).offset_m
    return request.offer(CentreOnAxle(request.node), phrase("Move {node} {by_m} onto the axle"), by_m=by_m)
