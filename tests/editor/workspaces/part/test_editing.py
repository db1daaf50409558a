import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit
from scipy.spatial.transform import Rotation

import bake
from bake.editing.edits.placing import roller_tilt_deg
from bake.geometry.transform import rotation_matrix
from editor.present.colours import ROLE_COLOURS
from editor.workspaces.part.nodes.transform_fields import angles_of, rotation_of
from tests import shapes
from tests.author import LEFT, Author
from tests.pixels import pixels_of, tinted
from tests.shapes import MM

CTRL = Qt.KeyboardModifier.ControlModifier


def test_a_material_from_the_tree_updates_the_figures_and_can_be_undone(author):
    before, figures = author.result, author.panels.figures
    gained_g = author.proxy("Hub").volume_m3 * 1e6 * (7.85 - 2.7)
    author.set_material("Hub", "steel")
    assert author.mass_g == pytest.approx(before.manifest.geometry.mass_grams + gained_g)
    assert figures.mass_change.text() == f"+{gained_g:.2f}" == figures.nodes.rows[1].cells[-1]
    assert author.window.session.part is author.result and author.window.isWindowModified()
    author.press("Ctrl+Z")
    assert author.result.digest == before.digest and not author.window.isWindowModified()


def test_a_hub_dragged_out_of_the_rim_is_tucked_in_again(author):
    original, stack = author.result.digest, author.workspace.undo_stack
    author.click_node("Hub")
    author.grab(0)
    for _ in range(4):
        author.slide(10)
    author.wait()
    assert author.roles["Hub"] == "protruding" and stack.count() == 0
    assert "Hub" in [row.key for row in author.panels.figures.enclosure.colliding.rows]
    author.release()
    assert author.roles["Hub"] == "protruding" and stack.count() == 1

    author.press("T")
    assert author.panels.fix_bar.effect.text().startswith("Mass stays") and stack.count() == 1
    author.click(author.panels.fix_bar.apply_button)
    assert author.roles["Hub"] == "enclosed" and stack.count() == 2
    author.press("Ctrl+Z")
    author.press("Ctrl+Z")
    assert author.result.digest == original


def test_the_colour_on_screen_follows_during_a_drag(author):
    if author.view.problem:
        pytest.skip("needs OpenGL")

    def protruding_share():
        return tinted(pixels_of(author.view), ROLE_COLOURS["protruding"]).mean()

    author.window.setUpdatesEnabled(True)
    author.click_node("Hub")
    assert protruding_share() < 0.005
    author.grab(0)
    author.slide(40)
    author.wait()
    assert protruding_share() > 0.03
    author.release()


def test_escape_gives_up_a_drag_and_snapping_takes_whole_steps(author):
    original = author.result
    author.click_node("Hub")
    author.grab(0)
    author.slide(30)
    author.wait()
    assert author.result is not original
    QTest.keyClick(author.view, Qt.Key.Key_Escape)
    author.release()
    assert author.result is original

    author.press("N")
    author.grab(0)
    author.slide(23)
    author.release()
    steps = author.proxy("Hub").centroid_m[0] / (0.5 * MM)
    assert steps >= 1 and steps == pytest.approx(round(steps), abs=1e-5)


def test_a_fix_is_previewed_and_withdrawn_without_a_trace(window):
    author = Author(window)
    original = author.result
    author.click_button(author.panels.findings, "Tuck In")
    assert author.roles["Spoke"] == "enclosed" and window.session.part is original
    author.click(author.panels.fix_bar.cancel_button)
    assert author.result is original and not window.isWindowModified()


def test_undoing_every_kind_of_edit_gives_the_original_digest(author, answers, tmp_path):
    original, nodes = author.result.digest, author.panels.node_actions
    author.trigger(nodes.shapes["box"])
    assert author.document.selection == ("Box",)
    author.type_number("size", "y", "2")
    author.type_number("rotate", "x", "90")
    assert np.ptp(author.result.surfaces["Box"].vertices_m, axis=0)[2] == pytest.approx(2 * MM)

    author.press("Ctrl+D")
    author.type_number("move", "x", "20")
    author.click_node("Box", CTRL)
    author.press("Ctrl+J")
    assert len(author.roles) == 3
    author.press("P")
    assert len(author.roles) == 4
    author.press("Del")

    author.click_node("Hub")
    author.press("F2")
    author.enter(author.panels.tree.findChild(QLineEdit), "Core")
    assert author.document.selection == ("Core",)
    answers.paths.append(shapes.saved(shapes.part("chip", shapes.node("Lump", shapes.lopsided())), tmp_path / "l.glb"))
    author.press("Ctrl+I")
    author.choose(author.panels.part_card.type, "roller")
    assert {"Core", "Lump"} <= author.roles.keys() and "Mount_Roller" in author.result.manifest.mounts

    while author.workspace.undo_stack.canUndo():
        author.press("Ctrl+Z")
    assert author.result.digest == original and not author.window.isWindowModified()


def test_several_nodes_turn_about_their_common_middle(window, tmp_path):
    cubes = [shapes.node(name, shapes.box((x, 0, 0), (x + MM, MM, MM))) for name, x in (("A", 0), ("B", 9 * MM))]
    author = Author(window, shapes.saved(shapes.part("chip", *cubes), tmp_path / "a.glb"))
    author.press("Ctrl+A")
    author.type_number("rotate", "z", "180")
    assert [author.proxy(name).centroid_m[0] for name in "AB"] == pytest.approx([9.5 * MM, 0.5 * MM])


