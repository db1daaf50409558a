"""Writes a source as a GLB with its declarations. Every copy of one is updated or removed, so none outlives an edit."""

from collections.abc import Mapping
from dataclasses import replace

from bake.files.json_text import Json
from bake.formats.common.document import GltfDocument, document_of, own_extras
from bake.formats.gltf.document_writer import build_document, pack_document
from bake.loading.declarations import DECLARATION_SHAPES, EDITOR_MARK, entity_material, is_derived
from bake.loading.looks import label_looks
from bake.model.materials import FALLBACK_MATERIAL, material_id
from bake.model.source import Node, Source


def write_glb(source: Source, derived_extras: Mapping[str, object] | None = None) -> bytes:
    """Makes a GLB with the declarations, and a baked asset's `derived_extras`, at its root."""
    return pack_document(saved_document(source, derived_extras))


def editable_glb(source: Source) -> bytes:
    """Makes a GLB with the declarations on the scene too, which is all that the game reads and Blender keeps."""
    document = editable_document(source)
    label_looks(document, _node_materials(source, _root_extras(source)))
    return pack_document(document)


def saved_document(source: Source, derived: Mapping[str, object] | None = None) -> GltfDocument:
    root = _root_extras(source)
    if derived is not None:
        root.pop(EDITOR_MARK, None)
    materials = _node_materials(source, root)
    nodes = [
        _with_material_extra(node, materials[node.name]) for node in source.mesh_nodes if node.extras.get("material")
    ]
    extras = {**root, "materials": _material_list(source, materials), **(derived or {})}
    document = build_document(source.with_nodes(*nodes), extras, _scene_extras(source, root))
    label_looks(document, materials, only_renew=True)
    return document


def editable_document(source: Source) -> GltfDocument:
    """Declares each material once, since the game refuses a node that is listed and has a `material` of its own."""
    root = _root_extras(source)
    materials = _node_materials(source, root)
    unlisted = {node.name for node in source.mesh_nodes if carries_own_material(source, node)}
    nodes = [
        _with_material_extra(node, materials[node.name] if node.name in unlisted else None)
        for node in source.mesh_nodes
    ]
    source = source.with_nodes(*nodes)
    listed = {
        node.name: materials[node.name]
        for node in nodes
        if node.name not in unlisted and materials[node.name] != entity_material(source, node, source.type)
    }
    scene = {key: value for key, value in _scene_extras(source, root).items() if not is_derived(key)}
    root["materials"] = _material_list(source, listed)
    scene |= {key: value for key, value in root.items() if key in DECLARATION_SHAPES}
    return build_document(source, root, scene)


def carries_own_material(source: Source, node: Node) -> bool:
    """Tells whether the game wants the node's material in its extras: a launcher's bullet, or a track's entity."""
    if source.type == "track":
        return "entity_type" in node.extras
    launches = source.type == "weapon" and source.extras.get("weapon_mechanism") == "launch"
    return launches and node.parent is not None and node.parent == source.extras.get("weapon_main_mesh_node")


def _root_extras(source: Source) -> Json:
    root = {key: value for key, value in source.extras.items() if key != "materials" and not is_derived(key)}
    if not root.get("material") and source.type not in (None, "track"):
        root["material"] = FALLBACK_MATERIAL
    return root


def _node_materials(source: Source, root: Json) -> dict[str, str | None]:
    return {
        node.name: node.material or entity_material(source, node, source.type) or root.get("material")
        for node in source.mesh_nodes
    }


def _material_list(source: Source, materials: Mapping[str, str | None]) -> list[Json]:
    """Returns the entries of `materials[]`, each with whatever else the author had in it."""
    entries = own_extras(document_of(source).tree).get("materials")
    entry_of = {each.get("mesh_node"): each for each in entries} if isinstance(entries, list) else {}
    return [
        {**entry_of.get(name, {}), "mesh_node": name, "material": material}
        for name, material in materials.items()
        if material
    ]


def _scene_extras(source: Source, root: Json) -> Json:
    """Returns the scene's own extras, with each declaration among them brought up to date or removed."""
    earlier = document_of(source).scene.get("extras")
    if not isinstance(earlier, dict):
        earlier = {}
    declared = {key: value for key, value in root.items() if key in DECLARATION_SHAPES}
    kept = [key for key in earlier if key in declared or key not in DECLARATION_SHAPES]
    return {key: declared.get(key, earlier[key]) for key in kept}


def _with_material_extra(node: Node, material: str | None) -> Node:
    if not material:
        return replace(node, extras={key: value for key, value in node.extras.items() if key != "material"})
    own = node.extras.get("material")
    if isinstance(own, str) and material_id(own) == material:
        return node
    return replace(node, extras={**node.extras, "material": material})
