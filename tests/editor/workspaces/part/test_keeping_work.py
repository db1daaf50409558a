import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSplitter

import bake
from bake.assets.admission import admit
from bake.loading.load import root_extras
from editor.files.link import LINK_KEY
from editor.shell.application import dispose
from editor.shell.window import MainWindow
from tests import shapes
from tests.author import Author
from tests.shapes import MM

OTHER_EDITOR = """
import sys
from editor.shell.application import Editor
from tests.author import Author
editor = Editor("en", "dark", interactive=True)
editor.window.show()
author = Author(editor.window, sys.argv[1])
author.click_node("Hub")
author.type_number("move", "x", "2000")
editor.window.autosave()
author.workspace.wait_for_autosave()
print(author.result.digest, flush=True)
sys.stdin.read()
"""


def test_save_writes_an_asset_that_passes_admission_beside_the_model(author, model, answers):
    exported = model.read_bytes()
    author.set_material("Hub", "steel")
    answers.paths.append(asset := model.with_name("part.glb"))
    author.press("Ctrl+S")
    assert answers.suggestions == [model.with_name("wheel-baked.glb")] and model.read_bytes() == exported
    assert admit(asset).status == "admitted" and admit(asset).result.digest == author.result.digest
    assert not author.window.isWindowModified()
    author.press("Ctrl+Z")
    assert author.window.isWindowModified()
    author.press("Ctrl+S")
    assert bake.load(asset).node("Hub").material == "aluminum"


def test_a_number_still_being_typed_is_saved(author, answers, tmp_path):
    author.click_node("Hub")
    field = author.panels.selection_card.transform.fields["move"][0]
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "0.25")
    answers.paths.append(tmp_path / "part.glb")
    author.press("Ctrl+S")
    assert bake.load(tmp_path / "part.glb").node("Hub").transform.translation_m == (0.25 * MM, 0, 0)


def test_the_followed_model_is_replaced_only_when_confirmed(author, model, answers):
    exported = model.read_bytes()
    author.click_node("Hub")
    author.grab(0)
    author.slide(8)
    author.release()
    answers.paths += [model, model]
    answers.choices += ["Cancel", "Replace"]
    author.press("Ctrl+S")
    assert model.read_bytes() == exported and author.window.isWindowModified()
    author.press("Ctrl+S")
    saved = author.result.digest
    assert admit(model).status == "admitted" and LINK_KEY not in root_extras(model)

    author.export(model, model.read_bytes().replace(b"Open4WD", b"open4wd") + bytes(4))
    assert author.result.digest == saved  # the move is in the file, and is not made a second time


def test_an_asset_that_becomes_an_export_is_not_saved_over(author, model, answers, tmp_path):
    bake_to = tmp_path / "part.glb"
    author.trigger(author.workspace.commands["stop-following"])
    answers.paths += [bake_to, None]
    author.press("Ctrl+S")
    author.export(bake_to, exported := shapes.glb(shapes.tire(shapes.node("Spoke", shapes.spoke(14 * MM)))))
    author.press("Ctrl+S")
    assert "Spoke" in author.roles and bake_to.read_bytes() == exported and not answers.paths


def test_an_asset_of_another_version_is_not_saved_in_place(window, answers, tmp_path):
    path = shapes.saved(shapes.tire().with_extras(open4wd_version=1), tmp_path / "game.glb")
    answers.paths.append(None)
    Author(window, path).press("Ctrl+S")
    assert answers.suggestions == [tmp_path / "game-baked.glb"] and root_extras(path)["open4wd_version"] == 1


def test_another_programs_change_to_the_saved_part_is_told(author, answers, tmp_path):
    answers.paths.append(path := tmp_path / "part.glb")
    author.press("Ctrl+S")
    author.export(path, shapes.glb(shapes.tire(shapes.node("Spoke", shapes.spoke(14 * MM)))))
    assert "Another program has changed part.glb" in author.document.conflict_notice.text() and "Hub" in author.roles
    author.click_button(author.document.conflict_notice, "Open It Again")
    assert "Spoke" in author.roles


