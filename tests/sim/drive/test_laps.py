"""The starting grid and laps."""

from functools import cache

import pytest

from bake.loading.builtins import TRACK_IDS
from bake.loading.load import load
from bake.track.derive import derive_track
from sim.drive.course import Course
from sim.drive.errors import DriveError
from sim.drive.setup import Setup
from sim.drive.world import World
from tests.cars import body, course, plain_car, rolling, run, stock_car
from tests.shapes import node
from tests.tracks import ROUTE, track


@cache
def builtin(track_id):
    return derive_track(load(track_id))


@cache
def builtin_course(track_id):
    return Course.of(builtin(track_id))


@pytest.mark.parametrize("track_id", TRACK_IDS)
def test_a_builtin_track_bakes_without_a_warning_and_takes_eight_cars(track_id):
    baked = builtin(track_id)
    assert [finding for finding in baked.findings if finding.severity != "info"] == []
    assert baked.manifest.route.start_slots == 8


@pytest.mark.slow
@pytest.mark.parametrize("track_id", TRACK_IDS)
@pytest.mark.parametrize("variant", [1, 2, 3])
def test_a_stock_car_laps_a_builtin_track_three_times_without_flipping(variant, track_id):
    world = World(Setup((stock_car(variant),), builtin_course(track_id)))
    state = world.state.cars[0]
    while len(state.lap_times_s) < 3:
        assert run(world, 1).state.frame < 3600
        assert body(world).rotation.transform_vector((0, 1, 0)).y > 0.9
    assert not state.broken and not state.respawns
    assert state.lap_times_s[2] == pytest.approx(state.distance_m / 3 / state.top_speed_mps, rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("track_id", TRACK_IDS)
def test_every_lane_of_a_builtin_track_can_be_lapped_by_the_fastest_car(track_id):
    world = World(Setup((stock_car(1),) * 8, builtin_course(track_id)))
    while not all(state.lap_times_s for state in world.state.cars):
        assert run(world, 1).state.frame < 700
    assert not any(state.broken or state.respawns for state in world.state.cars)


def test_cars_line_up_in_the_games_slots():
    world = World(Setup((plain_car(),) * 3, course(track())))
    positions = [body(world, number=number).translation.to_tuple() for number in range(3)]
    assert positions == [pytest.approx((x, 0.05, 3)) for x in (1.82, 2, 2.18)]


@pytest.mark.parametrize(("cars", "first_m"), [(1, 0.09), (2, -0.09), (7, -0.45), (8, -0.63)])
def test_no_car_starts_on_a_lane_divider(cars, first_m):
    world = World(Setup((plain_car(),) * cars, builtin_course(TRACK_IDS[0])))
    assert [car.start.position_m[0] for car in world.cars] == pytest.approx([first_m + 0.18 * k for k in range(cars)])


def test_a_start_too_narrow_for_the_cars_is_refused():
    narrow = {**ROUTE, "route": [{**point, "width_m": 0.5} for point in ROUTE["route"]]}
    with pytest.raises(DriveError, match="at most 2"):
        Setup((plain_car(),) * 3, course(track(track=narrow)))


def test_a_linear_route_is_timed_once_to_within_a_frame():
    world = run(rolling(plain_car(), 2.85, at=(2, 3), course=course(track(weather={"type": "normal"}))), 140)
    assert world.state.cars[0].lap_times_s == [pytest.approx(6 / 2.845, abs=0.008)]


def test_the_straight_puts_a_finisher_back_without_counting_a_respawn():
    world = run(rolling(plain_car(), 2.85, at=(0, -99.9)), 4)
    state = world.state.cars[0]
    assert state.has_finished
    run(world, 42)
    assert (len(state.lap_times_s), state.respawns, state.has_finished) == (1, 0, False)


def test_a_finisher_goes_back_to_the_start_and_is_timed_again_though_a_respawn_point_is_nearer():
    marker = node("RespawnPoint_1", translation_m=(2, 0, -3.5))
    world = run(rolling(plain_car(), 2.85, at=(2, -2.9), course=course(track(marker))), 4)
    world.put_back(0)
    state = run(world, 20).state.cars[0]
    assert (len(state.lap_times_s), state.respawns) == (2, 0)


@pytest.mark.parametrize(("cars", "lanes"), [(1, [5]), (3, [4, 5, 6]), (8, [1, 2, 3, 4, 5, 6, 7, 8])])
def test_lanes_count_from_the_left(cars, lanes):
    world = World(Setup((plain_car(),) * cars, builtin_course(TRACK_IDS[0])))
    assert [world.setup.course.lane_at(car.start.position_m) for car in world.cars] == lanes
