"""A pinned state of a part, and every figure of the part on screen beside it."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from editor.present.figures.part_tables import all_figures, comparison_rows
from editor.present.i18n import tr
from editor.ui.widgets.actions import action, check_box, tool_button
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.forms import DIALOG_MARGINS
from editor.ui.widgets.layout import arrange, row
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import ElidedLabel, Label
from editor.ui.workspace import MenuItems
from editor.workspaces.part.baking import BakedPart, Baker
from editor.workspaces.part.document import PartDocument


class ComparisonDialog(QDialog):
    """Compares the part with the baseline. It stays open beside the window, and follows every change."""

    def __init__(self, baker: Baker, parent: QWidget) -> None:
        super().__init__(parent)
        self._baker = baker
        self.setWindowTitle(tr("Against the Baseline"))
        headers = ("", tr("Figure"), tr("Baseline"), tr("Now"), tr("Change"))
        self.table = Table(tr("Against the Baseline"), headers, right=(2, 3, 4), stretch=1)
        self.only_changed = check_box(tr("Only figures that differ"), checked=True)
        self.verdict = Label(tone="muted")
        footer = row(self.only_changed, None, self.verdict, push_button(tr("Copy"), self.table.copy))
        arrange(QVBoxLayout(self), self.table, footer, margins=DIALOG_MARGINS)
        self.resize(940, 480)
        for signal in (self.only_changed.toggled, baker.shown_changed, baker.aero_arrived):
            signal.connect(self._compare)

    def bring_to_front(self) -> None:
        self.show()
        self.raise_()
        self._compare()

    def _compare(self) -> None:
        if not (self.isVisible() and self._baker.pinned and self._baker.shown):
            self.hide()
            return
        old, new = (all_figures(each.result, each.aero) for each in (self._baker.pinned, self._baker.shown))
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
        self.dialog = ComparisonDialog(document.baker, self)
        tip = tr("Shows every change against the part as it is now, and not against the step before")
        self.pin = action(
            self, tr("Pin Baseline"), lambda: self._set_baseline(document.baker.settled), "Ctrl+B", tip=tip
        )
        self.compare = action(self, tr("Compare with Baseline…"), self.dialog.bring_to_front, "Ctrl+Shift+B")
        self.unpin = action(self, tr("Unpin Baseline"), lambda: self._set_baseline(None), short="×")
        self.compare.setIconText(tr("Compare…"))
        self.name = ElidedLabel(tone="muted")
        self.buttons = {each: tool_button(each) for each in (self.compare, self.unpin)}
        for each, button in self.buttons.items():
            button.setAccessibleName(each.text())
        arrange(QHBoxLayout(self), self.name, *self.buttons.values(), stretching=self.name, gap_px=2)
        document.baker.shown_changed.connect(self._refresh)
        self._refresh()

    def menu_items(self) -> MenuItems:
        return [self.pin, self.compare, self.unpin]

    def _set_baseline(self, baseline: BakedPart | None) -> None:
        self.name.setText(tr("Baseline: {name}").format(name=self._document.title))
        self._document.baker.pin(baseline)

    def _refresh(self) -> None:
        baker = self._document.baker
        self.pin.setEnabled(baker.settled is not None)
        self.setHidden(baker.pinned is None)
        for each in (self.compare, self.unpin):
            each.setEnabled(baker.pinned is not None)
