"""Which triangles of a welded mesh are neighbours, which shells they form, and their consistent winding.

Half-edge `3 t + k` runs from corner `k` of triangle `t` to its next corner.
"""

from dataclasses import dataclass, field

import numpy as np

from bake.geometry.arrays import (
    Integers,
    components,
    corners_of,
    gather,
    length,
    normals_of,
    rank_in_run,
    renumber,
    run_starts,
    sort_with_order,
)
from bake.geometry.block_memo import BlockMemo
from bake.geometry.rows import distinct_rows
from bake.geometry.types import Floats, Indices, Mask

NO_NEIGHBOUR = -1
_SLOT_BITS = 4  # sixteen hash slots for the edges of each vertex


@dataclass(frozen=True, eq=False)
class Topology:
    """`across[t, k]` is the triangle beyond half-edge `3 t + k`; `shells[t]` counts from 0.

    `repaired` lists the triangles that were turned over to agree with the greater part of their shell. `is_crowded`
    tells that some edge has more than two triangles. `memo` serves every solid that shares this topology.
    """

    triangles: Indices
    across: Indices
    shells: Integers
    repaired: Integers
    is_crowded: bool
    memo: BlockMemo = field(default_factory=BlockMemo)

    def open_edges(self) -> tuple[Indices, Integers]:
        """Returns the (n, 2) half-edges that have no neighbour, and their triangles."""
        owners, corner = np.divmod(np.flatnonzero(self.across.ravel() == NO_NEIGHBOUR), 3)
        return np.column_stack([self.triangles[owners, corner], self.triangles[owners, (corner + 1) % 3]]), owners


def is_uncollapsed(triangles: Indices) -> Mask:
    a, b, c = triangles.T
    whole: Mask = (a != b) & (b != c) & (c != a)
    return whole


def without_collapsed(triangles: Indices) -> Indices:
    whole = is_uncollapsed(triangles)
    return triangles if whole.all() else triangles[whole]


def first_sides(triangles: Indices) -> tuple[Mask, bool]:
    """Marks the first triangle over each set of corners, and tells if each has just one twin, facing the other way."""
    faces = distinct_rows(np.sort(triangles))[1]
    first = np.zeros(len(triangles), bool)
    first[np.unique(faces, return_index=True)[1]] = True
    forwards = (triangles < np.roll(triangles, 1, axis=1)).sum(axis=1) == 1
    return first, bool((np.bincount(faces) == 2).all() and (np.bincount(faces, forwards) == 1).all())


def turn_over(triangles: Indices, across: Indices, which: Mask) -> tuple[Indices, Indices]:
    """Reverses the triangles `which`, and their rows of `across`, which may stop short of `triangles`."""
    rows = which[:, None]
    turned = np.where(rows, triangles.take([0, 2, 1], axis=1), triangles)
    return turned, np.where(rows[: len(across)], across[:, ::-1], across)


def _pair_in_order(groups: Integers, rising: Mask) -> tuple[Integers, Integers]:
    """Within each group, pairs the n-th rising half-edge with the n-th falling one."""
    keys, order = sort_with_order(groups * 2 + rising)
    partner = keys.searchsorted(keys | 1) + rank_in_run(run_starts(keys))
    falling = np.flatnonzero((keys & 1 == 0) & (partner < len(keys)))
    falling = falling[keys[partner[falling]] == keys[falling] + 1]
    return order[falling], order[partner[falling]]


def _pair_crowded(halves: Integers, edges: Integers, rising: Mask, patches: Integers) -> tuple[Integers, Integers]:
    """Pairs half-edges on edges of three or more triangles, which come sorted by edge and then by triangle.

    Solids that touch stay apart: a patch first closes on itself, and then on what comes next to it in the file.
    """
    within = np.unique(edges * (patches.max() + 1) + patches, return_inverse=True)[1]
    pairs, left = [], np.arange(len(halves))
    for groups in (within, edges):
        a, b = _pair_in_order(groups[left], rising[left])
        pairs.append([left[a], left[b]])
        left = np.delete(left, np.concatenate([a, b]))
    second = np.flatnonzero(rank_in_run(run_starts(edges[left])) % 2)  # these disagree, so one is wound wrongly
    a, b = np.concatenate([*pairs, [left[second - 1], left[second]]], axis=1)
    return halves[a], halves[b]


