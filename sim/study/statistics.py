"""What a study's runs show: intervals, tests and verdicts. SciPy takes a second to load, so it loads on first use."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean
from typing import Literal, NamedTuple

from bake.support.errors import TranslatableError
from sim.study.results import Cell, Study

SIGNIFICANCE = 0.05
SMALLEST_SHARE = 0.005  # of the time: less may be real, but is unlikely to decide a race
FEWEST_PAIRS = 3  # with two, being put back once in each would pass for a steady difference
Verdict = Literal["better", "worse", "unclear"]
Reading = Literal["better", "worse", "trade-off", "same", "unclear"]
# The fields of `Run` that can explain a reading: whether more is better, and the least difference that counts, as a
# share of the larger value.
EXPLAINING_FIGURES = {
    "tread_life_laps": (True, 0.1),
    "put_backs": (False, 0.1),
    "wall_loss_mps": (False, 0.1),
    "patch_share": (False, 0.1),
    "top_speed_mps": (True, SMALLEST_SHARE / 2),
    "distance_m": (False, SMALLEST_SHARE / 2),
}


class Interval(NamedTuple):
    """An estimate, with its 95% interval."""

    estimate: float
    low: float
    high: float


@dataclass(frozen=True)
class CellSummary:
    """`finish_rate` needs one run, `mean_s` one finish, and `seconds` two."""

    starts: int
    finished: int
    finish_rate: Interval | None
    mean_s: float | None
    seconds: Interval | None


class Cause(NamedTuple):
    """A field of `Run` in which two cells differ beyond chance, with its mean in each."""

    figure: str
    a: float
    b: float


@dataclass(frozen=True)
class Comparison:
    """Cell `b` set against cell `a`, over the `starts` that both have run.

    `finish_p` is Fisher's one-sided p that b finishes less often. `difference_s` is b − a over the `pairs` of starts
    that both finished, on which a takes `baseline_s`. `corrected_p` is Holm's, of the test that is the `basis`.
    """

    a: int
    b: int
    starts: int
    finished_a: int
    finished_b: int
    finish_p: float
    pairs: int
    baseline_s: float | None
    difference_s: Interval | None
    time_p: float | None
    identical_pairs: int
    reading: Reading = "unclear"
    basis: Literal["finishing", "time"] | None = None
    corrected_p: float | None = None
    time_differs: bool = False  # significantly, after the correction
    causes: tuple[Cause, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return "better" if self.reading == "better" else "worse" if self.reading == "worse" else "unclear"

    @property
    def has_finishes(self) -> bool:
        return self.finished_a + self.finished_b > 0

    @property
    def time_share(self) -> float:
        return abs(self.difference_s.estimate) / self.baseline_s if self.difference_s and self.baseline_s else 0.0

    @property
    def time_opposes_finishing(self) -> bool:
        """Tells whether the one that finishes more often is also the slower."""
        return self.difference_s is not None and self.difference_s.estimate * (self.finished_b - self.finished_a) > 0


@dataclass(frozen=True)
class Staleness:
    """`changed` names slots, files or "profile", and `error` a model that fails. With neither, the physics differs."""

    changed: tuple[str, ...] = ()
    error: TranslatableError | None = None


@dataclass(frozen=True)
class Summary:
    study: Study
    cells: tuple[CellSummary, ...]
    comparisons: tuple[Comparison, ...]
    staleness: Staleness | None = None  # only `sim.study.staleness` looks for it


@cache
def wilson_interval(successes: int, trials: int) -> Interval:
    from scipy import stats

    low, high = stats.binomtest(successes, trials).proportion_ci(1 - SIGNIFICANCE, "wilson")
    return Interval(successes / trials, float(low), float(high))


def _standard_error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return math.sqrt(fmean([(value - mean) ** 2 for value in values]) / (len(values) - 1))


def mean_interval(values: Sequence[float]) -> Interval | None:
    """Returns the mean with its Student's t interval, or None for fewer than two values."""
    from scipy.special import stdtrit

    if len(values) < 2:
        return None
    mean = fmean(values)
    half = float(stdtrit(len(values) - 1, 1 - SIGNIFICANCE / 2)) * _standard_error(values)
    return Interval(mean, mean - half, mean + half)


def zero_mean_p(values: Sequence[float]) -> float | None:
    """Returns the p of a two-sided t test. Equal values leave that undefined, and give 0 or 1."""
    from scipy.special import stdtr

    if len(values) < 2:
        return None
    if not (error := _standard_error(values)):
        return 0.0 if values[0] else 1.0
    return 2 * float(stdtr(len(values) - 1, -abs(fmean(values)) / error))


@cache
def fewer_finish_p(finished: int, other_finished: int, starts: int) -> float:
    """Returns Fisher's one-sided p that the first finishes less often than the other."""
    from scipy import stats

    table = [[finished, starts - finished], [other_finished, starts - other_finished]]
    return float(stats.fisher_exact(table, alternative="less").pvalue)


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrects the p values for their number by Holm's method, keeping their order."""
    corrected = [1.0] * len(p_values)
    largest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        largest = max(largest, (len(p_values) - rank) * p_values[index])
        corrected[index] = min(largest, 1.0)
    return corrected


