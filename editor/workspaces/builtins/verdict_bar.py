"""The gate's verdict on all rows, and the rule files behind it."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bake.qa.gate import Gate, GateVerdict
from editor.present.i18n import tr
from editor.present.reports.assets.entries import AssetEntry
from editor.present.words.gate import verdict_line
from editor.ui.widgets.actions import ActionButton, check_box
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import ElidedLabel, Label, tooltip


class VerdictBar(QWidget):
    """Shows `verdict`, which is None until every file has been checked, so that a stopped check never passes."""

    def __init__(self, check_again: QAction) -> None:
        super().__init__()
        self.verdict: GateVerdict | None = None
        self.label = Label(wrap=True)
        self.label.setStyleSheet("font-weight: bold")
        self.rules = ElidedLabel(tone="muted")
        self.strict = check_box(tr("Strict"), tr("Fail on any warning that is not signed off"))
        self.again = ActionButton(check_again)
        layout = arrange(QHBoxLayout(self), self.label, self.again, self.rules, self.strict, margins=(2, 0, 0, 0))
        layout.setStretchFactor(self.label, 5)
        layout.setStretchFactor(self.rules, 2)
        self.clear()

    def clear(self) -> None:
        self.verdict = None
        self.label.tell(tr("No verdict until every file is checked"), "muted")
        self.rules.setText("")
        self.again.hide()

    def show_out_of_date(self) -> None:
        self.clear()
        self.label.tell("▲ " + tr("Out of date: files have changed since this check"), "warning")
        self.again.show()

    def show_verdict(self, gate: Gate, entries: Sequence[AssetEntry]) -> None:
        self.verdict = gate.verdict(self.strict.isChecked(), entries)
        passes = self.verdict.passes
        self.label.tell(f"{'✔' if passes else '✖'} {verdict_line(self.verdict)}", "good" if passes else "error")
        self.rules.setText(", ".join(path.name for path in gate.rules))
        self.rules.setToolTip(tooltip("\n".join(map(str, gate.rules))))
