"""Arithmetic on plain tuples, which for single vectors is quicker than NumPy's or the engine's."""

from math import sqrt

from bake.geometry.types import Quat, Vec3


def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def length(a: Vec3) -> float:
    return sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2])


def minus(a: Vec3, b: Vec3) -> Vec3:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def times(a: Vec3, factor: float) -> Vec3:
    return a[0] * factor, a[1] * factor, a[2] * factor


def move_along(a: Vec3, direction: Vec3, by: float) -> Vec3:
    return a[0] + direction[0] * by, a[1] + direction[1] * by, a[2] + direction[2] * by


def part_across(a: Vec3, unit: Vec3) -> Vec3:
    """Returns what is left of `a` at right angles to `unit`."""
    (x, y, z), (i, j, k) = a, unit
    along = x * i + y * j + z * k
    return x - along * i, y - along * j, z - along * k


def distance(a: Vec3, b: Vec3) -> float:
    return length(minus(a, b))


def rotate(rotation: Quat, vector: Vec3) -> Vec3:
    qx, qy, qz, qw = rotation
    x, y, z = vector
    tx, ty, tz = 2 * (qy * z - qz * y), 2 * (qz * x - qx * z), 2 * (qx * y - qy * x)
    return x + qw * tx + qy * tz - qz * ty, y + qw * ty + qz * tx - qx * tz, z + qw * tz + qx * ty - qy * tx


def unrotate(rotation: Quat, vector: Vec3) -> Vec3:
    x, y, z, w = rotation
    return rotate((x, y, z, -w), vector)
