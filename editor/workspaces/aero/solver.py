"""Asks for a target, and shows the coefficient that meets it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy

from editor.present.i18n import phrase, tr
from editor.present.units import FACTOR, PERCENT
from editor.ui.widgets.actions import ActionButton
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.workspaces.aero.analysis import AeroTarget, Analysis

UNKNOWN_LABELS = {
    "lift": phrase("Lift coefficient"),
    "drag": phrase("Drag coefficient"),
    "max_weight_multiplier": phrase("Force limit"),
    "what_if_lift_factor": phrase("What-if lift factor"),
}


class SolverCard(Card):
    target_changed = Signal()

    def __init__(self, apply: QAction) -> None:
        super().__init__(tr("Solve for"), tip=tr("Finds the value that meets a target, under the conditions above."))
        start = AeroTarget()
        self.unknown = Picker(tr("Solve for"), {key: tr(label) for key, label in UNKNOWN_LABELS.items()})
        self.quantity = Picker(tr("Target force"), {"downforce": tr("Downforce"), "drag": tr("Drag")})
        self.share = NumberField(tr("Target share of weight"), -1000, 1000, 1, 1, "%")
        self.share.show_value(100 * start.weight_share)
        self.speed = NumberField(tr("Target speed"), 0, 300, 0.5, 1, "m/s")
        self.speed.show_value(start.speed_mps)
        self.answer = Label(wrap=True)
        self.apply_button = ActionButton(apply)
        self.header.setStretch(0, 0)
        self.header.addWidget(self.unknown, 1)
        self.body.addWidget(row(self.quantity, self.share, self.speed))
        self.apply_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.body.addWidget(row(self.answer, self.apply_button))
        for signal in (self.unknown.picked, self.quantity.picked, self.share.valueChanged, self.speed.valueChanged):
            signal.connect(self.target_changed)

    def target(self) -> AeroTarget:
        unknown, quantity = self.unknown.currentData(), self.quantity.currentData()
        return AeroTarget(unknown, quantity, self.share.value() / 100, self.speed.value())

    def show_analysis(self, analysis: Analysis) -> None:
        value, (least, most) = analysis.solution
        if value is not None:
            text = tr("{share} of weight needs {value}.").format(
                share=PERCENT(analysis.target.weight_share), value=FACTOR(value)
            )
        elif least == most:
            text = tr("It has no effect on that force here.")
        else:
            text = tr("Out of reach: it can give {least} to {most}.").format(least=PERCENT(least), most=PERCENT(most))
        self.answer.tell(text, "warning" if value is None else "")
