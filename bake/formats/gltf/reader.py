"""Reads glTF and GLB."""

from typing import Any

import numpy as np

from bake.files import limits
from bake.files.json_text import Json
from bake.files.limits import Refusal, cycle, malformed_data, not_finite, out_of_range, too_deep
from bake.files.text import detect_encoding
from bake.formats.common.document import GltfDocument, NodeOrigin, own_extras
from bake.formats.common.names import MOST_NOTES, unique_names
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.reading import UNNAMED, FileContents
from bake.formats.gltf import container, draco, extensions
from bake.formats.gltf.buffers import resolve_views
from bake.formats.gltf.images import pack_images
from bake.formats.gltf.meshes import MeshReader, instance_count, triangle_count
from bake.formats.gltf.references import as_count, check_references
from bake.formats.gltf.skins import in_rest_pose
from bake.geometry.transform import NO_ROTATION, Transform, decompose
from bake.model.findings import Finding
from bake.model.source import Mesh, Node, Source
from bake.support import progress
from bake.support.errors import phrase

_LARGEST_SINGLE = 3.4e38
_UNMOVED = Transform()


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    encoding = None if data.startswith(container.MAGIC) else encoding or detect_encoding(data)
    try:
        tree, binary = container.unpack(data, encoding)
    except Refusal as refusal:
        if encoding and not encoding.startswith("utf"):  # in the wrong one, half a character can read as a backslash
            refusal.remedy = phrase("It was read as {encoding}. Save it as UTF-8 (or give another with --encoding)")
            refusal.values["encoding"] = encoding
        raise
    if type(tree.get("nodes")) is list:
        limits.check_nodes(len(tree["nodes"]))
    extensions.check_extensions(tree)
    check_references(tree)
    document = GltfDocument(tree)
    parents, in_scene = _hierarchy(document)
    _check_triangles(document, in_scene, with_streams=False)
    document.views = resolve_views(tree, binary, neighbours)
    if draco.EXTENSION in tree.get("extensionsUsed", ()):
        _check_triangles(document, in_scene, with_streams=True)
    draco.decompress(document)
    _check_triangles(document, in_scene, with_streams=False)
    extensions.undeclare(tree, *extensions.COMPRESSIONS)
    image_notes = pack_images(document, neighbours)

    entries = document.table("nodes")
    given = [_name(entry) for entry in entries]
    fallbacks = [_fallback_name(document, entry) for entry in entries]
    names, name_notes = unique_names(given, fallbacks, [entry.get("mesh") for entry in entries])
    reader = MeshReader(document)
    nodes = []
    mesh_notes = list[Finding]()
    for index, entry in enumerate(entries):
        progress.report(phrase("Reading nodes"), index / len(entries))
        place = f"nodes[{index}]"
        name = names[index]
        parent = parents[index]
        mesh = reader.mesh_of(entry, place) if "mesh" in entry and in_scene[index] else None
        if mesh is not None and len(mesh_notes) < 4 * MOST_NOTES:
            mesh_notes += _mesh_notes(entry, name, mesh)
        if mesh is not None and not mesh.primitives:
            mesh = None
        transform, sheared = _pose(entry, place)
        nodes.append(
            Node(
                name,
                mesh,
                transform=transform,
                parent=None if parent is None else names[parent],
                extras=entry["extras"] if type(entry.get("extras")) is dict else {},
                in_scene=in_scene[index],
                sheared=sheared,
                origin=NodeOrigin(document, index, name, keeps_mesh="mesh" in entry and mesh is None),
            )
        )
    _check_total_scale(nodes, parents)
    source = Source(tuple(nodes), notes=(*name_notes, *mesh_notes, *image_notes), document=document)
    if document.table("skins") and "physics_manifest" not in own_extras(tree):  # a baked asset stays as measured
        source = in_rest_pose(source, document)
    hidden = _descendants(entries, [index for index, entry in enumerate(entries) if extensions.is_hidden(entry)])
    hidden_names = [names[index] for index in sorted(hidden) if nodes[index].mesh]
    return FileContents(source, 1.0, given, encoding, left_out=dict.fromkeys(hidden_names, "hidden"))


