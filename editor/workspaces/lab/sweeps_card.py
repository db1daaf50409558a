"""The card that says what to vary, a row for each setting."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from bake.loading.builtins import PART_IDS, ids_of
from bake.vehicle.slots import slot_type
from editor.present.i18n import phrase, tr
from editor.present.words.references import short_name
from editor.present.words.study import SETTING_LABELS
from editor.present.words.vehicle import builtin_description
from editor.ui.race_options import OPEN
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.layout import Card, row
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import tooltip, without_mnemonics
from sim.drive.errors import DriveError
from sim.study import settings
from sim.study.plan import Sweep

NOTHING = ""
EXAMPLES = {"drag": (0.6, 3, 10), "lift": (1, 100, 300), "max_weight_multiplier": (2, 1, 4), "wind": (0, 4, 8)}


class _TickMenu(QMenu):
    """Stays open after a tick, so that several can be made."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = self.actionAt(event.position().toPoint())
        if clicked and clicked.isCheckable():
            clicked.trigger()
        else:
            super().mouseReleaseEvent(event)


def _name(reference: str) -> str:
    return tr("From the Part tab") if reference == OPEN else short_name(reference)


class FileChoices(QPushButton):
    """A button whose menu ticks parts or profiles. `chosen` holds them in the order in which they were ticked."""

    changed = Signal()  # by the user

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._setting = ""
        self._known: list[str] = []
        self.chosen: list[str] = []
        self.choices = _TickMenu(self)
        self.choices.aboutToShow.connect(self._fill_menu)
        self.setMenu(self.choices)
        self.setAccessibleName(tr("Values"))

    def show_choices(self, setting: str, references: Sequence[str]) -> None:
        if setting != self._setting:
            self._known = [] if setting == "profile" else list(ids_of(slot_type(setting)))
        self._setting = setting
        self._known = list(dict.fromkeys([*self._known, *references]))
        self.chosen = list(references)
        self.setText(tr("{count} chosen").format(count=len(references)) if references else tr("Choose…"))
        self.setToolTip(tooltip("\n".join([*map(_name, references), tr("The first that you tick is the baseline.")])))

    def _fill_menu(self) -> None:
        part = self._session.part
        is_open = part is not None and part.source.type == slot_type(self._setting)
        self.choices.clear()
        for reference in dict.fromkeys([*self._known, *[OPEN] * is_open]):
            label = _name(reference)
            if reference in PART_IDS:
                label += f" · {builtin_description(reference)}"
            tick = self.choices.addAction(without_mnemonics(label), partial(self._tick, reference))
            tick.setCheckable(True)
            tick.setChecked(reference in self.chosen)
        self.choices.addSeparator()
        self.choices.addAction(tr("From File…"), self._ask_file)

    def _tick(self, reference: str) -> None:
        others = [each for each in self.chosen if each != reference]
        self.show_choices(self._setting, others if reference in self.chosen else [*others, reference])
        self.changed.emit()

    def _ask_file(self) -> None:
        if self._setting == "profile":
            path = dialogs.ask_open_path(self, tr("Open"), dialogs.file_filter(tr("Aero profiles"), "*.json"))
        else:
            path = dialogs.ask_model_path(self, tr("Open"))
        if path and str(path) not in self.chosen:
            self._tick(str(path))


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
