"""Putting a round node back on a wheel's axle."""

from dataclasses import dataclass

from bake.editing.edit import Edit, EditError, mesh_of
from bake.editing.hierarchy import place_nodes
from bake.model.axle import joined_meshes
from bake.model.mounts import hinge_mount, mounts_of
from bake.model.source import Source
from bake.part.off_axle import Eccentricity, eccentricity
from bake.support.errors import phrase

ON_AXIS_M = 1e-6


def node_eccentricity(source: Source, name: str) -> Eccentricity:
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
        found = node_eccentricity(source, self.node)
        if found.offset_m < ON_AXIS_M:
            return source
        target = source.world_matrix(self.node)
        target[:3, 3] -= found.shift_m
        return place_nodes(source, {self.node: target})
