"""Pairs a mesh's primitives, which hold the looks, with the welded solid that baking sees."""

from dataclasses import dataclass, replace

import numpy as np

from bake.editing.edit import EditError, flat_or_infinite_error, mesh_of
from bake.formats.primitives import per_primitive, without_instances
from bake.geometry.arrays import Integers
from bake.geometry.moments import moments_of
from bake.geometry.normals import unit_rows
from bake.geometry.shells import nesting
from bake.geometry.solid import Solid, solid_of
from bake.geometry.topology import first_sides
from bake.geometry.types import Floats, Indices
from bake.geometry.weld import weld
from bake.model.source import Mesh, Primitive, Source
from bake.support.errors import phrase


@dataclass(frozen=True, eq=False)
class MeshAndSolid:
    """The triangles of `mesh` and of `solid` match one for one, corner for corner, and are wound outwards."""

    mesh: Mesh
    solid: Solid

    def welded_numbers(self) -> list[Integers]:
        """Lists, for each primitive, the solid's vertex for each of its own."""
        found = []
        for primitive, welded in zip(self.mesh.primitives, per_primitive(self.mesh, self.solid.triangles), strict=True):
            found.append(np.zeros(len(primitive.positions), np.intp))
            found[-1][primitive.triangles] = welded
        return found

    def own_numbers(self, index: int) -> Integers:
        """Maps each vertex of the closed solid to one of primitive `index` at that place, or else to its first."""
        triangles = self.mesh.primitives[index].triangles
        numbers = np.full(self.solid.closed.columns.shape[1], triangles[0, 0], np.intp)
        numbers[per_primitive(self.mesh, self.solid.triangles)[index]] = triangles
        return numbers


def mesh_and_solid(
    source: Source, name: str, *, one_sided: bool = False, lids_on_sheets: bool = False, keep_backs: bool = True
) -> MeshAndSolid:
    """Welds a node's mesh in its own frame. `one_sided` keeps one of each pair of faces that lie back to back."""
    mesh = without_instances(mesh_of(source, name))
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    if not np.isfinite(vertices).all():
        raise flat_or_infinite_error(name)
    kept = np.ones(len(triangles), bool)
    if one_sided:
        kept = first_sides(weld(np.ascontiguousarray(vertices.T), triangles)[1])[0]
    solid = solid_of(vertices, triangles[kept], lids_on_sheets=lids_on_sheets, keep_backs=keep_backs)
    if solid is None:
        raise EditError(phrase("{node} has no faces to work on."), node=name)
    kept[kept.copy()] = solid.kept
    corners = vertices[triangles[kept]]
    second = solid.columns.T[solid.triangles[:, 1]]
    turned = np.zeros(len(kept), bool)
    turned[kept] = np.abs(second - corners[:, 2]).sum(axis=1) < np.abs(second - corners[:, 1]).sum(axis=1)
    rows = np.column_stack([kept, turned])
    primitives = []
    for primitive, (keep, turn) in zip(mesh.primitives, (each.T for each in per_primitive(mesh, rows)), strict=True):
        if keep.any():
            wound = np.where(turn[:, None], primitive.triangles[:, [0, 2, 1]], primitive.triangles)
            primitives.append(replace(primitive, triangles=wound[keep]))
    return MeshAndSolid(replace(mesh, primitives=tuple(primitives)), solid)


def solid_owners(pair: MeshAndSolid) -> tuple[Integers, Floats]:
    """Returns the shell of the solid that each triangle bounds, a cavity's walls included, and each shell's volume."""
    closed = pair.solid.closed
    volumes = np.bincount(closed.shells, moments_of(closed.columns, closed.triangles)[1]).astype(np.float64)
    owners = np.arange(len(volumes))
    if len(volumes) > 1 and (volumes < 0).any():
        inner, outer = nesting(closed.columns, closed.triangles, closed.shells, np.abs(volumes))
        for each in np.argsort(-volumes[outer], kind="stable"):  # so the smallest solid round it has the last word
            if volumes[inner[each]] < 0 < volumes[outer[each]]:
                owners[inner[each]] = outer[each]
    return owners[closed.shells[: len(pair.solid.triangles)]], volumes


def with_faces(primitive: Primitive, corners: Floats, like: Integers | Indices) -> Primitive:
    """Adds flat (n, 3, 3) triangles, whose corners take their other attributes from the vertices `like`."""
    added = {name: rows[like.ravel()] for name, rows in primitive.attributes.items()}
    if "NORMAL" in added:
        normals = unit_rows(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])).repeat(3, axis=0)
        added["NORMAL"] = np.where(normals.any(axis=1, keepdims=True), normals, added["NORMAL"]).astype(np.float32)
    triangles = len(primitive.positions) + np.arange(like.size, dtype=np.int32).reshape(-1, 3)
    return replace(
        primitive,
        positions=np.concatenate([primitive.positions, corners.reshape(-1, 3).astype(np.float32)]),
        triangles=np.concatenate([primitive.triangles, triangles]),
        attributes={name: np.concatenate([rows, added[name]]) for name, rows in primitive.attributes.items()},
    )
