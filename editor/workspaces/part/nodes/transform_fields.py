"""The selection's place, rotation, scale and size as numbers that can be typed."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from bake.editing.edits.placing import MoveNodes, SetRollerTilt, SetTransform, placement, roller_tilt_deg
from bake.editing.rules import freedom
from bake.geometry.transform import Transform, invert, multiply, quaternion, rotation_matrix
from bake.geometry.trig import turn_about
from bake.geometry.types import Quat, Vec3, vec3
from editor.present.i18n import tr
from editor.ui.widgets.actions import tool_button
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.nodes.transform_tools import TransformTools, pivot_m

AXES = "XYZ"
FAR_MM = 1e6
LOCKED_COSINE = 1e-7  # at ±90° about Y the other two turns share an axis


def rotation_of(angles_deg: Vec3) -> Quat:
    """Composes a rotation as people type it: degrees about X, then about Y, then about Z."""
    matrix = np.eye(3)
    for axis, angle_deg in zip(np.eye(3), angles_deg, strict=True):
        matrix = multiply(rotation_matrix(turn_about(vec3(axis), angle_deg)), matrix)
    return quaternion(matrix)


def angles_of(rotation: Quat, typed_deg: Vec3 = (0.0, 0.0, 0.0)) -> Vec3:
    """Returns a rotation's angles. Each has several spellings, and `typed_deg` is kept if it is one of them."""
    m = rotation_matrix(rotation)
    if np.abs(rotation_matrix(rotation_of(typed_deg)) - m).max() < 1e-9:
        return typed_deg
    cosine = math.hypot(m[0, 0], m[1, 0])
    x = math.atan2(m[2, 1], m[2, 2])
    z = math.atan2(m[1, 0], m[0, 0])
    if cosine < LOCKED_COSINE:
        x = math.atan2(-m[1, 2], m[1, 1])
        z = 0.0
    return vec3(np.degrees([x, math.atan2(-m[2, 0], cosine), z]).round(6) + 0.0)


class _Field(NumberField):
    """Shows no more decimals than its value has, so that three have room side by side."""

    def __init__(self, name: str, low: float, high: float, decimals: int, unit: str) -> None:
        super().__init__(name, low, high, 1, decimals, unit)
        self.setSuffix("")  # the row shows it once
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(40)
        self.setToolTip(tooltip(name))

    def textFromValue(self, value: float) -> str:
        digits = f"{value:z.{self.decimals()}f}".rstrip("0").removesuffix(".")
        return digits.replace(".", self.locale().decimalPoint())

    def follow(self, value: float) -> None:
        """Shows a result, unless that would overwrite what is being typed."""
        if round(value, self.decimals()) != self.value() and not self.is_being_typed():
            self.show_value(value)


def _row_title(tool: QAction) -> QToolButton:
    button = tool_button(tool)
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return button


