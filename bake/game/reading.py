"""Reads a GLB as the game does. It shares no parsing with `bake.formats`, so a fault of the writer shows here."""

import json
import struct
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bake.files.json_text import Json
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, cycle
from bake.formats.common.names import unique_names
from bake.formats.gltf.images import image_name, read_header
from bake.game import file_rules, limits
from bake.game.meshes import GameMeshReader
from bake.geometry.transform import Transform, decompose
from bake.loading.declarations import check_declarations, entity_material
from bake.loading.writing import carries_own_material
from bake.model.findings import Finding
from bake.model.source import Node, Source
from bake.support import progress
from bake.support.errors import phrase

# pygltflib is slow, and fails on extras that are not objects, so it is given only these tables and keys.
_GEOMETRY_KEYS = {
    "nodes": ("mesh", "children", "matrix", "translation", "rotation", "scale"),
    "meshes": ("primitives",),
    "accessors": ("bufferView", "byteOffset", "componentType", "count", "type", "sparse"),
    "bufferViews": ("buffer", "byteOffset", "byteLength", "byteStride", "extensions"),
    "buffers": ("uri", "byteLength"),
}
_PRIMITIVE_KEYS = ("attributes", "indices", "mode", "extensions")


@dataclass(frozen=True, eq=False)
class Upload:
    """`source` holds only what the game would see. It is None if the game would stop before it had the geometry."""

    source: Source | None
    findings: tuple[Finding, ...]
    image_sizes_px: tuple[tuple[int, int], ...] = ()


def read_upload(data: bytes) -> Upload:
    """Raises `Refusal` for what is not a well-formed GLB."""
    progress.report(phrase("Reading it as the game does"), 0.0)
    try:
        return _read(data)
    except (struct.error, ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise Refusal(phrase("It is not a whole, well-formed GLB file"), DOWNLOAD_AGAIN) from error


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    magic, version, length, json_length, kind = struct.unpack_from("<4sIII4s", data)
    if (magic, version, kind) != (b"glTF", 2, b"JSON") or length > len(data):
        raise ValueError("not a GLB of version 2")
    end = 20 + json_length
    return data[20:end], data[end + 8 : length]


def _read(data: bytes) -> Upload:
    text, binary = _chunks(data)
    tree = json.loads(text)
    if findings := list(file_rules.size_findings(tree, len(data), len(text))):
        return Upload(None, tuple(findings))
    findings += file_rules.marker_findings(tree)
    findings += file_rules.reference_findings(tree)
    findings += file_rules.extras_findings(tree)
    findings += file_rules.node_findings(tree)
    gltf = _parse_geometry(tree)
    reader = GameMeshReader(gltf, binary, findings)
    image_sizes_px = _check_images(tree, reader, findings)
    parents = _scene_nodes(tree, gltf)
    count = sum(reader.triangle_count(mesh) for index in parents if (mesh := gltf.nodes[index].mesh) is not None)
    if too_many := list(file_rules.past_limit("triangles", count, limits.MOST_TRIANGLES)):
        return Upload(None, (*findings, *too_many))
    source = Source(_nodes(tree, gltf, parents, reader), file_rules.game_extras(tree), unit_m=None)
    try:
        check_declarations(dict(source.extras))
        source = _with_materials(source)
    except Refusal as refusal:
        return Upload(None, (*findings, Finding("error", "game-declaration", values=refusal.values)))
    return Upload(source if reader.is_complete else None, tuple(findings), image_sizes_px)


def _parse_geometry(tree: Json) -> Any:
    from pygltflib import GLTF2

    def only(entry: Json, keys: tuple[str, ...]) -> Json:
        return {key: entry[key] for key in keys if key in entry}

    tables = {table: [only(each, keys) for each in tree.get(table, ())] for table, keys in _GEOMETRY_KEYS.items()}
    for mesh in tables["meshes"]:
        mesh["primitives"] = [only(each, _PRIMITIVE_KEYS) for each in mesh.get("primitives", ())]
    return GLTF2.gltf_from_json(json.dumps(tables))


def _check_images(tree: Json, reader: GameMeshReader, findings: list[Finding]) -> tuple[tuple[int, int], ...]:
    sizes_px = []
    for index, image in enumerate(tree.get("images", ())):
        uri = str(image.get("uri", ""))
        data: bytes | memoryview | None = file_rules.embedded_bytes(uri) if uri.startswith("data:") else None
        if "bufferView" in image:
            data = reader.view(image["bufferView"])
        if data is not None:
            header = read_header(data)
            findings += file_rules.image_findings(image_name(image, index), header)
            sizes_px.append((header.width_px, header.height_px))
    return tuple(sizes_px)


def _scene_nodes(tree: Json, gltf: Any) -> dict[int, int | None]:
    """Maps each node of the default scene to its parent, parents first and children in their order."""
    scene = (tree.get("scenes") or [{}])[tree.get("scene") or 0]
    parents: dict[int, int | None] = {}
    waiting: list[tuple[int, int | None]] = [(index, None) for index in reversed(scene.get("nodes", []))]
    while waiting:
        index, parent = waiting.pop()
        if index in parents:
            raise cycle()
        parents[index] = parent
        waiting += [(child, index) for child in reversed(gltf.nodes[index].children or [])]
    return parents


def _nodes(tree: Json, gltf: Any, parents: dict[int, int | None], reader: GameMeshReader) -> tuple[Node, ...]:
    given = [str(tree["nodes"][index].get("name") or "") or None for index in parents]
    fallbacks = ["Empty" if gltf.nodes[index].mesh is None else "Mesh" for index in parents]
    names = dict(zip(parents, unique_names(given, fallbacks)[0], strict=True))
    nodes: list[Node] = []
    for index, parent in parents.items():
        progress.report(phrase("Reading it as the game does"), len(nodes) / len(parents))
        entry = gltf.nodes[index]
        extras = tree["nodes"][index].get("extras")
        node = Node(
            names[index],
            None if entry.mesh is None else reader.mesh(entry.mesh, names[index]),
            parent=None if parent is None else names[parent],
            extras=extras if isinstance(extras, dict) else {},
        )
        nodes.append(_with_pose(node, entry))
    return tuple(nodes)


def _with_pose(node: Node, entry: Any) -> Node:
    if entry.matrix is not None:
        matrix = np.array(entry.matrix, float).reshape(4, 4).T
        pose = decompose(matrix)
        return replace(node, transform=pose) if pose else replace(node, sheared=tuple(matrix.ravel().tolist()))
    x, y, z = map(float, entry.translation or (0, 0, 0))
    i, j, k, w = map(float, entry.rotation or (0, 0, 0, 1))
    width, height, depth = map(float, entry.scale or (1, 1, 1))
    return replace(node, transform=Transform((x, y, z), (i, j, k, w), (width, height, depth)))


def _with_materials(source: Source) -> Source:
    """Gives nodes their listed materials. Only a bullet or an entity is asked for its own; no look's name counts."""
    listed = file_rules.listed_materials(source.extras)

    def material_of(node: Node) -> str | None:
        own = node.extras.get("material") if carries_own_material(source, node) else None
        named = listed.get(node.name) or own or entity_material(source, node, source.type)
        return str(named) if named else None

    return source.with_nodes(*(replace(node, material=material_of(node)) for node in source.mesh_nodes))
