"""Uniting solids and cutting one out of another, with the looks and UVs of the faces that remain."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, flat_or_infinite, mesh_of
from bake.editing.faces import primitives_within, with_primitives
from bake.editing.hierarchy import without
from bake.editing.mesh_and_solid import MeshAndSolid, mesh_and_solid, solid_owners
from bake.editing.primitives import transformed_mesh
from bake.editing.references import with_references_renamed, without_design_of
from bake.geometry.arrays import Integers, compacted
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats, Indices
from bake.model.source import Mesh, Source
from bake.support import progress
from bake.support.errors import phrase

Manifold = Any  # of manifold3d, which is imported only when it is used
Operand = tuple[str, MeshAndSolid, Floats]  # a node's name and mesh, and the matrix that takes it into the result
LEAST_SHARED = 1e-9  # of a volume; less is rounding between faces that touch


def manifold_of(points: Floats, triangles: Indices, numbers: Integers, name: str) -> Manifold:
    """Each triangle keeps its number through every operation."""
    import manifold3d

    used, renumbered = compacted(triangles, len(points))
    vertices = np.ascontiguousarray(points[used])
    mesh = manifold3d.Mesh64(vertices, renumbered.astype(np.uint64, order="C"), face_id=numbers.astype(np.uint64))
    with suppress(Exception):  # manifold3d 4 raises where version 3 sets a status
        if (solid := manifold3d.Manifold(mesh)).status() == manifold3d.Error.NoError:
            return solid
    raise EditError(phrase("{node} is not a closed solid. Close its holes first."), node=name)


def faces_of(solid: Manifold) -> tuple[Floats, Integers]:
    """The (n, 3, 3) corners of the triangles, and the number of the triangle that each lies in."""
    made = solid.to_mesh64()
    points = np.array(made.vert_properties).reshape(-1, 3)
    return points[np.array(made.tri_verts, np.intp).reshape(-1, 3)], np.array(made.face_id, np.intp)


def members_by_owner(owners: Integers) -> list[Integers]:
    order = np.argsort(owners, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(owners[order])) + 1)


def _union(operands: Sequence[Operand], first_number: int = 0) -> Manifold:
    """Solid by solid, since a Boolean needs operands that do not pass through themselves."""
    import manifold3d

    solids = []
    for done, (name, pair, matrix) in enumerate(operands):
        progress.report(phrase("Uniting solids"), done / len(operands))
        points = apply(matrix, pair.solid.columns.T)
        triangles = pair.solid.triangles[:, :: -1 if determinant(matrix) < 0 else 1]
        for members in members_by_owner(solid_owners(pair)[0]):
            solids.append(manifold_of(points, triangles[members], first_number + members, name))
        first_number += len(triangles)
    return manifold3d.Manifold.batch_boolean(solids, manifold3d.OpType.Add)


def united(operands: Sequence[Operand]) -> Mesh:
    """One surface round all of them, in which each face keeps its look."""
    primitives = (each for _, pair, matrix in operands for each in transformed_mesh(pair.mesh, matrix).primitives)
    whole = replace(operands[0][1].mesh, primitives=tuple(primitives))
    mesh = with_primitives(whole, primitives_within(whole, *faces_of(_union(operands))))
    if not mesh.primitives:
        raise EditError(phrase("Nothing would be left of {node}."), node=operands[0][0])
    return mesh


def frame_of(source: Source, name: str) -> Floats:
    """The world matrix of a mesh node, which can be inverted."""
    mesh_of(source, name)
    world = source.world_matrix(name)
    if not (np.isfinite(world).all() and determinant(world)):
        raise flat_or_infinite(name)
    return world


def _operand(source: Source, name: str, into: str) -> Operand:
    matrix = np.eye(4) if name == into else multiply(invert(frame_of(source, into)), frame_of(source, name))
    return name, mesh_and_solid(source, name), matrix


def reshaped(source: Source, name: str, mesh: Mesh) -> Source:
    return without_design_of(source, [name]).with_nodes(replace(source.node(name), mesh=mesh))


@dataclass(frozen=True)
class Subtract(Edit, kind="subtract", label=phrase("Cut {cutter} out of {node}")):
    """Takes away the volume that `node` shares with `cutter`, which stays as it is."""

    node: str
    cutter: str

    def apply(self, source: Source) -> Source:
        operand = _operand(source, self.node, self.node)
        mesh = operand[1].mesh
        whole = _union([operand])
        rest = whole - _union([_operand(source, self.cutter, self.node)], mesh.triangle_count)
        if rest.is_empty():
            raise EditError(phrase("Nothing would be left of {node}."), node=self.node)
        if rest.volume() >= whole.volume() * (1 - LEAST_SHARED):
            raise EditError(phrase("{cutter} does not reach into {node}."), cutter=self.cutter, node=self.node)
        return reshaped(source, self.node, with_primitives(mesh, primitives_within(mesh, *faces_of(rest))))


@dataclass(frozen=True)
class Unite(NodesEdit, kind="unite", label=phrase("Unite {nodes}")):
    """Makes one solid of closed meshes. The first node keeps its name, transform and material, and the others go."""

    def apply(self, source: Source) -> Source:
        operands = [_operand(source, name, self.nodes[0]) for name in dict.fromkeys(self.nodes)]
        if len(operands) < 2:
            raise EditError(phrase("Joining needs at least two meshes."))
        first, *others = dict.fromkeys(self.nodes)
        source = with_references_renamed(without_design_of(source, others), dict.fromkeys(others, first))
        return without(reshaped(source, first, united(operands)), others)


@dataclass(frozen=True)
class MergeShells(Edit, kind="merge-shells", label=phrase("Merge the shells of {node}")):
    """Makes one surface of the shells that pass through each other, so that their shared volume counts once."""

    node: str

    def apply(self, source: Source) -> Source:
        mesh = united([_operand(source, self.node, self.node)])
        return reshaped(source, self.node, mesh)
