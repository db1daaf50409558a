"""Finds the faces that a mesh stores more than once, however each copy is cut into triangles.

Every edge round a repeated face has more than two triangles. So the triangles are joined across all other edges, and
two of the resulting regions are copies of one face when they have the same rim and nothing bulges out within it.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bake.geometry.arrays import (
    Integers,
    corners_of,
    dot,
    group_sums,
    length,
    normals_of,
    renumber,
    run_starts,
    sort_with_order,
)
from bake.geometry.topology import wind_by_area
from bake.geometry.types import Floats, Indices, Mask

FOLDED_COSINE = -0.9  # between the normals of a face and of its own back, where they meet at an open edge
FLAT_SHARE = 1 - 1e-6  # of a region's area, that its projection must have
WARPED_SHARE = 0.6  # the same for a warped face; the two halves of a tetrahedron have less


@dataclass(frozen=True, eq=False)
class Rims:
    """Holds the half-edges round regions, sorted by `edges`. One `rises` if it runs to its higher vertex."""

    halves: Integers
    edges: Integers
    owners: Integers
    rises: Mask

    def select(self, chosen: Mask | Integers) -> "Rims":
        return Rims(self.halves[chosen], self.edges[chosen], self.owners[chosen], self.rises[chosen])

    def part_by(self, groups: Integers) -> "Rims":
        """Gives each group of owners edges of its own, so that different groups no longer meet."""
        keys, order = sort_with_order(self.edges * (groups.max() + 1) + groups[self.owners])
        return replace(self.select(order), edges=np.cumsum(run_starts(keys)) - 1)

    def degrees(self) -> Integers:
        """Counts, for each half-edge, how many lie on its edge."""
        return np.bincount(self.edges).take(self.edges)

    def pairs(self) -> tuple[Integers, Integers]:
        """Returns the places of the half-edges that have an edge to themselves."""
        first = np.flatnonzero(run_starts(self.edges) & (self.degrees() == 2))
        return first, first + 1


@dataclass(frozen=True, eq=False)
class Faces:
    """`copy_of[t]` is the stored copy that triangle `t` belongs to, and `face_of[c]` the face that copy `c` repeats.

    A face has the rim, area and signed volume of its first copy. `is_back[c]` tells that a copy faces the other way,
    and `is_turned[t]` that a triangle is wound against the rest of its copy.
    """

    copy_of: Integers
    is_turned: Mask
    face_of: Integers
    is_first: Mask
    is_back: Mask
    rims: Rims
    is_flat: Mask
    areas: Floats
    volumes: Floats


def _scramble_bits(numbers: Integers) -> NDArray[np.int64]:
    """Spreads numbers over 64 bits, so that different sets of them have different sums."""
    bits = numbers.astype(np.uint64) + np.uint64(1)
    for factor in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits *= np.uint64(factor)
        bits ^= bits >> np.uint64(31)
    return bits.view(np.int64)


def _regions(
    columns: Floats, triangles: Indices, halves: Rims, a: Integers, b: Integers
) -> tuple[Integers, Mask, Rims, NDArray[np.int64]]:
    """Returns each triangle's region and whether it is turned, the rims, and rim sums that flip with the region."""
    clash = halves.rises[a] == halves.rises[b]
    roots, turned = wind_by_area(columns, triangles, halves.owners[a], halves.owners[b], clash)
    regions = renumber(roots)
    on_rim = np.ones(len(halves.edges), bool)
    on_rim[a] = on_rim[b] = False
    rims = halves.select(on_rim)
    rims = Rims(rims.halves, rims.edges, regions[rims.owners], rims.rises ^ turned[rims.owners])
    sums = np.zeros(regions.max() + 1, np.int64)
    np.add.at(sums, rims.owners, _scramble_bits(rims.edges) * np.where(rims.rises, 1, -1))
    return regions, turned, rims, sums


def _has_inner_vertex(triangles: Indices, regions: Integers, rims: Rims) -> Mask:
    stride = int(triangles.max()) + 1
    rim_corners = np.sort(rims.owners * stride + triangles.ravel()[rims.halves])
    corners = regions[:, None] * stride + triangles
    on_rim = rim_corners.take(rim_corners.searchsorted(corners), mode="clip") == corners
    return np.bincount(regions, ~on_rim.all(axis=1)) > 0


def faces_of(columns: Floats, triangles: Indices) -> Faces:
    """Groups the triangles of a welded mesh into faces. Some edge must have more than two triangles."""
    tails, heads = triangles.ravel().astype(np.intp), triangles.take([1, 2, 0], axis=1).ravel()
    keys, order = sort_with_order(np.minimum(tails, heads) * columns.shape[1] + np.maximum(tails, heads))
    halves = Rims(order, np.cumsum(run_starts(keys)) - 1, order // 3, (tails < heads).take(order))
    corners = corners_of(columns - (columns.min(axis=1) + columns.max(axis=1))[:, None] / 2, triangles)
    normals = normals_of(corners)
    areas = length(normals)
    a, b = halves.pairs()
    regions, turned, rims, sums = _regions(columns, triangles, halves, a, b)

    # Beside a hole, a face and its copy meet alone at an edge, and so form one region whose rim cancels.
    cancels = (sums == 0) & (np.bincount(rims.owners, minlength=len(sums)) > 0)
    may_fold = np.flatnonzero(cancels[regions[halves.owners[a]]])
    left, right = halves.owners[a[may_fold]], halves.owners[b[may_fold]]
    facing = dot(normals[:, left], normals[:, right]) * np.where(turned[left] == turned[right], 1, -1)
    if len(folds := may_fold[facing < FOLDED_COSINE * areas[left] * areas[right]]):
        regions, turned, rims, sums = _regions(columns, triangles, halves, np.delete(a, folds), np.delete(b, folds))

    normals *= np.where(turned, -1, 1)
    region_areas = np.bincount(regions, areas).astype(np.float64)
    mean_normals = group_sums(regions, normals)
    projected = np.bincount(regions, np.abs(dot(normals, mean_normals.take(regions, axis=1))))
    flatness = projected / np.maximum(length(mean_normals) * region_areas, 1e-300)
    is_flat = flatness >= FLAT_SHARE
    is_face = (sums != 0) & is_flat
    if (warped := (sums != 0) & ~is_flat & (flatness >= WARPED_SHARE)).any():
        is_face |= warped & ~_has_inner_vertex(triangles, regions, rims)
    names = np.where(is_face, np.abs(sums), -1 - np.arange(len(sums)))
    firsts, face_of = np.unique(names, return_index=True, return_inverse=True)[1:]
    rims = rims.select(firsts[face_of[rims.owners]] == rims.owners)
    return Faces(
        copy_of=regions,
        is_turned=turned,
        face_of=face_of,
        is_first=np.arange(len(sums)) == firsts[face_of],
        is_back=sums != sums[firsts[face_of]],
        rims=Rims(rims.halves, rims.edges, face_of[rims.owners], rims.rises),
        is_flat=is_flat[firsts],
        areas=region_areas[firsts] / 2,
        volumes=np.bincount(regions, dot(corners[:, 0], normals))[firsts] / 6,
    )
