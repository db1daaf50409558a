"""Array idioms that the geometry shares.

Points travel as `columns`, a contiguous (3, n) array, because NumPy is several times faster along a row of that.
Long work goes in blocks small enough for the processor's cache, which also lets other threads run in between.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.geometry.types import Floats, Indices, Mask

Integers = NDArray[np.intp]
AnyIntegers = NDArray[np.integer[Any]]

SKEW = np.array([0.5413719462, 0.7198360517, 0.4344475993])  # a unit vector that no modeller aligns anything with
BLOCK = 8192
EXPANDED_BLOCK = 32768

# glibc hands freed memory back to the system until it has seen a block this large. The page faults that follow would
# take a quarter of a small bake. The block is never touched, so it costs nothing.
np.empty(30 << 20, np.uint8)


def blocks(count: int, size: int = BLOCK) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))


def gather(values: NDArray[Any], places: AnyIntegers) -> NDArray[Any]:
    """Indexes the last axis by places that are known to be in range, in half the time that checking them takes."""
    return values.take(places, axis=-1, mode="wrap")


def corners_of(columns: Floats, triangles: Indices) -> Floats:
    """Gathers the triangles' corners, indexed [axis, corner, triangle]."""
    return columns.take(np.ascontiguousarray(triangles.T, np.intp), axis=1)


def is_used(triangles: AnyIntegers, vertex_count: int) -> Mask:
    used = np.zeros(vertex_count, bool)
    used[triangles.ravel().astype(np.intp)] = True  # NumPy is slow to convert the places itself
    return used


def touches(triangles: Indices, is_marked: Mask) -> Mask:
    """Tells for each triangle whether one of its corners is a marked vertex."""
    a, b, c = gather(is_marked, np.ascontiguousarray(triangles.T, np.intp))
    either: Mask = a | b | c
    return either


def compact_mesh(triangles: AnyIntegers, vertex_count: int) -> tuple[Integers, Indices]:
    """Returns the vertices that `triangles` use, in order, and the (n, 3) triangles renumbered to match."""
    corners: AnyIntegers
    if triangles.size * 8 < vertex_count:  # a pass over all vertices for each of many small pieces would be quadratic
        used, corners = np.unique(triangles, return_inverse=True)
    else:
        mask = is_used(triangles, vertex_count)
        used = np.flatnonzero(mask)
        corners = triangles if len(used) == vertex_count else (np.cumsum(mask, dtype=np.int32) - 1).take(triangles)
    return used.astype(np.intp, copy=False), corners.astype(np.int32, copy=False).reshape(-1, 3)


def cross(a: Floats, b: Floats) -> Floats:
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def dot(a: Floats, b: Floats) -> Floats:
    product: Floats = a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    return product


def length(a: Floats) -> Floats:
    return np.sqrt(dot(a, a))


def normals_of(corners: Floats) -> Floats:
    """Returns the triangles' normals as columns, each as long as twice its triangle's area."""
    return cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def group_sums(groups: AnyIntegers, columns: Floats, count: int = 0) -> Floats:
    """Adds up the columns of each group, for at least `count` groups."""
    return np.array([np.bincount(groups, row, count) for row in columns], np.float64)


def layers(columns: Floats, triangles: Indices) -> float:
    """Estimates from a sample how many triangles a ray along the third axis crosses."""
    some = triangles[:: len(triangles) // 1024 | 1]
    area = np.abs(normals_of(corners_of(columns, some))[2]).mean() / 2 * len(triangles)
    return float(area / (np.ptp(columns[0]) * np.ptp(columns[1]) or 1))


def transform_columns(matrix: Floats, columns: Floats) -> Floats:
    return np.array([dot(row, columns) + row[3] for row in matrix[:3]])


def ranges(starts: Integers, counts: Integers) -> Iterator[tuple[Integers, Integers]]:
    """Yields every member of every range `start … start + count − 1`, in blocks of (number of the range, member)."""
    ends = np.cumsum(counts)
    shifts, first, done = starts + counts - ends, 0, 0
    while first < len(ends) and done < ends[-1]:
        last = max(int(ends.searchsorted(done + EXPANDED_BLOCK, "right")), first + 1)
        owners = np.repeat(np.arange(first, last), counts[first:last])
        yield owners, np.arange(done, ends[last - 1]) + shifts.take(owners)
        first, done = last, int(ends[last - 1])


def sort_with_order(keys: Integers) -> tuple[Integers, Integers]:
    """Sorts keys that are not negative, stably, and tells where each came from."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        order = np.argsort(keys, kind="stable")
        return keys[order], order
    packed = keys << bits  # a plain sort is faster than a stable argsort
    packed |= np.arange(len(keys))
    packed.sort()
    return packed >> bits, packed & ((1 << bits) - 1)


def radix_order(values: Floats) -> Integers:
    """Returns the stable order of values from 0 to 2³². NumPy's own sort takes three times as long on some Ryzens."""
    whole = values.astype(np.uint32)
    order = np.lexsort([whole.astype(np.uint16), (whole >> 16).astype(np.uint16)])
    return gather(order, gather(values, order).argsort(kind="stable"))  # nearly sorted, so this is one pass


def run_starts(ordered: NDArray[Any]) -> Mask:
    """Marks the first of each run of equal values."""
    starts = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def rank_in_run(starts: Mask) -> Integers:
    places = np.arange(len(starts))
    return places - np.maximum.accumulate(places * starts)


def components(count: int, a: AnyIntegers, b: AnyIntegers) -> Integers:
    """Labels each of `count` items with the lowest item that the links a–b connect it to."""
    roots = np.arange(count)
    while len(a):
        np.minimum.at(roots, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(grandparents := gather(roots, roots), roots):
            roots = grandparents
        a, b = gather(roots, a), gather(roots, b)
        apart = np.flatnonzero(a != b)
        a, b = a.take(apart), b.take(apart)
    return roots


def renumber(roots: Integers) -> Integers:
    """Renumbers the labels of `components` as 0, 1, 2…"""
    numbers: Integers = np.cumsum(roots == np.arange(len(roots))) - 1
    return numbers.take(roots)


def even_sample(points: Floats, most: int) -> Floats:
    """Picks at most `most` rows, evenly."""
    return points[:: -(-len(points) // most) or 1].copy()
