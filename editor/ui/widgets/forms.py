"""Layouts for rows of controls."""

from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from editor.ui.widgets.layout import GAP_PX
from editor.ui.widgets.text import Label, tooltip

DIALOG_MARGINS = (11, 11, 11, 11)


class FieldRows(QFormLayout):
    """Puts a label before each control. The labels are at least `label_px` wide, to line up with another form's."""

    def __init__(self, *controls: QWidget, label_px: int = 0, gap_px: int = 3) -> None:
        super().__init__(horizontalSpacing=GAP_PX, verticalSpacing=gap_px)
        self._label_px = label_px
        self.setContentsMargins(0, 0, 0, 0)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for control in controls:
            self.add(control)

    def add(self, control: QWidget, tip: str = "", *, name: str = "") -> None:
        """Without a `name`, the label is the control's accessible name."""
        label = Label(name or control.accessibleName(), tip=tip)
        label.setMinimumWidth(self._label_px)
        if tip:
            control.setToolTip(tooltip(tip))
        self.addRow(label, control)

    def as_widget(self) -> QWidget:
        holder = QWidget()
        holder.setLayout(self)
        return holder


def tight_grid(parent: QWidget, across_px: int, down_px: int, *, stretches: tuple[int, ...]) -> QGridLayout:
    """Makes a grid without margins, whose columns share the spare room by `stretches`."""
    grid = QGridLayout(parent)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(across_px)
    grid.setVerticalSpacing(down_px)
    for column, stretch in enumerate(stretches):
        grid.setColumnStretch(column, stretch)
    return grid
