import json

import pytest

from bake.generators.wheel_design import design_of
from bake.loading.load import load


@pytest.mark.parametrize(
    ("kind", "nodes"),
    [("tire", ["Tire", "Hub"]), ("roller", ["OuterRace", "InnerSleeve", "BearingHousing", "SealRings"])],
)
def test_a_new_wheel_passes_admission_and_is_the_same_every_time(cli, tmp_path, kind, nodes):
    first, second = tmp_path / "a.glb", tmp_path / "b.glb"
    status, out, _ = cli("new", kind, "-o", first, "--json")
    made = json.loads(out)
    assert (status, made["findings"], made["output"]) == (0, [], str(first))
    assert [proxy["nodeName"] for proxy in made["manifest"]["proxies"]] == nodes
    assert cli("verify", first)[0] == 0
    assert json.loads(cli("inspect", first, "--json")[1])["digest"] == made["digest"]
    assert "Wrote" in cli("new", kind, "-o", second)[1]
    assert first.read_bytes() == second.read_bytes()


def test_dimensions_and_materials_reach_the_manifest_and_the_stored_design(cli, tmp_path):
    words = "--diameter 26 --width 9.5 --bore 2 --rings 1 --tread lugs --material Hard-Rubber --assign Ring_1=copper"
    made = json.loads(cli("new", "tire", "-o", tmp_path / "a.glb", "--json", *words.split())[1])
    tire, ring, _ = made["manifest"]["proxies"]
    assert (tire["shape"]["radiusM"], tire["shape"]["halfHeightM"]) == (0.013, 0.00475)
    assert (tire["material"], ring["material"], ring["contact"]) == ("hard_rubber", "copper", "none")
    design = design_of(load(tmp_path / "a.glb"))
    assert (design.bore_mm, design.tread, design.rings) == (2, "lugs", 1)


@pytest.mark.parametrize("words", ["tire --diameter 9", "roller --diameter 9 --rings 3", "roller --crown 1"])
def test_defaults_make_room_for_the_values_that_are_given(cli, tmp_path, words):
    assert cli("new", *words.split(), "-o", tmp_path / "a.glb")[0] == 0


@pytest.mark.parametrize(
    ("words", "way_out"),
    [
        ("--bore 31", "Give 0.5 to 28"),
        ("--diameter -4", "Give 6 to 100"),
        ("--diameter nan", "Give 6 to 100"),
        ("--wall inf", "Give 0.5 to 11.5"),
        ("--rings " + "9" * 400, "Give 0 to 3"),
        ("--material lava", "Choose from: abs"),
        ("--assign Rim=steel", "Choose from: Tire, Hub"),
        ("-o a.stl", "ends in .glb"),
        ("-o no/such/folder/a.glb", "a.glb"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_made_is_refused_in_one_line_and_writes_nothing(cli, tmp_path, monkeypatch, words, way_out):
    monkeypatch.chdir(tmp_path)
    status, out, error = cli("new", "tire", "-o", "a.glb", *words.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert way_out in error
    assert not list(tmp_path.iterdir())
