import json
import subprocess
import sys

import pytest

from bake.vehicle.part_cache import load_vehicle
from tests.shapes import saved
from tests.tracks import ROUTE, track

pytest.importorskip("rapier3d")
CAR = "builtin:car-03"


@pytest.fixture
def drive(cli):
    def run(*words):
        status, out, err = cli("drive", CAR, "--json", *words)
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def test_the_bodies_add_up_to_the_vehicle(drive):
    document, assembly = drive("--frames", 2, "--cars", 2), load_vehicle(CAR)
    assert len(document["frameHashes"]) == len(document["cars"]) == 2
    assert document["colliders"] == 2 * sum(len(part.colliders) for part in assembly.parts)
    assert sum(body["massKg"] for body in document["cars"][0]["bodies"]) == pytest.approx(assembly.mass.mass_kg)
    assert 0 < document["stepMs"]["p50"] <= document["stepMs"]["p95"]


def test_wind_profile_and_match_reach_the_drive(drive, tmp_path):
    profile = tmp_path / "none.json"
    profile.write_text('{"format": 1, "drag": 0, "lift": 1, "max_weight_multiplier": 2}')
    calm, headwind, airless = (
        drive("--frames", 40, *more)["cars"][0]["distanceM"]
        for more in ((), ("--wind=0,0,30",), ("--wind=0,0,30", "--profile", profile))
    )
    assert headwind < 0.95 * calm and airless == pytest.approx(calm, rel=0.02)
    first, second = (drive("--frames", 1, "--track", "builtin:track-03", "--match", each) for each in "ab")
    assert first["frameHashes"] != second["frameHashes"]


def test_a_saved_state_goes_on_where_it_stopped(drive, cli, tmp_path):
    state = tmp_path / "run.state"
    first = drive("--frames", 12, "--save-state", state)["frameHashes"]
    assert first + drive("--frames", 8, "--load-state", state)["frameHashes"] == drive("--frames", 20)["frameHashes"]
    status, out, err = cli("drive", "builtin:car-01", "--load-state", state)
    assert (status, out) == (2, "") and "run.state" in err and "other cars" in err


def test_it_prints_a_readable_summary(cli):
    status, out, _ = cli("drive", CAR, "--frames", 60, "--cars", 2)
    assert status == 0 and "Top speed" in out and out.count("m/s") == 2


def test_a_track_with_an_error_is_not_driven(cli, tmp_path):
    status, out, _ = cli("drive", CAR, "--json", "--track", saved(track(weather={"type": "hail"}), tmp_path / "t.glb"))
    assert status == 1 and list(json.loads(out)) == ["findings"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["builtin:tire-01"], "not a vehicle"),
        ([CAR, "--track", "builtin:body-01"], "not a track"),
        ([CAR, "--cars", "9"], "1 to 8"),
        ([CAR, "--restore-every", "0"], "whole number"),
        ([CAR, "--wind=1,nan,0"], "three numbers"),
        (["missing.vehicle.json"], "missing.vehicle.json"),
    ],
)
def test_wrong_input_gets_one_line(cli, words, said):
    status, out, err = cli("drive", *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and said in err


def test_too_many_cars_for_the_start_are_refused(cli, tmp_path):
    narrow = {**ROUTE, "route": [{**point, "width_m": 0.4} for point in ROUTE["route"]]}
    status, _, err = cli("drive", CAR, "--cars", 3, "--track", saved(track(track=narrow), tmp_path / "narrow.glb"))
    assert status == 2 and "narrow.glb" in err and "at most 2" in err


def test_without_the_engine_only_the_drive_is_missing():
    script = (
        "import sys; sys.modules['rapier3d'] = None\n"
        "import sim, sim.aero, sim.weather, editor.workspaces.drive.workspace\n"
        "from editor.cli.main import main\n"
        f"assert main(['aero', '{CAR}', '--velocity=0,0,-3']) == 0\n"
        f"sys.exit(main(['drive', '{CAR}']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 2 and "pip install rapier3d" in done.stderr
