"""The tools that work with a plane: Cut and Mirror."""

import math

import numpy as np

from bake.editing.edit import Edit
from bake.editing.edits.cutting import Cut
from bake.editing.edits.symmetry import Mirror
from bake.geometry.trig import cos_sin
from bake.geometry.types import Floats, Vec3, vec3
from editor.present.i18n import phrase, tr
from editor.present.units import MINUS
from editor.ui import theme
from editor.ui.widgets.buttons import ToggleRow
from editor.ui.widgets.numbers import NumberField, NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.workspaces.part.shaping.tool import Tool, plane_axes
from viewport.overlays import Lines, LitMesh, Overlay, polyline
from viewport.shape import Shape, quad_triangles

FARTHEST_MM = 9999
PLANE_MARGIN = 0.06  # of the model's longest edge
LEANS_TOWARDS = (2, 2, 1)  # for a plane across X, Y and Z. The last two stay symmetric from left to right


def plane_overlays(point_m: Floats, normal: Floats, bounds_m: Floats) -> list[Overlay]:
    """Draws a plane as a pane a little larger than the (2, 3) box."""
    size_m = bounds_m[1] - bounds_m[0]
    sides = plane_axes(normal)
    reach_m = np.abs(sides) @ size_m / 2 + PLANE_MARGIN * size_m.max()
    corners_m = point_m + np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * reach_m @ sides
    colour = theme.colours().accent
    pane = LitMesh(Shape.of(corners_m, quad_triangles(1)), colour, opacity=0.12, lit=False, sectioned=False)
    return [pane, Lines(polyline(corners_m, closed=True), colour, 1.5, glow=0.3)]


class PlaneTool(Tool):
    def set_up(self) -> None:
        self.axis = ToggleRow(tr("Axis"), {letter: letter for letter in "XYZ"})
        self.way = Picker(tr("What to keep"))
        self.way.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToContents)
        self.axis.changed.connect(self.follow_part)
        self.axis.changed.connect(self.changed)
        self.way.picked.connect(self.changed)

    @property
    def axis_index(self) -> int:
        return "XYZ".index(self.axis.key)

    def side_names(self) -> dict[str, str]:
        return {"low": MINUS + self.axis.key, "high": "+" + self.axis.key}

    def show_plane(self, position_mm: float, tilt_deg: float = 0.0) -> tuple[Vec3, Vec3]:
        """Draws the plane, and gives a point on it and the normal that points to the side that goes."""
        bounds_m = self.bounds_m()
        point_m = bounds_m.mean(axis=0).round(6)
        point_m[self.axis_index] = position_mm / 1000
        normal = np.zeros(3)
        normal[[self.axis_index, LEANS_TOWARDS[self.axis_index]]] = cos_sin(tilt_deg)
        self.draw(plane_overlays(point_m, normal, bounds_m))
        return vec3(point_m), vec3(-normal + 0.0 if self.way.currentData() == "high" else normal)


class CutTool(PlaneTool):
    tip = phrase("Cut with a plane, and cap the cut")

    def set_up(self) -> None:
        super().set_up()
        self.position = NumberSlider(tr("Position of the plane"), -999, 999, 0.1, 2, "mm")
        self.tilt = NumberField(tr("Tilt"), -89, 89, 5, 1, "°")
        self._range: tuple[int, int, int] | None = None
        self.add(self.axis, self.position, Label(tr("Tilt"), "muted"), self.tilt, self.way, stretching=self.position)
        self.position.changed.connect(self.changed)
        self.tilt.valueChanged.connect(self.changed)

    def follow_part(self) -> None:
        sides = {key: tr("Keep the {side} side").format(side=side) for key, side in self.side_names().items()}
        self.way.renew({**sides, "both": tr("Keep both sides")})
        low_mm, high_mm = np.clip(self.bounds_m()[:, self.axis_index] * 1000, -FARTHEST_MM, FARTHEST_MM).round(3)
        wanted = self.axis_index, math.floor(low_mm), math.ceil(high_mm)
        if wanted != self._range:
            self._range = wanted
            self.position.set_range(*wanted[1:])
            self.position.show_value(round((low_mm + high_mm) / 2, 1) + 0.0)

    def edit(self) -> Edit:
        point_m, normal = self.show_plane(self.position.value(), self.tilt.value())
        return Cut(self.targets(), point_m, normal, self.way.currentData() == "both")


class MirrorTool(PlaneTool):
    tip = phrase("Make symmetric, add a mirrored copy, or flip")

    def set_up(self) -> None:
        super().set_up()
        self.position = NumberField(tr("Position of the plane"), -FARTHEST_MM, FARTHEST_MM, 0.5, 2, "mm")
        self.add(self.axis, self.position, self.way, None)
        self.position.valueChanged.connect(self.changed)

    def follow_part(self) -> None:
        text = tr("Make symmetric from the {side} side")
        sides = {key: text.format(side=side) for key, side in self.side_names().items()}
        self.way.renew({**sides, "copy": tr("Add a mirrored copy"), "flip": tr("Flip in place")})

    def edit(self) -> Edit:
        way = self.way.currentData()
        point_m, normal = self.show_plane(self.position.value())
        return Mirror(self.targets(), point_m, normal, way if way in ("copy", "flip") else "symmetric")
