"""Everything that the Aero workspace shows for one state of its controls. It is made on the worker."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from editor.workspaces.aero.subject import Subject
from sim.aero import AeroForces
from sim.aero_lab import RACE_SPEED_MPS, AeroTrial, Conditions, Crosswind, axle_loads_n, crosswind
from sim.aero_sweeps import (
    Polar,
    Quantity,
    Solution,
    SpeedSweep,
    Unknown,
    cap_speed_mps,
    solve,
    sweep_speed,
    sweep_wind_angle,
)

RACE_RANGE_MPS = 6.0
PAST_THE_CAP = 1.2


@dataclass(frozen=True, eq=False)
class AeroRival:
    """Holds one compared subject. A pin keeps its own `conditions`; an overlay has none, and follows the controls."""

    name: str
    colour: str
    subject: Subject
    conditions: Conditions | None = None


class AeroTarget(NamedTuple):
    unknown: Unknown = "lift"
    quantity: Quantity = "downforce"
    weight_share: float = 0.1
    speed_mps: float = RACE_SPEED_MPS


@dataclass(frozen=True, eq=False)
class TrialFigures:
    comparison: AeroRival
    trial: AeroTrial
    forces: AeroForces
    axle_loads_n: tuple[float, float] | None
    cap_speed_mps: float | None
    sweep: SpeedSweep
    polar: Polar


@dataclass(frozen=True, eq=False)
class Analysis:
    readings: tuple[TrialFigures, ...]
    crosswind: Crosswind
    target: AeroTarget
    solution: Solution

    @property
    def current(self) -> TrialFigures:
        return self.readings[0]


# Most controls leave one sweep as it was, and all leave a pin's. The plots skip a curve that is the same object.
_cap_speed_mps = lru_cache(32)(cap_speed_mps)
_sweep_speed = lru_cache(32)(sweep_speed)
_sweep_wind_angle = lru_cache(32)(sweep_wind_angle)


def analyse(shown: tuple[AeroRival, ...], conditions: Conditions, target: AeroTarget, reaches_cap: bool) -> Analysis:
    """Computes the figures and curves of each of `shown`, whose first is the subject in the view."""
    trials = [(each.conditions or conditions).on(each.subject.specimen) for each in shown]
    caps_mps = [_cap_speed_mps(replace(trial, speed_mps=0.0)) for trial in trials]
    wanted_mps = [conditions.speed_mps, *(PAST_THE_CAP * cap for cap in caps_mps if cap and reaches_cap)]
    top_mps = RACE_RANGE_MPS * max(math.ceil(max(wanted_mps) / RACE_RANGE_MPS), 1)
    readings = []
    for comparison, trial, cap_mps in zip(shown, trials, caps_mps, strict=True):
        forces = trial.forces()
        curves = _sweep_speed(replace(trial, speed_mps=0.0), top_mps), _sweep_wind_angle(trial.straight_trial())
        readings.append(TrialFigures(comparison, trial, forces, axle_loads_n(trial, forces), cap_mps, *curves))
    return Analysis(tuple(readings), crosswind(trials[0]), target, solve(trials[0], *target))


def data_rows(found: Analysis) -> list[list[object]]:
    """Joins both sweeps of every reading in one table, for CSV. A row leaves the other sweep's columns empty."""
    by_speed = ["drag_n", "downforce_n", "drag_share", "downforce_share", "front_load_n", "rear_load_n", "force_scale"]
    rows: list[list[object]] = [
        ["series", "sweep", "speed_mps", "wind_angle_deg", *by_speed, "horizontal_force_n", "yaw_moment_nm"]
    ]
    for reading in found.readings:
        name = reading.comparison.name
        sweep = reading.sweep
        polar = reading.polar
        weight_n = reading.trial.weight_n
        forces = sweep.drag_n, sweep.downforce_n, sweep.drag_n / weight_n, sweep.downforce_n / weight_n
        columns = sweep.speed_mps, *forces, sweep.front_load_n, sweep.rear_load_n, sweep.force_scale
        for speed_mps, *values in zip(*(column.tolist() for column in columns), strict=True):
            rows.append([name, "speed", speed_mps, None, *(None if math.isnan(v) else v for v in values), None, None])
        turntable = polar.angle_deg, polar.horizontal_force_n, polar.yaw_moment_nm
        for angle_deg, *values in zip(*(column.tolist() for column in turntable), strict=True):
            rows.append([name, "wind_angle", polar.airspeed_mps, angle_deg, *[None] * len(by_speed), *values])
    return rows
