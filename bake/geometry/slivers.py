"""Getting rid of triangles with almost no area by collapsing edges, so that a closed mesh stays closed."""

import math

import numpy as np

from bake.geometry.arrays import Integers, components, corners_of, cross, dot, group_sums, length, normals_of
from bake.geometry.topology import without_collapsed
from bake.geometry.types import Floats, Indices, Mask
from bake.support import progress
from bake.support.errors import phrase

# How far the surface may move, in square roots of the least area. The first changes no figure that is shown.
TOLERANCE_STEPS = (0.001, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.5)
MOST_ROUNDS = 16
MOST_SLIVERS_A_ROUND = 20_000
LARGEST_FAN = 48
_SHORT_EDGE = 2.0  # likewise in square roots: a small triangle's sides are all shorter than this
_NOISE_SHARE = 0.01  # of the least area; a smaller triangle faces no way in particular


def areas_of(columns: Floats, triangles: Indices) -> Floats:
    return length(normals_of(corners_of(columns, triangles))) / 2


def collapse_slivers(
    columns: Floats, triangles: Indices, least_area: float, tolerance_step: float, pinned: Mask | None = None
) -> Indices:
    """Returns the vertex that each vertex of a welded mesh joins: itself, if it stays. The bounding box is kept.

    A `pinned` vertex carries something that would show if it slid, such as a UV, so it goes along short edges only.
    """
    targets = np.arange(columns.shape[1], dtype=np.int32)
    root = math.sqrt(least_area)
    on_box_sides = [np.abs(row - end) <= TOLERANCE_STEPS[0] * root for row in columns for end in (row.min(), row.max())]
    for done in range(MOST_ROUNDS):
        progress.report(phrase("Removing degenerate triangles"), done / MOST_ROUNDS)
        triangles = without_collapsed(targets[triangles])
        slivers = triangles[areas_of(columns, triangles) < least_area]
        tails, heads = _directed_edges(slivers[:: len(slivers) // MOST_SLIVERS_A_ROUND + 1], len(targets))
        allowed = np.bincount(triangles.ravel(), minlength=len(targets))[tails] <= LARGEST_FAN
        for on_box in on_box_sides:
            allowed &= on_box[heads] | ~on_box[tails]
        if pinned is not None:
            allowed &= ~pinned[tails] | (length(columns[:, heads] - columns[:, tails]) < _SHORT_EDGE * root)
        if not allowed.any():
            break
        tails, heads = _choose_collapses(
            columns, triangles, tails[allowed], heads[allowed], least_area, tolerance_step * root
        )
        if not len(tails):
            break
        step = np.arange(len(targets), dtype=np.int32)
        step[tails] = heads
        targets = step[targets]
    return targets


def nudges_keeping_volume(columns: Floats, triangles: Indices, targets: Indices, tolerance: float) -> Floats:
    """Finds the least moves of the joined vertices, as columns, that give each shell back the volume that it lost.

    None is longer than `tolerance`, and none changes the bounding box.
    """
    count = len(targets)
    collapsed = without_collapsed(targets[triangles])
    shells = components(count, triangles[:, :2].ravel(), triangles[:, 1:].ravel())
    centred = columns - columns.mean(axis=1, keepdims=True)

    def volumes(faces: Indices) -> Floats:
        tetrahedra = dot(centred[:, faces[:, 0]], normals_of(corners_of(centred, faces))) / 6
        return np.bincount(shells[faces[:, 0]], tetrahedra, count).astype(np.float64)

    normals = normals_of(corners_of(centred, collapsed)).repeat(3, axis=1)
    gradients = group_sums(collapsed.ravel(), normals, count) / 6
    low = columns.min(axis=1, keepdims=True) + tolerance
    high = columns.max(axis=1, keepdims=True) - tolerance
    gradients *= (np.bincount(targets, minlength=count) > 1) & (columns > low) & (columns < high)
    weights = np.maximum(np.bincount(shells, dot(gradients, gradients), count), 1e-200)
    nudges = gradients * ((volumes(triangles) - volumes(collapsed)) / weights)[shells]
    return np.asarray(nudges * tolerance / np.maximum(length(nudges), tolerance))


def _directed_edges(triangles: Indices, vertex_count: int) -> tuple[Integers, Integers]:
    tails = triangles.astype(np.int64).repeat(2, axis=1)
    heads = triangles[:, [1, 2, 2, 0, 0, 1]]
    keys = np.unique(tails * vertex_count + heads)
    return keys // vertex_count, keys % vertex_count


def _fans(triangles: Indices, vertices: Integers) -> tuple[Integers, Integers]:
    """Lists every corner at the vertices: which of them it is at, and its place in the flattened triangles."""
    flat = triangles.ravel()
    order = np.argsort(flat, kind="stable")
    starts = np.searchsorted(flat[order], vertices)
    counts = np.searchsorted(flat[order], vertices, "right") - starts
    owners = np.repeat(np.arange(len(vertices)), counts)
    places = np.arange(len(owners)) + np.repeat(starts + counts - np.cumsum(counts), counts)
    return owners, order[places]


def _choose_collapses(
    columns: Floats, triangles: Indices, tails: Integers, heads: Integers, least_area: float, tolerance: float
) -> tuple[Integers, Integers]:
    """Picks the collapses of a tail onto its head that leave fewer slivers, keep the shape and share no triangle."""
    owners, corners = _fans(triangles, tails)
    faces = corners // 3
    second = triangles[faces, (corners + 1) % 3]
    third = triangles[faces, (corners + 2) % 3]
    stays = (second != heads[owners]) & (third != heads[owners])
    tail = columns[:, tails[owners]]
    head = columns[:, heads[owners]]
    before = cross(columns[:, second] - tail, columns[:, third] - tail) / 2
    after = cross(columns[:, second] - head, columns[:, third] - head) / 2
    area_before = length(before)
    area_after = length(after)

    def sum_by_collapse(values: Floats | Mask) -> Floats:
        return np.bincount(owners, values, len(tails)).astype(np.float64)

    strays = np.zeros(len(tails))
    np.maximum.at(strays, owners, np.abs(dot(before, head - tail)) / np.maximum(area_before, least_area))
    # A move within the surface shows in its area, if it eats into an open edge or folds a triangle over.
    outline = sum_by_collapse(length(columns[:, second] - columns[:, third]))
    keeps_area = np.abs(sum_by_collapse(area_after - area_before)) <= tolerance * outline
    turns_over = sum_by_collapse(stays & (area_before > _NOISE_SHARE * least_area) & (dot(before, after) <= 0)) > 0
    helps = sum_by_collapse(area_before < least_area) > sum_by_collapse(stays & (area_after < least_area))
    usable = helps & keeps_area & ~turns_over & (strays <= tolerance)

    # Ties are scattered, or a row of equal slivers would give up only its first in each round.
    scatter = np.arange(len(tails)) * 2654435761 % 2**32
    volume_change = np.abs(sum_by_collapse(dot(before, head - tail))) / 3
    ranks = np.lexsort((scatter, np.floor(np.sqrt(volume_change / (tolerance * least_area))))).argsort()
    best = np.full(len(triangles), len(tails))
    np.minimum.at(best, faces[usable[owners]], ranks[owners][usable[owners]])
    wins = usable & (sum_by_collapse(best[faces] != ranks[owners]) == 0)
    return tails[wins], heads[wins]
