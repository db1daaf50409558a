import json
import shutil
from pathlib import Path

import pytest

import bake
from bake.editing.edits.declarations import SetMaterial
from bake.loading.load import root_extras
from editor.files.link import SourceLink, read_fingerprinted, rebuild_part
from editor.files.stored_link import link_of, with_link
from tests.shapes import MM, disc, node, saved, tire


@pytest.fixture
def part(tmp_path):
    """A baked part that follows the model beside it, with one stored edit."""
    (folder := tmp_path / "someone").mkdir()
    wheel = tire(node("Hub", disc(5 * MM, -4 * MM, 4 * MM), "aluminum"), node("Pin", disc(MM, 5 * MM, 6 * MM)))
    saved(wheel.with_extras(drawing="C:\\Users\\someone\\wheel.dwg"), folder / "model.glb")
    model, fingerprint = read_fingerprinted(folder / "model.glb")
    made = rebuild_part(SourceLink(model.path, fingerprint, edits=(SetMaterial(("Pin",), "steel"),)), model)
    bake.save(bake.derive(with_link(made.source, made.link, folder)), folder / "part.glb")
    return folder / "part.glb"


def after_a_reexport(path):
    link = link_of(root_extras(path), path)
    made = rebuild_part(link, read_fingerprinted(link.path)[0])
    assert not made.skipped
    return bake.derive(made.source)


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--assign", "Hub=steel", "--assign", "Pin=wood"),
        ("--material", "hard_rubber"),
        ("--only", "Tire"),
        ("--fit", 30, "--up", "z"),
        ("--type", "roller"),
        ("--type", "body", "--nose", "-x", "--up", "-z"),
    ],
    ids=str,
)
def test_options_outlast_a_reexport_and_the_link_leads_home_from_another_folder(cli, part, tmp_path, options):
    output = tmp_path / "copy.glb"
    assert [cli("bake", part, "-o", output, *options)[0] for _ in range(2)] == [0, 0]
    again = after_a_reexport(output)
    assert again.digest == root_extras(output)["physics_manifest_digest"]
    asked = json.loads(cli("inspect", part, "--json", *options)[1])["manifest"]
    assert again.manifest.type == asked["type"]
    assert again.manifest.geometry.mass_grams == pytest.approx(asked["geometry"]["massGrams"])
    assert again.manifest.geometry.aabb_max_m == pytest.approx(asked["geometry"]["aabbMaxM"])


def test_stored_edits_and_the_followed_model_are_not_replaced(cli, part):
    model = part.with_name("model.glb")
    before = part.read_bytes(), model.read_bytes()
    for words in (("export", part, "-o", part), ("bake", model, "-o", part), ("bake", part, "-o", model)):
        assert cli(*words)[0] == 2
    assert (part.read_bytes(), model.read_bytes()) == before


def test_a_part_does_not_replace_one_whose_model_only_has_the_same_name(cli, part, tmp_path):
    other = shutil.copytree(part.parent, tmp_path / "other") / part.name
    assert cli("bake", part, "-o", other)[0] == 2


def test_a_folder_baked_in_place_keeps_links_edits_and_models(cli, part):
    before = {path: path.read_bytes() for path in part.parent.iterdir()}
    assert cli("bake", part.parent, "-o", part.parent)[0] == 0
    assert {path: path.read_bytes() for path in part.parent.iterdir()} == before
    assert cli("bake", part.parent, "-o", part.parent, "--assign", "Hub=wood")[0] == 0
    assert [after_a_reexport(part).source.node(name).material for name in ("Hub", "Pin")] == ["wood", "steel"]


def test_a_release_holds_no_path_and_passes_the_gate(cli, part, tmp_path):
    saved(tire(node("D:/someone/hub.stl", disc(5 * MM, -4 * MM, 4 * MM))), part.with_name("named.glb"))
    release = tmp_path / "release"
    for outcome in ("3 written", "3 unchanged"):
        status, printed, _ = cli("bake", part.parent, "-o", release)
        assert status == 0 and outcome in printed and "[paths-removed]" in printed
    for data in map(Path.read_bytes, release.iterdir()):
        assert b"someone" not in data and b"open4wd_source" not in data
    assert cli("verify", release)[0] == cli("diff", part, release / "part.glb")[0] == 0
