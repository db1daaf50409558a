"""Uniting solids and cutting one out of another, with the looks and UVs of the faces that remain."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from bake.editing.edit import Edit, EditError, NodesEdit
from bake.editing.edits.nodes import with_references_renamed
from bake.editing.hierarchy import frame_of, with_mesh, without_nodes
from bake.editing.mesh.faces import mesh_within
from bake.editing.mesh.manifolds import (
    Faces,
    Manifold,
    area_of,
    faces_of,
    faces_outside,
    joined_faces,
    manifold_of,
    pieces_of,
    union_of,
)
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid
from bake.formats.primitives import transformed_mesh
from bake.geometry.transform import apply, determinant, invert, multiply
from bake.geometry.types import Floats
from bake.model.source import Mesh, Source
from bake.support import progress
from bake.support.errors import phrase

Operand = tuple[str, MeshAndSolid, Floats]  # a node's name and mesh, and the matrix that takes it into the result
LEAST_SHARED = 1e-9  # of a volume or an area; less is rounding between faces that touch


def _union(operands: Sequence[Operand], first_number: int = 0) -> tuple[Manifold, list[Faces]]:
    """Returns the union of the operands' solids, and their sheets. No Boolean's operand may pass through itself."""
    solids = []
    sheets = []
    for done, (name, pair, matrix) in enumerate(operands):
        progress.report(phrase("Uniting solids"), done / len(operands))
        points = apply(matrix, pair.solid.columns.T)
        triangles = pair.solid.triangles[:, :: -1 if determinant(matrix) < 0 else 1]
        for piece in pieces_of(pair):
            if piece.is_sheet:
                sheets.append((points[triangles[piece.own]], first_number + piece.own))
            else:
                solids.append(manifold_of(points, triangles[piece.own], first_number + piece.own, name))
        first_number += len(triangles)
    return union_of(solids), sheets


def _what_is_left(name: str, mesh: Mesh, faces: Faces) -> Mesh:
    if not (left := mesh_within(mesh, faces)).primitives:
        raise EditError(phrase("Nothing would be left of {node}."), node=name)
    return left


def unite_operands(operands: Sequence[Operand]) -> Mesh:
    """Makes one surface round all of the solids, in which each face keeps its look. Sheets stay as they are."""
    primitives = (each for _, pair, matrix in operands for each in transformed_mesh(pair.mesh, matrix).primitives)
    whole = replace(operands[0][1].mesh, primitives=tuple(primitives))
    solid, sheets = _union(operands)
    return _what_is_left(operands[0][0], whole, joined_faces([faces_of(solid), *sheets]))


def subtract_cutter(name: str, pair: MeshAndSolid, cutter: Manifold) -> Faces | None:
    """Returns the faces that the cutter leaves, or None if it takes nothing.

    The cutter's own faces are numbered after the triangles and lids of `pair`. A shell with holes is cut as the solid
    that baking takes it for, but only the walls of that cut are used: manifold3d would drop thin flaps. The shell's
    own faces are trimmed one by one, as are sheets.
    """
    closed = pair.solid.closed
    points = closed.columns.T
    solids = []
    walls = []
    is_loose = np.zeros(len(closed.triangles), bool)
    for piece in pieces_of(pair):
        is_loose[piece.own] = piece.is_sheet or piece.has_holes
        if not piece.is_sheet and not piece.has_holes:
            solids.append(manifold_of(points, closed.triangles[piece.own], piece.own, name))
        elif not piece.is_sheet:
            with suppress(EditError):  # a twisted band has no inside to give walls
                lidded = manifold_of(points, closed.triangles[piece.members], piece.members, name)
                corners, parents = faces_of(lidded - cutter)
                is_wall = parents >= len(closed.triangles)
                walls += [(corners[is_wall], parents[is_wall])] if is_wall.any() else []
    whole = union_of(solids)
    rest = whole - cutter
    loose = points[closed.triangles[is_loose]]
    trimmed = faces_outside(loose, np.flatnonzero(is_loose), cutter, len(closed.triangles))
    loses_volume = rest.volume() < whole.volume() * (1 - LEAST_SHARED)
    loses_area = area_of(trimmed[0]) < area_of(loose) * (1 - LEAST_SHARED)
    if not (loses_volume or loses_area or walls):
        return None
    return joined_faces([faces_of(rest), trimmed, *walls])


def _operand(source: Source, name: str, into: str) -> Operand:
    matrix = np.eye(4) if name == into else multiply(invert(frame_of(source, into)), frame_of(source, name))
    return name, mesh_and_solid(source, name), matrix


class Subtract(Edit, kind="subtract", label=phrase("Cut {cutter} out of {node}")):
    """Takes away the volume that `node` shares with `cutter`, which stays as it is. Only `node` may be open."""

    node: str
    cutter: str

    def apply(self, source: Source) -> Source:
        pair = mesh_and_solid(source, self.node)
        cutter = _union([_operand(source, self.cutter, self.node)], len(pair.solid.closed.triangles))[0]
        if cutter.is_empty():
            raise EditError(phrase("{node} is flat, so it cuts nothing out. Thicken it first."), node=self.cutter)
        if (faces := subtract_cutter(self.node, pair, cutter)) is None:
            raise EditError(phrase("{cutter} does not reach into {node}."), cutter=self.cutter, node=self.node)
        return with_mesh(source, self.node, _what_is_left(self.node, pair.mesh, faces))


class Unite(NodesEdit, kind="unite", label=phrase("Unite {nodes}")):
    """Makes one solid of closed meshes. The first node keeps its name, transform and material, and the others go."""

    def apply(self, source: Source) -> Source:
        operands = [_operand(source, name, self.nodes[0]) for name in dict.fromkeys(self.nodes)]
        if len(operands) < 2:
            raise EditError(phrase("Joining needs at least two meshes."))
        first, *others = dict.fromkeys(self.nodes)
        source = with_references_renamed(source, dict.fromkeys(others, first))
        return without_nodes(with_mesh(source, first, unite_operands(operands)), others)


class MergeShells(Edit, kind="merge-shells", label=phrase("Merge the shells of {node}")):
    """Makes one surface of the shells that pass through each other, so that their shared volume counts once."""

    node: str

    def apply(self, source: Source) -> Source:
        mesh = unite_operands([_operand(source, self.node, self.node)])
        return with_mesh(source, self.node, mesh)
