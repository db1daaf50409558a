"""The card that says what to vary, a row for each setting."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from bake.loading.builtins import ids_of
from bake.vehicle.slots import slot_type
from editor.i18n import tr
from editor.widgets.layout import Card, row
from editor.widgets.pickers import Picker
from editor.widgets.text import tooltip
from editor.words.study import SETTING_LABELS
from sim.study import settings
from sim.study.plan import Sweep

NOTHING = ""
EXAMPLES = {"drag": "0.6, 3, 10", "lift": "1, 100, 300", "max_weight_multiplier": "2, 1, 4", "enclosure": "on, off"}


def _typed(sweep: Sweep) -> str:
    return ", ".join(str(value).removesuffix(".0") for value in sweep.values)


class SweepsCard(Card):
    """One empty row always waits below the last that is used."""

    changed = Signal()  # by the user

    def __init__(self) -> None:
        super().__init__(tr("Vary"))
        self.rows: list[tuple[Picker, QLineEdit]] = []
        self._shown: Sequence[Sweep] = ()
        self._tidy()

    def sweeps(self) -> tuple[Sweep, ...]:
        """Raises `DriveError`. A row that is untouched keeps its values, even a file with a comma in its name."""
        untouched = {(sweep.name, _typed(sweep)): sweep for sweep in self._shown}
        typed = [(picker.currentData(), field.text()) for picker, field in self.rows if picker.currentData()]
        return tuple(untouched.get(each) or Sweep(each[0], settings.parse_values(*each)) for each in typed)

    def show_sweeps(self, sweeps: Sequence[Sweep]) -> None:
        self._shown = sweeps
        while len(self.rows) < len(sweeps):
            self._add_row()
        for number, (picker, field) in enumerate(self.rows):
            picker.show_choice(sweeps[number].name if number < len(sweeps) else NOTHING)
            field.setText(_typed(sweeps[number]) if number < len(sweeps) else "")
            field.setCursorPosition(0)
        self._tidy()

    def _add_row(self) -> None:
        picker = Picker(tr("What to vary"))
        picker.offer({NOTHING: tr("Nothing"), **{name: tr(label) for name, label in SETTING_LABELS.items()}})
        field = QLineEdit()
        field.setAccessibleName(tr("Values"))
        field.setToolTip(tooltip(tr("Numbers, builtin ids or paths, with commas between. The first is the baseline.")))
        picker.picked.connect(lambda name: self._pick(name, field))
        field.textEdited.connect(self.changed)
        self.rows.append((picker, field))
        self.body.addWidget(row(picker, field))

    def _pick(self, name: str, field: QLineEdit) -> None:
        field.setText(", ".join(ids_of(slot_type(name))) if name in settings.PARTS else EXAMPLES.get(name, ""))
        field.setCursorPosition(0)
        self._tidy()
        self.changed.emit()

    def _tidy(self) -> None:
        used = max((number for number, (picker, _) in enumerate(self.rows, 1) if picker.currentData()), default=0)
        if used == len(self.rows):
            self._add_row()
        for number, (picker, field) in enumerate(self.rows):
            field.setEnabled(bool(picker.currentData()))
            if holder := picker.parentWidget():
                holder.setVisible(number <= used)
