"""Reads the part's members from Blender: their places, evaluated meshes and custom properties."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from .members import Member
from .wire import Message


@dataclass(eq=False)
class BlenderMesh:
    """An object's triangles in its own frame. `slots` gives each one's place in `looks`, its material's name."""

    vertices: NDArray[np.float32]
    triangles: NDArray[np.int32]
    slots: NDArray[np.int32]
    looks: list[str | None]

    def changes_since(self, earlier: "BlenderMesh | None") -> Message:
        """Returns the fields that differ. While vertices are only moved, that is a quarter of the bytes."""
        if earlier is None:
            return vars(self)
        return {name: mine for name, mine in vars(self).items() if not np.array_equal(mine, vars(earlier)[name])}


def unit_m(scene: Any) -> float:
    """Returns the metres in one Blender unit, as the shortest decimal that gives its 32-bit number."""
    return 1.0 if scene.unit_settings.system == "NONE" else float(str(np.float32(scene.unit_settings.scale_length)))


@contextmanager
def at_rest() -> Iterator[None]:
    """Takes the pose off every armature meanwhile, since a skin is measured at rest."""
    posed = [each for each in bpy.data.armatures if each.pose_position == "POSE"]
    for each in posed:
        each.pose_position = "REST"
    try:
        yield
    finally:
        for each in posed:
            each.pose_position = "POSE"
        bpy.context.evaluated_depsgraph_get()


def describe_scene(scene: Any, members: dict[str, Member]) -> Message:
    objects = [_describe(each, members) for each in members.values()]
    return {"unit_m": unit_m(scene), "properties": custom_properties(scene), "objects": objects}


def _describe(member: Member, members: dict[str, Member]) -> Message:
    properties = custom_properties(member.object)
    if member.host and member.owner.type == "EMPTY" and (material := member.owner.get("material")):
        properties = json.dumps({"material": str(material), **json.loads(properties)})
    return {
        "name": member.name,
        "object": member.object.name,
        "parent": member.parent.name if member.parent and member.parent.name in members else None,
        "matrix": [list(row) for row in member.matrix],
        "properties": properties,
        "has_mesh": member.is_shown and bool(member.pieces),
        "left_out": member.left_out,
        "is_instance": member.host is not None,
        "is_wire": member.object.display_type in ("WIRE", "BOUNDS"),
    }


def custom_properties(owner: Any) -> str:
    """Returns the custom properties as JSON text, without what add-ons keep there or JSON cannot hold."""
    kept = {}
    for key, value in owner.items():
        if key in owner.bl_rna.properties or key.startswith("_"):
            continue
        try:
            kept[key] = json.loads(json.dumps(value, allow_nan=False, default=_plain_value))
        except (AttributeError, ValueError):
            continue
    return json.dumps(kept)


def _plain_value(value: Any) -> Any:
    return value.to_dict() if hasattr(value, "to_dict") else value.to_list()


def is_held_by_sculpting(member: Any) -> bool:
    """Dyntopo and Multires keep the sculpted shape where Python cannot read it, until Sculpt Mode is left."""
    has_levels = any(each.type == "MULTIRES" and each.show_viewport and each.sculpt_levels for each in member.modifiers)
    return bool(member.mode == "SCULPT" and (has_levels or member.use_dynamic_topology_sculpting))


def _is_sculpted_in_place(member: Any) -> bool:
    """Without modifiers or shape keys, a stroke changes the original mesh and is not evaluated."""
    if member.mode != "SCULPT":
        return False
    return not (member.data.shape_keys or any(each.show_viewport for each in member.modifiers))


def read_piece(evaluated: Any, matrix: Any) -> BlenderMesh:
    looks = [slot.material.name if slot.material else None for slot in evaluated.material_slots] or [None]
    if matrix is not None:
        return _place_piece(_read_mesh(evaluated.data, looks), np.array(matrix))
    if _is_sculpted_in_place(evaluated.original) or is_held_by_sculpting(evaluated.original):
        return _read_mesh(evaluated.original.data, looks)
    try:
        return _read_mesh(evaluated.to_mesh(), looks)
    finally:
        evaluated.to_mesh_clear()


def _column(collection: Any, name: str, kind: type, width: int = 1) -> NDArray[Any]:
    """Blender is fast only if `kind` is its own C type. On Windows, NumPy 1's `uint32` is a long, and `uintc` not."""
    values: NDArray[Any] = np.empty(len(collection) * width, kind)
    collection.foreach_get(name, values)
    return values


def _read_mesh(mesh: bpy.types.Mesh, looks: list[str | None]) -> BlenderMesh:
    vertices = _column(mesh.vertices, "co", np.float32, 3).reshape(-1, 3)
    corners = _column(mesh.loops, "vertex_index", np.uintc)
    if len(looks) > 1 or len(corners) > 3 * len(mesh.polygons):  # an imported or scanned mesh is triangles already
        mesh.calc_loop_triangles()
        corners = corners.take(_column(mesh.loop_triangles, "loops", np.uintc, 3))  # their "vertices" are slower
    slots = np.zeros(len(corners) // 3, np.int32)
    if len(looks) > 1:
        slots = _column(mesh.loop_triangles, "material_index", np.intc).clip(0, len(looks) - 1)
    return BlenderMesh(vertices, corners.view(np.int32).reshape(-1, 3), slots, looks)


def _place_piece(piece: BlenderMesh, matrix: NDArray[np.float64]) -> BlenderMesh:
    vertices = (piece.vertices @ matrix[:3, :3].T + matrix[:3, 3]).astype(np.float32)
    triangles = piece.triangles[:, ::-1].copy() if np.linalg.det(matrix) < 0 else piece.triangles
    return BlenderMesh(vertices, triangles, piece.slots, piece.looks)


def join_pieces(pieces: list[BlenderMesh]) -> BlenderMesh:
    if len(pieces) == 1:
        return pieces[0]
    looks = list(dict.fromkeys(look for piece in pieces for look in piece.looks))
    starts = np.cumsum([0, *(len(piece.vertices) for piece in pieces[:-1])], dtype=np.int32)
    return BlenderMesh(
        np.concatenate([piece.vertices for piece in pieces]),
        np.concatenate([piece.triangles + start for piece, start in zip(pieces, starts, strict=True)]),
        np.concatenate([np.array([*map(looks.index, piece.looks)], np.int32)[piece.slots] for piece in pieces]),
        looks,
    )
