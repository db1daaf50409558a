"""Meshes into manifold3d and back, shell by shell, with each triangle known by its number."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from bake.editing.edit import EditError
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, solid_owners
from bake.geometry.arrays import Integers, compact_mesh, corners_of, length, normals_of
from bake.geometry.types import Floats, Indices
from bake.support.errors import phrase

Manifold = Any  # of manifold3d, which is imported only when it is used
Faces = tuple[Floats, Integers]  # the (n, 3, 3) corners of triangles, and the number of the triangle that each lies in
SHEET_SHARE = 1e-5  # of area ** 1.5; less volume is the rounding of a flat shell's vertices
BACKING_SHARE = 1e-3  # of a loose triangle's size
_TETRAHEDRON = np.array([(0, 1, 2), (1, 0, 3), (2, 1, 3), (0, 2, 3)])


@dataclass(frozen=True, eq=False)
class ShellWithCavities:
    """`members` numbers the triangles and lids of a shell and its cavities, and `own` their triangles alone."""

    members: Integers
    own: Integers
    is_sheet: bool

    @property
    def has_holes(self) -> bool:
        return len(self.own) < len(self.members)


def pieces_of(pair: MeshAndSolid) -> Iterator[ShellWithCavities]:
    closed = pair.solid.closed
    own_count = len(pair.solid.triangles)
    own_owners, volumes = solid_owners(pair)
    areas = np.bincount(closed.shells, length(normals_of(corners_of(closed.columns, closed.triangles))) / 2)
    is_sheet = np.abs(volumes) <= SHEET_SHARE * areas * np.sqrt(areas)
    owner_of_shell = np.zeros(len(volumes), np.intp)
    owner_of_shell[closed.shells[:own_count]] = own_owners
    owners = owner_of_shell[closed.shells]
    order = np.argsort(owners, kind="stable")
    for members in np.split(order, np.flatnonzero(np.diff(owners[order])) + 1):
        yield ShellWithCavities(members, members[members < own_count], bool(is_sheet[owners[members[0]]]))


def not_closed_error(name: str) -> EditError:
    return EditError(phrase("{node} is not a closed solid. Close its holes first."), node=name)


def manifold_of(points: Floats, triangles: Indices | Integers, numbers: Integers, name: str) -> Manifold:
    """Makes a manifold3d solid, in which each triangle keeps its number through every operation."""
    import manifold3d

    used, renumbered = compact_mesh(triangles, len(points))
    vertices = np.ascontiguousarray(points[used])
    mesh = manifold3d.Mesh64(vertices, renumbered.astype(np.uint64, order="C"), face_id=numbers.astype(np.uint64))
    with suppress(manifold3d.ManifoldError):
        return manifold3d.Manifold(mesh)
    raise not_closed_error(name)


def union_of(solids: list[Manifold]) -> Manifold:
    import manifold3d

    return manifold3d.Manifold.batch_boolean(solids, manifold3d.OpType.Add)


def faces_of(solid: Manifold) -> Faces:
    made = solid.to_mesh64()
    points = np.array(made.vert_properties).reshape(-1, 3)
    return points[np.array(made.tri_verts, np.intp).reshape(-1, 3)], np.array(made.face_id, np.intp)


def joined_faces(faces: list[Faces]) -> Faces:
    return np.concatenate([corners for corners, _ in faces]), np.concatenate([numbers for _, numbers in faces])


def area_of(corners: Floats) -> float:
    return float(length(normals_of(corners.T)).sum() / 2)


def faces_outside(corners: Floats, numbers: Integers, cutter: Manifold, first_spare: int) -> Faces:
    """Returns what the cutter leaves of loose triangles, whose numbers are below `first_spare` and the cutter's not.

    manifold3d takes only solids, so each triangle that is near the cutter becomes the face of a flat tetrahedron.
    """
    low, high = np.reshape(cutter.bounding_box(), (2, 3))
    normals = normals_of(corners.T).T
    sizes = np.sqrt(length(normals.T))
    is_near = (corners.max(axis=1) >= low).all(axis=1) & (corners.min(axis=1) <= high).all(axis=1) & (sizes > 0)
    if not is_near.any():
        return corners, numbers
    apexes = corners[is_near].mean(axis=1) - BACKING_SHARE * normals[is_near] / sizes[is_near, None]
    points = np.concatenate([corners[is_near], apexes[:, None]], axis=1).reshape(-1, 3)
    triangles = (4 * np.arange(len(apexes))[:, None, None] + _TETRAHEDRON).reshape(-1, 3)
    face_numbers = first_spare + np.arange(len(triangles))
    face_numbers[::4] = numbers[is_near]
    left, parents = faces_of(manifold_of(points, triangles, face_numbers, "") - cutter)
    is_own = parents < first_spare
    return joined_faces([(corners[~is_near], numbers[~is_near]), (left[is_own], parents[is_own])])