def wind(count: int, a: Integers, b: Integers, clash: Mask) -> tuple[Integers, Mask]:
    """Returns the roots of the shells that links a–b form, and the items to turn over to agree with their root."""
    if not clash.any():
        return components(count, a, b), np.zeros(count, bool)
    # Item 2 t is triangle t as it is, and 2 t + 1 the same turned over.
    sides = components(2 * count, np.append(2 * a, 2 * a + 1), np.append(2 * b + clash, 2 * b + ~clash))[::2]
    return sides >> 1, (sides & 1).astype(bool)


def wind_by_area(columns: Floats, triangles: Indices, a: Integers, b: Integers, clash: Mask) -> tuple[Integers, Mask]:
    """Works as `wind` does, but each shell follows the greater part of its area."""
    roots, against_root = wind(len(triangles), a, b, clash)
    if not against_root.any():
        return roots, against_root
    areas = length(normals_of(corners_of(columns, triangles)))
    root_is_wrong = np.bincount(roots, np.where(against_root, areas, -areas)) > 0
    return roots, against_root ^ root_is_wrong[roots]


def _twins(low: Indices, high: Indices, vertex_count: int) -> tuple[Integers, Integers, Integers]:
    """Pairs most half-edges that have an edge to themselves, by hashing, and returns those left to sort."""
    slots = low.astype(np.intp)
    slots <<= _SLOT_BITS
    slots |= high.view(np.uint32) * np.uint32(2654435761) >> np.uint32(32 - _SLOT_BITS)
    table, halves = np.empty(vertex_count << _SLOT_BITS, np.int32), np.arange(len(low), dtype=np.int32)
    table[slots] = halves
    holders = gather(table, slots)
    a = np.flatnonzero(holders != halves)
    b = gather(holders, a).astype(np.intp)
    alone = np.flatnonzero(gather(np.bincount(b) == 1, b) & (gather(high, a) == gather(high, b)))
    a, b, left = gather(a, alone), gather(b, alone), np.ones(len(low), bool)
    left[a] = left[b] = False
    return a, b, np.flatnonzero(left)


def topology_of(columns: Floats, triangles: Indices) -> Topology:
    """Finds the neighbours, shells and winding of a welded mesh without collapsed triangles."""
    tails, heads = triangles.ravel(), triangles.take([1, 2, 0], axis=1).ravel()
    rising = tails < heads
    low, high = np.minimum(tails, heads), np.maximum(tails, heads)
    a, b, halves = _twins(low, high, columns.shape[1])
    keys, order = sort_with_order(low.take(halves).astype(np.intp) * columns.shape[1] + high.take(halves))
    halves = halves.take(order)
    starts = np.flatnonzero(run_starts(keys))
    uses = np.diff(starts, append=len(keys))
    paired = starts[uses == 2]
    a, b = np.append(a, halves.take(paired)), np.append(b, halves.take(paired + 1))
    clash = gather(rising, a) == gather(rising, b)
    left, right = a // 3, b // 3
    roots, turned = wind_by_area(columns, triangles, left, right, clash)
    if is_crowded := bool(uses.max(initial=0) > 2):
        crowded = halves[np.repeat(uses > 2, uses)]
        edges = np.repeat(np.arange((uses > 2).sum()), uses[uses > 2])
        more_a, more_b = _pair_crowded(crowded, edges, rising[crowded] ^ turned[crowded // 3], roots[crowded // 3])
        a, b = np.append(a, more_a), np.append(b, more_b)
        clash, left, right = rising[a] == rising[b], a // 3, b // 3
        roots, turned = wind_by_area(columns, triangles, left, right, clash)
    if clash.any():  # a twisted band cannot be wound one way throughout, and stays open along a cut
        agree = clash == (turned[left] ^ turned[right])
        a, b, left, right = a[agree], b[agree], left[agree], right[agree]
    beyond = np.full(triangles.size, NO_NEIGHBOUR, np.int32)
    beyond[a], beyond[b] = right.astype(np.int32), left.astype(np.int32)
    across = beyond.reshape(-1, 3)
    if turned.any():
        triangles, across = turn_over(triangles, across, turned)
    return Topology(triangles, across, renumber(roots), np.flatnonzero(turned), is_crowded)
