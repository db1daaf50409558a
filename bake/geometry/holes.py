"""Lids for the holes of an open mesh, from which its volume is estimated. Each lid moves with its hole."""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import (
    BLOCK,
    Integers,
    blocks,
    components,
    corners_of,
    dot,
    group_sums,
    length,
    normals_of,
    renumber,
    run_starts,
    sort_with_order,
)
from bake.geometry.lids import lid_triangles
from bake.geometry.moments import moments_of
from bake.geometry.topology import Topology
from bake.geometry.types import Floats, Indices, Mask

MOST_TRIANGULATED_EDGES = 160  # a longer hole gets a fan from its centre
TRIANGULATING_BUDGET = 16_000_000  # the sum of the cubes of the holes' lengths
MOST_SPLITS = 32
FLAT_SINE = 1e-4
CRACK_WIDTH = 1e-3  # of the bounding diagonal
CRACK_TESTS = 4_000_000


@dataclass(frozen=True, eq=False)
class Closed:
    """A closed mesh has its own triangles first, and its lids after them.

    `crack_fans` numbers the lids that lie back to back along cracks. `gaps` is, for each shell, the area of its holes
    over its own, to which those add nothing.
    """

    columns: Floats
    triangles: Indices
    shells: Integers
    crack_fans: Integers
    gaps: Floats


def trace_loops(tails: Integers, heads: Integers) -> tuple[Integers, Integers]:
    """Returns the edge that follows each edge, and the number of its loop. The edges must form closed paths.

    Holes that touch at a vertex become separate loops.
    """
    count = len(tails)
    following = np.empty(count, np.intp)
    following[sort_with_order(heads)[1]] = sort_with_order(tails)[1]
    loops = renumber(components(count, np.arange(count), following))
    for _ in range(MOST_SPLITS):
        visits, order = sort_with_order(loops * (heads.max() + 1) + heads)
        again = np.flatnonzero(~run_starts(visits))
        if not len(again):
            break
        again = again[run_starts(loops[order[again]])]
        a, b = order[again - 1], order[again]
        following[a], following[b] = following[b], following[a]
        loops = renumber(components(count, np.arange(count), following))
    return following, loops


