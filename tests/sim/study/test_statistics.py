from dataclasses import replace
from itertools import product
from math import comb, sqrt

import numpy as np
import pytest
from scipy import stats

from editor.present.words import verdict
from sim.aero import GAME_PROFILE
from sim.drive.course import Start
from sim.study.plan import StudyPlan, Sweep, Variant
from sim.study.results import Cell, Run, Study
from sim.study.statistics import holm, summarise

PLACEMENT = Start((0, 0, 0))
STEADY_S = [10.0, 10.01, 9.99, 10.02, 9.98, 10.0, 10.01, 9.99]


def cell_of(times_s, **figures):
    """None is a run that flipped."""
    runs = (
        Run(start, "finished" if seconds else "flipped", seconds, 1, 1, 1, 0, (), PLACEMENT, "", **figures)
        for start, seconds in enumerate(times_s)
    )
    return Cell("", {}, "", GAME_PROFILE, 1, runs=tuple(runs))


def summary_of(*cells):
    cells = [each if isinstance(each, Cell) else cell_of(each) for each in cells]
    return summarise(Study(StudyPlan((Variant("car"),) * len(cells), starts=len(cells[0].runs)), tuple(cells)))


def drawn_times_s(random, finish_rate, starts, put_back_rate=0.0, mean_s=10.0):
    """Draws skewed times, to which being put back adds 1.6 s."""
    times_s = mean_s + random.exponential(0.1, starts) + 1.6 * (random.random(starts) < put_back_rate)
    return np.where(random.random(starts) < finish_rate, times_s, None).tolist()


def false_verdict_share(finish_rate, starts, variants, put_back_rate, studies):
    random = np.random.default_rng([starts, variants, round(100 * finish_rate)])
    summaries = (
        summary_of(*(drawn_times_s(random, finish_rate, starts, put_back_rate) for _ in range(variants)))
        for _ in range(studies)
    )
    return sum(any(each.verdict != "unclear" for each in summary.comparisons) for summary in summaries) / studies


@pytest.mark.parametrize("finish_rate", [1.0, 0.9, 0.6, 0.3])
def test_equal_variants_get_a_verdict_in_at_most_one_study_of_twenty(finish_rate):
    for starts, variants, put_back_rate in ((2, 2, 0.5), (3, 2, 0.5), (8, 4, 0.1), (30, 2, 0.0)):
        assert false_verdict_share(finish_rate, starts, variants, put_back_rate, 600) <= 0.05


def test_another_variant_may_weaken_a_reading_but_never_reverses_it():
    random = np.random.default_rng(0)
    changes = set()
    for rate, mean_s, _ in product((0.4, 0.6, 0.95), (9.0, 9.9, 10.1, 11.0), range(25)):
        pair = drawn_times_s(random, 0.9, 14), drawn_times_s(random, rate, 14, mean_s=mean_s)
        joined = summary_of(*pair, *(drawn_times_s(random, random.random(), 14) for _ in range(2)))
        changes.add((summary_of(*pair).comparisons[0].reading, joined.comparisons[0].reading))
    assert ("worse", "trade-off") in changes
    assert {after for before, after in changes if before != after} == {"trade-off", "unclear"}


@pytest.mark.parametrize(
    ("factor", "finished", "reading", "said"),
    [
        (1.0003, 8, "same", "too little to matter"),
        (1.0003, 7, "unclear", "may be chance"),
        (1.006, 8, "worse", "slower by 0.060"),
        (1.006, 7, "worse", "slower by"),
        (0.994, 8, "better", "faster by 0.060"),
        (0.9, 7, "trade-off", "7 of 8 starts against 8"),
        (0.9, 2, "worse", "The time points the other way"),
        (1.0, 0, "worse", "Too few starts were finished"),
    ],
)
def test_the_first_row_that_applies_is_the_reading(factor, finished, reading, said):
    times_s = [seconds * factor for seconds in STEADY_S[:finished]] + [None] * (8 - finished)
    (comparison,) = summary_of(STEADY_S, times_s).comparisons
    assert comparison.reading == reading and said in verdict.evidence(comparison)


