import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests import shapes
from tests.author import LEFT, PLAIN, Author
from tests.shapes import MM, node, part
from viewport.overlays import Callout

CTRL = Qt.KeyboardModifier.ControlModifier


def pixel(author, *point_mm, off_px=0):
    x, y, _ = author.view.projection.project(np.array([point_mm]) * MM)[0]
    return QPoint(round(x) + off_px, round(y))


def volume_mm3(author, name):
    return author.proxy(name).volume_m3 / MM**3


def slab(height_mm=10):
    return part("body", node("Shell", shapes.box((-20 * MM, 0, -30 * MM), (20 * MM, height_mm * MM, 30 * MM))))


@pytest.fixture
def sculptor(window, tmp_path):
    author = Author(window, shapes.saved(slab(), tmp_path / "body.glb"))
    author.press("7")
    author.press("V")
    return author


def test_a_cut_is_previewed_then_applied_as_one_step_and_made_again_on_a_new_export(author, model):
    bar, stack, whole_g = author.panels.shape_bar, author.workspace.undo_stack, author.mass_g
    author.press("Shift+K")
    assert author.mass_g == pytest.approx(whole_g / 2) and stack.count() == 0
    author.press("Esc")
    assert author.mass_g == whole_g and bar.isHidden() and not author.view.overlay("shaping")

    author.click_node("Tire")
    tire_mm3 = volume_mm3(author, "Tire")
    author.trigger(bar.tool_actions["cut"])
    author.enter(bar.tool.position.field, "6")
    assert "does not pass through" in bar.status.text() and not bar.apply_button.isEnabled()
    author.enter(bar.tool.position.field, "3")
    author.press("Return")
    assert volume_mm3(author, "Tire") == pytest.approx(tire_mm3 * 0.75) and stack.count() == 1
    assert author.panels.tools.mode == "move"
    author.export(model, shapes.glb(shapes.tire(node("Hub", shapes.disc(5 * MM, -MM, MM)))))
    assert volume_mm3(author, "Tire") == pytest.approx(tire_mm3 * 0.75)


def test_a_sphere_is_mirrored_repeated_and_cut_out_of_the_tread(author):
    bar, stack = author.panels.shape_bar, author.workspace.undo_stack
    tire_mm3 = volume_mm3(author, "Tire")
    ball = node("Ball", shapes.ball(MM, 4), translation_m=(-3 * MM, 14 * MM, 0))
    author.export(author.workspace.follower.model_path, shapes.glb(shapes.tire(ball)))
    ball_mm3, steps = volume_mm3(author, "Ball"), stack.count()
    author.click_node("Ball")
    for keys in ("Shift+M", "Return", "Shift+A", "Return", "Shift+X"):
        author.press(keys)
    assert volume_mm3(author, "Ball") == pytest.approx(12 * ball_mm3, rel=1e-5)
    assert "Select two or more" in bar.status.text()
    author.click_node("Tire", CTRL)
    assert bar.tool.target.currentData() == "Tire" and "Ball" in author.panels.tree.items_by_name
    author.choose(bar.tool.target, "Ball")
    assert "Nothing would be left of Ball" in bar.status.text()
    author.choose(bar.tool.target, "Tire")
    author.click(bar.apply_button)
    assert volume_mm3(author, "Tire") == pytest.approx(tire_mm3 - 12 * ball_mm3, rel=1e-5)
    assert "Ball" not in author.document.source.index_of and stack.count() == steps + 3

    author.trigger(author.panels.node_actions.shapes["sphere"])
    author.click_node("Tire", CTRL)
    author.press("Shift+J")
    author.click(bar.apply_button)
    assert len(author.result.manifest.proxies) == 1 and stack.count() == steps + 5


def test_a_size_typed_while_an_array_is_shown_is_that_of_one_copy(author):
    author.click_node("Hub")
    author.type_number("move", "y", "2")
    author.press("Shift+A")
    author.type_number("size", "y", "3")
    author.press("Esc")
    source = author.document.source
    vertices_m = source.node("Hub").mesh.placed_arrays(source.world_matrix("Hub"))[0]
    assert np.ptp(vertices_m[:, 1]) == pytest.approx(3 * MM)


def test_a_tool_gives_way_to_the_gizmo_and_to_a_fix(author):
    bar, whole_g = author.panels.shape_bar, author.mass_g
    author.press("Shift+K")
    author.press("E")
    assert bar.tool is None and author.panels.tools.mode == "rotate" and author.mass_g == whole_g
    author.click_node("Hub")
    author.type_number("move", "x", "3")
    author.trigger(bar.tool_actions["measure"])
    author.press("T")
    assert bar.tool is None and author.panels.fix_bar.isVisible()


