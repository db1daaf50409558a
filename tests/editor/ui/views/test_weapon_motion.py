import math

import numpy as np
import pytest
from PySide6.QtCore import Qt

from bake.part.derive import derive_part
from editor.present.overlays.weapon_motion import actuators_of, angles_deg, motions, sweep_of
from editor.ui.views.physics_view import PhysicsView
from tests.pixels import LEFT, colour_at, shown
from tests.shapes import MM, box, node, part, prism, tire
from viewport.overlays import place_points

PIVOT_M = (0, 5 * MM, -8 * MM)
# A blade along +Y from the pivot, 4 mm wide and 20 mm long, which narrows to the pivot: a sector of 2°.
HALF_TIP_M = 20 * MM * math.tan(math.radians(1))
BLADE = prism([(0, 0), (20 * MM, -HALF_TIP_M), (20 * MM, HALF_TIP_M)], -2 * MM, 2 * MM)


def weapon(angle_deg, blade=BLADE, pivot_rotation=(0, 0, 0, 1), **actuator):
    swing = {"pivot_node": "Pivot_1", "rotation_axis": [1, 0, 0], "mesh_node": "Blade", **actuator}
    source = part(
        "weapon",
        node("Base", box((-9 * MM, -3 * MM, -9 * MM), (-4 * MM, 2 * MM, 0))),
        node("Blade", blade, translation_m=PIVOT_M),
        node("Pivot_1", translation_m=PIVOT_M, rotation=pivot_rotation),
        node("Axis"),
        node("Mount_Weapon"),
        passive=False,
        weapon_mechanism="general",
        weapon_main_mesh_node="Base",
        weapon_actuators=[{**swing, "weapon_max_angle_deg": angle_deg}],
    )
    return derive_part(source)


@pytest.mark.parametrize(
    ("angle_deg", "declared", "expected"),
    [
        (360, {}, [0, 45, 180, 270]),
        (360, {"phase_offset_deg": 180}, [180, 225, 0, 90]),
        (80, {"motion_curve": "linear"}, [0, 20, 80, 40]),
        (80, {"motion_curve": "sin"}, [0, 40 - 40 / math.sqrt(2), 80, 40]),
    ],
)
def test_it_spins_or_swings_through_the_declared_range(angle_deg, declared, expected):
    actuators = actuators_of(weapon(angle_deg, **declared))
    assert [angles_deg(actuators, cycles)[0] for cycles in (0, 1 / 8, 1 / 2, 3 / 4)] == pytest.approx(expected)


def test_the_axis_is_in_the_pivots_frame():
    quarter_about_y = (0, math.sqrt(0.5), 0, math.sqrt(0.5))  # takes the pivot's X to −Z
    moved = motions(weapon(90, pivot_rotation=quarter_about_y), 0.5)
    tip_m = place_points(np.add([PIVOT_M], (0, 20 * MM, 0)), moved["Blade", "Blade"])[0]
    assert list(moved) == [("Blade", "Blade")] and tip_m - PIVOT_M == pytest.approx((20 * MM, 0, 0), abs=1e-8)


@pytest.mark.parametrize(("angle_deg", "swept_deg"), [(1, 3), (70, 72), (360, 360)])
def test_the_swept_volume_is_a_sector_of_a_disc(angle_deg, swept_deg):
    disc_m3 = math.pi * (20 * MM) ** 2 * 4 * MM
    assert sweep_of(weapon(angle_deg)).volume_m3 == pytest.approx(disc_m3 * swept_deg / 360, rel=0.002)


def test_a_hammer_sweeps_a_ring_and_leaves_its_middle_free():
    head = box((-2 * MM, 15 * MM, -MM), (2 * MM, 20 * MM, MM))
    ring_m3 = math.pi * (20**2 + 1 - 15**2) * 4 * MM**3
    assert sweep_of(weapon(360, head)).volume_m3 == pytest.approx(ring_m3, rel=0.005)


def test_the_bar_plays_scrubs_and_rests_the_weapon_in_the_view(qtbot):
    physics = shown(qtbot, PhysicsView(), (700, 480))
    bar = physics.motion_bar
    physics.addAction(bar.play_action)
    physics.set_layers({"mesh"})
    physics.grid_action.setChecked(False)
    physics.show_part(weapon(90, box((-2 * MM, 0, -2 * MM), (2 * MM, 20 * MM, 2 * MM))))
    physics.view.look_along("right")
    physics.view.frame(np.add(PIVOT_M, np.array([(0, -10, -10), (0, 25, 25)]) * MM))
    places_m = np.add(PIVOT_M, np.array([(0, 15, 0), (0, 10, 10), (0, 0, 15), (0, 15, -8)]) * MM)

    def seen():
        qtbot.waitUntil(lambda: not physics.worker.is_busy)
        return np.array([colour_at(physics.view, place_m) for place_m in places_m])

    def blade_is_at():
        return np.flatnonzero(seen().min(axis=1) > 0.33).tolist()

    assert bar.isVisible() and blade_is_at() == [0]
    bar.slider.setValue(bar.slider.maximum() // 2)
    assert blade_is_at() == [2] and bar.angles.text() == "90°"
    qtbot.mouseClick(next(each for each in bar.rest_action.associatedObjects() if each.isWidgetType()), LEFT)
    assert blade_is_at() == [0]

    physics.activateWindow()
    qtbot.waitUntil(physics.isActiveWindow)
    qtbot.keyClick(physics.view, Qt.Key_Space)
    qtbot.waitUntil(lambda: bool(bar.cycles))
    bar.rest()
    red, _, blue = seen()[[1, 3]].T
    assert (red > blue).tolist() == [True, False]  # the swept volume is orange

    physics.show_part(derive_part(tire()))
    assert not bar.isVisible() and not bar.play_action.isEnabled()
    physics.worker.shut_down()
