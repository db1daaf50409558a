"""Where a wheel's mount belongs, judged from its meshes."""

import math
from collections.abc import Iterable

import numpy as np

from bake.geometry.arrays import compact_mesh, cross, dot, length
from bake.geometry.axis import find_axis
from bake.geometry.transform import Transform
from bake.geometry.types import Floats, Indices, Quat
from bake.model import canonical
from bake.model.manifest import Mount
from bake.model.source import Node, Source

LEAST_TILT_DEG = 0.2  # a mount that is nearer than this to the axis is not worth turning
_SNAP_SINE = 8e-4  # under 0.05°: an axle this near to X, Y or Z is taken to be along it
# An axle along X that passes this near to the centre of the box goes through it, as the game's own does.
_SNAP_M = 25e-6
_SNAP_SHARE = 1e-3  # of the longest edge


def found_hinge(source: Source, nodes: Iterable[Node] | None = None) -> Transform | None:
    """Finds a mount on the axis of these mesh nodes, or of all, halfway along them. It is None without an axis."""
    columns, triangles = joined_meshes(source, source.mesh_nodes if nodes is None else nodes)
    axis = find_axis(columns, triangles)
    if axis is None:
        return None
    along = dot(axis.direction, columns)
    middle = axis.point + axis.direction * ((along.min() + along.max()) / 2 - dot(axis.direction, axis.point))
    nearest = int(np.abs(axis.direction).argmax())
    direction = axis.direction * np.sign(axis.direction[nearest])
    if length(cross(direction, np.eye(3)[nearest])) < _SNAP_SINE:
        direction = np.eye(3)[nearest]
        low = columns.min(axis=1)
        high = columns.max(axis=1)
        centre = (low + high) / 2
        middle[nearest] = centre[nearest]
        if nearest == 0 and length(middle - centre) <= min(_SNAP_M, _SNAP_SHARE * (high - low).max()):
            middle = centre
    return Transform(canonical.position(middle), _turn_from_x(direction))


def tilt_between_deg(found: Transform, hinge: Mount) -> float:
    """Measures the angle between two hinges, for messages only, since it takes the platform's arc cosine."""
    cosine = abs(float(dot(found.matrix()[:3, 0], hinge.matrix()[:3, 0])))
    return round(math.degrees(math.acos(min(cosine, 1.0))), 2)


def joined_meshes(source: Source, nodes: Iterable[Node]) -> tuple[Floats, Indices]:
    """Joins the finite meshes into used vertices (3, n) in the part's frame, and triangles (m, 3)."""
    all_columns = [np.empty((3, 0))]
    all_triangles = [np.empty((0, 3), np.int32)]
    count = 0
    for node in nodes:
        assert node.mesh is not None
        vertices, triangles = node.mesh.placed_arrays(source.world_matrix(node.name))
        used, triangles = compact_mesh(triangles, len(vertices))
        columns = vertices.T if len(used) == len(vertices) else vertices[used].T
        if np.isfinite(columns).all():
            all_columns.append(columns)
            all_triangles.append(triangles + np.int32(count))
            count += len(used)
    return np.ascontiguousarray(np.concatenate(all_columns, axis=1)), np.concatenate(all_triangles)


def _turn_from_x(direction: Floats) -> Quat:
    """Returns the shortest turn that takes +X onto a unit direction, which is not −X."""
    x, y, z = direction.tolist()
    size = float(np.sqrt(2 + 2 * x))
    return 0.0, -z / size + 0.0, y / size + 0.0, (1 + x) / size
