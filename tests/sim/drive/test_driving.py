"""How a car moves: motor, rolling resistance, air, ramps, walls and odd wheels."""

import math

import numpy as np
import pytest

from bake.model.manifest import Battery, Motor
from sim.aero import AeroProfile
from sim.drive.course import Start
from sim.drive.powertrain import drive_of, full_charge
from sim.drive.setup import Setup
from sim.drive.world import World
from tests.cars import RIDE_HEIGHT_M, body, course, motor, plain_car, rolling, run, shell, speed, stock_car
from tests.shapes import MM, box, inside_out, node, part, prism, ring, tire
from tests.tracks import track

NO_AIR = AeroProfile(drag=0)
DRY = {"type": "normal"}


def moving_mass_kg(car):
    """With the tires' inertia, which must be spun up too."""
    spun = sum(each.mass.inertia_kg_m2[0, 0] / each.radius_m**2 for each in car if each.manifest.type == "tire")
    return sum(each.mass.mass_kg for each in car) + spun


def test_the_published_examples_of_the_drive():
    drive = drive_of(Motor(30, 800_000), Battery(900_000, 1000))
    assert (drive.torque_nm, drive.top_speed_mps) == pytest.approx((0.048, 8.4))
    assert [drive.thrust_at_n(0.15, each) / 60 for each in (0, 8.3, 9)] == pytest.approx([0.05, 0.015, 0])
    battery = Battery(380_000, 1000)
    assert drive_of(Motor(50, 10**6), battery).thrust_n == pytest.approx(2.375)
    assert drive_of(Motor(50, 10**6), battery, full_charge(battery) // 2).power_w == 190


def test_thrust_accelerates_the_car_as_newton_says():
    car = plain_car(motor=motor(torque_ratio=10))
    world = run(rolling(car, profile=NO_AIR), 30)
    assert speed(world) == pytest.approx(380 * 0.1 * 0.0002 / 0.016 / moving_mass_kg(car) * 0.5, rel=0.02)
    assert body(world).linvel.z < 0


def test_the_car_levels_off_at_its_top_speed_and_drains_its_battery():
    car = plain_car()
    world = run(rolling(car), 90)
    assert speed(world) == pytest.approx(2.85, rel=0.01)
    assert abs(body(world).translation.x / body(world).translation.z) < math.tan(math.radians(0.5))
    used = full_charge(car[3].manifest.battery) - world.state.cars[0].charge
    assert used == pytest.approx(90 * 380_000, rel=1e-3)


def plain_tire(radius_mm, material):
    return part("tire", node("Tire", ring(3 * MM, radius_mm * MM, -6 * MM, 6 * MM), material), node("Mount_Tire"))


def test_a_larger_tire_gives_no_more_top_speed():
    small, large = (run(World(Setup((plain_car(tire=plain_tire(each, "rubber")),))), 60) for each in (16, 20))
    assert speed(large) == pytest.approx(speed(small), rel=0.005)


def test_tires_of_more_inertia_lose_from_the_ground_but_land_as_flywheels_at_the_start():
    def car_with_hub(bore_mm):
        """Every such hub has the same mass."""
        hub = ring(bore_mm * MM, math.sqrt(bore_mm**2 + 27) * MM, -5 * MM, 5 * MM)
        return plain_car(tire=tire(node("Hub", hub, "steel")))

    near_axle = car_with_hub(3)
    near_tread = car_with_hub(10)
    assert speed(run(rolling(near_tread), 12)) < speed(run(rolling(near_axle), 12))
    assert speed(run(World(Setup((near_tread,))), 12)) > speed(run(World(Setup((near_axle,))), 12)) + 0.03


def test_the_motor_never_brakes_a_faster_car():
    powered, coasting = (speed(run(rolling(plain_car(), 4.0, powered=each), 30)) for each in (True, False))
    assert powered == pytest.approx(coasting, rel=1e-4) and powered > 3.8


def test_wheels_in_the_air_do_not_move_the_car():
    world = run(World(Setup((plain_car(),), starts=(Start((0, 3, 0)),), profile=NO_AIR)), 20)
    assert body(world, "tire:FL").angvel.norm() > 150
    assert abs(body(world).linvel.z) < 0.02


@pytest.mark.parametrize("slot", ["motor", "battery"])
def test_without_motor_or_battery_the_car_stays_put(slot):
    world = rolling(plain_car())
    world.break_part(0, slot)
    charge = world.state.cars[0].charge
    assert speed(run(world, 20)) < 0.005 and world.state.cars[0].charge == charge


def test_a_broken_tire_loses_its_quarter_of_the_drive():
    car, gains = plain_car(motor=motor(torque_ratio=10)), []
    for broken in ((), ("tire:FL",)):
        world = rolling(car, profile=NO_AIR)
        for slot in broken:
            world.break_part(0, slot)
        left = [each for each in car if each.slot not in broken]
        gains.append(speed(run(world, 12)) * moving_mass_kg(left))
    assert gains[1] / gains[0] == pytest.approx(0.75, abs=0.03)


def test_rolling_resistance_slows_a_coasting_car_by_the_published_budget():
    car = plain_car()
    world = run(rolling(car, 0.5, powered=False, profile=NO_AIR), 30)
    before = speed(world)
    weight_n = sum(each.mass.mass_kg for each in car) * 9.81
    assert before - speed(run(world, 240)) == pytest.approx(0.0001 * 1.2 * weight_n / moving_mass_kg(car) * 4, rel=0.1)


def test_a_parked_car_is_pushed_by_wind():
    calm, windy = (rolling(plain_car(), powered=False) for _ in range(2))
    windy.state.wind_mps = (0.0, 0.0, 15.0)
    assert abs(body(run(calm, 60)).translation.z) < 0.002
    car = windy.setup.cars[0]
    drag_n = 0.6 * car[1].manifest.aero.axes["positiveZ"].drag_area_m2 * 15**2
    assert body(run(windy, 60)).translation.z == pytest.approx(drag_n / moving_mass_kg(car) / 2, rel=0.05)


def test_a_coasting_car_slows_sooner_with_a_draggier_body():
    sleek, blunt = (4 - speed(run(rolling(plain_car(body=shell(each)), 4.0, powered=False), 60)) for each in (6, 30))
    assert blunt > 2.5 * sleek > 0


def test_the_profile_scales_the_drag_and_a_broken_body_feels_none():
    usual, doubled, bare = (rolling(plain_car(), 4.0, profile=AeroProfile(drag=each)) for each in (0.6, 1.2, 0.6))
    bare.break_part(0, "body")
    drags = [run(world, 1).aero[0].drag_n[2] for world in (usual, doubled, bare)]
    assert drags == pytest.approx([drags[0], 2 * drags[0], 0]) and drags[0] > 0


def test_a_square_wheel_bumps():
    def bounce_m(car):
        world = run(rolling(car), 30)
        return np.ptp([body(run(world, 1)).translation.y for _ in range(60)])

    block = node("Block", box((-6 * MM, -13 * MM, -13 * MM), (6 * MM, 13 * MM, 13 * MM)), "rubber")
    assert bounce_m(plain_car()) < 0.0002
    assert bounce_m(plain_car(tire=part("tire", block, node("Mount_Tire")))) > 0.003


@pytest.mark.parametrize("variant", [1, 2, 3])
def test_a_stock_car_climbs_a_ten_degree_ramp(variant):
    ramp = node("Ramp", prism([(0, 2), (0, -4), (6 * math.tan(math.radians(10)), -4)], 1, 3))
    world = run(World(Setup((stock_car(variant),), course(track(ramp, weather=DRY)))), 100)
    _, y, z = body(world).translation.to_tuple()
    assert z < 0.5 and y == pytest.approx((2 - z) * math.tan(math.radians(10)) + RIDE_HEIGHT_M, abs=0.003)
    assert body(world).rotation.transform_vector((0, 0, -1)).y == pytest.approx(math.sin(math.radians(10)), abs=0.02)


@pytest.mark.parametrize("variant", [1, 2, 3])
@pytest.mark.parametrize("heading_deg", [0, 35, 70])
def test_a_stock_car_does_not_pass_through_a_thin_wall_at_ten_metres_a_second(variant, heading_deg):
    walled = course(track(node("Wall", box((-40, 0, -0.002), (40, 2, 0)), "concrete"), weather=DRY))
    sin, cos = math.sin(math.radians(heading_deg)), math.cos(math.radians(heading_deg))
    half = math.radians(heading_deg / 2)
    start = Start((3, RIDE_HEIGHT_M, 0.4), (0, math.sin(half), 0, math.cos(half)), (-10 * sin, 0, -10 * cos))
    world, nearest_m = World(Setup((stock_car(variant),), walled, starts=(start,))), 1.0
    for _ in range(25):
        nearest_m = min(nearest_m, *(each.translation.z for _, each in run(world, 1).engine.rigid_bodies))
    assert 0 < nearest_m < 0.05


@pytest.mark.parametrize("winding", [lambda shape: shape, inside_out])
def test_a_floor_of_separate_tiles_is_as_smooth_as_one_slab(winding):
    materials = ("asphalt", "concrete", "asphalt")
    tiles = [
        node(f"Tile{k}", winding(box((0, -0.1, 3.4 - 0.4 * k), (4, 0, 3.8 - 0.4 * k))), materials[k % 3])
        for k in range(19)
    ]
    world = run(rolling(plain_car(), 2.8, at=(2, 3.5), course=course(track(*tiles, ground=None, weather=DRY))), 10)
    samples = np.array([(body(run(world, 1)).translation.y, speed(world)) for _ in range(100)])
    assert np.ptp(samples[:, 0]) < 0.0002 and samples[:, 1].min() > 2.75


def test_a_car_drives_under_sideways_gravity():
    on_its_side = (0, 0, -(0.5**0.5), 0.5**0.5)  # up is +X
    points = [node(f"RoutePoint_{k}", translation_m=(0, 0, z), rotation=on_its_side) for k, z in ((1, 3), (2, -3))]
    source = track(ground=box((-0.1, -4, -4), (0, 4, 4)), physics={"gravity_direction": [-1, 0, 0]}).with_nodes(*points)
    x, y, z = body(run(World(Setup((plain_car(),), course(source))), 80)).translation.to_tuple()
    assert x == pytest.approx(RIDE_HEIGHT_M, abs=0.0005) and abs(y) < 0.1 and z < 1
