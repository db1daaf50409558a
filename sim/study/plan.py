"""What a study is asked to run. A plan names its cars and tracks by reference, and holds no result."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from bake.loading.builtins import GAME_SCALE_COURSE_IDS
from bake.model.findings import quote_value
from bake.support.errors import phrase
from sim.aero import GAME_PROFILE, AeroProfile
from sim.drive.errors import DriveError
from sim.study import settings
from sim.study.settings import Value

STRAIGHT = "straight"  # as a track: the test drive's walled straight
DEFAULT_TRACK = GAME_SCALE_COURSE_IDS[0]
DEFAULT_STARTS = 30
MOST_STARTS = 10_000
MOST_LAPS = 100
MOST_SEED = 2**53 - 1
MOST_CELLS = 1_000
MOST_RUNS = 100_000


@dataclass(frozen=True)
class Variant:
    """A vehicle, and what is changed about it. `name` replaces its usual label; `notes` show beside its verdicts."""

    vehicle: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    name: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sweep:
    name: str
    values: tuple[Any, ...]


@dataclass(frozen=True)
class StudyPlan:
    """Every one of `vehicles` runs with every combination of the `sweeps`, on every track.

    Each variant is judged against the first, or with `within_vehicle` against the first of its own vehicle.
    `attachments` holds work that has no file; see `sim.study.attachments`. `notes` show above the results.
    """

    vehicles: tuple[Variant, ...]
    tracks: tuple[str, ...] = (DEFAULT_TRACK,)
    sweeps: tuple[Sweep, ...] = ()
    starts: int = DEFAULT_STARTS
    laps: int = 1
    seed: int = 0
    profile: AeroProfile = GAME_PROFILE
    within_vehicle: bool = False
    notes: tuple[str, ...] = ()
    attachments: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def variants_per_vehicle(self) -> int:
        return math.prod(len(sweep.values) for sweep in self.sweeps)

    @property
    def cell_count(self) -> int:
        return len(self.vehicles) * self.variants_per_vehicle * len(self.tracks)

    @property
    def run_count(self) -> int:
        return self.cell_count * self.starts

    def variants(self) -> list[Variant]:
        names = [sweep.name for sweep in self.sweeps]
        return [
            replace(vehicle, settings={**vehicle.settings, **dict(zip(names, values, strict=True))})
            for vehicle in self.vehicles
            for values in product(*(sweep.values for sweep in self.sweeps))
        ]

    def cells(self) -> list[tuple[Variant, str]]:
        """Lists each variant on each track. Everything else numbers cells in this order."""
        return list(product(self.variants(), self.tracks))

    def pairs(self) -> list[tuple[int, int]]:
        """Lists the cells to compare: a baseline, and another variant on the same track."""
        group_size = self.variants_per_vehicle * len(self.tracks) if self.within_vehicle else self.cell_count
        pairs = [(cell - cell % group_size + cell % len(self.tracks), cell) for cell in range(self.cell_count)]
        return [(baseline, cell) for baseline, cell in pairs if baseline != cell]

    def with_references(self, convert: Callable[[str], str]) -> "StudyPlan":
        """Passes every reference to a vehicle, part, profile or track through `convert`."""

        def convert_file(name: str, value: Value) -> Value:
            return convert(str(value)) if name in settings.FILES else value

        vehicles = tuple(
            replace(
                each,
                vehicle=convert(each.vehicle),
                settings={name: convert_file(name, value) for name, value in each.settings.items()},
            )
            for each in self.vehicles
        )
        tracks = tuple(track if track == STRAIGHT else convert(track) for track in self.tracks)
        sweeps = tuple(
            Sweep(sweep.name, tuple(convert_file(sweep.name, value) for value in sweep.values)) for sweep in self.sweeps
        )
        return replace(self, vehicles=vehicles, tracks=tracks, sweeps=sweeps)

    def check(self) -> None:
        """Raises `DriveError` for a plan that cannot be run. It opens no file."""
        if not self.cell_count:
            raise DriveError(phrase("There is nothing to race. Choose at least one vehicle and one track."))
        if not (1 <= self.starts <= MOST_STARTS and 1 <= self.laps <= MOST_LAPS and abs(self.seed) <= MOST_SEED):
            template = phrase("A study takes 1 to {starts:,} starts, 1 to {laps} laps and a seed of up to 15 digits.")
            raise DriveError(template, starts=MOST_STARTS, laps=MOST_LAPS)
        if self.cell_count > MOST_CELLS or self.run_count > MOST_RUNS:
            template = phrase(
                "That makes {cells:,} results from {runs:,} runs, and the limits are {most_cells:,} and {most_runs:,}. "
                "Use fewer values, tracks or starts."
            )
            counts = {"cells": self.cell_count, "runs": self.run_count}
            raise DriveError(template, most_cells=MOST_CELLS, most_runs=MOST_RUNS, **counts)
        names = [sweep.name for sweep in self.sweeps]
        if twice := [name for name in names if names.count(name) > 1]:
            raise DriveError(phrase("{name} is varied twice. Give all its values in one list."), name=twice[0])
        for variant in self.variants():
            for name, value in (vars(self.profile) | dict(variant.settings)).items():
                if name not in settings.NAMES:
                    raise settings.unknown_name(name)
                if not settings.is_valid(name, value):
                    raise DriveError(
                        phrase("{name} cannot be {found}."), name=quote_value(name), found=quote_value(value)
                    )
