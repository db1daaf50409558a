import hashlib
import json

import pytest

from tests.model_files import binary_stl
from tests.shapes import ring, saved, tire, unpack_glb


@pytest.fixture
def wheel(tmp_path):
    (tmp_path / "車輪 1.stl").write_bytes(binary_stl(ring(6, 13, -5, 5)))
    return tmp_path / "車輪 1.stl"


def test_baked_import_passes_admission_and_bakes_to_the_same_bytes(cli, wheel, tmp_path):
    first, second = tmp_path / "a.glb", tmp_path / "b.glb"
    status, printed, _ = cli("bake", wheel, "-o", first, "--type", "tire", "--assign", "Mesh=Hard Rubber", "--json")
    report = json.loads(printed)
    extras = unpack_glb(first.read_bytes())[0]["extras"]
    assert status == 0 and report["digest"] == extras["physics_manifest_digest"]
    assert report["sha256"] == hashlib.sha256(first.read_bytes()).hexdigest()
    assert extras["materials"] == [{"mesh_node": "Mesh", "material": "hard_rubber"}]
    assert cli("verify", first)[0] == cli("bake", first, "-o", second)[0] == 0
    assert first.read_bytes() == second.read_bytes()


def test_with_an_error_bake_writes_nothing_and_export_still_writes(cli, wheel, tmp_path):
    target = tmp_path / "a.glb"
    target.write_bytes(b"old")
    status, printed, _ = cli("bake", wheel, "-o", target, "--type", "tire", "--unit", "m")
    assert status == 1 and "nothing was written" in printed and "probably millimetres" in printed
    assert target.read_bytes() == b"old"
    assert cli("export", wheel, "-o", target, "--type", "tire", "--unit", "m")[0] == 1
    assert target.read_bytes().startswith(b"glTF")


@pytest.mark.parametrize("marker", [{}, {"open4wd_editor": {"version": 1}}])
def test_export_keeps_the_marker_and_drops_all_that_is_derived(cli, tmp_path, marker):
    source = saved(tire().with_extras(open4wd_source={"format": 1}, **marker), tmp_path / "source.glb")
    baked, exported = tmp_path / "baked.glb", tmp_path / "exported.glb"
    assert cli("bake", source, "-o", baked)[0] == 0
    assert "open4wd_editor" not in unpack_glb(baked.read_bytes())[0]["extras"]
    for origin, kept in ((source, marker), (baked, {})):
        assert cli("export", origin, "-o", exported)[0] == 0
        assert unpack_glb(exported.read_bytes())[0]["extras"].keys() == {"type", "material", "materials", *kept}


@pytest.mark.parametrize("command", ["bake", "export"])
def test_wrong_usage_is_one_line_and_changes_nothing(cli, wheel, tmp_path, command):
    before, target = wheel.read_bytes(), tmp_path / "a.glb"
    for words, told in [
        ((wheel, "-o", wheel), ".glb"),
        (("builtin:car-01", "-o", target, *(("--for", "game") if command == "export" else ())), "vehicle"),
        ((wheel, "-o", target, "--assign", "steel"), "NODE=MATERIAL"),
        (("builtin:tire-01", "-o", tmp_path / "no" / "a.glb"), "does not exist"),
    ]:
        status, printed, error = cli(command, *words)
        assert (status, printed, error.count("\n")) == (2, "", 1) and told in error
    assert wheel.read_bytes() == before and not target.exists()


def test_odd_extras_survive_baking_and_admission(cli, tmp_path):
    own = {"large": 2**61 + 1, "tiny": 1e-320, "none": None, "名稱": [{}]}
    source = saved(tire().with_extras(own=own), tmp_path / "source.glb")
    assert cli("bake", source, "-o", source)[0] == cli("verify", source)[0] == 0
    assert unpack_glb(source.read_bytes())[0]["extras"]["own"] == own
