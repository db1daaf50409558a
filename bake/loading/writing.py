"""Writes a source as a GLB with its declarations. Every copy of one is updated or removed, so none outlives an edit."""

from collections.abc import Mapping
from dataclasses import replace

from bake.formats.common.document import Document, document_of
from bake.formats.common.json_text import Json
from bake.formats.gltf.document_writer import build_document, pack_document
from bake.formats.gltf.extras import own_extras
from bake.loading.declarations import DECLARATION_SHAPES, EDITOR_MARK, entity_material, is_derived
from bake.model.materials import FALLBACK_MATERIAL, material_id
from bake.model.source import Node, Source


def write_glb(source: Source, derived_extras: Mapping[str, object] | None = None) -> bytes:
    """A GLB with the declarations, and a baked asset's `derived_extras`, at its root."""
    return pack_document(saved_document(source, derived_extras))


def editable_glb(source: Source) -> bytes:
    """A GLB with the declarations on the scene and the nodes too, since Blender drops root extras."""
    return pack_document(saved_document(source, for_blender=True))


def saved_document(source: Source, derived: Mapping[str, object] | None = None, for_blender: bool = False) -> Document:
    """The document that saving `source` writes."""
    root = {key: value for key, value in source.extras.items() if key != "materials" and not is_derived(key)}
    if derived is not None:
        root.pop(EDITOR_MARK, None)
    if not root.get("material") and source.type not in (None, "track"):
        root["material"] = FALLBACK_MATERIAL

    entries = own_extras(document_of(source).tree).get("materials")
    entry_of = {each.get("mesh_node"): each for each in entries} if isinstance(entries, list) else {}
    nodes = []
    materials = []
    for node in source.mesh_nodes:
        material = node.material or entity_material(source, node, source.type) or root.get("material")
        nodes.append(_with_material_extra(node, material, for_blender))
        if material and not (for_blender and _is_bullet(source, node)):  # the game wants a bullet's on its node alone
            materials.append({**entry_of.get(node.name, {}), "mesh_node": node.name, "material": material})
    scene = _scene_extras(source, root, for_blender)
    return build_document(source.with_nodes(*nodes), {**root, "materials": materials, **(derived or {})}, scene)


def _scene_extras(source: Source, root: Json, for_blender: bool) -> Json:
    """Leaves out `materials[]`, which would override what the author then sets on a node in Blender."""
    earlier = document_of(source).scene.get("extras")
    if not isinstance(earlier, dict):
        earlier = {}
    declared = {key: value for key, value in root.items() if key in DECLARATION_SHAPES}
    kept = [key for key in earlier if key in declared or key not in DECLARATION_SHAPES]
    scene = {key: declared.get(key, earlier[key]) for key in kept}
    return scene | declared if for_blender else scene


def _with_material_extra(node: Node, material: str | None, for_blender: bool) -> Node:
    own = node.extras.get("material")
    if own and not material:
        return replace(node, extras={key: value for key, value in node.extras.items() if key != "material"})
    is_current = isinstance(own, str) and material_id(own) == material
    if material and (own or for_blender) and not is_current:
        return replace(node, extras={**node.extras, "material": material})
    return node


def _is_bullet(source: Source, node: Node) -> bool:
    launches = source.type == "weapon" and source.extras.get("weapon_mechanism") == "launch"
    return launches and node.parent is not None and node.parent == source.extras.get("weapon_main_mesh_node")
