"""The rows of a form that say where and how often to race."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bake.loading.builtins import CAR_IDS, RACE_TRACK_IDS
from bake.loading.references import is_vehicle
from bake.support.processes import usable_cores
from bake.track.derive import load_track
from editor.files.assets import root_type
from editor.present.i18n import tr
from editor.present.words import study as words
from editor.present.words.vehicle import builtin_description, car_label
from editor.ui.session import Session
from editor.ui.widgets.numbers import NumberField
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import Label, tooltip
from sim.aero import GAME_PROFILE
from sim.aero_profile import is_profile
from sim.study.attachments import Attachment, attach_model, attach_vehicle
from sim.study.plan import DEFAULT_TRACK, MOST_STARTS, STRAIGHT, StudyPlan, Variant
from sim.study.running import core_seconds

OPEN = "open:"  # stands for what another workspace holds, until a run attaches it
FEWEST_STARTS = 2  # an interval needs two


def is_drivable(reference: str) -> bool:
    """Tells whether a reference is a vehicle or a track, by its declarations alone."""
    return not is_profile(reference) if is_vehicle(reference) else root_type(reference) == "track"


def attach_open_track(session: Session) -> Attachment:
    """Attaches the Weather tab's track under its own name. That tab must have one."""
    assert session.track
    return attach_model(session.track.source, session.track_name or tr("Track"))


def attach_open_vehicle(session: Session) -> Attachment:
    """Attaches the Vehicle tab's car under its own name. That tab must have one."""
    assert session.vehicle
    return attach_vehicle(session.vehicle, car_label(session.vehicle.loadout.car_name) or tr("Vehicle"), session.part)


def track_choices(session: Session) -> dict[str, str]:
    tracks = {each: f"{words.track_label(each)} · {builtin_description(each)}" for each in RACE_TRACK_IDS}
    tracks[STRAIGHT] = words.track_label(STRAIGHT)
    return tracks | {OPEN: tr("From the Weather tab")} if session.track else tracks


class RaceOptions:
    """Holds `car`, `track`, `starts` and `duration`. The caller lays them out, and calls `refresh` before showing."""

    def __init__(self, session: Session, starts: int) -> None:
        self._session = session
        self.car = Picker(tr("Car"))
        self.track = Picker(tr("Track"))
        self.starts = NumberField(tr("Starts"), FEWEST_STARTS, MOST_STARTS, 2, 0)
        self.starts.setToolTip(tooltip(tr("More starts take longer, and show smaller differences.")))
        self.starts.show_value(starts)
        self.duration = Label(tone="muted", wrap=True)
        self._cars_and_laps: tuple[int, int] | None = None
        self.track.picked.connect(self._renew_duration)
        self.starts.valueChanged.connect(self._renew_duration)
        self.refresh()
        self.track.show_choice(DEFAULT_TRACK)

    def refresh(self) -> None:
        cars = {car: words.vehicle_label(car) for car in CAR_IDS}
        if self._session.vehicle:
            cars[OPEN] = tr("From the Vehicle tab")
        self.car.renew(cars)
        self.track.renew(track_choices(self._session))

    def show_duration(self, cars: int, laps: int = 1) -> None:
        """Says from now on how long it takes to race this many cars from every start."""
        self._cars_and_laps = cars, laps
        self._renew_duration()

    def _renew_duration(self) -> None:
        reference = self.track.currentData()
        track = self._session.track if reference == OPEN else None if reference == STRAIGHT else load_track(reference)
        text = ""
        if self._cars_and_laps and track and track.manifest:
            (cars, laps), route = self._cars_and_laps, track.manifest.route
            runs = cars * round(self.starts.value())
            run_s = core_seconds(route, laps)
            minutes = math.ceil(run_s * math.ceil(runs / usable_cores()) / 60)
            text = tr("{runs:,} runs take about {minutes:,} min.").format(runs=runs, minutes=minutes)
        self.duration.setText(text)

    def chosen_car(self) -> Attachment:
        reference = self.car.currentData()
        return attach_open_vehicle(self._session) if reference == OPEN else Attachment(reference, {})

    def plan(self, variants: Sequence[Variant], attachments: Sequence[Attachment]) -> StudyPlan:
        """Plans the race under the Aero workspace's coefficients, as every new study is."""
        self.starts.interpretText()
        track = Attachment(self.track.currentData(), {})
        if track.reference == OPEN:
            track = attach_open_track(self._session)
        files = {key: text for each in (track, *attachments) for key, text in each.files.items()}
        plan = StudyPlan(tuple(variants), (track.reference,), starts=round(self.starts.value()), attachments=files)
        return replace(plan, profile=self._session.profile or GAME_PROFILE)
