"""The add-on's description of a scene as a reading, with +Y up. It is the same for a file and for the live link."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from bake.files import limits
from bake.formats.common.document import GltfDocument, document_of
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import FileContents, LeftOutReason
from bake.formats.gltf import reader as gltf
from bake.geometry.transform import Transform, decompose, determinant, invert, multiply
from bake.geometry.types import Floats, vec3
from bake.model.material_names import matched_material
from bake.model.source import Mesh, Node, Source
from blender.wire import Message

Y_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])  # from Blender's axes to the part's


def resize_matrix(matrix: Floats, factor: float, has_mesh: bool) -> Floats:
    """Scales about the origin. An empty only moves, so that a mount stays rigid."""
    scaled = matrix.copy()
    scaled[:3, 0 if has_mesh else 3 :] *= factor
    return scaled


def textured_meshes(model: Message, neighbours: Neighbours) -> Source:
    """Reads the meshes of a `model` message, as a node for each object with all its pieces."""
    if "glb" not in model:
        return Source(())
    exported = gltf.read(model["glb"].tobytes(), neighbours, None).source
    pieces: dict[str, list[Node]] = {}
    for piece in exported.nodes:
        pieces.setdefault(model["owners"][piece.name], []).append(piece)
    nodes = []
    for name, some in pieces.items():
        if meshes := [each.mesh for each in some if each.mesh]:
            primitives = tuple(primitive for mesh in meshes for primitive in mesh.primitives)
            nodes.append(Node(name, replace(meshes[0], primitives=primitives)))
        else:
            nodes.append(Node(name, origin=some[0].origin))  # by which a rule knows an object that has no faces
    return replace(exported, nodes=tuple(nodes))


def scene_reading(objects: Sequence[Message], properties: str, meshes: Source, factor: float = 1.0) -> FileContents:
    """Places the nodes of `meshes` as the add-on's `objects` say, in Blender's units times `factor`."""
    limits.check_nodes(len(objects))
    document = document_of(meshes) if meshes.document else GltfDocument({"scenes": [{}]})
    document.scene.clear()
    document.scene["extras"] = json.loads(properties)
    listed = document.scene["extras"].get("materials")
    nodes = {each["name"]: Node(each["name"]) for each in objects} | {each.name: each for each in meshes.nodes}
    left_out: dict[str, LeftOutReason] = {}
    worlds = {}
    for each in objects:
        name = each["name"]
        node = nodes[name] = replace(nodes[name], extras=json.loads(each["properties"]))
        if each["left_out"] and not (each["left_out"] == "cutter" and _has_material(node, each, listed)):
            left_out[name] = each["left_out"]
        positions = [primitive.positions for primitive in node.mesh.primitives] if node.mesh else []
        if not all(np.isfinite(numbers).all() for numbers in (each["matrix"], *positions)):
            raise limits.not_finite(name)
        turned = multiply(multiply(Y_UP, np.array(each["matrix"])), Y_UP.T)
        worlds[name] = resize_matrix(turned, factor, node.mesh is not None)
    parents = {each["name"]: each["parent"] for each in objects}
    instancers = {each["parent"] for each in objects if each["is_instance"]}
    placed = []
    for name, parent in parents.items():
        node = nodes[name]
        while parent in left_out:
            parent = parents[parent]
        if name not in left_out:
            placed.append(_place_node(node, parent, worlds))
        elif node.mesh or name not in instancers:  # the live link sends no hidden mesh
            placed.append(_place_node(replace(node, mesh=node.mesh or Mesh(())), None, worlds))
    left_out = {each.name: left_out[each.name] for each in placed if each.name in left_out}
    source = Source(tuple(placed), notes=tuple(each for each in meshes.notes if not each.node), document=document)
    object_names = {each["name"]: each["object"] for each in objects}
    return FileContents(source, 1.0, [object_names[each.name] for each in placed], left_out=left_out)


def _has_material(cutter: Node, described: Message, listed: object) -> bool:
    """A cutter that is drawn as wire is surely a tool, whatever Blender material it was copied with."""
    entries = listed if isinstance(listed, list) else []
    is_listed = any(isinstance(each, dict) and each.get("mesh_node") == cutter.name for each in entries)
    primitives = cutter.mesh.primitives if cutter.mesh and not described["is_wire"] else ()
    has_look = any(matched_material(each.look_name or "") for each in primitives)
    return bool(cutter.extras.get("material")) or is_listed or has_look


def _place_node(node: Node, parent: str | None, worlds: Mapping[str, Floats]) -> Node:
    parent = parent if parent and determinant(worlds[parent]) else None
    local = multiply(invert(worlds[parent]), worlds[node.name]) if parent else worlds[node.name]
    # As in Blender's glTF export, a mirror negates all three scales. Stored edits of a scale or a turn rely on that.
    sign = -1.0 if determinant(local) < 0 else 1.0
    if transform := decompose(resize_matrix(local, sign, has_mesh=True)):
        translation, scale = (vec3(np.multiply(each, sign)) for each in (transform.translation_m, transform.scale))
        transform = Transform(translation, transform.rotation, scale)
    sheared = None if transform else tuple(local.ravel().tolist())
    return replace(node, transform=transform or Transform(), parent=parent, sheared=sheared)
