"""What a study's runs show: intervals, tests and verdicts. SciPy takes a second to load, so it loads on first use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from sim.study.results import Cell, Study

SIGNIFICANCE = 0.05
Verdict = Literal["better", "worse", "unclear"]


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
    verdict: Verdict = "unclear"
    basis: Literal["finishing", "time"] | None = None
    corrected_p: float | None = None


@dataclass(frozen=True)
class Summary:
    study: Study
    cells: tuple[CellSummary, ...]
    comparisons: tuple[Comparison, ...]


def wilson_interval(successes: int, trials: int) -> Interval:
    from scipy import stats

    low, high = stats.binomtest(successes, trials).proportion_ci(1 - SIGNIFICANCE, "wilson")
    return Interval(successes / trials, float(low), float(high))


def mean_interval(values: Sequence[float]) -> Interval | None:
    """Returns the mean with its Student's t interval, or None for fewer than two values."""
    from scipy import stats

    if len(values) < 2:
        return None
    mean = fmean(values)
    half = float(stats.t.ppf(1 - SIGNIFICANCE / 2, len(values) - 1)) * stdev(values) / math.sqrt(len(values))
    return Interval(mean, mean - half, mean + half)


def zero_mean_p(values: Sequence[float]) -> float | None:
    """Returns the p of a two-sided t test. Equal values leave that undefined, and give 0 or 1."""
    from scipy import stats

    if len(values) < 2:
        return None
    error = stdev(values) / math.sqrt(len(values))
    if not error:
        return 0.0 if values[0] else 1.0
    return 2 * float(stats.t.sf(abs(fmean(values)) / error, len(values) - 1))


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
    )


def _finishing_p(comparison: Comparison) -> float:
    """Returns Fisher's one-sided p in the direction in which the two cells differ."""
    fewer, more = sorted((comparison.finished_a, comparison.finished_b))
    return fewer_finish_p(fewer, more, comparison.starts)


def _assign_verdict(comparison: Comparison, finishing_p: float, time_p: float) -> Comparison:
    """Finishing comes first: a fast car that crashes is not the better one."""
    if finishing_p < SIGNIFICANCE:
        verdict: Verdict = "worse" if comparison.finished_b < comparison.finished_a else "better"
        return replace(comparison, verdict=verdict, basis="finishing", corrected_p=finishing_p)
    if time_p < SIGNIFICANCE and comparison.difference_s:
        verdict = "worse" if comparison.difference_s.estimate > 0 else "better"
        return replace(comparison, verdict=verdict, basis="time", corrected_p=time_p)
    return comparison


def summarise(study: Study) -> Summary:
    compared = [_compare(study.cells, a, b) for a, b in study.plan.pairs()] if study.cells else []
    finishing = holm([_finishing_p(each) for each in compared])
    timing = holm([1.0 if each.time_p is None else each.time_p for each in compared])
    comparisons = tuple(map(_assign_verdict, compared, finishing, timing))
    return Summary(study, tuple(map(_summarise_cell, study.cells)), comparisons)
