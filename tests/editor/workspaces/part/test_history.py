"""Stored edits, fixes that retire, dismissed warnings, folded repeats and the baseline, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from bake.editing.edits.placing import TuckIn
from bake.editing.tracking import review_edits, state_of
from bake.geometry.transform import Transform
from tests.author import Author
from tests.shapes import MM, box, glb, node, ring, saved, tire


def wheel(hub_from_mm, hub_to_mm):
    return tire(node("Hub", ring(3 * MM, 11.5 * MM, hub_from_mm * MM, hub_to_mm * MM), "aluminum"))


def rows(tree):
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return [(item.text(0), item.text(1)) for item in items]


def press_in_row(author, index, name):
    findings = author.panels.findings
    author.click(findings.itemWidget(findings.topLevelItem(index), 1).findChild(QAbstractButton, name))


def apply_fix(author, name):
    press_in_row(author, 0, name)
    author.click(author.panels.fix_bar.apply_button)


def toggle_edit(author, index):
    edits = author.panels.history.edits
    author.click_row(edits, index)
    QTest.keyClick(edits, Qt.Key.Key_Space)
    author.wait()


def test_a_tuck_in_retires_when_the_model_is_mended_and_returns_with_the_fault(window, tmp_path, answers):
    model = saved(wheel(-5.5, 6.23), tmp_path / "wheel.glb")
    author = Author(window, model)
    apply_fix(author, "tuck-in")
    answers.paths.append(baked := tmp_path / "baked.glb")
    author.press("Ctrl+S")
    author.open("builtin:motor-01")
    author.open(baked)

    author.export(model, glb(wheel(-6, 6)))
    assert author.roles["Hub"] == "enclosed"
    assert "Retired, since the model no longer needs it: Tuck in Hub" in author.note
    assert rows(author.panels.history.edits) == [("Tuck in Hub", "retired")]
    author.export(model, glb(wheel(-6, 5)))
    assert "Retired" not in author.note

    author.export(model, glb(wheel(-5.5, 6.23)))
    assert author.roles["Hub"] == "enclosed" and "the fault is back: Tuck in Hub" in author.note


@pytest.mark.parametrize(
    ("source", "state"), [(wheel(-6, 6), "retired"), (wheel(-6.1, 5), "retired"), (wheel(-5, 6.4), "on")]
)
def test_a_tuck_in_stored_without_its_finding_is_made_only_where_it_helps(source, state):
    edit = TuckIn.by(["Hub"], Transform((-0.23 * MM, 0, 0)).matrix())
    assert state_of(review_edits([edit], source)[0]) == state


def test_a_deleted_sheet_comes_back_once_the_model_gives_it_a_volume(window, tmp_path):
    vertices, triangles = cap = box([0, 0, 0], [MM, MM, MM])
    model = saved(tire(node("Cap", (vertices, triangles[:1]))), tmp_path / "wheel.glb")
    author = Author(window, model)
    apply_fix(author, "delete-node")
    author.export(model, glb(tire(node("Cap", cap))))
    assert author.roles["Cap"] == "enclosed" and "Retired" in author.note


def test_stored_edits_are_switched_off_removed_and_reset(author, model, answers, tmp_path):
    history = author.panels.history
    original = author.result.digest
    author.set_material("Hub", "steel")
    author.type_number("move", "x", "0.5")
    edited = author.result.digest
    author.press("Ctrl+H")
    assert author.panels.tabs.tabText(1) == "History (2)"

    toggle_edit(author, 0)
    assert author.proxy("Hub").material == "aluminum" and rows(history.edits)[0][1] == "off"
    answers.paths.append(baked := tmp_path / "baked.glb")
    author.press("Ctrl+S")
    author.open("builtin:motor-01")
    assert not rows(history.edits) and not history.reset_button.isEnabled()
    author.open(baked)
    author.press("Ctrl+H")
    toggle_edit(author, 0)
    assert author.result.digest == edited

    author.click_row(history.edits, 1)
    author.click(history.remove_button)
    assert author.proxy("Hub").centroid_m[0] == 0 and author.proxy("Hub").material == "steel"
    author.click(history.reset_button)
    assert author.result.digest == original and not rows(history.edits) and author.document.is_modified
    author.click_row(history.steps, 1)
    assert author.result.digest == edited and len(rows(history.edits)) == 2


def test_an_edit_whose_node_is_gone_is_marked(author, model):
    author.set_material("Hub", "steel")
    author.export(model, glb(tire(node("Core", box([0, 0, 0], [MM, MM, MM])))))
    assert rows(author.panels.history.edits)[0][1] == "failed"


def test_a_dismissed_warning_stays_dismissed_for_that_file_alone(window, tmp_path):
    model = saved(wheel(-5.5, 6.2), tmp_path / "wheel.glb")
    author = Author(window, model)
    findings = author.panels.findings
    press_in_row(author, 0, "dismiss")
    author.open(saved(wheel(-5.5, 6.2), tmp_path / "other.glb"))
    assert "grazes" in rows(findings)[0][0]
    author.open(saved(wheel(-5.5, 6.3), model))
    assert rows(findings) == [("▸ Dismissed: 1", "")]
    author.click_row(findings, 0)
    press_in_row(author, 1, "restore")
    assert "grazes Tire by 0.30 mm" in rows(findings)[0][0]


def test_like_nodes_take_one_row_and_are_fixed_together(window, tmp_path):
    studs = [node(f"Stud.{n:03}", box([5 * MM, 2 * n * MM, 0], [6.2 * MM, (2 * n + 1) * MM, MM])) for n in range(5)]
    author = Author(window, saved(tire(*studs), tmp_path / "wheel.glb"))
    colliding = author.panels.figures.enclosure.colliding
    assert len(rows(author.panels.findings)) == 1 and "Likewise 4 more" in rows(author.panels.findings)[0][0]
    assert [row.cells[0] for row in colliding.rows] == ["Stud × 5", "Tire"]
    assert [row.cells[0] for row in author.panels.figures.nodes.rows] == ["Tire", "Stud × 5"]
    author.click_row(colliding, 0)
    assert len(author.document.selection) == 5
    apply_fix(author, "tuck-in")
    assert list(author.roles.values()).count("enclosed") == 5 and author.workspace.undo_stack.count() == 1


def test_figures_change_against_a_pinned_baseline(author, model):
    bar = author.panels.baseline
    first_g = author.mass_g
    author.press("Ctrl+B")
    author.set_material("Hub", "steel")
    author.type_number("move", "x", "0.5")
    assert float(author.panels.figures.mass_change.text()) == pytest.approx(author.mass_g - first_g, abs=0.01)
    author.click(bar.buttons[bar.compare])
    changes = {row.cells[:2]: row.cells[2:] for row in bar.dialog.table.rows}
    assert changes["Hub", "Material"][:2] == ("Aluminum", "Steel")
    assert changes["Hub", "Axial overshoot"][2].startswith("+0.5") and ("Tire", "Mass") not in changes
    author.click(bar.buttons[bar.unpin])
    assert not author.panels.figures.mass_change.text() and not bar.dialog.isVisible()
