import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import bake
from tests.file_system import MARKUP
from tests.results import bake_to
from tests.shapes import MM, node, part, ring, saved, spoke, tire, wedge


def steel_hub():
    source = tire()
    return source.with_nodes(replace(source.node("Hub"), material="steel"))


@pytest.fixture
def folder(tmp_path):
    """A good file, a damaged one, an unbaked one, and a good one further down."""
    bake_to(tmp_path / "parts" / "a.glb", tire())
    (tmp_path / "parts" / f"b {MARKUP}&.glb").write_bytes(b"glTF")
    saved(tire(), tmp_path / "parts" / "c.glb")
    bake_to(tmp_path / "parts" / "deep" / "d.GLB", steel_hub())
    (tmp_path / "parts" / "notes.txt").write_text("not a model")
    return tmp_path / "parts"


def test_inspect_tells_which_nodes_collide_and_why(cli, tmp_path):
    source = tire().with_nodes(node("Spoke", spoke(16.04 * MM)))
    status, out, _ = cli("inspect", saved(source, tmp_path / "wheel.glb"))
    assert status == 0
    for text in ("Enclosed by outer rim, mass only", "in Tire, 1.00 mm clear", "2 of 3", "about the axle", "[grazing]"):
        assert text in out


def test_inspect_json_has_the_published_keys(cli, tmp_path):
    document = json.loads(
        cli("inspect", saved(part("body", node("Ramp", wedge())), tmp_path / "body.glb"), "--json")[1]
    )
    assert set(document) == {"manifest", "digest", "enclosure", "findings"}
    assert set(document["manifest"]) == {"version", "bakerRevision", "type", "geometry", "mounts", "proxies", "aero"}
    assert set(document["manifest"]["aero"]["negativeY"]) == {"dragAreaM2", "centerOfPressureM"}
    assert document["enclosure"] == [
        {"nodeName": "Ramp", "role": "exposed", "rim": None, "radialOvershootM": None, "axialOvershootM": None}
    ]


def test_inspect_shows_figures_and_exits_1_with_an_error(cli, tmp_path):
    status, out, _ = cli("inspect", saved(part(None, node("Ramp", wedge())), tmp_path / "plain.glb"))
    assert (status, "94.50 g" in out, "[type-missing]" in out) == (1, True, True)


@pytest.mark.parametrize("name", ["chassis", "body", "roller", "motor", "battery", "chip", "weapon", "track", "car"])
def test_inspect_and_diff_take_every_kind_of_builtin(cli, name):
    assert cli("inspect", f"builtin:{name}-02")[0] == 0
    status, out, _ = cli("diff", f"builtin:{name}-01", f"builtin:{name}-02")
    assert (status, out.count("→") > 1) == (1, True)


def test_verify_goes_on_past_a_bad_file(cli, folder):
    status, out, err = cli("verify", folder, "--json")
    assert [each["status"] for each in json.loads(out)["files"]] == ["admitted", "unreadable", "refused", "admitted"]
    assert (status, err.count("\n"), f"b {MARKUP}&.glb" in err) == (2, 1, True)
    assert [cli("verify", folder / name)[0] for name in ("deep", "c.glb", "none.glb")] == [0, 1, 2]


def test_verify_does_not_pass_an_empty_folder(cli, tmp_path):
    assert cli("verify", tmp_path)[0] == 2


def test_verify_writes_junit_xml(cli, folder, tmp_path):
    cli("verify", folder, "--junit", tmp_path / "report.xml")
    suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [[], ["error"], ["failure"], []]
    assert suite[1].get("name").endswith(f"b {MARKUP}&.glb")


def test_verify_checks_hashes_against_a_catalogue(cli, tmp_path):
    path, catalogue = bake_to(tmp_path / "tire-01.glb", tire()), tmp_path / "catalogue.json"
    catalogue.write_text(json.dumps([{"id": "builtin:tire-01", **bake.verify(path).hashes}]))
    assert cli("verify", tmp_path, "--catalogue", catalogue)[0] == 0
    bake_to(path, steel_hub())
    bake_to(tmp_path / "other.glb", steel_hub())
    status, out, _ = cli("verify", tmp_path, "--catalogue", catalogue)
    assert (status, out.count("[catalogue-mismatch]"), out.count("[catalogue-unlisted]")) == (1, 1, 1)
    path.unlink()
    assert json.loads(cli("verify", tmp_path, "--catalogue", catalogue, "--json")[1])["missing"] == ["builtin:tire-01"]
    catalogue.write_text("{}")
    assert cli("verify", path, "--catalogue", catalogue)[0] == 2


def test_diff_ignores_baking_and_node_order(cli, tmp_path):
    source = tire()
    reordered = saved(replace(source, nodes=source.nodes[::-1]), tmp_path / "b.glb")
    assert cli("diff", bake_to(tmp_path / "a.glb", source), reordered)[:2] == (0, "No physical difference\n")


def test_diff_names_the_node_and_shows_both_values(cli, tmp_path):
    wider = tire(node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 6.2 * MM), "steel"), node("Pin", spoke(9 * MM)))
    paths = saved(tire(), tmp_path / "a.glb"), saved(wider, tmp_path / "b.glb")
    status, out, _ = cli("diff", *paths)
    assert status == 1
    for text in (
        "aluminum → steel",
        "Enclosed by outer rim, mass only → Grazes the rim",
        "3.86 cm³ → 4.32 cm³",
        "Added",
    ):
        assert text in out
    rows = json.loads(cli("diff", *paths, "--json")[1])["differences"]
    assert {"slot": None, "node": "Hub", "field": "contact", "before": "none"} in rows


def test_diff_shows_enough_digits_for_a_tiny_change(cli, tmp_path):
    paths = [saved(part("body", node("Ramp", wedge(width))), tmp_path / f"{width}.glb") for width in (0.06, 0.0600002)]
    assert "94.5000 g → 94.5003 g" in cli("diff", *paths)[1]


def test_diff_pairs_the_files_of_two_folders(cli, folder, tmp_path):
    for name in ("a.glb", f"b {MARKUP}&.glb", "deep/d.GLB", "e.glb"):
        bake_to(tmp_path / "next" / name, tire())
    status, out, _ = cli("diff", folder, tmp_path / "next", "--json")
    assert [each["status"] for each in json.loads(out)["files"]] == [
        "same",
        "unreadable",
        "removed",
        "changed",
        "added",
    ]
    assert (
        status,
        cli("diff", tmp_path / "next", tmp_path / "next")[0],
        cli("diff", folder / "deep", tmp_path / "next")[0],
    ) == (2, 0, 1)


def test_diff_refuses_two_kinds_of_thing(cli, folder):
    assert cli("diff", folder, folder / "a.glb")[0] == cli("diff", "builtin:car-01", folder / "a.glb")[0] == 2