def _cracks(columns: Floats, edges: Indices, shells: Integers) -> tuple[Mask, Mask]:
    """Marks the edges that run the other way beside an open edge of another shell, and those tested for that."""
    cracked, tested = np.zeros((2, len(edges)), bool)
    if shells.min() == shells.max():
        return cracked, ~tested
    width = CRACK_WIDTH * length(columns.max(axis=1) - columns.min(axis=1))
    start = columns.take(edges[:, 0], axis=1)[:, None]
    run = columns.take(edges[:, 1], axis=1)[:, None] - start
    middles, squared = (start + run / 2)[:, 0, :, None], dot(run, run)
    sample = np.arange(0, len(edges), len(edges) ** 2 // CRACK_TESTS | 1)
    for block in blocks(len(sample), max(1, 65536 // len(edges))):
        some = sample[block]
        offset = middles[:, some] - start
        offset -= run * np.clip(dot(offset, run) / squared, 0, 1)
        opposed = dot(run[:, 0, some, None], run) < -0.9 * np.sqrt(squared[0, some, None] * squared)
        cracked[some] = ((dot(offset, offset) < width * width) & opposed & (shells[some, None] != shells)).any(axis=1)
    tested[sample] = True
    return cracked, tested


def _fans(columns: Floats, edges: Indices, groups: Integers, weights: Floats) -> tuple[Floats, Indices]:
    """Adds the weighted centre of each group of edges, and a triangle from each edge to it."""
    tails, heads = columns.take(edges[:, 0], axis=1), columns.take(edges[:, 1], axis=1)
    weights = weights * length(heads - tails)
    total = np.maximum(np.bincount(groups, weights), 1e-300)
    centres = group_sums(groups, (tails + heads) / 2 * weights) / total
    fans = np.column_stack([edges[:, 1], edges[:, 0], groups + columns.shape[1]]).astype(np.int32)
    return np.concatenate([columns, centres], axis=1), fans


def _is_warped(columns: Floats, fans: Indices, loops: Integers) -> Mask:
    """Tells whether each loop leaves its plane. Every lid of a flat loop encloses the same volume."""
    corners = corners_of(columns, fans)
    spokes = corners[:, 0] - corners[:, 2]
    normals = group_sums(loops, normals_of(corners)).take(loops, axis=1)
    return np.bincount(loops, np.abs(dot(spokes, normals)) > FLAT_SINE * length(spokes) * length(normals)) > 0


def _loops_within_budget(sides: Integers, wanted: Mask) -> Mask:
    """Keeps the wanted loops up to the length at which the budget runs out."""
    counts = np.bincount(sides[wanted], minlength=MOST_TRIANGULATED_EDGES + 1)[: MOST_TRIANGULATED_EDGES + 1]
    longest = (np.cumsum(counts * np.arange(len(counts)) ** 3) <= TRIANGULATING_BUDGET).sum() - 1
    return np.asarray(wanted & (sides <= longest))


def _gaps(columns: Floats, triangles: Indices, shells: Integers, own_count: int, fans: Integers) -> Floats:
    normals = normals_of(corners_of(columns, triangles))
    count, areas = int(shells.max()) + 1, length(normals)
    own = np.bincount(shells[:own_count], areas[:own_count], count)
    areas[fans] = 0
    net = length(group_sums(shells[fans], normals[:, fans], count))
    gaps: Floats = (np.bincount(shells[own_count:], areas[own_count:], count) + net) / np.maximum(own, 1e-300)
    return gaps


def close(columns: Floats, topology: Topology, edges: Indices, owners: Integers) -> Closed:
    """Covers the holes that have these open `edges`, which belong to the triangles `owners`."""
    triangles, shells = topology.triangles, topology.shells
    if not len(edges):
        return Closed(columns, triangles, shells, np.empty(0, np.intp), np.zeros(shells.max() + 1))
    following, loops = trace_loops(*(shells[owners] * columns.shape[1] + edges.T))

    # Patches parted by cracks, as CAD exports have them, are one shell. Their lids share a centre, and so cancel.
    cracked, tested = _cracks(columns, edges, shells[owners])
    unsure = np.bincount(loops, tested) == 0
    seam = np.where(unsure, 2 * cracked.sum() > tested.sum(), np.bincount(loops, cracked) > 0)[loops]
    if seam.any():
        patches = shells[owners[seam]]
        shells = renumber(components(shells.max() + 1, patches, np.full_like(patches, patches.min())))[shells]
        loops = np.unique(np.where(seam, -1, loops), return_inverse=True)[1]
    extended, fans = _fans(columns, edges, loops, np.where(seam & (cracked | ~tested), 1e-9, 1))

    volumes = moments_of(extended, np.concatenate([triangles, fans]), topology.memo)[1]
    outward = np.sign(np.bincount(np.append(shells, shells[owners]), volumes))
    sides = np.bincount(loops)
    shaped = _loops_within_budget(sides, _is_warped(extended, fans, loops) & (np.bincount(loops, seam) == 0))
    lids, lid_shells = [fans[~shaped[loops]]], [shells[owners[~shaped[loops]]]]
    beside = normals_of(corners_of(columns, triangles[owners]))
    beside /= np.maximum(length(beside), 1e-300)
    firsts = np.unique(loops, return_index=True)[1]
    for count in np.unique(sides[shaped]).tolist():
        same_size = firsts[shaped & (sides == count)]
        for block in blocks(len(same_size), 4 * BLOCK // count**2 + 1):
            rim = [same_size[block]]
            while len(rim) < count:
                rim.append(following[rim[-1]])
            shell = shells[owners[rim[0]]]
            lids.append(lid_triangles(columns, edges[rim, 0], beside.take(rim, axis=1), outward[shell]))
            lid_shells.append(np.repeat(shell, count - 2))
    covered, shells = np.concatenate([triangles, *lids]), np.concatenate([shells, *lid_shells])
    crack_fans = len(triangles) + np.flatnonzero(seam[~shaped[loops]])
    return Closed(extended, covered, shells, crack_fans, _gaps(extended, covered, shells, len(triangles), crack_fans))
