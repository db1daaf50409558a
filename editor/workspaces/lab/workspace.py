"""The Lab workspace: races variants from many starts, and says which is better."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QShowEvent

from bake.loading.builtins import CAR_IDS
from bake.support.errors import TranslatableError
from editor.present.i18n import tr
from editor.present.reports.study.exports import study_csv, study_html
from editor.present.words import study as words
from editor.ui.documents.document import Document
from editor.ui.documents.format import Opened
from editor.ui.documents.workspace import DocumentWorkspace
from editor.ui.race_options import is_drivable
from editor.ui.session import Session
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.layout import Card, fill, row, splitter, vertical_stack
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.progress_panel import progress_bar
from editor.ui.widgets.text import Label
from editor.ui.widgets.waiting import finish_typing
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems
from editor.workspaces.lab.format import StudyFormat
from editor.workspaces.lab.results_panel import ResultsPanel
from editor.workspaces.lab.runner import StudyRunner
from editor.workspaces.lab.setup_panel import SetupPanel
from sim.drive.errors import DriveError
from sim.study.job import has_other_physics
from sim.study.plan import StudyPlan, Variant
from sim.study.recognising import is_study
from sim.study.replay import replay_of
from sim.study.request import FollowUp, StudyRequest
from sim.study.results import Study
from sim.study.running import StudyProgress
from sim.study.staleness import checked_summary
from sim.study.statistics import Summary, summarise

NEW_STUDY = Study(StudyPlan((Variant(CAR_IDS[0]), Variant(CAR_IDS[2]))))


class LabWorkspace(DocumentWorkspace[Document[Study]]):
    """The document is the study that was last run, so Undo brings back the one before. The set-up is a draft."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.set_document(Document(StudyFormat(), NEW_STUDY, self))
        self.racer = StudyRunner(self)
        self._analyst = Worker(self)
        self._replayer = Worker(self, refusals=TranslatableError)
        self._own_value = NEW_STUDY  # tells a run's progress from an undo or an opened file
        self._follow_up: FollowUp | None = None
        self._paused_follow_up: FollowUp | None = None  # a cancelled search goes on when it is resumed
        self.run_action = action(self, tr("Run"), self._run_draft, "F5")
        self.cancel_action = action(self, tr("Cancel"), self.cancel, "Shift+F5", tip=tr("Finished runs are kept"))
        self.csv_action = action(self, tr("Export Runs as CSV…"), self._export_csv, "Ctrl+E")
        self.html_action = action(self, tr("Export Report as HTML…"), self._export_html, "Ctrl+Shift+E")
        self.setup = SetupPanel(session)
        self.results = ResultsPanel()
        self.notice = Notice()
        self.state = Label(tone="muted", wrap=True)
        self.bar = progress_bar()
        buttons = row(ActionButton(self.run_action, primary=True), ActionButton(self.cancel_action))
        left = vertical_stack(self.setup, Card("", buttons, self.bar, self.state), stretching=self.setup)
        right = vertical_stack(*self.document.notices, self.notice, self.results)
        fill(self, splitter(Qt.Orientation.Horizontal, (left, 355), (right, 995)))
        self._menus: Mapping[str, MenuItems] = {
            "file": [
                action(self, tr("New Study"), self.show_default, "Ctrl+N"),
                action(self, tr("Save"), self.document.save, "Ctrl+S"),
                action(self, tr("Save As…"), self.document.save_as, "Ctrl+Shift+S"),
                *(None, self.csv_action, self.html_action),
            ],
            "own": [self.run_action, self.cancel_action, None, *self.setup.adding_actions],
        }
        self.document.changed.connect(self._show_document)
        self.setup.changed.connect(self._show_state)
        self.results.run_chosen.connect(self.replay)
        self.racer.progressed.connect(self._take_progress)
        self.racer.finished.connect(self._finish)
        self.racer.failed.connect(self._fail)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self._check_staleness)
        session.study_requested.connect(self.start)
        self.setup.show_plan(NEW_STUDY.plan)
        self._show_state()

    def menus(self) -> Mapping[str, MenuItems]:
        return self._menus

    def takes(self, reference: str) -> bool:
        return is_drivable(reference)

    def open(self, reference: str) -> None:
        if not is_study(reference) and self.takes(reference):
            self.setup.add(reference)
        else:
            super().open(reference)

    def show_default(self) -> None:
        if self.document.title:
            self.document.load(lambda: Opened(Study(NEW_STUDY.plan), tr("New Study")))
        else:
            self.document.title = tr("New Study")
            self.title_changed.emit()

    def is_modified(self) -> bool:
        """A study that was never named is only the answer to a question, and the same runs can be made again."""
        return self.document.path is not None and super().is_modified()

    def confirm_close(self) -> bool:
        return self.document.path is None or super().confirm_close()

    def showEvent(self, event: QShowEvent) -> None:
        self.setup.offer_open_work()
        self._check_staleness()

    def _check_staleness(self) -> None:
        """A model may have changed while another tab or program was in front."""
        if self.isVisible() and self.document.value.runs_done:
            self._analyse()

    def start(self, request: StudyRequest) -> None:
        """Runs another workspace's study, as a step that Undo takes back."""
        self.cancel()
        self._run(request.plan, request.follow_up)

    def cancel(self) -> None:
        self._paused_follow_up = self._follow_up
        self._follow_up = None
        if self.racer.is_running:
            self.racer.cancel()
            self._end_run()

    def replay(self, cell: int, start: int) -> None:
        if self.results.summary is None:
            return
        study = self.results.summary.study
        title = " · ".join(words.cell_labels(study.plan)[cell])

        self._replayer.submit(partial(replay_of, study, cell, start, title), self.session.replay_run, self._refuse)

    def _refuse(self, error: TranslatableError) -> None:
        self.notice.tell(error.describe(tr), severity="error")

    def _run_draft(self) -> None:
        finish_typing(self)
        try:
            plan = self.setup.plan()
        except DriveError as error:
            self._refuse(error)
            return
        if self.session.profile and not self._is_continuation(plan):
            plan = replace(plan, profile=self.session.profile)
        is_resumed = self._can_resume(plan) and plan.starts == self.document.value.plan.starts
        self._run(plan, self._paused_follow_up if is_resumed else None)

    def _can_resume(self, plan: StudyPlan) -> bool:
        study = self.document.value
        own = study.plan
        is_same = replace(plan, starts=own.starts, notes=own.notes, attachments=own.attachments) == own
        is_unfinished = plan.starts >= own.starts and 0 < study.runs_done < plan.run_count
        is_stale = (summary := self.results.summary) and summary.study is study and summary.staleness is not None
        return is_same and is_unfinished and not (is_stale or has_other_physics(study))

    def _is_continuation(self, plan: StudyPlan) -> bool:
        """Tells whether the plan takes the study further, and so must keep its coefficients to keep its runs."""
        study = self.document.value
        own = study.plan
        if not study.runs_done or (plan.laps, plan.seed) != (own.laps, own.seed):
            return False
        cells = plan.cells()
        is_repeat = study.is_complete and replace(plan, attachments=own.attachments) == own
        return not is_repeat and all(cell in cells for cell in own.cells())

    def _run(self, plan: StudyPlan, follow_up: FollowUp | None) -> None:
        self._follow_up = follow_up
        self._paused_follow_up = None
        self.notice.hide()
        self.setup.show_plan(plan)
        self.racer.start(plan, self.document.value)
        self.bar.setRange(0, 0)
        self.state.setText(tr("Lining up…"))
        self._show_state()

    def _preview(self, study: Study) -> None:
        self._own_value = study
        self.document.history.preview(study)
        self._own_value = self.document.value

    def _take_progress(self, update: StudyProgress) -> None:
        self._preview(update.study)
        self.bar.setRange(0, update.study.plan.run_count)
        self.bar.setValue(update.study.runs_done)
        self.state.setText(words.progress_text(update.study, update.seconds_left))
        self.status_changed.emit(self.state.text())

    def _end_run(self) -> None:
        self.document.history.commit(tr("Run"))
        self.status_changed.emit("")
        self._show_state()

    def _finish(self, study: Study) -> None:
        self._preview(study)
        self._end_run()
        self._analyse()

    def _fail(self, reason: str) -> None:
        self._follow_up = None
        self._end_run()
        self._analyse()
        self.notice.tell(reason, severity="error")

    def _show_document(self) -> None:
        if self.document.value is not self._own_value:
            self._own_value = self.document.value
            self._follow_up = None
            self._paused_follow_up = None
            self.racer.is_running = False
            self.racer.cancel()
            self.setup.show_plan(self.document.value.plan)
            self._show_state()
        self._analyse()

    def _analyse(self) -> None:
        analyse = summarise if self.racer.is_running or self._follow_up else checked_summary
        self._analyst.submit(partial(analyse, self.document.value), self._show_summary, finish_running=True)

    def _show_summary(self, summary: Summary) -> None:
        self.results.show_summary(summary)
        self._show_state()
        is_final = summary.study is self.document.value and summary.study.is_complete and not self.racer.is_running
        if is_final and (follow_up := self._follow_up):
            self._follow_up = None
            if plan := follow_up(summary):
                self.start(StudyRequest(plan, follow_up))

    def _show_state(self) -> None:
        study = self.document.value
        is_running = self.racer.is_running
        self.run_action.setEnabled(not is_running)
        self.cancel_action.setEnabled(is_running)
        self.setup.setEnabled(not is_running)
        for export in (self.csv_action, self.html_action):
            export.setEnabled(study.runs_done > 0)
        if is_running:
            return
        self.bar.setRange(0, study.plan.run_count)
        self.bar.setValue(study.runs_done)
        try:
            draft = self.setup.draft()
        except DriveError as error:
            self.state.setText(error.describe(tr))
            return
        can_resume = self._can_resume(draft)
        self.run_action.setText(tr("Resume") if can_resume else tr("Run"))
        text = tr("{done:,} of {total:,} runs are done") if can_resume else tr("Runs in all: {total:,}")
        self.state.setText(text.format(done=study.runs_done, total=draft.run_count))

    def _export_csv(self) -> None:
        self.export_as(tr("Export Study"), "runs.csv", tr("CSV files"), lambda study, _: study_csv(study))

    def _export_html(self) -> None:
        def page(study: Study, path: Path) -> bytes:
            return study_html(checked_summary(study), path.stem)

        self.export_as(tr("Export Study"), "study.html", tr("Web pages"), page)
