"""Asks the Lab what a coefficient does to the lap time, or which value gives a wanted one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from bake.loading.builtins import CAR_IDS
from bake.vehicle import is_vehicle
from editor.present.i18n import tr
from editor.present.words.lap_time import answer_text, searching_text
from editor.present.words.references import short_name
from editor.present.words.study import SETTING_LABELS
from editor.ui.documents.history import History
from editor.ui.race_options import RaceOptions
from editor.ui.session import Session
from editor.ui.widgets.actions import action
from editor.ui.widgets.dialogs import confirm_buttons
from editor.ui.widgets.layout import Card
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label, tooltip
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.workspaces.aero.subject_list import SubjectList
from sim.aero_lab import Conditions
from sim.drive.errors import DriveError
from sim.study import settings, solving
from sim.study.attachments import Attachment, attach_model, attach_vehicle, without_unused
from sim.study.plan import StudyPlan, Sweep, Variant
from sim.study.request import StudyRequest
from sim.study.statistics import Summary

STARTS = 6
NOBODY = ""
PLOT = "plot"
SOLVE = "solve"
# Wide enough to move a stock car's lap. The game's values barely do.
SUGGESTED = {"drag": (3, 10, 30, 60), "lift": (30, 100, 300, 600), "max_weight_multiplier": (0, 0.01, 0.1, 1)}


class LapTimeDialog(QDialog):
    """Asks what to race. The workspace shows `card`, and `notice`, which offers to apply a solved value."""

    def __init__(
        self, session: Session, subjects: SubjectList, conditions: History[Conditions], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._subjects = subjects
        self._conditions = conditions
        self.notice = Notice()
        tip = tr("Races this body or car in the Lab, at several values of a coefficient")
        self.plot_action = action(parent, tr("Plot Lap Time…"), partial(self._ask, PLOT), "F5", tip=tip)
        tip = tr("Finds the coefficient that puts this body or car a given share of a lap behind")
        self.solve_action = action(parent, tr("Solve for Lap Time…"), partial(self._ask, SOLVE), "Shift+F5", tip=tip)
        self.plot_action.setIconText(tr("Plot…"))
        self.solve_action.setIconText(tr("Solve…"))
        self.card = Card(tr("Lap time"))
        self.card.add_tools(self.plot_action, self.solve_action)
        self.setWindowTitle(tr("Lap Time"))
        self.options = RaceOptions(session, STARTS)
        self.options.car.setToolTip(tooltip(tr("The car that carries a bare body.")))
        self.question = Picker(tr("Question"))
        self.question.offer({PLOT: tr("Plot lap time against a coefficient"), SOLVE: tr("Solve for a lap time")})
        self.coefficient = Picker(tr("Coefficient"), {name: tr(SETTING_LABELS[name]) for name in settings.COEFFICIENTS})
        self.values = QLineEdit()
        self.values.setAccessibleName(tr("Values"))
        self.subject = Picker(tr("Body or vehicle"))
        self.rival = Picker(tr("Against"))
        self.behind = NumberField(tr("Slower by"), -90, 200, 0.5, 2, "%")
        self.behind.setToolTip(tooltip(tr("A share of the lap time. Below zero asks for a faster lap.")))
        self.behind.show_value(3)
        self.remark = Label(wrap=True)
        self.form = QFormLayout()
        for field in (self.question, self.coefficient, self.values, self.subject, self.behind, self.rival):
            self.form.addRow(field.accessibleName(), field)
        self.options.add_to(self.form)
        buttons, self.race_button = confirm_buttons(self, tr("Race"))
        layout = QVBoxLayout(self)
        layout.addLayout(self.form)
        layout.addWidget(self.remark, 1)
        layout.addWidget(buttons)
        self.setMinimumWidth(460)
        self.coefficient.picked.connect(self._suggest_values)
        for signal in (self.question.picked, self.subject.picked, self.rival.picked, self.values.textEdited):
            signal.connect(self._show_state)

    def _ask(self, question: str) -> None:
        """Opens on the subject that is in the view."""
        choices = self._subjects.choices()
        self.question.show_choice(question)
        self.options.refresh()
        self.subject.renew(choices)
        self.subject.show_choice(self._subjects.current_key or CAR_IDS[0])
        self.rival.renew({NOBODY: tr("Itself, at the present value"), **choices})
        if not self.values.isModified():
            self._suggest_values()
        self._show_state()
        self.open()

    def accept(self) -> None:
        self.behind.interpretText()
        name = self.coefficient.currentData()
        is_solving = self.question.currentData() == SOLVE
        present = self._present_value()
        values = (present, solving.wider(present)) if is_solving else self._typed_values()
        entrants = [self._entrant(key) for key in self._keys()]
        plan = self.options.plan([variant for variant, _ in entrants], [each for _, used in entrants for each in used])
        plan = replace(plan, sweeps=(Sweep(name, tuple(dict.fromkeys(values))),), within_vehicle=True)
        request = StudyRequest(without_unused(plan))
        if is_solving:
            target_share = self.behind.value() / 100
            plan = replace(request.plan, notes=(searching_text(plan, target_share),))
            request = StudyRequest(plan, partial(self._follow_up, target_share, plan.notes))
        self.notice.hide()
        super().accept()
        self._session.run_study(request)

    def _follow_up(self, target_share: float, searching: tuple[str, ...], summary: Summary) -> StudyPlan | None:
        plan = summary.study.plan
        if plan.notes != searching:
            return None
        step = solving.next_step(solving.readings_of(summary.study), target_share)
        if not isinstance(step, solving.Answer):
            return solving.with_value(plan, step)
        text = answer_text(plan, target_share, step)
        if step.nearest:
            plan = solving.with_value(plan, step.nearest.value)
            if step.ending == "met":
                self.notice.tell(text, (tr("Apply"), partial(self._apply, plan.sweeps[0].name, step.nearest.value)))
        return replace(plan, notes=(text,))

    def _apply(self, name: str, value: float) -> None:
        now = self._conditions.value
        label = tr("Change {name}").format(name=tr(SETTING_LABELS[name]))
        self._conditions.change(replace(now, profile=replace(now.profile, **{name: value})), label)

    def _keys(self) -> list[str]:
        return [key for key in (self.subject.currentData(), self.rival.currentData()) if key]

    def _entrant(self, key: str) -> tuple[Variant, list[Attachment]]:
        session = self._session
        if key == LIVE_VEHICLE and session.vehicle:
            car = attach_vehicle(session.vehicle, tr("Car in Vehicle"), session.part)
            return Variant(car.reference), [car]
        if not _is_bare_body(key):
            return Variant(key), []
        body = Attachment(key, {})
        if key == LIVE_PART and session.part:
            body = attach_model(session.part.source, tr("Body in Part"))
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
        is_solving = self.question.currentData() == SOLVE
        self.form.setRowVisible(self.values, not is_solving)
        self.form.setRowVisible(self.behind, is_solving)
        self.form.setRowVisible(self.options.car, any(map(_is_bare_body, self._keys())))
        problem = ""
        if is_solving:
            hint = tr("The Lab widens the range until it holds the answer, and then narrows it.")
        else:
            hint = tr("The first value is the baseline. The wind is the track's, not this tab's.")
            try:
                self._typed_values()
            except DriveError as error:
                problem = error.describe(tr)
        if self.subject.currentData() == self.rival.currentData():
            problem = tr("Choose two different bodies or vehicles.")
        self.remark.tell(problem or hint, "error" if problem else "muted")
        self.race_button.setEnabled(not problem)


def _is_bare_body(key: str) -> bool:
    return key == LIVE_PART or (key != LIVE_VEHICLE and not is_vehicle(key))
