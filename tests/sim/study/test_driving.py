"""Real runs that end badly, on tracks made to cause it."""

from sim.drive.setup import Setup
from sim.drive.world import World
from sim.study.attachments import attach_model
from sim.study.driving import drive_to_end
from sim.study.job import RunOrder, simulation_version
from sim.study.measuring import RunMeter
from sim.study.plan import StudyPlan, Variant
from sim.study.preparing import bake_entries, prepare
from sim.study.referee import AT_REST_FRAMES, FLIPPED_FRAMES
from sim.study.workers import run_job
from tests.cars import plain_car
from tests.shapes import node, prism
from tests.sprint import sprint


def runs_on(source):
    track = attach_model(source, "track")
    plan = StudyPlan((Variant("builtin:car-01"),), (track.reference,), attachments=track.files)
    (setup,) = prepare(plan, bake_entries(plan), "test").setups.values()
    return (run_job(RunOrder(setup, 1, 0, start, simulation_version())) for start in range(4))


def test_a_ramp_under_one_side_flips_the_car():
    assert next(runs_on(sprint(length_m=3.9))).outcome == "finished"
    ramp = node("Ramp", prism([(0, -0.6), (0, -1), (0.15, -1)], 0.025, 0.3))
    flipped = next(run for run in runs_on(sprint(ramp, length_m=3.9)) if run.outcome == "flipped")
    assert flipped.seconds is None and FLIPPED_FRAMES < flipped.frames < 2 * FLIPPED_FRAMES


def test_a_car_that_always_falls_at_one_place_is_put_back_until_it_is_stuck(monkeypatch):
    monkeypatch.setattr("sim.study.referee.STUCK_FRAMES", 300)
    zone = node("KillZone_1", translation_m=(0, 0, -1), scale=(4, 1, 0.01))
    run = next(runs_on(sprint(zone, length_m=3.9)))
    assert (run.outcome, run.seconds) == ("stuck", None) and run.put_backs >= 2


def test_a_car_without_a_motor_is_stuck_as_soon_as_it_lies_still():
    world = World(Setup((plain_car(),)))
    world.break_part(0, "motor")
    assert drive_to_end(world, 1, RunMeter(world)) == "stuck"
    assert AT_REST_FRAMES < world.state.frame < 2 * AT_REST_FRAMES
