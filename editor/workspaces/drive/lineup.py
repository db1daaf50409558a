"""Builds the chosen cars and track, ready to drive and to draw. It runs on a worker."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from bake.files.stamps import Stamp, noted_files
from bake.loading.builtins import CAR_IDS, is_builtin
from bake.model.findings import Finding
from bake.part.result import PartResult
from bake.track.derive import load_track
from bake.track.result import TrackResult
from bake.vehicle.assembly import Assembly, assemble, drop_unmounted_parts
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import SLOTS, slot_type
from editor.present.overlays.looks import track_solids
from editor.workspaces.drive.solids import CarLook, straight_solids
from sim.aero import AeroProfile
from sim.drive.course import Course, straight
from sim.drive.setup import Setup, car_of
from sim.study.replay import Replay
from sim.weather import DEFAULT_MATCH_ID
from viewport.overlays import LitMesh

STRAIGHT = "straight"
MIXED = "mixed"
OPEN_PART = "open part"
DEFAULT_MATCH = DEFAULT_MATCH_ID, 0


@dataclass(frozen=True)
class LineupChoice:
    """Says what drives. A text is a path, builtin id, `MIXED` or `STRAIGHT`. `part` replaces its type on car 1."""

    vehicle: Assembly | str
    part: PartResult | None
    track: TrackResult | str
    cars: int
    profile: AeroProfile
    replay: Replay | None = None  # its set-up is driven as it stands
    match: tuple[str, int] = DEFAULT_MATCH  # the id and the round, which seed the weather


@dataclass(frozen=True, eq=False)
class Lineup:
    """Holds the cars and track. `faults` are whole-car rules that car 1 breaks: the game refuses it, but it drives."""

    setup: Setup
    looks: tuple[CarLook, ...]
    scenery: list[LitMesh]
    faults: tuple[Finding, ...]


def with_part(assembly: Assembly, part: PartResult) -> Assembly:
    slots = [slot for slot in SLOTS if slot_type(slot) == part.source.type]
    slots = [slot for slot in slots if slot in assembly.baked] or slots[:2]
    loadout = drop_unmounted_parts(assembly.loadout.with_part(slots, OPEN_PART), slots[0], part)
    baked = {**assembly.baked, **dict.fromkeys(slots, part)}
    return assemble(loadout, {slot: baked[slot] for slot in loadout.references})


class LineupBuilder:
    """Keeps the builtins that it has baked. For one thread at a time. `stamps` has the last line-up's files."""

    def __init__(self) -> None:
        self._part_cache = PartCache()
        self._tracks: dict[str, TrackResult] = {}
        self.stamps: dict[Path, Stamp] = {}

    def line_up(self, choice: LineupChoice) -> Lineup:
        """Builds the line-up, or raises `FileError` or `DriveError`."""
        self.stamps = {}
        with noted_files() as stamps:
            try:
                return self._build(choice)
            finally:
                self.stamps = stamps

    def _build(self, choice: LineupChoice) -> Lineup:
        vehicles = [self._vehicle(each) for each in (CAR_IDS if choice.vehicle == MIXED else [choice.vehicle])]
        field = list(islice(cycle(vehicles), choice.cars))
        if choice.part:
            field[0] = with_part(field[0], choice.part)
        cars = {assembly: (car_of(assembly), CarLook(assembly)) for assembly in dict.fromkeys(field)}
        if choice.track == STRAIGHT:
            course = straight()
            scenery = straight_solids()
        else:
            track = self._track(choice.track)
            course = Course.of(track)
            scenery = track_solids(track)
        match_id, round_index = choice.match
        starters = tuple(cars[assembly][0] for assembly in field)
        setup = Setup(starters, course, choice.profile, match_id, round_index=round_index)
        if choice.replay:
            setup = choice.replay.setup
        faults = tuple(finding for finding in field[0].findings if finding.severity == "error")
        return Lineup(setup, tuple(cars[assembly][1] for assembly in field), scenery, faults)

    def _vehicle(self, vehicle: Assembly | str) -> Assembly:
        if isinstance(vehicle, Assembly):
            return vehicle
        return self._part_cache.assemble(read_loadout(vehicle), None if is_builtin(vehicle) else Path(vehicle))

    def _track(self, track: TrackResult | str) -> TrackResult:
        if isinstance(track, TrackResult):
            return track
        baked = self._tracks.get(track) or load_track(track)
        if is_builtin(track):
            self._tracks[track] = baked
        return baked
