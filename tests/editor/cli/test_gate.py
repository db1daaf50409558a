import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bake.loading.builtins import builtin_path
from bake.qa.gate import BUILTIN_BUDGETS_PATH
from bake.qa.signoffs import read_signoffs
from tests.results import bake_to
from tests.shapes import MM, node, pack_glb, ring, saved, spoke, tire, unpack_glb

pytestmark = pytest.mark.usefixtures("small_pictures")

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "samples"


def with_hub(material):
    return tire(node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), material))


def grazing(reach_mm=16.2):
    return tire(node("Spoke", spoke(reach_mm * MM)))


def write(path, document):
    path.write_text(document if isinstance(document, str) else json.dumps(document), "utf-8")
    return path


def edit_glb(path, change):
    document, binary = unpack_glb(path.read_bytes())
    change(document)
    path.write_bytes(pack_glb(document, binary))


@pytest.fixture
def parts(cli, tmp_path):
    """Two files share a name, and two share their bytes."""
    folder = tmp_path / "parts [v2]"
    for name, material in (("front", "abs"), ("old/front", "steel"), ("後輪", "abs")):
        bake_to(folder / f"{name}.glb", with_hub(material))
    assert cli("catalogue", folder, "-o", folder / "catalogue.json")[0] == 0
    return folder


@pytest.mark.parametrize("name", ["front", "old/front", "後輪"])
def test_a_missing_file_fails_though_another_has_its_name_or_its_bytes(cli, parts, tmp_path, name):
    assert cli("verify", parts)[0] == 0
    (parts / f"{name}.glb").unlink()
    status, out, _ = cli("verify", parts, "--json", "--junit", tmp_path / "out.xml")
    assert (status, json.loads(out)["ok"], json.loads(out)["missing"]) == (1, False, [name])
    (failed,) = ElementTree.parse(tmp_path / "out.xml").findall(".//testcase[failure]")
    assert Path(failed.get("name")) == parts / f"{name}.glb"
    assert "[catalogue-missing]" in cli("verify", parts)[1]
    assert cli("report", parts, "-o", tmp_path / "out.html")[0] == 1


def test_a_copy_is_unlisted_and_a_renamed_file_is_a_warning(cli, parts):
    copy = shutil.copy(parts / "old/front.glb", parts / "old/copy.glb")
    status, out, _ = cli("verify", parts, "--json")
    assert (status, json.loads(out)["unlisted"]) == (1, [str(copy)])
    (parts / "old/front.glb").unlink()
    status, out, _ = cli("verify", parts)
    assert status == 0 and "[catalogue-renamed]" in out
    assert cli("verify", parts, "--strict")[0] == 1


def test_a_mismatch_is_told_in_words_and_its_hashes_go_in_the_details(cli, parts, tmp_path):
    bake_to(parts / "front.glb", with_hub("aluminum"))
    shutil.copy(parts / "後輪.glb", parts / "old/front.glb")
    edit_glb(parts / "後輪.glb", lambda document: document["asset"].update(copyright="Lin"))
    out = cli("verify", parts, "--junit", tmp_path / "out.xml")[1]
    assert "weighs 15.06 g, but the catalogue has" in out and "a copy of front" in out and "differs in looks" in out
    assert not re.search("[0-9a-f]{64}", out) and "SHA-256 in the catalogue" in (tmp_path / "out.xml").read_text(
        "utf-8"
    )


@pytest.mark.parametrize("catalogue", [None, "{"])
def test_a_check_that_cannot_start_leaves_no_green_report(cli, tmp_path, catalogue):
    if catalogue:
        write(tmp_path / "catalogue.json", catalogue)
    assert cli("verify", tmp_path, "--junit", tmp_path / "out.xml")[0] == 2
    assert ElementTree.parse(tmp_path / "out.xml").getroot().get("errors") == "1"


def test_wildcards_are_expanded_without_a_shell(cli, parts):
    files = json.loads(cli("verify", parts / "*.glb", "--json")[1])["files"]
    assert [Path(each["path"]).name for each in files] == ["front.glb", "後輪.glb"]
    assert cli("verify", parts / "none*.glb")[0] == 2


