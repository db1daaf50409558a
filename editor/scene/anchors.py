"""Where on its node a label points."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.types import Floats
from editor.scene.node_meshes import NodeMesh
from viewport.camera import Camera
from viewport.overlays import Solid, placed
from viewport.shape import Shape
from viewport.visibility import clearest_points

TOWARDS_VIEWER = Camera().axes[2]
SAMPLED_FACES = 200
MOST_PIECES = 300  # beyond this, looking for clear spots costs more than it helps

# Found once for each set of shapes and kept in each shape's own frame, so that a label rides along in a drag.
_found: WeakKeyDictionary[Shape, tuple[list[int], list[Floats | None]]] = WeakKeyDictionary()
_faces: WeakKeyDictionary[Shape, Floats] = WeakKeyDictionary()


def clear_spots(pieces: Sequence[NodeMesh]) -> dict[NodeMesh, Floats]:
    """Of the pieces that the first view shows, in the scene's frame."""
    if not 0 < len(pieces) <= MOST_PIECES:
        return {}
    key, identities = pieces[0].shape, [id(piece.shape) for piece in pieces]
    known = _found.get(key)
    if known is None or known[0] != identities:
        points = clearest_points([Solid(piece.shape, matrix=piece.shape_matrix) for piece in pieces], Camera())
        own = [
            None if point is None else placed(point, np.linalg.pinv(piece.shape_matrix).astype(float))
            for piece, point in zip(pieces, points, strict=True)
        ]
        known = _found[key] = identities, own
    spots = zip(pieces, known[1], strict=True)
    return {piece: placed(point, piece.shape_matrix) for piece, point in spots if point is not None}


def anchors(piece: NodeMesh, spot_m: Floats | None) -> Floats:
    """Best first: what sticks out, the clear spot, then faces from near to far in case those are cut away."""
    shape = piece.shape
    if shape not in _faces:
        centres = shape.positions_m[shape.triangles[:: len(shape.triangles) // SAMPLED_FACES + 1]].mean(
            axis=1, dtype=float
        )
        _faces[shape] = centres[np.argsort(-(placed(centres, piece.shape_matrix) @ TOWARDS_VIEWER))]
    groups = [np.empty((0, 3)) if spot_m is None else spot_m, placed(_faces[shape], piece.shape_matrix)]
    if piece.sticks_out and piece.enclosure and piece.enclosure.outside_m is not None:
        outside = placed(piece.enclosure.outside_m[:SAMPLED_FACES], piece.part_matrix)
        groups.insert(0, outside[np.argsort(-(outside @ TOWARDS_VIEWER))])
    return np.concatenate(groups)
