"""Loose triangles on a lattice of voxels, and the closed surface round a set of voxels. Lengths are in voxels."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import Integers, group_sums
from bake.geometry.rays import crossings
from bake.geometry.types import Floats, Indices, Mask

_FRONT_LEAD = 1e-3  # of two faces in one place, a ray meets first the one that faces it, and then the later one
_PULL = 0.02  # of a vertex towards the middle of its faces, against 1 towards their planes
_FARTHEST_SHIFT = 1.2
_CORNERS = np.array(list(product((0, 1), repeat=3)))


def dot_rows(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1] + a[..., 2] * b[..., 2])


class LatticeLines:
    """Holds where the lattice's lines along one axis cross a mesh, in order of line and then of depth."""

    def __init__(self, points: Floats, triangles: Indices, shape: tuple[int, ...], axis: int) -> None:
        self.axes = [(axis + 1) % 3, (axis + 2) % 3, axis]
        self.shape = tuple(shape[each] for each in self.axes)
        rays = np.indices(self.shape[:2], np.float64).reshape(2, -1)
        found = [np.empty((3, 0))]
        for each in crossings(np.ascontiguousarray(points.T[self.axes]), triangles, rays):
            lead = each.leaves * _FRONT_LEAD * (1 + each.triangles / len(triangles))
            found.append(np.array([each.rays * self.shape[2] + each.depths + lead, each.depths, each.triangles]))
        table = np.concatenate(found, axis=1)
        self.keys, self.depths, owners = table[:, table[0].argsort(kind="stable")]
        self.triangles = owners.astype(np.intp)

    def depth_map(self, sense: int) -> Floats:
        """Returns, for each line, the depth of its first crossing in the direction `sense`, times `sense`."""
        nearest = np.full(self.shape[0] * self.shape[1], float(self.shape[2]))
        np.minimum.at(nearest, self.keys.astype(np.intp) // self.shape[2], sense * (self.keys % self.shape[2]))
        return nearest.reshape(self.shape[:2])

    def first_crossings(self, voxels: Integers, senses: Integers, reach: float) -> tuple[Floats, Integers]:
        """Returns the depth and the triangle that each voxel meets next along its line; −1 if none is in reach."""
        if not len(self.keys):
            return np.zeros(len(voxels)), np.full(len(voxels), -1)
        starts = np.ravel_multi_index(tuple(voxels.T[self.axes]), self.shape)
        met = np.clip(self.keys.searchsorted(starts) - (senses < 0), 0, len(self.keys) - 1)
        ahead = (self.keys[met] - starts) * senses
        return self.depths[met], np.where((ahead >= 0) & (ahead <= reach), self.triangles[met], -1)


def _corner_fills() -> NDArray[np.uint8]:
    """Lists, for each way to fill a block of eight voxels, those to add where two meet only at an edge or a corner."""
    fills = np.zeros(256, np.uint8)
    sides = [np.flatnonzero(_CORNERS[:, axis] == end).tolist() for axis in range(3) for end in (0, 1)]
    for code in range(256):
        for side in sides:
            if [code >> corner & 1 for corner in side] in ([1, 0, 0, 1], [0, 1, 1, 0]):
                fills[code] |= sum(1 << corner for corner in side)
        if {code, 255 - code} & {1 << corner | 128 >> corner for corner in range(4)}:
            fills[code] = 255
    return fills


def without_pinches(voxels: Mask) -> Mask:
    """Adds voxels until their surface is a manifold. The lattice's outer layer must be empty."""
    voxels = voxels.copy()
    fills = _corner_fills()
    while True:
        codes = voxels.view(np.uint8)
        codes = codes[:, :, :-1] + codes[:, :, 1:] * 2
        codes = codes[:, :-1] + codes[:, 1:] * 4
        added = fills.take(codes[:-1] + codes[1:] * 16)
        if not len(pinched := np.flatnonzero(added > 0)):
            return voxels
        blocks = np.column_stack(np.unravel_index(pinched, added.shape))
        for bit, corner in enumerate(_CORNERS):
            voxels[tuple((blocks[added.ravel()[pinched] >> bit & 1 > 0] + corner).T)] = True


def voxel_faces(voxels: Mask) -> tuple[Integers, Integers]:
    """Returns the filled voxel behind each face of a set of voxels, and the step out through that face, as rows."""
    inner, steps = [], []
    for step in np.concatenate([np.eye(3, dtype=np.intp), -np.eye(3, dtype=np.intp)]):
        found = np.flatnonzero(voxels & ~np.roll(voxels, tuple(-step), (0, 1, 2)))
        inner.append(np.column_stack(np.unravel_index(found, voxels.shape)))
        steps.append(np.tile(step, (len(found), 1)))
    return np.concatenate(inner), np.concatenate(steps)


def face_quads(inner: Integers, steps: Integers, shape: tuple[int, ...]) -> Integers:
    """Numbers the four corners of each face, anticlockwise from outside."""
    u, v = np.roll(np.abs(steps), 1, axis=1), np.roll(np.abs(steps), 2, axis=1)
    low = np.minimum(inner, inner + steps)
    quads = np.ravel_multi_index(tuple(np.array([low - u - v, low - v, low, low - u]).T), shape)
    quads = np.where(steps.sum(axis=1, keepdims=True) > 0, quads, quads[:, ::-1])
    return np.unique(quads, return_inverse=True)[1].reshape(-1, 4)


class Planes(NamedTuple):
    """Each of `vertices` should lie in the plane through its row of `points`. A normal's length is its weight."""

    vertices: Integers
    points: Floats
    normals: Floats


def fit_vertices(planes: Planes, guides: Planes) -> Floats:
    """Puts each vertex where its planes meet, so that creases stay sharp. `guides` steer it without attracting it."""
    counts = np.bincount(planes.vertices)
    middles = (group_sums(planes.vertices, planes.points.T) / counts).T
    vertices, points, normals = (np.concatenate(pair) for pair in zip(planes, guides, strict=True))
    pulls = group_sums(vertices, normals.T * dot_rows(normals, points - middles[vertices]))
    a, b, c = (group_sums(vertices, normals.T * normals[:, k]).T + _PULL * np.eye(3)[k] for k in range(3))
    shifts = np.column_stack([dot_rows(np.cross(*pair), pulls.T) for pair in ((b, c), (c, a), (a, b))])
    shifts /= dot_rows(a, np.cross(b, c))[:, None]
    return np.asarray(middles + shifts / np.maximum(np.sqrt(dot_rows(shifts, shifts)) / _FARTHEST_SHIFT, 1)[:, None])