def test_no_catalogue_is_written_of_files_that_are_not_admitted(cli, parts):
    before = (parts / "catalogue.json").read_bytes()
    saved(tire(), parts / "raw.glb")
    status, out, _ = cli("catalogue", parts, "-o", parts / "catalogue.json")
    assert (status, "raw.glb" in out, (parts / "catalogue.json").read_bytes()) == (1, True, before)


def test_a_signoff_holds_until_the_part_changes(cli, tmp_path):
    path = bake_to(tmp_path / "sub" / "wheel.glb", grazing())
    assert cli("verify", tmp_path, "--junit", tmp_path / "out.xml")[0] == 0
    assert "Spoke grazes" in ElementTree.parse(tmp_path / "out.xml").findtext(".//system-out")
    assert cli("verify", tmp_path, "--strict")[0] == 1
    assert cli("signoff", path, "grazing", "--node", "Hub", "--reason", "Wrong node")[0] == 2
    assert cli("signoff", path, "grazing", "--reason", "造型 {meant}")[0] == 0
    status, out, _ = cli("verify", tmp_path, "--strict")
    assert status == 0 and "[signed-off] Signed off (造型 {meant}): Spoke grazes" in out
    (finding,) = json.loads(cli("verify", path, "--strict", "--json")[1])["files"][0]["findings"]
    assert (finding["severity"], finding["code"], finding["signedOff"]) == ("warning", "grazing", "造型 {meant}")
    bake_to(path, grazing(16.3))
    status, out, _ = cli("verify", tmp_path, "--strict")
    assert status == 1 and "[signoff-lapsed]" in out


def test_an_error_cannot_be_signed_off(cli, tmp_path):
    path = bake_to(tmp_path / "wheel.glb", tire())
    digest = json.loads(cli("verify", path, "--json")[1])["files"][0]["digest"]
    write(tmp_path / "budgets.json", {"format": 1, "tire": {"max_mass_g": 1}})
    write(
        tmp_path / "signoffs.json",
        {"format": 1, "signoffs": [{"digest": digest, "code": "over-budget", "reason": "x"}]},
    )
    assert cli("verify", tmp_path)[0] == 1


@pytest.mark.parametrize(
    ("key", "enough", "said"),
    [
        ("max_mass_g", 20, "over the budget of 19.00 g"),
        ("max_colliders", 2, "Colliders: 2, and the budget allows 1"),
        ("max_grazing", 1, "Grazing parts: 1, and the budget allows 0"),
        ("max_size_mm", 33, "over the budget of 32.00 mm"),
    ],
)
def test_each_limit_holds_up_to_its_value(cli, tmp_path, key, enough, said):
    hub = node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), "aluminum")
    path = bake_to(tmp_path / "wheel.glb", tire(hub, node("Spoke", spoke(16.2 * MM))))
    if key == "max_mass_g":
        enough = json.loads(cli("inspect", path, "--json")[1])["manifest"]["geometry"]["massGrams"]
        said = "which is 1.00 g over the budget"
    for limit, expected in ((enough, 0), (enough - 1, 1)):
        budgets = write(tmp_path / "b.json", {"format": 1, "tire": {key: limit}, "roller": {key: 0}})
        status, out, _ = cli("verify", path, "--budgets", budgets)
        assert (status, "[over-budget]" in out, said in out) == (expected, bool(expected), bool(expected))


