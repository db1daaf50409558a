"""Cutting meshes with a plane, and capping the cut."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from bake.editing.edit import EditError, NodesEdit, mesh_of
from bake.editing.edits.nodes import with_new_nodes
from bake.editing.hierarchy import frame_of, with_mesh, without_nodes
from bake.editing.mesh.faces import primitives_within, with_primitives
from bake.editing.mesh.manifolds import (
    Faces,
    Manifold,
    ShellWithCavities,
    faces_of,
    joined_faces,
    manifold_of,
    pieces_of,
)
from bake.editing.mesh.mesh_and_solid import mesh_and_solid
from bake.formats.primitives import only_faces
from bake.generators.shapes import box
from bake.geometry.arrays import Integers
from bake.geometry.normals import unit_rows
from bake.geometry.solid import Solid
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats, Vec3
from bake.model.source import Mesh, Source
from bake.support import progress
from bake.support.errors import phrase

ON_PLANE_M = 1e-6  # a vertex this near counts as on the plane, so that a cut along a face leaves no sliver


def into_plane(world: Floats, point_m: Vec3, normal: Vec3 | Floats) -> Floats:
    """Returns the matrix, never a mirror, from a node's frame to one in metres whose Z is height above the plane."""
    up = unit_rows(np.array(normal, np.float64))
    if not up.any():
        raise EditError(phrase("The plane has no direction."))
    across = unit_rows(np.cross(up, np.eye(3)[np.abs(up).argmin()]))
    frame = np.eye(4)
    frame[:3, :3] = across * np.sign(determinant(world)), np.cross(up, across), up
    frame[:3, 3] = -(frame[:3, :3] * point_m).sum(axis=1)
    return multiply(frame, world)


def _half_space(points: Floats, number: int) -> Manifold:
    """Makes a box that holds all of the points that lie below Z = 0."""
    reach = 2 * np.abs(points).max()
    block = box(2 * reach, 2 * reach, 2 * reach).move(z=-reach)
    return manifold_of(block.vertices, block.triangles, number + np.arange(len(block.triangles)), "")


def _crossing(low: Floats, high: Floats) -> Floats:
    return np.asarray(low + (high - low) * (low[:, 2:] / (low[:, 2:] - high[:, 2:])))


def _clip_triangles(corners: Floats, numbers: Integers) -> Faces:
    """Returns the pieces of (n, 3, 3) loose triangles that lie below Z = 0, and the number of each one's triangle."""
    is_above = corners[..., 2] > 0
    counts = is_above.sum(axis=1)
    lone = (is_above == (counts == 1)[:, None]).argmax(axis=1)
    lone_first = np.take_along_axis(corners, (lone[:, None, None] + np.arange(3)[:, None]) % 3, axis=1)
    a, b, c = lone_first[counts == 2].transpose(1, 0, 2)
    pieces = [corners[counts == 0], np.stack([a, _crossing(a, b), _crossing(a, c)], axis=1)]
    a, b, c = lone_first[counts == 1].transpose(1, 0, 2)
    pieces += [np.stack([_crossing(b, a), b, c], axis=1), np.stack([_crossing(b, a), c, _crossing(c, a)], axis=1)]
    return np.concatenate(pieces), np.concatenate([numbers[counts == count] for count in (0, 2, 1, 1)])


def _cut_piece(points: Floats, solid: Solid, piece: ShellWithCavities, half_space: Manifold) -> list[Faces]:
    """Returns a shell's faces and caps. With holes, manifold3d gives only the caps: it would drop thin flaps."""
    triangles = solid.closed.triangles
    caps = []
    if not piece.is_sheet:
        with suppress(EditError):  # a twisted band has no inside to cap
            corners, parents = faces_of(manifold_of(points, triangles[piece.members], piece.members, "") ^ half_space)
            if not piece.has_holes and len(parents):
                return [(corners, parents)]
            is_cap = parents >= len(triangles)
            caps.append((corners[is_cap], parents[is_cap]))
    return [_clip_triangles(points[triangles[piece.own]], piece.own), *caps]


def mesh_below_plane(source: Source, name: str, point_m: Vec3, normal: Vec3 | Floats) -> Mesh | None:
    """Returns what lies behind the plane, with caps: None if nothing does, and the node's own mesh if all of it does.

    An open mesh is capped as the solid that baking takes it for, and keeps its holes.
    """
    to_plane = into_plane(frame_of(source, name), point_m, normal)
    pair = mesh_and_solid(source, name)
    closed = pair.solid.closed
    own_count = len(pair.solid.triangles)
    points = apply(to_plane, closed.columns.T)
    heights = points[:, 2]
    heights[np.abs(heights) < ON_PLANE_M] = 0
    if heights[pair.solid.triangles].max() <= 0:
        return mesh_of(source, name)
    half_space = _half_space(points, len(closed.triangles))
    is_whole = np.zeros(len(closed.triangles), bool)
    faces = []
    pieces = list(pieces_of(pair))
    for done, piece in enumerate(pieces):
        progress.report(phrase("Cutting"), done / len(pieces))
        own_heights = heights[closed.triangles[piece.members]]
        if own_heights.max() <= 0:
            is_whole[piece.members] = True
        elif own_heights.min() < 0:
            faces += _cut_piece(points, pair.solid, piece, half_space)
    primitives = list(only_faces(pair.mesh, is_whole[:own_count]).primitives)
    if faces:
        corners, parents = joined_faces(faces)
        corners = apply(invert(to_plane), corners.reshape(-1, 3))
        primitives += primitives_within(pair.mesh, corners.reshape(-1, 3, 3), parents)
    return with_primitives(pair.mesh, primitives) if primitives else None


def with_meshes(source: Source, meshes: dict[str, Mesh | None]) -> Source:
    """Gives nodes new meshes, and deletes those that are given None."""
    gone = [name for name, mesh in meshes.items() if mesh is None]
    if len(gone) == len(meshes) > 0:
        raise EditError(phrase("Nothing would be left of {node}."), node=gone[0])
    for name, mesh in meshes.items():
        if mesh is not source.node(name).mesh:
            source = with_mesh(source, name, mesh or Mesh(()))
    return without_nodes(source, gone)


class Cut(NodesEdit, kind="cut", label=phrase("Cut {nodes}")):
    """Removes what lies on the side of the plane that `normal` points to or, with `keeps_both`, makes it a new node."""

    point_m: Vec3
    normal: Vec3
    keeps_both: bool = False

    def apply(self, source: Source) -> Source:
        kept = {name: mesh_below_plane(source, name, self.point_m, self.normal) for name in self.nodes}
        crossed = {name: mesh for name, mesh in kept.items() if mesh and mesh is not source.node(name).mesh}
        removes_some = None in kept.values() and any(kept.values()) and not self.keeps_both
        if not (crossed or removes_some):
            raise EditError(phrase("The plane does not pass through the model."))
        if not self.keeps_both:
            return with_meshes(source, kept)
        others = [
            replace(source.node(name), mesh=mesh, origin=None)
            for name in crossed
            if (mesh := mesh_below_plane(source, name, self.point_m, np.negative(self.normal)))
        ]
        return with_new_nodes(with_meshes(source, dict(crossed)), others)
