import gc
import json
import re
import shutil
import weakref
from dataclasses import replace
from pathlib import Path

import pytest

import bake
from bake.loading.load import root_extras
from bake.part.figures import size_m
from editor.files.link import LINK_KEY
from tests import shapes
from tests.author import Author, choose
from tests.shapes import MM, glb, node, ring, tire

SAMPLES = Path(__file__).parents[3] / "samples"


def hub(half_width_mm, name="Hub"):
    return node(name, ring(3 * MM, 11.5 * MM, -half_width_mm * MM, half_width_mm * MM), "aluminum")


def undeclared(*nodes):
    return glb(shapes.part(None, *nodes, material=None))


def test_a_good_a_half_written_and_a_good_export(author, model):
    author.set_material("Hub", "steel")
    author.press("3")
    camera = author.view.camera

    author.export(model, glb(tire(hub(6.2), node("Pin", shapes.disc(2 * MM, -MM, MM)))))
    good = author.result
    assert author.roles["Hub"] == "grazing" and author.proxy("Hub").material == "steel"
    assert "New: Pin." in author.note and "is now “Grazes the rim, keeps collision”" in author.note
    assert author.panels.figures.mass_change.text().startswith("+")
    assert (author.view.camera, author.document.selection) == (camera, ("Hub",))

    author.export(model, glb(tire(hub(4)))[:700])
    assert author.result is good and "last good model" in author.note

    author.export(model, glb(tire(hub(4))))
    assert author.roles["Hub"] == "enclosed" and author.proxy("Hub").material == "steel"
    assert "Gone: Pin." in author.note and "last good model" not in author.note

    author.press("Ctrl+Z")
    assert author.result.digest == good.digest


def test_an_export_that_only_rounds_differently_shows_no_change_in_mass(author, model):
    before_g = author.mass_g
    shifted = shapes.moved(ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), (0.3, 0.2, 0.1))
    author.export(model, glb(tire(node("Hub", shifted, "aluminum", translation_m=(-0.3, -0.2, -0.1)))))
    assert author.mass_g != before_g
    assert (author.note, author.panels.figures.mass_change.text()) == ("Reloaded wheel.glb.", "")
    author.export(model, glb(tire(hub(5.01))))
    assert re.search(r"Mass \d+\.\d\d g → \d+\.\d\d g\.", author.note)


def test_watching_outlives_deleting_and_replacing(author, model):
    first = author.result
    author.export(model, None)
    assert author.result is first and "is gone" in author.note
    shapes.saved(tire(hub(2)), model.with_suffix(".tmp")).replace(model)
    author.wait(lambda: author.mass_g < first.manifest.geometry.mass_grams)
    assert author.note.startswith("Reloaded wheel.glb.")
    assert not author.window.isWindowModified()


def test_the_same_bytes_again_are_no_step(author, model):
    author.export(model, model.read_bytes())
    assert author.workspace.undo_stack.count() == 0 and not author.note


def test_a_run_of_reloads_keeps_two_steps(author, model):
    digests, sources = [author.result.digest], []
    for half_width_mm in (1, 2, 3, 4):
        author.export(model, glb(tire(hub(half_width_mm))))
        digests.append(author.result.digest)
        sources.append(weakref.ref(author.document.source))
    author.wait(lambda: author.panels.game.card.is_current)  # until then it holds the part that it checked last
    gc.collect()
    assert [source() is not None for source in sources] == [False, False, True, True]
    assert author.workspace.undo_stack.count() == 2
    for keys, index in (("Ctrl+Z", 3), ("Ctrl+Z", 0), ("Ctrl+Y", 3), ("Ctrl+Y", 4)):
        author.press(keys)
        assert author.result.digest == digests[index]


def test_an_edit_whose_node_is_gone_is_named_and_waits_for_it(author, model):
    author.set_material("Hub", "steel")
    author.export(model, glb(tire(hub(5, "Core"))))
    assert "Not applied again: Set the material of Hub." in author.note
    author.export(model, glb(tire(hub(4))))
    assert author.proxy("Hub").material == "steel"

    author.export(model, glb(tire(hub(5, "Core"))))
    author.click_button(author.workspace.follower.notice, "Forget These Edits")
    author.export(model, glb(tire(hub(4))))
    assert author.proxy("Hub").material == "aluminum"


def test_moves_and_deletions_are_made_again(author, model):
    author.export(model, glb(tire(hub(5), hub(1, "Spare"))))
    author.click_node("Spare")
    author.press("Del")
    author.click_node("Hub")
    author.type_number("move", "x", "0.5")
    author.export(model, glb(tire(hub(4), hub(2, "Spare"))))
    assert list(author.roles) == ["Tire", "Hub"]
    assert author.proxy("Hub").centroid_m == pytest.approx((0.5 * MM, 0, 0), abs=1e-9)


