"""The gate's verdict on all rows, and the rule files behind it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from bake.assets.gate import Gate, GateVerdict
from editor.present.i18n import tr
from editor.present.reports.assets.entries import AssetEntry
from editor.present.words.gate import verdict_line
from editor.ui.widgets.text import ElidedLabel, Label, tooltip


class VerdictBar(QWidget):
    """`verdict` is None until every file has been checked, so that a check that was stopped never passes."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict: GateVerdict | None = None
        self.label = Label(wrap=True)
        font = self.label.font()
        font.setBold(True)
        self.label.setFont(font)
        self.rules = ElidedLabel(tone="muted")
        self.strict = QCheckBox(tr("Strict"))
        self.strict.setToolTip(tooltip(tr("Fail on any warning that is not signed off")))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(2, 0, 0, 0)
        layout.addWidget(self.label, 5)
        layout.addWidget(self.rules, 2)
        layout.addWidget(self.strict)
        self.clear()

    def clear(self) -> None:
        self.verdict = None
        self.label.setText(tr("No verdict until every file is checked"))
        self.label.set_tone("muted")
        self.rules.setText("")

    def show_verdict(self, gate: Gate, entries: Sequence[AssetEntry]) -> None:
        judged = (entry for entry in entries if not entry.is_only_in_baseline)
        self.verdict = gate.verdict(self.strict.isChecked(), judged)
        self.label.setText(f"{'✔' if self.verdict.passes else '✖'} {verdict_line(self.verdict)}")
        self.label.set_tone("good" if self.verdict.passes else "error")
        self.rules.setText(", ".join(path.name for path in gate.rules) or tr("No catalogue or budgets"))
        self.rules.setToolTip(tooltip("\n".join(map(str, gate.rules))))
