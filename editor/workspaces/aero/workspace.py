"""The Aero workspace: its controls ask for an analysis, and its view, plots and cards show it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from bake.loading.builtins import CAR_IDS
from bake.loading.load import MODEL_SUFFIXES
from bake.loading.references import is_vehicle
from bake.support.errors import FileError
from editor.files.assets import root_type
from editor.present import words
from editor.present.csv_text import csv_bytes
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.documents.workspace import DocumentWorkspace
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action
from editor.ui.widgets.figures import copy_all_action
from editor.ui.widgets.layout import Card, CardColumn, fill, splitter, vertical_stack
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.progress_panel import ProgressPanel
from editor.ui.widgets.text import Label, without_mnemonics
from editor.ui.widgets.waiting import finish_typing, wait_while
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems
from editor.workspaces.aero.analysis import Analysis, analyse, data_rows
from editor.workspaces.aero.calibration_dialog import CalibrationDialog
from editor.workspaces.aero.controls import Controls
from editor.workspaces.aero.format import ProfileDocument, ProfileFormat
from editor.workspaces.aero.plots import AeroPlots
from editor.workspaces.aero.readout import Readout
from editor.workspaces.aero.scene import TunnelScene, scene_of
from editor.workspaces.aero.solver import UNKNOWN_LABELS, SolverCard
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.workspaces.aero.subject_list import SubjectList
from editor.workspaces.aero.view import AeroView
from sim.aero import GAME_PROFILE
from sim.aero_lab import Conditions
from sim.aero_profile import is_profile
from sim.aero_sweeps import with_unknown


class AeroWorkspace(DocumentWorkspace[ProfileDocument]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.analysis: Analysis | None = None
        self._is_stale = False
        self.worker = Worker(self)
        self.subjects = SubjectList(session, self)
        self.set_document(ProfileDocument(ProfileFormat(), Conditions(profile=session.profile or GAME_PROFILE), self))
        self.conditions = self.document.history
        self.controls = Controls(self.conditions)
        self.calibration = CalibrationDialog(session, self.subjects, self)
        self._make_actions()
        self._lay_out()
        self.progress = ProgressPanel(self.scene.view, {self.subjects.worker: self._cancel_loading})

        self.subjects.changed.connect(self._on_changed)
        self.subjects.choices_changed.connect(self._offer_subjects)
        self.subjects.refused.connect(self._refuse)
        self.subjects.reload_failed.connect(lambda error: self.status_changed.emit(error.describe(tr)))
        self.subject_picker.picked.connect(self.subjects.choose)
        self.calibration.profile_chosen.connect(self.open)
        self.solver.target_changed.connect(self._request_analysis)
        self.scene.colouring_changed.connect(self._request_analysis)
        self.document.changed.connect(self._on_changed)
        theme.signals.changed.connect(self._show_plots)
        self._offer_subjects()
        self._on_changed()

    def _make_actions(self) -> None:
        new = partial(action, self)
        self.load_action = new(tr("Load Aero Profile…"), self._ask_profile, "Ctrl+L", short=tr("Load…"))
        self.save_action = new(tr("Save Aero Profile"), self.document.save, "Ctrl+S")
        self.save_as_action = new(tr("Save Aero Profile As…"), self.document.save_as, "Ctrl+Shift+S", short=tr("Save…"))
        self.csv_action = new(tr("Export Data as CSV…"), self._export_data, "Ctrl+E", short="CSV")
        self.open_action = new(tr("Open Body or Vehicle…"), partial(self._ask_subject, self.subjects.choose))
        self.overlay_action = new(tr("Overlay a File…"), partial(self._ask_subject, self.subjects.overlay))
        tip = tr("Keeps this state in the plots, to compare later ones with")
        self.pin_action = new(tr("Pin"), lambda: self.subjects.pin(self.conditions.value), "P", tip=tip)
        tip = tr("Removes the selected comparisons, or else the last")
        self.remove_action = new(tr("Remove"), self._remove_comparisons, "Del", tip=tip)
        self.copy_action = copy_all_action(self)
        self.overlay_menu = QMenu(tr("Overlay"), self)
        tip = tr("Sets the value that meets the target")
        self.apply_action = new(tr("Apply"), self._apply_solution, "Ctrl+Return", tip=tip)
        tip = tr("Searches for the three coefficients that make body shape worth a given share of a lap")
        self.calibrate_action = new(tr("Calibrate…"), self.calibration.ask, "Shift+F5", tip=tip, short=tr("Calibrate…"))
        self.game_action = new(tr("Reset Coefficients"), self._reset_coefficients, "Ctrl+G", short=tr("Reset"))
        self.reset_action = new(tr("Reset Conditions"), self._reset_conditions, "Ctrl+R", short=tr("Reset"))
        self.drive_action = new(
            tr("Test Drive with These Coefficients"), partial(self.session.open_requested.emit, "drive", "")
        )
        tip = tr("Plots forces as a share of the weight, which compares cars of different mass")
        self.share_action = new(tr("Share of Weight"), self._show_plots, "S", checked=False, tip=tip)
        tip = tr("Extends the speed axis until the forces reach the force limit")
        self.cap_action = new(tr("Up to the Force Limit"), self._request_analysis, "C", checked=False, tip=tip)

    def _lay_out(self) -> None:
        """Builds the widgets in the order in which Tab visits them."""
        self.subject_picker = Picker(tr("Body or vehicle"))
        self.solver = SolverCard(self.apply_action)
        self.size_notice = Notice()
        self.scene = AeroView()
        self.plots = AeroPlots()
        self.readout = Readout(self.pin_action, self.overlay_menu, self.remove_action)
        conditions = self.controls.conditions_card
        coefficients = self.controls.coefficients_card
        conditions.add_tools(self.reset_action)
        coefficients.add_tools(self.load_action, self.save_as_action, self.game_action)
        lap_time = Card(tr("Lap time"))
        lap_time.add_tools(self.calibrate_action)
        plots = Card(tr("Plots"), self.plots)
        plots.add_tools(self.share_action, self.cap_action, self.csv_action)
        what_counts = tr(
            "Only the outline along each axis, its centres of pressure and the lift factor count. "
            "Streamlining does not: a brick and a dart with one outline have the same drag."
        )
        notices = (*self.document.notices, self.size_notice)
        middle = vertical_stack(*notices, self.scene, Label(what_counts, "muted", wrap=True), stretching=self.scene)
        top = splitter(Qt.Orientation.Horizontal, (middle, 780), (self.readout, 280))
        main = splitter(Qt.Orientation.Vertical, (top, 460), (plots, 240))
        left = CardColumn(self.subject_picker, conditions, coefficients, self.solver, lap_time)
        fill(self, splitter(Qt.Orientation.Horizontal, (left, 280), (main, 1066)))

    def menus(self) -> Mapping[str, MenuItems]:
        files = self.load_action, self.save_action, self.save_as_action
        return {
            "file": [self.open_action, None, *files, None, self.csv_action],
            "edit": [self.reset_action, self.game_action, None, self.copy_action],
            "view": [self.share_action, self.cap_action, None, *self.scene.menu_items()],
            "own": [
                *(self.pin_action, self.overlay_menu, self.remove_action, None),
                *(self.apply_action, self.calibrate_action, self.drive_action),
            ],
        }

    def takes(self, reference: str) -> bool:
        return is_vehicle(reference) or root_type(reference) == "body"

    def open(self, reference: str) -> None:
        if is_profile(reference):
            self.document.open(reference)
            self.show_default()
        else:
            self.subjects.choose(reference)

    def show_default(self) -> None:
        if not self.subjects.worker.is_busy:
            self.subjects.never_stay_empty()

    def references(self) -> list[str]:
        opened = self.subjects.current_key, self.document.path
        return [str(each) for each in opened if each not in (None, LIVE_PART, LIVE_VEHICLE)]

    def document_name(self) -> str:
        return " · ".join(each.name for each in (self.subjects.current, self.document.path) if each)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._request_analysis()

    def _on_changed(self) -> None:
        conditions = self.conditions.value
        subject = self.subjects.current
        self.controls.show_state(subject.specimen if subject else None)
        self.subject_picker.show_choice(self.subjects.current_key)
        self.remove_action.setEnabled(bool(self.subjects.comparisons))
        if self.session.profile != conditions.profile:
            self.session.profile = conditions.profile
            self.session.profile_changed.emit()
        self.title_changed.emit()
        self._request_analysis()

    def _request_analysis(self) -> None:
        """Asks for an analysis, but not behind another tab, where a live subject may change all through a drag."""
        shown = self.subjects.shown()
        conditions = self.conditions.value
        target = self.solver.target()
        reaches_cap = self.cap_action.isChecked()
        colouring = self.scene.colouring

        def work() -> tuple[Analysis, TunnelScene]:
            found = analyse(shown, conditions, target, reaches_cap)
            return found, scene_of(found.current, colouring)

        self._is_stale = not self.isVisible()
        if shown and not self._is_stale:
            self.worker.submit(work, lambda made: self._show(*made), finish_running=True)

    def _show(self, found: Analysis, scene: TunnelScene) -> None:
        subject = found.current.comparison.subject
        before = self.analysis
        self.analysis = found
        is_new = before is None or before.current.comparison.subject.key != subject.key
        self.scene.show_scene(scene, reframe=is_new)
        if before is None or before.current.comparison.subject is not subject:
            self.size_notice.hide()
            if subject.rescaling:
                self.size_notice.tell(words.message(subject.rescaling))
        self.readout.show_analysis(found)
        self.solver.show_analysis(found)
        self.apply_action.setEnabled(found.solution.value is not None)
        self._show_plots()
        is_game = found.current.trial.profile == GAME_PROFILE
        self.status_changed.emit(
            tr("These are the game's coefficients.") if is_game else tr("The test drive uses these coefficients too.")
        )

    def _show_plots(self) -> None:
        if self.analysis:
            self.plots.show_analysis(self.analysis, self.share_action.isChecked())

    def _offer_subjects(self) -> None:
        choices = self.subjects.choices()
        if list(choices) == [self.subject_picker.itemData(k) for k in range(self.subject_picker.count())]:
            return
        self.subject_picker.offer(choices)
        self.subject_picker.show_choice(self.subjects.current_key)
        self.overlay_menu.clear()
        for key, label in choices.items():
            self.overlay_menu.addAction(without_mnemonics(label), partial(self.subjects.overlay, key))
        self.overlay_menu.addSeparator()
        self.overlay_menu.addAction(self.overlay_action)

    def _cancel_loading(self) -> None:
        self.subjects.cancel()
        self._on_changed()
        self.subjects.never_stay_empty()

    def _refuse(self, error: FileError) -> None:
        dialogs.show_refusal(self, error)
        self._on_changed()
        if error.file != CAR_IDS[0]:
            self.show_default()

    def _remove_comparisons(self) -> None:
        selected = self.readout.compared.selected_keys()
        self.subjects.remove(
            [each for each in self.subjects.comparisons if each in selected] or self.subjects.comparisons[-1:]
        )

    def _wait_for_analysis(self) -> Analysis | None:
        finish_typing(self)
        wait_while(self.is_busy)
        return self.analysis

    def _apply_solution(self) -> None:
        """Sets the solved value, and goes to the target's speed so that the figures show the target met."""
        if (found := self._wait_for_analysis()) and found.solution.value is not None:
            target = found.target
            solved = with_unknown(self.conditions.value, target.unknown, float(f"{found.solution.value:.6g}"))
            label = tr("Change {name}").format(name=tr(UNKNOWN_LABELS[target.unknown]))
            self.conditions.change(replace(solved, speed_mps=target.speed_mps), label)

    def _reset_coefficients(self) -> None:
        reset = replace(self.conditions.value, profile=GAME_PROFILE, what_if_lift_factor=None)
        self.conditions.change(reset, self.game_action.text())

    def _reset_conditions(self) -> None:
        now = self.conditions.value
        reset = Conditions(profile=now.profile, what_if_lift_factor=now.what_if_lift_factor)
        self.conditions.change(reset, self.reset_action.text())

    def _ask_profile(self) -> None:
        name_filter = dialogs.file_filter(tr("Aero profiles"), "*.json")
        if path := dialogs.ask_open_path(self, tr("Load Aero Profile"), name_filter):
            self.document.open(str(path))

    def _ask_subject(self, use: Callable[[str], None]) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (*MODEL_SUFFIXES, ".json"))
        name_filter = dialogs.file_filter(tr("Bodies and vehicles"), patterns)
        if path := dialogs.ask_open_path(self, tr("Open Body or Vehicle"), name_filter):
            use(str(path))

    def _export_data(self) -> None:
        if found := self._wait_for_analysis():
            self.export_as(tr("Export Data"), "aero.csv", "CSV", lambda *_: csv_bytes(data_rows(found)))
