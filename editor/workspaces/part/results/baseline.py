"""A pinned state of a part, and every figure of the part on screen beside it."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

from bake.model.materials import WHEEL_TYPES
from editor.present.figures.figure import Figure, Group, change, elide, figure
from editor.present.figures.part import aero_figures, node_figures, part_figures
from editor.present.figures.part_tables import LONGEST_TEXT, MOST_NODE_ROWS
from editor.present.i18n import tr
from editor.present.units import MM, NO_VALUE
from editor.present.words.terms import ROLE_LABELS, material_label
from editor.ui.widgets.actions import action
from editor.ui.widgets.layout import row
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import ElidedLabel, Label
from editor.ui.workspace import MenuItems
from editor.workspaces.part.baking import BakedPart
from editor.workspaces.part.document import PartDocument


def _node_groups(baked: BakedPart) -> Iterator[Group]:
    if (manifest := baked.result.manifest) is None:
        return
    for proxy, standing in zip(manifest.proxies[:MOST_NODE_ROWS], baked.result.enclosure, strict=False):
        figures = [figure("material", tr("Material"), material_label(proxy.material)), *node_figures(proxy)]
        if manifest.type in WHEEL_TYPES:
            figures += [
                figure("role", tr("Role"), tr(ROLE_LABELS[standing.shown_role])),
                figure("radial", tr("Radial overshoot"), standing.radial_overshoot_m, MM),
                figure("axial", tr("Axial overshoot"), standing.axial_overshoot_m, MM),
            ]
        yield Group(f"node/{proxy.node_name}", proxy.node_name, figures)


def _all_figures(baked: BakedPart) -> dict[tuple[str, str], tuple[str, Figure]]:
    """Returns every figure with the title of its group, by the keys of both."""
    groups = [aero_figures(baked.aero) if each.key == "aero" else each for each in part_figures(baked.result)]
    groups += _node_groups(baked)
    return {(group.key, each.key): (group.title, each) for group in groups for each in group.figures}


def comparison_rows(baseline: BakedPart, now: BakedPart, *, only_changed: bool) -> list[Row]:
    """Sets the figures of two parts side by side. One that only one side has shows a dash on the other."""
    old = _all_figures(baseline)
    new = _all_figures(now)
    rows = []
    for key, (title, known) in (new | {key: old[key] for key in old if key not in new}).items():
        before, after = (side[key][1] if key in side else Figure("", NO_VALUE) for side in (old, new))
        difference = change(known.unit, before.raw, after.raw)
        if difference or before.value != after.value or (not only_changed and known.raw is not None):
            name = f"{known.name} · {known.column}" if known.column else known.name
            values = (elide(each.value, LONGEST_TEXT) for each in (before, after))
            tip = f"{title}: {name}\n{before.value} → {after.value}"
            rows.append(Row((elide(title, LONGEST_TEXT), name, *values, difference), tip=tip))
    return rows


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
        rows = comparison_rows(baseline, now, only_changed=self.only_changed.isChecked())
        self.table.show_rows(rows)
        self.verdict.setText("" if rows else tr("Every figure is the same as the baseline's."))


class BaselineBar(QWidget):
    """Pins a baseline, which outlasts opening another file, so that two designs can be compared."""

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
        self.buttons = {each: QToolButton() for each in (self.pin, self.compare, self.unpin)}
        for each, button in self.buttons.items():
            button.setDefaultAction(each)
            button.setAccessibleName(each.text())
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.name, 1)
        for button in self.buttons.values():
            layout.addWidget(button)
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
        self.buttons[self.pin].setVisible(baker.pinned is None)
        for each in (self.compare, self.unpin):
            each.setEnabled(baker.pinned is not None)
            self.buttons[each].setVisible(baker.pinned is not None)
        if baker.pinned is None:
            self.name.setText(tr("Changes are since the last step"))
        if self._dialog and self._dialog.isVisible():
            if baker.pinned and baker.shown:
                self._dialog.compare(baker.pinned, baker.shown)
            else:
                self._dialog.hide()