def test_a_hidden_node_leaves_the_view_and_stays_in_the_bake(author):
    def drawn():
        return {getattr(each, "pick", None) for each in author.view.overlays()}

    before = author.result
    author.click_node("Tire")
    author.press("H")
    assert "Tire" not in drawn() and author.result is before and not author.window.isWindowModified()
    author.press("Ctrl+Z")
    assert "Tire" in drawn()


def test_undo_reaches_the_document_from_a_number_field(author):
    author.click_node("Hub")
    author.type_number("move", "x", "0.5")
    author.press("Ctrl+Z")
    field = author.panels.selection_card.transform.fields["move"][0]
    assert field.hasFocus() and field.value() == 0 and author.proxy("Hub").centroid_m[0] == 0


def test_a_refused_edit_says_why_and_the_field_goes_back(author):
    author.click_node("Hub")
    author.press("F2")
    author.enter(author.panels.tree.findChild(QLineEdit), "Tire")
    assert author.panels.notice.text() == "Another node is already named Tire."
    assert author.panels.tree.items_by_name["Hub"].text(0) == "Hub" and author.workspace.undo_stack.count() == 0


def test_selecting_anywhere_selects_everywhere(window):
    author = Author(window)
    panels, figures = author.panels, author.panels.figures

    def selections():
        in_lists = figures.enclosure.enclosed.selected_keys() + figures.enclosure.colliding.selected_keys()
        in_tree = [item.text(0) for item in panels.tree.selectedItems()]
        return {*map(tuple, (in_tree, panels.physics.selection, figures.nodes.selected_keys(), in_lists))}

    author.click_row(figures.enclosure.enclosed, 0)
    assert selections() == {("Hub",)}
    x, y, _ = author.view.projection.project(np.array([[6 * MM, -14 * MM, 0]]))[0]
    QTest.mouseClick(author.view, LEFT, pos=QPoint(round(x), round(y)))
    assert selections() == {("Tire",)}
    far_m = author.view.camera.distance_m
    author.click_row(panels.findings, 0)
    assert selections() == {("Spoke",)} and author.view.camera.distance_m < far_m
    QTest.mouseClick(figures.mass_bar, LEFT, pos=QPoint(5, 5))
    assert selections() == {("Tire",)}


def test_mounts_move_only_as_the_game_allows(window):
    author = Author(window, "builtin:chassis-02")
    fields = author.panels.selection_card.transform
    author.document.select(["Mount_Tire_FL"])
    assert not author.view.gizmo.is_shown and not fields.fields["move"][0].isEnabled()
    assert not author.panels.node_actions.delete.isEnabled()
    author.document.select(["Mount_Roller_FL"])
    assert author.view.gizmo.is_shown and not fields.fields["rotate"][0].isEnabled()
    author.enter(fields.tilt, "5")
    assert roller_tilt_deg(author.result.source, "Mount_Roller_FL") == pytest.approx(5)


def test_a_three_layer_wheel_from_nothing_can_be_designed_again(window, answers, tmp_path):
    author = Author(window)
    designer = author.panels.designer
    author.press("Ctrl+N")
    assert designer.isVisible()
    author.enter(designer.sliders["rings"].field, "1")
    author.enter(designer.sliders["diameter_mm"].field, "28")
    assert sorted(author.roles.values()) == ["enclosed", "enclosed", "rim"]
    answers.paths.append(path := tmp_path / "mine.glb")
    author.press("Ctrl+S")

    author.open("builtin:motor-01")
    assert author.panels.tabs.indexOf(author.panels.designer) < 0 and author.panels.declarations.isVisible()
    author.open(path)
    author.trigger(author.workspace.commands["designer"])
    assert designer.sliders["diameter_mm"].value() == 28
    author.enter(designer.sliders["diameter_mm"].field, "30")
    author.press("Ctrl+S")
    assert bake.derive(bake.load(path)).manifest.proxies[0].shape.radius_m == 0.015


def test_all_figures_can_be_copied(author):
    author.press("Ctrl+Shift+C")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert lines[0] == f"Mass\t{author.mass_g:.2f} g" and "Hub\tin Tire\t4.50\t1.00" in lines


@given(st.tuples(*[st.floats(-180, 180) | st.sampled_from([-90.0, 90.0])] * 3))
def test_typed_angles_turn_about_x_then_y_then_z(angles_deg):
    expected = Rotation.from_euler("xyz", angles_deg, degrees=True).as_matrix()
    rotation = rotation_of(angles_deg)
    assert rotation_matrix(rotation) == pytest.approx(expected, abs=1e-12)
    assert rotation_matrix(rotation_of(angles_of(rotation))) == pytest.approx(expected, abs=1e-6)
    assert angles_of(rotation, angles_deg) == angles_deg


def test_the_arrow_keys_of_a_transform_field_go_by_the_snap_step(author):
    author.panels.tools.steps["move"].setValue(0.2)
    author.panels.tools.steps["rotate"].setValue(30)
    author.panels.tools.steps["scale"].setValue(3)
    fields = author.panels.selection_card.transform.fields
    steps = {key: {field.singleStep() for field in row} for key, row in fields.items()}
    assert steps == {"move": {0.2}, "rotate": {30}, "scale": {3}, "size": {0.2}}
