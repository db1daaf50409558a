"""The card that says what to vary, a row for each setting."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from bake.loading.builtins import ids_of
from bake.vehicle.slots import slot_type
from editor.present.i18n import phrase, tr
from editor.present.words.study import SETTING_LABELS
from editor.ui.session import Session
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import tooltip
from editor.workspaces.lab.file_choices import FileChoices
from sim.drive.errors import DriveError
from sim.study import settings
from sim.study.plan import Sweep

NOTHING = ""
EXAMPLES = {"drag": (0.6, 3, 10), "lift": (1, 100, 300), "max_weight_multiplier": (2, 1, 4), "wind": (0, 4, 8)}


class SweepRow(NamedTuple):
    """Numbers are typed in `field`, and parts and profiles are ticked in `files`."""

    picker: Picker
    field: QLineEdit
    files: FileChoices

    def sweep(self) -> Sweep:
        name = self.picker.currentData()
        if name not in settings.FILES:
            return Sweep(name, settings.parse_values(name, self.field.text()))
        if not self.files.chosen:
            raise DriveError(phrase("Choose at least one for {name}."), name=self.picker.currentText())
        return Sweep(name, tuple(self.files.chosen))

    def show_sweep(self, sweep: Sweep) -> None:
        self.picker.show_choice(sweep.name)
        if sweep.name in settings.FILES:
            self.files.show_choices(sweep.name, sweep.values)
        else:
            self.field.setText(", ".join(str(value).removesuffix(".0") for value in sweep.values))
            self.field.setCursorPosition(0)


class SweepsCard(Card):
    """One empty row always waits below the last that is used."""

    changed = Signal()  # by the user

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Vary"))
        self._session = session
        self.rows: list[SweepRow] = []
        self._tidy()

    def sweeps(self) -> tuple[Sweep, ...]:
        """Reads every row that is in use. Raises `DriveError`."""
        return tuple(each.sweep() for each in self.rows if each.picker.currentData())

    def show_sweeps(self, sweeps: Sequence[Sweep]) -> None:
        while len(self.rows) < len(sweeps):
            self._add_row()
        for number, each in enumerate(self.rows):
            each.show_sweep(sweeps[number] if number < len(sweeps) else Sweep(NOTHING, ()))
        self._tidy()

    def _add_row(self) -> None:
        added = SweepRow(Picker(tr("What to vary")), QLineEdit(), FileChoices(self._session))
        added.picker.offer({NOTHING: tr("Nothing"), **{name: tr(label) for name, label in SETTING_LABELS.items()}})
        added.field.setAccessibleName(tr("Values"))
        added.field.setToolTip(tooltip(tr("Values with commas between. The first is the baseline.")))
        for widget in added:
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # so that they share the row
        added.picker.picked.connect(lambda name: self._pick(name, added))
        added.field.textEdited.connect(self.changed)
        added.files.changed.connect(self.changed)
        self.rows.append(added)
        self.body.addWidget(row(*added))

    def _pick(self, name: str, picked: SweepRow) -> None:
        values = ids_of(slot_type(name)) if name in settings.PARTS else (EXAMPLES | settings.KEYWORDS).get(name, ())
        picked.show_sweep(Sweep(name, values))
        self._tidy()
        self.changed.emit()

    def _tidy(self) -> None:
        used = max((number for number, each in enumerate(self.rows, 1) if each.picker.currentData()), default=0)
        if used == len(self.rows):
            self._add_row()
        for number, (picker, field, files) in enumerate(self.rows):
            field.setEnabled(bool(picker.currentData()))
            field.setVisible(picker.currentData() not in settings.FILES)
            files.setVisible(picker.currentData() in settings.FILES)
            if holder := picker.parentWidget():
                holder.setVisible(number <= used)
