"""Named sliders and other controls in two aligned columns."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.present.i18n import tr
from editor.ui.widgets.forms import FieldRows
from editor.ui.widgets.numbers import NumberSlider

FIELD_WIDTH_PX = 78


class SliderSpec(NamedTuple):
    """Describes a slider. `name` and `tip` are phrases. A value may be typed up to `typed_high`, past its end."""

    name: str
    tip: str
    low: float
    high: float
    step: float
    decimals: int
    unit: str = ""
    typed_high: float | None = None


class SliderForm(QWidget):
    """Lays out sliders. `changed` follows every step, by key; `finished` ends a drag with the slider's name."""

    changed = Signal(str, float)
    finished = Signal(str)

    def __init__(self, label_width_px: int = 0) -> None:
        super().__init__()
        self.sliders: dict[str, NumberSlider] = {}
        self._rows = FieldRows(label_px=label_width_px)
        self.setLayout(self._rows)

    def add_row(self, name: str, control: QWidget, tip: str = "") -> None:
        self._rows.add(control, tip, name=name)

    def add_sliders(self, specs: Mapping[str, SliderSpec]) -> None:
        for key, spec in specs.items():
            slider = NumberSlider(tr(spec.name), spec.low, spec.high, spec.step, spec.decimals, spec.unit)
            slider.field.setMaximum(spec.typed_high or spec.high)
            slider.field.setFixedWidth(FIELD_WIDTH_PX)
            slider.changed.connect(lambda value, key=key: self.changed.emit(key, value))
            slider.finished.connect(lambda name=slider.name: self.finished.emit(name))
            self.add_row(slider.name, slider, tr(spec.tip))
            self.sliders[key] = slider
