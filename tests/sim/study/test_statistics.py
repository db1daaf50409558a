from math import comb, sqrt

import pytest

from sim.aero import GAME_PROFILE
from sim.drive.course import Start
from sim.study.plan import StudyPlan, Sweep, Variant
from sim.study.results import Cell, Run, Study
from sim.study.statistics import holm, summarise


def summary_of(*times_s):
    """A cell for each list, in which None is a run that flipped."""

    def run(start, seconds):
        return Run(start, "finished" if seconds else "flipped", seconds, 1, 1, 1, 0, (), Start((0, 0, 0)), "")

    cells = (Cell("", {}, "", GAME_PROFILE, 1, runs=tuple(map(run, range(len(each)), each))) for each in times_s)
    return summarise(Study(StudyPlan((Variant("car"),) * len(times_s), starts=len(times_s[0])), tuple(cells)))


def test_times_are_paired_over_the_starts_that_both_finished():
    (comparison,) = summary_of([5, 9, None, 7], [6.0, 10.2, 3, 8.1]).comparisons
    half_s = 4.302653 * 0.1 / sqrt(3)
    assert comparison.difference_s == pytest.approx((1.1, 1.1 - half_s, 1.1 + half_s))
    assert (comparison.verdict, comparison.basis) == ("worse", "time")


def test_finishing_comes_before_speed():
    safe = [6.0] * 8
    fast = [4.0, 4.1, *[None] * 6]
    summary = summary_of(safe, fast)
    assert summary.comparisons[0].finish_p == pytest.approx(comb(10, 2) / comb(16, 8))
    assert summary.comparisons[0].verdict == "worse"
    assert summary_of(fast, safe).comparisons[0].verdict == "better"
    assert summary.cells[0].finish_rate.low == pytest.approx(8 / (8 + 1.959964**2))


@pytest.mark.parametrize("times_s", [[5.0, 6.0, 7.0], [5.0], [None, None]])
def test_a_variant_is_no_better_than_itself(times_s):
    assert summary_of(times_s, times_s).comparisons[0].verdict == "unclear"


def test_a_narrow_win_does_not_survive_many_comparisons():
    baseline = [5.0, 5.0, 5.0]
    narrow = [4.4, 4.5, 4.7]
    assert summary_of(baseline, narrow).comparisons[0].verdict == "better"
    assert summary_of(baseline, narrow, baseline, baseline).comparisons[0].verdict == "unclear"
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_each_variant_meets_its_baseline_on_the_same_track():
    setup = (Variant("a"), Variant("b")), ("x", "y"), (Sweep("enclosure", ("on", "off")),)
    assert StudyPlan(*setup).pairs() == [(0, 2), (1, 3), (0, 4), (1, 5), (0, 6), (1, 7)]
    assert StudyPlan(*setup, within_vehicle=True).pairs() == [(0, 2), (1, 3), (4, 6), (5, 7)]
