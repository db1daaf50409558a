"""Making open meshes into solids: lids for their holes, or a thickness for their skin."""

from dataclasses import replace

import numpy as np

from bake.editing.edit import Edit, flat_or_infinite_error, mesh_of
from bake.editing.hierarchy import with_mesh
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid, with_faces
from bake.formats.primitives import back_of, per_primitive, with_triangles
from bake.generators.caps import cap
from bake.geometry.arrays import Integers
from bake.geometry.holes import trace_loops
from bake.geometry.normals import face_normals_and_corner_angles, unit_rows
from bake.geometry.topology import NO_NEIGHBOUR
from bake.geometry.transform import apply, determinant, invert
from bake.geometry.types import Floats, Indices, Mask
from bake.model.source import Mesh, Source
from bake.support.errors import phrase

FLAT_SHARE = 1e-5  # of the mesh's size
MOST_FLAT_HOLES = 200
LONGEST_CORNER = 3.0  # times the thickness, at a sharp corner


def _loops(edges: Indices) -> list[list[int]]:
    """Lists the vertices round each hole, in order."""
    following, numbers = trace_loops(*edges.T.astype(np.intp))
    tails = edges[:, 0].tolist()
    after = following.tolist()
    loops = []
    for start in np.unique(numbers, return_index=True)[1].tolist():
        loop = [tails[start]]
        edge = after[start]
        while edge != start:
            loop.append(tails[edge])
            edge = after[edge]
        loops.append(loop)
    return loops


def _flat_lids(points: Floats, loops: list[list[int]]) -> Indices:
    """Fills loops that lie in one plane with triangles. A loop inside another is a hole in the lid."""
    normal = sum(
        np.cross(points[loop] - points[loop[0]], np.roll(points[loop], -1, axis=0) - points[loop[0]]).sum(axis=0)
        for loop in loops
    )
    axis = int(np.abs(normal).argmax())
    across = [(axis + 1) % 3, (axis + 2) % 3][:: 1 if np.asarray(normal)[axis] > 0 else -1]
    triangles = cap([points[loop][:, across] for loop in loops])
    return np.asarray(np.concatenate(loops)[triangles], np.int32)


def _neat_lids(pair: MeshAndSolid, lids: Indices) -> Indices:
    """Triangulates flat lids anew, since a fan overlaps itself on a concave hole."""
    points = pair.solid.closed.columns.T
    centres = lids.max(axis=1)
    tolerance = FLAT_SHARE * np.ptp(points, axis=0).max()
    planes: list[tuple[Floats, Floats, list[Indices]]] = []
    replaced = np.zeros(len(lids), bool)
    for centre in np.unique(centres[centres >= pair.solid.vertex_count])[:MOST_FLAT_HOLES]:
        fan = lids[centres == centre]
        edges = np.take_along_axis(fan, (fan.argmax(axis=1)[:, None] + [1, 2]) % 3, axis=1)
        rim = points[edges[:, 0]]
        normal = unit_rows(np.cross(rim - points[centre], points[edges[:, 1]] - points[centre]).sum(axis=0))
        for plane in [*planes, (points[centre], normal, [])] if normal.any() else []:
            if np.abs(((rim - plane[0]) * plane[1]).sum(axis=1)).max() < tolerance:
                if not plane[2]:
                    planes.append(plane)
                plane[2].append(edges)
                replaced |= centres == centre
                break
    return np.concatenate([lids[~replaced], *(_flat_lids(points, _loops(np.concatenate(rims))) for *_, rims in planes)])


def _with_new_faces(pair: MeshAndSolid, corners: Floats, like: Indices | Integers) -> MeshAndSolid:
    """Adds faces to the primitive with the most open edges. `like` are vertices of the solid."""
    is_open = pair.solid.across == NO_NEIGHBOUR
    index = int(np.argmax([share.sum() for share in per_primitive(pair.mesh, is_open)]))
    primitives = list(pair.mesh.primitives)
    primitives[index] = with_faces(primitives[index], corners, pair.own_numbers(index)[like])
    return replace(pair, mesh=replace(pair.mesh, primitives=tuple(primitives)))


