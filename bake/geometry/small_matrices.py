"""Linear algebra for a few unknowns, from + − × ÷ and square roots alone, since LAPACK's last bit varies."""

import math

import numpy as np

from bake.geometry.types import Floats

_JACOBI_SWEEPS = 6  # the error is squared by each


def solve_positive(matrices: Floats, right: Floats) -> Floats:
    """Solves positive definite systems, indexed [row, column, ...] and [row, ...], by Gauss–Jordan elimination."""
    rows = np.concatenate([matrices, right[:, None]], axis=1)
    for pivot in range(len(rows)):
        scaled = rows[pivot] / rows[pivot, pivot]
        rows = rows - rows[:, pivot, None] * scaled
        rows[pivot] = scaled
    return rows[:, -1]


def eigenvectors(symmetric: Floats) -> Floats:
    """Returns the unit eigenvectors of a 3 × 3 matrix as rows, by rising eigenvalue, using Jacobi's method."""
    matrix = symmetric.copy()
    vectors = np.eye(3)
    for p, q in [(0, 1), (0, 2), (1, 2)] * _JACOBI_SWEEPS:
        off_diagonal = 2 * float(matrix[p, q])
        gap = float(matrix[q, q] - matrix[p, p])
        if abs(off_diagonal) <= 1e-15 * abs(matrix[p, p] + matrix[q, q]) + 1e-150:
            continue
        tan = off_diagonal / (gap + math.copysign(math.sqrt(gap * gap + off_diagonal * off_diagonal), gap))
        cos = 1 / math.sqrt(1 + tan * tan)
        sin = tan * cos
        for rows in (matrix, matrix.T, vectors):
            rows[[p, q]] = cos * rows[p] - sin * rows[q], sin * rows[p] + cos * rows[q]
    return vectors[matrix.diagonal().argsort(kind="stable")]
