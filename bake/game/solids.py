"""Gives each node the closed, outward-facing mesh that baking measured, so that the game has nothing to estimate."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from bake.editing.edits.repairs import with_lids
from bake.editing.mesh.mesh_and_solid import MeshAndSolid, mesh_and_solid
from bake.formats.primitives import back_of, only_faces, with_triangles
from bake.geometry.arrays import corners_of, normals_of
from bake.geometry.solid import Solid
from bake.geometry.types import Floats, Indices
from bake.model.source import Mesh, Primitive, Source
from bake.part.layout import layout_of

UNSEEN = (1.0, 1.0, 1.0, 0.0)
_measured: WeakKeyDictionary[Mesh, Mesh] = WeakKeyDictionary()


def with_measured_solids(source: Source) -> Source:
    """Closes every mesh that is not such a solid already. A flat one too: left open, it would span a false volume."""
    nodes = []
    for node, shape in zip(source.mesh_nodes, layout_of(source).shapes, strict=True):
        if node.mesh and shape and differs_from_its_mesh(shape.solid):
            if (mesh := _measured.get(node.mesh)) is None:
                mesh = _measured[node.mesh] = _measured_mesh(mesh_and_solid(source, node.name, keep_backs=False))
            nodes.append(replace(node, mesh=mesh))
    return source.with_nodes(*nodes)


def differs_from_its_mesh(solid: Solid) -> bool:
    has_lids = len(solid.closed.triangles) > len(solid.triangles)
    return has_lids or solid.has_turned_shell or bool(solid.repeated_count or solid.repaired.size)


def _measured_mesh(pair: MeshAndSolid) -> Mesh:
    """A sheet stays in sight, and its back cancels its volume. The fans that close cracks cross the part unseen."""
    pair = replace(pair, mesh=replace(pair.mesh, primitives=tuple(map(_with_normals_outwards, pair.mesh.primitives))))
    solid, closed = pair.solid, pair.solid.closed
    lids = np.setdiff1d(np.arange(len(solid.triangles), len(closed.triangles) - solid.backed.sum()), closed.crack_fans)
    mesh = with_lids(pair, closed.triangles[lids]) if len(lids) else pair.mesh
    has_area = normals_of(corners_of(solid.columns, solid.triangles)).any(axis=0)
    added = [back_of(each) for each in only_faces(pair.mesh, solid.backed & has_area).primitives]
    if len(closed.crack_fans):
        added.append(_unseen_faces(closed.columns.T, closed.triangles[closed.crack_fans]))
    if solid.beyond_hull:
        added.append(_cavity_for_excess(solid))
    return replace(mesh, primitives=(*mesh.primitives, *added))


def _unseen_faces(vertices: Floats, triangles: Indices) -> Primitive:
    return with_triangles(Primitive(vertices.astype(np.float32), triangles, colour=UNSEEN), triangles)


def _cavity_for_excess(solid: Solid) -> Primitive:
    """A smaller copy, inside out, takes away what shells within each other enclose beyond their convex hull."""
    centroid = solid.moments.centroid
    scale = (solid.beyond_hull / (solid.moments.volume + solid.beyond_hull)) ** (1 / 3)
    return _unseen_faces(centroid + scale * (solid.closed.columns.T - centroid), solid.closed.triangles[:, ::-1])


def _with_normals_outwards(primitive: Primitive) -> Primitive:
    """Reverses each normal that opposes the faces round it, as those of a face that was turned over do."""
    primitive = with_triangles(primitive, primitive.triangles)
    if (normals := primitive.attributes.get("NORMAL")) is None:
        return primitive
    faces = normals_of(corners_of(primitive.positions.T.astype(np.float64), primitive.triangles)).T
    agreement = np.bincount(primitive.triangles.ravel(), (normals[primitive.triangles] * faces[:, None]).sum(2).ravel())
    outwards = np.where(agreement[:, None] < 0, -normals, normals)
    return replace(primitive, attributes={**primitive.attributes, "NORMAL": outwards})
