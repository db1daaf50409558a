"""The game's race rules: the centre line, the corridor, falling, checkpoints and the finish."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.interpolate import CubicHermiteSpline

from bake.geometry.transform import NO_ROTATION, quaternion, rotation_matrix
from bake.geometry.trig import turn_about
from bake.track.manifest import MarkerBox, Route, RoutePoint
from sim.drive import laps
from sim.drive.centre_line import CentreLine
from sim.drive.course import Start, straight
from sim.drive.marshal import Marshal
from sim.drive.readback import frame_hash
from sim.drive.saved_state import Archive
from sim.drive.setup import Setup
from sim.drive.state import CarState
from sim.drive.world import World
from sim.vectors import rotate
from tests.cars import body, course, plain_car, rolling, run, speed, stock_car
from tests.shapes import box, node
from tests.tracks import ROUTE, track

LEFT = quaternion(rotation_matrix(turn_about((0, 1, 0), 90)))
SPRINT = Route("fixed", "linear", tuple(RoutePoint("", (0, 0, z), NO_ROTATION, 2) for z in (0, -10)))


def fenced(*nodes):
    """A dry road 1.5 m wide along x = 2, over bare ground."""
    return course(track(*nodes, track={**ROUTE, "type": "fixed"}, weather={"type": "normal"}))


def driven_along(route, *points_m):
    state = CarState.fresh((), 20)
    for frame in range(len(points_m) - 1):
        laps.advance(route, state, points_m[frame], points_m[frame + 1], frame)
    return state


def test_the_corridor_follows_scipys_hermite_spline_and_widens_along_it():
    ends = RoutePoint("", (0, 0, 0), NO_ROTATION, 1), RoutePoint("", (-6, 0, -8), LEFT, 2)
    line = CentreLine(Route("fixed", "linear", ends))
    spline = CubicHermiteSpline([0, 1], [end.position_m for end in ends], [(0, 0, -10 / 3), (-10 / 3, 0, 0)])
    t = np.linspace(0, 1, 1001)
    along_m = np.cumsum(np.linalg.norm(spline(t, 1), axis=1))
    for at in (200, 500, 800):
        point_m, tangent = spline(t[at]), spline(t[at], 1) / np.linalg.norm(spline(t[at], 1))
        half_m = 0.5 + 0.5 * along_m[at] / along_m[-1]
        assert rotate(line.start_beside(tuple(point_m)).rotation, (0, 0, -1)) == pytest.approx(tangent, abs=0.005)
        for side in (np.cross(tangent, (0, 1, 0)), np.cross((0, 1, 0), tangent), np.array((0, 1, 0))):
            assert line.is_in_corridor(tuple(point_m + side * (half_m - 0.01)))
            assert not line.is_in_corridor(tuple(point_m + side * (half_m + 0.01)))


def test_leaving_the_corridor_slows_a_car_linearly_and_costs_96_frames():
    askew = turn_about((0, 1, 0), -30)
    start = Start((2.6, 0.008, 3.0), askew, rotate(askew, (0, 0, -2.8)))
    world = World(Setup((plain_car(),), fenced(), starts=(start,)))
    state = world.state.cars[0]
    while not state.penalty_frame:
        assert run(world, 1).state.frame < 20
    legal_m, entry_mps = state.last_legal_m, speed(world)
    assert 2.72 < legal_m[0] <= 2.75
    assert [speed(run(world, 15)) / entry_mps for _ in range(4)] == pytest.approx([0.75, 0.5, 0.25, 0], abs=0.02)
    assert run(world, 17).state.cars[0].respawns == 0
    saved = Archive(world).save()
    assert run(world, 1).state.cars[0].respawns == 1
    assert body(world).translation.to_tuple() == pytest.approx(np.subtract(legal_m, (0.1, 0, 0)), abs=1e-5)
    assert body(world).rotation.to_tuple() == pytest.approx(NO_ROTATION)
    assert abs(speed(run(world, 18))) < 0.01 and speed(run(world, 2)) > 0.1
    expected = frame_hash(world)
    Archive(world).restore(saved)
    assert frame_hash(run(world, 21)) == expected


@pytest.mark.parametrize(
    ("kind", "steps", "is_penalised"),
    [
        ("fixed", [(0, True), (1.1, True)], True),
        ("open", [(0, True), (1.1, True)], False),
        ("fixed", [(0, True), *[(1.1, True)] * 59, (0.9, True)], False),
        ("fixed", [(0, True), *[(1.1, True)] * 60, (0.9, True)], True),
        ("fixed", [(0, True), *[(0, False)] * 5, (1.1, False)], True),
        ("fixed", [(0, True), *[(0, False)] * 6, (1.1, False)], False),
    ],
    ids=["outside", "no corridor", "back in time", "back too late", "a bump", "in the air"],
)
def test_when_the_corridor_counts(kind, steps, is_penalised):
    marshal = Marshal(replace(straight().manifest, route=replace(SPRINT, type=kind)), Start((0, 0, 0)))
    state = CarState.fresh((), 20)
    for frame, (x, touches) in enumerate(steps):
        marshal.watch(0, state, ((x, 0, -5),) * 2, frame, touches_track=touches)
    assert bool(state.penalty_frame) == is_penalised


def test_a_car_that_falls_off_is_put_above_the_first_point_with_its_wear_and_its_clock_runs_on():
    world = rolling(plain_car(), 2.8, at=(-2, -3.5), course=course(track()))
    state = world.state.cars[0]
    state.fatigue[4] = 0.5
    while not state.fell_at_m:
        assert run(world, 1).state.frame < 120
    assert -5.3 < state.fell_at_m[1] < -5.1 and run(world, 77).state.cars[0].respawns == 0
    assert body(run(world, 1)).translation.to_tuple() == pytest.approx((2, 0.05, 3))
    assert (state.respawns, state.lap_started_s) == (1, 0) and state.fatigue[4] >= 0.5 and state.top_speed_mps < 3
    assert body(world).linvel.norm() == body(world, "tire:RR").angvel.norm() == 0


def test_a_thin_kill_zone_sends_cars_to_the_nearest_respawn_point_one_after_the_other():
    markers = [node(f"RespawnPoint_{k}", translation_m=(x, 0, 2)) for k, x in ((1, -3), (2, 1))]
    zone = node("KillZone_1", box((0, -1, -0.051), (4, 1, -0.05)))
    starts = tuple(Start((x, 0.008, 0.0), velocity_mps=(0, 0, -2)) for x in (2, 2.3))
    world = run(World(Setup((plain_car(),) * 2, course(track(zone, *markers)), starts=starts)), 90)
    assert [state.respawns for state in world.state.cars] == [1, 0]
    assert body(world).translation.to_tuple()[::2] == pytest.approx((1, 2), abs=0.005)
    assert [state.respawns for state in run(world, 40).state.cars] == [1, 1]


@pytest.mark.parametrize(
    ("path_m", "frames"),
    [
        ([(0, 0, -9), (0, 0, -13)], [0.25]),
        ([(0.99, 40, -9), (0.99, 40, -11)], [0.5]),
        ([(1.01, 0, -9), (1.01, 0, -11)], []),
        ([(0, 0, -11), (0, 0, -9)], []),
    ],
)
def test_the_finish_is_a_plane_of_the_roads_width_crossed_forwards(path_m, frames):
    assert driven_along(SPRINT, *path_m).lap_times_s == pytest.approx([each / 60 for each in frames])


def test_checkpoints_are_swept_in_order_and_lie_along_the_worlds_axes():
    boxes = tuple(MarkerBox("", (0, 0, z), LEFT, (1, 1, 0.01)) for z in (-6, -3))
    route = replace(SPRINT, checkpoints=boxes)
    down, up = [(0.9, 0, z) for z in (0, -4, -8)], [(0.9, 0, z) for z in (-4, -2)]
    assert not driven_along(route, *down, (0, 0, -11)).has_finished
    assert driven_along(route, *down, *up, (0, 0, -11)).has_finished
    assert driven_along(route, (0.9, 0, -5), (1.2, 0, -7)).checkpoints_passed == 0


def test_a_loop_is_not_lapped_by_driving_off_its_line_and_needs_its_checkpoints_in_every_lap():
    loop = replace(SPRINT, lap_mode="loop", points=(*SPRINT.points, SPRINT.start))
    lap = [(0, 0, -1), (5, 0, -1), (5, 0, 1), (0, 0, 1), (0, 0, -0.5)]
    assert len(driven_along(loop, (0, 0, 0.01), *lap, *lap).lap_times_s) == 2
    checked = replace(loop, checkpoints=(MarkerBox("", (5, 0, 0), NO_ROTATION, (1, 1, 0.1)),))
    assert len(driven_along(checked, *lap, (0, 0, 1), (0, 0, -1)).lap_times_s) == 1


@pytest.mark.parametrize(("variant", "speed_mps"), [(1, 4.0), (3, 2.8)])
def test_a_stock_car_leaves_a_steep_wall_hit_along_the_wall_as_with_a_converged_solver(variant, speed_mps):
    """With 48 steps of 40 iterations they leave at 2° and 3°. With the usual iterations alone it was 49° and 48°."""
    askew = turn_about((0, 1, 0), -34)
    start = Start((0.65, 0.008, -10.3), askew, rotate(askew, (0, 0, -speed_mps)))
    world = run(World(Setup((stock_car(variant),), starts=(start,))), 30)
    assert rotate(body(world).rotation.to_tuple(), (0, 0, -1))[2] < -np.cos(np.radians(8))
