"""Asks the Lab what a coefficient does to the lap time."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from bake.loading.builtins import CAR_IDS
from bake.vehicle import is_vehicle
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.present.words.study import SETTING_LABELS
from editor.ui.documents.history import History
from editor.ui.race_options import RaceOptions
from editor.ui.session import Session
from editor.ui.widgets.actions import action
from editor.ui.widgets.dialogs import confirm_buttons
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.workspaces.aero.subject_list import SubjectList
from sim.aero_lab import Conditions
from sim.drive.errors import DriveError
from sim.study import settings
from sim.study.attachments import Attachment, attach_model, attach_vehicle, without_unused
from sim.study.plan import Sweep, Variant
from sim.study.request import StudyRequest

STARTS = 6
NOBODY = ""
# Wide enough to move a stock car's lap. The game's values barely do.
SUGGESTED = {"drag": (3, 10, 30, 60), "lift": (30, 100, 300, 600), "max_weight_multiplier": (0, 0.01, 0.1, 1)}


class LapTimeDialog(QDialog):
    def __init__(
        self, session: Session, subjects: SubjectList, conditions: History[Conditions], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._subjects = subjects
        self._conditions = conditions
        tip = tr("Races this body or car in the Lab, at several values of a coefficient")
        self.plot_action = action(parent, tr("Plot Lap Time…"), self._ask, "F5", tip=tip)
        self.plot_action.setIconText(tr("Plot…"))
        self.setWindowTitle(tr("Lap Time"))
        self.options = RaceOptions(session, STARTS)
        self.options.car.setToolTip(tooltip(tr("The car that carries a bare body.")))
        self.coefficient = Picker(tr("Coefficient"), {name: tr(SETTING_LABELS[name]) for name in settings.COEFFICIENTS})
        self.values = QLineEdit()
        self.values.setAccessibleName(tr("Values"))
        self.subject = Picker(tr("Body or vehicle"))
        self.rival = Picker(tr("Against"))
        self.remark = Label(wrap=True)
        self.form = QFormLayout()
        for field in (self.coefficient, self.values, self.subject, self.rival):
            self.form.addRow(field.accessibleName(), field)
        self.options.add_to(self.form)
        buttons, self.race_button = confirm_buttons(self, tr("Race"))
        layout = QVBoxLayout(self)
        layout.addLayout(self.form)
        layout.addWidget(self.remark, 1)
        layout.addWidget(buttons)
        self.setMinimumWidth(460)
        self.coefficient.picked.connect(self._suggest_values)
        for signal in (self.subject.picked, self.rival.picked, self.values.textEdited):
            signal.connect(self._show_state)

    def _ask(self) -> None:
        """Opens on the subject that is in the view."""
        choices = self._subjects.choices()
        self.options.refresh()
        self.subject.renew(choices)
        self.subject.show_choice(self._subjects.current_key or CAR_IDS[0])
        self.rival.renew({NOBODY: tr("Itself, at the first value"), **choices})
        if not self.values.isModified():
            self._suggest_values()
        self._show_state()
        self.open()

    def accept(self) -> None:
        entrants = [self._entrant(key) for key in self._keys()]
        plan = self.options.plan([variant for variant, _ in entrants], [each for _, used in entrants for each in used])
        sweep = Sweep(self.coefficient.currentData(), tuple(dict.fromkeys(self._typed_values())))
        super().accept()
        self._session.run_study(StudyRequest(without_unused(replace(plan, sweeps=(sweep,), within_vehicle=True))))

    def _keys(self) -> list[str]:
        return [key for key in (self.subject.currentData(), self.rival.currentData()) if key]

    def _entrant(self, key: str) -> tuple[Variant, list[Attachment]]:
        session = self._session
        if key == LIVE_VEHICLE and session.vehicle:
            car = attach_vehicle(session.vehicle, tr("Car in Vehicle"), session.part)
            return Variant(car.reference), [car]
        if not is_bare_body(key):
            return Variant(key), []
        body = attach_body(session, key)
        car = self.options.chosen_car()
        return Variant(car.reference, {"body": body.reference}, short_name(body.reference)), [car, body]

    def _present_value(self) -> float:
        return float(getattr(self._conditions.value.profile, self.coefficient.currentData()))

    def _typed_values(self) -> tuple[settings.Value, ...]:
        """Reads the typed values, or raises `DriveError`."""
        return settings.parse_values(self.coefficient.currentData(), self.values.text())

    def _suggest_values(self) -> None:
        values = dict.fromkeys((self._present_value(), *SUGGESTED[self.coefficient.currentData()]))
        self.values.setText(", ".join(f"{value:.10g}" for value in values))
        self._show_state()

    def _show_state(self) -> None:
        self.form.setRowVisible(self.options.car, any(map(is_bare_body, self._keys())))
        problem = ""
        hint = tr("The first value is the baseline. The wind is the track's, not this tab's.")
        try:
            self._typed_values()
        except DriveError as error:
            problem = error.describe(tr)
        if self.subject.currentData() == self.rival.currentData():
            problem = tr("Choose two different bodies or vehicles.")
        self.remark.tell(problem or hint, "error" if problem else "muted")
        self.race_button.setEnabled(not problem)


def is_bare_body(key: str) -> bool:
    return key == LIVE_PART or (key != LIVE_VEHICLE and not is_vehicle(key))


def attach_body(session: Session, key: str) -> Attachment:
    if key == LIVE_PART and session.part:
        return attach_model(session.part.source, tr("Body in Part"))
    return Attachment(key, {})
