"""What a study's plots show, as numbers. The window and the report each draw them."""

from typing import NamedTuple

from editor.present.colours import SERIES_COLOURS
from editor.present.words.study import cell_labels, variant_labels
from sim.study.plan import StudyPlan, Sweep
from sim.study.settings import NUMBERS
from sim.study.statistics import Interval, Summary

GOLDEN_SHARE = 0.6180339887  # successive multiples spread evenly, however many there are
SPREAD = 0.5  # of a row's height


class Dot(NamedTuple):
    """One run. One that did not finish has no `seconds`. `offset` sets it apart from its row's centre line."""

    cell: int
    start: int
    seconds: float | None
    offset: float


class Strip(NamedTuple):
    """The runs of one variant."""

    label: str
    colour: str
    dots: list[Dot]
    mean: Interval | None


class SweepLine(NamedTuple):
    """The mean time at each value of a varied number, with all else held."""

    label: str
    colour: str
    points: list[tuple[float, Interval]]


def _colour(number: int) -> str:
    return SERIES_COLOURS[number % len(SERIES_COLOURS)]


def _cells_on(plan: StudyPlan, track: int) -> range:
    return range(track, plan.cell_count, len(plan.tracks))


def strips(summary: Summary, track: int) -> list[Strip]:
    plan = summary.study.plan
    labels = cell_labels(plan)
    made = []
    for number, cell in enumerate(_cells_on(plan, track)):
        runs = summary.study.cells[cell].runs
        dots = [Dot(cell, run.start, run.seconds, (run.start * GOLDEN_SHARE % 1 - 0.5) * SPREAD) for run in runs]
        made.append(Strip(labels[cell][0], _colour(number), dots, summary.cells[cell].seconds))
    return made


def time_range_s(rows: list[Strip]) -> tuple[float, float]:
    """Returns a range that holds every finish and interval, with a margin."""
    times_s = [dot.seconds for row in rows for dot in row.dots if dot.seconds is not None]
    times_s += [end for row in rows if row.mean for end in row.mean]
    low_s = min(times_s, default=0.0)
    high_s = max(times_s, default=1.0)
    margin_s = max((high_s - low_s) * 0.05, 0.001)
    return low_s - margin_s, high_s + margin_s


def numeric_sweep(plan: StudyPlan) -> Sweep | None:
    """Picks the varied number with the most values, if any has two."""
    sweeps = [sweep for sweep in plan.sweeps if sweep.name in NUMBERS and len(set(sweep.values)) > 1]
    return max(sweeps, key=lambda sweep: len(sweep.values), default=None)


def sweep_lines(summary: Summary, sweep: Sweep, track: int) -> list[SweepLine]:
    plan = summary.study.plan
    held = StudyPlan(plan.vehicles, sweeps=tuple(each for each in plan.sweeps if each is not sweep))
    lines = [SweepLine(label, _colour(number), []) for number, label in enumerate(variant_labels(held))]
    position = plan.sweeps.index(sweep)
    inner = StudyPlan(plan.vehicles, sweeps=plan.sweeps[position + 1 :]).variants_per_vehicle
    for number, cell in enumerate(_cells_on(plan, track)):
        outer, value = divmod(number // inner, len(sweep.values))
        if (mean_s := summary.cells[cell].mean_s) is not None:
            interval = summary.cells[cell].seconds or Interval(mean_s, mean_s, mean_s)
            lines[outer * inner + number % inner].points.append((sweep.values[value], interval))
    return [line._replace(points=sorted(line.points)) for line in lines]
