import math
from dataclasses import replace

import numpy as np
import pytest

from bake.model.manifest import Aero, AeroAxis
from sim.aero import AeroBody, AeroProfile
from sim.aero_lab import AeroTrial, Axles, Specimen, axle_loads_n, crosswind, drag_size_n
from sim.aero_sweeps import cap_speed_mps, solve, sweep_speed, sweep_wind_angle, with_unknown

FRONT_M2, SIDE_M2, WEIGHT_N = 0.002, 0.005, 0.15 * 9.81
CENTRE_M = (0.0, 0.01, 0.008)


def trial(side_z_m=0.02, lift_factor=0.25, speed_mps=6, **conditions):
    axes = {
        "positiveZ": AeroAxis(FRONT_M2, (0, 0.02, -0.03)),
        "negativeZ": AeroAxis(FRONT_M2, (0, 0.02, 0.06)),
        "positiveX": AeroAxis(SIDE_M2, (-0.03, 0.02, side_z_m)),
        "negativeX": AeroAxis(SIDE_M2, (0.03, 0.02, side_z_m)),
        "positiveY": AeroAxis(0.008, (0, 0, 0)),
    }
    body = AeroBody.of(Aero(axes, lift_factor))
    return AeroTrial(Specimen(body, 0.15, CENTRE_M, Axles(-0.048, 0.048, -0.008)), speed_mps=speed_mps, **conditions)


def test_forces_grow_with_the_square_of_speed_until_the_cap():
    sweep, cap_mps = sweep_speed(trial(), 80), math.sqrt(2 * WEIGHT_N / (0.6 * FRONT_M2 * math.hypot(1, 0.25)))
    drag_n = 0.6 * FRONT_M2 * np.minimum(sweep.speed_mps, cap_mps) ** 2
    np.testing.assert_allclose([sweep.drag_n, sweep.downforce_n], [drag_n, 0.25 * drag_n])
    assert cap_speed_mps(trial()) == pytest.approx(cap_mps)
    assert cap_speed_mps(trial(wind_speed_mps=10, wind_direction_deg=90)) == pytest.approx(cap_mps + 10)
    assert cap_speed_mps(trial(wind_speed_mps=30, gravity_m_s2=1.6)) == 0
    assert cap_speed_mps(trial(profile=AeroProfile(drag=0))) is None


def test_drag_moves_load_to_the_rear_and_downforce_adds_to_the_nearer_axle():
    sweep = sweep_speed(trial(), 20)
    drag_n = 0.6 * FRONT_M2 * sweep.speed_mps**2
    front_n = (WEIGHT_N * 0.040 + 0.25 * drag_n * 0.078 - drag_n * 0.028) / 0.096
    np.testing.assert_allclose([sweep.front_load_n, sweep.rear_load_n], [front_n, WEIGHT_N + 0.25 * drag_n - front_n])


def test_a_parked_car_with_its_nose_up_leans_on_the_rear_axle():
    parked, (cos, sin) = trial(speed_mps=0, pitch_deg=30, yaw_deg=70), (0.75**0.5, 0.5)
    front_n = WEIGHT_N * (0.040 * cos - 0.018 * sin) / 0.096
    assert axle_loads_n(parked, parked.forces()) == pytest.approx((front_n, WEIGHT_N * cos - front_n))


def test_yaw_turns_the_nose_left_and_pitch_raises_it_about_the_centre_of_mass():
    yawed, pitched = trial(yaw_deg=30), trial(pitch_deg=30)
    sizes = {each.key: math.hypot(*each.force_n) for each in yawed.forces().applications[:-1]}
    assert sizes == pytest.approx({"negativeX": 0.6 * SIDE_M2 * 18, "positiveZ": 0.6 * FRONT_M2 * 36 * 0.75**0.5})
    assert [each.key for each in pitched.forces().applications] == ["positiveY", "positiveZ", "lift"]
    np.testing.assert_allclose(yawed.matrix @ (*CENTRE_M, 1), (*CENTRE_M, 1), atol=1e-15)


def test_the_polar_follows_the_closed_form():
    polar = sweep_wind_angle(trial(speed_mps=8, wind_speed_mps=6, yaw_deg=40))
    angle = np.radians(polar.angle_deg)
    side_n, front_n = 60 * SIDE_M2 * np.sin(angle), 60 * FRONT_M2 * np.cos(angle)
    assert polar.airspeed_mps == 10
    np.testing.assert_allclose(polar.horizontal_force_n, np.hypot(side_n, front_n))
    np.testing.assert_allclose(polar.turns_into_wind, abs(side_n) * 0.012, atol=1e-15)


@pytest.mark.parametrize(("side_z_m", "verdict"), [(0.02, "into"), (-0.01, "away"), (0.00805, "neutral")])
def test_a_side_force_behind_the_centre_of_mass_turns_the_car_into_the_wind(side_z_m, verdict):
    found = crosswind(trial(side_z_m, speed_mps=4))
    assert (found.verdict, found.lever_m) == (verdict, pytest.approx(side_z_m - 0.008))
    assert found.moment_nm == pytest.approx(0.6 * SIDE_M2 * 3 * 5 * (side_z_m - 0.008))


@pytest.mark.parametrize(
    ("unknown", "quantity", "share", "expected"),
    [
        ("lift", "downforce", 0.1, 0.1 * WEIGHT_N / (0.25 * 0.6 * FRONT_M2 * 36)),
        ("drag", "downforce", 0.1, 0.1 * WEIGHT_N / (0.25 * FRONT_M2 * 36)),
        ("drag", "drag", 0.5, 0.5 * WEIGHT_N / (FRONT_M2 * 36)),
        ("what_if_lift_factor", "downforce", -0.01, -0.01 * WEIGHT_N / (0.6 * FRONT_M2 * 36)),
        ("max_weight_multiplier", "drag", 0.01, 0.01 * math.hypot(1, 0.25)),
    ],
)
def test_solving_gives_the_closed_form(unknown, quantity, share, expected):
    value = solve(trial(speed_mps=1), unknown, quantity, share, 6).value
    forces = with_unknown(trial(), unknown, value).forces()
    assert value == pytest.approx(expected)
    assert (forces.downforce_n if quantity == "downforce" else drag_size_n(forces)) == pytest.approx(share * WEIGHT_N)


def test_a_target_beyond_the_cap_or_of_the_wrong_sign_has_no_solution():
    capped = solve(trial(), "drag", "downforce", 0.6, 6)
    assert capped.value is None and capped.shares == pytest.approx((0, 2 * 0.25 / math.hypot(1, 0.25)))
    assert solve(trial(lift_factor=-0.2), "lift", "downforce", 0.1, 6).value is None
    assert solve(trial(), "lift", "downforce", 0, 0).value is None


def test_a_what_if_lift_factor_leaves_the_specimen_alone():
    what_if = replace(trial(), what_if_lift_factor=-0.5)
    assert what_if.forces().downforce_n == pytest.approx(-2 * trial().forces().downforce_n)
    assert what_if.specimen.body.lift_factor == 0.25
