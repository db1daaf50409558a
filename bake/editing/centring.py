"""The fix that puts a round node back on a wheel's axle."""

from collections.abc import Iterator
from dataclasses import dataclass

from bake.editing.edit import Edit, EditError, mesh_of
from bake.editing.fixes import Offer, Request, fix
from bake.editing.hierarchy import placed
from bake.editing.hinge import ON_AXIS_M
from bake.model.axle import joined_meshes
from bake.model.mounts import hinge_mount, mounts_of
from bake.model.source import Source
from bake.part.off_axle import Eccentricity, eccentricity
from bake.part.result import PartResult, hinge_of, roles_of
from bake.support.errors import phrase


def _eccentricity(source: Source, name: str) -> Eccentricity:
    mesh_of(source, name)
    hinge = hinge_mount(source.type, mounts_of(source))
    if hinge is None:
        raise EditError(phrase("Only a tire or a roller has an axle."))
    columns, triangles = joined_meshes(source, [source.node(name)])
    found = eccentricity(columns, hinge) if len(triangles) else None
    if found is None:
        raise EditError(phrase("{node} is not round, so it has no centre to put on the axle."), node=name)
    return found


@dataclass(frozen=True)
class CentreOnAxle(Edit, kind="centre-on-axle", label=phrase("Centre {node} on the axle")):
    """Moves the node alone. It measures afresh, so it does no harm once the model itself has been mended."""

    node: str

    def apply(self, source: Source) -> Source:
        found = _eccentricity(source, self.node)
        if found.offset_m < ON_AXIS_M:
            return source
        target = source.world_matrix(self.node)
        target[:3, 3] -= found.shift_m
        return placed(source, {self.node: target})


def _is_off_axle(result: PartResult, name: str) -> bool:
    hinge = hinge_of(result)
    if hinge is None or name not in roles_of(result):
        return False
    found = eccentricity(result.surfaces[name].vertices_m.T, hinge)
    return found is not None and found.offset_m >= ON_AXIS_M


@fix("centre-on-axle", phrase("Centre on Axle"), for_node=_is_off_axle)
def centre_on_axle(request: Request) -> Iterator[Offer]:
    """Moves a round node straight across until its own axis is the axle. Its shape and mass stay the same."""
    by_m = _eccentricity(request.result.source, request.node).offset_m
    return request.offer(CentreOnAxle(request.node), phrase("Move {node} {by_m} onto the axle"), by_m=by_m)