def _summarise_cell(cell: Cell) -> CellSummary:
    times_s = list(cell.times_s.values())
    finish_rate = wilson_interval(len(times_s), len(cell.runs)) if cell.runs else None
    mean_s = fmean(times_s) if times_s else None
    return CellSummary(len(cell.runs), len(times_s), finish_rate, mean_s, mean_interval(times_s))


def _compare(cells: Sequence[Cell], a: int, b: int) -> Comparison:
    shared = {run.start for run in cells[a].runs} & {run.start for run in cells[b].runs}
    times_a = cells[a].times_s
    times_b = cells[b].times_s
    finished_a = len(shared & times_a.keys())
    finished_b = len(shared & times_b.keys())
    paired = sorted(times_a.keys() & times_b.keys())
    differences_s = [times_b[start] - times_a[start] for start in paired]
    return Comparison(
        a=a,
        b=b,
        starts=len(shared),
        finished_a=finished_a,
        finished_b=finished_b,
        finish_p=fewer_finish_p(finished_b, finished_a, len(shared)),
        pairs=len(paired),
        baseline_s=fmean(times_a[start] for start in paired) if paired else None,
        difference_s=mean_interval(differences_s),
        time_p=zero_mean_p(differences_s),
        identical_pairs=differences_s.count(0.0),
    )


def _test_p_values(comparison: Comparison) -> tuple[float, float]:
    """Returns the two-sided p of finishing and of time. With equal starts, Fisher's two tails are equal."""
    fewer, more = sorted((comparison.finished_a, comparison.finished_b))
    time_p = comparison.time_p if comparison.pairs >= FEWEST_PAIRS else None
    return min(2 * fewer_finish_p(fewer, more, comparison.starts), 1.0), 1.0 if time_p is None else time_p


def _assign_reading(comparison: Comparison, finishing_p: float, time_p: float) -> Comparison:
    """Finishing comes first. Time never overrules its count, so a harsher correction cannot reverse a reading."""
    comparison = replace(comparison, time_differs=time_p < SIGNIFICANCE)
    difference, baseline_s = comparison.difference_s, comparison.baseline_s
    if finishing_p < SIGNIFICANCE:
        reading: Reading = "worse" if comparison.finished_b < comparison.finished_a else "better"
        return replace(comparison, reading=reading, basis="finishing", corrected_p=finishing_p)
    if difference is None or baseline_s is None or comparison.pairs < FEWEST_PAIRS:
        return comparison
    if comparison.time_differs and comparison.time_share >= SMALLEST_SHARE:
        reading = "trade-off" if comparison.time_opposes_finishing else "worse" if difference.estimate > 0 else "better"
        return replace(comparison, reading=reading, basis="time", corrected_p=time_p)
    is_close = max(-difference.low, difference.high) <= SMALLEST_SHARE * baseline_s
    is_same = is_close and comparison.finished_a == comparison.finished_b
    return replace(comparison, reading="same" if is_same else "unclear")


def _find_causes(cells: Sequence[Cell], comparison: Comparison) -> Iterator[Cause]:
    """Yields the figures that differ the way that the reading points, over the runs that decided it."""
    runs_a = {run.start: run for run in cells[comparison.a].runs}
    shared = [(runs_a[run.start], run) for run in cells[comparison.b].runs if run.start in runs_a]
    finished = [(a, b) for a, b in shared if a.seconds and b.seconds]
    for figure, (is_more_better, least_share) in EXPLAINING_FIGURES.items():
        is_tread = figure == "tread_life_laps"
        runs = finished if figure == "distance_m" or (comparison.basis == "time" and not is_tread) else shared
        values = [pair for a, b in runs if None not in (pair := (getattr(a, figure), getattr(b, figure)))]
        if len(values) < FEWEST_PAIRS or (is_tread and min(map(min, values)) > cells[comparison.b].laps):
            continue  # wear changes nothing until a tire fails
        mean_a, mean_b = map(fmean, zip(*values, strict=True))
        points_to = "better" if (mean_b > mean_a) == is_more_better else "worse"
        is_large = abs(mean_b - mean_a) > least_share * max(mean_a, mean_b)
        is_steady = (zero_mean_p([b - a for a, b in values]) or 0.0) < SIGNIFICANCE
        if comparison.reading in (points_to, "trade-off") and is_large and is_steady:
            yield Cause(figure, mean_a, mean_b)


def summarise(study: Study) -> Summary:
    compared = [_compare(study.cells, a, b) for a, b in study.plan.pairs()] if study.cells else []
    corrected = holm([p for each in compared for p in _test_p_values(each)])
    comparisons = tuple(
        replace(each, causes=tuple(_find_causes(study.cells, each))) if each.basis else each
        for each in map(_assign_reading, compared, corrected[::2], corrected[1::2])
    )
    return Summary(study, tuple(map(_summarise_cell, study.cells)), comparisons)
