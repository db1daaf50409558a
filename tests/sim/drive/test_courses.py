"""Driving on built courses: slopes, banks and jumps, and what downforce changes."""

import math
from dataclasses import replace
from functools import cache

import pytest
import rapier3d as rp

from bake.generators.course import course_source
from bake.generators.course_design import CourseDesign
from bake.generators.course_text import parse_pieces
from bake.loading.load import load
from sim.aero import AeroProfile
from sim.drive.course import Start, straight
from sim.drive.setup import Setup
from sim.drive.world import World
from tests.cars import RIDE_HEIGHT_M, body, course, run, speed, stock_car
from tests.shapes import box
from tests.tracks import track


@cache
def stock(number):
    return course(load(f"builtin:course-0{number}"))


def sprint(pieces):
    design = CourseDesign(lanes=2, is_loop=False)
    return course(course_source(replace(design, pieces=parse_pieces(pieces, design.width_m))))


def upright(world):
    return body(world).rotation.transform_vector((0, 1, 0)).y


def test_a_coasting_car_trades_height_for_speed():
    world = World(Setup((stock_car(2),), sprint("straight 0.5, slope 2 -0.5, straight 2")))
    while body(world).translation.z > -0.45:
        run(world, 1)
    world.state.cars[0].power_cut = True
    before_mps = speed(world)
    while body(world).translation.z > -2.6:
        assert run(world, 1).state.frame < 120
    # The wheels' spin takes a tenth or so of what the car's height gives.
    assert 0.8 < (speed(world) ** 2 - before_mps**2) / (2 * 9.81 * 0.5) < 1


def test_the_fastest_car_keeps_its_tires_and_its_speed_on_the_steepest_bank():
    world = run(World(Setup((stock_car(1),), sprint("straight 2, bank 180 2 35"))), 45)
    leans_deg = []
    while not world.state.cars[0].lap_times_s:
        assert run(world, 1).state.frame < 200
        assert any(contact.piece.is_ball for contact in world.contacts) and speed(world) > 3.6
        leans_deg.append(math.degrees(math.acos(min(upright(world), 1))))
    assert max(leans_deg) == pytest.approx(35, abs=1.5)


def test_a_car_in_the_air_passes_the_route_points_below_it():
    world = run(World(Setup((stock_car(1),), sprint("straight 1.5, jump 1.6 0.3 0.2, straight 2"))), 130)
    assert len(world.state.cars[0].lap_times_s) == 1


def test_a_slow_car_falls_into_a_wide_gap_and_is_put_back():
    world = run(World(Setup((stock_car(2),), sprint("straight 0.5, jump 0.5 0.03 1.5, straight 1"))), 168)
    assert (world.state.cars[0].respawns, world.state.cars[0].lap_times_s) == (1, [])


def fly_the_first_hump(course_number, lift, side_m):
    """Counts the fastest car's frames in the air, and tells whether it stays upright and at speed throughout."""
    start = Start((0.09 + side_m, 0.05, 0.0))
    world = run(World(Setup((stock_car(1),), stock(course_number), AeroProfile(lift=lift), starts=(start,))), 40)
    air_frames, gets_through = 0, True
    while world.state.frame < 90:
        air_frames += not any(contact.piece.is_ball for contact in run(world, 1).contacts)
        gets_through &= upright(world) > 0.5 and speed(world) > 1
    return air_frames, gets_through


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2])
def test_downforce_keeps_the_fastest_car_on_the_road(number):
    """Whether a flying car then crashes is chaotic, so the flight itself is compared."""
    for side_m in (-0.012, 0.0, 0.012):
        (plain_frames, _), (pressed_frames, gets_through) = (fly_the_first_hump(number, k, side_m) for k in (1, 300))
        assert gets_through and pressed_frames < plain_frames


@pytest.mark.slow
@pytest.mark.parametrize(("number", "variant"), [(1, 2), (2, 3), (3, 1)])
def test_stock_cars_lap_the_stock_courses(number, variant):
    world = World(Setup((stock_car(variant),), stock(number)))
    while not all(state.lap_times_s for state in world.state.cars):
        assert run(world, 1).state.frame < 900
    assert not any(state.broken or state.respawns for state in world.state.cars)


@pytest.mark.parametrize(("variant", "speed_mps"), [(1, 3.8), (2, 3.0), (3, 3.5)])
def test_a_spinning_car_comes_round_as_far_on_a_mesh_as_on_its_cylinders(variant, speed_mps):
    """The straight's floor is the one ground that the engine's own cylinders roll on. Bare balls turn twice as far."""

    def turn_deg(ground):
        start = Start((0.0, RIDE_HEIGHT_M, 0.0), velocity_mps=(0.4, 0.0, -speed_mps))
        world = run(World(Setup((stock_car(variant),), ground, starts=(start,))), 1)
        centre, spin = body(world).center_of_mass, rp.Vec3(0, 8, 0)
        for each in (world.engine.rigid_bodies[handle] for handle in world.cars[0].handles.values()):
            each.angvel, each.linvel = each.angvel + spin, each.linvel + spin.cross(each.center_of_mass - centre)
        tail = body(run(world, 60)).position.transform_vector((0.0, 0.0, 1.0))
        return math.degrees(math.atan2(tail.x, tail.z))

    mesh = course(track(ground=box((-9, -0.1, -9), (9, 0, 1))))
    assert turn_deg(mesh) == pytest.approx(turn_deg(straight(8.0)), rel=0.2)
