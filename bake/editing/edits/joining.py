"""Joining nodes and splitting them."""

from collections.abc import Container
from dataclasses import replace
from typing import Literal

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit, flat_or_infinite_error, mesh_of
from bake.editing.edits.nodes import with_references_renamed
from bake.editing.hierarchy import without_nodes
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid, solid_owners
from bake.formats.common.names import unique_name
from bake.formats.primitives import only_faces, transformed_mesh, with_triangles, without_instances
from bake.geometry.arrays import Integers, corners_of, length, normals_of
from bake.geometry.solid import solid_of
from bake.geometry.transform import determinant, invert, multiply
from bake.loading.looks import goes_by_looks, look_material, look_materials
from bake.model.materials import MATERIALS, material_id
from bake.model.source import Mesh, Primitive, Source
from bake.support.errors import phrase

MOST_PIECES = 256
SAME_VOLUME = 1e-6
NamedMesh = tuple[Mesh, str, str | None]  # with the name that it would like, and its material


class Join(NodesEdit, kind="join", label=phrase("Join {nodes}")):
    """Moves the other nodes' faces into the first, which keeps its own name, transform and material."""

    def apply(self, source: Source) -> Source:
        meshes = {name: mesh_of(source, name) for name in self.nodes}
        if len(meshes) < 2:
            raise EditError(phrase("Joining needs at least two meshes."))
        first, *others = meshes
        if not determinant(world := source.world_matrix(first)):
            raise flat_or_infinite_error(first)
        joined = without_instances(meshes[first])
        for name in others:
            moved = transformed_mesh(meshes[name], multiply(invert(world), source.world_matrix(name)))
            joined = replace(joined, primitives=joined.primitives + moved.primitives)
        source = with_references_renamed(source, dict.fromkeys(others, first))
        return without_nodes(source.with_nodes(replace(source.node(first), mesh=joined)), others)


def _split_by_shell(source: Source, name: str) -> list[NamedMesh]:
    """Splits a mesh into its shells, the largest first. A cavity stays with the solid round it."""
    pair = mesh_and_solid(source, name)
    piece_of, volumes = solid_owners(pair)
    pieces = np.unique(piece_of)
    if len(pieces) > MOST_PIECES:
        cause = phrase("{node} would fall into {count} pieces, far more than a part may have.")
        raise EditError(cause, node=name, count=len(pieces))
    largest_first = sorted(pieces.tolist(), key=lambda each: -float(f"{volumes[each]:.4g}"))
    return [(only_faces(pair.mesh, piece_of == piece), name, source.node(name).material) for piece in largest_first]


def _named_after(look: object, mesh: Mesh, name: str, materials: Container[str], otherwise: str | None) -> NamedMesh:
    """Names a piece of the node `name` after its look, which is also its material if it is one of `materials`."""
    if not isinstance(look, str):
        return mesh, name, otherwise
    return mesh, f"{name}_{look}", look if look in materials else otherwise


def _are_solids(pair: MeshAndSolid, look_of: Integers) -> bool:
    """Tells whether the faces of each look bound solids of their own, as those of a hub welded into a tread do."""
    solids = [solid_of(pair.solid.columns.T, pair.solid.triangles[look_of == look]) for look in np.unique(look_of)]
    open_count = sum(len(each.open_edges) for each in solids if each)
    volume = sum(each.moments.volume for each in solids if each)
    return open_count == len(pair.solid.open_edges) and abs(volume - pair.solid.moments.volume) <= SAME_VOLUME * volume


def _main_looks(pair: MeshAndSolid, look_of: Integers) -> Integers:
    """Finds, for each triangle, the look that covers most of its solid."""
    owners = solid_owners(pair)[0]
    areas = np.zeros((owners.max() + 1, look_of.max() + 1))
    np.add.at(areas, (owners, look_of), length(normals_of(corners_of(pair.solid.columns, pair.solid.triangles))))
    main: Integers = areas.argmax(axis=1)[owners]
    return main


def _split_by_solid_material(source: Source, name: str) -> list[NamedMesh]:
    """Splits a mesh by its looks, between whole solids. A look named like a game material gives that material."""
    pair = mesh_and_solid(source, name)
    named = look_materials(source, source.node(name))
    otherwise = source.node(name).material
    if otherwise in named:  # it came from one look, and says nothing about the others
        otherwise = None
    keys = [look_material(source, each.look_name) or each.look_name or each.colour for each in pair.mesh.primitives]
    looks = list(dict.fromkeys(keys))
    look_of = np.repeat([looks.index(key) for key in keys], [len(each.triangles) for each in pair.mesh.primitives])
    if len(looks) > 1 and not _are_solids(pair, look_of):
        look_of = _main_looks(pair, look_of)
        if look_of.min() == look_of.max():
            cause = phrase("The materials of {node} are painted on the same solid, and its faces alone have no volume.")
            raise EditError(cause, node=name)
    meshes = {looks[number]: only_faces(pair.mesh, look_of == number) for number in np.unique(look_of)}
    return [_named_after(look, mesh, name, named, otherwise) for look, mesh in meshes.items()]


def _split_by_face_material(source: Source, name: str) -> list[NamedMesh]:
    """Splits a mesh face by face, and knows a material only by its id. Stored edits rely on exactly this."""
    mesh = mesh_of(source, name)
    node = source.node(name)
    named = {material_id(each.look_name or "") for each in mesh.primitives}
    named = {each for each in named if each in MATERIALS and MATERIALS[each].is_allowed_in(source.type or "")}
    otherwise = None if node.material in named or goes_by_looks(source, node) else node.material
    groups: dict[object, list[Primitive]] = {}
    for primitive in mesh.primitives:
        spelled = material_id(primitive.look_name or "")
        look = spelled if spelled in named else primitive.look_name or primitive.colour
        groups.setdefault(look, []).append(with_triangles(primitive, primitive.triangles))
    meshes = {look: replace(mesh, primitives=tuple(primitives)) for look, primitives in groups.items()}
    return [_named_after(look, piece, name, named, otherwise) for look, piece in meshes.items()]


_SPLITTERS = {"shell": _split_by_shell, "material": _split_by_face_material, "solid-material": _split_by_solid_material}


class Split(Edit, kind="split", label=phrase("Split {node}")):
    """Splits a node by `shell`, by `solid-material`, or face by face by `material`. The first piece keeps the name."""

    node: str
    by: Literal["shell", "material", "solid-material"]

    def apply(self, source: Source) -> Source:
        pieces = _SPLITTERS[self.by](source, self.node)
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
        return source.with_nodes(*nodes)
