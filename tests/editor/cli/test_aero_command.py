import json

import numpy as np
import pytest

from tests.shapes import node, part, saved, tire, wedge

FRONT_M2 = 0.06 * 0.025


@pytest.fixture
def body(tmp_path):
    return saved(part("body", node("Shell", wedge())), tmp_path / "wedge.glb")


def query(cli, *words):
    status, out, _ = cli("aero", *words, "--json")
    assert status == 0
    return json.loads(out)


def test_a_wedge_gets_drag_and_downforce_about_its_centre_of_mass(cli, body):
    found = query(cli, body, "--velocity=0,0,-10", "--mass-g", 100)
    drag_n, lift_factor = 0.6 * FRONT_M2 * 100, np.sin(2 * np.arctan2(0.025, 0.12))
    np.testing.assert_allclose(found["totalImpulseNs"], np.array([0, -lift_factor, 1]) * drag_n / 60, rtol=1e-3)
    lever_m = (0, 0.025 / 2 - 0.025 / 3, -0.02)
    np.testing.assert_allclose(
        found["torqueNm"], np.cross(lever_m, [0, -lift_factor, 1]) * drag_n, rtol=0.02, atol=1e-8
    )
    assert [each["entry"] for each in found["applications"]] == ["positiveZ", "lift"] and found["forceScale"] == 1


def test_a_profile_sets_the_coefficients_and_the_bodys_own_mass_sets_the_limit(cli, body, tmp_path):
    (tmp_path / "p.json").write_text('{"format": 1, "drag": 6, "lift": 0, "max_weight_multiplier": 0.5}')
    found = query(cli, body, "--velocity=0,0,-10", "--profile", tmp_path / "p.json")
    cap_n = 0.5 * 9.81 * FRONT_M2 * 0.06 * 1050
    assert found["totalImpulseNs"] == pytest.approx([0, 0, cap_n / 60], rel=1e-4)
    assert found["forceScale"] == pytest.approx(cap_n / (6 * FRONT_M2 * 100), rel=1e-3)


def test_a_vehicle_uses_its_bodys_place_on_the_car_and_its_whole_mass(cli):
    vehicle = json.loads(cli("inspect", "builtin:car-01", "--json")[1])["vehicle"]
    found = query(cli, "builtin:car-01", "--velocity=0,0,-500")
    assert found["applications"][0]["pointWorldM"] == pytest.approx(
        vehicle["aero"]["positiveZ"]["centerOfPressureM"], abs=1e-8
    )
    assert np.linalg.norm(found["totalImpulseNs"]) * 60 == pytest.approx(2 * 9.81 * vehicle["massGrams"] / 1000)


def test_the_table_gives_shares_of_the_weight_and_says_when_nothing_blows(cli, body):
    assert "0.0900 N (9.2 % of weight)" in cli("aero", body, "--velocity=0,0,-10", "--mass-g", 100)[1]
    assert "no force" in cli("aero", body, "--velocity=0,0,0")[1]


@pytest.mark.parametrize(
    "option",
    [
        "--velocity=1,2",
        "--wind=nan,0,0",
        "--spin=0,inf,0",
        "--wind=1e300,0,0",
        "--wind=a,b,c",
        "--mass-g=0",
        "--mass-g=nan",
        "--profile=absent.json",
    ],
)
def test_a_bad_option_is_one_line_that_names_it(cli, body, option):
    status, out, error = cli("aero", body, "--velocity=0,0,-1", option, "--json")
    assert (status, out, error.count("\n")) == (2, "", 1) and option.partition("=")[2] in error


def test_a_tire_is_refused_unless_it_is_called_a_body(cli, tmp_path):
    wheel = saved(tire(), tmp_path / "wheel.glb")
    status, _, error = cli("aero", wheel, "--velocity=0,0,-1")
    assert status == 2 and "wheel.glb" in error and "--type body" in error
    assert query(cli, wheel, "--velocity=0,0,-1", "--type", "body")["totalImpulseNs"][2] > 0


def test_a_body_with_an_error_still_gives_its_forces_with_status_1(cli, tmp_path):
    body = saved(part("body", node("Shell", wedge(), "asphalt")), tmp_path / "road.glb")
    status, out, _ = cli("aero", body, "--velocity=0,0,-1")
    assert status == 1 and "positiveZ" in out and "material-forbidden" in out
