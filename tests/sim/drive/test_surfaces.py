"""Weather patches, wear, heat and magnets."""

import math
from dataclasses import replace

import pytest

from sim.aero import AeroProfile
from sim.drive.course import Start
from sim.drive.magnets import magnet_targets
from sim.drive.setup import Setup
from sim.drive.world import World
from sim.weather import WeatherPatch
from tests.cars import RIDE_HEIGHT_M, block, body, course, motor, plain_car, roller, rolling, run, speed
from tests.shapes import MM, box, node, part, ring, tire
from tests.tracks import PATCH, RAIN, track

NO_SPAWNS = {**RAIN, "patch": {**PATCH, "spawn_rate_per_min": 0}}
FRONT_LEFT = 4


def everywhere(**patch):
    """A small floor that the first patch covers whole, wherever it lands."""
    weather = {**RAIN, "patch": {**PATCH, "radius_m": 1.0, **patch}}
    return track(ground=box((1.8, -0.1, 2.4), (2.2, 0, 3.2)), weather=weather)


def pull_away(source, torque_ratio=60, frames=14):
    return run(rolling(plain_car(motor=motor(torque_ratio=torque_ratio)), at=(2, 3), course=course(source)), frames)


def frictions(world):
    return {
        each.is_ball: world.engine.colliders[each.handle].friction
        for each in world.cars[0].pieces
        if each.part == FRONT_LEFT
    }


def test_a_car_in_rain_pulls_away_more_slowly_once_its_tires_slip():
    dry, wet = track(weather=NO_SPAWNS), everywhere(friction_modifier=0.3)
    assert speed(pull_away(wet)) < 0.85 * speed(pull_away(dry))
    assert speed(pull_away(wet, torque_ratio=10)) == pytest.approx(speed(pull_away(dry, torque_ratio=10)), rel=0.005)


@pytest.mark.parametrize(("modifier", "friction"), [(0.65, 0.87625), (0.5, 0.8125)])
def test_a_patch_changes_the_surface_before_the_frictions_are_averaged(modifier, friction):
    world = rolling(plain_car(), at=(2, 3), course=course(everywhere(friction_modifier=modifier)), powered=False)
    run(world, 5)
    for _, each in world.engine.rigid_bodies:
        each.linvel = (1.5, 0, 0)  # sideways, so that all four tires slide
    assert (1.5 - body(run(world, 4)).linvel.x) * 15 == pytest.approx(friction * 9.81, rel=0.02)
    assert frictions(world)[False] == pytest.approx(1.2)  # walls and other cars still meet a dry tire


def test_overlapping_patches_act_once_and_leave_with_the_wheel():
    world = rolling(plain_car(), at=(2, 3), course=course(track(weather=RAIN)))
    run(world, 1)
    patches = tuple(WeatherPatch(k, "rain", (2, 0, 3), (0, 1, 0), 0.3, 0, 9999, 0.65, 1.5) for k in (3, 4, 5))
    world.weather = replace(world.weather, active=patches)
    run(world, 3)
    assert {contact.patch.id for contact in world.contacts} == {3}
    assert (frictions(world)[True] + 0.85) / 2 == pytest.approx(0.87625)
    assert frictions(run(world, 30))[True] == pytest.approx(1.2)


def test_patches_spare_a_wheel_in_the_air_a_moving_entity_and_a_belly():
    patch = WeatherPatch(0, "rain", (2, 0, 3), (0, 1, 0), 1.0, 0, 9999, 0.65, 1.5)
    belt = node(
        "Belt", box((1, -0.1, 2), (3, 0, 4)), extras={"entity_type": "kinematic_conveyor", "material": "asphalt"}
    )
    on_belt = rolling(plain_car(), at=(2, 3), course=course(track(belt, ground=box((-9, -1, -9), (-8, 0, -8)))))
    flying = World(Setup((plain_car(),), course(track()), starts=(Start((2, 0.025, 3), velocity_mps=(0, 0.5, 0)),)))
    upside_down = World(Setup((plain_car(),), course(track()), starts=(Start((2, 0.0335, 3), (0, 0, 1, 0)),)))
    for world, touches in ((on_belt, True), (flying, False), (upside_down, True)):
        world.weather = replace(run(world, 1).weather, active=(patch,))
        run(world, 4)
        assert bool(world.contacts) == touches
        assert not world.state.cars[0].patched and not any(contact.patch for contact in world.contacts)


def test_a_patch_multiplies_rolling_resistance():
    def rolling_j(source):
        world = run(rolling(plain_car(), 0.3, at=(2, 3), course=course(source), powered=False), 20)
        return sum(contact.rolling_j for contact in world.contacts)

    assert rolling_j(everywhere(rolling_modifier=2.5)) == pytest.approx(
        2.5 * rolling_j(track(weather=NO_SPAWNS)), rel=0.02
    )


def test_a_sideways_skid_wears_the_tread_by_four_times_the_energy_lost():
    world = run(rolling(plain_car(), powered=False, profile=AeroProfile(drag=0)), 5)
    car = world.setup.cars[0]
    for _, each in world.engine.rigid_bodies:
        each.linvel = (2.5, 0, 0)
    lost_j = sum(each.mass.mass_kg for each in car) * 2.5**2 / 2
    state = run(world, 30).state.cars[0]
    tread = car[FRONT_LEFT].manifest.proxies[0]
    assert sum(state.fatigue[4:8]) * tread.wear_capacity_j == pytest.approx(4 * lost_j, rel=0.1)
    warmed_j = (
        sum(each - 20 for each in state.temperatures_c[4:8]) * car[FRONT_LEFT].manifest.geometry.heat_capacity_j_per_c
    )
    assert warmed_j == pytest.approx(lost_j, rel=0.1)


