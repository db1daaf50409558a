"""Sets a calibration up, runs it behind the window, and shows its page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QTextBrowser, QWidget

from bake.files.disk import write_safely
from bake.loading.references import is_vehicle
from bake.support.errors import TranslatableError, phrase
from bake.support.processes import usable_cores
from editor import __version__
from editor.files.outputs import calibration_outputs, guard_outputs
from editor.present.colours import LIGHT
from editor.present.i18n import tr
from editor.present.reports.study.calibration import calibration_html
from editor.present.words.calibration import duration_text
from editor.present.words.study import value_label
from editor.ui.race_options import OPEN, RaceOptions, attach_open_track, track_choices
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.choice_list import ChoiceList
from editor.ui.widgets.layout import Card, CardColumn, arrange, row, vertical_stack
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.progress_panel import progress_bar
from editor.ui.widgets.text import Label
from editor.ui.widgets.waiting import finish_typing
from editor.ui.worker import Worker
from editor.workspaces.aero.format import SUFFIX
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.workspaces.aero.subject_list import SubjectList
from sim.aero_profile import profile_bytes
from sim.calibration.evidence import Aim, CalibrationPlan
from sim.calibration.running import most_minutes, most_runs, run_calibration, study_paths
from sim.drive.errors import DriveError
from sim.study.attachments import Attachment, attach_model
from sim.study.settings import KEYWORDS, parse_values

USUAL = CalibrationPlan()
SPREAD = phrase("The spread is how much more time aero costs the worst body than the best, in one condition.")
RESUMING = phrase("If you stop, choose the same profile again to resume.")
AIM_LABELS = (phrase("Least spread"), phrase("Most spread"), phrase("Ceiling"), phrase("Finishing lost"))


def _calibrate(plan: CalibrationPlan, profile: Path) -> str:
    """Writes the profile and the page beside it, and returns the page."""
    page_path = profile.with_suffix(".html")
    guard_outputs(calibration_outputs(profile, page_path), (*plan.bodies, plan.car, *plan.tracks))
    calibration = run_calibration(plan, profile, __version__)
    write_safely(profile, profile_bytes(calibration.answer.profile))
    write_safely(page_path, page := calibration_html(calibration, profile))
    return page.decode()


class CalibrationDialog(QDialog):
    """It blocks no other work. Closed, it goes on calibrating, and comes back with the answer."""

    profile_chosen = Signal(str)  # the path of the answer

    def __init__(self, session: Session, subjects: SubjectList, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._subjects = subjects
        self._profile = Path(f"calibrated{SUFFIX}")
        self._has_answer = False
        self.worker = Worker(self, is_awaited=lambda: False, refusals=TranslatableError)
        self._estimator = Worker(self, refusals=TranslatableError)
        self.options = RaceOptions(session, USUAL.starts)
        self.bodies = ChoiceList[str](tr("Bodies"), tr("A body that you open in Aero or Part is offered here."))
        self.tracks = ChoiceList[str](tr("Tracks"))
        self.weathers = ChoiceList[str | None](tr("Weather"))
        for weather in (None, *KEYWORDS["weather"]):
            self.weathers.offer(weather, value_label("weather", weather) if weather else tr("The track's own"))
        self.winds = QLineEdit(", ".join(f"{each:g}" for each in USUAL.winds_mps))
        self.winds.setAccessibleName(tr("Wind (m/s)"))
        self.aim = [NumberField(tr(label), 0, 100, 0.5, 1, "%") for label in AIM_LABELS]
        for field, share in zip(self.aim, USUAL.aim, strict=True):
            field.show_value(100 * share)
        self.start_action = action(self, tr("Calibrate…"), self._start)
        self.stop_action = action(self, tr("Stop"), self.worker.cancel, tip=tr("Finished runs are kept"))
        self.use_action = action(self, tr("Use These Values"), lambda: self.profile_chosen.emit(str(self._profile)))
        self.runs_action = action(self, tr("Show the Runs in the Lab"), self._show_runs)
        self.remark = Label(wrap=True)
        self.bar = progress_bar()
        self.page = QTextBrowser()
        self._lay_out()
        choices = self.bodies.changed, self.tracks.changed, self.weathers.changed, self.options.car.picked
        numbers = (field.valueChanged for field in (self.options.starts, *self.aim))
        for signal in (*choices, *numbers, self.winds.textEdited):
            signal.connect(self._estimate)
        self.worker.progressed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._show_state)

    def _lay_out(self) -> None:
        self.setWindowTitle(tr("Aero calibration"))
        self.resize(1300, 660)
        aim, race = Card(tr("The aim"), tip=tr(SPREAD)), Card(tr("Race"))
        aim.add_form(*self.aim)
        race.add_form(self.options.car, self.winds, self.options.starts)
        self._set_up = CardColumn(aim, race, self.bodies, self.weathers, self.tracks)
        self._set_up.setFixedWidth(380)
        self.page.setAccessibleName(tr("Aero calibration"))
        self.page.setStyleSheet(f"QTextBrowser {{ background: white; color: {LIGHT.text}; }}")  # as the page is saved
        buttons = [ActionButton(self.start_action, primary=True)]
        buttons += map(ActionButton, (self.stop_action, self.use_action, self.runs_action))
        for button in buttons:
            button.setAutoDefault(False)
        foot = row(*buttons[:2], self.remark, *buttons[2:], stretching=self.remark)
        right = vertical_stack(self.page, self.bar, foot, stretching=self.page)
        arrange(QHBoxLayout(self), self._set_up, right, stretching=right, margins=(8, 8, 8, 8))

    def ask(self) -> None:
        """Offers what is open now, and comes to the front."""
        is_first = not self.bodies.boxes
        self.options.refresh()
        for key, label in self._subjects.choices().items():
            if key != LIVE_VEHICLE and not is_vehicle(key):
                self.bodies.offer(key, label)
        for key, label in track_choices(self._session).items():
            self.tracks.offer(key, label)
        if is_first:
            self.bodies.choose(USUAL.bodies)
            self.tracks.choose(USUAL.tracks)
            self.weathers.choose(USUAL.weathers)
        if not self.worker.is_busy:
            self._estimate()
        self.show()
        self.raise_()

    def _attach(self, key: str) -> Attachment:
        """Attaches a body or a track that another tab holds. Any other is its own reference."""
        if key == LIVE_PART and self._session.part:
            return attach_model(self._session.part.source, tr("Body in Part"))
        return attach_open_track(self._session) if key == OPEN else Attachment(key, {})

    def _plan(self) -> CalibrationPlan:
        """Reads the set-up, or raises `DriveError`."""
        car = self.options.chosen_car()
        bodies, tracks = (list(map(self._attach, each.chosen)) for each in (self.bodies, self.tracks))
        return CalibrationPlan(
            tuple(each.reference for each in bodies),
            car.reference,
            tuple(each.reference for each in tracks),
            tuple(self.weathers.chosen) or USUAL.weathers,
            tuple(dict.fromkeys(map(float, parse_values("wind", self.winds.text())))),
            Aim(*(field.value() / 100 for field in self.aim)),
            round(self.options.starts.value()),
            attachments={key: text for each in (car, *bodies, *tracks) for key, text in each.files.items()},
        )

    def _submit(self, worker: Worker, work: Callable[[CalibrationPlan], str], show: Callable[[str], None]) -> None:
        try:
            worker.submit(partial(work, self._plan()), show, self._refuse)
        except DriveError as error:
            worker.cancel()
            self._refuse(error)

    def _refuse(self, error: TranslatableError) -> None:
        self.remark.tell(error.describe(tr), "error")

    def _estimate(self) -> None:
        def estimate(plan: CalibrationPlan) -> str:
            return duration_text(most_runs(plan), most_minutes(plan, usable_cores()), usable_cores())

        def show(text: str) -> None:
            self.remark.tell(text, "muted")
            self._show_state()

        self._show_state()
        self.start_action.setEnabled(False)
        self._submit(self._estimator, estimate, show)

    def _start(self) -> None:
        finish_typing(self)
        if path := dialogs.ask_save_path(self, tr("Save Aero Profile"), self._profile, tr("Aero profiles"), SUFFIX):
            self._estimator.cancel()
            self._profile, self._has_answer = path, False
            self._show_progress(phrase("Searching"), 0)
            self._submit(self.worker, partial(_calibrate, profile=path), self._show_answer)
            self._show_state()

    def _show_progress(self, stage: str, done_share: float) -> None:
        self.bar.setValue(round(100 * done_share))
        self.page.setPlainText(f"{tr(stage)}…\n\n{tr(RESUMING)}")

    def _show_answer(self, page: str) -> None:
        self._has_answer = True
        self.page.setHtml(page)
        text = tr("Saved {profile}, and this page as {page}.")
        self.remark.tell(text.format(profile=self._profile.name, page=self._profile.with_suffix(".html").name), "muted")
        self.show()

    def _show_runs(self) -> None:
        self.hide()
        self._session.open_requested.emit("lab", str(study_paths(self._profile)[1]))

    def _show_state(self) -> None:
        is_running = self.worker.is_busy
        self._set_up.setEnabled(not is_running)
        self.start_action.setEnabled(not is_running)
        self.stop_action.setEnabled(is_running)
        self.bar.setVisible(is_running)
        for each in (self.use_action, self.runs_action):
            each.setEnabled(self._has_answer)
        if not (is_running or self._has_answer):
            self.page.setPlainText(f"{tr(SPREAD)}\n\n{tr(RESUMING)}")
