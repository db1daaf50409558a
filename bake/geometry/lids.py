"""The likeliest missing triangles of a hole that is not flat, by dynamic programming over its triangulations."""

import numpy as np

from bake.geometry.arrays import Integers, cross, dot, length
from bake.geometry.types import Floats, Indices

COPLANAR_COSINE = 0.9999
AREA_COST = 0.25  # of the hole's size: a lid may bulge only by gaining this much depth for the area that it adds


def _best_apexes(points: Floats, beside: Floats, outward: Floats) -> Integers:
    """Finds the third corner of the best triangle on each chord [low, high, hole] of rims [axis, corner, hole]."""
    _, sides, count = points.shape
    points = points - points[:, :1]
    size = length(points).max(axis=0)
    best, apexes = np.zeros((sides, sides, count)), np.zeros((sides, sides, count), np.intp)
    for span in range(2, sides):
        lows = np.arange(sides - span)
        middles = lows + np.arange(1, span)[:, None]
        low, high = points[:, None, : sides - span], points[:, None, span:]
        normals = cross(points.take(middles, axis=1) - high, low - high)
        areas = length(normals) / 2
        scores = best[lows, middles] + best[middles, lows + span] + outward * dot(low, normals) / 6
        scores -= AREA_COST * size * areas
        on_rim: list[tuple[int | slice, Floats]] = [(0, beside[:, : sides - span]), (-1, beside[:, span - 1 : -1])]
        if span == sides - 1:
            on_rim.append((slice(None), beside[:, -1:]))
        for row, neighbours in on_rim:
            cosine = dot(normals[:, row], neighbours) / np.maximum(2 * areas[row], 1e-300)
            scores[row] += np.sign(cosine) * (np.abs(cosine) > COPLANAR_COSINE) * 2 * size * areas[row]
        best[lows, lows + span] = scores.max(axis=0)
        apexes[lows, lows + span] = lows[:, None] + 1 + scores.argmax(axis=0)
    return apexes


def lid_triangles(columns: Floats, rims: Indices, beside: Floats, outward: Floats) -> Indices:
    """Returns k − 2 triangles for each of the (k, n) rims in turn. `outward` is −1 on a shell that is inside out.

    They carry on the flat faces whose unit normals are `beside` each rim edge, and otherwise are small and bulge.
    """
    sides, count = rims.shape
    apexes = _best_apexes(columns.take(rims, axis=1), beside, outward)
    holes, lows, highs = np.arange(count), np.zeros(count, np.intp), np.full(count, sides - 1)
    lids, owners = [], []
    while len(holes):
        middles = apexes[lows, highs, holes]
        lids.append(np.column_stack([rims[highs, holes], rims[middles, holes], rims[lows, holes]]))
        owners.append(holes)
        holes, lows, highs = np.tile(holes, 2), np.append(lows, middles), np.append(middles, highs)
        holes, lows, highs = (each[highs - lows > 1] for each in (holes, lows, highs))
    ordered: Indices = np.concatenate(lids)[np.concatenate(owners).argsort(kind="stable")]
    return ordered
