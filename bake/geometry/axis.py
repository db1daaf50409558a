"""Finds a wheel's axis of rotation, at any tilt and position. docs/importing.md describes the method.

Inside this module the model's box is centred on the origin, and its longest edge is 2.
"""

from dataclasses import dataclass

import numpy as np

from bake.geometry.arrays import blocks, corners_of, dot, length, normals_of
from bake.geometry.axis_estimates import axis_from_chords, axis_from_normals, perpendiculars
from bake.geometry.moments import corner_sums
from bake.geometry.outline import circle_through, outline_of, roundness
from bake.geometry.rolling import radii
from bake.geometry.small_matrices import eigenvectors
from bake.geometry.trig import cos_sin, unit_circle
from bake.geometry.types import Floats, Indices

LEAST_CIRCLE_SHARE = 0.5  # of the model's reach from the axis; a row of wheels or a whole car stays under it
LEAST_ROUNDNESS = 0.85  # of an outline without circles: its least reach over its greatest

_HOPELESS_ROUNDNESS = 0.6  # of a first guess
_SAMPLE_COUNT = 768
_ROUGH_SAMPLE_COUNT = 8192  # without circles, precision comes from numbers
_CHORD_SLOPE = 2e-3  # how far a chord may rise or run outwards, for its length
_EXACT_CHORD_SLOPE = 3e-4
_LEAST_CHORD_SHARE = 0.02  # of all edges; fewer may be chords by chance
_LEAST_ROUGH_CHORD_SHARE = 0.007
_LEAST_FLAT_SHARE = 0.03
_OUTERMOST_SHARE = 0.97
_MOST_TREAD_SHIFT = 0.01  # of its radius
_NORMAL_TOLERANCES = (0.2, 0.15, 0.1, 0.06, 0.04, 0.02, 0.02)
_WIDE_CHORD_TOLERANCE = 0.15
_NARROW_CHORD_TOLERANCE = 0.02
_LAST_CHORD_TOLERANCE = 5e-4
_CHORD_STEPS = 9
_EQUAL_MOMENTS = 2e-4  # as a share of either
_SAME_START_COS = 0.999
_BOX_AXIS_BONUS = 5e-4  # of roundness, against an axis that is estimated from rough faces
_FLAT_SIDE_BONUS = 2e-3
_CIRCLES_BONUS = 0.02
_AROUND = unit_circle(32)
_SECTOR_COS = float(cos_sin(37.5)[0])  # a pentagon has a side in every such sector, and a square does not
_GOLDEN_RATIO = 0.6180339887498949


@dataclass(frozen=True, eq=False)
class Axis:
    """An axis is a unit direction through a point."""

    direction: Floats
    point: Floats

    def coordinates(self, columns: Floats) -> Floats:
        """Returns each point's distance along the axis and two radial coordinates, as in `bake.geometry.rolling`."""
        frame = (self.direction, *perpendiculars(self.direction))
        return np.array([dot(each, columns) - dot(each, self.point) for each in frame])

    def radii(self, columns: Floats) -> Floats:
        return radii(self.coordinates(columns))


@dataclass(frozen=True, eq=False)
class _Sample:
    """Holds some triangles, indexed [axis, corner, triangle], and how much surface each stands for."""

    corners: Floats
    weights: Floats

    def subsample(self, count: int) -> "_Sample":
        step = len(self.weights) // count + 1
        return _Sample(self.corners[:, :, ::step], self.weights[::step])


def find_axis(columns: Floats, triangles: Indices) -> Axis | None:
    """Finds the axis of a mesh's outermost circles, or else of its round outline. Every vertex must be in use.

    The mesh may be open, unwelded, wound either way and made of any number of shells.
    """
    if not len(triangles):
        return None
    low = columns.min(axis=1)
    high = columns.max(axis=1)
    half_size = float((high - low).max()) / 2
    if not 1e-30 < half_size < 1e30:
        return None
    centre = (low + high) / 2
    axis = _find((columns - centre[:, None]) / half_size, triangles)
    return axis and Axis(axis.direction, centre + axis.point * half_size)


