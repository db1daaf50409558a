import json

import pytest

from tests.model_files import binary_stl
from tests.shapes import MM, disc, node, ring, saved, tire


@pytest.fixture
def wheel(tmp_path):
    (tmp_path / "車輪 1.stl").write_bytes(binary_stl(ring(6, 13, -5, 5)))
    return tmp_path / "車輪 1.stl"


def test_a_model_and_its_export_get_the_same_verdict(cli, wheel, tmp_path):
    options = ("--type", "tire", "--material", "rubber", "--json")
    status, printed, _ = cli("export", wheel, "--for", "game", "-o", tmp_path / "game.GLB", *options)
    flight = json.loads(printed)["preflight"]
    assert status == 0 and flight["arrival"]["scale"] == pytest.approx(32 / 26)
    assert flight.keys() == {"accepted", "arrival", "findings", "unchecked"}
    assert json.loads(cli("preflight", wheel, *options)[1]) == flight
    assert json.loads(cli("preflight", tmp_path / "game.GLB", "--json")[1]) == flight
    printed = cli("preflight", tmp_path / "game.GLB")[1]
    assert "would accept" in printed and "0.812500" in printed and "Similarity to other" in printed


def test_a_tire_with_no_material_does_not_become_abs_in_silence(cli, wheel, tmp_path):
    for command in (("preflight", wheel), ("export", wheel, "--for", "game", "-o", tmp_path / "game.glb")):
        printed = cli(*command, "--type", "tire")[1]
        assert "but see baking's warnings" in printed and "counts as abs" in printed
    flight = json.loads(cli("preflight", wheel, "--type", "tire", "--json")[1])
    assert flight["accepted"] and "material-missing" in [each["code"] for each in flight["findings"]]


def test_a_glb_is_judged_as_it_stands_unless_an_option_is_given(cli, tmp_path):
    cli("bake", "builtin:tire-02", "-o", tmp_path / "baked.glb")
    status, printed, _ = cli("preflight", tmp_path / "baked.glb")
    assert status == 1 and "would refuse" in printed and "export --for game" in printed
    assert cli("preflight", tmp_path / "baked.glb", "--type", "tire")[0] == 0


def test_a_refused_wheel_is_still_exported_and_says_why(cli, tmp_path):
    source = saved(tire(node("Stub", disc(2 * MM, 0, 13 * MM))), tmp_path / "stub.glb")
    printed = cli("export", source, "--for", "game", "-o", tmp_path / "game.glb")[1]
    assert "would refuse" in printed and "Stub stands 7.00 mm outside" in printed
    assert cli("preflight", tmp_path / "game.glb")[0] == 1


def test_wrong_usage_is_one_line_and_leaves_the_source_alone(cli, tmp_path):
    source = saved(tire(), tmp_path / "wheel.glb")
    before = source.read_bytes()
    for words, told in [
        (("export", source, "--for", "game", "-o", source), "is the source"),
        (("export", source, "--shrink-textures", "-o", source), "--for game"),
        (("preflight", "builtin:car-01"), "vehicle"),
        (("preflight", tmp_path / "none.glb"), "no such file"),
    ]:
        status, printed, error = cli(*words)
        assert (status, printed, error.count("\n")) == (2, "", 1) and told in error
    assert source.read_bytes() == before
