"""Two ways to estimate the axis of revolution of triangles, both of which ignore what does not belong to it.

Each takes one Gauss–Newton step for each tolerance, with Cauchy's weights: what misses the axis by more than the
tolerance counts little. Lengths are in units of the model's size. `corners` is indexed [axis, corner, triangle].
Several axes are estimated at once, with their directions and points as the columns of (3, k) arrays.
"""

from collections.abc import Iterable

import numpy as np

from bake.geometry.arrays import cross, dot, length
from bake.geometry.small_matrices import solve_positive
from bake.geometry.types import Floats

_DAMPING = 1e-7  # keeps an unknown still when nothing depends on it, as for a ball or a flat sheet


def perpendiculars(directions: Floats) -> tuple[Floats, Floats]:
    """Returns two unit vectors that make a right-handed frame after each unit direction."""
    least_aligned = np.eye(3)[:, np.abs(directions).argmin(axis=0)]
    first = cross(directions, least_aligned)
    first /= length(first)
    return first, cross(directions, first)


def axis_from_normals(
    corners: Floats, weights: Floats, directions: Floats, points: Floats, tolerances: Iterable[float]
) -> tuple[Floats, Floats]:
    """Estimates axes from afar: every normal of a surface of revolution meets its axis or is parallel to it.

    That holds for the coarsest facet too if the normal is drawn through its circumcentre, since that line lies in the
    plane that bisects each edge. It says nothing of the direction when all vertices are on one sphere.
    """
    a, b, c = corners[:, 0], corners[:, 1], corners[:, 2]
    normals = cross(b - a, c - a)
    moments = ((b - a) * dot(c - a, c + a) - (c - a) * dot(b - a, b + a)) / 2  # with `normals`, Plücker coordinates
    size = np.maximum(length(normals), length(moments))  # or a sliver's far circumcentre would outweigh all else
    normals /= size
    moments /= size

    def misses(direction: Floats) -> Floats:
        return dot(direction[:, :, None], moments) + dot(cross(points, direction)[:, :, None], normals)

    for tolerance in tolerances:
        u, v = perpendiculars(directions)
        miss = misses(directions)
        slopes = np.array([misses(u), misses(v), dot(-v[:, :, None], normals), dot(u[:, :, None], normals)])
        (step,) = _steps(slopes, weights / (tolerance * tolerance + miss * miss), miss)
        directions, points = _normalise_axes(directions + u * step[0] + v * step[1], points + u * step[2] + v * step[3])
    return directions, points


def axis_from_chords(
    corners: Floats, weights: Floats, directions: Floats, points: Floats, tolerances: Iterable[Floats]
) -> tuple[Floats, Floats]:
    """Refines axes that start near, exactly: the plane that bisects a circle's chord contains the circle's axis."""
    heads = np.roll(corners, 1, axis=1)
    edges = (heads - corners).reshape(3, -1)
    edges /= length(edges)
    bisectors = dot(edges, (heads + corners).reshape(3, -1)) / 2
    edge_weights = np.tile(weights, 3)
    for tolerance in tolerances:
        u, v = perpendiculars(directions)
        rise = dot(directions[:, :, None], edges)
        aside = dot(points[:, :, None], edges) - bisectors
        slopes = np.array([dot(u[:, :, None], edges), dot(v[:, :, None], edges)])
        trust = edge_weights / ((tolerance * tolerance)[:, None] + rise * rise + aside * aside)
        tilt, shift = _steps(slopes, trust * trust / edge_weights, rise, aside)  # squared: most edges are no chords
        directions, points = _normalise_axes(
            directions + u * tilt[0] + v * tilt[1], points + u * shift[0] + v * shift[1]
        )
    return directions, points


def _steps(slopes: Floats, weights: Floats, *misses: Floats) -> list[Floats]:
    """Solves for the least-squares step that undoes each array of misses. `slopes` is [unknown, axis, item]."""
    weighted = slopes * (weights / weights.sum(axis=1, keepdims=True))
    matrices = np.array([(row * slopes).sum(axis=2) for row in weighted]) + _DAMPING * np.eye(len(slopes))[:, :, None]
    return [solve_positive(matrices, -(weighted * miss).sum(axis=2)) for miss in misses]


def _normalise_axes(directions: Floats, points: Floats) -> tuple[Floats, Floats]:
    """Gives each axis a unit direction, and its point nearest the origin."""
    directions = directions / length(directions)
    return directions, points - directions * dot(points, directions)
