"""Parting a wheel into a tire and a hub, turning it round on its mount, and putting a node back on its axle."""

from dataclasses import replace

import numpy as np

from bake.editing.edit import Edit, EditError, mesh_of
from bake.editing.edits.booleans import subtract_cutter
from bake.editing.edits.nodes import with_new_nodes
from bake.editing.hierarchy import frame_of, place_nodes, with_mesh
from bake.editing.mesh.cleaning import without_slivers
from bake.editing.mesh.faces import mesh_within
from bake.editing.mesh.manifolds import Manifold, manifold_of
from bake.editing.mesh.mesh_and_solid import mesh_and_solid
from bake.generators.shapes import cylinder
from bake.geometry.rolling import radii, seen_along
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats
from bake.model.axle import joined_meshes
from bake.model.limits import ENCLOSED_PROXY_TOLERANCE_M, degenerate_area_m2
from bake.model.manifest import Mount
from bake.model.mounts import hinge_mount, mounts_of, required_mounts
from bake.model.source import Mesh, Source
from bake.part.off_axle import Eccentricity, eccentricity
from bake.support.errors import phrase

HUB_NAME = "Hub"
HUB_MATERIAL = "aluminum"
SEAM_SIDES = 64
CAP_SHARE = 0.02  # of the wheel's radius
ON_AXIS_M = 1e-6


def _hinge(source: Source) -> Mount:
    if (hinge := hinge_mount(source.type, mounts_of(source))) is None:
        raise EditError(phrase("Only a tire or a roller with a mount has an axle."))
    return hinge


def axle_frame(source: Source) -> Floats:
    """Returns the matrix of a wheel's mount, whose X is the axle."""
    return _hinge(source).matrix()


class MakeHub(Edit, kind="make-hub", label=phrase("Make a hub in {node}")):
    """Makes an aluminium node of what lies within `share` of the node's radius, so that a rescaled model parts alike.

    Where the hub would stand out of the tire's side, its thin end stays with the tire, whose cylinder then holds it.
    """

    node: str
    share: float

    def apply(self, source: Source) -> Source:
        to_axle = multiply(invert(axle_frame(source)), frame_of(source, self.node))
        pair = mesh_and_solid(source, self.node)
        seen = apply(to_axle, pair.solid.columns.T).T
        radius_m = float(radii(seen).max())
        ends_m = np.array([seen[0].min(), seen[0].max()])
        outwards = np.array([-1, 1])

        def drum(share: float, span_m: Floats) -> Manifold:
            made = cylinder(share * radius_m, span_m[1] - span_m[0], segments=SEAM_SIDES).move(x=span_m.mean())
            numbers = len(pair.solid.closed.triangles) + np.arange(len(made.triangles))
            triangles = made.triangles[:, :: -1 if determinant(to_axle) < 0 else 1]
            return manifold_of(apply(invert(to_axle), made.vertices), triangles, numbers, self.node)

        def mesh_outside(cutter: Manifold) -> Mesh:
            faces = subtract_cutter(self.node, pair, cutter) if 0 < self.share < 1 else None
            if faces is None or not len(faces[0]):
                raise EditError(phrase("{node} has nothing on one side of that radius."), node=self.node)
            return without_slivers(mesh_within(pair.mesh, faces), to_axle, degenerate_area_m2(np.ptp(seen, axis=1)))

        through_m = ends_m + outwards * radius_m
        core = drum(self.share, through_m)
        tire = mesh_outside(core)
        along_m = tire.placed_arrays(to_axle)[0][:, 0]
        overhangs_m = outwards * (ends_m - (along_m.min(), along_m.max()))
        if (stands_out := overhangs_m > ENCLOSED_PROXY_TOLERANCE_M / 2).any():
            caps_m = np.minimum(overhangs_m / 2, CAP_SHARE * radius_m)
            core = drum(self.share, np.where(stands_out, ends_m - outwards * caps_m, through_m))
            tire = mesh_outside(core)
        hub = mesh_outside(drum(2, through_m + outwards * radius_m) - core)
        node = replace(source.node(self.node), name=HUB_NAME, mesh=hub, material=HUB_MATERIAL, origin=None)
        return with_new_nodes(with_mesh(source, self.node, tire), [node])


class FlipOuterFace(Edit, kind="flip-outer-face", label=phrase("Flip the outer face")):
    """Turns a wheel's mount half round its own Y, about the middle of the wheel's width, so that the track stays."""

    def apply(self, source: Source) -> Source:
        frame = axle_frame(source)
        along_m = seen_along(frame, joined_meshes(source, source.mesh_nodes)[0])[0]
        turn = np.diag([-1.0, 1.0, -1.0, 1.0])
        turn[0, 3] = along_m.min() + along_m.max() if along_m.size else 0
        return place_nodes(source, {required_mounts(source.type)[0]: multiply(frame, turn)})


def node_eccentricity(source: Source, name: str) -> Eccentricity:
    mesh_of(source, name)
    hinge = _hinge(source)
    columns, triangles = joined_meshes(source, [source.node(name)])
    found = eccentricity(columns, hinge) if len(triangles) else None
    if found is None:
        raise EditError(phrase("{node} is not round, so it has no centre to put on the axle."), node=name)
    return found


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
