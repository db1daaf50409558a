"""Vertex normals that stay sharp across creases."""

import numpy as np

from bake.geometry.arrays import dot, group_sums, length
from bake.geometry.trig import cos_sin
from bake.geometry.types import Floats, Indices

CREASE_DEG = 35  # suits machined parts
MOST_NEIGHBOURS = 64  # a larger fan is sampled, as the work grows with its square


def unit_rows(rows: Floats) -> Floats:
    """Scales each vector on the last axis to length 1. A zero vector stays zero."""
    lengths = length(rows.T).T[..., None]
    return np.asarray(rows / np.where(lengths > 0, lengths, 1))


def face_normals_and_corner_angles(vertices: Floats, triangles: Indices) -> tuple[Floats, Floats]:
    """Returns (m, 3) unit normals, and (m, 3) angles to within 1e-4 radians, without the platform's `acos`."""
    corners = vertices[triangles]
    sides = unit_rows(np.roll(corners, -1, axis=1) - corners)
    cosine = -(sides * np.roll(sides, 1, axis=1)).sum(axis=2)
    x = np.minimum(np.abs(cosine), 1)
    acute = np.sqrt(1 - x) * (1.5707288 + x * (-0.2121144 + x * (0.074261 - 0.0187293 * x)))
    angles = np.where(cosine < 0, np.pi - acute, acute)
    return unit_rows(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])), angles


def corner_normals(vertices: Floats, triangles: Indices, crease_deg: float) -> Floats:
    """Returns a normal for each corner of a welded mesh, (3m, 3): the mean of its faces within `crease_deg`."""
    normals, angles = face_normals_and_corner_angles(vertices, triangles)
    vertex_of = triangles.ravel()
    by_vertex = np.argsort(vertex_of, kind="stable")
    valence = np.bincount(vertex_of)
    first = np.cumsum(valence) - valence
    fan = np.minimum(valence[vertex_of], MOST_NEIGHBOURS)
    corner = np.repeat(np.arange(len(vertex_of)), fan)
    step = np.arange(len(corner)) - np.repeat(np.cumsum(fan) - fan, fan)
    if valence.max(initial=0) > MOST_NEIGHBOURS:
        step = step * np.repeat(valence[vertex_of], fan) // np.repeat(fan, fan)
    other = by_vertex.take(np.repeat(first[vertex_of], fan) + step)
    columns = np.repeat(normals.T, 3, axis=1)
    beside = columns.take(other, axis=1)
    weights = angles.take(other) * (dot(np.repeat(columns, fan, axis=1), beside) >= cos_sin(crease_deg)[0])
    summed = unit_rows(np.ascontiguousarray(group_sums(corner, beside * weights, len(vertex_of)).T))
    summed = np.where(summed.any(axis=1, keepdims=True), summed, np.repeat(normals, 3, axis=0))
    summed[~summed.any(axis=1)] = (0, 1, 0)  # glTF wants unit normals, even on a face without area
    return summed
