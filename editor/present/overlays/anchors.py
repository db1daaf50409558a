"""Where on its node a label points."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.types import Floats
from editor.present.overlays.node_meshes import NodeMesh
from viewport.camera import Camera
from viewport.overlays import LitMesh, place_points
from viewport.shape import Shape
from viewport.visibility import clearest_points

TOWARDS_VIEWER = Camera().axes[2]
SAMPLED_FACES = 200
MOST_NODES = 300  # beyond this, looking for clear spots costs more than it helps

# Found once for each set of shapes and kept in each shape's own frame, so that a label rides along in a drag.
_found: WeakKeyDictionary[Shape, tuple[list[int], list[Floats | None]]] = WeakKeyDictionary()
_faces: WeakKeyDictionary[Shape, Floats] = WeakKeyDictionary()


def clear_spots(nodes: Sequence[NodeMesh]) -> dict[NodeMesh, Floats]:
    """Finds an unhidden point, in the scene's frame, on each node that the default camera sees."""
    if not 0 < len(nodes) <= MOST_NODES:
        return {}
    key = nodes[0].shape
    identities = [id(node.shape) for node in nodes]
    known = _found.get(key)
    if known is None or known[0] != identities:
        points = clearest_points([LitMesh(node.shape, matrix=node.shape_matrix) for node in nodes], Camera())
        own = [
            None if point is None else place_points(point, np.linalg.pinv(node.shape_matrix).astype(float))
            for node, point in zip(nodes, points, strict=True)
        ]
        known = _found[key] = identities, own
    spots = zip(nodes, known[1], strict=True)
    return {node: place_points(point, node.shape_matrix) for node, point in spots if point is not None}


def anchors(node: NodeMesh, spot_m: Floats | None) -> Floats:
    """Lists where a label may point, best first: what sticks out, the clear spot, then faces from near to far."""
    shape = node.shape
    if shape not in _faces:
        centres = shape.positions_m[shape.triangles[:: len(shape.triangles) // SAMPLED_FACES + 1]].mean(
            axis=1, dtype=float
        )
        _faces[shape] = centres[np.argsort(-(place_points(centres, node.shape_matrix) @ TOWARDS_VIEWER))]
    groups = [np.empty((0, 3)) if spot_m is None else spot_m, place_points(_faces[shape], node.shape_matrix)]
    if node.sticks_out and node.enclosure and node.enclosure.outside_m is not None:
        outside = place_points(node.enclosure.outside_m[:SAMPLED_FACES], node.part_matrix)
        groups.insert(0, outside[np.argsort(-(outside @ TOWARDS_VIEWER))])
    return np.concatenate(groups)
