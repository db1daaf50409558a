"""The card that says what drives, where, and how many."""

from PySide6.QtCore import Signal

from bake.loading.builtins import CAR_IDS, RACE_TRACK_IDS, is_builtin
from bake.loading.references import is_vehicle
from bake.model.materials import PART_TYPES
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.present.words.drive import changed_profile_text
from editor.present.words.references import short_name
from editor.present.words.terms import TYPE_LABELS
from editor.present.words.vehicle import builtin_description, variant_label
from editor.ui.session import Session
from editor.ui.widgets.actions import action, check_box
from editor.ui.widgets.layout import Card
from editor.ui.widgets.pickers import Picker
from editor.ui.widgets.text import ElidedLabel, Label
from editor.workspaces.drive.lineup import DEFAULT_MATCH, MIXED, STRAIGHT, LineupChoice
from sim.aero import GAME_PROFILE
from sim.drive.setup import MOST_CARS, Setup
from sim.study.replay import Replay

OWN = "own"
REPLAY = "replay"


class SetupCard(Card):
    changed = Signal()  # by the author

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Line-up"))
        self._session = session
        self._files: dict[str, str] = {}  # those opened here, by path
        self._replay: Replay | None = None
        self._adopted: dict[str, object] = {}
        self.vehicle = Picker(tr("Vehicle"))
        self.track = Picker(tr("Track"))
        self.count = Picker(tr("Cars"), {str(cars): str(cars) for cars in range(1, MOST_CARS + 1)})
        self.with_part = check_box("", tr("Car 1 drives with the part that is open in the Part workspace."))
        self.part_action = action(self, tr("Fit the Part from the Part Tab"), self.with_part.click, "T", checked=False)
        self.with_part.toggled.connect(self.part_action.setChecked)
        self.add_form(self.vehicle, self.track, self.count)
        for picker in (self.vehicle, self.track, self.count):
            picker.picked.connect(self.changed)
        self.with_part.clicked.connect(self.changed)
        self.body.addWidget(self.with_part)
        self.coefficients = Label(tone="warning", wrap=True, tip=tr("Change them in the Aero tab."))
        self.match = ElidedLabel(tone="muted")
        for label in (self.coefficients, self.match):
            self.body.addWidget(label)
            label.hide()
        self.refresh()

    def choice(self) -> LineupChoice:
        session = self._session
        vehicle = self.vehicle.currentData()
        track = self.track.currentData()
        if replay := self._replay:
            is_alone = self.count.currentData() == "1" and not self.with_part.isChecked()
            is_replay = vehicle == track == REPLAY and is_alone
            vehicle = replay.entry.assembly if vehicle == REPLAY else vehicle
            track = (replay.entry.track or STRAIGHT) if track == REPLAY else track
            if is_replay:
                return LineupChoice(vehicle, None, track, 1, replay.setup.profile, replay)
        return LineupChoice(
            session.vehicle if vehicle == OWN and session.vehicle else vehicle,
            self._open_part() if self.with_part.isChecked() else None,
            session.track if track == OWN and session.track else track,
            int(self.count.currentData()),
            session.profile or GAME_PROFILE,
            match=session.match or DEFAULT_MATCH,
        )

    def show_conditions(self, setup: Setup) -> None:
        """Names what other tabs have set for this run."""
        self.coefficients.show_text("" if setup.profile == GAME_PROFILE else changed_profile_text(setup.profile))
        text = tr("Weather of match {match}, round {round}").format(match=setup.match_id, round=setup.round_index)
        self.match.show_text(text if setup.course.manifest.weather.patch else "")

    def refresh(self) -> None:
        """Offers what the other workspaces now hold."""
        session = self._session
        part = self._open_part()
        vehicles = {each: tr("Stock car: {name}").format(name=variant_label(each)) for each in CAR_IDS}
        vehicles[MIXED] = tr("Stock cars, mixed")
        tracks = {STRAIGHT: tr("Straight"), **{each: builtin_description(each) for each in RACE_TRACK_IDS}}
        if session.vehicle:
            vehicles[OWN] = tr("From the Vehicle tab")
        if session.track:
            tracks[OWN] = tr("From the Weather tab")
        if self._replay:
            vehicles[REPLAY] = tracks[REPLAY] = tr("From the Lab")
        for path, name in self._files.items():
            (vehicles if is_vehicle(path) else tracks)[path] = name
        self.vehicle.renew(vehicles)
        self.track.renew(tracks)
        kind = tr(TYPE_LABELS[part.source.type or ""]) if part else tr("Part")
        self.with_part.setText(tr("{type} from the Part tab").format(type=kind))
        self.with_part.setEnabled(part is not None)
        self.part_action.setEnabled(part is not None)

    def adopt(self, workspace: str) -> None:
        """Takes up what the author was just working on in that workspace, unless it has been offered before."""
        session = self._session
        subject = {"part": self._open_part(), "vehicle": session.vehicle, "weather": session.track}.get(workspace)
        if subject is None or subject is self._adopted.get(workspace):
            return
        self._adopted[workspace] = subject
        if workspace == "weather":
            self.track.show_choice(OWN)
            return
        self.with_part.setChecked(workspace == "part")
        if workspace == "vehicle":
            self.vehicle.show_choice(OWN)

    def select(self, reference: str) -> None:
        """Selects a vehicle or a track, by path or builtin id."""
        if not is_builtin(reference):
            self._files[reference] = short_name(reference)
        self.refresh()
        if is_vehicle(reference):
            self.with_part.setChecked(False)
        (self.vehicle if is_vehicle(reference) else self.track).show_choice(reference)

    def select_replay(self, replay: Replay) -> None:
        self._replay = replay
        self.refresh()
        self.vehicle.show_choice(REPLAY)
        self.track.show_choice(REPLAY)
        self.count.show_choice("1")
        self.with_part.setChecked(False)

    def chosen_files(self) -> list[str]:
        return [each for each in (self.vehicle.currentData(), self.track.currentData()) if each in self._files]

    def _open_part(self) -> PartResult | None:
        part = self._session.part
        return part if part and part.source.type in PART_TYPES else None
