"""Joining vertices that lie at the same place."""

import numpy as np

from bake.geometry.arrays import (
    SKEW,
    Integers,
    compact_mesh,
    components,
    dot,
    length,
    radix_order,
    renumber,
    run_starts,
)
from bake.geometry.types import Floats, Indices

WELD_TOLERANCE = 1e-7  # of the bounding diagonal
_SNAP_STEPS = 256  # per tolerance; rounding noise collapses at once, so a crowded pole costs no more than one point
_LONGEST_GAP = 100  # in a crowd larger than this, each point is chained to the rest through a nearer one


def _close_pairs(columns: Floats, along: Floats, tolerance: float) -> tuple[Integers, Integers]:
    """Finds all pairs closer than `tolerance` among points sorted by `along`, their distance along a unit vector."""
    found = [np.empty((2, 0), np.intp)]
    first, gap = np.flatnonzero(along[1:] - along[:-1] < tolerance), 1
    while len(first) and gap <= _LONGEST_GAP:
        close = first[length(columns.take(first + gap, axis=1) - columns.take(first, axis=1)) < tolerance]
        found.append(np.array([close, close + gap]))
        gap += 1
        first = first[first + gap < len(along)]
        first = first[along[first + gap] - along[first] < tolerance]
    a, b = np.concatenate(found, axis=1)
    return a, b


def _groups(columns: Floats) -> tuple[Integers, Integers]:
    """Returns an order of the points, and the number of the welded vertex for each point in that order."""
    low = columns.min(axis=1)
    step = WELD_TOLERANCE * float(length(columns.max(axis=1) - low)) / _SNAP_STEPS or 1.0
    snapped = columns - low[:, None]
    snapped /= step
    np.rint(snapped, out=snapped)
    along = dot(SKEW, snapped)
    order = radix_order(along)  # the diagonal is 2.56e9 steps long
    along = along.take(order)
    distinct = run_starts(along)
    if not distinct.all():
        for row in snapped:
            distinct |= run_starts(row.take(order))
    kept = np.flatnonzero(distinct)
    a, b = _close_pairs(snapped.take(order.take(kept), axis=1), along.take(kept), _SNAP_STEPS)
    group = np.cumsum(distinct) - 1
    return order, renumber(components(len(kept), a, b)).take(group) if len(a) else group


def _least_positions(columns: Floats, vertex_of: Integers, count: int) -> Floats:
    """Picks each vertex's least welded position by x, then y, then z, so that vertex order does not matter."""
    least = np.full((3, count), np.inf)
    members = np.arange(len(vertex_of))
    for row, values in zip(least, columns, strict=True):
        np.minimum.at(row, vertex_of[members], values[members])
        members = members[values[members] == row[vertex_of[members]]]
    return least


def weld(columns: Floats, triangles: Indices) -> tuple[Floats, Indices]:
    """Drops unused vertices and joins those within the tolerance. A triangle stays, even if it collapses."""
    used, triangles = compact_mesh(triangles, columns.shape[1])
    if len(used) < columns.shape[1]:
        columns = columns.take(used, axis=1)
    if not len(triangles):
        return columns, triangles
    order, group = _groups(columns)
    count = int(group.max()) + 1
    if count == len(order):
        return columns, triangles
    # Vertices keep the order of their first use, in which neighbours are close in memory.
    first, roots = np.full(count, len(order)), np.empty_like(order)
    np.minimum.at(first, group, order)
    roots[order] = first.take(group)
    vertex_of = renumber(roots)
    welded = columns.take(np.sort(first), axis=1)
    if not all(np.array_equal(kept.take(vertex_of), row) for kept, row in zip(welded, columns, strict=True)):
        welded = _least_positions(columns, vertex_of, count)
    return welded, vertex_of.astype(np.int32).take(triangles)
