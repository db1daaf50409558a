"""How far points lie from a cylinder, a convex hull or a surface. Points are (n, 3), in metres."""

from typing import Any

import numpy as np

from bake.geometry.arrays import blocks
from bake.geometry.types import Floats
from bake.model.manifest import Cylinder
from bake.support import progress
from bake.support.errors import phrase

MOST_SAMPLES = 200_000
NEAREST_SAMPLES = 6
_PAIRS_AT_ONCE = 500_000


def hull_of(points_m: Floats) -> Any:
    """Makes a `scipy.spatial.ConvexHull`, joggled because hundreds of a wheel's points are coplanar."""
    from scipy.spatial import ConvexHull

    return ConvexHull(points_m, qhull_options="QJ")


def beyond_cylinder_m(points_m: Floats, cylinder: Cylinder) -> Floats:
    offsets_m = points_m - cylinder.center_m
    along_m = offsets_m @ cylinder.axis_local
    radii_m = np.linalg.norm(offsets_m - np.outer(along_m, cylinder.axis_local), axis=1)
    past_side_m = np.maximum(np.abs(along_m) - cylinder.half_height_m, 0)
    return np.asarray(np.hypot(past_side_m, np.maximum(radii_m - cylinder.radius_m, 0)))


def beyond_hull_m(points_m: Floats, hull: Any, wanted_from_m: float) -> Floats:
    """Measures how far points lie outside a hull. Below `wanted_from_m` a distance may be overstated, up to that."""
    from scipy.spatial import KDTree

    distances_m: Floats = KDTree(hull.points[hull.vertices]).query(points_m)[0]
    unsure = np.flatnonzero(distances_m >= wanted_from_m)
    corners_m = hull.points[hull.simplices]
    for block in blocks(len(unsure), _PAIRS_AT_ONCE // len(corners_m) + 1):
        progress.report(phrase("Checking the collider"), block.start / len(unsure))
        some_m = points_m[unsure[block]]
        # The nearest point of a convex solid lies on a face that the point is in front of.
        owners, faces = np.nonzero(some_m @ hull.equations[:, :3].T + hull.equations[:, 3] > 0)
        nearest_m = np.full(len(some_m), np.inf)
        np.fmin.at(nearest_m, owners, _to_triangles_m(some_m[owners], corners_m[faces]))
        distances_m[unsure[block]] = np.where(np.isinf(nearest_m), 0, nearest_m)
    return distances_m


def _to_triangles_m(points_m: Floats, corners_m: Floats) -> Floats:
    """Measures from each point to its row's triangle. trimesh's tolerances are absolute, so it gets millimetres."""
    from trimesh.triangles import closest_point

    if not len(points_m):
        return np.empty(0)
    with np.errstate(invalid="ignore", divide="ignore"):
        nearest_m = closest_point(corners_m * 1000, points_m * 1000) / 1000
    return np.asarray(np.linalg.norm(nearest_m - points_m, axis=1))


def scatter_points(corners_m: Floats, spacing_m: float) -> tuple[Floats, Any]:
    """Returns points about `spacing_m` apart over (n, 3, 3) triangles, the same each time, and the triangle of each."""
    from trimesh import Trimesh
    from trimesh.sample import sample_surface

    mesh = Trimesh(corners_m.reshape(-1, 3), np.arange(corners_m.size // 3).reshape(-1, 3), process=False)
    points_m, faces = sample_surface(mesh, min(int(mesh.area / spacing_m**2) + 1, MOST_SAMPLES), seed=0)
    return np.asarray(points_m), faces


class SurfaceDistance:
    """Finds the nearest triangles by points on them, and measures to those triangles exactly."""

    def __init__(self, corners_m: Floats, spacing_m: float) -> None:
        from scipy.spatial import KDTree

        points_m, faces = scatter_points(corners_m, spacing_m)
        self._corners_m = corners_m
        self._faces = np.concatenate([faces, np.arange(len(corners_m))])
        self._tree = KDTree(np.concatenate([points_m, corners_m.mean(axis=1)]))

    def __call__(self, points_m: Floats, wanted_from_m: float) -> Floats:
        """As for `beyond_hull_m`, only distances from `wanted_from_m` on are refined."""
        distances_m: Floats = self._tree.query(points_m)[0]
        unsure = np.flatnonzero(distances_m >= wanted_from_m)
        count = min(NEAREST_SAMPLES, len(self._faces))
        for block in blocks(len(unsure), 4096):
            progress.report(phrase("Checking the collider"), block.start / len(unsure))
            some_m = points_m[unsure[block]]
            faces = self._faces[self._tree.query(some_m, count)[1]].ravel()
            exact_m = _to_triangles_m(some_m.repeat(count, axis=0), self._corners_m[faces]).reshape(-1, count)
            distances_m[unsure[block]] = np.fmin(distances_m[unsure[block]], np.fmin.reduce(exact_m, axis=1))
        return distances_m
