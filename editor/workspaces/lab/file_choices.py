"""A button whose menu ticks the parts or profiles that a study varies."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton

from bake.loading.builtins import PART_IDS, ids_of
from bake.vehicle.slots import slot_type
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.present.words.vehicle import builtin_description
from editor.ui.race_options import OPEN
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.text import tooltip, without_mnemonics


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
    """`chosen` holds references in the order in which they were ticked."""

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
