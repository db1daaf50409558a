"""The 3D view of a drive, with its cameras and layers."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup

from bake.geometry.types import vec3
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.overlays.aero_arrows import DRAG_COLOUR, LIFT_COLOUR, force_arrows
from editor.present.overlays.weather_patches import PatchDrawings
from editor.ui import theme
from editor.ui.views.scene_view import SceneView
from editor.ui.widgets.actions import action
from editor.ui.workspace import MenuItems
from editor.workspaces.drive.lineup import Lineup
from editor.workspaces.drive.solids import CarLook
from sim.drive.frame import CarFrame, Frame, Pose
from sim.vectors import rotate
from viewport.camera import Camera
from viewport.overlays import Arrow, Callout, Legend, LegendRow, Lines, Overlay, Points

CHASE = Camera(distance_m=0.36, yaw_deg=20.0, pitch_deg=21.0, field_deg=48.0)
CHASE_LAG_FRAMES = 8
AIM_HEIGHT_M = 0.055
NEAR_M = 1.0
STRAIGHT_SHOWN_M = 8
GHOST_APART_M = 0.002
CONTACT_M_PER_NS = 4.0  # a tire's share of a stock car's weight is some 4 cm long
ARROW_M_PER_ROOT_N = 1.1  # by the square root, because a breeze and a gale differ a thousandfold
LONGEST_ARROW_M = 0.2
DRY_COLOUR = SERIES_COLOURS[1]
WET_COLOUR = SERIES_COLOURS[0]


def _contact_overlays(cars: tuple[CarFrame, ...]) -> list[Overlay]:
    overlays: list[Overlay] = []
    for in_patch, colour in ((False, DRY_COLOUR), (True, WET_COLOUR)):
        if touches := [touch for car in cars for touch in car.touches if touch[3] == in_patch]:
            points_m, normals, impulses_ns, _ = map(np.array, zip(*touches, strict=True))
            tips_m = points_m + normals * np.minimum(CONTACT_M_PER_NS * impulses_ns, 0.15)[:, None]
            overlays += [Lines(np.stack([points_m, tips_m], axis=1), colour, 2.5, glow=1), Points(points_m, colour, 7)]
    return overlays


def _aero_overlays(car: CarFrame) -> list[Arrow]:
    largest_n = max((math.hypot(*each.force_n) for each in car.aero.applications), default=0.0)
    longest_m = min(ARROW_M_PER_ROOT_N * math.sqrt(largest_n), LONGEST_ARROW_M)
    return force_arrows(car.aero, longest_m / largest_n) if largest_n else []


class DriveView(SceneView):
    car_picked = Signal(int)
    layers_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lineup: Lineup | None = None
        self._frame: Frame | None = None
        self._patches = PatchDrawings()
        self._followed = 0
        self._heading_deg = 0.0
        cameras = QActionGroup(self)
        self.chase_action = action(cameras, tr("Chase Camera"), self._chase, "C", checked=True, short=tr("Chase"))
        self.free_action = action(cameras, tr("Free Camera"), self.frame_all, "V", checked=False, short=tr("Free"))
        self.layers = {
            key: action(self, text, self.layers_changed.emit, shortcut, checked=is_on, tip=tip)
            for key, text, shortcut, is_on, tip in (
                ("patches", tr("Patches"), "P", True, tr("Where rain or snow has changed the ground")),
                ("contacts", tr("Contacts"), "O", False, tr("Each contact that carried load, and how much")),
                ("aero", tr("Aero"), "A", False, tr("Drag and lift on the followed car, each where it acts")),
                ("ghost", tr("Ghost"), "H", True, tr("An earlier run on this track, in the view and the plots")),
            )
        }
        for each in (self.chase_action, self.free_action, None, *self.layers.values()):
            self.add_tool(each)
        self.grid_action.setChecked(False)
        self.view.set_camera(CHASE)
        self.view.selection_changed.connect(self._on_clicked)

    def menu_items(self) -> MenuItems:
        return [self.chase_action, self.free_action, None, *self.layers.values(), None, *super().menu_items()]

    def show_lineup(self, lineup: Lineup | None) -> None:
        is_elsewhere = not (lineup and self._lineup and lineup.setup.course.digest == self._lineup.setup.course.digest)
        self._lineup = lineup
        self._frame = None
        rules = lineup and lineup.setup.course.manifest.weather.patch
        self._patches = PatchDrawings(rules.exposure if rules else None)
        for name in ("cars", "ghost", "patches", "forces", "numbers", "legend"):
            self.view.set_overlay(name, ())
        self.view.set_overlay("track", lineup.scenery if lineup else ())
        self.set_ground(0.0, has_nose=False)
        if is_elsewhere and self.free_action.isChecked():
            self.frame_all()

    def show_frame(self, frame: Frame, followed: int, ghost: tuple[CarLook, Pose] | None) -> None:
        if self._lineup is None:
            return
        elapsed = frame.number - self._frame.number if self._frame and followed == self._followed else None
        self._frame = frame
        self._followed = followed
        pose = frame.cars[followed].poses.get("chassis")
        if pose and self.chase_action.isChecked():
            self._follow(pose, elapsed)
        eye_m = self.view.camera.eye_m
        numbers = []
        cars: list[Overlay] = []
        for number, (look, car) in enumerate(zip(self._lineup.looks, frame.cars, strict=True)):
            if "chassis" in car.poses:
                x, y, z = car.poses["chassis"][:3]
                is_near = math.dist(eye_m, (x, y, z)) < NEAR_M
                cars += look.solids(car, number, is_near or number == followed)
                if not is_near or number != followed:
                    colour = SERIES_COLOURS[number]
                    rank = int(number == followed)
                    numbers.append(
                        Callout((x, y + 0.05, z), str(number + 1), colour, priority=rank, pick=number, beside=True)
                    )
        is_apart = ghost and not (pose and math.dist(pose[:3], ghost[1][:3]) < GHOST_APART_M)
        self.view.set_overlay("cars", cars)
        self.view.set_overlay("numbers", numbers)
        self.view.set_overlay("ghost", ghost[0].ghost(ghost[1], theme.colours().accent) if ghost and is_apart else ())
        self.view.set_overlay("patches", self._patches.of(frame.patches if self.layers["patches"].isChecked() else ()))
        self._show_forces(frame, followed)

    def frame_all(self) -> None:
        self.free_action.setChecked(True)
        self.view.set_camera(replace(self.view.camera, yaw_deg=35.0, pitch_deg=42.0))
        if self._lineup is None:
            return
        course = self._lineup.setup.course
        points_m = np.concatenate(
            [each.vertices_m[:: len(each.vertices_m) // 500 + 1] for each in course.meshes.values()]
        )
        self.view.frame(points_m[points_m[:, 2] > -STRAIGHT_SHOWN_M] if course.endless_floor else points_m)
        self.layers_changed.emit()

    def frame_selection(self) -> None:
        if self._frame and (pose := self._frame.cars[self._followed].poses.get("chassis")):
            self.view.set_camera(replace(self.view.camera, target_m=vec3(list(pose[:3])), distance_m=CHASE.distance_m))

    def _chase(self) -> None:
        self._heading_deg = 0.0
        self._frame = None
        self.view.set_camera(CHASE)
        self.layers_changed.emit()

    def _follow(self, pose: Pose, elapsed_frames: int | None) -> None:
        """Turns with the car, a little late, and keeps whatever orbit and zoom the author has added."""
        x, y, z, i, j, k, w = pose
        back_x, _, back_z = rotate((i, j, k, w), (0.0, 0.0, 1.0))
        turn_deg = (math.degrees(math.atan2(back_x, back_z)) - self._heading_deg + 180) % 360 - 180
        if elapsed_frames is not None:
            turn_deg *= 1 - math.exp(-abs(elapsed_frames) / CHASE_LAG_FRAMES)
        self._heading_deg += turn_deg
        self.view.set_camera(replace(self.view.camera, target_m=(x, y + AIM_HEIGHT_M, z)).with_orbit(turn_deg, 0))

    def _show_forces(self, frame: Frame, followed: int) -> None:
        overlays = []
        rows = []
        if self.layers["contacts"].isChecked():
            overlays += _contact_overlays(frame.cars)
            rows += [LegendRow("●", DRY_COLOUR, tr("Contact")), LegendRow("●", WET_COLOUR, tr("Contact in a patch"))]
        if self.layers["aero"].isChecked():
            overlays += _aero_overlays(frame.cars[followed])
            rows += [LegendRow("▲", DRAG_COLOUR, tr("Drag")), LegendRow("▲", LIFT_COLOUR, tr("Downforce or lift"))]
        self.view.set_overlay("forces", overlays)
        self.view.set_overlay("legend", [Legend(tuple(rows))] if rows else ())

    def _on_clicked(self, picks: tuple[object, ...]) -> None:
        self.view.set_selection(())
        if picks and isinstance(picks[-1], int):
            self.car_picked.emit(picks[-1])