class TransformFields(QWidget):
    """For several nodes the fields show their common middle, and turn and scale them about it."""

    def __init__(self, document: PartDocument, tools: TransformTools) -> None:
        super().__init__()
        self.mesh_scale = 1.0  # what reads as 100%: a mesh that is live from Blender has the scene's unit in its scale
        self._document = document
        self._tools = tools
        self._whole_scale = 1.0
        self._names: tuple[str, ...] = ()
        self._pose = Transform()
        self._angles_deg = (0.0, 0.0, 0.0)
        self._own_size_m: Vec3 | None = None
        self._grid = tight_grid(self, 3, 3, stretches=(0, 1, 1, 1))
        for column, axis in enumerate(AXES, 1):
            self._grid.addWidget(Label(axis, "muted"), 0, column, Qt.AlignmentFlag.AlignHCenter)
        self.fields: dict[str, list[_Field]] = {}
        self._rows: dict[str, list[QWidget]] = {}
        self._add_axes("move", _row_title(tools.tools["move"]), tr("Position along {axis}"), "mm", -FAR_MM, 3)
        self._add_axes("rotate", _row_title(tools.tools["rotate"]), tr("Rotation about {axis}"), "°", -FAR_MM, 2)
        self._add_axes("scale", _row_title(tools.tools["scale"]), tr("Scale along {axis}"), "%", -FAR_MM, 6)
        self._add_axes("size", Label(tr("Size")), tr("Size along the node's own {axis}"), "mm", 0, 3)
        self.tilt = NumberField(tr("Tilt"), -90, 90, 1, 1, "°")
        self.tilt.setToolTip(tooltip(tr("How far the roller's hinge leans from upright.")))
        self.tilt.valueChanged.connect(self._enter_tilt)
        self._add_row("tilt", Label(tr("Tilt")), self.tilt)
        for key in ("size", "tilt"):
            self._grid.setAlignment(self._rows[key][0], Qt.AlignmentFlag.AlignHCenter)

    def show_nodes(self, baked: BakedPart, names: Sequence[str]) -> None:
        source = baked.result.source
        self._names = tuple(names)
        freedoms = [freedom(source, name) for name in names]
        is_one = len(names) == 1
        pose = placement(source, names[0]) if is_one else Transform(vec3(pivot_m(baked.result, names)))
        if pose.rotation != self._pose.rotation or not is_one:
            self._angles_deg = angles_of(pose.rotation, self._angles_deg) if is_one else (0.0, 0.0, 0.0)
        self._pose = pose
        self._own_size_m = baked.own_sizes_m.get(names[0]) if is_one else None
        self._whole_scale = self.mesh_scale if is_one and source.node(names[0]).mesh else 1.0
        values = {
            "move": np.multiply(self._pose.translation_m, 1000),
            "rotate": self._angles_deg,
            "scale": [float(f"{each / self._whole_scale * 100:.4g}") for each in pose.scale],  # no room for more
            "size": np.abs(np.multiply(self._own_size_m or (0, 0, 0), self._pose.scale)) * 1000,
        }
        for key, fields in self.fields.items():
            is_free = any(getattr(each, "scale" if key == "size" else key) for each in freedoms)
            for field, value in zip(fields, values[key], strict=True):
                field.follow(float(value))
                field.setEnabled(is_free)
        can_tilt = is_one and freedoms[0].tilt
        if can_tilt:
            self.tilt.show_value(roller_tilt_deg(source, names[0]))
        for key, is_shown in (("size", self._own_size_m is not None), ("tilt", can_tilt)):
            for widget in self._rows[key]:
                widget.setVisible(is_shown)

    def _add_axes(self, key: str, title: QWidget, name: str, unit: str, low: float, decimals: int) -> None:
        self.fields[key] = [_Field(name.format(axis=axis), low, FAR_MM, decimals, unit) for axis in AXES]
        self._add_row(key, title, *self.fields[key], Label(unit, "muted"))
        step = self._tools.steps["move" if key == "size" else key]
        for axis, field in enumerate(self.fields[key]):
            field.setSingleStep(step.value())
            step.valueChanged.connect(field.setSingleStep)
            field.valueChanged.connect(partial(self._enter, key, axis))

    def _add_row(self, key: str, *widgets: QWidget) -> None:
        self._rows[key] = list(widgets)
        row = self._grid.rowCount()
        for column, widget in enumerate(widgets):
            self._grid.addWidget(widget, row, column)

    def _enter_tilt(self, tilt_deg: float) -> None:
        self._document.perform(SetRollerTilt(self._names[0], tilt_deg))

    def _enter(self, key: str, axis: int, value: float) -> None:
        """Changes the one number that was typed. The others keep the digits that their fields do not show."""
        old = self._pose

        def replace_axis(values: Vec3, new: float) -> Vec3:
            return vec3([new if index == axis else each for index, each in enumerate(values)])

        if key == "move":
            pose = Transform(replace_axis(old.translation_m, value / 1000), old.rotation, old.scale)
            edit = SetTransform(self._names[0], translation_m=pose.translation_m)
        elif key == "rotate":
            self._angles_deg = replace_axis(self._angles_deg, value)
            pose = Transform(old.translation_m, rotation_of(self._angles_deg), old.scale)
            edit = SetTransform(self._names[0], rotation=pose.rotation)
        else:
            if key == "scale":
                value = value / 100 * self._whole_scale
            elif self._own_size_m:
                edge_m = self._own_size_m[axis]
                value = float(np.copysign(value / 1000 / edge_m, old.scale[axis])) if edge_m else old.scale[axis]
            pose = Transform(old.translation_m, old.rotation, replace_axis(old.scale, value))
            edit = SetTransform(self._names[0], scale=pose.scale)
        if all(pose.scale):
            self._pose = pose  # a second number may be entered before the bake comes back
        if len(self._names) == 1:
            self._document.perform(edit)
        else:
            self._document.perform(MoveNodes.by(self._names, multiply(pose.matrix(), invert(old.matrix()))))
