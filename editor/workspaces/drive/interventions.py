"""The cards that interfere with a run: breaking a part, cutting the power, putting a car back, and the wind."""

import math

from PySide6.QtCore import Signal

from bake.geometry.types import Vec3
from bake.track.weather import WIND_SPEED_MPS_MAX, wind_velocity
from editor.present.i18n import tr
from editor.present.words.vehicle import slot_label
from editor.ui.widgets.actions import ActionButton, action, check_box
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.numbers import NumberSlider
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.ui.workspace import MenuItems
from editor.workspaces.drive import messages
from sim.drive.setup import Car
from sim.drive.state import CarState


class CarControls(Card):
    """Breaks a part of the followed car, cuts its power, or puts it back."""

    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Interfere"))
        self._number = 0
        self.part = Picker(tr("Part to break"))
        self.break_action = action(
            self, tr("Break Part"), self._break, "B", tip=tr("The chosen part leaves whole: colliders, hinge and mass")
        )
        self.power_action = action(
            self, tr("Cut Power"), self._cut, "K", checked=False, tip=tr("The car coasts, so that drag shows")
        )
        self.put_back_action = action(
            self, tr("Put Back"), self._put_back, "U", tip=tr("Returns the car to the start or a respawn point")
        )
        self.part.setMinimumWidth(120)
        self.body.addWidget(row(self.part, ActionButton(self.break_action)))
        self.body.addWidget(row(ActionButton(self.power_action), ActionButton(self.put_back_action)))

    def menu_items(self) -> MenuItems:
        return [self.power_action, self.break_action, self.put_back_action]

    def show_car(self, number: int, car: Car, state: CarState) -> None:
        self._number = number
        slots = [part.slot for part, frame in zip(car, state.break_frames, strict=True) if frame is None]
        chosen = self.part.currentData()
        self.part.renew({slot: slot_label(slot) for slot in slots})
        if chosen not in slots:
            self.part.show_choice(next((slot for slot in ("tire:FL", *reversed(slots)) if slot in slots), None))
        self.title.setText(tr("Interfere with car {number}").format(number=number + 1))
        self.power_action.setChecked(state.power_cut)
        for each in (self.break_action, self.power_action, self.put_back_action):
            each.setEnabled(not state.is_retired)

    def _break(self) -> None:
        if slot := self.part.currentData():
            self.commanded.emit(messages.BreakPart(self._number, slot))

    def _cut(self) -> None:
        self.commanded.emit(messages.CutPower(self._number, self.power_action.isChecked()))

    def _put_back(self) -> None:
        self.commanded.emit(messages.PutBack(self._number))


class WindControls(Card):
    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Wind"))
        tip = tr("One steady wind for the whole track, from this frame on.")
        self.override = check_box(tr("Override the track's wind"), tip)
        self.override_action = action(self, tr("Override the Wind"), self.override.click, "W", checked=False)
        self.override.toggled.connect(self._show_override)
        self.override.clicked.connect(self._tell)
        self.speed = NumberSlider(tr("Speed"), 0, WIND_SPEED_MPS_MAX, 0.5, 1, "m/s")
        tip = tr("Where the wind blows to: 0° is +X and 90° is −Z. On the straight, 270° is a headwind.")
        self.direction = NumberSlider(tr("Towards"), 0, 360, 5, 0, "°", tip=tip)
        self.speed.show_value(8)
        self.direction.show_value(270)
        for slider in (self.speed, self.direction):
            slider.finished.connect(self._tell)
        self.body.addWidget(self.override)
        self.add_form(self.speed, self.direction)
        note = tr(
            "A gale can shorten a lap. As in the game, the motor pushes against a headwind "
            "but never brakes in a tailwind, which carries a car past its top speed."
        )
        self.note = Label(note, "muted", wrap=True)
        self.body.addWidget(self.note)
        self._show_override(False)

    def wind_mps(self) -> Vec3 | None:
        return wind_velocity(self.speed.value(), self.direction.value()) if self.override.isChecked() else None

    def show_wind(self, wind_mps: Vec3 | None) -> None:
        """Sets the controls to a frame's wind, after a rewind."""
        if wind_mps == self.wind_mps() or self.speed.slider.isSliderDown() or self.direction.slider.isSliderDown():
            return
        self.override.setChecked(wind_mps is not None)
        if wind_mps is not None:
            x, _, z = wind_mps
            self.speed.show_value(math.hypot(x, z))
            if x or z:
                self.direction.show_value(math.degrees(math.atan2(-z, x)) % 360)

    def _show_override(self, is_on: bool) -> None:
        self.override_action.setChecked(is_on)
        for slider in (self.speed, self.direction):
            slider.setEnabled(is_on)
        self.note.setVisible(is_on)

    def _tell(self) -> None:
        self.commanded.emit(messages.SetWind(self.wind_mps()))
