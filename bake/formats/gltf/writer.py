"""Writes any source as one GLB. Reading that file and writing it again gives the same bytes."""

from collections.abc import Mapping

from bake.formats.common.document import Document
from bake.formats.common.json_text import copy_json
from bake.formats.gltf import container
from bake.formats.gltf.declarations import saved_extras, with_extras
from bake.formats.gltf.node_writer import write_nodes
from bake.formats.gltf.pruning import prune
from bake.formats.gltf.references import TABLES
from bake.model.source import Source

GENERATOR = "Open4WD Editor"
_VIEW_ALIGNMENT = 8  # metadata extensions store 64-bit values


def write_glb(source: Source, derived_extras: Mapping[str, object] | None = None) -> bytes:
    """`derived_extras`, those of a baked asset, are added to the declarations at the root."""
    return _pack(assemble(source, derived_extras, for_blender=False))


def editable_glb(source: Source) -> bytes:
    """Blender drops root extras, so the declarations are also on the scene, and each material on its node."""
    return _pack(assemble(source, None, for_blender=True))


def assemble(source: Source, derived_extras: Mapping[str, object] | None = None, for_blender: bool = False) -> Document:
    """The document that saving `source` writes."""
    original = source.document if isinstance(source.document, Document) else Document({})
    tree = copy_json({key: value for key, value in original.tree.items() if key not in ("extras", "asset")})
    asset = {"version": "2.0", **original.tree.get("asset", {"generator": GENERATOR})}
    output = Document({"asset": asset, "scene": 0, "scenes": [{}], "nodes": [], **tree}, list(original.views))
    extras = saved_extras(source, derived_extras, for_blender)
    write_nodes(output, original, source, extras.nodes)
    prune(output, original)
    scene_extras = with_extras(output.scene, extras.scene)
    output.scene.pop("extras", None)
    output.scene.update(scene_extras)
    output.tree["extras"] = extras.root
    return output


def _pack(document: Document) -> bytes:
    pieces: list[bytes | memoryview] = []
    views, offset = [], 0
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
