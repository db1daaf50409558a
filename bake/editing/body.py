"""Bringing a body from where it lay, such as on a print plate, to its mounts."""

from collections.abc import Iterator
from dataclasses import dataclass

from bake.editing.edit import Edit
from bake.editing.fixes import Offer, Request, fix
from bake.editing.hierarchy import placed
from bake.geometry.transform import Transform, multiply
from bake.model import canonical
from bake.model.mounts import mesh_bounds
from bake.model.source import Source
from bake.part.rules.body import centring_shift_m
from bake.support.errors import phrase


@dataclass(frozen=True)
class CentreBody(Edit, kind="centre-body", label=phrase("Centre the body on its mounts")):
    """Measures anew each time, since a slicer may put the next export elsewhere on the plate."""

    def apply(self, source: Source) -> Source:
        shift_m = centring_shift_m(source, *mesh_bounds(source))
        if not shift_m.any():
            return source
        move = Transform(canonical.position(shift_m)).matrix()
        return placed(source, {node.name: multiply(move, source.world_matrix(node.name)) for node in source.mesh_nodes})


@fix("centre-body", phrase("Centre on Mounts"))
def centre_body(request: Request) -> Iterator[Offer]:
    """Moves all meshes over the middle of the car, and leaves the mounts. The height stays unless it is far off."""
    return request.offer(CentreBody(), phrase("Move the body over its mounts"))
