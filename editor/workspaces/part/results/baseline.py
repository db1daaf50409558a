"""A pinned state of a part, and every figure of the part on screen beside it."""

from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from editor.present.figures.part_tables import all_figures, comparison_rows
from editor.present.i18n import tr
from editor.ui.widgets.actions import action, tool_button
from editor.ui.widgets.layout import arrange, row
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import ElidedLabel, Label
from editor.ui.workspace import MenuItems
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.document import PartDocument


class ComparisonDialog(QDialog):
    """Compares the part with the baseline. It stays open beside the window, and follows every change."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Against the Baseline"))
        headers = ("", tr("Figure"), tr("Baseline"), tr("Now"), tr("Change"))
        self.table = Table(tr("Against the Baseline"), headers, right=(2, 3, 4), stretch=1)
        self.only_changed = QCheckBox(tr("Only figures that differ"))
        self.only_changed.setChecked(True)
        self.verdict = Label(tone="muted")
        copy_button = QPushButton(tr("Copy"))
        copy_button.setAutoDefault(False)
        copy_button.clicked.connect(self.table.copy)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addWidget(row(self.only_changed, None, self.verdict, copy_button))
        self.resize(940, 480)

    def compare(self, baseline: BakedPart, now: BakedPart) -> None:
        old, new = (all_figures(each.result, each.aero) for each in (baseline, now))
        rows = comparison_rows(old, new, only_changed=self.only_changed.isChecked())
        self.table.show_rows([Row(each.cells, tip=each.tip) for each in rows])
        self.verdict.setText("" if rows else tr("Every figure is the same as the baseline's."))


class BaselineBar(QWidget):
    """Pins a baseline, which outlasts opening another file, so that two designs can be compared.

    The bar shows only while one is pinned.
    """

    def __init__(self, document: PartDocument) -> None:
        super().__init__()
        self._document = document
        self._dialog: ComparisonDialog | None = None
        tip = tr("Shows every change against the part as it is now, and not against the step before")
        self.pin = action(
            self, tr("Pin Baseline"), lambda: self._set_baseline(document.baker.settled), "Ctrl+B", tip=tip
        )
        self.compare = action(self, tr("Compare with Baseline…"), self._open_dialog, "Ctrl+Shift+B")
        self.unpin = action(self, tr("Unpin Baseline"), lambda: self._set_baseline(None))
        self.compare.setIconText(tr("Compare…"))
        self.unpin.setIconText("×")
        self.name = ElidedLabel(tone="muted")
        self.buttons = {each: tool_button(each) for each in (self.compare, self.unpin)}
        for each, button in self.buttons.items():
            button.setAccessibleName(each.text())
        arrange(QHBoxLayout(self), self.name, *self.buttons.values(), stretching=self.name, gap_px=2)
        document.baker.shown_changed.connect(self._refresh)
        document.baker.aero_arrived.connect(self._refresh)
        self._refresh()

    def menu_items(self) -> MenuItems:
        return [self.pin, self.compare, self.unpin]

    @property
    def dialog(self) -> ComparisonDialog:
        if self._dialog is None:
            self._dialog = ComparisonDialog(self)
            self._dialog.only_changed.toggled.connect(self._refresh)
        return self._dialog

    def _set_baseline(self, baseline: BakedPart | None) -> None:
        self.name.setText(tr("Baseline: {name}").format(name=self._document.title))
        self._document.baker.pin(baseline)

    def _open_dialog(self) -> None:
        self.dialog.show()
        self.dialog.raise_()
        self._refresh()

    def _refresh(self) -> None:
        baker = self._document.baker
        self.pin.setEnabled(baker.settled is not None)
        self.setHidden(baker.pinned is None)
        for each in (self.compare, self.unpin):
            each.setEnabled(baker.pinned is not None)
        if self._dialog and self._dialog.isVisible():
            if baker.pinned and baker.shown:
                self._dialog.compare(baker.pinned, baker.shown)
            else:
                self._dialog.hide()
