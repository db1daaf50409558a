"""A trial swept over speed or wind angle, and solved for a coefficient."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

import numpy as np

from bake.geometry.trig import cos_sin
from bake.geometry.types import Floats
from sim.aero_lab import RACE_SPEED_MPS, AeroTrial, Conditions, axle_loads_n, drag_size_n

FASTEST_MPS = 1000.0
SWEEP_STEPS = 80
POLAR_STEP_DEG = 3

AnyConditions = TypeVar("AnyConditions", bound=Conditions)
Quantity = Literal["downforce", "drag"]
Unknown = Literal["lift", "drag", "max_weight_multiplier", "what_if_lift_factor"]
UNKNOWN_RANGES: dict[Unknown, tuple[float, float]] = {
    "lift": (0.0, 1000.0),
    "drag": (0.0, 1000.0),
    "max_weight_multiplier": (0.0, 1000.0),
    "what_if_lift_factor": (-1.0, 1.0),
}


@dataclass(frozen=True, eq=False)
class SpeedSweep:
    """The axle loads are NaN for a car without all its tires."""

    speed_mps: Floats
    drag_n: Floats
    downforce_n: Floats
    front_load_n: Floats
    rear_load_n: Floats
    force_scale: Floats


@dataclass(frozen=True, eq=False)
class Polar:
    """`angle_deg` is where the air comes from: 0 ahead and 90 the right. A positive moment turns the nose left."""

    airspeed_mps: float
    angle_deg: Floats
    horizontal_force_n: Floats
    yaw_moment_nm: Floats

    @property
    def turns_into_wind(self) -> Floats:
        """This yaw moment is positive where it swings the nose towards the oncoming air."""
        return np.where(self.angle_deg <= 180, -self.yaw_moment_nm, self.yaw_moment_nm)


def sweep_speed(trial: AeroTrial, top_mps: float) -> SpeedSweep:
    rows = []
    for speed_mps in np.linspace(0, top_mps, SWEEP_STEPS + 1).tolist():
        forces = trial.forces(speed_mps)
        loads_n = axle_loads_n(trial, forces) or (math.nan, math.nan)
        rows.append((speed_mps, drag_size_n(forces), forces.downforce_n, *loads_n, forces.force_scale))
    return SpeedSweep(*np.array(rows).T)


def sweep_wind_angle(trial: AeroTrial) -> Polar:
    """Turns the air round the specimen, at the trial's airspeed, or at race speed if the air is still."""
    airspeed_mps = math.hypot(*trial.airflow_mps) or RACE_SPEED_MPS
    angles_deg = np.arange(0.0, 361.0, POLAR_STEP_DEG)
    rows = []
    for cos, sin in zip(*(each.tolist() for each in cos_sin(angles_deg)), strict=True):
        forces = trial.forces_in((-airspeed_mps * sin, 0.0, airspeed_mps * cos))
        rows.append((math.hypot(forces.drag_n[0], forces.drag_n[2]), forces.torque_nm[1]))
    return Polar(airspeed_mps, angles_deg, *np.array(rows).T)


def _first_true(holds: Callable[[float], bool], low: float, high: float) -> float:
    for _ in range(56):
        middle = (low + high) / 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def cap_speed_mps(trial: AeroTrial) -> float | None:
    """Finds the speed from which the limit holds the forces down: 0 if the wind alone does, None if no speed does."""

    def is_limited(speed_mps: float) -> bool:
        return trial.forces(speed_mps).force_scale < 1

    if not is_limited(FASTEST_MPS):
        return None
    slackest_mps = max(-trial.wind_mps[2], 0.0)  # running with a tail wind, the forces fall before they rise
    return 0.0 if is_limited(slackest_mps) else _first_true(is_limited, slackest_mps, FASTEST_MPS)


class Solution(NamedTuple):
    """`value` is None if the target lies outside `shares`, the least and the most that the unknown can give."""

    value: float | None
    shares: tuple[float, float]


def with_unknown(conditions: AnyConditions, unknown: Unknown, value: float) -> AnyConditions:
    if unknown == "what_if_lift_factor":
        return replace(conditions, what_if_lift_factor=value)
    return replace(conditions, profile=replace(conditions.profile, **{unknown: value}))


def solve(trial: AeroTrial, unknown: Unknown, quantity: Quantity, weight_share: float, speed_mps: float) -> Solution:
    """Finds the value that makes drag or downforce this share of the weight at this speed, the limit included."""

    def share(value: float) -> float:
        forces = with_unknown(trial, unknown, value).forces(speed_mps)
        return (forces.downforce_n if quantity == "downforce" else drag_size_n(forces)) / trial.weight_n

    low, high = UNKNOWN_RANGES[unknown]
    at_low, at_high = share(low), share(high)
    least, most = sorted((at_low, at_high))
    if least == most or not least <= weight_share <= most:
        return Solution(None, (least, most))
    sense = 1 if at_high > at_low else -1
    return Solution(_first_true(lambda value: sense * (share(value) - weight_share) >= 0, low, high), (least, most))
