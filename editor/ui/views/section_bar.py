"""The controls of the section plane."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSlider, QToolButton, QWidget

from bake.geometry.types import Floats
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.sections import section_across
from editor.ui.widgets.layout import RIGHT_ALIGNED, arrange
from editor.ui.widgets.text import Label, tooltip
from viewport.overlays import Section

STEPS = 1000


def _toggle(text: str) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setCheckable(True)
    return button


class SectionBar(QWidget):
    """Places the section plane. The slider spans the model, so the plane keeps its place when the model changes."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.axes = QButtonGroup(self)
        buttons = [_toggle(letter) for letter in "XYZ"]
        for axis, button in enumerate(buttons):
            button.setChecked(axis == 2)
            button.setAccessibleName(tr("Cut across the {axis} axis").format(axis=button.text()))
            self.axes.addButton(button, axis)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, STEPS)
        self.slider.setValue(STEPS // 2)
        self.slider.setSingleStep(STEPS // 200)
        self.slider.setPageStep(STEPS // 20)
        self.slider.setAccessibleName(tr("Position of the section plane"))
        self.position = Label()
        self.position.setMinimumWidth(self.fontMetrics().horizontalAdvance("−000.00 mm"))
        self.position.setAlignment(RIGHT_ALIGNED)
        self.flip = _toggle(tr("Flip"))
        self.flip.setToolTip(tooltip(tr("Keep the other side")))
        contents = Label(tr("Cut across"), "muted"), *buttons, self.slider, self.position, self.flip
        arrange(QHBoxLayout(self), *contents, stretching=self.slider, margins=(6, 0, 6, 2), gap_px=4)
        for signal in (self.axes.idClicked, self.slider.valueChanged, self.flip.toggled):
            signal.connect(self.changed)

    def section_of(self, model_m: Floats) -> Section:
        """Returns the plane for this model, and shows its position beside the slider."""
        section = section_across(model_m, self.axes.checkedId(), self.slider.value() / STEPS, self.flip.isChecked())
        self.position.setText(units.MM(section.offset_m * sum(section.normal)))
        return section
