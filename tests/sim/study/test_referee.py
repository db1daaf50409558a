import math
from dataclasses import replace

import pytest

from bake.geometry.transform import NO_ROTATION
from bake.track.manifest import Route, RoutePoint
from sim.drive.course import Start, straight
from sim.drive.state import CarState
from sim.study.referee import Referee, RouteFollower
from sim.study.starts import Offsets, draw_offsets, offset_slot
from sim.vectors import rotate

TRACK = straight().manifest
UPSIDE_DOWN = (0.0, 0.0, 1.0, 0.0)


@pytest.mark.parametrize(
    ("speed_mps", "rotation", "ending"),
    [
        (3.0, UPSIDE_DOWN, ("flipped", 120)),
        (-3.0, NO_ROTATION, ("reversed", 60)),
        (0.0, NO_ROTATION, ("stuck", 1800)),
        (0.01, NO_ROTATION, ("timed-out", 36000)),
    ],
)
def test_a_run_ends_when_its_rule_says(speed_mps, rotation, ending):
    referee = Referee(TRACK, 1)
    state = CarState.fresh((), 20)
    for frame in range(1, 40000):
        if outcome := referee.judge_motion(frame, state, (0, 0, -speed_mps * frame / 60), rotation, (0, 0, -speed_mps)):
            break
    assert (outcome, frame) == ending


@pytest.mark.parametrize(("back_m", "ending"), [(90, None), (10, "stuck")])
def test_driving_the_same_road_again_is_progress_only_after_a_long_setback(back_m, ending):
    referee, state = Referee(TRACK, 1), CarState.fresh((), 20)
    referee.judge_motion(1, state, (0, 0, -95), NO_ROTATION, (0, 0, -3))
    put_back = replace(state, respawns=1)
    for frame in range(2, 1802):
        outcome = referee.judge_motion(frame, put_back, (0, 0, back_m - 95 - frame / 200), NO_ROTATION, (0, 0, -0.3))
    assert outcome == ending


def test_progress_counts_on_through_laps_of_a_loop_that_repeats_its_first_point():
    corners = [(1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1), (1, 0, 0)]
    follower = RouteFollower(Route("open", "loop", tuple(RoutePoint("", at, NO_ROTATION, 1) for at in corners)))
    along_m = [follower.follow((math.cos(k * math.pi / 20), 0, math.sin(k * math.pi / 20))) for k in range(81)]
    assert along_m == sorted(along_m)
    assert along_m[-1] == pytest.approx(8 * math.sqrt(2))


def test_starts_keep_to_their_ranges_and_shrink_in_a_narrow_lane():
    drawn = [draw_offsets(7, number) for number in range(300)]
    assert [max(map(abs, each)) for each in zip(*drawn, strict=True)] == pytest.approx([0.008, 0.01, 3], rel=0.03)
    assert draw_offsets(8, 0) != drawn[0]
    start = offset_slot(Start((0.0, 0.0, 0.0)), Offsets(0.008, 0.01, 3), 0.115 / 2)
    corner_x, _, _ = rotate(start.rotation, (0.0525, 0.0, 0.0825))
    assert start.position_m[2] == -0.01 and 0.0525 < start.position_m[0] + corner_x < 0.115 / 2


@pytest.mark.parametrize(("creep_m", "can_push", "ending"), [(0, False, "stuck"), (0, True, None), (1e-5, False, None)])
def test_only_a_still_car_that_cannot_push_is_stuck_early(creep_m, can_push, ending):
    referee = Referee(TRACK, 1)
    assert [referee.judge_rest(k, (0, 0, -k * creep_m), can_push=can_push) for k in range(200)][-1] == ending