def test_work_with_errors_is_saved_as_an_editable_glb(author, answers, tmp_path):
    author.click_node("Hub")
    author.type_number("move", "x", "2000")
    answers.choices.append("Save Editable GLB")
    answers.paths.append(path := tmp_path / "unfinished.glb")
    author.press("Ctrl+S")
    assert "physics_manifest" not in root_extras(path) and not author.window.isWindowModified()
    assert bake.derive(bake.load(path)).digest == author.result.digest


def test_an_export_for_the_game_has_no_link_and_saves_nothing(author, answers, tmp_path):
    author.set_material("Hub", "steel")
    answers.paths.append(path := tmp_path / "game.glb")
    author.press("Ctrl+E")
    assert not {LINK_KEY, "physics_manifest"} & root_extras(path).keys() and author.window.isWindowModified()


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failed_save_leaves_the_old_file_and_the_document_whole(
    author, answers, monkeypatch, tmp_path, number, words
):
    def fail(_):
        raise OSError(number, os.strerror(number))

    answers.paths.append(path := tmp_path / "part.glb")
    author.press("Ctrl+S")
    old = path.read_bytes()
    author.set_material("Hub", "steel")
    monkeypatch.setattr(os, "fsync", fail)
    answers.choices.append("Save")
    assert not author.window.close()
    assert words in author.dismiss_message() and path.read_bytes() == old
    assert author.proxy("Hub").material == "steel" and author.window.isWindowModified()


def test_opening_and_closing_ask_before_losing_work(author, answers, private_home):
    author.set_material("Hub", "steel")
    answers.choices += ["Cancel", "Cancel", "Discard"]
    author.open("builtin:tire-01")
    assert not author.window.close() and author.proxy("Hub").material == "steel"
    author.window.autosave()
    assert author.window.close()
    assert answers.questions == ["Save the changes to wheel.glb?"] * 3
    assert not list((private_home / "recovery").iterdir())


def test_a_killed_editor_is_recovered_and_a_running_one_is_left_alone(window, model, private_home):
    root = Path(__file__).parents[4]
    command = [sys.executable, "-c", OTHER_EDITOR, str(model)]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        try:
            digest = other.stdout.readline().strip()
            second = MainWindow()
            assert not Author(second).document.recovery_notice.text()
            second.close()
            dispose(second)
        finally:
            other.kill()

    author = Author(window)
    assert "unsaved changes to wheel.glb" in author.document.recovery_notice.text()
    author.click_button(author.document.recovery_notice, "Recover")
    assert author.result.digest == digest and window.isWindowModified()
    assert "error" in {finding.severity for finding in author.result.findings}
    assert len(list((private_home / "recovery").glob("*.autosave"))) == 1 and not author.document.recovery_notice.text()

    author.export(model, shapes.glb(shapes.tire(shapes.node("Hub", shapes.disc(5 * MM, -MM, MM)))))
    assert author.proxy("Hub").centroid_m[0] == pytest.approx(2) and author.note.startswith("Reloaded")


def test_the_layout_and_the_settings_come_back(author, qtbot):
    author.press("N")
    author.press("X")
    columns = author.panels.findChild(QSplitter)
    columns.moveSplitter(380, 1)
    sizes = columns.sizes()
    author.window.close()

    again = MainWindow()
    with qtbot.waitExposed(again):
        again.show()
    panels = Author(again).panels
    found = panels.findChild(QSplitter).sizes(), panels.tools.snap.isChecked(), "xray" in panels.physics.layers
    again.close()
    dispose(again)
    assert found == (sizes, True, True)


def test_opening_the_open_part_again_shows_what_was_just_saved(author, answers, tmp_path):
    answers.paths.append(path := tmp_path / "part.glb")
    author.press("Ctrl+S")
    author.set_material("Hub", "steel")
    answers.choices.append("Save")
    author.open(path)
    assert author.proxy("Hub").material == "steel" and not author.window.isWindowModified()


def test_a_name_still_being_typed_is_saved(author, answers, tmp_path):
    answers.paths.append(path := tmp_path / "part.glb")
    author.click_node("Hub")
    author.press("F2")
    QTest.keyClicks(author.window.focusWidget(), "Core")
    author.press("Ctrl+S")
    assert "Core" in bake.load(path).index_of
