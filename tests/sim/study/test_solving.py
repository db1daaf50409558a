"""The search for a coefficient, on lap times that follow a known curve."""

import math

import pytest

from sim.study.plan import StudyPlan, Sweep, Variant
from sim.study.results import Cell, Run, Study
from sim.study.solving import MOST_VALUES, Answer, next_step, readings_of, wider, with_value


def driven(plan, curves):
    def cell(lap_s):
        times_s = [lap_s and lap_s * (1 + start / 100) for start in range(3)]
        runs = [Run(start, "finished", time_s, 0, 0, 0, 0, (), None, "") for start, time_s in enumerate(times_s)]
        return Cell("", {}, "", plan.profile, 1, runs=tuple(runs))

    return Study(plan, tuple(cell(curve(value)) for curve in curves for value in plan.sweeps[0].values))


def solve(target_share, *curves, first=0.6):
    plan = StudyPlan((Variant("car"),) * len(curves), sweeps=(Sweep("drag", (first, wider(first))),))
    while not isinstance(step := next_step(readings_of(driven(plan, curves)), target_share), Answer):
        plan = with_value(plan, step)
        assert plan.sweeps[0].values[:2] == (first, step)
    assert len(step.readings) <= MOST_VALUES
    return step


@pytest.mark.parametrize("scale", [1, 100, 300_000])
def test_the_range_opens_as_far_as_the_answer_needs(scale):
    answer = solve(0.03, lambda drag: 6 * (1 + 0.03 * (drag / scale) ** 1.5), first=0)
    assert answer.ending == "met" and answer.nearest.value == pytest.approx(scale, rel=0.02)


def test_one_body_is_measured_against_another_at_the_same_value():
    answer = solve(0.03, lambda drag: 6 + 0.02 * drag, lambda drag: 6 + 0.01 * drag)
    assert answer.nearest.value == pytest.approx(0.18 / (0.02 - 0.0103), rel=0.025)
    assert len(answer.readings) <= 6


def test_a_faster_lap_is_looked_for_below_the_present_value():
    answer = solve(-0.03, lambda drag: 6 + 0.02 * drag, first=40)
    assert answer.nearest.value == pytest.approx(40 - 0.03 * 6.8 / 0.02, rel=0.01)


def test_it_stops_where_cars_stop_finishing_or_crawl_or_nothing_changes():
    crashing = solve(0.5, lambda drag: 6 + 0.01 * drag if drag < 50 else None)
    assert crashing.ending == "out-of-reach" and 40 <= crashing.nearest.value < 50
    crawling = solve(-0.5, lambda drag: 6 * math.sqrt(1 + drag / 20))
    assert crawling.ending == "out-of-reach" and crawling.readings[-1].value == 375
    assert solve(0.03, lambda drag: 6).readings[-1].value == 1_000_000
    assert solve(0.03, lambda drag: None).nearest is None


def test_a_gap_that_peaks_between_two_readings_is_found():
    def slower_by(drag):
        return 0.04 * math.exp(-2 * math.log(drag / 150) ** 2) if drag else 0

    answer = solve(0.03, lambda drag: 6 * (1 + slower_by(drag)), lambda drag: 6)
    assert answer.ending == "met" and slower_by(answer.nearest.value) == pytest.approx(0.03, rel=0.02)


def test_a_step_in_the_lap_time_is_not_called_an_answer():
    assert solve(0.03, lambda drag: 6 if drag < 20 else 7).ending == "jumps"
