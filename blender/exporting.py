"""The part's meshes with their UVs and textures, by way of Blender's own glTF exporter.

It is given copies of the very meshes that the live link reads, in a scene of their own. So its rules for modifiers,
shape keys and instances play no part, and the author's mode and selection stay as they are.
"""

import tempfile
from pathlib import Path
from typing import Any

import addon_utils
import bmesh
import bpy
import numpy as np

from .changing import in_window
from .members import Member, mesh_pieces
from .wire import Message


def textured_meshes(members: list[Member]) -> Message:
    """Exports the members. `glb` has one or more nodes for each, in its frame; `owners` maps the nodes' names."""
    if not addon_utils.check("io_scene_gltf2")[1]:
        addon_utils.enable("io_scene_gltf2")
    with in_window():
        window = bpy.context.window
        own_scene = window.scene
        own_layer = window.view_layer
        copies = _copy_meshes(members)
        scene = bpy.data.scenes.new("Open4WD")
        owners = {}
        try:
            for number, (owner, mesh) in enumerate(copies):
                holder = bpy.data.objects.new(f"Open4WD {number}", mesh)
                scene.collection.objects.link(holder)
                owners[holder.name] = owner
            window.scene = scene
            with bpy.context.temp_override(window=window, scene=scene, view_layer=scene.view_layers[0]):
                return {"glb": np.frombuffer(_export_scene(), np.uint8), "owners": owners}
        finally:
            window.scene = own_scene
            window.view_layer = own_layer
            bpy.data.batch_remove([*scene.objects, *(mesh for _, mesh in copies), scene])


def _copy_meshes(members: list[Member]) -> list[tuple[str, Any]]:
    """Copies the meshes, each after its member's name. Like pieces are joined, as the exporter is slow with many."""
    copies: dict[tuple[Any, ...], Any] = {}
    joins = {}
    for member, evaluated, matrix in mesh_pieces(bpy.context.evaluated_depsgraph_get(), members):
        mesh = _copy_mesh(evaluated, matrix)
        key = (member.name, *mesh.materials, *mesh.uv_layers.keys(), *mesh.color_attributes.keys())
        if copies.setdefault(key, mesh) != mesh:
            if key not in joins:
                joins[key] = bmesh.new()
                joins[key].from_mesh(copies[key])
            joins[key].from_mesh(mesh)
            bpy.data.meshes.remove(mesh)
    for key, joined in joins.items():
        joined.to_mesh(copies[key])
    return [(key[0], mesh) for key, mesh in copies.items()]


def _copy_mesh(evaluated: Any, matrix: Any) -> Any:
    mesh = bpy.data.meshes.new_from_object(evaluated) if matrix is None else evaluated.data.copy()
    for index, slot in enumerate(evaluated.material_slots[: len(mesh.materials)]):
        mesh.materials[index] = slot.material.original if slot.material else None  # it may be the object's own
    if matrix is not None:
        mesh.transform(matrix)
        if matrix.determinant() < 0:
            mesh.flip_normals()
    return mesh


def _export_scene() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "meshes.glb")
        without = {"export_animations": False, "export_morph": False}
        bpy.ops.export_scene.gltf(
            filepath=str(path), export_format="GLB", use_active_scene=True, export_extras=True, **without
        )
        return path.read_bytes()
