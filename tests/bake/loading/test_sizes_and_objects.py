"""`--unit auto`, the warning for an implausible size, and `--only`."""

import json
import re

import numpy as np
import pytest

from bake import FileError, load
from bake.editing.fixes import offers
from bake.loading.load import ImportOptions
from bake.loading.writing import write_glb
from bake.model.mounts import mesh_bounds
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache
from editor.present import words
from tests import model_files
from tests.results import baked, codes, finding
from tests.shapes import MM, box, disc, node, part, saved
from tests.wheels import TREAD, car


def wheel_file(folder, suffix, across):
    shape = disc(across / 2, 0, across / 3)
    if suffix == ".glb":
        return saved(part(None, node("Wheel", shape)), folder / "a.glb")
    (folder / "a.stl").write_bytes(model_files.binary_stl(shape))
    return folder / "a.stl"


def longest_mm(source):
    return np.ptp(mesh_bounds(source), axis=0).max() / MM


@pytest.mark.parametrize(
    ("suffix", "across", "part_type", "expected_mm", "variant"),
    [
        (".stl", 66, "tire", 66, "own"),
        (".stl", 0.026, "tire", 26, "other"),
        (".stl", 2.6, "tire", 26, "other"),
        (".stl", 1.25, "tire", 31.75, "other"),
        (".stl", 700, "tire", 32, "fit"),
        (".stl", 0.2, "tire", 32, "fit"),
        (".stl", 66, "roller", 11, "fit"),
        (".glb", 26, "tire", 26, "other"),
        (".glb", 0.6, "tire", 32, "fit"),
        (".glb", 150, "body", 150, "other"),
    ],
)
def test_auto_takes_the_default_unit_then_another_then_the_standard_size(
    tmp_path, suffix, across, part_type, expected_mm, variant
):
    source = load(wheel_file(tmp_path, suffix, across), type=part_type, material="abs", unit="auto")
    result = baked(source)
    assert longest_mm(source) == pytest.approx(expected_mm, rel=1e-5)
    assert finding(result, "unit-found").values["variant"] == variant
    assert "wrong-unit" not in codes(result)


def test_a_fit_wins_over_auto(tmp_path):
    assert longest_mm(load(wheel_file(tmp_path, ".stl", 26), type="tire", unit="auto", fit=40)) == pytest.approx(40)


@pytest.mark.parametrize(
    ("suffix", "across", "option"),
    [(".stl", 700, "--fit 32"), (".glb", 0.6, "--fit 32"), (".glb", 1, "--fit 32"), (".stl", 0.026, "--unit m")],
)
def test_an_implausible_size_is_kept_and_names_the_option_and_fix_that_mend_it(tmp_path, suffix, across, option):
    path = wheel_file(tmp_path, suffix, across)
    result = baked(load(path, type="tire", material="rubber"))
    warning = finding(result, "wrong-unit")
    name, value = re.search(r"--(\w+) (\w+)", words.message(warning)).groups()
    assert (warning.severity, f"--{name} {value}") == ("warning", option)
    assert "inches" not in words.message(warning)
    mended = baked(load(path, type="tire", material="rubber", **{name: int(value) if name == "fit" else value}))
    fixed = offers(result, "change-unit")[0].result
    assert codes(mended) == codes(fixed) == []
    assert fixed.manifest.geometry.mass_grams == pytest.approx(mended.manifest.geometry.mass_grams, rel=1e-5)


def test_a_vehicle_takes_a_bare_model_at_a_plausible_size_and_says_so(tmp_path):
    loadout = read_loadout("builtin:car-01").with_part(["tire:FL"], str(wheel_file(tmp_path, ".glb", 26)))
    assembly = PartCache().assemble(loadout)
    assert assembly.mass.mass_kg < 0.3
    assert "26.00 mm" in words.message(finding(assembly, "part-rescaled"))


def test_a_part_with_its_type_and_mount_is_never_rescaled_unasked(tmp_path):
    path = saved(part("tire", node("Wheel", disc(0.1, 0, 0.05)), node("Mount_Tire")), tmp_path / "a.glb")
    assert longest_mm(PartCache().part(str(path), "tire").source) == pytest.approx(200)


@pytest.mark.parametrize("only", [["Front", "Front hub"], ["Axle"]])
def test_only_keeps_a_wheel_of_a_car_where_it_is(tmp_path, only):
    source = load(saved(car(), tmp_path / "car.glb"), type="tire", only=only, unit="auto")
    (tmp_path / "again.glb").write_bytes(write_glb(source))
    result = baked(load(tmp_path / "again.glb"))
    assert [each.node_name for each in result.manifest.proxies] == ["Front", "Front hub"]
    assert result.manifest.mounts["Mount_Tire"].position_m == pytest.approx((0.05, 0.01, -0.04), abs=1e-7)
    assert codes(result) == []


def test_a_mesh_stands_for_itself_and_not_for_its_children(tmp_path):
    source = load(saved(car(), tmp_path / "car.glb"), type="chip", only="Body", fit=30)
    assert [each.name for each in source.nodes] == ["Body", "Mount_Chip"]
    assert longest_mm(source) == pytest.approx(30)


def test_an_unknown_object_is_refused_with_the_choices(tmp_path):
    path = saved(part("tire", node("Tire", TREAD), node("Peg", box((0, 0, 0), (1, 1, 1)))), tmp_path / "a.glb")
    with pytest.raises(FileError, match=r"Tyre.*Tire, Peg"):
        load(path, only=["Tyre"])


def test_the_picked_objects_are_stored():
    options = ImportOptions(only=("輪", "Hub"))
    assert ImportOptions.from_json(json.loads(json.dumps(options.to_json()))) == options


@pytest.mark.parametrize(
    ("across", "part_type", "rivals_mm"),
    [(19 / 25.4, "roller", [19]), (1.25, "tire", [12.5]), (30, "body", [300]), (19, "roller", []), (0.026, "tire", [])],
)
def test_auto_warns_where_another_unit_is_plausible_too(tmp_path, across, part_type, rivals_mm):
    notes = load(wheel_file(tmp_path, ".stl", across), type=part_type, unit="auto").notes
    warnings = [note for note in notes if note.severity == "warning"]
    assert [note.values["other_size_m"] / MM for note in warnings] == pytest.approx(rivals_mm)


def test_the_first_fix_for_two_plausible_units_takes_the_other(tmp_path):
    source = load(wheel_file(tmp_path, ".stl", 19 / 25.4), type="roller", material="aluminum", unit="auto")
    fixed = offers(baked(source), "change-unit")[0].result
    assert (longest_mm(fixed.source), codes(fixed)) == (pytest.approx(19), [])
