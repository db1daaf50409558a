"""The Aero workspace: its controls ask for a study, and its view, plots and cards show it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton

from bake.loading.builtins import CAR_IDS
from bake.loading.load import MODEL_SUFFIXES
from bake.support.errors import FileError
from bake.vehicle import is_vehicle
from editor import theme
from editor.aero.controls import Controls
from editor.aero.files import AeroFiles
from editor.aero.plots import Plots, plots_png
from editor.aero.readout import CompareCard, CrosswindCard, ForcesCard
from editor.aero.scene import Scene, scene_of
from editor.aero.shelf import Shelf
from editor.aero.solver import UNKNOWN_LABELS, SolverCard
from editor.aero.study import Study, data_rows, study
from editor.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.aero.view import AeroView
from editor.assets import root_type
from editor.csv_text import csv_bytes
from editor.i18n import tr
from editor.session import Session
from editor.undoable import Undoable
from editor.widgets import dialogs
from editor.widgets.actions import action
from editor.widgets.figures import copy_all_action
from editor.widgets.layout import Card, Column, fill, splitter
from editor.widgets.pickers import Picker
from editor.widgets.progress_panel import ProgressPanel
from editor.widgets.text import tooltip, without_mnemonics
from editor.widgets.waiting import finish_typing, wait_while
from editor.worker import Worker
from editor.workspace import MenuItems, Workspace
from sim.aero import GAME_PROFILE
from sim.aero_lab import Conditions
from sim.aero_profile import is_profile
from sim.aero_sweeps import with_unknown


class AeroWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study: Study | None = None
        self._is_stale = False
        self.worker, self.shelf = Worker(self), Shelf(session, self)
        self.conditions = Undoable(Conditions(profile=session.profile or GAME_PROFILE), self.undo_stack, self._changed)
        self.files, self.controls = AeroFiles(self.conditions, self), Controls(self)
        self._make_actions()
        self._lay_out()
        self.progress = ProgressPanel(self.scene.view, {self.shelf.worker: self._cancel_loading})

        self.controls.previewed.connect(self.conditions.preview)
        self.controls.finished.connect(lambda name: self.conditions.commit(tr("Change {name}").format(name=name)))
        self.shelf.changed.connect(self._changed)
        self.shelf.choices_changed.connect(self._offer_subjects)
        self.shelf.refused.connect(self._refuse)
        self.shelf.reload_failed.connect(lambda error: self.status_changed.emit(error.describe(tr)))
        self.subject_picker.picked.connect(self.shelf.choose)
        self.solver.target_changed.connect(self._request)
        self.scene.colouring_changed.connect(self._request)
        self.files.profile_used.connect(session.file_used)
        self.files.profile_used.connect(self.title_changed)
        self.files.wrote.connect(self.status_changed)
        theme.signals.changed.connect(self._show_plots)
        self._offer_subjects()
        self._changed()

    def _make_actions(self) -> None:
        self.load_action = action(self, tr("Load Aero Profile…"), self.files.ask_profile, "Ctrl+L")
        self.save_action = action(self, tr("Save Aero Profile"), self.files.save_profile, "Ctrl+S")
        self.save_as_action = action(self, tr("Save Aero Profile As…"), self.files.save_profile_as, "Ctrl+Shift+S")
        self.png_action = action(self, tr("Export Plots as PNG…"), self._export_plots, "Ctrl+Shift+E")
        self.csv_action = action(self, tr("Export Data as CSV…"), self._export_data, "Ctrl+E")
        self.open_action = action(self, tr("Open Body or Vehicle…"), partial(self._ask_subject, self.shelf.choose))
        self.overlay_action = action(self, tr("Overlay a File…"), partial(self._ask_subject, self.shelf.overlay))
        tip = tr("Keeps this state in the plots, to compare later ones with")
        self.pin_action = action(self, tr("Pin"), lambda: self.shelf.pin(self.conditions.value), "P", tip=tip)
        tip = tr("Removes the selected comparisons, or else the last")
        self.remove_action = action(self, tr("Remove"), self._remove_comparisons, "Del", tip=tip)
        self.copy_action = copy_all_action(self)
        self.overlay_menu = QMenu(tr("Overlay"), self)
        tip = tr("Sets the value that meets the target")
        self.apply_action = action(self, tr("Apply"), self._apply_solution, "Ctrl+Return", tip=tip)
        self.game_action = action(self, tr("Reset Coefficients"), self._reset_coefficients, "Ctrl+G")
        self.reset_action = action(self, tr("Reset Conditions"), self._reset_conditions, "Ctrl+R")
        self.drive_action = action(
            self, tr("Test Drive with These Coefficients"), partial(self.session.open_requested.emit, "drive", "")
        )
        tip = tr("Plots forces as a share of the weight, which compares cars of different mass")
        self.share_action = action(self, tr("Share of Weight"), self._show_plots, "S", checked=False, tip=tip)
        tip = tr("Extends the speed axis until the forces reach the cap")
        self.cap_action = action(self, tr("Up to the Cap"), self._request, "C", checked=False, tip=tip)

    def _lay_out(self) -> None:
        """Built in the order in which Tab visits it."""
        self.subject_picker = Picker(tr("Body or vehicle"))
        self.solver = SolverCard(self.apply_action)
        self.scene, self.plots = AeroView(), Plots()
        self.forces, self.crosswind = ForcesCard(), CrosswindCard()
        overlay_button = QPushButton(self.overlay_menu.title())
        overlay_button.setMenu(self.overlay_menu)
        overlay_button.setToolTip(tooltip(tr("Adds another body or car to the plots, under the same conditions")))
        self.compare = CompareCard(self.pin_action, overlay_button, self.remove_action)
        for each, text in (
            (self.reset_action, tr("Reset")),
            (self.game_action, tr("Reset")),
            (self.load_action, tr("Load…")),
            (self.save_as_action, tr("Save…")),
            (self.png_action, "PNG"),
            (self.csv_action, "CSV"),
        ):
            each.setIconText(text)
        conditions, coefficients = self.controls.conditions_card, self.controls.coefficients_card
        conditions.add_tools(self.reset_action)
        coefficients.add_tools(self.load_action, self.save_as_action, self.game_action)
        plots = Card(tr("Plots"), self.plots)
        plots.add_tools(self.share_action, self.cap_action, self.png_action, self.csv_action)
        right = Column(self.forces, self.crosswind, self.compare)
        right.body.setStretchFactor(self.compare, 100)
        top = splitter(Qt.Orientation.Horizontal, (self.scene, 780), (right, 280))
        main = splitter(Qt.Orientation.Vertical, (top, 460), (plots, 240))
        left = Column(self.subject_picker, conditions, coefficients, self.solver)
        fill(self, splitter(Qt.Orientation.Horizontal, (left, 280), (main, 1066)))

    def menus(self) -> Mapping[str, MenuItems]:
        return {
            "file": [
                *(self.open_action, None, self.load_action, self.save_action, self.save_as_action),
                *(None, self.png_action, self.csv_action),
            ],
            "edit": [self.reset_action, self.game_action, None, self.copy_action],
            "view": [self.share_action, self.cap_action, None, *self.scene.menu_items()],
            "own": [self.pin_action, self.overlay_menu, self.remove_action, None, self.apply_action, self.drive_action],
        }

    def takes(self, reference: str) -> bool:
        return is_vehicle(reference) or root_type(reference) == "body"

    def open(self, reference: str) -> None:
        if is_profile(reference):
            self.files.open_profile(Path(reference))
            self.show_default()
        else:
            self.shelf.choose(reference)

    def show_default(self) -> None:
        if not self.shelf.worker.is_busy:
            self._never_stay_empty()

    def is_busy(self) -> bool:
        return self.worker.is_busy or self.shelf.worker.is_busy

    def references(self) -> list[str]:
        opened = self.shelf.current_key, self.files.profile_path
        return [str(each) for each in opened if each not in (None, LIVE_PART, LIVE_VEHICLE)]

    def document_name(self) -> str:
        return " · ".join(each.name for each in (self.shelf.current, self.files.profile_path) if each)

    def is_modified(self) -> bool:
        return self.files.is_modified

    def confirm_close(self) -> bool:
        return self.files.may_discard()

    def shut_down(self) -> None:
        self.shelf.shut_down()
        self.worker.shut_down()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._request()

    def _changed(self) -> None:
        conditions, subject = self.conditions.value, self.shelf.current
        self.controls.show_state(conditions, subject.specimen if subject else None)
        self.subject_picker.show_choice(self.shelf.current_key)
        self.remove_action.setEnabled(bool(self.shelf.comparisons))
        if self.session.profile != conditions.profile:
            self.session.profile = conditions.profile
            self.session.profile_changed.emit()
        self.title_changed.emit()
        self._request()

    def _request(self) -> None:
        """Nothing is computed behind another tab, where a live subject may change with every step of a drag."""
        shown, conditions, target = self.shelf.shown(), self.conditions.value, self.solver.target()
        reaches_cap, colouring = self.cap_action.isChecked(), self.scene.colouring

        def work() -> tuple[Study, Scene]:
            found = study(shown, conditions, target, reaches_cap)
            return found, scene_of(found.current, colouring)

        self._is_stale = not self.isVisible()
        if shown and not self._is_stale:
            self.worker.submit(work, lambda made: self._show(*made), finish_running=True)

    def _show(self, found: Study, scene: Scene) -> None:
        subject, before = found.current.comparison.subject, self.study
        self.study = found
        is_new = before is None or before.current.comparison.subject.key != subject.key
        self.scene.show_scene(scene, reframe=is_new)
        for card in (self.forces, self.crosswind, self.compare, self.solver):
            card.show_study(found)
        self.apply_action.setEnabled(found.solution.value is not None)
        self._show_plots()
        is_game = found.current.trial.profile == GAME_PROFILE
        self.status_changed.emit(
            tr("These are the game's coefficients.") if is_game else tr("The test drive uses these coefficients too.")
        )

    def _show_plots(self) -> None:
        if self.study:
            self.plots.show_study(self.study, self.share_action.isChecked())

    def _offer_subjects(self) -> None:
        choices = self.shelf.choices()
        if list(choices) == [self.subject_picker.itemData(k) for k in range(self.subject_picker.count())]:
            return
        self.subject_picker.offer(choices)
        self.subject_picker.show_choice(self.shelf.current_key)
        self.overlay_menu.clear()
        for key, label in choices.items():
            self.overlay_menu.addAction(without_mnemonics(label), partial(self.shelf.overlay, key))
        self.overlay_menu.addSeparator()
        self.overlay_menu.addAction(self.overlay_action)

    def _ask_subject(self, use: Callable[[str], None]) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (*MODEL_SUFFIXES, ".json"))
        if path := dialogs.ask_open_path(
            self, tr("Open Body or Vehicle"), dialogs.file_filter(tr("Bodies and vehicles"), patterns)
        ):
            use(str(path))

    def _never_stay_empty(self) -> None:
        """Takes the body or car being edited, else a stock car."""
        if self.shelf.current is None:
            self.shelf.choose(next(iter(self.shelf.live_keys()), CAR_IDS[0]))

    def _cancel_loading(self) -> None:
        self.shelf.cancel()
        self._changed()
        self._never_stay_empty()

    def _refuse(self, error: FileError) -> None:
        dialogs.show_refusal(self, error)
        self._changed()
        if error.file != CAR_IDS[0]:
            self.show_default()

    def _remove_comparisons(self) -> None:
        selected = self.compare.table.selected_keys()
        self.shelf.remove([each for each in self.shelf.comparisons if each in selected] or self.shelf.comparisons[-1:])

    def _settled(self) -> Study | None:
        finish_typing(self)
        wait_while(self.is_busy)
        return self.study

    def _apply_solution(self) -> None:
        """Also goes to the target's speed, so that the figures show the target met."""
        if (found := self._settled()) and found.solution.value is not None:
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

    def _export_plots(self) -> None:
        if found := self._settled():
            self.files.export(tr("Export Plots"), ".png", lambda: plots_png(found, self.share_action.isChecked()))

    def _export_data(self) -> None:
        if found := self._settled():
            self.files.export(tr("Export Data"), ".csv", lambda: csv_bytes(data_rows(found)))
