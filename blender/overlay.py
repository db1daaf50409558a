"""Draws the editor's report in the 3D viewport: each object's tint, and the lines of colliders and the axle."""

from typing import Any
from weakref import WeakKeyDictionary

import bpy
import gpu
import numpy as np
from gpu_extras.batch import batch_for_shader

from . import labels
from .link import link
from .reading import BlenderMesh

TINT = 0.45
TINT_WHILE_EDITED = 0.2  # vertices and edges must stay easy to see
GLOW = 0.07  # it also falls on the object's own hidden faces, where more would flatten the shading
DEPTH_LIFT = 1e-3  # of the distance from the eye; keeps a tint from fighting with its own surface

_batches: WeakKeyDictionary[BlenderMesh, Any] = WeakKeyDictionary()
_handles: list[Any] = []


def _is_shown(context: Any) -> bool:
    return bool(link.report) and context.space_data.overlay.show_overlays


def _lifted_projection(view: Any) -> Any:
    """Makes everything a little nearer in depth, and leaves its place on screen."""
    projection = view.window_matrix.copy()
    if view.is_perspective:
        projection[2][3] *= 1 + DEPTH_LIFT
    else:
        projection[2][3] += projection[2][2] * view.view_distance * DEPTH_LIFT
        projection[2][3] -= 4e-7  # an orthographic view spreads its depth steps over the whole clip range
    return projection


def _draw_tints(context: Any) -> None:
    shader = gpu.shader.from_builtin("UNIFORM_COLOR")
    shader.bind()
    shading = context.space_data.shading
    is_see_through = shading.type == "WIREFRAME" or shading.show_xray
    # The surfaces first, and then what glows through them.
    for depth_test in ("LESS_EQUAL", "GREATER"):
        gpu.state.depth_test_set(depth_test)
        for name, node in link.report["nodes"].items():
            owner, inner = link.tracker.places.get(name, ("", None))
            member = context.scene.objects.get(owner)
            geometry = link.tracker.geometry.get(name)
            if member is None or geometry is None or not member.visible_get(viewport=context.space_data):
                continue
            if depth_test == "GREATER" and not node["glows"]:
                continue
            if geometry not in _batches:
                content = {"pos": geometry.vertices}
                _batches[geometry] = batch_for_shader(shader, "TRIS", content, indices=geometry.triangles)
            opacity = TINT if member.mode == "OBJECT" else TINT_WHILE_EDITED
            shader.uniform_float("color", (*node["colour"], opacity if depth_test == "LESS_EQUAL" else GLOW))
            matrix = member.matrix_world @ inner  # as it is now, so the tint never trails a drag
            # Where depth hides the far faces nothing is culled, since an inside-out mesh would lose its near ones.
            far_side = "FRONT" if matrix.is_negative else "BACK"
            gpu.state.face_culling_set(far_side if is_see_through or depth_test == "GREATER" else "NONE")
            with gpu.matrix.push_pop():
                gpu.matrix.multiply_matrix(matrix)
                _batches[geometry].draw(shader)
    gpu.state.face_culling_set("NONE")


def _draw_lines(context: Any, lines: list[dict[str, Any]]) -> None:
    shader = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR")
    shader.bind()
    shader.uniform_float("viewportSize", gpu.state.viewport_get()[2:])
    for line in lines:
        batch = batch_for_shader(shader, "LINES", {"pos": np.ascontiguousarray(line["segments"].reshape(-1, 3))})
        shader.uniform_float("lineWidth", line["width_px"] * context.preferences.system.ui_scale)
        for depth_test, opacity in (("LESS_EQUAL", line["opacity"]), ("GREATER", line["glow"])):
            gpu.state.depth_test_set(depth_test)
            shader.uniform_float("color", (*line["colour"], opacity))
            batch.draw(shader)


def _shown_marks(context: Any, kind: str) -> list[dict[str, Any]]:
    marks = list(link.report[kind]) if context.scene.open4wd.show_marks else []
    if link.marked_finding is not None:
        marks += link.report["findings"][link.marked_finding][kind]
    return marks


def _draw_in_space() -> None:
    context = bpy.context
    if not _is_shown(context):
        return
    gpu.state.blend_set("ALPHA")
    gpu.state.depth_mask_set(False)
    with gpu.matrix.push_pop_projection():
        gpu.matrix.load_projection_matrix(_lifted_projection(context.region_data))
        if context.scene.open4wd.show_roles:
            _draw_tints(context)
        _draw_lines(context, _shown_marks(context, "lines"))
    gpu.state.depth_test_set("NONE")
    gpu.state.blend_set("NONE")


def _draw_on_screen() -> None:
    context = bpy.context
    if not _is_shown(context):
        return
    marks = _shown_marks(context, "points")
    labels.draw_points(context, marks)
    if context.scene.open4wd.show_labels:
        labels.draw_labels(context, link.report["nodes"], link.report["legend"], marks)
    gpu.state.blend_set("NONE")


def register() -> None:
    for draw, stage in ((_draw_in_space, "POST_VIEW"), (_draw_on_screen, "POST_PIXEL")):
        _handles.append(bpy.types.SpaceView3D.draw_handler_add(draw, (), "WINDOW", stage))


def unregister() -> None:
    while _handles:
        bpy.types.SpaceView3D.draw_handler_remove(_handles.pop(), "WINDOW")
    _batches.clear()
