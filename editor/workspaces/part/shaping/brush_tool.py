"""The brushes: a drag over the model is a stroke, and the drag area and centre of pressure follow it."""

import itertools
import math
from dataclasses import replace
from typing import cast

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent

from bake.editing.edits.sculpting import MOST_DABS, Brush, Stroke
from bake.geometry.trig import unit_circle
from bake.geometry.types import Floats, vec3
from bake.model.materials import WHEEL_TYPES
from editor.present import units
from editor.present.i18n import phrase, tr
from editor.present.overlays.style import AIR_COLOUR
from editor.ui import theme
from editor.ui.widgets.actions import check_box
from editor.ui.widgets.buttons import ToggleRow
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.part.shaping.tool import Tool, plane_axes
from viewport.overlays import Lines, LitMesh, Overlay, Points, place_points, polyline
from viewport.picking import Hit, surface_at

DAB_SPACING = 1 / 6  # of the radius; the ridge then ripples by under 2% of its height
FIRST_RADIUS_SHARE = 0.1  # of the model's longest edge
RADIUS_STEP = 1.25
FROM_THE_FRONT = "positiveZ"
_RING = unit_circle(48)
OPPOSITES = {"push": "pull", "pull": "push", "smooth": "smooth"}


def _is_in_reach(solid: LitMesh, dabs_m: Floats, radius_m: float) -> bool:
    corners_m = place_points(np.array(list(itertools.product(*solid.shape.bounds_m.T))), solid.matrix)
    is_near = (dabs_m > corners_m.min(axis=0) - radius_m) & (dabs_m < corners_m.max(axis=0) + radius_m)
    return bool(is_near.all(axis=1).any())


