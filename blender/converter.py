"""Run by Blender itself on an open file, to import it: writes what the live link would send. It is no part of the zip.

blender --background --disable-autoexec FILE --python converter.py -- MODEL_FOLDER OUTPUT MOST_TRIANGLES
"""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import bpy

PACKAGE = "open4wd"


def add_on(name: str) -> Any:
    """Imports one of the add-on's modules, without putting the editor's folder and its libraries on the path."""
    if PACKAGE not in sys.modules:
        spec = spec_from_file_location(PACKAGE, Path(__file__).with_name("__init__.py"))
        assert spec is not None
        sys.modules[PACKAGE] = module_from_spec(spec)
    return import_module(f"{PACKAGE}.{name}")


def settle_files(folder: Path) -> tuple[list[str], list[str]]:
    """Returns the image files that may be used, and removes and returns those that are missing or outside `folder`."""

    def path_of(block: Any) -> Path:
        return Path(bpy.path.abspath(block.filepath.replace("\\", "/"), start=folder, library=block.library)).resolve()

    for font in bpy.data.fonts:
        if font.filepath.startswith("//"):  # Blender may have opened a copy of the file, in another folder
            font.filepath = str(path_of(font))
    used = []
    dropped = []
    for image in list(bpy.data.images):
        if image.users and image.filepath and not image.packed_file:
            path = path_of(image)
            if path.is_relative_to(folder) and path.is_file():
                used.append(str(path))
                image.filepath = str(path)
            else:
                dropped.append(str(path))
                bpy.data.images.remove(image)
    return used, dropped


def replace_missing_materials() -> None:
    """Replaces each material whose library was not opened: it has only its name, and Blender 5's exporter fails."""
    for material in list(bpy.data.materials):
        if material.library and not Path(bpy.path.abspath(material.library.filepath)).exists():
            material.user_remap(bpy.data.materials.new(material.name))


def reveal(members: list[Any]) -> None:
    """Has Blender evaluate these members' objects, which stay left out since they are not rendered."""
    top = bpy.context.scene.collection.objects
    own = {each.object for each in members if each.host is None}
    for each in own | {each.object for each in members if each.object.hide_viewport}:
        each.hide_render = True
        each.hide_viewport = False
    for each in own - set(top):
        top.link(each)
    bpy.context.view_layer.update()
    for each in own:
        each.hide_set(False)


def export_members(members: list[Any], most_triangles: int) -> dict[str, Any]:
    """Returns a `model` message or, past the limit, only the count of triangles."""
    pieces = add_on("members").mesh_pieces(bpy.context.evaluated_depsgraph_get(), members)
    count = sum(len(each.data.loops) - 2 * len(each.data.polygons) for _, each, _ in pieces)
    return {"triangles": count, **(add_on("exporting").textured_meshes(members) if 0 < count <= most_triangles else {})}


def convert(folder: str, output: str, most_triangles: str) -> None:
    add_on("settings").register()
    images, dropped_images = settle_files(Path(folder))
    replace_missing_materials()
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    part_members = add_on("members").part_members
    with add_on("reading").at_rest():
        members = part_members(bpy.context, keeps_names=False)
        shown = {name: each for name, each in members.items() if each.is_shown}
        models = [export_members(list(shown.values()), int(most_triangles))]
        # What is left out follows in a model of its own, so that showing it cannot change the part.
        reveal([each for each in members.values() if not each.is_shown])
        revealed = part_members(bpy.context, keeps_names=False)
        others = {name: each for name, each in revealed.items() if not each.is_shown and name not in shown}
        models.append(export_members(list(others.values()), int(most_triangles) - models[0]["triangles"]))
    scene = add_on("reading").describe_scene(bpy.context.scene, dict(sorted((members | others).items())))
    message = {"kind": "file", **scene, "models": models, "images": images, "dropped_images": dropped_images}
    Path(output).write_bytes(add_on("wire").encode(message))


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    convert(*sys.argv[-3:])