def _hierarchy(document: GltfDocument) -> tuple[list[int | None], list[bool]]:
    """Finds each node's parent, and whether it is in the default scene. A file without scene or nodes is given them."""
    tree = document.tree
    if not document.table("nodes"):
        limits.check_nodes(len(document.table("meshes")))
        tree["nodes"] = [{"mesh": index} for index in range(len(document.table("meshes")))]
        tree["scenes"] = [{**document.scene, "nodes": list(range(len(tree["nodes"])))}] if "scene" not in tree else []
        tree.pop("scene", None)
    entries = document.table("nodes")
    parents: list[int | None] = [None] * len(entries)
    for index, entry in enumerate(entries):
        for child in entry.get("children", ()):
            if parents[child] not in (None, index):
                raise Refusal(phrase("A node has two parents, or the nodes form a cycle"))
            parents[child] = index
    roots = [index for index, parent in enumerate(parents) if parent is None]
    if len(_descendants(entries, roots)) < len(entries):
        raise cycle()
    if tree.get("scene") is None or not document.table("scenes"):
        tree["scene"] = 0
    if not document.table("scenes"):
        tree["scenes"] = [{"nodes": roots}]
    tree["scene"] = as_count(tree["scene"], "scene")
    if tree["scene"] >= len(tree["scenes"]):
        raise out_of_range("scene")
    shown = _descendants(entries, document.scene.get("nodes", []))
    for index in shown:
        if parents[index] not in shown:
            parents[index] = None
    return parents, [index in shown for index in range(len(entries))]


def _descendants(entries: list[Json], roots: list[int]) -> set[int]:
    found: set[int] = set()
    level = set(roots)
    for _ in range(limits.MAX_DEPTH):
        found |= level
        level = {child for index in level for child in entries[index].get("children", ())} - found
        if not level:
            return found
    raise too_deep()


def _check_triangles(document: GltfDocument, in_scene: list[bool], with_streams: bool) -> None:
    counts = [triangle_count(document, mesh, with_streams) for mesh in range(len(document.table("meshes")))]
    shown = (node for node, shows in zip(document.table("nodes"), in_scene, strict=True) if shows and "mesh" in node)
    limits.check_triangles(sum(counts[node["mesh"]] * instance_count(document, node) for node in shown))


def _name(entry: Json) -> str | None:
    name = entry.get("name")
    return str(name) if type(name) in (str, int, float) and str(name).strip() else None


def _fallback_name(document: GltfDocument, entry: Json) -> str:
    return (_name(document.table("meshes")[entry["mesh"]]) or UNNAMED) if "mesh" in entry else "Empty"


def _numbers(entry: Json, key: str, default: tuple[float, ...], place: str) -> Any:
    values = entry.get(key)
    if values is None:
        return default
    if type(values) is not list or len(values) != len(default) or not all(type(v) in (int, float) for v in values):
        raise malformed_data(f"{place}.{key}")
    if max(map(abs, values)) > _LARGEST_SINGLE:
        raise not_finite(f"{place}.{key}")
    return tuple(map(float, values))


def _pose(entry: Json, place: str) -> tuple[Transform, tuple[float, ...] | None]:
    if entry.get("matrix") is not None:
        matrix = np.array(_numbers(entry, "matrix", (0.0,) * 16, place)).reshape(4, 4).T
        matrix[3] = 0, 0, 0, 1
        if (matrix != np.eye(4)).any():  # some exporters write a unit matrix beside the real pose
            transform = decompose(matrix)
            return (_UNMOVED, tuple(matrix.ravel().tolist())) if transform is None else (transform, None)
    translation = _numbers(entry, "translation", _UNMOVED.translation_m, place)
    rotation = _numbers(entry, "rotation", NO_ROTATION, place)
    scale = _numbers(entry, "scale", _UNMOVED.scale, place)
    return Transform(translation, rotation, scale), None


def _total_scale(index: int | None, nodes: list[Node], parents: list[int | None], known: dict[Any, float]) -> float:
    """Multiplies the scales down to a node. As a closure that calls itself, it would keep the model alive."""
    if index is not None and index not in known:
        sheared = nodes[index].sheared
        factors = nodes[index].transform.scale if sheared is None else (*sheared[:3], *sheared[4:7], *sheared[8:11])
        known[index] = _total_scale(parents[index], nodes, parents, known) * max(map(abs, factors))
    return known[index]


def _check_total_scale(nodes: list[Node], parents: list[int | None]) -> None:
    """Refuses nested scales that multiply to infinity."""
    known: dict[int | None, float] = {None: 1.0}
    for index, parent in enumerate(parents):
        if parent is not None and _total_scale(index, nodes, parents, known) > _LARGEST_SINGLE:
            raise not_finite(f"nodes[{index}].scale")


def _mesh_notes(entry: Json, name: str, mesh: Mesh) -> list[Finding]:
    notes = [Finding("info", "points-and-lines-skipped", name)] if mesh.origin.skipped else []
    if mesh.primitives and "skin" in entry:
        notes.append(Finding("info", "rest-shape", name))
    return notes
