import hashlib
import json

import pytest

from bake.model import canonical
from tests.shapes import box, node, pack_glb, saved, tire, unpack_glb
from tests.tracks import RAIN, track

RACE = ("--match", "決賽-1", "--round", 2, "--frames")


@pytest.fixture
def roofed(tmp_path):
    nodes = (
        node("Roof", box((-4, 1, -4), (0, 1.1, 4)), "pc"),
        node("Crate", extras={"entity_type": "decoration", "material": "wood", "destructible": True}),
        node("Lid", box((1, 0, 1), (2, 1, 2)), parent="Crate"),
    )
    return saved(track(*nodes), tmp_path / "roofed.glb")


def test_weather_gives_the_state_after_the_frames_asked_for(cli, roofed):
    digest = json.loads(cli("inspect", roofed, "--json")[1])["digest"]
    none, before, after = (json.loads(cli("weather", roofed, *RACE, frames, "--json")[1]) for frames in (0, 240, 241))
    seed = int.from_bytes(hashlib.sha256(f"決賽-1\x002\x00{digest}".encode()).digest()[:4], "little")
    assert (after["trackDigest"], after["seed"]) == (digest, seed)
    assert [(len(each["active"]), each["accumulatorX1000"]) for each in (none, before, after)] == [
        (0, 0),
        (2, 3570000),
        (3, 0),
    ]
    assert all(y == (1.1 if x < 0 else 0) for x, y, _ in (patch["pointM"] for patch in after["active"]))
    assert f"{seed}" in (table := cli("weather", roofed, *RACE, 241)[1]) and "Active patches: 3" in table


def test_a_track_with_an_error_gets_findings_and_no_schedule(cli, tmp_path):
    windy = saved(track(weather={**RAIN, "wind_speed_n": 2}), tmp_path / "windy.glb")
    status, out, _ = cli("weather", windy, *RACE, 10, "--json")
    assert status == 1 and "active" not in json.loads(out) and "wind_speed_mps" in out
    assert cli("bake", windy, "-o", tmp_path / "out.glb")[0] == 1 and not (tmp_path / "out.glb").exists()


def test_weather_refuses_what_is_no_track_and_numbers_out_of_range(cli, roofed, tmp_path):
    for words, named in [
        ((saved(tire(), tmp_path / "wheel.glb"), *RACE, 1), "not a track"),
        (("builtin:car-01", *RACE, 1), "not a track"),
        ((roofed, *RACE, -1), "--frames"),
        ((roofed, *RACE, 1, "--round", "1.5"), "--round"),
    ]:
        status, out, error = cli("weather", *words)
        assert (status, out, error.count("\n")) == (2, "", 1) and named in error


def test_inspect_lists_a_tracks_weather_and_solids(cli, roofed):
    rows = [line.split() for line in cli("inspect", roofed)[1].splitlines()]
    assert (
        ["Type", "Rain"] in rows and ["Roof", "pc", "12", "fixed"] in rows and ["Lid", "wood", "12", "entity"] in rows
    )


def test_a_baked_track_is_admitted_bakes_to_itself_and_exports_to_the_same_digest(cli, roofed, tmp_path):
    baked, again, editable = (tmp_path / f"{name}.glb" for name in ("baked", "again", "editable"))
    commands = [
        ("bake", roofed, "-o", baked),
        ("verify", baked),
        ("bake", baked, "-o", again),
        ("export", baked, "-o", editable),
    ]
    assert [cli(*words)[0] for words in commands] == [0] * 4 and baked.read_bytes() == again.read_bytes()
    digests = {json.loads(cli("inspect", path, "--json")[1])["digest"] for path in (roofed, baked, editable)}
    assert digests == {unpack_glb(baked.read_bytes())[0]["extras"]["physics_manifest_digest"]}


def forge_a_cell(document):
    document["extras"]["physics_manifest"]["weather"]["patch"]["exposure"]["topM"][5] = 0


def raise_the_roof(document):
    document["nodes"][1]["translation"] = [0, 0.0002, 0]


@pytest.mark.parametrize(("forge", "named"), [(forge_a_cell, "topM"), (raise_the_roof, "Roof")])
def test_admission_rebuilds_the_grid_and_the_solids_from_the_geometry(cli, roofed, forge, named):
    cli("bake", roofed, "-o", roofed)
    document, binary = unpack_glb(roofed.read_bytes())
    forge(document)
    document["extras"]["physics_manifest_digest"] = canonical.digest(document["extras"]["physics_manifest"])
    roofed.write_bytes(pack_glb(document, binary))
    status, out, _ = cli("verify", roofed)
    assert status == 1 and named in out and len(out) < 1500
