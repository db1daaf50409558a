"""How much of each triangle a flow along an axis reaches."""

import numpy as np

from bake.geometry.arrays import corners_of, normals_of
from bake.geometry.depth import first_surfaces
from bake.geometry.rays import crossings
from bake.geometry.silhouette import PLANE_AXES
from bake.geometry.types import Floats, Indices

SAMPLES = 100_000
ENOUGH_SAMPLES = 24  # a triangle that should get fewer is judged by its centre alone


def exposed_shares(columns: Floats, triangles: Indices, axis: int, sense: float, area: float) -> Floats:
    """From 0 to 1, for air that moves along `axis` times `sense`. `area` is the silhouette's, and not zero."""
    seen = np.array([*columns[list(PLANE_AXES[axis])], sense * columns[axis]])
    corners = corners_of(seen, triangles)
    projected, centres = np.abs(normals_of(corners)[2]) / 2, corners.sum(axis=1) / 3
    hits = np.bincount(first_surfaces(seen, triangles, 2, SAMPLES / area).near_triangles, minlength=len(triangles))
    expected = projected * (hits.sum() / area)
    shares = np.minimum(hits / np.maximum(expected, 1), 1)
    small = np.flatnonzero((expected < ENOUGH_SAMPLES) & (projected > 0))
    shares[small] = 1
    limits = centres[2, small] - 1e-6 * np.abs(seen).max()
    for found in crossings(seen, triangles, centres.take(small, axis=1)):
        hidden = (found.depths < limits[found.rays]) & (found.triangles != small[found.rays])
        shares[small[found.rays[hidden]]] = 0
    exposed: Floats = shares
    return exposed
