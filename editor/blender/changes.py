"""Turns an edit of the live part into a `change` for Blender to make, so that the .blend stays the only copy."""

import numpy as np

from bake.editing.edit import EditError
from bake.editing.fixes import offers
from bake.editing.hierarchy import with_descendants
from bake.geometry.types import Floats
from bake.model.mounts import mesh_bounds
from bake.model.source import Mesh, Source
from bake.part.derive import derive_part
from bake.support.errors import phrase
from blender.wire import Message
from editor.blender.scene import BlenderScene, in_blenders_axes
from editor.present import units
from editor.present.i18n import tr
from editor.present.words.fixes import FIX_LABELS, offer_effect, offer_label

# The fixes that only move objects or change the unit. The others remake meshes, which Blender's own tools do better.
BLENDER_FIXES = ("tuck-in", "centre-on-axle", "centre-body", "centre-mount", "turn-mount", "change-unit")
ADD_MOUNTS = "add-mounts"
MOST_RESIDUAL = 1e-5  # of a mesh's size


def _change_in_blender_error() -> EditError:
    return EditError(phrase("This part is live from Blender. Make this change there, or stop the link first."))


def _reshape_matrix(before: Mesh | None, after: Mesh | None) -> Floats | None:
    """Finds the linear map that an edit put into a mesh because no transform could hold it, in Blender's axes."""
    if before is after:
        return None
    if before is None or after is None or before.triangle_count != after.triangle_count:
        raise _change_in_blender_error()
    old = _corners(before)
    new = _corners(after)
    if np.array_equal(old, new):  # the edit was to its look
        raise _change_in_blender_error()
    linear = np.linalg.lstsq(old, new)[0]
    if np.abs(old @ linear - new).max() > MOST_RESIDUAL * np.abs(new).max():
        raise _change_in_blender_error()
    matrix = np.eye(4)
    matrix[:3, :3] = linear.T
    return in_blenders_axes(matrix)


def _corners(mesh: Mesh) -> Floats:
    vertices, triangles = mesh.placed_arrays(np.eye(4))
    return vertices[triangles].reshape(-1, 3)


def _longest_m(source: Source) -> float:
    low_m, high_m = mesh_bounds(source)
    return float((high_m - low_m).max())


def _moves(scene: BlenderScene, before: Source, after: Source, added: list[str]) -> list[Message]:
    moved = [
        node.name
        for node in after.nodes
        if node.name not in before.index_of
        or node.mesh is not before.node(node.name).mesh
        or not np.allclose(after.world_matrix(node.name), before.world_matrix(node.name), rtol=1e-9, atol=1e-12)
    ]
    in_blender = {each["name"] for each in scene.objects}
    moves = []
    for name in with_descendants(after, [*moved, *added]):
        reshape = _reshape_matrix(before.node(name).mesh if name in before.index_of else None, after.node(name).mesh)
        moves.append(
            {
                "name": name,
                "matrix": scene.blender_matrix(after, name).tolist(),
                "reshape": None if reshape is None else reshape.tolist(),
                "is_new": name not in in_blender,
            }
        )
    return moves


def _change_message(scene: BlenderScene, before: Source, after: Source, label: str) -> Message:
    """Makes a `change` message. Raises `EditError` if more than places, materials, declarations or unit differ."""
    in_blender = [before.node(each["name"]) for each in scene.objects if each["name"] in before.index_of]
    if any(node.name not in after.index_of or after.node(node.name).parent != node.parent for node in in_blender):
        raise _change_in_blender_error()
    has_new_unit = after.unit_m != before.unit_m  # also when the model was scaled to a size
    keys = sorted({*before.extras, *after.extras})
    materials = {node.name: after.node(node.name).material for node in in_blender}
    change: Message = {
        "kind": "change",
        "serial": scene.serial,
        "label": label,
        "text": label,
        "unit_m": scene.unit_m * _longest_m(after) / _longest_m(before) if has_new_unit else None,
        "moves": [] if has_new_unit else _moves(scene, before, after, []),
        "properties": {key: after.extras.get(key) for key in keys if after.extras.get(key) != before.extras.get(key)},
        "materials": {name: each for name, each in materials.items() if each != before.node(name).material},
    }
    instances = {each["name"]: each["parent"] for each in scene.objects if each["is_instance"]}
    moved = {each["name"] for each in change["moves"]}
    for name, parent in instances.items():
        is_carried = {name, parent} <= moved and np.allclose(
            after.node(name).local_matrix(), before.node(name).local_matrix()
        )
        if name in change["materials"] or (name in moved and not is_carried):
            raise EditError(phrase("{node} is an instance. Change its original in Blender."), node=name)
    return change | {"moves": [each for each in change["moves"] if each["name"] not in instances]}


def edit_message(scene: BlenderScene, before: Source, after: Source, label: str) -> Message:
    """Makes the `change` for an edit in the window. One that leaves Blender nothing to do raises `EditError`.

    Such an edit would live on in the window as a second copy of the part.
    """
    change = _change_message(scene, before, after, label)
    if not any(change[key] for key in ("unit_m", "moves", "properties", "materials")):
        raise _change_in_blender_error()
    return change


def missing_mounts(scene: BlenderScene, source: Source) -> list[str]:
    """Names the mounts that the editor has placed, and that are no objects in Blender."""
    return sorted(source.index_of.keys() - {each["name"] for each in scene.objects})


def fix_message(scene: BlenderScene, fix: str, node: str) -> Message:
    """Makes the `change` for the best way to a fix. It bakes, so call it on a worker. Raises `EditError`."""
    result = derive_part(scene.source)
    source = result.source
    if fix == ADD_MOUNTS:
        moves = _moves(scene, source, source, missing_mounts(scene, source))
        return _change_message(scene, source, source, tr("Add Mounts")) | {"moves": moves}
    label = tr(FIX_LABELS[fix])
    found = offers(result, fix, node) if not node or node in source.index_of else []
    if not found:
        raise EditError(phrase("“{fix}” finds nothing that would help here."), fix=label)
    change = _change_message(scene, source, found[0].result.source, label)
    if change["unit_m"] is None:
        return change | {"text": f"{offer_label(found[0])} · {offer_effect(found[0])}"}
    text = tr("Unit Scale is now {scale}, which makes the part {length} long.")
    length = units.MM(_longest_m(found[0].result.source))
    return change | {"text": text.format(scale=f"{change['unit_m']:.6g}", length=length)}
