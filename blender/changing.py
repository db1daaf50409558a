"""Makes in Blender what the editor asks for: a selection, or a change that becomes one undo step."""

import json
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from . import reading
from .wire import Message
from .words import tr

MOUNT_SIZE_M = 0.006
MOST_MISS = 1e-4  # of a matrix's size: beyond this, Blender did not put the object where it was told


def in_window() -> Any:
    """Returns a context for operators, which need a window; a timer has none."""
    window = bpy.context.window or bpy.context.window_manager.windows[0]
    return bpy.context.temp_override(window=window)


def leave_sculpt_mode() -> None:
    """Leaves Sculpt Mode, which brings the evaluated mesh up to date with the strokes."""
    with in_window():
        if bpy.context.mode == "SCULPT":
            bpy.ops.object.mode_set(mode="OBJECT")


def selected_names(context: Any) -> list[str]:
    return sorted(each.name for each in context.view_layer.objects.selected)


def select(context: Any, names: list[str]) -> None:
    """Selects these objects. Outside Object Mode the active one stays, since the author is at work on it."""
    objects = context.view_layer.objects
    chosen = [objects[name] for name in names if name in objects]
    for each in list(objects.selected):
        each.select_set(False)
    for each in chosen:
        each.select_set(True)
    if chosen and (objects.active is None or objects.active.mode == "OBJECT"):
        objects.active = chosen[0]


def set_property(owner: Any, key: str, value: object) -> None:
    """Sets a custom property, or removes it if `value` is None."""
    if key == "material" and isinstance(owner, bpy.types.Object):
        _unlist_materials(bpy.context.scene)
    if value is not None:
        owner[key] = value
    elif key in owner:
        del owner[key]
    owner.update_tag()


def _unlist_materials(scene: Any) -> None:
    """Hands to the objects the materials that an imported export lists on the scene, where they overrule them."""
    if not isinstance(listed := json.loads(reading.custom_properties(scene)).get("materials"), list):
        return
    for entry in listed:
        if isinstance(entry, dict) and entry.get("material") and entry.get("mesh_node") in scene.objects:
            scene.objects[entry["mesh_node"]]["material"] = entry["material"]
    del scene["materials"]


def apply(change: Message) -> str:
    """Makes a change, and returns an empty text. If it cannot, it changes nothing and returns the reason."""
    with in_window():
        scene = bpy.context.scene
        for move in change["moves"]:
            if move["name"] in scene.objects and (problem := _obstacle(scene.objects[move["name"]], move)):
                return problem
        if bpy.context.mode != "OBJECT":  # the undo steps of other modes do not hold an object's place
            bpy.ops.object.mode_set(mode="OBJECT")
        if problem := _move_all(scene, change["moves"]):
            return problem
        if change["unit_m"] is not None:
            _set_unit(scene.unit_settings, change["unit_m"])
        for key, value in change["properties"].items():
            set_property(scene, key, value)
        for name, material in change["materials"].items():
            set_property(scene.objects[name], "material", material)
        bpy.ops.ed.undo_push(message=change["label"])
    return ""


def _set_unit(settings: Any, unit_m: float) -> None:
    if settings.system == "NONE":
        settings.system = "METRIC"
    settings.scale_length = unit_m
    if settings.length_unit == "METERS":  # or a typed 2 would move an object by two metres
        settings.length_unit = "MILLIMETERS"


def _obstacle(member: Any, move: Message) -> str:
    if move["is_new"]:
        return tr("{name} exists, but is hidden or outside the collection.").format(name=member.name)
    if member.library:
        return tr("{name} is linked from another file, and cannot be changed here.").format(name=member.name)
    if move["reshape"] is not None and (member.type != "MESH" or member.modifiers or member.data.library):
        text = tr("{name} must be scaled across its own axes. Apply its rotation (Ctrl+A), and try again.")
        return text.format(name=member.name)
    return ""


def _move_all(scene: Any, moves: list[Message]) -> str:
    """Makes all the moves, which list parents before children, or makes none and returns the reason."""
    earlier = []
    for move in (each for each in moves if not each["is_new"]):
        member = scene.objects[move["name"]]
        earlier.append((member, member.matrix_basis.copy()))
        member.matrix_world = Matrix(move["matrix"])
        bpy.context.view_layer.update()
        if np.abs(np.subtract(member.matrix_world, move["matrix"])).max() > MOST_MISS * np.abs(move["matrix"]).max():
            for each, basis in earlier:
                each.matrix_basis = basis
            return tr("A constraint or a parent keeps {name} from moving there.").format(name=member.name)
    for move in moves:
        if move["is_new"]:
            _add_empty(scene, move)
        elif move["reshape"] is not None:
            member = scene.objects[move["name"]]
            if member.data.users > 1:
                member.data = member.data.copy()
            member.data.transform(Matrix(move["reshape"]), shape_keys=True)
            member.data.update()
    return ""


def _add_empty(scene: Any, move: Message) -> None:
    empty = bpy.data.objects.new(move["name"], None)
    empty.empty_display_type = "ARROWS"
    empty.empty_display_size = MOUNT_SIZE_M / reading.unit_m(scene)
    (scene.open4wd.collection or scene.collection).objects.link(empty)
    empty.matrix_world = Matrix(move["matrix"])
