"""Cutting one solid out of another and merging shells, with the looks and UVs of the faces that remain."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bake.editing.edit import Edit, EditError, flat_or_infinite
from bake.editing.mesh_and_solid import MeshAndSolid, mesh_and_solid, solid_owners, with_faces
from bake.editing.primitives import with_triangles
from bake.editing.references import without_design_of
from bake.geometry.arrays import Integers
from bake.geometry.normals import unit_rows
from bake.geometry.transform import determinant, invert, multiply
from bake.geometry.types import Floats, Mask
from bake.model.source import Mesh, Primitive, Source
from bake.support.errors import phrase


def _manifold(pair: MeshAndSolid, chosen: Mask, name: str, first_face: int) -> Any:
    """Of the chosen triangles. Each keeps its number, counted from `first_face`, through every operation."""
    import manifold3d

    mesh = manifold3d.Mesh64(
        np.array(pair.solid.columns.T, order="C"),
        pair.solid.triangles[chosen].astype(np.uint64),
        face_id=(first_face + np.flatnonzero(chosen)).astype(np.uint64),
    )
    with suppress(Exception):  # manifold3d 4 raises where version 3 sets a status
        if (solid := manifold3d.Manifold(mesh)).status() == manifold3d.Error.NoError:
            return solid
    raise EditError(phrase("{node} is not a closed solid. Close its holes first."), node=name)


def _merged(pair: MeshAndSolid, name: str, first_face: int = 0) -> Any:
    """The union of a mesh's solids, since a Boolean needs operands that do not pass through themselves."""
    import manifold3d

    owners = solid_owners(pair)[0]
    solids = [_manifold(pair, owners == owner, name, first_face) for owner in np.unique(owners)]
    return manifold3d.Manifold.batch_boolean(solids, manifold3d.OpType.Add)


def _remains(primitive: Primitive, corners: Floats, parents: Integers) -> Primitive:
    """(n, 3, 3) triangles that lie in the primitive's triangles `parents`, with their attributes interpolated."""
    numbers = primitive.triangles[parents]
    to_parents = primitive.positions[numbers].astype(np.float64)[:, None] - corners[:, :, None]
    weights = np.linalg.norm(np.cross(np.roll(to_parents, 1, axis=2), np.roll(to_parents, 2, axis=2)), axis=3) + 1e-300
    weights /= weights.sum(axis=2, keepdims=True)
    nearest = np.take_along_axis(numbers, weights.argmax(axis=2), axis=1).ravel()
    attributes = {}
    for name, rows in primitive.attributes.items():
        if name in ("NORMAL", "TEXCOORD_0", "TEXCOORD_1", "COLOR_0"):
            mixed = np.einsum("tcp,tpk->tck", weights, rows[numbers]).reshape(len(nearest), -1)
            attributes[name] = (unit_rows(mixed) if name == "NORMAL" else mixed).astype(rows.dtype)
        else:
            attributes[name] = rows[nearest]
    triangles = np.arange(len(nearest), dtype=np.int32).reshape(-1, 3)
    positions = corners.reshape(-1, 3).astype(np.float32)
    return replace(primitive, positions=positions, triangles=triangles, attributes=attributes)


def _sharing_vertices(primitive: Primitive) -> Primitive:
    rows = np.column_stack([primitive.positions, *primitive.attributes.values()])
    _, first, inverse = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    return with_triangles(primitive, first[inverse.ravel()][primitive.triangles].astype(np.int32))


def _with_looks(mesh: Mesh, solid: Any) -> Mesh:
    """The mesh of a result whose first operand was `mesh`. The faces of a cut take the look that has most faces."""
    made = solid.to_mesh64()
    corners = np.array(made.vert_properties)[:, :3][np.array(made.tri_verts, np.intp)]
    faces = np.array(made.face_id, np.intp)
    primitives: list[Primitive] = []
    start = 0
    for primitive in mesh.primitives:
        own = (faces >= start) & (faces < start + len(primitive.triangles))
        if own.any():
            primitives.append(_remains(primitive, corners[own], faces[own] - start))
        start += len(primitive.triangles)
    if len(cut := corners[faces >= start]):
        largest = max(primitives, key=lambda each: len(each.triangles), default=mesh.primitives[0])
        lined = with_faces(largest, cut, np.zeros((len(cut), 3), np.intp))
        primitives.append(replace(lined, triangles=lined.triangles[-len(cut) :]))
    return replace(mesh, primitives=tuple(map(_sharing_vertices, primitives)))


def _reshaped(source: Source, name: str, mesh: Mesh) -> Source:
    return without_design_of(source, [name]).with_nodes(replace(source.node(name), mesh=mesh))


@dataclass(frozen=True)
class Subtract(Edit, kind="subtract", label=phrase("Cut {cutter} out of {node}")):
    """Takes away the volume that `node` shares with `cutter`, which stays as it is."""

    node: str
    cutter: str

    def apply(self, source: Source) -> Source:
        pair = mesh_and_solid(source, self.node)
        cutter = mesh_and_solid(source, self.cutter)
        if not determinant(world := source.world_matrix(self.node)):
            raise flat_or_infinite(self.node)
        into_node = multiply(invert(world), source.world_matrix(self.cutter))
        tool = _merged(cutter, self.cutter, len(pair.solid.triangles)).transform(into_node[:3])
        rest = _merged(pair, self.node) - tool
        if rest.is_empty():
            raise EditError(phrase("Nothing would be left of {node}."), node=self.node)
        return _reshaped(source, self.node, _with_looks(pair.mesh, rest))


@dataclass(frozen=True)
class MergeShells(Edit, kind="merge-shells", label=phrase("Merge the shells of {node}")):
    """Makes one surface of the shells that pass through each other, so that their shared volume counts once."""

    node: str

    def apply(self, source: Source) -> Source:
        pair = mesh_and_solid(source, self.node)
        return _reshaped(source, self.node, _with_looks(pair.mesh, _merged(pair, self.node)))
