"""A track's mesh nodes in the world, and their exposure grid. Both are kept for as long as the geometry is."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary, ref

import numpy as np

from bake.geometry.arrays import compact_mesh
from bake.geometry.types import Vec3
from bake.model.source import Mesh, Source
from bake.support import progress
from bake.support.errors import phrase
from bake.track.exposure import bake_exposure
from bake.track.manifest import Exposure
from bake.track.result import TrackMesh

# Only the placements of the latest bake are kept for a mesh, and only the latest grid for a track's first solid.
_placed: WeakKeyDictionary[Mesh, dict[bytes, TrackMesh]] = WeakKeyDictionary()
_grids: WeakKeyDictionary[TrackMesh, tuple[list[ref[TrackMesh]], Exposure]] = WeakKeyDictionary()


def placed_meshes(source: Source) -> dict[str, TrackMesh]:
    meshes: dict[str, TrackMesh] = {}
    placements: dict[Mesh, dict[bytes, TrackMesh]] = {}
    for done, node in enumerate(source.mesh_nodes):
        if node.mesh is None or not node.mesh.triangle_count:
            continue
        progress.report(phrase("Placing the track's solids"), done / len(source.mesh_nodes))
        matrix = source.world_matrix(node.name)
        mesh = _placed.get(node.mesh, {}).get(matrix.tobytes())
        if mesh is None:
            with np.errstate(over="ignore", invalid="ignore"):  # reported as a finding
                vertices_m, triangles = node.mesh.placed_arrays(matrix)
                used, triangles = compact_mesh(triangles, len(vertices_m))
                vertices_m = vertices_m if len(used) == len(vertices_m) else vertices_m[used]
                mesh = TrackMesh(np.rint(vertices_m * 1e6) / 1e6 + 0.0, triangles)
        meshes[node.name] = placements.setdefault(node.mesh, {})[matrix.tobytes()] = mesh
    _placed.update(placements)
    return meshes


def exposure_of(meshes: Sequence[TrackMesh], up: Vec3) -> Exposure:
    if not meshes:
        return bake_exposure(meshes, up)
    known, grid = _grids.get(meshes[0], ([], None))
    if grid is None or grid.up != up or [each() for each in known] != list(meshes):
        grid = bake_exposure(meshes, up)
        _grids[meshes[0]] = [ref(mesh) for mesh in meshes], grid
    return grid
