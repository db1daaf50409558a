"""Joining nodes and splitting them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, flat_or_infinite, mesh_of
from bake.editing.fixes import Offer, Request, fix
from bake.editing.hierarchy import without
from bake.editing.mesh_and_solid import mesh_and_solid
from bake.editing.primitives import per_primitive, transformed_mesh, with_triangles, without_instances
from bake.editing.references import with_references_renamed, without_design_of
from bake.formats.common.names import unique_name
from bake.geometry.moments import moments_of
from bake.geometry.shells import nesting
from bake.geometry.transform import determinant, invert, multiply
from bake.loading.declarations import look_materials
from bake.model.materials import material_id
from bake.model.source import Mesh, Primitive, Source
from bake.support.errors import phrase

MOST_PIECES = 256
NamedMesh = tuple[Mesh, str, str | None]  # with the name that it would like, and its material


@dataclass(frozen=True)
class Join(NodesEdit, kind="join", label=phrase("Join {nodes}")):
    """Moves the other nodes' faces into the first, which keeps its own name, transform and material."""

    def apply(self, source: Source) -> Source:
        meshes = {name: mesh_of(source, name) for name in self.nodes}
        if len(meshes) < 2:
            raise EditError(phrase("Joining needs at least two meshes."))
        first, *others = meshes
        if not determinant(world := source.world_matrix(first)):
            raise flat_or_infinite(first)
        joined = without_instances(meshes[first])
        for name in others:
            moved = transformed_mesh(meshes[name], multiply(invert(world), source.world_matrix(name)))
            joined = replace(joined, primitives=joined.primitives + moved.primitives)
        source = with_references_renamed(without_design_of(source, self.nodes), dict.fromkeys(others, first))
        return without(source.with_nodes(replace(source.node(first), mesh=joined)), others)


def _by_shell(source: Source, name: str) -> list[NamedMesh]:
    """Splits a mesh into its shells, the largest first. A cavity stays with the solid round it."""
    pair = mesh_and_solid(source, name)
    closed = pair.solid.closed
    volumes = np.bincount(closed.shells, moments_of(closed.columns, closed.triangles)[1])
    owners = np.arange(len(volumes))
    if len(volumes) > 1 and (volumes < 0).any():
        inner, outer = nesting(closed.columns, closed.triangles, closed.shells, np.abs(volumes))
        for each in np.argsort(-volumes[outer], kind="stable"):  # so the smallest solid round it has the last word
            if volumes[inner[each]] < 0 < volumes[outer[each]]:
                owners[inner[each]] = outer[each]
    piece_of = owners[closed.shells[: len(pair.solid.triangles)]]
    pieces = np.unique(piece_of)
    if len(pieces) > MOST_PIECES:
        cause = phrase("{node} would fall into {count} pieces, far more than a part may have.")
        raise EditError(cause, node=name, count=len(pieces))
    found: list[NamedMesh] = []
    for piece in sorted(pieces.tolist(), key=lambda each: -float(f"{volumes[each]:.4g}")):
        shares = zip(pair.mesh.primitives, per_primitive(pair.mesh, piece_of == piece), strict=True)
        primitives = tuple(with_triangles(each, each.triangles[mine]) for each, mine in shares if mine.any())
        found.append((replace(pair.mesh, primitives=primitives), name, source.node(name).material))
    return found


def _by_material(source: Source, name: str) -> list[NamedMesh]:
    """Splits a mesh by its looks. One that is named like a game material gives its piece that material."""
    mesh = mesh_of(source, name)
    groups = dict[object, list[Primitive]]()
    named = look_materials(source.node(name), source.type)
    otherwise = source.node(name).material
    if otherwise in named:  # it came from one look, and says nothing about the others
        otherwise = None
    for primitive in mesh.primitives:
        spelled = material_id(primitive.look_name or "")
        key = spelled if spelled in named else primitive.look_name or primitive.colour
        groups.setdefault(key, []).append(primitive)
    found: list[NamedMesh] = []
    for look, primitives in groups.items():
        material = look if isinstance(look, str) and look in named else otherwise
        own = tuple(with_triangles(primitive, primitive.triangles) for primitive in primitives)
        found.append((replace(mesh, primitives=own), f"{name}_{look}" if isinstance(look, str) else name, material))
    return found


@dataclass(frozen=True)
class Split(Edit, kind="split", label=phrase("Split {node}")):
    """Splits a node by `shell` or by `material`. The first piece keeps the node's name and its children."""

    node: str
    by: Literal["shell", "material"]

    def apply(self, source: Source) -> Source:
        pieces = (_by_shell if self.by == "shell" else _by_material)(source, self.node)
        if len(pieces) < 2:
            if self.by == "shell":
                raise EditError(phrase("{node} is all one shell."), node=self.node)
            raise EditError(phrase("{node} is all of one material."), node=self.node)
        node = source.node(self.node)
        taken = set(source.index_of)
        nodes = [replace(node, mesh=pieces[0][0], material=pieces[0][2])]
        for mesh, wanted, material in pieces[1:]:
            name = unique_name(wanted, taken)
            taken.add(name)
            nodes.append(replace(node, name=name, mesh=mesh, material=material, origin=None))
        return without_design_of(source, [self.node]).with_nodes(*nodes)


@fix("split-by-material", phrase("Split by Material"))
def split_by_material(request: Request) -> Iterator[Offer]:
    """Makes a node for each glTF material."""
    return request.offer(Split(request.node, "material"), phrase("Split {node} into a node for each material"))
