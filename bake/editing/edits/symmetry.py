"""Mirroring meshes across a plane, and repeating them round an axis."""

from dataclasses import replace
from typing import Literal

import numpy as np

from bake.editing.edit import EditError, NodesEdit, mesh_of
from bake.editing.edits.booleans import unite_operands
from bake.editing.edits.cutting import ON_PLANE_M, into_plane, mesh_below_plane, with_meshes
from bake.editing.edits.nodes import with_new_nodes
from bake.editing.edits.wheels import axle_frame
from bake.editing.hierarchy import frame_of, with_mesh
from bake.editing.mesh.faces import with_primitives
from bake.editing.mesh.mesh_and_solid import mesh_and_solid
from bake.formats.primitives import transformed_mesh, transformed_primitive, with_triangles, without_instances
from bake.geometry.transform import Transform, apply, invert, multiply
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, Vec3, vec3
from bake.model.limits import MOST_TRIANGLES
from bake.model.source import Mesh, Source
from bake.support.errors import phrase

MirrorWay = Literal["symmetric", "copy", "flip"]
ArrayAxis = Literal["axle", "x", "y", "z"]
MOST_COPIES = 120


def _reflection(to_plane: Floats) -> Floats:
    """Returns the matrix that mirrors across the plane, in the node's own frame."""
    return multiply(invert(to_plane), multiply(np.diag([1.0, 1.0, -1.0, 1.0]), to_plane))


def _with_mirror_image(half: Mesh, to_plane: Floats) -> Mesh | None:
    """Both halves share their vertices on the plane, and have no faces there, so they close on each other."""
    primitives = []
    for primitive in without_instances(half).primitives:
        is_on_plane = np.abs(apply(to_plane, primitive.positions)[:, 2]) < ON_PLANE_M
        kept = ~is_on_plane[primitive.triangles].all(axis=1)
        image = transformed_primitive(primitive, _reflection(to_plane))
        image = replace(image, positions=np.where(is_on_plane[:, None], primitive.positions, image.positions))
        primitives += [with_triangles(each, each.triangles[kept]) for each in (primitive, image)]
    whole = with_primitives(without_instances(half), primitives)
    return whole if whole.primitives else half


class Mirror(NodesEdit, kind="mirror", label=phrase("Mirror {nodes}")):
    """Reflects in place (`flip`), as a new node (`copy`), or over the side that `normal` points to (`symmetric`)."""

    point_m: Vec3
    normal: Vec3
    way: MirrorWay

    def apply(self, source: Source) -> Source:
        meshes: dict[str, Mesh | None] = {}
        for name in self.nodes:
            to_plane = into_plane(frame_of(source, name), self.point_m, self.normal)
            if self.way == "symmetric":
                half = mesh_below_plane(source, name, self.point_m, self.normal)
                meshes[name] = half and _with_mirror_image(half, to_plane)
            else:
                meshes[name] = transformed_mesh(mesh_of(source, name), _reflection(to_plane))
        if self.way != "copy":
            return with_meshes(source, meshes)
        return with_new_nodes(source, [replace(source.node(name), mesh=meshes[name], origin=None) for name in meshes])


def axis_frame(source: Source, axis: ArrayAxis) -> tuple[Floats, Vec3]:
    """Returns a rigid frame whose origin is on the axis, and the axis in that frame."""
    if axis == "axle":
        return axle_frame(source), (1.0, 0.0, 0.0)
    return np.eye(4), vec3(np.eye(3)["xyz".index(axis)])


class RadialArray(NodesEdit, kind="radial-array", label=phrase("Repeat {nodes} {count} times")):
    """Repeats each mesh evenly round the `axle`, or round `x`, `y` or `z` through the origin, within its node."""

    count: int
    axis: ArrayAxis = "axle"

    def apply(self, source: Source) -> Source:
        if not 2 <= self.count <= MOST_COPIES:
            raise EditError(phrase("An array has from 2 to {most} copies."), most=MOST_COPIES)
        names = dict.fromkeys(self.nodes)
        triangle_count = self.count * sum(mesh_of(source, name).triangle_count for name in names)
        if triangle_count > MOST_TRIANGLES:
            cause = phrase("The copies would have {count} triangles, and the game takes {most}. Make fewer.")
            raise EditError(cause, count=f"{triangle_count:,}", most=f"{MOST_TRIANGLES:,}")
        frame, direction = axis_frame(source, self.axis)
        turns = [Transform(rotation=turn_about(direction, 360 * k / self.count)).matrix() for k in range(1, self.count)]
        for name in names:
            to_axis = multiply(invert(frame), frame_of(source, name))
            matrices = [np.eye(4), *(multiply(invert(to_axis), multiply(turn, to_axis)) for turn in turns)]
            pair = mesh_and_solid(source, name)
            try:
                mesh = unite_operands([(name, pair, matrix) for matrix in matrices])
            except EditError:  # it is open
                copies = (each for matrix in matrices for each in transformed_mesh(pair.mesh, matrix).primitives)
                mesh = with_primitives(pair.mesh, copies)
            source = with_mesh(source, name, mesh)
        return source