class BrushTool(Tool):
    tip = phrase("Pull, push or smooth the surface with a brush")
    uses_pointer = True
    keeps_labels = False  # they would look for a clear spot at every step of a stroke, and jump about

    def set_up(self) -> None:
        self.brush = ToggleRow(tr("Brush"), {"pull": tr("Pull"), "push": tr("Push"), "smooth": tr("Smooth")})
        self.brush.setToolTip(tooltip(tr("Holding Ctrl swaps Pull and Push")))
        self.radius = NumberField(tr("Radius"), 0.5, 200, 0.5, 1, "mm")
        self.radius.setToolTip(tooltip(tr("The keys [ and ] change it too")))
        self.strength = NumberField(tr("Strength"), 1, 100, 5, 0, "%")
        self.strength.show_value(40)
        self.mirror = check_box(tr("Mirror X"), tr("Makes the same stroke on the other side of X = 0"))
        radius_label = Label(tr("Radius"), "muted")
        strength_label = Label(tr("Strength"), "muted")
        self.add(self.brush, radius_label, self.radius, strength_label, self.strength, self.mirror, None)
        self._suits_part = False
        self._has_sculpted = False
        self._stroke: Stroke | None = None
        self._solids: list[LitMesh] = []  # as they were when the stroke began
        self._pixel = np.zeros(2)
        self._hit: Hit | None = None
        self.radius.valueChanged.connect(self._show)
        self.document.replaced.connect(self._forget_part)
        self.document.baker.shown_changed.connect(self._show)
        self.document.baker.aero_arrived.connect(self._show)

    @property
    def is_dragging(self) -> bool:
        return self._stroke is not None

    def follow_part(self) -> None:
        if not self._suits_part:
            self._suits_part = True
            self.mirror.setChecked(self.document.source.type not in WHEEL_TYPES)
            self.radius.show_value(FIRST_RADIUS_SHARE * 1000 * np.ptp(self.bounds_m(), axis=0).max())
        self._show()

    def edit(self) -> Stroke | None:
        if (stroke := self._stroke) is None:
            return None
        dabs_m = stroke.dabs()[0]
        names = (str(solid.pick) for solid in self._solids if _is_in_reach(solid, dabs_m, stroke.radius_m))
        return replace(stroke, nodes=tuple(names))

    def abandon(self) -> bool:
        was_dragging = self.is_dragging
        self._stroke = None
        return was_dragging

    def handle_key(self, key: int) -> bool:
        factors: dict[int, float] = {Qt.Key.Key_BracketLeft: 1 / RADIUS_STEP, Qt.Key.Key_BracketRight: RADIUS_STEP}
        if key in factors:
            self.radius.setValue(self.radius.value() * factors[key])
        return key in factors

    def handle_mouse(self, event: QMouseEvent) -> bool:
        pixel = np.array([event.position().x(), event.position().y()])
        if self.is_dragging:
            self._extend(pixel)
            if not event.buttons() & Qt.MouseButton.LeftButton:
                stroke = self.edit()
                self._stroke = None
                self.performed.emit(stroke)
            return True
        is_press = event.type() != QEvent.Type.MouseMove and event.buttons() == Qt.MouseButton.LeftButton
        pans = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._solids = self.solids(self.targets())
        self._hit = self._surface_at(pixel) if not event.buttons() or (is_press and not pans) else None
        self._show()
        if is_press and self._hit:
            self._begin(pixel, self._hit, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        return self.is_dragging

    def _forget_part(self) -> None:
        self._has_sculpted = False
        self._suits_part = False

    def _surface_at(self, pixel: Floats) -> Hit | None:
        return surface_at(self._solids, self.view.projection, pixel[0], pixel[1], self.view.section)

    def _begin(self, pixel: Floats, hit: Hit, is_swapped: bool) -> None:
        brush = cast(Brush, OPPOSITES[self.brush.key] if is_swapped else self.brush.key)
        stroke = Stroke((), brush, self.radius.value() / 1000, self.strength.value() / 100, (), ())
        self._stroke = _with_dab(replace(stroke, mirror="x" if self.mirror.isChecked() else None), hit)
        self._pixel = pixel
        self._has_sculpted = True
        self.changed.emit()

    def _extend(self, pixel: Floats) -> None:
        """Walks the pointer's path in small steps, so that a quick drag leaves no gaps."""
        assert self._stroke is not None
        stroke = self._stroke
        spacing_m = DAB_SPACING * stroke.radius_m
        step_px = max(spacing_m / self.view.projection.metres_per_pixel(stroke.points_m[-1]) / 2, 1)
        steps = math.ceil(math.dist(pixel, self._pixel) / step_px)
        for between in np.linspace(self._pixel, pixel, steps + 1)[1:]:
            self._hit = hit = self._surface_at(between)
            if hit and math.dist(hit.point_m, stroke.points_m[-1]) >= spacing_m and len(stroke.points_m) < MOST_DABS:
                stroke = _with_dab(stroke, hit)
        self._pixel = pixel
        self._show()
        if stroke is not self._stroke:
            self._stroke = stroke
            self.changed.emit()

    def _rings(self) -> list[Overlay]:
        if self._hit is None:
            return []
        circle = _RING @ plane_axes(self._hit.normal)
        ring_m = polyline(self._hit.point_m + circle * self.radius.value() / 1000, closed=True)
        colour = theme.colours().warning
        rings: list[Overlay] = [Lines(ring_m, colour, 2, glow=1)]
        if self.mirror.isChecked():
            rings.append(Lines(ring_m * (-1, 1, 1), colour, 1.5, glow=0.4, opacity=0.7))
        return rings

    def _show(self) -> None:
        if self.isHidden():
            return
        baker = self.document.baker
        text = tr("Drag on the model to sculpt, and beside it to orbit.")
        is_in_use = self._hit or self.is_dragging or self._has_sculpted
        marks = self._rings()
        if is_in_use and baker.shown and baker.shown.aero:
            front = baker.shown.aero.axes[FROM_THE_FRONT]
            area = units.CM2(front.drag_area_m2)
            if baker.baseline and baker.baseline.aero:
                gain_m2 = front.drag_area_m2 - baker.baseline.aero.axes[FROM_THE_FRONT].drag_area_m2
                if (gain := units.CM2.number(gain_m2, 3)) != units.CM2.number(0, 3):
                    area += f" ({'+' if gain_m2 > 0 else ''}{gain})"
            centre = units.MM.vector(front.center_of_pressure_m)
            text = tr("Frontal drag area {area}, centre of pressure {centre}").format(area=area, centre=centre)
            marks.append(Points(np.array([front.center_of_pressure_m]), AIR_COLOUR, 14, marker="ring"))
        self.draw(marks)
        self.told.emit(text)


def _with_dab(stroke: Stroke, hit: Hit) -> Stroke:
    """Adds a dab to the stroke, rounded to keep the stored edit short."""
    points_m = (*stroke.points_m, vec3(hit.point_m.round(6) + 0.0))
    return replace(stroke, points_m=points_m, normals=(*stroke.normals, vec3(hit.normal.round(3) + 0.0)))
