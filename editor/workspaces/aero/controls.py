"""The sliders for the conditions and the coefficients."""

from dataclasses import asdict, replace
from typing import Any

from bake.track.derive import GRAVITY_M_S2
from bake.track.weather import WIND_SPEED_MPS_MAX
from editor.present.i18n import phrase, tr
from editor.present.words.terms import WIND_DIRECTION_TIP
from editor.ui.documents.history import History
from editor.ui.widgets.actions import check_box
from editor.ui.widgets.layout import Card
from editor.ui.widgets.slider_form import SliderForm, SliderSpec
from sim.aero_lab import Conditions, Specimen
from sim.aero_profile import LARGEST_COEFFICIENT

LABEL_WIDTH_PX = 62
WHAT_IF = "what_if_lift_factor"

_CONDITIONS = {
    "speed_mps": SliderSpec(
        phrase("Speed"), phrase("Over the ground. Type a value to go past the slider."), 0, 12, 0.1, 1, "m/s", 300
    ),
    "yaw_deg": SliderSpec(phrase("Yaw"), phrase("Turns the nose left of the line of travel."), -180, 180, 1, 0, "°"),
    "pitch_deg": SliderSpec(phrase("Pitch"), phrase("Raises the nose above the line of travel."), -90, 90, 1, 0, "°"),
    "spin_rad_s": SliderSpec(
        phrase("Spin"), phrase("How fast the car turns left about the vertical."), -50, 50, 0.5, 1, "rad/s"
    ),
    "wind_speed_mps": SliderSpec(
        phrase("Wind"), phrase("The wind's speed over the ground."), 0, WIND_SPEED_MPS_MAX, 0.1, 1, "m/s"
    ),
    "wind_direction_deg": SliderSpec(phrase("Towards"), WIND_DIRECTION_TIP, 0, 360, 1, 0, "°"),
    "gravity_m_s2": SliderSpec(
        phrase("Gravity"), phrase("Sets the weight, and with it the force limit."), *GRAVITY_M_S2[:2], 0.01, 2, "m/s²"
    ),
    "car_mass_g": SliderSpec(
        phrase("Car mass"), phrase("Of the car under a bare body. A vehicle has its own."), 10, 500, 1, 0, "g", 9999
    ),
}
COEFFICIENTS = {
    "drag": SliderSpec(
        phrase("Drag"), phrase("K_AERO_DRAG: ½ × air density × drag coefficient. The game uses 0.6."), 0, 3, 0.01, 3
    ),
    "lift": SliderSpec(
        phrase("Lift"), phrase("K_AERO_LIFT: scales lift factor × horizontal drag. The game uses 1."), 0, 20, 0.1, 3
    ),
    "max_weight_multiplier": SliderSpec(
        phrase("Force limit"),
        phrase("K_AERO_MAX_WEIGHT_MULTIPLIER: the most aero force, in car weights. The game uses 2."),
        *(0, 5, 0.05, 3),
    ),
}
_WHAT_IF = SliderSpec(phrase("Factor"), phrase("Positive presses the car down, and negative lifts it."), -1, 1, 0.01, 3)


class Controls:
    """Makes two cards. Every step of a drag is a preview in `history`, and its end makes one undo step."""

    def __init__(self, history: History[Conditions]) -> None:
        self._history = history
        self._baked_lift_factor = 0.0
        conditions, coefficients, what_if = (SliderForm(LABEL_WIDTH_PX) for _ in range(3))
        conditions.add_sliders(_CONDITIONS)
        coefficients.add_sliders({k: v._replace(typed_high=LARGEST_COEFFICIENT) for k, v in COEFFICIENTS.items()})
        tip = tr("Tries another lift factor here only. The real one comes from the body's shape.")
        self.what_if_box = check_box(tr("What-if lift factor (never baked)"), tip)
        self.what_if_box.clicked.connect(self._toggle_what_if)
        what_if.add_sliders({WHAT_IF: _WHAT_IF})
        self.sliders = conditions.sliders | coefficients.sliders | what_if.sliders
        for form in (conditions, coefficients, what_if):
            form.changed.connect(self._change)
            form.finished.connect(self._finish)
        self.conditions_card = Card(tr("Conditions"), conditions)
        self.coefficients_card = Card(tr("Coefficients"), coefficients, self.what_if_box, what_if)

    def show_state(self, specimen: Specimen | None) -> None:
        conditions = self._history.value
        self._baked_lift_factor = specimen.body.lift_factor if specimen else 0.0
        values = asdict(conditions) | asdict(conditions.profile)
        is_what_if = values[WHAT_IF] is not None
        is_vehicle = bool(specimen and not specimen.is_bare_body)
        if not is_what_if:
            values[WHAT_IF] = self._baked_lift_factor
        if specimen and is_vehicle:
            values["car_mass_g"] = specimen.mass_kg * 1000
        for key, slider in self.sliders.items():
            slider.show_value(values[key])
        self.what_if_box.setChecked(is_what_if)
        self.sliders[WHAT_IF].setEnabled(is_what_if)
        self.sliders["car_mass_g"].setEnabled(not is_vehicle)

    def _change(self, key: str, value: float | None) -> None:
        changed: dict[str, Any] = {key: value}
        if key in COEFFICIENTS:
            changed = {"profile": replace(self._history.value.profile, **changed)}
        self._history.preview(replace(self._history.value, **changed))

    def _toggle_what_if(self, is_on: bool) -> None:
        self._change(WHAT_IF, self._baked_lift_factor if is_on else None)
        self._finish(tr("What-if lift factor"))

    def _finish(self, name: str) -> None:
        self._history.commit(tr("Change {name}").format(name=name))
