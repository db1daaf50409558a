from unittest.mock import Mock

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from bake.model.manifest import SkillSlot
from bake.part.derive import derive_part
from editor.workspaces.part.declarations.panel import DeclarationsPanel
from tests.author import LEFT, Author
from tests.shapes import MM, box, node, part, saved, tire
from tests.sliding import Hand


def block(name, volume_cm3=1, at_mm=0):
    return node(name, box(np.array([at_mm, 0, 0]) * MM, np.array([at_mm + 10, 10, 10 * volume_cm3]) * MM))


@pytest.fixture
def opened(window, tmp_path):
    def open_part(source):
        author = Author(window, saved(source, tmp_path / "part.glb"))
        return author, author.panels.declarations.form

    return open_part


def complaints(author):
    return [finding.code for finding in author.result.findings if finding.severity != "info"]


def test_a_motors_thrust_and_speed_follow_the_slider_and_the_drag_is_one_step(opened):
    author, form = opened(part("motor", block("Can", 4.75), torque_ratio=50))
    shown = [form.figures.value(name) for name in ("Input power", "Thrust", "Top speed")]
    assert (shown[0], float(shown[1].split()[0]), shown[2]) == ("380.0 W", pytest.approx(2.375, abs=0.006), "2.85 m/s")
    hand = Hand(form.ratio).move(10).move(300)
    author.wait()
    assert (form.figures.value("Top speed"), author.workspace.undo_stack.count()) == ("0.00 m/s", 0)
    hand.release()
    author.wait()
    assert (author.result.manifest.motor.torque_ratio, author.workspace.undo_stack.count()) == (100, 1)
    author.press("Ctrl+Z")
    assert form.ratio.value() == 50


def test_a_batterys_limit_follows_its_volume_and_an_output_over_it_is_shown_as_it_is(opened):
    author, form = opened(part("battery", block("Cell", 2), configured_output_w=200.5))
    assert (form.output.value(), form.figures.value("Highest output")) == (200.5, "160.0 W")
    assert complaints(author) == ["battery-output"]
    author.click_node("Cell")
    author.type_number("scale", "x", "200")
    assert (form.figures.value("Highest output"), form.figures.value("Energy capacity")) == ("320.0 W", "360.0 kJ")
    author.enter(form.output.field, "300.125")
    assert author.result.manifest.battery.configured_output_mw == 300_125
    Hand(form.output).move(400).release()
    author.wait()
    assert (complaints(author), form.output.value()) == ([], pytest.approx(320, abs=0.002))


def test_a_chip_offers_its_slots_no_skill_twice_and_no_more_than_100_per_cent(opened):
    author, form = opened(part("chip", block("Board", 1.6)))
    assert [picker.isVisible() for picker in form.skills[:3]] == [True, True, False]
    assert form.figures.value("Next slot at") == "3.00 cm³"
    author.choose(form.skills[0], "jump")
    author.enter(form.shares[0].field, "100")
    assert form.skills[1].findData("jump") == -1
    author.choose(form.skills[1], "boost")
    Hand(form.shares[1]).move(300).release()
    author.wait()
    assert author.result.manifest.chip.skill_slots == (SkillSlot("jump", 50), SkillSlot("boost", 50))
    author.choose(form.skills[0], "")
    assert author.result.manifest.chip.skill_slots == (SkillSlot("boost", 50),)
    assert (complaints(author), form.figures.value("Slots used")) == ([], "1 of 2")


def test_a_passive_weapon_becomes_a_swinging_arm_and_a_chain(opened):
    meshes = [block(name, 1, 20 * k) for k, name in enumerate(("Base", "Arm", "Chain_Segment_1", "Chain_Segment_2"))]
    author, form = opened(part("weapon", *meshes, passive=True))
    assert not form.main.isVisible()
    author.choose(form.kind, "general")
    actuators = form.actuators
    author.click(actuators.add)
    author.enter(actuators.angle.field, "90")
    author.choose(actuators.curve, "linear")
    author.enter(actuators.phase.field, "45")
    author.enter(actuators.weight, "2")
    author.enter(actuators.axis[0], "1")
    author.click(actuators.add)
    assert not actuators.curve.isVisible()
    arm, chain = author.result.manifest.weapon.actuators
    assert (arm.mesh_node, arm.pivot_node, arm.motion_curve) == ("Arm", "Pivot_1", "linear")
    assert (arm.max_angle_deg, arm.phase_offset_deg, arm.speed_weight) == (90, 45, 2)
    assert arm.rotation_axis == pytest.approx((0.5**0.5, 0.5**0.5, 0))
    assert (chain.chain, chain.pivot_node) == (("Chain_Segment_1", "Chain_Segment_2"), "Pivot_2")
    assert (complaints(author), form.figures.value("Moving meshes")) == ([], "3 of 16")
    author.choose(actuators.which, "0")
    author.click(actuators.remove)
    author.choose(actuators.moves, "mesh:Arm")
    assert [(each.mesh_node, each.chain) for each in author.result.manifest.weapon.actuators] == [("Arm", None)]


def test_a_launcher_gets_bullets_and_leaves_no_stray_field_when_it_becomes_a_magnet(opened):
    author, form = opened(part("weapon", block("Dart"), block("Gun", 2, 20), passive=True))
    author.choose(form.kind, "launch")
    author.choose(form.main, "Gun")
    cell = form.bullets.visualItemRect(form.bullets.item(0))
    QTest.mouseClick(form.bullets.viewport(), LEFT, pos=QPoint(cell.left() + 8, cell.center().y()))
    QTest.keyClick(form.durability, Qt.Key.Key_Space)
    author.wait()
    weapon = author.result.manifest.weapon
    assert (weapon.bullets, weapon.projectile_independent_durability, complaints(author)) == (("Dart",), True, [])
    author.choose(form.kind, "magnet")
    assert (author.result.manifest.weapon.mechanism, complaints(author)) == ("magnet", [])


@pytest.mark.parametrize(
    "value", [None, -5, 1e200, "<b>x", [], [7, {"skill": 3, "allocation_pct": 1e99, "chain": 5, "rotation_axis": [1]}]]
)
def test_the_forms_show_whatever_is_declared_without_changing_it(qtbot, value):
    panel = DeclarationsPanel(document := Mock())
    qtbot.addWidget(panel)
    keys = ("torque_ratio", "configured_output_w", "skill_slots", "weapon_actuators", "weapon_main_mesh_node")
    for part_type in ("motor", "battery", "chip", "weapon"):
        source = part(part_type, block("A"), passive=False, weapon_mechanism="general", **dict.fromkeys(keys, value))
        panel.show_result(derive_part(source))
        assert (panel.has_content, panel.form.source.extras) == (True, source.extras)
    panel.show_result(derive_part(tire()))
    assert not panel.has_content and not document.method_calls
