"""The selected asset's findings and hashes, or the differences between two assets."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTabWidget

from bake.support.errors import FileError
from editor.builtins.columns import HASH_NAMES
from editor.builtins.entries import Entry
from editor.builtins.viewers import ShownAssets
from editor.i18n import tr
from editor.widgets.findings import FindingsList
from editor.widgets.layout import splitter
from editor.widgets.table import Row, Table
from editor.widgets.text import Label

MOST_DIFFERENCES = 500


class Details(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.findings = FindingsList()
        self.hashes = Table(tr("Hashes"), ("", ""), stretch=1)
        headers = tr("Figure"), tr("Before"), tr("After"), tr("Change")
        self.differences = Table(tr("Differences"), headers, right=(1, 2, 3))
        self.differences.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.differences.header().setSectionResizeMode(3, QHeaderView.ResizeMode.ResizeToContents)
        self.refusal = Label(tone="error", wrap=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.refusal.setMargin(6)
        self.refusal.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.addTab(splitter(Qt.Orientation.Vertical, (self.refusal, 40), (self.findings, 100)), tr("Findings"))
        self.addTab(self.hashes, tr("Hashes"))
        self.addTab(self.differences, tr("Differences"))
        self.show_details(None, ShownAssets())

    def show_details(self, entry: Entry | None, assets: ShownAssets) -> None:
        errors = [side.shown for side in assets.sides if isinstance(side.shown, FileError)]
        errors = errors or ([entry.error] if entry and entry.error else [])
        self.refusal.setText("\n".join(error.describe(tr) for error in errors))
        self.refusal.setVisible(bool(errors))
        self.findings.show_findings(entry.findings if entry else ())
        self.findings.setVisible(not errors or bool(self.findings.findings))
        hashes = [(label, entry.hashes.get(key)) for key, label in HASH_NAMES.items()] if entry else []
        hashes += [(tr("Digest"), entry.digest)] if entry else []
        self.hashes.show_rows([Row((label, value)) for label, value in hashes if value])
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
        if assets.differences is not None:
            self.setCurrentWidget(self.differences)
        elif errors or self.currentWidget() is self.differences:
            self.setCurrentIndex(0)