def with_lids(pair: MeshAndSolid, lids: Indices) -> Mesh:
    """Returns the mesh with `lids`, which are some of those that baking estimates with."""
    lids = _neat_lids(pair, lids)
    return _with_new_faces(pair, pair.solid.closed.columns.T[lids], lids).mesh


class CloseHoles(Edit, kind="close-holes", label=phrase("Close the holes of {node}")):
    """Puts a lid on every hole. A mesh that is closed already is left as it is."""

    node: str

    def apply(self, source: Source) -> Source:
        pair = mesh_and_solid(source, self.node, lids_on_sheets=True, keep_backs=False)
        if not len(pair.solid.open_edges):
            return source
        mesh = with_lids(pair, pair.solid.closed.triangles[len(pair.solid.triangles) :])
        return with_mesh(source, self.node, mesh)


def _inner_side(points: Floats, triangles: Indices, thickness: float) -> Floats:
    """Moves each point in far enough that the faces round it are `thickness` from where they were."""
    normals, angles = face_normals_and_corner_angles(points, triangles)
    vertex_of = triangles.ravel()
    weights = angles.ravel()
    normals = normals.repeat(3, axis=0)
    mean = unit_rows(np.stack([np.bincount(vertex_of, row * weights, len(points)) for row in normals.T], axis=1))
    summed = np.bincount(vertex_of, (normals * mean[vertex_of]).sum(axis=1) * weights, len(points))
    facing = summed / np.maximum(np.bincount(vertex_of, weights, len(points)), 1e-300)
    return np.asarray(points - mean * (thickness / np.maximum(facing, 1 / LONGEST_CORNER))[:, None])


def _in_open_shells(pair: MeshAndSolid) -> Mask:
    shells = pair.solid.closed.shells[: len(pair.solid.triangles)]
    return np.isin(shells, shells[(pair.solid.across == NO_NEIGHBOUR).any(axis=1)])


class Thicken(Edit, kind="thicken", label=phrase("Thicken {node}")):
    """Gives every open shell a second side on its inside, so that the outer surface stays where it is."""

    node: str
    thickness_m: float

    def apply(self, source: Source) -> Source:
        mesh_of(source, self.node)
        world = source.world_matrix(self.node)
        if self.thickness_m <= 0 or not determinant(world):
            raise flat_or_infinite_error(self.node)
        pair = mesh_and_solid(source, self.node)
        if not _in_open_shells(pair).any():
            pair = mesh_and_solid(source, self.node, one_sided=True)
        chosen = _in_open_shells(pair)
        outer = pair.solid.columns.T
        if not chosen.any():
            return source
        triangles = pair.solid.triangles[chosen][:, :: 1 if determinant(world) > 0 else -1]
        inner = apply(invert(world), _inner_side(apply(world, outer), triangles, self.thickness_m))
        linings = []
        shares = zip(pair.mesh.primitives, per_primitive(pair.mesh, chosen), pair.welded_numbers(), strict=True)
        for primitive, mine, welded in shares:
            if mine.any():
                lining = back_of(replace(primitive, positions=inner[welded].astype(np.float32)))
                linings.append(with_triangles(lining, lining.triangles[mine]))
        owners, corner = np.nonzero(pair.solid.across == NO_NEIGHBOUR)
        tails = pair.solid.triangles[owners, corner]
        heads = pair.solid.triangles[owners, (corner + 1) % 3]
        walls = np.stack([outer[heads], outer[tails], inner[tails], outer[heads], inner[tails], inner[heads]], axis=1)
        like = np.stack([heads, tails, tails, heads, tails, heads], axis=1)
        mesh = _with_new_faces(pair, walls.reshape(-1, 3, 3), like.reshape(-1, 3)).mesh
        return with_mesh(source, self.node, replace(mesh, primitives=(*mesh.primitives, *linings)))
