"""The ruler: the distance between two clicked points, each snapped to the model."""

import math

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from bake.geometry.types import Floats
from bake.part.result import hinge_of
from editor.present import units
from editor.present.i18n import phrase, tr
from editor.present.overlays.physics import PhysicsScene
from editor.ui import theme
from editor.ui.widgets.text import Label
from editor.workspaces.part.shaping.snapping import Snap, Snapper
from editor.workspaces.part.shaping.tool import Tool
from viewport import overlays
from viewport.view import CLICK_SLACK_PX

ABOVE_OTHER_LABELS = 1000


class MeasureTool(Tool):
    tip = phrase("The distance between two points of the model")
    uses_pointer = True

    def set_up(self) -> None:
        self.reading = Label(selectable=True)
        self.add(self.reading, None)
        self.ends: list[Snap] = []
        self._hovered: Snap | None = None
        self._pressed_at: QPointF | None = None
        self._snapper: tuple[PhysicsScene | None, Snapper] | None = None

    def follow_part(self) -> None:
        self._hovered = None
        self.abandon()

    def abandon(self) -> bool:
        had_ends = bool(self.ends)
        self.ends = []
        self._show()
        return had_ends

    def handle_mouse(self, event: QMouseEvent) -> bool:
        """Takes a click as an end of the ruler, and leaves a drag to orbit the view."""
        if event.buttons():
            if event.type() != QEvent.Type.MouseMove:
                self._pressed_at = event.position()
            return False
        pixel = np.array([event.position().x(), event.position().y()])
        is_free = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        self._hovered = self._current_snapper().snap(self.view.projection, pixel, self.view.section, is_free=is_free)
        is_click = event.button() == Qt.MouseButton.LeftButton and self._has_stayed_at(event.position())
        if is_click and self._hovered:
            self.ends = [*self.ends, self._hovered] if len(self.ends) == 1 else [self._hovered]
        self._show()
        return is_click and self._hovered is not None

    def _has_stayed_at(self, position: QPointF) -> bool:
        return self._pressed_at is not None and (position - self._pressed_at).manhattanLength() <= CLICK_SLACK_PX

    def _current_snapper(self) -> Snapper:
        if self._snapper is None or self._snapper[0] is not self.physics.scene:
            self._snapper = self.physics.scene, Snapper(self.solids(self.visible_meshes()), self._marks())
        return self._snapper[1]

    def _marks(self) -> dict[str, Floats]:
        shown = self.document.baker.shown
        if shown is None or (manifest := shown.result.manifest) is None:
            return {}
        marks = {}
        if "mounts" in self.physics.layers:
            marks = {name: np.array(mount.position_m) for name, mount in manifest.mounts.items()}
        if "centre" in self.physics.layers:
            marks[tr("Centre of mass")] = np.array(manifest.geometry.centroid_m)
        return marks

    def _describe(self, snap: Snap) -> str:
        text = tr("{name} at {position}").format(name=snap.name, position=units.MM.vector(snap.point_m))
        shown = self.document.baker.shown
        if shown and (hinge := hinge_of(shown.result)):
            radius_m = math.hypot(*np.cross(snap.point_m - hinge.position_m, hinge.matrix()[:3, 0]))
            text += " · " + tr("{distance} from the axle").format(distance=units.MM(radius_m, 2))
        return text

    def _show(self) -> None:
        colour = theme.colours().warning
        hovered = [self._hovered] if self._hovered else []
        drawn: list[overlays.Overlay] = [
            overlays.Points(each.point_m[None], colour, 15, marker="ring") for each in hovered
        ]
        drawn += [overlays.Points(each.point_m[None], colour, 8) for each in self.ends]
        ends_m = np.array([each.point_m for each in [*self.ends, *hovered][:2]])
        reading = tr("Click the second point.") if self.ends else tr("Click the first point.")
        if len(ends_m) == 2:
            distance = units.MM(math.dist(*ends_m), 3)
            spans_m = np.abs(ends_m[1] - ends_m[0])
            spans = (f"Δ{axis} {units.MM.number(span, 3)}" for axis, span in zip("XYZ", spans_m, strict=True))
            reading = "     ".join([distance, *spans])
            drawn.append(overlays.Lines(ends_m[None], colour, 2, glow=1))
            drawn.append(overlays.Callout(ends_m.mean(axis=0), distance, colour, priority=ABOVE_OTHER_LABELS))
        self.reading.setText(reading)
        self.draw(drawn)
        hint = tr("Snaps to vertices, edges, centres of circles and mounts. Holding Ctrl takes any point on a face.")
        self.told.emit(self._describe(self._hovered) if self._hovered else hint)
