"""Skinned meshes. glTF ignores such a node's own place: its joints and their inverse bind matrices place each vertex.

Reading puts the node where its mesh shows at rest or, if the joints bend it, the vertices. Writing binds the skin anew
where an edit has moved the node or a joint, so that every viewer shows what was measured.
"""

from dataclasses import replace

import numpy as np

from bake.files.json_text import Json, copy_json
from bake.files.limits import malformed_data, out_of_range
from bake.formats.common.document import GltfDocument
from bake.formats.common.numbers import as_positions
from bake.formats.gltf.accessors import AccessorReader, Array, add_accessor
from bake.geometry.normals import unit_rows
from bake.geometry.transform import apply, decompose, determinant, invert, multiply
from bake.geometry.types import Floats
from bake.model.source import Mesh, Node, Primitive, Source

_SAME_PLACE_SHARE = 2e-5  # of the mesh's reach from the origin: the rounding of single-precision matrices


def in_rest_pose(source: Source, document: GltfDocument) -> Source:
    """Puts each skinned mesh where it shows at rest. Most already show where their node puts them, and are left."""
    accessors = AccessorReader(document)
    parents = {node.parent for node in source.nodes}
    posed = []
    for node, entry in zip(source.nodes, document.table("nodes"), strict=True):
        if "skin" not in entry or node.mesh is None:
            continue
        matrices = _joint_matrices(source, node, document.table("skins")[entry["skin"]], accessors)
        shown = _skin_mesh(node.mesh, matrices)
        world = source.world_matrix(node.name)
        if _is_same(node.mesh, world, shown, world):
            continue
        # Moving the node keeps the mesh's own data, shape keys included.
        influences = _influences(node.mesh.primitives[0], len(matrices))
        matrix = matrices[influences[0][0][0]] if influences else np.eye(4)
        transform = decompose(multiply(node.local_matrix(), matrix))
        if transform and node.name not in parents and _is_same(node.mesh, multiply(world, matrix), shown, world):
            posed.append(replace(node, transform=transform, sheared=None))
        else:
            posed.append(replace(node, mesh=shown))
    return source.with_nodes(*posed) if posed else source


def rebind_skins(output: GltfDocument, source: Source) -> None:
    """Binds each skin anew whose node or joints have moved. `output` must have the source's nodes, in their order."""
    skinned = [pair for pair in zip(source.nodes, output.table("nodes"), strict=True) if "skin" in pair[1]]
    accessors = AccessorReader(output)
    for node, entry in skinned:
        if node.mesh is None:
            continue
        skin = output.table("skins")[entry["skin"]]
        world = source.world_matrix(node.name)
        if _is_same(node.mesh, world, _skin_mesh(node.mesh, _joint_matrices(source, node, skin, accessors)), world):
            continue
        joints = [source.world_matrix(source.nodes[joint].name) for joint in skin["joints"]]
        if not all(map(determinant, joints)):
            del entry["skin"]
            continue
        if sum(other.get("skin") == entry["skin"] for _, other in skinned) > 1:
            skin = copy_json(skin)
            entry["skin"] = output.add("skins", skin)
        binds = np.array([multiply(invert(joint), world).T.ravel() for joint in joints], "<f4")
        skin["inverseBindMatrices"] = add_accessor(output, binds, None)


def _joint_matrices(source: Source, node: Node, skin: Json, accessors: AccessorReader) -> Floats:
    """Returns the (k, 4, 4) motions of the joints, in the node's frame. There are none if the node has no size."""
    world = source.world_matrix(node.name)
    joints = skin.get("joints", ())
    if not joints or not determinant(world):
        return np.empty((0, 4, 4))
    binds = np.tile(np.eye(4), (len(joints), 1, 1))
    if "inverseBindMatrices" in skin:
        stored = accessors.singles(skin["inverseBindMatrices"])
        if stored.shape[1] != 16 or len(stored) < len(joints):
            raise malformed_data("inverseBindMatrices")
        binds[:, :3] = stored[: len(joints)].reshape(-1, 4, 4).transpose(0, 2, 1)[:, :3]
    to_node = invert(world)
    poses = [source.world_matrix(source.nodes[joint].name) for joint in joints]
    return np.array([multiply(to_node, multiply(pose, bind)) for pose, bind in zip(poses, binds, strict=True)])


def _skin_mesh(mesh: Mesh, matrices: Floats) -> Mesh:
    return replace(mesh, primitives=tuple(_skin_primitive(each, matrices) for each in mesh.primitives))


def _is_same(mesh: Mesh, matrix: Floats, other: Mesh, other_matrix: Floats) -> bool:
    points = apply(matrix, np.concatenate([each.positions for each in mesh.primitives]))
    other_points = apply(other_matrix, np.concatenate([each.positions for each in other.primitives]))
    return bool(np.abs(points - other_points).max() <= _SAME_PLACE_SHARE * np.abs(points).max())


def _skin_primitive(primitive: Primitive, matrices: Floats) -> Primitive:
    influences = _influences(primitive, len(matrices)) if len(matrices) else []
    if not influences:
        return primitive
    total = sum((weights for _, weights in influences), np.zeros(len(primitive.positions)))[:, None]

    def blend_joints(rows: Array, by_joint: Floats) -> Floats:
        """A vertex without any weight stays with its node."""
        x, y, z = (rows[:, axis, None].astype(np.float64) for axis in range(3))
        moved = np.zeros((len(rows), 3))
        for joints, weights in influences:
            along_x, along_y, along_z, origin = (by_joint[joints, :3, column] for column in range(4))
            moved += weights[:, None] * (along_x * x + along_y * y + along_z * z + origin)
        return np.where(total > 0, moved / np.where(total > 0, total, 1), rows[:, :3])

    attributes = {name: values for name, values in primitive.attributes.items() if name != "TANGENT"}
    if "NORMAL" in attributes and attributes["NORMAL"].shape[1] == 3:
        turns = np.zeros_like(matrices)
        turns[:, :3, :3] = [(invert(each) if determinant(each) else each)[:3, :3].T for each in matrices]
        attributes["NORMAL"] = unit_rows(blend_joints(attributes["NORMAL"], turns)).astype(np.float32)
    mirrors = np.array([determinant(each) < 0 for each in matrices])
    mirrored = sum((weights * mirrors[joints] for joints, weights in influences), np.zeros(len(total)))
    flipped = (mirrored > total[:, 0] / 2)[primitive.triangles[:, :1]]
    triangles = np.where(flipped, primitive.triangles[:, ::-1], primitive.triangles)
    positions = as_positions(blend_joints(primitive.positions, matrices))
    return replace(primitive, positions=positions, triangles=triangles, attributes=attributes)


def _influences(primitive: Primitive, joint_count: int) -> list[tuple[Array, Floats]]:
    """Lists a joint and a weight for each vertex, for each of the slots that some vertex uses."""
    influences = []
    for name, joints in primitive.attributes.items():
        weights = primitive.attributes.get(name.replace("JOINTS_", "WEIGHTS_"))
        if not name.startswith("JOINTS_") or weights is None:
            continue
        if joints.shape != weights.shape:
            raise malformed_data(name)
        used = np.where(weights > 0, joints, 0).astype(np.int64)
        if used.min() < 0 or used.max() >= joint_count:
            raise out_of_range(name)
        shares = np.where(weights > 0, weights, 0).astype(np.float64)
        influences += [(used[:, slot], shares[:, slot]) for slot in range(used.shape[1]) if shares[:, slot].any()]
    return influences
