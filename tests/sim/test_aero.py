import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from bake.geometry.transform import Transform
from bake.model.manifest import AERO_DIRECTIONS, Aero, AeroAxis
from sim.aero import AeroBody, AeroProfile, Motion, aero_forces

NOSE_ONLY = Aero({"positiveZ": AeroAxis(0.01, (0, 0.02, 0))}, 0.2)
LOPSIDED = Aero(
    {
        key: AeroAxis(0.002 + 0.001 * k, (0.01 * k - 0.02, 0.03 - 0.007 * k, 0.004 * k * k - 0.05))
        for k, key in enumerate(AERO_DIRECTIONS)
    },
    0.3,
)


def close(found, expected, tolerance=1e-12):
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance)


def test_still_air_gives_the_impulses_of_the_games_conformance_vector():
    forces = aero_forces(AeroBody.of(NOSE_ONLY), 0.1, Motion(velocity_mps=(0, 0, -10)))
    close([each.point_world_m for each in forces.applications], [(0, 0.02, 0)] * 2)
    close([each.impulse_ns for each in forces.applications], [(0, 0, 0.01), (0, -0.002, 0)])
    close(forces.total_impulse_ns, (0, -0.002, 0.01))
    assert forces.force_scale == 1 and np.linalg.norm(forces.total_force_n) == pytest.approx(0.611882, abs=1e-6)


@pytest.mark.parametrize(
    ("wind_x", "yaw_rate", "lift_factor", "unscaled_n", "lift_point", "scale", "impulse", "torque"),
    [
        (6, 0, 0.2, (0.18, 0.144, -0.046102), (-0.022222, 0.017778, -0.021111), 1,
         (0.003, -0.00076837, 0.0024), (0.001187, 0.001800, -0.002576)),
        (6, 5, 0.2, (0.175114, 0.146633, -0.045680), (-0.021770, 0.017721, -0.021902), 1,
         (0.00291857, -0.00076133, 0.00244388), (0.001199, 0.001751, -0.002508)),
        (30, 0, -0.5, (2.794351, 0.447096, 1.414947), (-0.034483, 0.019310, 0.000345), 0.930176,
         (0.04332065, 0.02193583, 0.00693130), (0.005784, 0.025992, -0.097369)),
    ],
    ids=["crosswind", "with yaw", "gale"],
)  # fmt: skip
def test_crosswind_spin_and_limit_match_the_worked_example(
    wind_x, yaw_rate, lift_factor, unscaled_n, lift_point, scale, impulse, torque
):
    axes = {"positiveX": AeroAxis(0.005, (-0.04, 0.02, 0.01)), "positiveZ": AeroAxis(0.003, (0, 0.015, -0.06))}
    body = AeroBody.of(Aero(dict.fromkeys(AERO_DIRECTIONS, AeroAxis(0.004, (0, 0, 0))) | axes, lift_factor))
    forces = aero_forces(body, 0.15, Motion(velocity_mps=(0, 0, -8), spin_rad_s=(0, yaw_rate, 0)), (wind_x, 0, 0))
    assert [each.key for each in forces.applications] == ["positiveX", "positiveZ", "lift"]
    close([sum(each.force_n) / forces.force_scale for each in forces.applications], unscaled_n, 1e-6)
    close(forces.applications[-1].point_world_m, lift_point, 1e-6)
    close(forces.force_scale, scale, 1e-6)
    close(forces.total_impulse_ns, impulse, 1e-8)
    close(forces.torque_nm, torque, 1e-6)


def test_lift_follows_gravity_and_vertical_air_gives_none():
    body, forward = AeroBody.of(NOSE_ONLY), Motion(velocity_mps=(0, 0, -10))
    close(aero_forces(body, 1, forward, gravity_m_s2=(3, 4, 0)).total_force_n, (0.072, 0.096, 0.6))
    assert [each.key for each in aero_forces(body, 1, forward, gravity_m_s2=(0, 0, -9)).applications] == ["positiveZ"]


def test_a_car_that_moves_with_the_wind_feels_nothing():
    forces = aero_forces(AeroBody.of(LOPSIDED), 0.1, Motion(velocity_mps=(1, 2, 3)), (1, 2, 3))
    assert (forces.applications, forces.total_impulse_ns, forces.force_scale) == ((), (0, 0, 0), 1)


def test_a_mount_that_turns_the_body_round_puts_its_tail_into_the_air():
    turned = Transform((0, 0.01, 0.02), (0, 1, 0, 0)).matrix()
    drag, _ = aero_forces(AeroBody.of(LOPSIDED, turned), 1, Motion(velocity_mps=(0, 0, -10))).applications
    assert drag.key == "negativeZ"
    close(drag.force_n, (0, 0, 0.6 * 0.007 * 100))
    close(drag.point_world_m, (-0.03, 0.005, -0.03))


@given(st.integers(0, 10**6))
def test_any_pose_agrees_with_the_formulas_in_matrix_form(seed):
    random = np.random.default_rng(seed)
    pose, mount = Rotation.random(2, random)
    position, offset, centre, velocity, spin, wind, gravity = (
        random.normal(size=(7, 3)) * np.c_[[1, 0.02, 0.01, 9, 30, 9, 6]]
    )
    centre += position
    profile, mass_kg = AeroProfile(*random.uniform(0.3, 3, 3)), random.uniform(0.02, 0.3)

    axes = (pose * mount).apply(list(AERO_DIRECTIONS.values()))
    points = pose.apply(mount.apply([each.center_of_pressure_m for each in LOPSIDED.axes.values()]) + offset) + position
    air = wind - velocity - np.cross(spin, points - centre)
    areas = np.array([each.drag_area_m2 for each in LOPSIDED.axes.values()])
    sizes = profile.drag * areas * np.maximum((air * axes).sum(1), 0) * np.linalg.norm(air, axis=1)
    down = gravity / np.linalg.norm(gravity)
    lift = profile.lift * 0.3 * np.linalg.norm(np.cross(sizes @ axes, down)) * down
    all_forces, points = np.vstack([sizes[:, None] * axes, lift]), np.vstack([points, sizes @ points / sizes.sum()])
    cap = profile.max_weight_multiplier * mass_kg * np.linalg.norm(gravity)
    all_forces *= min(1, cap / np.linalg.norm(all_forces.sum(0)))

    body = AeroBody.of(LOPSIDED, Transform(tuple(offset), tuple(mount.as_quat())).matrix())
    forces = aero_forces(
        body, mass_kg, Motion(centre, velocity, spin, position, pose.as_quat()), wind, gravity, profile
    )
    close(forces.total_force_n, all_forces.sum(0), 1e-9)
    close(forces.torque_nm, np.cross(points - centre, all_forces).sum(0), 1e-9)
    close(forces.downforce_n, all_forces[-1] @ down, 1e-9)
