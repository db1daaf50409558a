from dataclasses import replace
from pathlib import Path

import pytest

from editor.present.reports.study.calibration import calibration_html
from editor.present.words import calibration as words
from sim.aero import GAME_PROFILE, AeroProfile
from sim.calibration.evidence import Aim, CalibrationPlan
from sim.calibration.running import most_runs
from sim.calibration.search import calibrate
from sim.drive.errors import DriveError
from sim.study.driving import drive
from sim.study.job import RunOrder, simulation_version
from sim.study.plan import STRAIGHT, StudyPlan, Variant
from sim.study.preparing import bake_entries, prepare
from sim.study.results import Cell, Study
from tests.made_up_races import made_up_run

AREAS = {"dart": 1.0, "wedge": 1.2, "<brick>": 1.5}
BARE_S = {"dart": 50.0, "wedge": 40.0, "<brick>": 30.0}  # the body that is worst in shape is by far the lightest
PLAN = CalibrationPlan(tuple(AREAS), tracks=("one", "two"), winds_mps=(0.0, 2.0))


def run(law, plan=PLAN):
    """`law` turns the force, in weights, and the run's settings into the share of time lost, or None for a crash."""
    driven = set()

    def race_cell(study_plan, settings, track):
        profile = AeroProfile(**{name: settings.get(name, value) for name, value in vars(GAME_PROFILE).items()})
        force = profile.drag * AREAS[settings["body"]] * (1 + settings["wind"] / 4) / 100
        force = min(force, profile.max_weight_multiplier)
        runs = []
        for start in range(study_plan.starts):
            driven.add((*settings.items(), track, study_plan.seed, start))
            cost = law(force, {**settings, "seed": study_plan.seed}) if profile.drag else 0.0
            seconds = None if cost is None else (BARE_S[settings["body"]] + start) * (1 + cost)
            runs.append(made_up_run(start, seconds, force))
        return Cell("", {"body": ""}, "", profile, 1, runs=tuple(runs))

    def race(study_plan):
        return Study(study_plan, tuple(race_cell(study_plan, each.settings, at) for each, at in study_plan.cells()))

    found = calibrate(plan, race, race)
    assert len(driven) <= most_runs(plan)
    return found, " ".join([words.headline(found), *words.notes(found)])


@pytest.mark.parametrize("slope", [0.02, 0.1, 0.5, 5])
def test_the_spread_is_of_shape_alone_and_lift_and_limit_are_said_to_make_no_difference(slope):
    found, text = run(lambda force, _: slope * force / 2 if slope > 0.02 else force**2 / 20)
    drag = found.answer.profile.drag
    assert found.is_met and "confirm it" in text and replace(found.answer.profile, drag=0.6) == GAME_PROFILE
    assert 0.02 <= found.confirmed.score.spread <= 0.05
    assert [row[6] for row in words.answer_table(found)[1:]] == ["dart"] * 4
    assert "Lift made no difference: from 0 to 4" in text and "Force limit made no difference" in text
    if slope > 0.02:
        assert found.confirmed.score.spread == pytest.approx(slope / 2 * drag / 100 * 0.5 * 1.25)
        assert "steep" not in text


def test_the_confirmation_has_fresh_starts_and_the_winds_share_their_reference():
    found, _ = run(lambda force, _: force / 10)
    assert (found.search.plan.starts, found.confirmation.plan.starts) == (1, 4)
    assert found.search.plan.seed != found.confirmation.plan.seed
    assert found.confirmation.plan.cell_count == 3 * 4 + 3 * 2


def test_a_steep_bend_is_found_and_named():
    found, text = run(lambda force, _: max(force - 0.45, 0.0), replace(PLAN, winds_mps=(0.0,)))
    assert found.is_met and 30 < found.answer.profile.drag < 34 and "steep bend" in text


def test_the_limit_is_lowered_where_wind_would_cost_finishes():
    def law(force, settings):
        return None if force > 0.5 else force * 0.17

    found, text = run(law, replace(PLAN, winds_mps=(0.0, 1.0, 30.0), aim=Aim(0.012, 0.05)))
    assert found.is_met and found.answer.profile.max_weight_multiplier <= 0.5
    assert found.confirmed.score.finish_loss == 0 and "Force limit made no difference" not in text


def test_more_lift_is_taken_where_only_downforce_keeps_the_cars_on_the_road():
    found, text = run(lambda force, at: None if force > 0.1 and at["lift"] < 2 else force / 10)
    assert found.is_met and found.answer.profile.lift == 4 and "Lift made no difference" not in text


def test_a_spread_that_costs_the_finishes_is_not_offered():
    found, text = run(lambda force, at: None if at["wind"] and at["drag"] > 12 else force / 10)
    assert not found.is_met and "Nothing that was tried meets the aim" in text
    assert 9 < found.answer.profile.drag <= 12 and found.confirmed.score.finish_loss == 0


def test_bodies_of_one_shape_meet_no_aim_and_nobody_wins():
    found, text = run(lambda _, at: at["drag"] / 100)
    assert not found.is_met and "come nearest" in text and max(each.profile.drag for each in found.tried) < 200
    assert words.answer_table(found)[1][6].count("≈") == 2


@pytest.mark.parametrize("fresh", [lambda force: force, lambda force: None], ids=["wider", "crashing"])
def test_a_confirmation_that_contradicts_the_search_is_reported(fresh):
    found, text = run(lambda force, at: fresh(force) if at["seed"] else force / 10)
    assert found.answer.meets(PLAN.aim) and not found.is_met
    assert text.startswith("Not confirmed") and "disagree" in text
    assert b'class="error"><b>Not confirmed' in calibration_html(found, Path("a.json"))


def test_the_page_leads_with_the_games_names_and_keeps_a_name_as_text():
    found, _ = run(lambda force, _: force / 10)
    page = calibration_html(found, Path("a.json")).decode()
    parts = [f"K_AERO_DRAG = {found.answer.profile.drag:g}<", "K_AERO_LIFT = 1<", "K_AERO_MAX_WEIGHT_MULTIPLIER = 2<"]
    places = [
        page.index(each) for each in (*parts, "The aim", "The evidence", "<img", "Set-up", "a.confirmation.study.json")
    ]
    assert places == sorted(places) and "<brick>" not in page and "&lt;brick&gt;" in page


def test_bodies_with_one_file_name_are_told_apart():
    plan = replace(PLAN, bodies=("old/shell.glb", "dart", "new/shell.glb"))
    assert list(words.body_names(plan).values()) == ["shell.glb #1", "dart", "shell.glb #3"]


@pytest.mark.parametrize(
    "change", [{"bodies": ("dart",)}, {"aim": Aim(0.05, 0.02)}, {"aim": Aim(ceiling=0.01)}, {"tracks": ()}], ids=str
)
def test_a_plan_that_can_have_no_answer_is_refused(change):
    with pytest.raises(DriveError):
        most_runs(replace(PLAN, **change))


def test_a_limit_just_above_the_peak_force_changes_nothing_and_one_below_it_does():
    def drive_with(limit):
        plan = StudyPlan((Variant("builtin:car-01", {"drag": 20.0, "max_weight_multiplier": limit}),), (STRAIGHT,))
        (setup,) = prepare(plan, bake_entries(plan), "").setups.values()
        return drive(RunOrder(setup, 1, 0, 0, simulation_version()))

    free = drive_with(2.0)
    assert drive_with(1.001 * free.peak_aero_weights) == free
    held = drive_with(0.9 * free.peak_aero_weights)
    assert held.seconds < free.seconds and held.peak_aero_weights == pytest.approx(0.9 * free.peak_aero_weights)
