"""Fewer triangles for a closed manifold, which stays one. Many edges collapse in each round, each onto one end."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import Integers, corners_of, cross, dot, group_sums, length, normals_of, sort_with_order
from bake.geometry.topology import is_uncollapsed
from bake.geometry.types import Floats, Indices, Mask
from bake.support import progress
from bake.support.errors import phrase

MOST_ROUNDS = 150
LEAST_GAIN = 0.004  # of the triangles, in a round
_LEAST_FACING = 0.5
_ROWS, _COLUMNS = np.triu_indices(4)


def _products(vectors: Floats) -> Floats:
    return np.asarray(vectors[_ROWS] * vectors[_COLUMNS])


def _unit(columns: Floats) -> Floats:
    return np.asarray(columns / np.maximum(length(columns), 1e-12))


def _quadrics(columns: Floats, triangles: Indices, labels: Integers, weights: Floats) -> Floats:
    """Sums, for each vertex, the squared distances to its faces' planes and to the borders between their labels."""
    corners = corners_of(columns, triangles)
    normals = normals_of(corners)
    planes = _products(np.vstack([_unit(normals), -dot(_unit(normals), corners[:, 0])])) * length(normals) * weights
    sums = sum(group_sums(corner, planes, columns.shape[1]) for corner in triangles.T)
    tails, heads = triangles.ravel(), triangles[:, [1, 2, 0]].ravel()
    twins = sort_with_order(np.minimum(tails, heads) * columns.shape[1] + np.maximum(tails, heads))[1].reshape(-1, 2)
    borders = twins[labels[twins[:, 0] // 3] != labels[twins[:, 1] // 3]].ravel()
    across = cross(columns[:, heads[borders]] - columns[:, tails[borders]], _unit(normals[:, borders // 3]))
    fences = _products(np.vstack([across, -dot(across, columns[:, tails[borders]])]))
    return np.asarray(sums + sum(group_sums(end[borders], fences, columns.shape[1]) for end in (tails, heads)))


def _sound_collapses(columns: Floats, triangles: Integers, facings: Floats, targets: Integers) -> Mask:
    """Marks the vertices whose collapse onto their target turns no triangle over, and doubles no edge."""
    count = len(targets)
    is_sound: Mask = targets != np.arange(count)
    face, corner = np.divmod(np.flatnonzero(is_sound[triangles]), 3)
    tail, second, third = (triangles[face, (corner + step) % 3] for step in range(3))
    stays = (second != targets[tail]) & (third != targets[tail])
    is_beside = np.full(count, -1)
    is_beside[tail[second == targets[tail]]] = third[second == targets[tail]]
    is_sound &= np.bincount(tail, minlength=count) > 0
    face, tail, second, third = face[stays], tail[stays], second[stays], third[stays]
    b, c, facing = columns.take(second, axis=1), columns.take(third, axis=1), facings.take(face, axis=1)
    before, after = (dot(_unit(cross(b - a, c - a)), facing) for a in (columns[:, tail], columns[:, targets[tail]]))
    is_sound[tail[after < np.minimum(before - 1e-6, _LEAST_FACING)]] = False
    is_new = second != is_beside[tail]
    tail, ends = tail[is_new], np.array([targets[tail[is_new]], second[is_new]])
    keys = ends.min(axis=0) * count + ends.max(axis=0)
    tails, heads = triangles.ravel(), triangles[:, [1, 2, 0]].ravel()
    edges = np.sort(np.concatenate([(tails * count + heads)[tails < heads], keys, [count * count] * 2]))
    is_sound[tail[edges[edges.searchsorted(keys) + 1] == keys]] = False
    return is_sound


def _independent_targets(tails: Integers, heads: Integers, scores: Floats, count: int) -> Integers:
    """Gives vertices their best-scoring neighbour for a target, so that no two that move are neighbours."""
    best = np.full(count, np.inf)
    np.minimum.at(best, tails, scores)
    targets = np.arange(count)
    is_best = (scores == best[tails]) & (scores < np.inf)
    targets[tails[is_best]] = heads[is_best]
    moves = np.zeros(count, bool)
    for _ in range(3):
        wins = best < np.inf
        wins[tails[best[heads] <= best[tails]]] = False
        moves |= wins
        best[wins] = best[heads[wins[tails]]] = np.inf
        is_open = (best[tails] < np.inf) & (best[heads] < np.inf)
        tails, heads = tails[is_open], heads[is_open]
    return np.where(moves, targets, np.arange(count))


def simplify(
    columns: Floats, triangles: Indices, facings: Floats, labels: Integers, weights: Floats, error: float, most: int
) -> tuple[Indices, Integers]:
    """Returns the triangles that are left, and the place that each had. Each keeps to its column of `facings`.

    The borders between `labels` are kept as the shape is, to within `error`, which grows if more than `most` are left.
    """
    faces: NDArray[Any] = triangles.astype(np.intp)
    kept, numbers = np.arange(len(triangles)), np.arange(columns.shape[1])
    quadrics = _quadrics(columns, faces, labels, weights)
    powers = _products(np.vstack([columns, np.ones(len(numbers))])) * np.where(_ROWS == _COLUMNS, 1, 2)[:, None]
    quadrics, powers = np.ascontiguousarray(quadrics.T), np.ascontiguousarray(powers.T)
    random = np.random.default_rng(0)
    for _ in range(MOST_ROUNDS):
        progress.report(phrase("Reducing triangles"), 1 - len(faces) / len(triangles))
        tails, heads = faces.ravel(), faces[:, [1, 2, 0]].ravel()
        costs = sum((quadrics.take(tails, axis=0) * powers.take(heads, axis=0)).T)
        allowed = (error * error * np.sqrt(quadrics[:, 0] + quadrics[:, 4] + quadrics[:, 7] + 1e-9))[tails]
        # Chance varies the choice, or a collapse that is refused would be tried for ever.
        valences = np.bincount(tails)
        scores = costs / allowed + 0.3 * random.random(len(tails)) + 0.01 * (valences[tails] + valences[heads])
        scores[(costs > allowed) | (valences[tails] + valences[heads] < 7)] = np.inf
        targets = _independent_targets(tails, heads, scores, len(numbers))
        moves = _sound_collapses(columns, faces, facings.take(kept, axis=1), targets)
        np.add.at(quadrics, targets[moves], quadrics[moves])
        faces = (np.cumsum(~moves) - 1)[np.where(moves, targets, np.arange(len(moves)))][faces]
        columns, quadrics, powers, numbers = columns[:, ~moves], quadrics[~moves], powers[~moves], numbers[~moves]
        is_whole = is_uncollapsed(faces)
        faces, kept = faces[is_whole], kept[is_whole]
        if len(faces) > most and is_whole.mean() > 1 - 10 * LEAST_GAIN:
            error *= 1.5
        elif is_whole.mean() > 1 - LEAST_GAIN:
            break
    return numbers[faces].astype(np.int32), kept
