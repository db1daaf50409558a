"""Rotations as people type them: degrees about X, then about Y, then about Z."""

import math

import numpy as np

from bake.geometry.transform import multiply, quaternion, rotation_matrix
from bake.geometry.trig import turn_about
from bake.geometry.types import Quat, Vec3, vec3

LOCKED_COSINE = 1e-7  # at ±90° about Y the other two turns share an axis


def rotation_of(angles_deg: Vec3) -> Quat:
    matrix = np.eye(3)
    for axis, angle_deg in zip(np.eye(3), angles_deg, strict=True):
        matrix = multiply(rotation_matrix(turn_about(vec3(axis), angle_deg)), matrix)
    return quaternion(matrix)


def angles_of(rotation: Quat, typed_deg: Vec3 = (0.0, 0.0, 0.0)) -> Vec3:
    """Every rotation has several spellings; `typed_deg` is kept if it is one of them."""
    m = rotation_matrix(rotation)
    if np.abs(rotation_matrix(rotation_of(typed_deg)) - m).max() < 1e-9:
        return typed_deg
    cosine = math.hypot(m[0, 0], m[1, 0])
    x = math.atan2(m[2, 1], m[2, 2])
    z = math.atan2(m[1, 0], m[0, 0])
    if cosine < LOCKED_COSINE:
        x = math.atan2(-m[1, 2], m[1, 1])
        z = 0.0
    return vec3(np.degrees([x, math.atan2(-m[2, 0], cosine), z]).round(6) + 0.0)
