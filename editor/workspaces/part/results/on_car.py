"""The "On a car" card: the open part on the ghost of a chosen car, with clearances that follow every drag."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bake.editing.edits.body import FitBody
from bake.editing.fixes import Fix
from bake.loading.builtins import CAR_IDS
from bake.model.source import Source
from bake.support.errors import FileError, phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.file import SUFFIX, read_loadout
from bake.vehicle.part_cache import PartCache
from editor.files.draft import Draft
from editor.present import words
from editor.present.i18n import tr
from editor.present.overlays.interference import interference_overlays
from editor.present.words.vehicle import variant_label
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card, row, vertical_stack
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems
from editor.workspaces.part.document import Change, PartDocument
from editor.workspaces.part.results.car_trial import CarTrial, arch_offers, fitting_edit, try_on

IN_VEHICLE = "vehicle"  # the car that the Vehicle workspace has open
FROM_FILE = "file"
MOST_RULES_SHOWN = 2


class OnCarCard(Card):
    """The card is hidden, and costs nothing, until the part is shown on a car."""

    def __init__(self, document: PartDocument, physics: PhysicsView, offer_fix: Callable[[Fix], None]) -> None:
        self.figures = FigureTable()
        tip = tr("The least room between this part and the rest of the car, with the wheels turning.")
        super().__init__(tr("On a car"), self.figures, tip=tip)
        self._worker = Worker(self)
        self.trial = CarTrial()
        self._document = document
        self._physics = physics
        self._offer_fix = offer_fix
        self._session = session = document.window.session
        self._part_cache = PartCache()
        self._chosen = CAR_IDS[0]
        self._files: list[str] = []
        self._to_frame: Source | None = None  # the camera frames the car once this part is on it
        show_tip = tr("Shows the part on the ghost of a car, with its clearances")
        self.show_car = action(self, tr("Show on a Car"), None, "Shift+C", checked=False, tip=show_tip, short=tr("Car"))
        fit_tip = tr("Sizes the body to the chassis, and lowers it over the wheels until it just clears them")
        self.fit = action(self, tr("Fit to Chassis"), partial(self._fit, False), "Shift+F", tip=fit_tip)
        turn_tip = tr("Swaps the body's nose and tail, and fits it again")
        self.turn = action(self, tr("Turn Round and Fit"), partial(self._fit, True), tip=turn_tip)
        arches_tip = tr("Cuts room for this car's wheels, so that the body can sit low")
        self.arches = action(self, tr("Cut Arches"), self._offer_arches, tip=arches_tip)
        self.cars = Picker(tr("Car"))
        self.remark = Label(tone="warning", wrap=True)
        self.buttons = vertical_stack(row(ActionButton(self.fit), ActionButton(self.arches)), ActionButton(self.turn))
        self.header.addWidget(self.cars, 2)
        self.body.addWidget(self.remark)
        self.body.addWidget(self.buttons)
        physics.add_tool(self.show_car)
        self.show_car.toggled.connect(self._start_afresh)
        self.cars.picked.connect(self._choose)
        physics.layer_actions["labels"].toggled.connect(self._draw)
        document.replaced.connect(self._forget_part)
        document.baker.shown_changed.connect(self._measure)
        session.vehicle_changed.connect(self._follow_vehicle)
        self._list_cars()
        self._start_afresh()

    def menu_items(self) -> MenuItems:
        return [self.show_car, self.fit, self.turn, self.arches]

    def _list_cars(self) -> None:
        labels = {each: tr("Stock car: {name}").format(name=variant_label(each)) for each in CAR_IDS}
        if self._session.vehicle is not None:
            labels[IN_VEHICLE] = tr("The car in Vehicle")
        labels |= {each: Path(each).name for each in self._files}
        self.cars.renew({**labels, FROM_FILE: tr("From File…")})
        self.cars.show_choice(self._chosen)

    def _choose(self, key: str) -> None:
        if key != FROM_FILE:
            self._chosen = key
        elif path := dialogs.ask_open_path(self, tr("Car"), dialogs.file_filter(tr("Vehicles"), f"*{SUFFIX}")):
            self._chosen = str(path)
            self._files.append(self._chosen)
        self._list_cars()
        self._measure()

    def _car(self) -> Callable[[], Assembly]:
        """Returns what assembles the car on a worker. A file is read each time, so the ghost follows its parts."""
        chosen = self._chosen
        if chosen == IN_VEHICLE and (car := self._session.vehicle) is not None:
            return lambda: car
        return lambda: self._part_cache.assemble(read_loadout(chosen))

    def _follow_vehicle(self) -> None:
        self._list_cars()
        if self._chosen == IN_VEHICLE:
            self._measure()

    def _forget_part(self) -> None:
        self._worker.cancel()
        self._take(CarTrial())
        self._to_frame = self._document.source

    def _start_afresh(self) -> None:
        self.setVisible(self.show_car.isChecked())
        self._forget_part()
        if not self.show_car.isChecked() and self._physics.view.is_framed:
            self._physics.frame_all()
        self._measure()

    def _measure(self) -> None:
        shown = self._document.baker.shown
        is_body = shown is not None and shown.source.type == "body"
        for each in (self.fit, self.turn, self.arches):
            each.setEnabled(is_body)
        self.buttons.setVisible(is_body)
        if shown is not None and self.show_car.isChecked():
            car = self._car()
            take = partial(self._take_for, shown.source)
            self._worker.submit(lambda: try_on(shown.result, car()), take, self._tell_unreadable, finish_running=True)

    def _take(self, trial: CarTrial) -> None:
        self.trial = trial
        self._physics.hold_ground(trial.ground)
        self.figures.show_figures(trial.figures)
        self.remark.show_text("\n".join(map(words.message, trial.findings[:MOST_RULES_SHOWN])))
        self._draw()

    def _take_for(self, source: Source, trial: CarTrial) -> None:
        self._take(trial)
        if not trial.figures and not trial.findings:
            self.remark.show_text(tr("The part or the car's chassis has errors, so they cannot be put together."))
        if source is self._to_frame:
            self._to_frame = None
            self._physics.view.frame(trial.extent_m)

    def _draw(self) -> None:
        has_labels = "labels" in self._physics.layers
        self._physics.view.set_overlay("car", [*self.trial.ghost, *interference_overlays(self.trial.cuts, has_labels)])

    def _tell_unreadable(self, error: FileError) -> None:
        self._take(CarTrial())
        self.remark.show_text(error.describe(tr))

    def _offer_arches(self) -> None:
        car = self._car()
        self.show_car.setChecked(True)
        self._offer_fix(Fix("cut-arches", phrase("Cut Arches"), lambda request: arch_offers(request, car())))

    def _fit(self, turn_round: bool) -> None:
        car = self._car()

        def fit_body(draft: Draft) -> Draft:
            return draft.with_edit(fitting_edit(draft.source, car(), turn_round))

        def show_result(before: Draft, after: Draft) -> None:
            self.show_car.setChecked(True)
            self._to_frame = after.source

        self._document.change(Change(tr(FitBody.label), fit_body, show_result))
