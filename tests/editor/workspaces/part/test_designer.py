from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bake.generators.wheel import wheel_source
from bake.generators.wheel_design import DESIGN_KEY, default_design, design_of
from bake.loading.writing import write_glb
from editor.present.colours import ROLE_COLOURS
from editor.ui.widgets import dialogs
from editor.ui.widgets.pickers import Picker
from editor.workspaces.part.designer.section import SectionHandle
from tests.author import LEFT, PLAIN, Author
from tests.pixels import drag, pixels_of, tinted
from tests.sliding import Hand

BOSS = SectionHandle("Hub", 10)  # the outer corner of the boss, 4.37 mm along the axle
IN_THE_BOSS_MM = (0, 3.7)


@pytest.fixture
def author(window):
    author = Author(window)
    author.press("Ctrl+N")
    return author


@pytest.fixture
def designer(author):
    assert author.panels.designer.isVisible()
    return author.panels.designer


def pixel(designer, at_mm):
    plot = designer.section
    return plot.canvas.viewportTransform().map(plot.item.vb.mapViewToScene(QPointF(*at_mm))).toPoint()


def material_picker(designer, node):
    pickers = designer.layers.findChildren(Picker)
    return next(each for each in pickers if each.accessibleName() == f"Material of {node}")


def open_page(designer, index):
    QTest.mouseClick(designer.pages.tabBar(), LEFT, pos=designer.pages.tabBar().tabRect(index).center())


def drawn_as(designer, at_mm, role):
    at = pixel(designer, at_mm)
    return tinted(
        pixels_of(designer.section.canvas.viewport())[at.y() - 2 : at.y() + 3, at.x() + 3], ROLE_COLOURS[role], 0.1
    ).any()


def hold_boss_at(designer, along_mm):
    viewport, start = designer.section.canvas.viewport(), designer.section.position_mm(BOSS)
    QTest.mousePress(viewport, LEFT, pos=pixel(designer, start))
    QTest.mouseMove(viewport, end := pixel(designer, (along_mm, start[1])))
    return lambda: QTest.mouseRelease(viewport, LEFT, pos=end)


def test_a_three_layer_wheel_is_made_from_nothing_saved_and_edited_again(author, designer, tmp_path, monkeypatch):
    QTest.keyClick(designer.sliders["rings"].slider, Qt.Key.Key_Right)
    author.enter(designer.sliders["diameter_mm"].field, "28")
    author.choose(material_picker(designer, "Inner ring 1"), "copper")
    open_page(designer, 1)
    author.choose(designer.pickers["tread"], "chevrons")
    assert author.roles == {"Tire": "rim", "Hub": "enclosed", "Ring_1": "enclosed"}
    assert (author.proxy("Tire").shape.radius_m, author.proxy("Ring_1").material) == (0.014, "copper")
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: tmp_path / "mine.glb")
    author.press("Ctrl+S")
    digest, design = author.result.digest, designer.design
    author.press("Ctrl+Shift+N")
    assert designer.design.kind == "roller"
    author.open(tmp_path / "mine.glb")
    author.press("Ctrl+Shift+D")
    assert (author.result.digest, designer.design, designer.sliders["diameter_mm"].value()) == (digest, design, 28)
    open_page(designer, 0)
    author.enter(designer.sliders["width_mm"].field, "9")
    assert author.proxy("Tire").shape.half_height_m == 0.0045


def test_figures_follow_a_slider_and_the_whole_drag_is_one_undo_step(author, designer):
    digest, masses = author.result.digest, [author.mass_g]
    hand = Hand(designer.sliders["width_mm"])
    for pixels in (8, 16):
        hand.move(pixels)
        author.wait()
        masses.append(author.mass_g)
    assert masses[0] < masses[1] < masses[2]
    assert author.workspace.undo_stack.count() == 0
    hand.release()
    author.wait()
    assert (author.workspace.undo_stack.count(), author.mass_g) == (1, masses[2])
    author.press("Ctrl+Z")
    assert (author.result.digest, designer.sliders["width_mm"].value()) == (digest, 12)


def test_what_a_drag_squeezes_springs_back_and_a_drag_that_ends_where_it_began_is_no_step(author, designer):
    before = designer.design
    hand = Hand(designer.sliders["diameter_mm"]).move(-200)
    assert designer.sliders["wall_mm"].value() < 4
    hand.move(0).release()
    author.wait()
    assert designer.design == replace(before, diameter_mm=designer.design.diameter_mm)
    assert author.workspace.undo_stack.count() == (designer.design != before)