@pytest.mark.parametrize("all_colliders", [False, True])
def test_an_enclosed_hub_takes_no_wear_but_holds_heat(all_colliders):
    def worn(hub_material):
        hub = node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), hub_material)
        world = run(rolling(plain_car(tire=tire(hub)), all_colliders=all_colliders), 30)
        state = world.state.cars[0]
        return state.fatigue[FRONT_LEFT], state.temperatures_c[FRONT_LEFT] - 20

    # Equally dense. Silicone is 2.5 times weaker; both have the same specific heat, and polyethylene far more.
    (strong_wear, strong_heat), (weak_wear, _), (_, slow_heat) = worn("abs"), worn("silicone"), worn("pe")
    assert strong_wear > 0 and weak_wear == pytest.approx(strong_wear, rel=1e-3)
    assert slow_heat < 0.85 * strong_heat


def test_a_hot_tire_wears_up_to_three_times_as_fast_and_a_worn_one_breaks():
    cool, hot, worn = (rolling(plain_car()) for _ in range(3))
    hot.state.cars[0].temperatures_c[FRONT_LEFT] = 149.9
    worn.state.cars[0].fatigue[FRONT_LEFT] = 0.9999
    cool_wear, hot_wear, _ = (run(world, 8).state.cars[0].fatigue[FRONT_LEFT] for world in (cool, hot, worn))
    assert hot_wear == pytest.approx(3 * cool_wear, rel=0.01)
    assert worn.state.cars[0].broken == {FRONT_LEFT} and len(worn.engine.rigid_bodies) == 8


def test_motor_and_battery_warm_as_the_closed_form_says():
    car = plain_car()
    state = run(rolling(car), 120).state.cars[0]
    for index, share in ((2, 0.2), (3, 0.02)):
        geometry = car[index].manifest.geometry
        conductance = geometry.ambient_conductance_w_per_c
        rise = share * 380 / conductance * (1 - math.exp(-2 * conductance / geometry.heat_capacity_j_per_c))
        assert state.temperatures_c[index] - 20 == pytest.approx(rise, rel=0.002)
    assert state.temperatures_c[:2] == [20, 20]


def test_a_plastic_motor_melts_and_the_car_coasts():
    world = rolling(plain_car(motor=motor(material="abs")))
    world.state.cars[0].temperatures_c[2] = 79.0
    state = run(world, 30).state.cars[0]
    assert state.broken == {2} and 10 <= state.break_frames[2] <= 20
    assert world.drives[0].power_w == 0 and speed(world) > 0.5


def test_a_hard_blow_breaks_a_weak_part_and_a_tap_does_not():
    def broken_at(speed_mps):
        nose = part("body", node("Spike", block((-2, 21, -120), (2, 25, 0))), material="wood")
        walled = course(track(node("Wall", box((-4, 0, 2), (4, 1, 2.5)), "concrete")))
        world = rolling(plain_car(body=nose), speed_mps, at=(2, 2.75), course=walled, powered=False)
        return run(world, 20).state.cars[0].broken

    assert (broken_at(0.8), broken_at(5.0)) == (set(), {1})


def magnet_track(strength_n):
    magnet = node(
        "Magnet",
        box((1.9, -0.06, 2.9), (2.1, -0.04, 3.1)),
        "magnet_floor",
        extras={"magnet_source_strength_n": strength_n},
    )
    return course(track(magnet, weather=NO_SPAWNS))


def pull_n(car, strength_n=5.0, broken=(), **options):
    world = rolling(
        car, at=(2, 3), course=magnet_track(strength_n), powered=False, profile=AeroProfile(drag=0), **options
    )
    for slot in broken:
        world.break_part(0, slot)
    return body(run(world, 1)).user_force


def test_a_magnet_floor_pulls_a_steel_part_by_the_inverse_square():
    car = plain_car(motor=motor(material="steel"))
    offset = -car[2].matrix[:3, 3] - (0, RIDE_HEIGHT_M + 0.05, 0)
    susceptibility = magnet_targets(World(Setup((car,))).cars[0])[0][1]
    assert pull_n(car).to_tuple() == pytest.approx(
        5 * susceptibility * 0.0008 * offset / math.hypot(*offset) ** 3, abs=1e-4
    )
    assert susceptibility > 0.5 and pull_n(car, broken=["motor"]).norm() == 0


def test_a_part_shares_its_pull_among_its_magnetic_proxies():
    halves = (node(name, block((x, -8, -12), (x + 2, 8, 12))) for name, x in (("Left", -2), ("Right", 0)))
    whole = node("Can", block((-2, -8, -12), (2, 8, 12)))
    split, single = (pull_n(plain_car(motor=motor(*each, material="steel"))).y for each in (halves, [whole]))
    assert split == pytest.approx(single, rel=0.002)


@pytest.mark.parametrize("all_colliders", [False, True])
def test_enclosed_steel_is_no_magnet_target(all_colliders):
    assert pull_n(plain_car(roller=roller()), all_colliders=all_colliders).norm() == 0
    assert pull_n(plain_car(roller=roller(material="steel")), all_colliders=all_colliders).y < -0.1


def test_only_a_broken_parts_pull_is_lost():
    both = plain_car(motor=motor(material="steel"), roller=roller(material="steel"))
    rollers_only = pull_n(plain_car(roller=roller(material="steel")))
    assert pull_n(both, broken=["motor"]).to_tuple() == pytest.approx(rollers_only.to_tuple())
    assert pull_n(both).y < rollers_only.y - 0.1
