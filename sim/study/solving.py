"""Finds the value of a coefficient that costs a car a given share of its lap time, one study after another."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from sim.aero_profile import LARGEST_COEFFICIENT
from sim.study.plan import StudyPlan, Sweep
from sim.study.results import Study
from sim.study.statistics import Interval, mean_interval

WIDENING = 5  # each value that widens the range is this many times the last
SLOWEST_SHARE = 3  # of the first lap time; past it, nothing is a race and every run takes long
TOLERANCE_SHARE = 0.02  # of the target
SCATTER_TOLERANCE_SHARE = 0.05
LEAST_TOLERANCE = 0.0002  # of a lap: about what the starts alone change
NARROWEST_RATIO = 1.02
EDGE_RATIO = 1.25  # how closely the value is found at which the cars stop finishing
PEAK_RATIO = 1.6  # and the one at which the gap is greatest
MOST_VALUES = 20

Ending = Literal["met", "jumps", "out-of-reach"]


class MeasuredGap(NamedTuple):
    """`gap` is the share of a lap by which the car is behind, or None if too few starts were finished."""

    value: float
    gap: Interval | None
    lap_s: float | None


@dataclass(frozen=True)
class Answer:
    """`nearest` is None if nothing finished. `jumps` means that the gap passes the target without meeting it."""

    ending: Ending
    nearest: MeasuredGap | None
    readings: tuple[MeasuredGap, ...]


def wider(value: float) -> float:
    return min(_round_value(value * WIDENING) or 1.0, LARGEST_COEFFICIENT)


def _round_value(value: float) -> float:
    return float(f"{value:.3g}")


def readings_of(study: Study) -> list[MeasuredGap]:
    """Measures the gap at each value in order, for a plan with one sweep and one track.

    The first vehicle is measured against the second at the same value or, if it is alone, against its first value.
    """
    values = study.plan.sweeps[0].values
    readings = []
    for index, value in enumerate(values):
        own_s = study.cells[index].times_s
        other_s = study.cells[len(values) + index if len(study.plan.vehicles) > 1 else 0].times_s
        gap = mean_interval([own_s[start] / other_s[start] - 1 for start in own_s if start in other_s])
        readings.append(MeasuredGap(value, gap, fmean(own_s.values()) if own_s else None))
    return sorted(readings, key=lambda reading: reading.value)


def _value_between(misses: dict[float, float], low: float, high: float) -> float:
    """Finds where a smooth curve through the readings meets the target, keeping off the ends to narrow the range."""
    from scipy.interpolate import PchipInterpolator
    from scipy.optimize import brentq

    root = brentq(PchipInterpolator(list(misses), list(misses.values())), low, high)
    margin = 0.05 * (high - low)
    return _round_value(min(max(root, low + margin), high - margin))


def _value_further_out(readings: list[MeasuredGap], nearest: MeasuredGap | None) -> float | None:
    """Picks the next value while the target lies outside all that was measured, or None once nothing is left."""
    if nearest is readings[0] and nearest.value > 0:
        return 0.0
    top = readings[-1]
    finishing = [each for each in readings if each.gap]
    if not finishing:
        return wider(top.value) if top.value < LARGEST_COEFFICIENT else None
    last = finishing[-1]
    if last is not top:
        failing = readings[readings.index(last) + 1].value
        is_wide = failing > EDGE_RATIO * last.value > 0
        return _round_value(math.sqrt(last.value * failing)) if is_wide else None
    laps_s = [each.lap_s for each in finishing if each.lap_s]
    is_crawling = laps_s[-1] > SLOWEST_SHARE * laps_s[0]
    return None if is_crawling or top.value >= LARGEST_COEFFICIENT else wider(top.value)


def _value_beside_peak(measured: list[MeasuredGap], nearest: MeasuredGap | None) -> float | None:
    """Picks a value next to a peak of the gap, whose top may reach the target between two readings."""
    if nearest is None or nearest.gap is None or nearest not in measured[1:-1]:
        return None
    at = measured.index(nearest)
    sides = measured[at - 1], measured[at + 1]
    if all(side.gap and nearest.gap.low <= side.gap.estimate <= nearest.gap.high for side in sides):
        return None  # no more than the starts' own scatter
    ratios = [side.value / nearest.value for side in sides if side.value]
    widest = max(ratios, key=lambda ratio: max(ratio, 1 / ratio))
    return _round_value(nearest.value * math.sqrt(widest)) if max(widest, 1 / widest) > PEAK_RATIO else None


def _is_on_target(gap: Interval, target_share: float) -> bool:
    """Once the interval holds the target, closer values would mostly chase the scatter of the starts."""
    share = SCATTER_TOLERANCE_SHARE if gap.low <= target_share <= gap.high else TOLERANCE_SHARE
    return abs(gap.estimate - target_share) <= max(share * abs(target_share), LEAST_TOLERANCE)


def next_step(readings: list[MeasuredGap], target_share: float) -> float | Answer:
    """Returns another value to drive, or the answer that ends the search."""
    misses = {each.value: each.gap.estimate - target_share for each in readings if each.gap}
    measured = [each for each in readings if each.gap]
    nearest = min(measured, key=lambda each: abs(misses[each.value]), default=None)
    if nearest and nearest.gap and _is_on_target(nearest.gap, target_share):
        return Answer("met", nearest, tuple(readings))
    bracket = next(((low, high) for low, high in pairwise(misses) if misses[low] * misses[high] < 0), None)
    if bracket is None:
        value = _value_further_out(readings, nearest)
        if value is None:
            value = _value_beside_peak(measured, nearest)
    elif bracket[1] > NARROWEST_RATIO * bracket[0]:
        value = _value_between(misses, *bracket)
    else:
        value = None
    if value is not None and len(readings) < MOST_VALUES and all(value != each.value for each in readings):
        return value
    if bracket is None:
        return Answer("out-of-reach", nearest, tuple(readings))
    is_within_noise = nearest and nearest.gap and nearest.gap.low <= target_share <= nearest.gap.high
    return Answer("met" if is_within_noise else "jumps", nearest, tuple(readings))


def with_value(plan: StudyPlan, value: float) -> StudyPlan:
    """The baseline stays first and `value` comes second, so that its verdict is the one on show."""
    (sweep,) = plan.sweeps
    first = sweep.values[0]
    values = dict.fromkeys((first, value, *sorted(sweep.values)))
    return replace(plan, sweeps=(Sweep(sweep.name, tuple(values)),))
