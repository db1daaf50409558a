"""The controls of the section plane."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from bake.geometry.types import Floats
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.sections import section_across
from editor.ui.widgets.buttons import ToggleRow, small_button
from editor.ui.widgets.layout import RIGHT_ALIGNED, arrange
from editor.ui.widgets.text import Label
from viewport.overlays import Section

STEPS = 1000


class SectionBar(QWidget):
    """Places the section plane. The slider spans the model, so the plane keeps its place when the model changes."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.axes = ToggleRow(tr("Cut across"), {letter: letter for letter in "XYZ"})
        self.axes.buttons["Z"].setChecked(True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, STEPS)
        self.slider.setValue(STEPS // 2)
        self.slider.setSingleStep(STEPS // 200)
        self.slider.setPageStep(STEPS // 20)
        self.slider.setAccessibleName(tr("Position of the section plane"))
        self.position = Label()
        self.position.setMinimumWidth(self.fontMetrics().horizontalAdvance("−000.00 mm"))
        self.position.setAlignment(RIGHT_ALIGNED)
        self.flip = small_button(tr("Flip"), tip=tr("Keep the other side"))
        self.flip.setCheckable(True)
        contents = Label(tr("Cut across"), "muted"), self.axes, self.slider, self.position, self.flip
        arrange(QHBoxLayout(self), *contents, stretching=self.slider, margins=(6, 0, 6, 2), gap_px=4)
        for signal in (self.axes.changed, self.slider.valueChanged, self.flip.toggled):
            signal.connect(self.changed)

    def section_of(self, model_m: Floats) -> Section:
        """Returns the plane for this model, and shows its position beside the slider."""
        axis = "XYZ".index(self.axes.key)
        section = section_across(model_m, axis, self.slider.value() / STEPS, self.flip.isChecked())
        self.position.setText(units.MM(section.offset_m * sum(section.normal)))
        return section