def _find(columns: Floats, triangles: Indices) -> Axis | None:
    weights = _triangle_weights(columns, triangles)
    if not weights.any():
        return None
    sample = _sample_by_weight(columns, triangles, weights, _SAMPLE_COUNT)
    box_axes = [Axis(direction, np.zeros(3)) for direction in np.eye(3)]
    for axis in box_axes:
        radius = _circle_radius(axis, sample, _EXACT_CHORD_SLOPE)[0]
        if radius and radius >= _OUTERMOST_SHARE * axis.radii(columns).max():
            return axis
    principal, symmetric = _principal_axes(columns, triangles)
    starts = _distinct_axes([*principal, *(Axis(each, principal[0].point) for each in _normal_directions(sample))])
    near = _distinct_axes(_axis_from_normals(starts, sample))
    axis, radius = _best_circles(_refine_by_chords(starts, near, sample), sample)
    if radius:
        axis, radius = _outermost_circles(axis, radius, columns, triangles, weights)
        if radius >= LEAST_CIRCLE_SHARE * axis.radii(columns).max():
            return _centre_on_tread(axis, columns)
    if symmetric and _roundness(symmetric, columns) >= LEAST_ROUNDNESS:
        return symmetric
    rough_sample = _sample_by_weight(columns, triangles, weights, _ROUGH_SAMPLE_COUNT)
    return _roundest_outline([*near, *principal], box_axes, columns, rough_sample)


def _triangle_weights(columns: Floats, triangles: Indices) -> Floats:
    """Weighs by area times squared distance from the middle, so that the tread counts for more than the hub."""
    weights = np.empty(len(triangles))
    for block in blocks(len(triangles)):
        corners = corners_of(columns, triangles[block])
        areas = length(normals_of(corners))
        weights[block] = np.where(areas > 1e-14, areas, 0) * dot(corners, corners).sum(axis=0)
    return weights


def _sample_by_weight(columns: Floats, triangles: Indices, weights: Floats, count: int) -> _Sample:
    """Picks triangles by weight, in uneven steps: even ones could keep time with the mesh and pick one side."""
    chosen = np.flatnonzero(weights)
    if len(chosen) <= count:
        return _Sample(corners_of(columns, triangles[chosen]), weights[chosen])
    steps = np.arange(count)
    running = np.cumsum(weights[chosen])
    marks = (steps + steps * _GOLDEN_RATIO % 1) / count * running[-1]
    picked, repeats = np.unique(running.searchsorted(marks), return_counts=True)
    return _Sample(corners_of(columns, triangles[chosen[picked]]), repeats.astype(np.float64))


def _principal_axes(columns: Floats, triangles: Indices) -> tuple[list[Axis], Axis | None]:
    """Returns the surface's principal axes, and the axis of symmetry if only the other two have equal moments."""
    area = 0.0
    sums = np.zeros((4, 3))
    for block in blocks(len(triangles)):
        corners = corners_of(columns, triangles[block])
        areas = length(normals_of(corners))
        area += float(areas.sum())
        sums += corner_sums(corners, areas)
    centroid = sums[3] / (3 * area)
    spread = sums[:3] / (12 * area) - centroid[:, None] * centroid
    axes = [Axis(direction, centroid) for direction in eigenvectors(spread)]
    least, middle, most = (float(dot(axis.direction, dot(axis.direction, spread))) for axis in axes)
    is_flat = most - middle < _EQUAL_MOMENTS * middle
    is_long = middle - least < _EQUAL_MOMENTS * middle
    return axes, None if is_flat == is_long else axes[0 if is_flat else 2]


def _unit_normals(sample: _Sample) -> Floats:
    normals = normals_of(sample.corners)
    return normals / length(normals)


