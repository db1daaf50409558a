"""The column in which a study is set up."""

from dataclasses import replace

from PySide6.QtCore import Signal

from bake.loading.builtins import CAR_IDS
from bake.loading.references import is_vehicle
from editor.present.i18n import tr
from editor.present.words import study as words
from editor.ui.race_options import OPEN, attach_open_track, attach_open_vehicle, track_choices
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action, check_box
from editor.ui.widgets.choice_list import ChoiceList
from editor.ui.widgets.layout import Card, CardColumn
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.tab_order import order_tabbing
from editor.workspaces.lab.sweeps_card import SweepsCard
from sim.study.attachments import attach_model, without_unused
from sim.study.plan import MOST_LAPS, MOST_SEED, MOST_STARTS, StudyPlan, Variant


class SetupPanel(CardColumn):
    changed = Signal()  # by the user

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown = StudyPlan(())
        self.vehicles = ChoiceList[Variant](tr("Vehicles"), tr("The first that you tick is the baseline."))
        self.tracks = ChoiceList[str](tr("Tracks"))
        self.sweeps = SweepsCard(session)
        add_vehicle = action(self, tr("Add Vehicle…"), self._ask_vehicle, short=tr("Add…"))
        add_track = action(self, tr("Add Track…"), self._ask_track, short=tr("Add…"))
        self.adding_actions = add_vehicle, add_track
        self.vehicles.add_tools(add_vehicle)
        self.tracks.add_tools(add_track)
        self.starts = NumberField(tr("Starts"), 1, MOST_STARTS, 10, 0)
        self.laps = NumberField(tr("Laps"), 1, MOST_LAPS, 1, 0)
        self.seed = NumberField(tr("Seed"), -MOST_SEED, MOST_SEED, 1, 0)
        tip = tr("Compares each value with the first on the same vehicle.")
        self.within_vehicle = check_box(tr("A baseline for each vehicle"), tip)
        for field in (self.starts, self.laps, self.seed):
            field.valueChanged.connect(self.changed)
        runs = Card(tr("Runs"))
        runs.add_form(self.starts, self.laps, self.seed)
        runs.body.addWidget(self.within_vehicle)
        for card in (self.vehicles, self.tracks, self.sweeps, runs):
            self.append(card)
        for signal in (self.vehicles.changed, self.tracks.changed, self.sweeps.changed, self.within_vehicle.clicked):
            signal.connect(self.changed)
        self.changed.connect(lambda: order_tabbing(self))  # a new row would otherwise come last
        for car in CAR_IDS:
            self._offer_vehicle(Variant(car))
        self.offer_open_work()

    def offer_open_work(self) -> None:
        if self._session.vehicle:
            self.vehicles.offer(Variant(OPEN), tr("From the Vehicle tab"))
        for track, label in track_choices(self._session).items():
            self.tracks.offer(track, label)
        order_tabbing(self)

    def add(self, reference: str) -> None:
        """Ticks a vehicle or a track, by path or builtin id."""
        if is_vehicle(reference):
            self._offer_vehicle(Variant(reference))
            self.vehicles.choose([*(v for v in self.vehicles.chosen if v != Variant(reference)), Variant(reference)])
        else:
            self.tracks.offer(reference, words.track_label(reference))
            self.tracks.choose(list(dict.fromkeys([*self.tracks.chosen, reference])))
        self.changed.emit()

    def show_plan(self, plan: StudyPlan) -> None:
        # Rows from earlier plans stay on offer, so their attachments must too.
        self._shown = replace(plan, attachments={**self._shown.attachments, **plan.attachments})
        for variant in plan.vehicles:
            self._offer_vehicle(variant)
        for track in plan.tracks:
            self.tracks.offer(track, words.track_label(track))
        self.vehicles.choose(plan.vehicles)
        self.tracks.choose(plan.tracks)
        self.vehicles.drop_namesakes()
        self.tracks.drop_namesakes()
        self.sweeps.show_sweeps(plan.sweeps)
        self.starts.show_value(plan.starts)
        self.laps.show_value(plan.laps)
        self.seed.show_value(plan.seed)
        self.within_vehicle.setChecked(plan.within_vehicle)
        order_tabbing(self)

    def draft(self) -> StudyPlan:
        """Returns the plan as it is ticked, without attaching open work. Raises `DriveError`."""
        plan = replace(
            self._shown,
            vehicles=tuple(self.vehicles.chosen),
            tracks=tuple(self.tracks.chosen),
            sweeps=self.sweeps.sweeps(),
            starts=round(self.starts.value()),
            laps=round(self.laps.value()),
            seed=round(self.seed.value()),
            within_vehicle=self.within_vehicle.isChecked(),
        )
        plan.check()
        return plan if plan == self._shown else replace(plan, notes=())  # they were about other runs

    def plan(self) -> StudyPlan:
        """Returns the draft with copies of the open work attached. Raises `DriveError`."""
        plan = self.draft()
        session = self._session
        files = dict(plan.attachments)
        if Variant(OPEN) in plan.vehicles and session.vehicle:
            vehicle = attach_open_vehicle(session)
            files |= vehicle.files
            vehicles = (Variant(vehicle.reference) if each.vehicle == OPEN else each for each in plan.vehicles)
            plan = replace(plan, vehicles=tuple(vehicles))
        if OPEN in plan.tracks and session.track:
            track = attach_open_track(session)
            files |= track.files
            plan = replace(plan, tracks=tuple(track.reference if each == OPEN else each for each in plan.tracks))
        if session.part and any(OPEN in sweep.values for sweep in plan.sweeps):
            part = attach_model(session.part.source, tr("Part"))
            files |= part.files
            plan = plan.with_references(lambda reference: part.reference if reference == OPEN else reference)
        return without_unused(replace(plan, attachments=files))

    def _offer_vehicle(self, variant: Variant) -> None:
        self.vehicles.offer(variant, words.variant_labels(StudyPlan((variant,)))[0])

    def _ask_vehicle(self) -> None:
        if path := dialogs.ask_open_path(self, tr("Open"), dialogs.file_filter(tr("Vehicles"), "*.json")):
            self.add(str(path))

    def _ask_track(self) -> None:
        if path := dialogs.ask_model_path(self, tr("Open")):
            self.add(str(path))
