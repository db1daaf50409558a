"""The selected asset's findings, budget and hashes, or the differences between two assets."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTabWidget

from bake.loading.builtins import is_builtin
from bake.model.findings import Finding
from bake.qa.budgets import over_budget
from bake.qa.signoffs import CHANGE_CODES, can_sign_off
from bake.support.errors import FileError
from editor.present.i18n import phrase, tr
from editor.present.reports.assets.entries import AssetEntry
from editor.present.units import GRAMS, MM, NO_VALUE
from editor.present.words.gate import finding_with_signoff, hash_rows
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.icons import severity_icon
from editor.ui.widgets.layout import splitter
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label
from editor.workspaces.builtins.viewers import ShownAssets

MOST_DIFFERENCES = 500
_BUTTON_LABELS = {"sign-off": phrase("Sign Off…"), "withdraw": phrase("Withdraw")}
_LIMIT_LABELS = {
    "mass_g": phrase("Mass"),
    "colliders": phrase("Colliders"),
    "grazing": phrase("Grazing"),
    "triangles": phrase("Triangles"),
    "size_mm": phrase("Longest edge"),
    "file_bytes": phrase("File size in bytes"),
}


def _amount(key: str, value: float | None) -> str:
    if value is None:
        return NO_VALUE
    if key == "mass_g":
        return GRAMS(value)
    return MM(value / 1000) if key == "size_mm" else f"{int(value):,}"


def _budget_row(entry: AssetEntry, key: str) -> Row:
    used = entry.used[key]
    least, most = entry.limits.get(f"min_{key}"), entry.limits.get(f"max_{key}")
    icon = severity_icon("error") if any(over_budget({key: used}, entry.limits)) else None
    return Row((tr(_LIMIT_LABELS[key]), *(_amount(key, each) for each in (used, least, most))), icon=icon)


def _with_button(entry: AssetEntry, finding: Finding) -> Finding:
    """Puts Sign Off or Withdraw in a finding's `fixes`, since the list draws a button for each of those."""
    can_sign = can_sign_off(finding) and any(entry.digests) and not is_builtin(entry.reference)
    button = "withdraw" if entry.signoff_of(finding) else "sign-off"
    return replace(finding_with_signoff(entry, finding), fixes=(button,) if can_sign else ())


class Details(QTabWidget):
    finding_chosen = Signal(object)
    signoff_toggled = Signal(object, object)  # the entry and its warning

    def __init__(self) -> None:
        super().__init__()
        self._entry: AssetEntry | None = None
        self.findings = FindingsList(lambda button: tr(_BUTTON_LABELS[button]))
        self.findings.finding_chosen.connect(lambda shown: self.finding_chosen.emit(self._original_finding(shown)))
        self.findings.fix_requested.connect(
            lambda shown, _: self.signoff_toggled.emit(self._entry, self._original_finding(shown))
        )
        self.budget = Table(tr("Budget"), ("", tr("Used"), tr("At least"), tr("At most")), right=(1, 2, 3))
        self.hashes = Table(tr("Hashes"), ("", ""), stretch=1)
        headers = tr("Figure"), tr("Before"), tr("After"), tr("Change")
        self.differences = Table(tr("Differences"), headers, right=(1, 2, 3))
        self.differences.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.differences.header().setSectionResizeMode(3, QHeaderView.ResizeMode.ResizeToContents)
        self.refusal = Label(tone="error", wrap=True, selectable=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.refusal.setMargin(6)
        self.addTab(splitter(Qt.Orientation.Vertical, (self.refusal, 40), (self.findings, 100)), tr("Findings"))
        self.addTab(self.budget, tr("Budget"))
        self.addTab(self.hashes, tr("Hashes"))
        self.addTab(self.differences, tr("Differences"))
        self.show_details(None, ShownAssets())

    def _original_finding(self, shown: Finding) -> Finding:
        entry = self._entry
        assert entry is not None
        return next(each for each in entry.findings if _with_button(entry, each) == shown)

    def show_details(self, entry: AssetEntry | None, assets: ShownAssets) -> None:
        self._entry = entry
        errors = [side.shown for side in assets.sides if isinstance(side.shown, FileError)]
        errors = errors or ([entry.error] if entry and entry.error else [])
        self.refusal.show_text("\n".join(error.describe(tr) for error in errors))
        self.findings.show_findings([_with_button(entry, each) for each in entry.findings] if entry else ())
        self.findings.setVisible(not errors or bool(self.findings.findings))
        self.budget.show_rows([_budget_row(entry, key) for key in _LIMIT_LABELS if key in entry.used] if entry else [])
        self.hashes.show_rows([Row(cells) for cells in hash_rows(entry)] if entry else [])
        rows = []
        for each in (assets.differences or ())[:MOST_DIFFERENCES]:
            figure = " · ".join(filter(None, (each.where, each.figure)))
            rows.append(Row((figure, *each[2:]), tip=f"{figure}\n{each.before} → {each.after}"))
        if assets.differences is None:
            note = tr("Ctrl-click a second row to compare.")
        elif (more := len(assets.differences) - MOST_DIFFERENCES) > 0:
            note = tr("…and {count} more.").format(count=more)
        else:
            note = "" if rows else tr("They bake to the same physics.")
        self.differences.show_rows([*rows, Row((note, "", "", ""))] if note else rows)
        is_about_change = entry and any(each.code in CHANGE_CODES for each in entry.findings)
        if assets.differences is not None and not is_about_change:
            self.setCurrentWidget(self.differences)
        elif errors or is_about_change or self.currentWidget() is self.differences:
            self.setCurrentIndex(0)
