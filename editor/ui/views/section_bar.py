"""The controls of the section plane."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSlider, QToolButton, QWidget

from bake.geometry.types import Floats
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.sections import section_across
from editor.ui.widgets.text import Label, tooltip
from viewport.overlays import Section

STEPS = 1000


def _toggle(text: str) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setCheckable(True)
    return button


class SectionBar(QWidget):
    """The slider spans the model, so the plane keeps its place in it when the model changes."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 0, 6, 2)
        row.setSpacing(4)
        row.addWidget(Label(tr("Cut across"), "muted"))
        self.axes = QButtonGroup(self)
        for axis, letter in enumerate("XYZ"):
            button = _toggle(letter)
            button.setChecked(axis == 2)
            button.setAccessibleName(tr("Cut across the {axis} axis").format(axis=letter))
            self.axes.addButton(button, axis)
            row.addWidget(button)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, STEPS)
        self.slider.setValue(STEPS // 2)
        self.slider.setSingleStep(STEPS // 200)
        self.slider.setPageStep(STEPS // 20)
        self.slider.setAccessibleName(tr("Position of the section plane"))
        self.position = Label()
        self.position.setMinimumWidth(self.fontMetrics().horizontalAdvance("−000.00 mm"))
        self.position.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.flip = _toggle(tr("Flip"))
        self.flip.setToolTip(tooltip(tr("Keep the other side")))
        row.addWidget(self.slider, 1)
        row.addWidget(self.position)
        row.addWidget(self.flip)
        for signal in (self.axes.idClicked, self.slider.valueChanged, self.flip.toggled):
            signal.connect(self.changed)

    def section_of(self, model_m: Floats) -> Section:
        """Returns the plane for this model, and shows its position beside the slider."""
        section = section_across(model_m, self.axes.checkedId(), self.slider.value() / STEPS, self.flip.isChecked())
        self.position.setText(units.MM(section.offset_m * sum(section.normal)))
        return section
