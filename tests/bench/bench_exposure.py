"""The exposure grid of a 500,000-triangle track, against trimesh with Embree casting the same rays."""

from dataclasses import replace

import numpy as np
import trimesh
from trimesh.ray.ray_pyembree import RayMeshIntersector

from bake.track.derive import derive_track
from bake.track.exposure import bake_exposure
from bake.track.result import TrackMesh
from bake.track.weather import declared_weather, with_weather
from tests.bench.harness import Row, best_seconds
from tests.shapes import box, joined, ring
from tests.tracks import hills, track


def _terrain():
    roofs = (box((6 * k, 5 + k / 7, 3 * k), (6 * k + 9, 5.2 + k / 7, 3 * k + 30)) for k in range(15))
    return joined(hills(499_000), *roofs)


def _circuit():
    """Long thin triangles at every angle, as a road swept along a curve has."""
    vertices, triangles = joined(*(ring(r, r + 8, 0, 0.1 * r, 15_625) for r in (10, 20, 30, 40)))
    return vertices[:, [1, 0, 2]], triangles


def _compare(name, shape, up):
    vertices, triangles = shape[0], shape[1].astype(np.int32)
    grid = bake_exposure([TrackMesh(vertices, triangles)], up)
    above = replace(grid, top_m=(200.0,) * len(grid.top_m))
    origins = np.array([above.point_m(cell) for cell in range(len(grid.top_m))])
    directions = np.tile(np.negative(up), (len(origins), 1))

    def with_embree():
        # The least that trimesh can be asked for: no merging of vertices, and no points of the hits.
        mesh = trimesh.Trimesh(vertices, triangles, process=False)
        return RayMeshIntersector(mesh).intersects_first(origins, directions)

    faces = with_embree()
    normals = trimesh.triangles.normals(vertices[triangles[faces]])[0]
    exposed = (faces >= 0) & (abs(normals @ up) >= 0.5**0.5)
    agreement = np.mean(exposed == np.isfinite(np.array(grid.top_m, float)))
    ours, theirs = best_seconds(lambda: bake_exposure([TrackMesh(vertices, triangles)], up), with_embree)
    detail = f"{len(triangles):,} triangles: {ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
    yield Row(f"Exposure grid, {name}", theirs / ours, "× as fast as Embree", detail, at_least=1)
    yield Row(f"Exposure grid, {name}", 100 * agreement, "% of cells agree", "exposed or not", at_least=99.9)


def run():
    yield from _compare("terrain with roofs", _terrain(), (0.0, 1.0, 0.0))
    yield from _compare("terrain, tilted gravity", _terrain(), (0.28, 0.96, 0.0))
    yield from _compare("swept circuit", _circuit(), (0.0, 1.0, 0.0))
    shape = _terrain()
    source = track(ground=shape)
    edited = with_weather(source, declared_weather(source).with_type("snow"))
    fresh, again = best_seconds(lambda: derive_track(track(ground=shape)), lambda: derive_track(edited), runs=3)
    yield Row("Track bake after a weather edit", again / fresh, "× a fresh bake", f"{again:.3f} s of {fresh:.3f} s")
