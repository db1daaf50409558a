"""Writes any source as one GLB. Reading that file and writing it again gives the same bytes."""

from bake.files.json_text import Json, copy_json
from bake.formats.common.document import GltfDocument, document_of, with_extras
from bake.formats.gltf import container
from bake.formats.gltf.node_writer import write_nodes
from bake.formats.gltf.pruning import prune
from bake.formats.gltf.references import TABLES
from bake.model.source import Source

GENERATOR = "Open4WD Editor"
_VIEW_ALIGNMENT = 8  # metadata extensions store 64-bit values


def build_document(source: Source, root_extras: Json, scene_extras: Json) -> GltfDocument:
    """Copies the source's document, with its present nodes and these extras."""
    original = document_of(source)
    tree = copy_json({key: value for key, value in original.tree.items() if key not in ("extras", "asset")})
    asset = {"version": "2.0", **original.tree.get("asset", {"generator": GENERATOR})}
    output = GltfDocument({"asset": asset, "scene": 0, "scenes": [{}], "nodes": [], **tree}, list(original.views))
    write_nodes(output, original, source)
    prune(output, original)
    extras_field = with_extras(output.scene, scene_extras)
    output.scene.pop("extras", None)
    output.scene.update(extras_field)
    output.tree["extras"] = root_extras
    return output


def pack_document(document: GltfDocument) -> bytes:
    pieces: list[bytes | memoryview] = []
    views = []
    offset = 0
    for view, data in zip(document.table("bufferViews"), document.views, strict=True):
        data = data or bytes(4)  # a view may not be empty
        views.append({"buffer": 0, "byteOffset": offset, "byteLength": len(data), **view})
        padding = -len(data) % _VIEW_ALIGNMENT
        pieces += [data, bytes(padding)]
        offset += len(data) + padding
    buffer = {**next(iter(document.table("buffers")), {}), "byteLength": offset}
    tables = {
        **{name: document.table(name) for name in TABLES},
        "bufferViews": views,
        "buffers": [buffer] * bool(views),
    }
    others = {key: document.tree[key] for key in sorted(document.tree) if key not in tables}
    return container.pack({"asset": None, **others, **{name: rows for name, rows in tables.items() if rows}}, pieces)
