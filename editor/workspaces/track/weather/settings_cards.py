"""The controls for a track's weather, each held to its range."""

from PySide6.QtCore import QObject, Signal

from bake.track.weather import PATCH_FIELDS, RANGES, WEATHER_TYPES, WeatherSettings
from editor.present.i18n import phrase, tr
from editor.present.words.terms import WEATHER_LABELS, WIND_DIRECTION_TIP
from editor.ui.widgets.layout import Card
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.slider_form import SliderForm, SliderSpec
from editor.ui.widgets.text import Label

LABEL_WIDTH_PX = 80
_SHOWN_PER_STORED = {"lifetime_ms": 0.001}


def _slider(name: str, step: float, decimals: int, unit: str, tip: str) -> SliderSpec:
    """Describes a slider whose ends are set later from `RANGES`, since they depend on the weather's type."""
    return SliderSpec(name, tip, 0, 1, step, decimals, unit)


_AIR = {
    "temperature": _slider(
        phrase("Temperature"), 0.5, 1, "°C", phrase("Of the air and the ground. Parts start at it and cool towards it.")
    ),
    "wind_speed_mps": _slider(phrase("Wind"), 0.1, 1, "m/s", phrase("The wind's speed over the ground.")),
    "wind_direction_deg": _slider(phrase("Towards"), 1, 0, "°", WIND_DIRECTION_TIP),
}
_PATCH = {
    "spawn_rate_per_min": _slider(phrase("Rate"), 0.5, 1, "/min", phrase("New patches each minute.")),
    "lifetime_ms": _slider(phrase("Lifetime"), 0.5, 1, "s", phrase("How long each patch lasts.")),
    "radius_m": _slider(phrase("Radius"), 0.01, 2, "m", phrase("How far a patch reaches from its centre.")),
    "friction_modifier": _slider(
        phrase("Friction"),
        0.01,
        2,
        "×",
        phrase("Multiplies the ground's friction, before it is averaged with the wheel's."),
    ),
    "rolling_modifier": _slider(phrase("Rolling"), 0.05, 2, "×", phrase("Multiplies the ground's rolling resistance.")),
}


class SettingsCards(QObject):
    """Makes two cards. `previewed` carries the settings on every step of a drag; `finished` names the change."""

    previewed = Signal(WeatherSettings)
    finished = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settings: WeatherSettings | None = None
        self.type_picker = Picker(tr("Weather type"), {key: tr(WEATHER_LABELS[key]) for key in WEATHER_TYPES})
        self.type_picker.picked.connect(self._change_type)
        air = SliderForm(LABEL_WIDTH_PX)
        self._patch = SliderForm(LABEL_WIDTH_PX)
        air.add_row(
            tr("Type"), self.type_picker, tr("Rain and snow leave patches where the ground is open to the sky.")
        )
        air.add_sliders(_AIR)
        self._patch.add_sliders(_PATCH)
        self.sliders = air.sliders | self._patch.sliders
        for form in (air, self._patch):
            form.changed.connect(self._change_number)
            form.finished.connect(self.finished)
        self._no_patches = Label(tr("Normal weather has no patches. Choose rain or snow."), "muted", wrap=True)
        self.air_card = Card(tr("Weather"), air)
        self.patch_card = Card(tr("Patches"), self._patch, self._no_patches)

    def show_settings(self, settings: WeatherSettings) -> None:
        is_new_type = self._settings is None or self._settings.type != settings.type
        self._settings = settings
        self.type_picker.show_choice(settings.type)
        for key, allowed in RANGES[settings.type].items():
            shown_per_stored = _SHOWN_PER_STORED.get(key, 1)
            if is_new_type:
                self.sliders[key].set_range(allowed.low * shown_per_stored, allowed.high * shown_per_stored)
            self.sliders[key].show_value(settings.numbers[key] * shown_per_stored)
        has_patches = PATCH_FIELDS[0] in settings.numbers
        self._patch.setVisible(has_patches)
        self._no_patches.setVisible(not has_patches)

    def _change_type(self) -> None:
        if self._settings and (chosen := WEATHER_TYPES[self.type_picker.currentIndex()]) != self._settings.type:
            self.previewed.emit(self._settings.with_type(chosen))
            self.finished.emit(tr("Weather type"))

    def _change_number(self, key: str, shown: float) -> None:
        if self._settings:
            self.previewed.emit(self._settings.with_number(key, round(shown / _SHOWN_PER_STORED.get(key, 1), 6)))
