"""What a calibration is asked, the studies that answer it, and what their runs say of each profile."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import fmean
from typing import NamedTuple

from bake.loading.builtins import CAR_IDS, GAME_SCALE_COURSE_IDS, ids_of
from sim.aero import GAME_PROFILE, AeroProfile
from sim.study.plan import StudyPlan, Variant
from sim.study.results import Cell, Study
from sim.study.statistics import SMALLEST_SHARE, Interval, mean_interval

NO_AERO = replace(GAME_PROFILE, drag=0.0)
LOST_FINISH_WEIGHT = 10  # against shares of the lap time, so that losing cars is never the nearest miss


class Aim(NamedTuple):
    """The spread is to average between the first two and never pass `ceiling`. All four are shares of 1."""

    least_spread: float = 0.02
    most_spread: float = 0.05
    ceiling: float = 0.08
    finish_loss: float = 0.1


class RaceCondition(NamedTuple):
    """`weather` is None for the track's own."""

    track: str
    weather: str | None
    wind_mps: float


@dataclass(frozen=True)
class CalibrationPlan:
    """Every body rides on `car` in every condition. `starts` are those of the confirmation."""

    bodies: tuple[str, ...] = ids_of("body")
    car: str = CAR_IDS[0]
    tracks: tuple[str, ...] = GAME_SCALE_COURSE_IDS[1:]  # the loop would double the time
    weathers: tuple[str | None, ...] = (None,)
    winds_mps: tuple[float, ...] = (0.0, 2.0)
    aim: Aim = field(default_factory=Aim)
    starts: int = 4
    laps: int = 1
    seed: int = 0
    attachments: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def conditions(self) -> list[RaceCondition]:
        return [RaceCondition(*each) for each in product(self.tracks, self.weathers, self.winds_mps)]

    def variant(self, profile: AeroProfile, body: str, condition: RaceCondition) -> Variant:
        """Without aero the wind does nothing, so all winds share one reference."""
        weather = {"weather": condition.weather} if condition.weather else {}
        air = {"wind": 0.0, "drag": 0.0} if profile == NO_AERO else {"wind": condition.wind_mps, **vars(profile)}
        return Variant(self.car, {"body": body, **weather, **air})

    def study_plan(self, profiles: Sequence[AeroProfile], *, is_confirmation: bool = False) -> StudyPlan:
        """Races the profiles and the reference. The search has a quarter of the starts, and another seed."""
        variants = (self.variant(*each) for each in product((NO_AERO, *profiles), self.bodies, self.conditions))
        distinct = tuple({tuple(each.settings.items()): each for each in variants}.values())
        starts, seed = (self.starts, self.seed + 1) if is_confirmation else (math.ceil(self.starts / 4), self.seed)
        return StudyPlan(distinct, self.tracks, (), starts, self.laps, seed, attachments=self.attachments)


class BodyResult(NamedTuple):
    """One body in one condition, with aero and without."""

    body: str
    cell: Cell
    reference: Cell

    @property
    def costs(self) -> dict[int, float]:
        """The share that aero adds to the time is keyed by start, for the starts that both finished."""
        without_s = self.reference.times_s
        return {
            start: time_s / without_s[start] - 1 for start, time_s in self.cell.times_s.items() if start in without_s
        }

    @property
    def cost(self) -> float | None:
        return fmean(self.costs.values()) if self.costs else None

    def gap_to(self, other: "BodyResult") -> Interval | None:
        """Estimates how much more aero costs the other body, start by start."""
        own, theirs = self.costs, other.costs
        return mean_interval([theirs[start] - own[start] for start in own if start in theirs])


class ConditionResult(NamedTuple):
    condition: RaceCondition
    bodies: tuple[BodyResult, ...]

    @property
    def ranking(self) -> list[BodyResult]:
        """The bodies that have a cost are listed from the least."""
        return sorted((each for each in self.bodies if each.costs), key=lambda each: each.cost or 0.0)

    @property
    def spread(self) -> float | None:
        costs = [each.cost or 0.0 for each in self.ranking]
        return costs[-1] - costs[0] if len(costs) > 1 else None

    @property
    def finish_loss(self) -> float:
        lost = sum(len(each.reference.times_s) - len(each.cell.times_s) for each in self.bodies)
        return lost / sum(len(each.cell.runs) for each in self.bodies)

    @property
    def peak_force_weights(self) -> float:
        return max(run.peak_aero_weights or 0.0 for each in self.bodies for run in each.cell.runs)


class Score(NamedTuple):
    """A profile's figures, as the aim sees them. The last two are of the worst condition."""

    spread: float
    widest_spread: float
    finish_loss: float

    def room_below(self, aim: Aim) -> float:
        """Measures how far the profile is from being too weak, which is negative if it is."""
        return self.spread - aim.least_spread

    def room_above(self, aim: Aim) -> float:
        """Measures how far the profile is from being too strong, which is negative if it is."""
        room = min(aim.most_spread - self.spread, aim.ceiling - self.widest_spread)
        excess = self.finish_loss - aim.finish_loss
        return min(room, 0.0) - LOST_FINISH_WEIGHT * excess if excess > 0 else room

    def room(self, aim: Aim) -> float:
        return min(self.room_below(aim), self.room_above(aim))


@dataclass(frozen=True)
class ProfileResult:
    profile: AeroProfile
    conditions: tuple[ConditionResult, ...]

    @property
    def bodies(self) -> list[BodyResult]:
        return [body for each in self.conditions for body in each.bodies]

    @property
    def score(self) -> Score:
        spreads = [spread for each in self.conditions if (spread := each.spread) is not None] or [0.0]
        return Score(fmean(spreads), max(spreads), max(0.0, *(each.finish_loss for each in self.conditions)))

    @property
    def peak_force_weights(self) -> float:
        return max(each.peak_force_weights for each in self.conditions)

    @property
    def reaches_limit(self) -> bool:
        return self.peak_force_weights >= self.profile.max_weight_multiplier * (1 - 1e-6)

    def is_like(self, other: "ProfileResult") -> bool:
        """Tells whether every body finishes the same starts under both, in nearly the same time."""
        return all(
            a.costs.keys() == b.costs.keys() and abs((a.cost or 0.0) - (b.cost or 0.0)) < SMALLEST_SHARE
            for a, b in zip(self.bodies, other.bodies, strict=True)
        )

    def meets(self, aim: Aim) -> bool:
        """A body without a time in some condition leaves the spread there unknown, which meets no aim."""
        return self.score.room(aim) >= 0 and all(each.costs for each in self.bodies)


def read_result(plan: CalibrationPlan, study: Study, profile: AeroProfile) -> ProfileResult:
    cells = study.plan.cells()

    def find_cell(raced: AeroProfile, body: str, condition: RaceCondition) -> Cell:
        return study.cells[cells.index((plan.variant(raced, body, condition), condition.track))]

    def read_body(body: str, condition: RaceCondition) -> BodyResult:
        return BodyResult(body, find_cell(profile, body, condition), find_cell(NO_AERO, body, condition))

    results = (ConditionResult(each, tuple(read_body(body, each) for body in plan.bodies)) for each in plan.conditions)
    return ProfileResult(profile, tuple(results))
