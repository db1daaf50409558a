import json
import shutil
from pathlib import Path

import pytest

from bake.loading.builtins import shipped_catalogue
from bake.loading.references import is_vehicle
from bake.support.errors import FileError
from bake.vehicle.file import read_loadout
from bake.vehicle.part_cache import PartCache, load_vehicle
from editor.present import words
from tests.file_system import link_or_skip
from tests.loadouts import block, body, loadout_file, plain, write_loadout
from tests.shapes import saved

SAMPLES = Path(__file__).parents[2] / "samples"


def test_the_frozen_sample_opens_whole():
    made = load_vehicle(SAMPLES / "car-1.vehicle.json")
    assert [finding for finding in made.findings if finding.severity == "error"] == []
    assert made.loadout.car_name == "疾風號" and len(made.parts) == 12
    assert Path(made.part("tire:FL").reference).samefile(SAMPLES / "baked-tire-5.glb")
    assert made.part("weapon").mass_factor == 0.9307


def test_saving_elsewhere_keeps_references_right_and_unknown_keys_whole(tmp_path):
    own = {"notes": {"empty": [], "nothing": None}, "顏色": ""}
    tires = {"FL": "a.glb", "FR": "a.glb", "RL": "..\\b.glb", "RR": "./builtin:odd.glb", "spare": "x"}
    first = loadout_file(tmp_path / "one/car.vehicle.json", body="parts/殼.glb", tires=tires, **own)
    (tmp_path / "two/deep").mkdir(parents=True)
    write_loadout(read_loadout(first), second := tmp_path / "two/deep/car.vehicle.json")
    written = json.loads(second.read_bytes())
    assert written["format"] == 1 and own.items() <= written.items()
    assert (written["body"], written["chassis"]) == ("../../one/parts/殼.glb", "builtin:chassis-01")
    assert (written["tires"]["RL"], written["tires"]["spare"]) == ("../../b.glb", "x")
    loadout = read_loadout(first)
    assert read_loadout(second) == loadout
    write_loadout(loadout, first)
    assert read_loadout(first) == loadout
    assert any("tires.spare" in words.message(finding) for finding in load_vehicle(first).findings)


@pytest.mark.parametrize("folder", ["moved/cars", "shortcut"])
def test_a_folder_can_be_moved_or_reached_through_a_link(tmp_path, folder):
    path = loadout_file(tmp_path / "kit/cars/car.vehicle.json", body="../body.glb")
    saved(body(), tmp_path / "kit/body.glb")
    write_loadout(read_loadout(path), path)
    shutil.move(tmp_path / "kit", tmp_path / "moved")
    if folder == "shortcut":
        link_or_skip(tmp_path / "shortcut", tmp_path / "moved/cars")
    assert load_vehicle(tmp_path / folder / path.name).findings == ()


@pytest.mark.parametrize("spelling", ["passive_weight_split_pct", "passiveWeightSplitPct"])
def test_the_split_has_two_spellings_and_is_saved_once(tmp_path, spelling):
    path = loadout_file(tmp_path / "car.vehicle.json", **{spelling: 77.0})
    write_loadout(read_loadout(path), path)
    assert {key: value for key, value in json.loads(path.read_bytes()).items() if "plit" in key} == {
        "passive_weight_split_pct": 77
    }


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"format": 2}, "format 2, from a later version"),
        ({"format": "one"}, "not a vehicle format"),
        ({"tires": ["a.glb"]}, '"tires" is not an object'),
        ({"rollers": {"FL": 3}}, '"rollers.FL" is not text'),
        ({"passive_weight_split_pct": 1, "passiveWeightSplitPct": 2}, "disagree"),
    ],
)
def test_a_bad_loadout_is_refused_by_name_and_cause(tmp_path, changes, said):
    with pytest.raises(FileError, match=rf"car\.vehicle\.json.*{said}"):
        load_vehicle(loadout_file(tmp_path / "car.vehicle.json", **changes))


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "drag": 0.6}', "{"])
def test_other_files_are_not_taken_for_vehicles(tmp_path, text):
    (path := tmp_path / "other.json").write_text(text)
    with pytest.raises(FileError, match=r"other\.json"):
        load_vehicle(path)


@pytest.mark.parametrize(
    "reference",
    ["gone.glb", "cut.glb", ".", "nul\0.glb", "local:1234", "builtin:body-04", "builtin:track-01", "car.vehicle.json"],
)
def test_an_unreadable_part_marks_its_slot_and_keeps_its_reference(tmp_path, reference):
    (tmp_path / "cut.glb").write_bytes(b"glTF\2\0")
    path = loadout_file(tmp_path / "car.vehicle.json", body=reference)
    made = load_vehicle(path)
    assert [(each.severity, each.code, each.node) for each in made.findings] == [("error", "part-unreadable", "body")]
    assert len(made.parts) == 7 and made.figures.ground_clearance_m == 0.0066
    write_loadout(made.loadout, path)
    assert json.loads(path.read_bytes())["body"] == reference


def test_a_builtins_cid_stands_for_the_builtin(tmp_path):
    cid = next(entry["cid"] for entry in shipped_catalogue() if entry["id"] == "builtin:body-02")
    made = load_vehicle(loadout_file(tmp_path / "car.vehicle.json", body=cid))
    assert made.part("body").result.digest == load_vehicle("builtin:car-02").part("body").result.digest


def test_a_model_without_a_type_takes_its_slots(tmp_path):
    saved(plain("tire", block(10, 30, 30)).with_extras(type=None), tmp_path / "plain.glb")
    made = load_vehicle(loadout_file(tmp_path / "car.vehicle.json", rollers={"FL": "plain.glb"}))
    assert made.part("roller:FL").manifest.type == "roller"


def test_the_part_cache_bakes_a_part_once_and_again_when_its_file_changes(tmp_path):
    part_cache, path = PartCache(), saved(body(), tmp_path / "body.glb")
    first = part_cache.part(str(path), "body")
    assert part_cache.part(str(path), "body") is first
    (tmp_path / "next.glb").write_bytes(saved(body(high_mm=(20, 28, 50)), tmp_path / "b.glb").read_bytes())
    (tmp_path / "next.glb").replace(path)
    assert part_cache.part(str(path), "body").manifest.geometry.mass_grams == pytest.approx(2 * 16.8)


def test_vehicles_are_told_by_name():
    assert all(map(is_vehicle, ["builtin:car-01", "A.VEHICLE.JSON", Path("a.vehicle (1).json")]))
    assert not any(map(is_vehicle, ["builtin:tire-01", "car.glb"]))
