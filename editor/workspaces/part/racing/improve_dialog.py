"""Improve This Wheel: a search's limits and front. It keeps them while closed, to try one point after another."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QWidget

from bake.editing.wheel_search import WheelCandidate, WheelSearch, design_wheel_like
from bake.editing.wheel_space import RACE_GOAL, RACE_LAPS
from bake.generators.wheel_design import Kind, design_of
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.part.wheel_figures import WheelFigures, wheel_figures
from editor.present.i18n import tr
from editor.present.units import PERCENT
from editor.ui.race_options import RaceOptions
from editor.ui.session import Session
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.buttons import push_button
from editor.ui.widgets.forms import DIALOG_MARGINS
from editor.ui.widgets.layout import Card, arrange, row, vertical_stack
from editor.ui.widgets.progress_panel import progress_bar
from editor.ui.widgets.text import Label
from editor.ui.widgets.waiting import finish_typing
from editor.ui.worker import Worker
from editor.workspaces.part.racing.brief_form import BriefForm
from editor.workspaces.part.racing.front_panel import FrontPanel
from editor.workspaces.part.racing.race_dialog import STARTS
from editor.workspaces.part.racing.race_plans import Entrant, confirmed_winner, entrant_of, final_of, race_plan
from sim.study.plan import StudyPlan
from sim.study.request import StudyRequest
from sim.study.statistics import Summary

BEST_FEW = 3
REDRAW_MS = 700
LEAST_GAIN_SHARE = 0.001
SIDE_PX = 360


class ImproveDialog(QDialog):
    opened = Signal(object)  # the `Source` of a design that the user wants in the designer

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._own: Entrant | None = None
        self._figures: WheelFigures | None = None  # of `_own`
        self._start: Source | None = None  # the wheel, or a designer's wheel like it
        self.search: WheelSearch | None = None
        self.worker = Worker(self, is_awaited=lambda: False)  # the workspace is complete without the search
        self._redraw = QTimer(self, interval=REDRAW_MS)
        self.form = BriefForm()
        self.results = FrontPanel()
        self.options = RaceOptions(session, STARTS)
        self.state = Label(wrap=True)
        self.bar = progress_bar()
        self.search_action = action(self, tr("Search"), self._search)
        self.stop_action = action(self, tr("Stop"), self.worker.cancel, tip=tr("Keeps the designs found so far"))
        tip = tr("Shows the selected design in Part. Improve This Wheel brings these results back")
        self.open_action = action(self, tr("Open in Designer"), self._open_selected, tip=tip)
        tip = tr("Races the best designs against this wheel. To choose others, select several rows")
        self.race_action = action(self, tr("Race the Best"), self._race, tip=tip)
        self._lay_out()
        self.worker.progressed.connect(lambda _, share: self.bar.setValue(round(100 * share)))
        self.worker.busy_changed.connect(self._follow_worker)
        self._redraw.timeout.connect(self._show_results)
        self.results.selection_changed.connect(self._show_actions)
        self.results.table.itemActivated.connect(self._open_selected)
        self.form.goal.picked.connect(self._show_actions)
        self.rejected.connect(self.worker.cancel)

    def _lay_out(self) -> None:
        buttons = row(ActionButton(self.search_action, primary=True), ActionButton(self.stop_action))
        searching = Card("", self.options.duration, buttons, self.bar, self.state)
        searching.body.addStretch()
        racing = Card(tr("Race"))
        racing.add_form(self.options.car, self.options.track, self.options.starts)
        side = vertical_stack(self.form, racing, searching, stretching=searching)
        side.setFixedWidth(SIDE_PX)
        close = push_button(tr("Close"), self.reject)
        buttons = row(ActionButton(self.open_action), ActionButton(self.race_action), None, close)
        results = vertical_stack(self.results, buttons, stretching=self.results)
        arrange(QHBoxLayout(self), side, results, margins=DIALOG_MARGINS)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)  # Enter confirms a number, or opens a row
        self.resize(1080, 620)

    def bring_to_front(self) -> None:
        self.options.refresh()
        self.show()
        self.raise_()
        self.activateWindow()

    def has_wheel(self, source: Source) -> bool:
        """Tells whether the wheel is the one that was searched from, or a design on its front."""
        if self._own and source is self._own.part:
            return True
        return design_of(source) in [each.design for each in self.results.front]

    def start_from(self, name: str, wheel: PartResult) -> bool:
        """Prepares a search from this wheel. Returns False, and changes nothing, for a wheel with errors."""
        if (own := entrant_of(name, wheel)) is None or (figures := wheel_figures(own.manifest)) is None:
            return False
        self.worker.cancel()
        self.search = None
        self.bar.reset()
        self._own, self._figures = own, figures
        has_design = design_of(wheel.source) is not None
        self._start = wheel.source if has_design else design_wheel_like(cast(Kind, wheel.source.type), figures)
        if design := design_of(self._start):
            self.form.show_wheel(design, figures)
        self.setWindowTitle(tr("Improve {name}").format(name=name))
        self.results.show_candidates([], figures, self.form.brief())
        text = tr("The limits keep this wheel's diameter. Change any of them, and search.")
        if not has_design:
            text = tr("This model has no design, so the search tries the designer's wheels of its size against it.")
        self.state.tell(text)
        self._show_actions()
        return True

    def _search(self) -> None:
        finish_typing(self)
        if self._start is None:
            return
        search = WheelSearch(self._start, self.form.brief())
        if search.space.is_empty:
            self.state.tell(tr("No material has that grip and thermal limit. Loosen one of them."), "warning")
            return
        self.search = search
        self.bar.setValue(0)
        self.worker.submit(search.run, self._end_search)

    def _end_search(self, _: None) -> None:
        self.bar.setValue(100)
        if self.search and self.search.brief.goal == RACE_GOAL:
            self._show_results()
            self._race()

    def _follow_worker(self, is_busy: bool) -> None:
        self.form.setEnabled(not is_busy)
        if is_busy:
            self._redraw.start()
        else:
            self._redraw.stop()
        self._show_results()
        self._show_actions()
        if not is_busy and not self.results.selected_designs() and (best := self._designs_within_limits()):
            self.results.select(best[0])

    def _designs_within_limits(self) -> list[WheelCandidate]:
        """Returns the front's designs that meet every limit, the best first."""
        least = self.search.brief.least_durability if self.search else 0
        return [each for each in self.results.front if each.figures.durability >= least]

    def _show_results(self) -> None:
        if self.search is None or self._figures is None:
            return
        brief = self.search.brief
        self.results.show_candidates(self.search.candidates(), self._figures, brief)
        tried = tr("{count:,} designs tried.").format(count=self.search.tried_count)
        if not (meeting := self._designs_within_limits()):
            verdict = "" if self.worker.is_busy else tr("None meets all the limits. Loosen some, and search again.")
            self.state.tell(f"{tried} {verdict}", "warning" if verdict else "")
            return
        gain_share = 1 - getattr(meeting[0].figures, brief.goal) / getattr(self._figures, brief.goal)
        if brief.goal == RACE_GOAL:
            verdict = tr("Only a race shows if one of them is faster.")
        elif gain_share < LEAST_GAIN_SHARE:
            verdict = tr("None within the limits beats this wheel.")
        else:
            verdict = tr("Within the limits, {name} is the best: {share} less. Only a race shows if it is faster.")
        self.state.tell(f"{tried} {verdict.format(name=self._name(meeting[0]), share=PERCENT(gain_share))}")

    def _name(self, candidate: WheelCandidate) -> str:
        return tr("Design {number}").format(number=self.results.front.index(candidate) + 1)

    def _racers(self) -> list[WheelCandidate]:
        selected = self.results.selected_designs()
        if len(selected) > 1:
            return selected
        meeting = self._designs_within_limits()
        if meeting and self.search and self.search.brief.goal == RACE_GOAL:
            # Neighbours on the front race alike, and the search cannot tell how much tread is worth its mass.
            return list(dict.fromkeys((meeting[0], meeting[len(meeting) // 2], meeting[-1])))
        return meeting[:BEST_FEW]

    def _show_actions(self) -> None:
        is_busy = self.worker.is_busy
        selected_count = len(self.results.selected_designs())
        self.search_action.setText(tr("Search and Race") if self.form.goal.currentData() == RACE_GOAL else tr("Search"))
        self.search_action.setEnabled(not is_busy)
        self.stop_action.setEnabled(is_busy)
        self.open_action.setEnabled(selected_count == 1)
        count = len(self._racers())
        self.race_action.setEnabled(count > 0 and not is_busy)
        text = tr("Race the {count} Selected") if selected_count > 1 else tr("Race the Best {count}")
        self.race_action.setText(text.format(count=count) if count > 1 else tr("Race the Best"))
        heat_cars = 1 + (count or BEST_FEW)
        self.options.show_duration(heat_cars + (2 if heat_cars > 2 else 0), RACE_LAPS)

    def _open_selected(self) -> None:
        if self.search and (selected := self.results.selected_designs()):
            self.hide()  # it would cover the view
            self.opened.emit(self.search.source_of(selected[0]))

    def _race(self) -> None:
        racers = {self._name(each): each for each in self._racers()}
        if (search := self.search) and self._own and racers:
            designs = [entrant_of(name, derive_part(search.source_of(each))) for name, each in racers.items()]
            plan = race_plan(self.options, search.source.type or "", self._own, list(filter(None, designs)))
            self.hide()
            self._session.run_study(
                StudyRequest(replace(plan, laps=RACE_LAPS), partial(self._follow_race, search, racers))
            )

    def _follow_race(
        self, search: WheelSearch, racers: dict[str, WheelCandidate], summary: Summary
    ) -> StudyPlan | None:
        """Returns the final after the heat, and after the last race the same plan with its conclusion."""
        if final := final_of(summary):
            return final
        plan, winner = summary.study.plan, confirmed_winner(summary)
        text = (
            tr("{name} beat {own}. Improve This Wheel opens it in the designer.")
            if winner
            else tr("No design was shown to beat {own}.")
        )
        text = text.format(name=winner, own=plan.vehicles[0].name)
        if text in plan.notes:
            return None
        if search is self.search:
            self.state.tell(text)
            if winner:
                self.results.select(racers[winner])
        return replace(plan, notes=(text, *plan.notes))