def test_a_track_has_budgets_too(cli, tmp_path):
    budgets = {"format": 1, "track": {"max_triangles": 1, "max_file_bytes": 1, "max_size_mm": 1, "max_colliders": 0}}
    out = cli("verify", SAMPLES / "track-5.glb", "--budgets", write(tmp_path / "b.json", budgets))[1]
    assert out.count("[over-budget]") == 4


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("budgets", '{"format": 1, "tire": {"max_mas_g": 5}}', "nearest known one is “max_mass_g”"),
        ("budgets", '{"format": 1, "Tyre": {}}', "nearest known one is “tire”"),
        ("budgets", '{"format": 1, "track": {"max_mass_g": 5}}', "“track.max_mass_g” is unknown"),
        ("budgets", '{"format": 1, "tire": {"max_mass_g": 5}, "tire": {}}', "“tire” is given twice"),
        ("budgets", '{"format": 1, "tire": {"max_mass_g": "5 g"}}', "without a unit"),
        ("budgets", '{"format": 1, "tire": {"max_grazing": false}}', "cannot be false"),
        ("budgets", '{"format": 1, "tire": 5}', "Give it limits"),
        ("budgets", '{"format": 2, "wing": {}}', "format 2, from a later version"),
        ("budgets", '{"format": 1, "tire": {}}', "sets no limit"),
        ("budgets", '{"tire": {}}', '{"format": 1, …}'),
        ("signoffs", '{"format": 1, "signoffs": [{"reson": "x"}]}', "nearest known one is “reason”"),
        ("signoffs", '{"format": 1, "signoffs": [{"digest": "ab", "code": "x", "reason": " "}]}', "[0].reason"),
        ("signoffs", '{"format": 1, "signoffs": [{"digest": "ab", "code": "x", "reason": "y"}]}', "all 64 digits"),
        ("catalogue", '[{"id": "a", "sha256": ""}, {"id": "builtin:a", "sha256": ""}]', "twice"),
    ],
)
def test_a_slip_in_a_typed_file_is_refused_by_name(cli, tmp_path, name, text, said):
    status, out, err = cli("verify", "builtin:chip-01", f"--{name}", write(tmp_path / "typed.json", text))
    assert (status, out, err.count("\n")) == (2, "", 1) and "typed.json" in err and said in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_stored_samples_open_as_notepad_saves_them(cli, tmp_path, encoding):
    shutil.copy(SAMPLES / "baked-tire-5.glb", tmp_path)
    for name in ("budgets", "signoffs", "catalogue"):
        text = (SAMPLES / f"{name}-1.json").read_text("utf-8")
        (tmp_path / f"{name}.json").write_text(text, encoding, newline="\r\n")
    out = cli("verify", tmp_path)[1]
    assert "over the budget of 1.00 g" in out and "[catalogue-" not in out
    assert [each.reason for each in read_signoffs(tmp_path / "signoffs.json")] == ["輻條刻意外露"]


def test_a_folder_is_baked_again_in_other_processes_and_a_bad_file_is_left_alone(cli, parts):
    good = (parts / "front.glb").read_bytes()
    edit_glb(parts / "front.glb", lambda document: document["extras"]["physics_manifest"].update(bakerRevision=0))
    (parts / "broken.glb").write_bytes(b"glTF")
    status, out, _ = cli("bake", parts, "-o", parts, "--json", "--jobs", 2)
    assert [each["status"] for each in json.loads(out)["files"]] == ["failed", "written", "unchanged", "unchanged"]
    assert (status, (parts / "front.glb").read_bytes(), (parts / "broken.glb").read_bytes()) == (2, good, b"glTF")
    assert cli("verify", parts, "--json", "--jobs", 2) == cli("verify", parts, "--json", "--jobs", 1)


def test_baking_into_a_subfolder_twice_does_not_nest(cli, parts):
    assert [cli("bake", parts, "-o", parts / "out")[0] for _ in range(2)] == [0, 0]
    assert len(list((parts / "out").rglob("*.glb"))) == 3


def test_the_builtins_meet_the_budgets_that_ship(cli):
    status, out, _ = cli("builtin", "verify", "--strict", "--json")
    assert status == 0 and str(BUILTIN_BUDGETS_PATH) in json.loads(out)["ruleFiles"]
    assert len(json.loads(out)["files"]) == 27


def test_diff_sees_a_change_to_the_stored_manifest_alone(cli, tmp_path):
    path = Path(shutil.copy(builtin_path("builtin:track-02"), tmp_path))
    edit_glb(path, lambda document: document["extras"]["physics_manifest"]["magnets"][0].update(strengthN=4))
    status, out, _ = cli("diff", "builtin:track-02", path)
    assert status == 1 and "Magnet · Strength  1.50 N → 4.00 N" in out