def _commonest_normal(sample: _Sample, near: Floats | None = None) -> Floats | None:
    """Finds the normal of a wheel's flat side, if it has one. With `near`, only normals within 2.5° of it count."""
    normals = _unit_normals(sample)
    some = normals if near is None else normals[:, np.abs(dot(near, normals)) > _SAME_START_COS]
    some = some[:, :: some.shape[1] // 64 + 1]
    shares = ((np.abs(dot(some[:, :, None], normals)) > 1 - 1e-6) * sample.weights).sum(axis=1)
    return some[:, shares.argmax()] if shares.max(initial=0) > _LEAST_FLAT_SHARE * sample.weights.sum() else None


def _normal_directions(sample: _Sample) -> list[Floats]:
    """Gives directions to start from for a roller whose own moments are all equal."""
    normals = _unit_normals(sample)
    flat = _commonest_normal(sample)
    spread = (normals[:, None] * normals * sample.weights).sum(axis=2)
    return [*([] if flat is None else [flat]), *eigenvectors(spread)]


def _distinct_axes(axes: list[Axis]) -> list[Axis]:
    kept: list[Axis] = []
    for axis in axes:
        parallel = (other for other in kept if abs(dot(axis.direction, other.direction)) > _SAME_START_COS)
        if all(length(axis.point - other.point) > _NARROW_CHORD_TOLERANCE for other in parallel):
            kept.append(axis)
    return kept


def _stack_axes(axes: list[Axis]) -> tuple[Floats, Floats]:
    return np.array([axis.direction for axis in axes]).T, np.array([axis.point for axis in axes]).T


def _axis_from_normals(starts: list[Axis], sample: _Sample) -> list[Axis]:
    directions, points = axis_from_normals(sample.corners, sample.weights, *_stack_axes(starts), _NORMAL_TOLERANCES)
    return list(map(Axis, directions.T, points.T))


def _refine_by_chords(far: list[Axis], near: list[Axis], sample: _Sample) -> list[Axis]:
    """Refines the axes under a tolerance that narrows until only what is exactly round has a say."""
    tolerances = [np.array([_WIDE_CHORD_TOLERANCE] * len(far) + [_NARROW_CHORD_TOLERANCE] * len(near))]
    for _ in range(_CHORD_STEPS):
        tolerances.append(np.maximum(tolerances[-1] / 2, _LAST_CHORD_TOLERANCE))
    directions, points = axis_from_chords(sample.corners, sample.weights, *_stack_axes([*far, *near]), tolerances)
    return list(map(Axis, directions.T, points.T))


def _circle_radius(axis: Axis, sample: _Sample, slope: float) -> tuple[float, float]:
    """Finds the largest radius at or beyond which chords go all round the axis, and how exact the chords are.

    A chord is an edge whose ends are equally far along the axis, and equally far from it. Without a circle, both are 0.
    """
    tails = axis.coordinates(sample.corners)
    heads = np.roll(tails, 1, axis=1)
    radii = np.sqrt(tails[1] * tails[1] + tails[2] * tails[2])
    errors = np.maximum(np.abs(heads[0] - tails[0]), np.abs(np.roll(radii, 1, axis=0) - radii))
    allowed = slope * length(heads - tails)
    is_chord = errors < allowed
    if is_chord.mean() < (_LEAST_CHORD_SHARE if len(sample.weights) <= _SAMPLE_COUNT else _LEAST_ROUGH_CHORD_SHARE):
        return 0.0, 0.0
    _, u, v = (tails + heads)[:, is_chord]
    in_sector = _AROUND[:, :1] * u + _AROUND[:, 1:] * v > _SECTOR_COS * np.sqrt(u * u + v * v) + 1e-3
    radius = float((in_sector * radii[is_chord]).max(axis=1).min())
    return radius, float((1 - errors[is_chord] / allowed[is_chord]).sum()) if radius else 0.0


def _best_circles(axes: list[Axis], sample: _Sample) -> tuple[Axis, float]:
    """Picks the axis with the largest circles, and their radius. Of several alike, the most exact wins."""
    circles = [_circle_radius(axis, sample, _CHORD_SLOPE) for axis in axes]
    needed = _OUTERMOST_SHARE * max(radius for radius, _ in circles)
    best = int(np.argmax([exactness * (radius >= needed) for radius, exactness in circles]))
    return axes[best], circles[best][0]


def _outermost_circles(
    axis: Axis, radius: float, columns: Floats, triangles: Indices, weights: Floats
) -> tuple[Axis, float]:
    """Searches again outside the circles found, since those may be a large hub that is off centre."""
    is_outside = axis.radii(columns) * _OUTERMOST_SHARE > radius
    if not is_outside.any():
        return axis, radius
    outer_weights = weights * is_outside[triangles].any(axis=1)
    if not outer_weights.any():
        return axis, radius
    sample = _sample_by_weight(columns, triangles, outer_weights, _SAMPLE_COUNT)
    estimates = _refine_by_chords([axis], [axis, *_axis_from_normals([axis], sample)], sample)
    outer_axis, outer_radius = _best_circles(estimates, sample)
    return (outer_axis, outer_radius) if outer_radius > radius else (axis, radius)


def _outline(axis: Axis, columns: Floats) -> Floats:
    """Outlines only the outer half of the points, which is quicker and the same for anything round."""
    seen = axis.coordinates(columns)
    squared = seen[1] * seen[1] + seen[2] * seen[2]
    return outline_of(seen.compress(squared >= squared.max() / 2, axis=1))


def _roundness(axis: Axis, columns: Floats) -> float:
    return roundness(_outline(axis, columns))


def _shift_across(axis: Axis, across: Floats) -> Axis:
    u, v = perpendiculars(axis.direction)
    return Axis(axis.direction, axis.point + u * across[0] + v * across[1])


def _centre_on_tread(axis: Axis, columns: Floats) -> Axis:
    """Coarsely rounded vertices leave few true chords. The outline then knows the centre better, if it is a circle."""
    outline = _outline(axis, columns[:, :: columns.shape[1] // _ROUGH_SAMPLE_COUNT | 1])
    circle = circle_through(outline)
    offset = float(np.abs(circle.centre).max())
    is_better = 2 * circle.error < offset < _MOST_TREAD_SHIFT * circle.radius
    return _shift_across(axis, circle.centre) if is_better else axis


def _roundest_outline(guesses: list[Axis], box_axes: list[Axis], columns: Floats, sample: _Sample) -> Axis | None:
    """Finds the axis of a scanned, reduced or knobbly wheel. Any circles, even a bore's, are trusted over faces."""
    some = sample.subsample(_SAMPLE_COUNT).corners.reshape(3, -1)
    guess = max(guesses, key=lambda axis: _roundness(axis, some))
    if _roundness(guess, columns) < _HOPELESS_ROUNDNESS:
        return None
    (rough,) = _axis_from_normals([guess], sample)
    exact, radius = _best_circles(_refine_by_chords([guess], [rough], sample), sample)
    bonuses = {rough: 0.0, guess: -_CIRCLES_BONUS}
    bonuses |= {axis: _BOX_AXIS_BONUS for axis in box_axes if abs(dot(axis.direction, rough.direction)) > 1 - 1e-5}
    if (flat := _commonest_normal(sample, rough.direction)) is not None:
        square = Axis(flat, rough.point)
        bonuses[_shift_across(square, circle_through(_outline(square, columns)).centre)] = _FLAT_SIDE_BONUS
    if radius:
        bonuses[exact] = _CIRCLES_BONUS
    scores = {axis: _roundness(axis, columns) for axis in bonuses}
    best = max(bonuses, key=lambda axis: scores[axis] + bonuses[axis])
    return best if scores[best] >= LEAST_ROUNDNESS else None
