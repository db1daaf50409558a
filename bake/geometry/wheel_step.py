"""Where a wheel's profile steps out from its spokes or its web to its tire."""

import numpy as np

from bake.geometry.arrays import length, normals_of
from bake.geometry.rolling import radii
from bake.geometry.types import Floats

PLAIN_SHARE = 0.7  # for a wheel without a step
_BINS = 100
_LOWEST, _HIGHEST = 35, 94  # bins; further in is a boss, and further out the tread
_SAMPLES = 200_000
_STEP_BINS = 5
_LEAST_STEP = 0.1  # of the wheel's greatest thickness
_STILL_RISING = 0.1  # of the steepest rise


def step_share(corners: Floats) -> float:
    """Finds the share of the radius just outside the largest step, where a cut meets only a solid ring.

    `corners` are those of a closed surface round the X axis, indexed [axis, corner, triangle]. The wheel's thickness,
    averaged round the axle, rises at a radius by the area there that faces the axle, over the circumference.
    """
    normals = normals_of(corners)
    areas = length(normals)
    faces = np.searchsorted(areas.cumsum(), (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas.sum())
    points = (corners[:, :, faces] * np.random.default_rng(0).dirichlet((1, 1, 1), _SAMPLES).T).sum(axis=1)
    distances = radii(points)
    inwards = -(normals[1:, faces] * points[1:]).sum(axis=0) / (areas[faces] * distances**2)
    rises = np.histogram(distances, _BINS, (0, radii(corners).max()), weights=inwards)[0]
    thickness = -rises[::-1].cumsum()[::-1]
    steps = np.convolve(rises, np.ones(_STEP_BINS))[_LOWEST:_HIGHEST]
    if steps.max() < _LEAST_STEP * thickness[_LOWEST:].max():
        return PLAIN_SHARE
    start = _LOWEST + int(steps.argmax()) + 1 - _STEP_BINS
    end = steepest = start + int(rises[start : start + _STEP_BINS].argmax())
    while end < _HIGHEST and rises[end] > _STILL_RISING * rises[steepest]:
        end += 1
    return (end + 1) / _BINS
