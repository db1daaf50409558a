"""Runs inside Blender, on an open file: exports it as GLB, and reports what the editor needs to know beside it.

blender --background --disable-autoexec FILE --python blend_to_glb.py -- OUT.glb REPORT.json
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy

SOLID_TYPES = ("MESH", "CURVE", "SURFACE", "META", "FONT")
EXPORT_OPTIONS = {
    "export_format": "GLB",
    "export_apply": True,
    "export_extras": True,
    "use_selection": False,
    "use_visible": True,
    "use_active_scene": True,
}


def cutters(objects: Any) -> set[Any]:
    """The objects that Boolean modifiers use."""
    found = set()
    for modifier in (modifier for each in objects for modifier in each.modifiers):
        if modifier.type == "BOOLEAN" and modifier.show_viewport:
            if getattr(modifier, "operand_type", "OBJECT") == "OBJECT":
                found.add(modifier.object)
            elif modifier.collection:
                found.update(modifier.collection.all_objects)
    return found


def hide_what_is_not_the_part() -> list[str]:
    """Returns the names of the solids that are left out. Empties always show, since mounts are often hidden."""
    objects = list(bpy.context.view_layer.objects)
    tools = cutters(objects)
    for each in objects:
        if each.type == "EMPTY" and each.instance_type == "NONE":
            each.hide_viewport = False
            each.hide_set(False)
        elif each.hide_render or each in tools or each.type in ("CAMERA", "LIGHT"):
            each.hide_set(True)
    bpy.context.view_layer.update()
    return sorted(
        each.name for each in bpy.context.scene.objects if each.type in SOLID_TYPES and not each.visible_get()
    )


def path_of(block: Any) -> Path:
    return Path(bpy.path.abspath(block.filepath, library=block.library)).resolve()


def drop_images_elsewhere(folder: Path) -> tuple[list[str], list[str]]:
    """Returns the image files that may be used, and those that are missing or outside the model's folder."""
    used = []
    dropped = []
    for image in list(bpy.data.images):
        if image.users and image.filepath and not image.packed_file:
            if path_of(image).is_relative_to(folder) and path_of(image).is_file():
                used.append(str(path_of(image)))
            else:
                dropped.append(str(path_of(image)))
                bpy.data.images.remove(image)
    return used, dropped


def main(glb_path: str, report_path: str) -> None:
    linked = (*bpy.data.objects, *bpy.data.meshes, *bpy.data.curves, *bpy.data.collections)
    images, dropped_images = drop_images_elsewhere(Path(bpy.data.filepath).resolve().parent)
    units = bpy.context.scene.unit_settings
    report = {
        "unit_m": 1.0 if units.system == "NONE" else units.scale_length,
        "left_out": hide_what_is_not_the_part(),
        "libraries": sorted({str(path_of(each.library)) for each in linked if each.library}),
        "images": images,
        "dropped_images": dropped_images,
    }
    known = bpy.ops.export_scene.gltf.get_rna_type().properties
    bpy.ops.export_scene.gltf(filepath=glb_path, **{key: on for key, on in EXPORT_OPTIONS.items() if key in known})
    Path(report_path).write_text(json.dumps(report), "ascii")


if __name__ == "__main__":
    main(*sys.argv[-2:])
