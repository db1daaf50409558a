"""Sine and cosine from + − × ÷ alone, because the platform's own differ in the last bit."""

import math

import numpy as np
from numpy.typing import ArrayLike

from bake.geometry.types import Floats, Quat, Vec3

_TERMS = 10  # of each Taylor series; ample within 45°


def cos_sin(degrees: ArrayLike) -> tuple[Floats, Floats]:
    """Returns cosines and sines that are exact at multiples of 90°, and mirrored for mirrored angles."""
    angle = np.asarray(degrees, np.float64)
    quarters = np.rint(angle / 90)
    x = (angle - 90 * quarters) * (math.pi / 180)
    cos, sin = np.ones_like(x), np.ones_like(x)
    for k in range(2 * _TERMS, 0, -2):
        cos = 1 - x * x / (k * (k - 1)) * cos
        sin = 1 - x * x / (k * (k + 1)) * sin
    sin = sin * x
    cos = np.where(np.abs(angle - 90 * quarters) == 45, np.abs(sin), cos)
    quadrant = (quarters % 4).astype(np.int64)
    return np.choose(quadrant, [cos, -sin, -cos, sin]) + 0.0, np.choose(quadrant, [sin, cos, -sin, -cos]) + 0.0


def unit_circle(count: int) -> Floats:
    """Returns (count, 2) evenly spaced directions, anticlockwise from (1, 0)."""
    return np.stack(cos_sin(np.arange(count) * 360 / count), axis=1)


def turn_about(axis: Vec3, degrees: float) -> Quat:
    """Returns the right-handed rotation about an axis of any length."""
    x, y, z = axis
    cos, sin = cos_sin(degrees / 2)
    share = float(sin) / math.sqrt(x * x + y * y + z * z)
    return x * share + 0.0, y * share + 0.0, z * share + 0.0, float(cos)