def test_quick_key_presses_all_count(author, designer):
    open_page(designer, 2)
    for _ in range(4):
        QTest.keyClick(designer.sliders["spokes"].slider, Qt.Key.Key_Right)
    author.wait()
    assert design_of(author.result.source).spokes == designer.sliders["spokes"].value() == 9


def test_a_layer_changes_colour_as_its_point_is_dragged_across_the_rim(author, designer):
    assert drawn_as(designer, IN_THE_BOSS_MM, "enclosed")
    release = hold_boss_at(designer, 6.3)
    author.wait()
    assert author.roles["Hub"] == "grazing"
    assert drawn_as(designer, IN_THE_BOSS_MM, "grazing")
    assert designer.caption.text().startswith("Hub: at 6.")
    release()
    author.wait()
    assert (author.roles["Hub"], author.workspace.undo_stack.count()) == ("grazing", 1)
    author.click(designer.reset)
    assert author.roles["Hub"] == "enclosed"


def test_zoomed_in_a_point_is_dragged_by_hundredths_and_keeps_its_radius(author, designer):
    viewport, start = designer.section.canvas.viewport(), designer.section.position_mm(SectionHandle("Hub", 7))
    at = QPointF(pixel(designer, start))
    turn = QWheelEvent(
        at, at, QPoint(), QPoint(0, 1080), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(viewport, turn)
    drag(viewport, pixel(designer, start), pixel(designer, (6.03, start[1])) + QPoint(0, 1))
    author.wait()
    assert designer.section.position_mm(SectionHandle("Hub", 7)) == pytest.approx((6.03, start[1]))
    assert author.result.enclosure[1].axial_overshoot_m == pytest.approx(0.03e-3)


def test_escape_gives_up_a_drag(author, designer):
    digest, before = author.result.digest, designer.design
    release = hold_boss_at(designer, 7)
    author.wait()
    QTest.keyClick(designer.section.canvas, Qt.Key.Key_Escape)
    release()
    author.wait()
    assert (author.result.digest, designer.design, author.workspace.undo_stack.count()) == (digest, before, 0)


def test_points_move_by_keys_on_one_side_or_both_and_a_double_click_puts_them_back(author, designer):
    canvas, digest = designer.section.canvas, author.result.digest
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageDown, Qt.Key.Key_Left):
        QTest.keyClick(canvas, key)
    author.wait()
    assert author.proxy("Tire").shape.half_height_m == 0.00605
    QTest.mouseDClick(
        canvas.viewport(), LEFT, pos=pixel(designer, designer.section.position_mm(SectionHandle("Tire", 1)))
    )
    author.wait()
    assert author.result.digest == digest
    QTest.keyClick(designer.both_sides, Qt.Key.Key_Space)
    QTest.keyClick(canvas, Qt.Key.Key_Left)
    author.wait()
    assert author.proxy("Tire").shape.half_height_m == 0.006025


def test_the_section_follows_what_is_done_to_the_nodes(author, designer):
    along_mm = designer.section.position_mm(BOSS)[0]
    author.panels.tabs.setCurrentIndex(0)
    author.set_material("Hub", "steel")
    author.type_number("move", "x", "0.6")
    author.press("Ctrl+Shift+D")
    assert designer.section.position_mm(BOSS)[0] == pytest.approx(along_mm + 0.6)
    assert material_picker(designer, "Hub").currentData() == "steel"
    assert drawn_as(designer, IN_THE_BOSS_MM, "grazing")


def test_a_design_from_a_later_version_is_named_and_kept(window, tmp_path):
    source = wheel_source(default_design("tire")).with_extras(**{DESIGN_KEY: {"format": 3}})
    (tmp_path / "later.glb").write_bytes(write_glb(source))
    author = Author(window, tmp_path / "later.glb")
    author.press("Ctrl+Shift+D")
    assert author.panels.designer.unreadable.isVisible()
    assert author.panels.designer.unreadable.text().startswith("A later version")
    assert not author.panels.designer.section.isVisible()
    assert author.result.source.extras[DESIGN_KEY] == {"format": 3}
