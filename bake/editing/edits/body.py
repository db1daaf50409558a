"""Bringing a body from where it lay, such as on a print plate, to its mounts and onto a chassis."""

from dataclasses import dataclass

from bake.editing.edit import Edit
from bake.editing.hierarchy import place_nodes
from bake.geometry.transform import Transform, multiply
from bake.geometry.types import Quat, Vec3
from bake.model import canonical
from bake.model.mounts import mesh_bounds
from bake.model.source import Source
from bake.part.rules.body import centring_shift_m
from bake.support.errors import phrase


def _with_meshes_moved(source: Source, move: Transform) -> Source:
    matrix = move.matrix()
    return place_nodes(
        source, {node.name: multiply(matrix, source.world_matrix(node.name)) for node in source.mesh_nodes}
    )


@dataclass(frozen=True)
class CentreBody(Edit, kind="centre-body", label=phrase("Centre the body on its mounts")):
    """Measures anew each time, since a slicer may put the next export elsewhere on the plate."""

    def apply(self, source: Source) -> Source:
        shift_m = centring_shift_m(source, *mesh_bounds(source))
        if not shift_m.any():
            return source
        return _with_meshes_moved(source, Transform(canonical.position(shift_m)))


@dataclass(frozen=True)
class FitBody(Edit, kind="fit-body", label=phrase("Fit the body to the chassis")):
    """Scales, turns and then moves every mesh. A re-export gets the same change, so that what was aligned stays so."""

    factor: float
    rotation: Quat
    translation_m: Vec3

    def apply(self, source: Source) -> Source:
        return _with_meshes_moved(source, Transform(self.translation_m, self.rotation, (self.factor,) * 3))
