"""From a file's unit, up axis and nose to the part's frame."""

import math
from dataclasses import replace

import numpy as np

from bake.files.limits import not_finite
from bake.formats.common.document import document_of
from bake.formats.common.names import unique_name
from bake.geometry.transform import Transform, decompose, multiply, quaternion
from bake.geometry.types import Floats, Quat, Singles, vec3
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import BODY_MOUNTS, MOUNT_PREFIX
from bake.model.source import Mesh, Node, Primitive, Source

UNITS_M = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}

UP_AXES = ("y", "z", "x", "-y", "-z", "-x")
DIRECTIONS = {
    sign + axis: np.eye(3)[place] * sense + 0.0
    for place, axis in enumerate("xyz")
    for sign, sense in (("+", 1), ("-", -1))
}
_FRAME_NAME = "Model"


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


def direction_name(direction: Floats) -> str:
    """Names the nearest of the `DIRECTIONS`."""
    return max(DIRECTIONS, key=lambda name: (DIRECTIONS[name] * direction).sum())


def turn_for(up: str, nose: str | None = None) -> Floats:
    """Returns the 3 × 3 turn that takes `up` to +Y and `nose` to −Z. The usual nose is −Z, or +Y if Z is up."""
    top = DIRECTIONS.get(up, DIRECTIONS["+" + up[-1]])
    back = -DIRECTIONS[nose or ("+y" if top[2] else "-z")]
    return np.array([np.cross(top, back) + 0.0, top, back + 0.0])


def turn_source(source: Source, turn: Floats) -> Source:
    """Makes a turn that takes axes to axes. A mount's own axes are read the same way, or seating it would undo it."""
    if (turn == np.eye(3)).all():
        return source
    source = _with_root_if_animated(source)
    parents = {node.parent for node in source.nodes}
    mounts = {
        node.name
        for node in source.empties
        if node.name.startswith(MOUNT_PREFIX)
        and source.type not in WHEEL_TYPES  # only the hinge counts, and it turns with the wheel
        and node.sheared is None
        and not (_is_animated(source) and node.name in parents)
    }
    # Whole numbers, scaled afterwards, keep a quarter turn of a quarter turn exact.
    whole = np.sign(quaternion(turn))
    length = math.sqrt(1 / np.count_nonzero(whole))

    def turn_node(node: Node) -> Node:
        if node.parent is not None and node.parent not in mounts:
            return node
        if node.sheared is not None:
            matrix = node.local_matrix()
            matrix[:3] = multiply(turn, matrix[:3])
            return replace(node, sheared=tuple(matrix.ravel().tolist()))
        if node.mesh and _has_plain_vertices(node.mesh) and node.transform == Transform() and node.name not in parents:
            return replace(node, mesh=Mesh(tuple(_turned_primitive(each, turn) for each in node.mesh.primitives)))
        pose = node.transform
        place = vec3(_turned_vectors(np.array(pose.translation_m), turn))
        return replace(node, transform=Transform(place, _product(whole, pose.rotation, length), pose.scale))

    def turn_own_axes(node: Node) -> Node:
        pose = node.transform
        rotation = _product(pose.rotation, whole * (-1, -1, -1, 1), length)
        scale = vec3(_turned_vectors(np.array(pose.scale), np.abs(turn)))
        return replace(node, transform=Transform(pose.translation_m, rotation, scale))

    nodes = (turn_own_axes(turn_node(node)) if node.name in mounts else turn_node(node) for node in source.nodes)
    return replace(source, nodes=tuple(nodes))


def _product(first: Floats | Quat, second: Floats | Quat, factor: float) -> Quat:
    """Multiplies two quaternions and a number."""
    (a, b, c, d), (i, j, k, w) = map(float, first), map(float, second)
    return (
        (d * i + a * w + b * k - c * j) * factor,
        (d * j + b * w + c * i - a * k) * factor,
        (d * k + c * w + a * j - b * i) * factor,
        (d * w - a * i - b * j - c * k) * factor,
    )


def _turned_vectors(vectors: Floats | Singles, turn: Floats) -> Floats:
    picked = vectors[..., np.abs(turn).argmax(axis=1)]
    return np.where(turn.sum(axis=1) < 0, 0 - picked, picked)


def forward_mounts(source: Source) -> list[Node]:
    """Lists a body's or chassis's mounts, each placed without a parent, if they already face forward as a car's do."""
    if not all(name in source.index_of for name in BODY_MOUNTS):
        return []
    front, left, rear, right = (source.world_matrix(name)[:3, 3] for name in BODY_MOUNTS)
    if (direction_name(front - rear), direction_name(right - left)) != ("-z", "+x"):
        return []
    parents = {node.parent for node in source.nodes}
    mounts = [node for node in source.empties if node.name.startswith(MOUNT_PREFIX) and node.name not in parents]
    poses = [decompose(source.world_matrix(node.name)) if node.parent else node.transform for node in mounts]
    return [replace(node, parent=None, transform=pose) for node, pose in zip(mounts, poses, strict=True) if pose]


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


def _turned_primitive(primitive: Primitive, turn: Floats) -> Primitive:
    def turn_vectors(vectors: Singles) -> Singles:
        return _turned_vectors(vectors, turn).astype(np.float32)

    attributes = {name: turn_vectors(rows) if name == "NORMAL" else rows for name, rows in primitive.attributes.items()}
    return replace(primitive, positions=turn_vectors(primitive.positions), attributes=attributes)