def test_the_drag_area_follows_a_mirrored_stroke_which_is_one_step(sculptor):
    bar, stack, view = sculptor.panels.shape_bar, sculptor.workspace.undo_stack, sculptor.view
    before, camera = sculptor.result, view.camera

    def front():
        return sculptor.result.manifest.aero.axes["positiveZ"]

    QTest.mousePress(view, LEFT, pos=pixel(sculptor, 10, 10, -10))
    QTest.mouseMove(view, pixel(sculptor, 10, 10, 10))
    sculptor.wait()
    ridges_mm2 = 2 * 1.2 * 6 * 16 / 15  # the profile's integral, for a height of 1.2 mm and a radius of 6 mm
    assert front().drag_area_m2 / MM**2 - 400 == pytest.approx(ridges_mm2, rel=0.1)
    assert front().center_of_pressure_m[0] == pytest.approx(0, abs=0.02 * MM) and stack.count() == 0
    assert f"{front().drag_area_m2 * 1e4:.2f} cm² (+0.1" in bar.status.text()
    QTest.mouseRelease(view, LEFT, pos=pixel(sculptor, 10, 10, 10))
    sculptor.wait()
    assert stack.count() == 1 and view.camera == camera and not sculptor.result.manifest.geometry.volume_estimated
    sculptor.press("Ctrl+Z")
    assert sculptor.result.digest == before.digest and bar.tool is not None


def test_the_labels_make_way_for_the_brush_and_come_back(sculptor):
    def has_labels():
        sculptor.wait()
        return any(isinstance(each, Callout) for each in sculptor.panels.physics.scene.overlays)

    assert not has_labels() and not sculptor.panels.physics.layer_actions["labels"].isEnabled()
    sculptor.press("V")
    assert has_labels() and sculptor.panels.physics.layer_actions["labels"].isEnabled()


def test_ctrl_pushes_escape_gives_a_stroke_up_and_a_drag_beside_the_model_orbits(sculptor):
    view, whole_g = sculptor.view, sculptor.mass_g
    QTest.mousePress(view, LEFT, CTRL, pixel(sculptor, 0, 10, 0))
    sculptor.wait()
    assert sculptor.mass_g < whole_g
    sculptor.press("Esc")
    QTest.mouseRelease(view, LEFT, pos=pixel(sculptor, 0, 10, 0))
    sculptor.wait()
    assert sculptor.mass_g == whole_g and sculptor.workspace.undo_stack.count() == 0
    camera = view.camera
    QTest.mousePress(view, LEFT, pos=QPoint(5, 200))
    QTest.mouseMove(view, QPoint(45, 200))
    QTest.mouseRelease(view, LEFT, pos=QPoint(45, 200))
    assert view.camera != camera


def test_a_stroke_that_a_new_export_has_left_behind_is_named(sculptor):
    QTest.mouseClick(sculptor.view, LEFT, pos=pixel(sculptor, 0, 10, 0))
    sculptor.wait()
    sculptor.export(sculptor.workspace.follower.model_path, shapes.glb(slab(height_mm=3)))
    assert "Pull out Shell" in sculptor.note and "no vertex under this stroke" in sculptor.note


def test_the_ruler_snaps_to_what_is_in_sight(author):
    bar = author.panels.shape_bar
    author.press("U")

    def click(*point_mm, modifier=PLAIN):
        QTest.mouseClick(author.view, LEFT, modifier, pixel(author, *point_mm, off_px=2))
        return bar.tool.ends[-1]

    assert click(6, 16, 0).name == "Vertex on a ⌀ 32.00 mm circle" and "16.00 mm from the axle" in bar.status.text()
    assert click(6, 0, 0).name == "Centre of a circle"
    assert bar.tool.reading.text().split() == ["16.000", "mm", "ΔX", "0.000", "ΔY", "16.000", "ΔZ", "0.000"]
    assert click(6, 16, 0, modifier=CTRL).name == "Face" and len(bar.tool.ends) == 1
    hidden_mm = (-6, -16, 0)
    assert math.dist(click(*hidden_mm).point_m / MM, hidden_mm) > 1
    assert author.document.selection == () and author.workspace.undo_stack.count() == 0


def test_the_ruler_finds_the_middle_of_an_edge_and_any_point_on_it(sculptor):
    sculptor.press("U")
    for z_mm in (0, 17):
        QTest.mouseClick(sculptor.view, LEFT, pos=pixel(sculptor, 20, 10, z_mm, off_px=-3))
    middle, other = sculptor.panels.shape_bar.tool.ends
    assert middle.point_m / MM == pytest.approx((20, 10, 0), abs=1e-4)
    assert other.point_m[:2] / MM == pytest.approx((20, 10)) and other.point_m[2] / MM == pytest.approx(17, abs=0.3)
