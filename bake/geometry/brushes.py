"""What a brush does to a welded mesh. A stroke is a row of dabs, each a ball of one radius."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import Integers, compact_mesh, corners_of, gather, group_sums, length, normals_of, touches
from bake.geometry.normals import unit_rows
from bake.geometry.types import Floats, Indices, Mask

MOST_ROUNDS = 60  # of splitting; each halves the longest edges
SMOOTHING_STEPS = (4, 100)


@dataclass(frozen=True, eq=False)
class Refined:
    """The first points are the mesh's own. `parents` has the triangle of the mesh that each triangle lies in."""

    points: Floats
    triangles: Indices
    parents: Integers


def _edge_lengths(points: Floats, triangles: Indices) -> Floats:
    """Returns the (m, 3) distances from each corner to the next."""
    a, b, c = corners_of(np.ascontiguousarray(points.T), triangles).swapaxes(0, 1)
    return np.array([length(b - a), length(c - b), length(a - c)]).T


def _edge_keys(triangles: Indices) -> Integers:
    following = np.roll(triangles, -1, axis=1)
    keys: Integers = np.minimum(triangles, following).astype(np.intp) << 32 | np.maximum(triangles, following)
    return keys


def _split_edges(mesh: Refined, keys: Integers) -> Refined:
    """Halves these edges in every triangle that has them, so that no crack opens."""
    ends = np.array([keys >> 32, keys & 0xFFFFFFFF])
    points = np.concatenate([mesh.points, (mesh.points[ends[0]] + mesh.points[ends[1]]) / 2])
    is_end = np.zeros(len(points), bool)
    is_end[ends] = True
    triangles = mesh.triangles.copy()
    parents = mesh.parents
    for _ in range(3):
        near = np.flatnonzero(is_end[triangles].sum(axis=1) >= 2)
        own_keys = _edge_keys(triangles[near])
        places = np.minimum(keys.searchsorted(own_keys), len(keys) - 1)
        lengths = np.where(keys[places] == own_keys, _edge_lengths(points, triangles[near]), -1)
        rows = np.flatnonzero(lengths.max(axis=1) >= 0)
        edge = lengths[rows].argmax(axis=1)
        chosen = near[rows]
        a, b, c = (triangles[chosen, (edge + k) % 3] for k in range(3))
        middle = len(mesh.points) + places[rows, edge]
        triangles[chosen] = np.column_stack([a, middle, c])
        triangles = np.concatenate([triangles, np.column_stack([middle, b, c]).astype(np.int32)])
        parents = np.concatenate([parents, parents[chosen]])
    return Refined(points, triangles, parents)


def refine_mesh(points: Floats, triangles: Indices, dabs: Floats, radius: float, longest: float, room: int) -> Refined:
    """Splits the triangles under the dabs until no edge is above `longest`, or `room` more would not be enough."""
    from scipy.spatial import KDTree

    tree = KDTree(dabs)
    mesh = Refined(points, triangles, np.arange(len(triangles)))
    sides = np.zeros(len(points), np.uint8)
    for row, low, high in zip(points.T, tree.mins - radius, tree.maxes + radius, strict=True):
        sides = sides * 4 + (row < low) + (row > high) * np.uint8(2)
    a, b, c = gather(sides, np.ascontiguousarray(triangles.T, np.intp))
    pending = np.flatnonzero(a & b & c == 0)  # the rest lie wholly beyond one side of the dabs' box
    for _ in range(MOST_ROUNDS):
        lengths = _edge_lengths(mesh.points, mesh.triangles.take(pending, axis=0))
        is_long = lengths.max(axis=1) > longest
        pending = pending[is_long]
        corners = mesh.points[mesh.triangles[pending]]
        low = corners.min(axis=1)
        high = corners.max(axis=1)
        is_near = ((low < tree.maxes + radius) & (high > tree.mins - radius)).all(axis=1)
        is_near &= tree.query((low + high) / 2)[0] < radius + length((high - low).T) / 2
        pending = pending[is_near]
        if not len(pending):
            break
        edge = lengths[is_long][is_near].argmax(axis=1)
        finer = _split_edges(mesh, np.unique(_edge_keys(mesh.triangles[pending])[np.arange(len(edge)), edge]))
        if len(finer.triangles) > len(triangles) + room:
            break
        pending = np.concatenate([pending, np.arange(len(mesh.triangles), len(finer.triangles))])
        mesh = finer
    return mesh


def influence(points: Floats, dabs: Floats, normals: Floats, radius: float) -> tuple[Floats, Floats]:
    """Returns each point's weight from the nearest dab, (1 − r²/R²)², and the weighted mean of the dabs' normals."""
    columns = np.ascontiguousarray(points.T)
    low, high = dabs.min(axis=0)[:, None] - radius, dabs.max(axis=0)[:, None] + radius
    near = np.flatnonzero(((columns > low) & (columns < high)).all(axis=0))
    axis = (high - low).argmax()  # in order along the stroke, each dab reaches one stretch of the points
    near = near[columns[axis, near].argsort()]
    columns = columns.take(near, axis=1)
    most, totals = np.zeros((2, len(near)))
    sums = np.zeros((3, len(near)))
    for dab, normal in zip(dabs, normals, strict=True):
        stretch = slice(*columns[axis].searchsorted([dab[axis] - radius, dab[axis] + radius]))
        shares = length(columns[:, stretch] - dab[:, None]) / radius
        own = np.square(1 - np.square(np.minimum(shares, 1)))
        np.maximum(most[stretch], own, out=most[stretch])
        totals[stretch] += own
        sums[:, stretch] += own * normal[:, None]
    weights, directions = np.zeros(len(points)), np.zeros((len(points), 3))
    weights[near], directions[near] = most, (sums / np.where(totals > 0, totals, 1)).T
    return weights, directions


def _border_vertices(triangles: Indices, count: int) -> Mask:
    keys, uses = np.unique(_edge_keys(triangles), return_counts=True)
    border = np.zeros(count, bool)
    border[keys[uses == 1] >> 32] = True
    border[keys[uses == 1] & 0xFFFFFFFF] = True
    return border


def smoothing_shifts(points: Floats, triangles: Indices, weights: Floats, radius: float) -> Floats:
    """Shifts points towards their neighbours' mean, only along the normal, so that flat faces and UVs stay put.

    A dense mesh takes more steps, to be smoothed over the same distance. The edges of holes do not move.
    """
    shifts = np.zeros_like(points)
    used, patch = compact_mesh(triangles[touches(triangles, weights > 0)], len(points))
    if not len(patch):
        return shifts
    moved = points[used]
    rates = np.where(_border_vertices(patch, len(used)), 0, weights[used] / 2)
    edges_in_radius = radius / float(np.median(_edge_lengths(moved, patch)))
    corners = patch.ravel().astype(np.intp)
    following = np.roll(patch, -1, axis=1).ravel()
    valences = np.bincount(corners)[:, None]
    for _ in range(int(np.clip(edges_in_radius * edges_in_radius, *SMOOTHING_STEPS))):
        face_normals = normals_of(corners_of(np.ascontiguousarray(moved.T), patch))
        normals = unit_rows(group_sums(corners, face_normals.repeat(3, axis=1)).T)
        to_mean = group_sums(corners, moved[following].T).T / valences - moved
        moved = moved + normals * ((to_mean * normals).sum(axis=1) * rates)[:, None]
    shifts[used] = moved - points[used]
    return shifts
