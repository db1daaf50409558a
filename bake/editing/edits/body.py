"""Making a body of a car model, and bringing it from where it lay to its mounts and onto a chassis."""

from contextlib import suppress

import numpy as np

from bake.editing.edit import Edit, EditError
from bake.editing.edits.booleans import Subtract
from bake.editing.hierarchy import with_mesh, with_nodes_moved
from bake.editing.mesh.mesh_and_solid import mesh_and_solid, solid_owners
from bake.files.limits import Refusal
from bake.formats.common.names import unique_name
from bake.formats.primitives import only_faces
from bake.generators.shapes import cylinder
from bake.geometry.transform import Transform
from bake.geometry.types import Quat, Vec3
from bake.model import canonical
from bake.model.mounts import mesh_bounds
from bake.model.source import Mesh, Node, Source
from bake.part.rules.body import centring_shift_m
from bake.support.errors import phrase

ARCH_SIDES = 48
OFFCUT_SHARE = 0.05  # of a node's volume


def _with_meshes_moved(source: Source, move: Transform) -> Source:
    return with_nodes_moved(source, (node.name for node in source.mesh_nodes), move.matrix())


class CentreBody(Edit, kind="centre-body", label=phrase("Centre the body on its mounts")):
    """Measures anew each time, since a slicer may put the next export elsewhere on the plate."""

    def apply(self, source: Source) -> Source:
        shift_m = centring_shift_m(source, *mesh_bounds(source))
        if not shift_m.any():
            return source
        return _with_meshes_moved(source, Transform(canonical.position(shift_m)))


class FitBody(Edit, kind="fit-body", label=phrase("Fit the body to the chassis")):
    """Scales, turns and then moves every mesh. A re-export gets the same change, so that what was aligned stays so."""

    factor: float
    rotation: Quat
    translation_m: Vec3

    def apply(self, source: Source) -> Source:
        return _with_meshes_moved(source, Transform(self.translation_m, self.rotation, (self.factor,) * 3))


class MakeShell(Edit, kind="make-shell", label=phrase("Make a shell")):
    """Replaces every mesh of a body by one closed shell behind its outer skin, open below and without wheels."""

    wall_m: float

    def apply(self, source: Source) -> Source:
        from bake.loading.shelling import with_shell  # SciPy takes long to import

        try:
            return with_shell(source, self.wall_m)
        except Refusal as refusal:
            raise EditError(phrase("No shell can be made. {reason}."), reason=refusal) from None


def _without_offcuts(source: Source, name: str, piece_count: int) -> Source:
    """Drops the small pieces that a cut has added to the `piece_count` that the node had."""
    pair = mesh_and_solid(source, name)
    owners, volumes = solid_owners(pair)
    is_kept = volumes >= min(OFFCUT_SHARE * volumes.sum(), np.sort(volumes)[-piece_count:][0])
    return with_mesh(source, name, only_faces(pair.mesh, is_kept[owners]))


class CutArches(Edit, kind="cut-arches", label=phrase("Cut arches")):
    """Cuts cylinders out of every mesh. Each of `arches` places one of radius 1 and length 1 along X."""

    arches: tuple[Transform, ...]

    def apply(self, source: Source) -> Source:
        unit = cylinder(1000, 1000, segments=ARCH_SIDES).mesh()
        cutters = Mesh(unit.primitives, np.reshape([each.matrix() for each in self.arches], (-1, 4, 4)))
        cutter = Node(unique_name("Arches", set(source.index_of)), cutters)
        for node in source.mesh_nodes:
            with suppress(EditError):  # the arches miss this node
                cut = Subtract(node.name, cutter.name).apply(source.with_nodes(cutter))
                piece_count = len(np.unique(solid_owners(mesh_and_solid(source, node.name))[0]))
                source = source.with_nodes(_without_offcuts(cut, node.name, piece_count).node(node.name))
        return source