@pytest.mark.parametrize(("times_s", "said"), [([], "no runs"), ([None] * 5, "Neither finished")])
def test_there_is_no_verdict_without_a_finish(times_s, said):
    summary = summary_of(times_s, times_s)
    (comparison,) = summary.comparisons
    assert verdict.headline(summary, comparison)[0].startswith("No verdict") and said in verdict.evidence(comparison)
    assert verdict.reading_label(comparison) == "—"


def test_an_unfinished_study_has_no_coloured_verdict():
    summary = summary_of(STEADY_S, [seconds - 1 for seconds in STEADY_S])
    assert verdict.headline(summary, summary.comparisons[0])[1] == "good"
    summary = summarise(replace(summary.study, plan=replace(summary.study.plan, starts=9)))
    text, tone = verdict.headline(summary, summary.comparisons[0])
    assert text.startswith("So far") and not tone


def test_a_cause_is_a_figure_that_can_explain_the_reading():
    baseline = cell_of(STEADY_S, put_backs=0, wall_loss_mps=4.0, tread_life_laps=20.0)
    slower = cell_of([seconds + 1.6 for seconds in STEADY_S], put_backs=1, wall_loss_mps=2.0, tread_life_laps=5.0)
    worn = cell_of([None] * 8, put_backs=0, wall_loss_mps=4.1, tread_life_laps=0.7)
    assert [verdict.causes_text(each) for each in summary_of(baseline, slower, worn).comparisons] == [
        "Why: It is put back 1.0 times a run, against 0.0.",
        "Why: Its tread lasts 0.7 laps, against 20.0.",
    ]


def test_times_are_paired_over_the_starts_that_both_finished():
    (comparison,) = summary_of([5, 9, None, 7], [6.0, 10.2, 3, 8.1]).comparisons
    half_s = 4.302653 * 0.1 / sqrt(3)
    assert comparison.difference_s == pytest.approx((1.1, 1.1 - half_s, 1.1 + half_s))
    assert (comparison.reading, comparison.verdict, comparison.basis) == ("trade-off", "unclear", "time")


def test_finishing_comes_before_speed():
    safe = [6.0] * 8
    fast = [4.0, 4.1, *[None] * 6]
    summary = summary_of(safe, fast)
    assert summary.comparisons[0].finish_p == pytest.approx(comb(10, 2) / comb(16, 8))
    assert summary.comparisons[0].verdict == "worse"
    assert summary.comparisons[0].corrected_p == pytest.approx(2 * stats.fisher_exact([[8, 0], [2, 6]]).pvalue)
    assert summary_of(fast, safe).comparisons[0].verdict == "better"
    assert summary.cells[0].finish_rate.low == pytest.approx(8 / (8 + 1.959964**2))


@pytest.mark.parametrize("times_s", [[5.0, 6.0, 7.0], [5.0], [None, None]])
def test_a_variant_is_no_better_than_itself(times_s):
    assert summary_of(times_s, times_s).comparisons[0].verdict == "unclear"


def test_a_narrow_win_does_not_survive_many_comparisons():
    baseline = [5.0, 5.0, 5.0]
    narrow = [4.4, 4.5, 4.6]
    assert summary_of(baseline, narrow).comparisons[0].verdict == "better"
    assert summary_of(baseline, narrow, baseline, baseline).comparisons[0].verdict == "unclear"
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_each_variant_meets_its_baseline_on_the_same_track():
    setup = (Variant("a"), Variant("b")), ("x", "y"), (Sweep("enclosure", ("on", "off")),)
    assert StudyPlan(*setup).pairs() == [(0, 2), (1, 3), (0, 4), (1, 5), (0, 6), (1, 7)]
    assert StudyPlan(*setup, within_vehicle=True).pairs() == [(0, 2), (1, 3), (4, 6), (5, 7)]
