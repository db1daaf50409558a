"""From a file's unit and up axis to the part's frame."""

import math
from dataclasses import replace

import numpy as np

from bake.files.limits import not_finite
from bake.formats.common.document import document_of
from bake.formats.common.names import unique_name
from bake.geometry.transform import Transform, multiply
from bake.geometry.types import Singles, vec3
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import MOUNT_PREFIX
from bake.model.source import Mesh, Node, Source

UNITS_M = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}

_HALF_ROOT = math.sqrt(0.5)
_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
_FRAME_NAME = "Model"


def with_unit(source: Source, unit: str) -> Source:
    """Rescales the source as if its file had been read in `unit`."""
    return replace(scale_source(source, UNITS_M[unit] / (source.unit_m or 1.0)), unit_m=UNITS_M[unit])


def _checkpoint_names(source: Source) -> set[str]:
    track = source.extras.get("track")
    names = track.get("checkpoints") if isinstance(track, dict) else None
    return set(map(str, names)) if isinstance(names, list | tuple) else set()


def scale_source(source: Source, factor: float) -> Source:
    """Scales about the origin. Empties move and stay rigid.

    A mesh from glTF takes the factor as its node's scale, so that its data is saved as it came. Any other mesh takes
    it in its vertices.
    """
    if factor == 1:
        return source
    source = _with_root_if_animated(source)
    # Below an animated node, poses must stay as its keyframes have them.
    parents = {node.parent for node in source.nodes if node.parent} if _is_animated(source) else set()
    holders = {name for name in parents if not name.startswith(MOUNT_PREFIX)}
    checkpoints = _checkpoint_names(source)
    meshes = {
        node.mesh: _scaled_mesh(node.mesh, factor)
        for node in source.nodes
        if node.mesh and _has_plain_vertices(node.mesh)
    }

    def frame_scale(node: Node) -> float:
        """Returns the factor by which the node's own frame grows."""
        if node.mesh is not None:
            return 1.0 if node.mesh in meshes else factor
        draws = node.origin is not None and node.origin.keeps_mesh
        # A kill zone or a checkpoint is a box, whose size is its scale.
        is_box = node.name.startswith("KillZone") or node.name in checkpoints
        return factor if draws or node.name in holders or is_box else 1.0

    def move_node(node: Node) -> Node:
        outer = 1.0 if node.parent is None else frame_scale(source.node(node.parent))
        along = factor / outer
        own = frame_scale(node) / outer
        mesh = meshes.get(node.mesh, node.mesh) if node.mesh else None
        if node.sheared is not None:
            matrix = node.local_matrix()
            matrix[:3] *= own, own, own, along
            return replace(node, mesh=mesh, sheared=tuple(matrix.ravel().tolist()))
        pose = node.transform
        translation = vec3([v * along for v in pose.translation_m])
        scale = vec3([v * own for v in pose.scale])
        return replace(node, mesh=mesh, transform=Transform(translation, pose.rotation, scale))

    return replace(source, nodes=tuple(map(move_node, source.nodes)))


def turn_upright(source: Source, up: str, is_turned: bool) -> Source:
    """Turns the file's `up` axis to +Y. `is_turned` says that its reader has already turned Z to Y."""
    quarter_turns = (int(up == "z") - int(is_turned)) % 4
    for _ in range(quarter_turns):
        source = z_up_to_y_up(source)
    return source


def z_up_to_y_up(source: Source) -> Source:
    """Maps (x, y, z) to (x, z, −y). A mount's own axes are read the same way, or seating it would undo the turn."""
    source = _with_root_if_animated(source)
    parents = {node.parent for node in source.nodes}
    mounts = {
        node.name
        for node in source.empties
        if node.name.startswith(MOUNT_PREFIX)
        and source.type not in WHEEL_TYPES  # only the hinge counts, and that is X either way
        and node.sheared is None
        and not (_is_animated(source) and node.name in parents)
    }

    def turn_node(node: Node) -> Node:
        if node.parent is not None and node.parent not in mounts:
            return node
        if node.sheared is not None:
            return replace(node, sheared=tuple(multiply(_Z_UP, node.local_matrix()).ravel().tolist()))
        if node.mesh and _has_plain_vertices(node.mesh) and node.transform == Transform() and node.name not in parents:
            return replace(node, mesh=_turned_mesh(node.mesh))
        x, y, z = node.transform.translation_m
        i, j, k, w = node.transform.rotation
        i, j, k, w = ((each * _HALF_ROOT) for each in (i - w, j + k, k - j, w + i))
        return replace(node, transform=Transform((x, z, 0.0 - y), (i, j, k, w), node.transform.scale))

    nodes = (_with_y_up(turn_node(node)) if node.name in mounts else turn_node(node) for node in source.nodes)
    return replace(source, nodes=tuple(nodes))


def _with_y_up(node: Node) -> Node:
    """Turns a node about its own X, so that its +Y is where its +Z was."""
    i, j, k, w = node.transform.rotation
    x, y, z = node.transform.scale
    i, j, k, w = ((each * _HALF_ROOT) for each in (i + w, j + k, k - j, w - i))
    return replace(node, transform=Transform(node.transform.translation_m, (i, j, k, w), (x, z, y)))


def _has_plain_vertices(mesh: Mesh) -> bool:
    return mesh.origin is None and mesh.instances is None


def _is_animated(source: Source) -> bool:
    return bool(document_of(source).table("animations"))


def _with_root_if_animated(source: Source) -> Source:
    """Adds a top node to take the change of frame, since an animation overwrites its own nodes' poses."""
    roots = [node for node in source.nodes if node.parent is None and node.in_scene]
    if not _is_animated(source) or all(node.origin is None for node in roots):
        return source
    frame = Node(unique_name(_FRAME_NAME, source.index_of))
    return source.with_nodes(*(replace(node, parent=frame.name) for node in roots), frame)


def _scaled_mesh(mesh: Mesh, factor: float) -> Mesh:
    def scale_positions(positions: Singles) -> Singles:
        with np.errstate(over="ignore"):
            singles = (positions.astype(np.float64) * factor).astype(np.float32)
        if factor > 1 and not np.isfinite(singles).all():
            raise not_finite("POSITION")
        return singles

    return Mesh(tuple(replace(each, positions=scale_positions(each.positions)) for each in mesh.primitives))


def _turned_mesh(mesh: Mesh) -> Mesh:
    def turn_vectors(vectors: Singles) -> Singles:
        return np.stack([vectors[:, 0], vectors[:, 2], np.float32(0) - vectors[:, 1]], axis=1)

    return Mesh(
        tuple(
            replace(
                primitive,
                positions=turn_vectors(primitive.positions),
                attributes={k: turn_vectors(v) if k == "NORMAL" else v for k, v in primitive.attributes.items()},
            )
            for primitive in mesh.primitives
        )
    )
