"""The slips of a re-bake, each put through the manual's recipe as it is written."""

import json
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bake.loading.builtins import builtin_path
from bake.qa.gate import BUILTIN_BUDGETS_PATH
from tests.editor.cli.test_gate import ROOT, edit_glb, grazing, with_hub, write
from tests.results import bake_to
from tests.shapes import MM, node, ring, tire

pytestmark = pytest.mark.usefixtures("small_pictures")

MANUAL = (ROOT / "docs" / "check-builtins.md").read_text("utf-8")
RECIPE, SIGNING = (
    [shlex.split(line)[1:] for line in block.splitlines()] for block in re.findall(r"```sh\n(.*?)```", MANUAL, re.S)
)
PARTS, LAST = Path("parts"), Path("last-release")
FRONT, SPARE, ROLLER = (PARTS / name for name in ("front.glb", "spare.glb", "side/roller.glb"))


@pytest.fixture(autouse=True)
def release(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bake_to(FRONT, with_hub("abs"))
    ROLLER.parent.mkdir()
    shutil.copy(builtin_path("builtin:tire-01"), SPARE)
    shutil.copy(builtin_path("builtin:roller-01"), ROLLER)
    write(PARTS / "budgets.json", re.search(r"```json\n(.*?)```", MANUAL, re.S)[1])
    assert cli(*RECIPE[1])[0] == 0
    shutil.copytree(PARTS, LAST)


def swap(a, b):
    first = a.read_bytes()
    shutil.copy(b, a)
    b.write_bytes(first)


def repaint(path):
    edit_glb(path, lambda tree: tree["materials"][0]["pbrMetallicRoughness"].update(baseColorFactor=[1, 0, 1, 1]))


def copy_with_other_bytes():
    repaint(Path(shutil.copy(SPARE, FRONT)))


def copy_of_a_changed_part():
    shutil.copy(bake_to(FRONT, with_hub("steel")), SPARE)


def move_aside():
    (PARTS / "old").mkdir()
    shutil.move(SPARE, PARTS / "old")


def verify(cli, *words):
    """Returns the status and every code, once the JSON and the JUnit report agree with the status."""
    status, out, _ = cli("verify", *words, "--json", "--junit", "out.xml")
    result = json.loads(out)
    assert result["ok"] == (status == 0) == (ElementTree.parse("out.xml").getroot().get("failures") == "0")
    return status, {finding["code"] for file in result["files"] for finding in file["findings"]}


SLIPS = {
    "a tire and a roller swapped": (lambda: swap(SPARE, ROLLER), "baseline-type"),
    "two tires swapped": (lambda: swap(SPARE, FRONT), "baseline-copy"),
    "a tire copied over another": (lambda: shutil.copy(SPARE, FRONT), "baseline-copy"),
    "a copy with other bytes": (copy_with_other_bytes, "baseline-copy"),
    "a copy of a changed part": (copy_of_a_changed_part, "baseline-copy"),
    "deleted": (ROLLER.unlink, "baseline-gone"),
    "moved aside": (move_aside, "baseline-gone"),
    # In two steps, because Wine ignores a rename that changes only the case.
    "another letter case": (lambda: SPARE.rename("aside").rename(PARTS / "Spare.glb"), "baseline-gone"),
    "another material": (lambda: bake_to(FRONT, with_hub("aluminum")), "baseline-limit"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_recipe_fails_on_a_slip_even_with_a_replaced_catalogue(cli, slip):
    make_slip, code = SLIPS[slip]
    make_slip()
    assert any(cli(*words)[0] == 1 for words in RECIPE)
    assert cli(*RECIPE[1], "--replace")[0] == 0
    status, codes = verify(cli, PARTS, "--baseline", LAST)
    assert status == 1 and code in codes


def test_the_recipe_passes_once_what_is_meant_is_signed_off(cli):
    bake_to(FRONT, with_hub("aluminum"))
    bake_to(PARTS / "rear.glb", grazing())
    assert [cli(*words)[0] for words in RECIPE] == [0, 0, 1, 1]
    assert [cli(*words)[0] for words in (*SIGNING, *RECIPE)] == [0] * 6
    bake_to(LAST / "front.glb", with_hub("steel"))
    assert verify(cli, PARTS, "--baseline", LAST)[0] == 1


def test_a_part_is_dropped_only_with_replace_and_a_signoff(cli):
    shutil.rmtree(ROLLER.parent)
    before = (PARTS / "catalogue.json").read_bytes()
    status, out, _ = cli(*RECIPE[1])
    assert (status, "Drops side/roller" in out, (PARTS / "catalogue.json").read_bytes()) == (1, True, before)
    assert json.loads(cli(*RECIPE[1], "--replace", "--json")[1])["dropped"] == ["side/roller"]
    assert [cli(*words)[0] for words in RECIPE[2:]] == [1, 1]
    assert cli("signoff", ROLLER, "baseline-gone", "--baseline", LAST, "--reason", "Retired")[0] == 0
    assert [cli(*words)[0] for words in RECIPE[2:]] == [0, 0]


def test_a_change_of_looks_is_listed_and_passes(cli):
    repaint(SPARE)
    edit_glb(FRONT, lambda tree: tree["asset"].update(generator="Another"))
    assert "Changes front, spare" in cli(*RECIPE[1])[1]
    status, out, _ = cli(*RECIPE[2])
    assert status == 0 and out.count("[baseline-looks]") == 1 and "Looks only 1" in out
    assert json.loads(cli(*RECIPE[3], "--json")[1])["changed"] == ["spare.glb"]
    assert cli("diff", LAST, PARTS)[:2] == (0, "looks  spare.glb\n2 same, 1 looks\n")


@pytest.mark.parametrize(("figure", "factor"), [("mass", 1), ("inertia", 1.1**2), ("drag", 1 / 1.1)])
def test_each_limit_on_change_holds_at_the_scaling_law(cli, figure, factor):
    shutil.copy(builtin_path("builtin:body-01"), LAST / "body.glb")
    assert cli("bake", "builtin:body-01", "--fit", 143, "-o", "body.glb")[0] == 0
    change_pct = 100 * (1.1**3 * factor - 1)
    for limit_pct, expected in ((change_pct + 3, 0), (change_pct - 3, 1)):
        write(Path("limits.json"), {"format": 1, "body": {f"max_{figure}_change_pct": limit_pct}})
        assert cli("verify", "body.glb", "--baseline", LAST, "--budgets", "limits.json")[0] == expected


def test_a_baseline_that_proves_nothing_does_not_pass(cli):
    Path("empty").mkdir()
    statuses = [cli("verify", PARTS, "--baseline", each)[0] for each in ("empty", "none", PARTS, LAST / "side")]
    assert statuses == [2, 2, 2, 1]
    (LAST / "spare.glb").write_bytes(b"glTF")
    assert verify(cli, PARTS, "--baseline", LAST) == (1, {"baseline-unreadable"})


@pytest.mark.parametrize("start", [".", PARTS, ROLLER.parent, ROLLER])
def test_rules_hold_wherever_the_check_starts(cli, start):
    assert verify(cli, start) == (0, set())
    repaint(ROLLER)
    write(PARTS / "budgets.json", {"format": 1, "roller": {"min_mass_g": 3}})
    write(ROLLER.parent / "budgets.json", {"format": 1, "roller": {"min_mass_g": 1}})
    assert verify(cli, start) == (1, {"catalogue-mismatch", "over-budget"})


def test_a_named_catalogue_finds_the_folder_that_it_lists(cli):
    shutil.move(PARTS / "catalogue.json", "list.json")
    Path("game").mkdir()
    shutil.move(PARTS, "game")
    assert [cli("verify", start, "--catalogue", "list.json")[0] for start in ("game", "game/parts")] == [0, 0]


def test_a_part_moved_aside_is_missing_and_so_is_an_emptied_folder(cli):
    move_aside()
    for name in ("front.glb", "spare.glb", "side/roller.glb"):
        (LAST / name).unlink()
    assert sorted(json.loads(cli("verify", ".", "--json")[1])["missing"]) == ["front", "side/roller", "spare", "spare"]


def test_the_verdict_says_that_no_rules_applied_and_names_a_near_miss(cli):
    (PARTS / "budgets.json").unlink()
    (PARTS / "catalogue.json").rename(PARTS / "catalog.json")
    said = (
        "Passed: 3 checked · No catalogue or budgets applied to 3 · catalog.json is ignored: rename it catalogue.json"
    )
    assert cli("verify", PARTS)[1].splitlines()[-1] == said


def test_a_signoff_follows_a_rename_but_not_a_copy(cli):
    rear = bake_to(Path("loose/rear.glb"), grazing())
    cli("signoff", rear, "grazing", "--reason", "Meant")
    Path("loose/a").mkdir()
    copies = [shutil.copy(rear, name) for name in ("loose/copy.glb", "loose/a/rear.glb")]

    def passing():
        return sum(each["ok"] for each in json.loads(cli("verify", "loose", "--strict", "--json")[1])["files"])

    assert passing() == 1 and [cli("verify", each, "--strict")[0] for each in (rear, *copies)] == [0, 1, 1]
    cli("signoff", copies[0], "grazing", "--reason", "Meant too")
    assert passing() == 2
    rear.rename("loose/renamed.glb")
    assert passing() == 2


def test_the_shipped_budgets_refuse_a_half_size_tire(cli):
    cli("bake", "builtin:tire-01", "--fit", 16, "-o", "half.glb")
    status, out, _ = cli("verify", "half.glb", "--budgets", BUILTIN_BUDGETS_PATH)
    assert status == 1 and out.count("under the floor") == 2


def test_what_the_game_would_refuse_is_a_warning(cli):
    bake_to(Path("proud.glb"), tire(node("Hub", ring(3 * MM, 11.9 * MM, -5 * MM, 8 * MM), "aluminum")))
    status, codes = verify(cli, "proud.glb")
    assert status == 0 and any(code.startswith("game-") for code in codes)
    assert verify(cli, "proud.glb", "--strict")[0] == 1