def test_the_fitted_scale_and_the_default_mount_stay_put(window, tmp_path):
    (path := tmp_path / "wheel.glb").write_bytes(undeclared(node("Tread", ring(0.2, 0.4, -0.1, 0.1))))
    author = Author(window, path)
    author.confirm_import()
    mount = author.result.manifest.mounts["Mount_Tire"]
    author.export(path, undeclared(node("Tread", ring(0.2, 0.5, -0.1, 0.3))))
    assert size_m(author.result.manifest) == pytest.approx((16 * MM, 40 * MM, 40 * MM))
    assert author.result.manifest.mounts["Mount_Tire"] == mount

    author.trigger(author.workspace.commands["import-settings"])
    choose(author.workspace.opener.dialog.unit, "cm")
    author.confirm_import()
    assert size_m(author.result.manifest) == pytest.approx((4 * MM, 10 * MM, 10 * MM))


def test_a_mount_placed_by_a_change_of_type_stays_put(author, model):
    for part_type in ("chassis", "battery"):
        author.choose(author.panels.part_card.type, part_type)
    mounts = author.result.manifest.mounts
    author.export(model, glb(tire(node("Hub", shapes.disc(5 * MM, 0, 20 * MM)))))
    assert author.result.manifest.type == "battery" and author.result.manifest.mounts == mounts


def test_an_export_that_lost_its_declarations_is_still_the_same_part(author, model):
    before = author.result.digest
    author.export(model, undeclared(*tire().nodes))
    assert author.result.digest == before and "physics did not change" in author.note


def test_a_saved_part_follows_its_model_after_moving_and_reopening(author, model, answers, tmp_path):
    (project := tmp_path / "project").mkdir()
    author.open(shutil.copy(model, project))
    author.set_material("Hub", "steel")
    answers.paths.append(project / "part.glb")
    author.press("Ctrl+S")
    assert root_extras(project / "part.glb")[LINK_KEY]["path"] == "wheel.glb"
    saved = author.result.digest

    author.open("builtin:roller-01")
    moved = project.rename(tmp_path / "moved")
    author.open(moved / "part.glb")
    assert author.result.digest == saved and not author.window.isWindowModified()

    author.open("builtin:roller-01")
    shapes.saved(tire(hub(6.2)), moved / "wheel.glb")
    author.open(moved / "part.glb")
    assert author.roles["Hub"] == "grazing" and author.proxy("Hub").material == "steel"
    assert author.note.startswith("Reloaded wheel.glb.") and author.window.isWindowModified()


def linked(path, /, **changes):
    link = {"format": 1, "path": "../wheel.glb", "sha256": "", "options": {}, "default_poses": {}, "edits": []}
    path.parent.mkdir(exist_ok=True)
    return shapes.saved(tire(hub(1)).with_extras(**{LINK_KEY: link | changes}), path)


def test_a_strangers_link_out_of_the_folder_waits_for_consent(window, model, tmp_path):
    author = Author(window, linked(tmp_path / "download" / "part.glb"))
    light_g = author.mass_g
    assert "outside its folder" in author.note
    author.click_button(author.workspace.follower.notice, "Follow It")
    assert author.result.digest == bake.derive(bake.load(model)).digest and author.mass_g > light_g


def test_a_link_that_cannot_be_used_is_named_and_the_part_opens_whole(author, model, tmp_path):
    for changes, words in (
        ({"format": 4}, "later version"),
        ({"path": model.as_posix().removeprefix(model.drive)}, "damaged at “path”"),
        ({"path": "//server/share/wheel.glb"}, "damaged at “path”"),
        ({"edits": [{"edit": "explode"}]}, "damaged at “edit”"),
    ):
        author.open(linked(tmp_path / "parts" / "part.glb", **changes))
        assert words in author.panels.notice.text()
        assert list(author.roles) == ["Tire", "Hub"] and author.workspace.follower.model_path.name == "part.glb"


def test_a_version_1_link_is_read_whole(window, tmp_path):
    link = json.loads((SAMPLES / "source-link-1.json").read_text())
    (tmp_path / "wheel.glb").write_bytes(undeclared(node("Tread", ring(0.4, 0.5, 0, 0.2)), replace(hub(5), name="Pin")))
    author = Author(window, linked(tmp_path / "part.glb", **link))
    assert [(each.node_name, each.material) for each in author.result.manifest.proxies] == [("Tire", "silicone")]
    assert size_m(author.result.manifest) == pytest.approx((8 * MM, 40 * MM, 40 * MM))
    assert author.result.manifest.mounts["Mount_Tire"].position_m == (0.001, 0, 0)
