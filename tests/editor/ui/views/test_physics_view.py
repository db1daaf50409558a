from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bake.geometry.transform import Transform
from bake.model.findings import Finding
from bake.part.derive import derive_part
from bake.vehicle.part_cache import load_vehicle
from editor.present.colours import DARK, ROLE_COLOURS
from editor.present.overlays.layers import LAYERS
from editor.present.overlays.style import CENTRE_COLOUR, INERTIA_COLOUR
from editor.ui import theme
from editor.ui.views.physics_view import SLOW_LAYERS, PhysicsView
from tests.pixels import LEFT, colour_at, pixels_of, shown, spot, tinted
from tests.shapes import MM, box, bumpy_body, node, part, ring, spoke, tire, wedge
from viewport.ink import Text
from viewport.overlays import Arrow, Lines, LitMesh, Points, extent

HUB = node("Hub", ring(3 * MM, 11.5 * MM, -5 * MM, 5 * MM), "aluminum")
GRAZER = node("Grazer", box((-MM, -10 * MM, -2 * MM), (6.2 * MM, -6 * MM, 2 * MM)))
WHEEL = tire(HUB, GRAZER, node("Stud", spoke(20 * MM, 2 * MM)))


@pytest.fixture
def physics(qtbot):
    made = shown(qtbot, PhysicsView(), (760, 520))
    made.addActions([each for each in made.menu_items() if hasattr(each, "trigger")] + made.camera_menu.actions())
    made.show_part(derive_part(WHEEL))
    yield made
    made.worker.shut_down()


def picture(physics):
    return pixels_of(physics.view.canvas.grabFramebuffer())


def texts(physics):
    return [each.text for each in physics.view.ink() if isinstance(each, Text)]


def settle(qtbot, physics):
    qtbot.waitUntil(lambda: not (physics.worker.is_busy or physics.cutter.is_busy), timeout=20_000)


def test_each_role_has_its_colour_and_says_why(physics):
    for role in ("rim", "enclosed", "grazing", "protruding"):
        assert tinted(picture(physics), ROLE_COLOURS[role], 0.01).sum() > 150, role
    written = texts(physics)
    for name, label, reason in (
        ("Hub", "Enclosed by outer rim, mass only", "Inside Tire, so no collider"),
        ("Grazer", "Grazes the rim, keeps collision", "Sticks out of Tire by 0.20 mm"),
        ("Stud", "Protrudes, keeps collision", "Sticks out of Tire by 4.00 mm"),
        ("Tire", "Outer rim", "Collides as a ⌀ 32.00 mm cylinder"),
    ):
        at = written.index(name)
        assert written[at + 1] == reason and written.count(label) == 1  # the legend names the role


def test_an_enclosed_hub_glows_through_the_tread(physics):
    physics.set_layers({"mesh"})
    physics.view.look_along("front")
    with_hub = colour_at(physics.view, (3 * MM, 3 * MM, -16 * MM))
    physics.set_hidden(["Hub"])
    tread_alone = colour_at(physics.view, (3 * MM, 3 * MM, -16 * MM))
    assert (
        tinted(tread_alone, ROLE_COLOURS["rim"]) and with_hub[1] - with_hub[2] > tread_alone[1] - tread_alone[2] + 0.15
    )


def test_the_points_that_stick_out_are_marked(physics):
    physics.set_layers({"mesh"})
    assert tinted(colour_at(physics.view, (6.2 * MM, -10 * MM, 2 * MM)), DARK.error)


def test_only_what_collides_has_a_collider_and_it_is_the_baked_one(physics):
    physics.set_layers({"colliders"})
    skins = [each for each in physics.view.overlay("physics") if isinstance(each, LitMesh) and each.opacity]
    assert [each.colour for each in skins] == [ROLE_COLOURS[role] for role in ("rim", "grazing", "protruding")]
    assert np.ptp(extent(skins[:1]), axis=0) == pytest.approx(np.array([12, 32, 32]) * MM, rel=1e-3)
    physics.view.look_along("right")
    assert tinted(colour_at(physics.view, (6 * MM, 0, 1.5 * MM)), ROLE_COLOURS["rim"])  # a cylinder has no bore


@pytest.mark.parametrize("layer", [key for key in LAYERS if key != "sweep"])  # a weapon's is tested on a weapon
def test_every_layer_has_a_key_that_changes_the_picture(qtbot, physics, layer):
    vertices, triangles = wedge(0.01, 0.008, 0.02)
    physics.show_part(
        derive_part(tire(HUB, node("Open", (vertices + np.array([0.012, 0, 0]), triangles[1:])))), reframe=True
    )
    physics.activateWindow()
    qtbot.waitUntil(physics.isActiveWindow)
    physics.view.setFixedSize(physics.view.size())  # or the section's bar would resize it, and move every pixel
    before = pixels_of(physics.view)
    QTest.keySequence(physics.view, LAYERS[layer].key)
    settle(qtbot, physics)
    assert (layer in physics.layers) != LAYERS[layer].is_default
    after = pixels_of(physics.view)
    if layer == "centre":
        assert tinted(before, CENTRE_COLOUR, 0.005).sum() > 50 > tinted(after, CENTRE_COLOUR, 0.005).sum()
    assert (np.abs(before - after).max(axis=2) > 0.3).sum() > 100


def test_camera_keys(qtbot, physics):
    physics.activateWindow()
    qtbot.waitUntil(physics.isActiveWindow)
    for key in "75":
        qtbot.keyClick(physics.view, key)
    assert (physics.view.camera.pitch_deg, physics.view.camera.orthographic) == (90, True)
    far = physics.view.camera.distance_m
    physics.set_selection(["Grazer"])
    qtbot.keyClick(physics.view, "f")
    assert physics.view.camera.distance_m < far / 2
    qtbot.keyClick(physics.view, Qt.Key.Key_Home)
    assert physics.view.camera.distance_m == pytest.approx(far)


def test_the_inertia_box_of_a_box_is_that_box(physics):
    physics.set_layers({"inertia"})
    physics.show_part(derive_part(part("motor", node("Block", box((0, 0, 0), (10 * MM, 20 * MM, 30 * MM))))))
    edges = [
        each for each in physics.view.overlay("physics") if isinstance(each, Lines) and each.colour == INERTIA_COLOUR
    ]
    assert extent(edges).max(axis=0) == pytest.approx(np.array([10, 20, 30]) * MM, rel=1e-4)


def test_each_silhouette_has_an_arrow_downwind_to_its_centre_of_pressure(qtbot, physics):
    result = derive_part(part("body", node("Ramp", wedge())))
    physics.show_part(result)
    physics.set_layers({"silhouettes", "labels"})
    settle(qtbot, physics)
    arrows = [each for each in physics.view.overlay("physics") if isinstance(each, Arrow)]
    centres = [axis.center_of_pressure_m for axis in result.manifest.aero.axes.values()]
    assert np.array([each.end_m for each in arrows]) == pytest.approx(np.array(centres))
    assert arrows[4].start_m[2] < -0.06 and "+Z 15.00 cm²" in texts(physics)
    physics.view.look_along("front")
    assert tinted(colour_at(physics.view, (0.02, 0.006, 0.086)), "#4c8ff0")


def test_the_section_plane_follows_its_slider_and_can_be_flipped(qtbot, physics):
    physics.set_layers({"mesh", "section"})
    bar = physics.section_bar
    qtbot.mouseClick(bar.axes.buttons["X"], LEFT)
    bar.slider.setValue(0)
    assert bar.position.text() == "−6.00 mm" and tinted(picture(physics), ROLE_COLOURS["enclosed"], 0.01).sum() < 50
    qtbot.mouseClick(bar.flip, LEFT)
    assert tinted(picture(physics), ROLE_COLOURS["enclosed"], 0.01).sum() > 5000


def test_clicks_select_nodes_and_mounts_and_hidden_nodes_are_gone(qtbot, physics):
    told = []
    physics.selection_changed.connect(told.append)
    physics.set_layers({"mesh", "mounts"})
    physics.view.look_along("front")
    for point in ((3 * MM, 2 * MM, -16 * MM), (3 * MM, 2 * MM, -16 * MM), (0, 0, 0)):
        qtbot.mouseClick(physics.view, LEFT, pos=spot(physics.view, point))
    physics.set_selection(["Stud"])
    assert told == [("Tire",), ("Hub",), ("Mount_Tire",)]
    physics.set_hidden(["Hub"])
    assert tinted(picture(physics), ROLE_COLOURS["enclosed"], 0.005).sum() < 100


def test_a_drag_keeps_the_camera_and_uploads_no_mesh(physics):
    physics.set_layers({"mesh"})
    physics.show_part(derive_part(source := tire(HUB)))
    camera, buffers, before = physics.view.camera, physics.view.canvas.renderer.buffers, picture(physics)
    uploads = buffers.upload_count
    physics.show_part(derive_part(source.with_nodes(replace(HUB, transform=Transform((0.9 * MM, 0, 0))))))
    assert np.abs(picture(physics) - before).max() > 0.1
    assert (physics.view.camera, buffers.upload_count) == (camera, uploads)


def test_a_finding_is_marked_and_framed_until_the_next_bake(physics):
    point = np.array([[0, 20 * MM, 0]])
    physics.show_finding(Finding("warning", "any", "Stud", points_m=point))
    assert physics.view.camera.target_m == pytest.approx(point[0], abs=1.5 * MM)
    assert isinstance(physics.view.overlay("finding")[0], Points)
    physics.show_finding(Finding("warning", "any", "Grazer"))
    assert physics.view.camera.target_m[1] == pytest.approx(-8 * MM, abs=1.5 * MM)
    physics.show_finding(Finding("warning", "any", points_m=point))
    physics.show_part(derive_part(tire()))
    assert not physics.view.overlay("finding")


def test_a_large_mesh_is_prepared_off_the_window_and_the_newest_wins(qtbot, physics):
    physics.show_part(derive_part(part("body", node("Blob", bumpy_body(30_000)))), reframe=True)
    assert physics.worker.is_busy and "Hub" in texts(physics)
    physics.show_part(derive_part(part("body", node("Ramp", wedge()))))
    settle(qtbot, physics)
    assert "Ramp" in texts(physics) and physics.view.camera.distance_m > 0.15


def test_a_sheet_without_volume_is_still_shown_and_explained(physics):
    sheet = np.array([[0, 0, 0], [0, 0.02, 0], [0, 0, 0.02]]), np.array([[0, 1, 2]])
    physics.set_layers(LAYERS.keys() - SLOW_LAYERS - {"section", "xray", "pieces"})
    physics.show_part(derive_part(part("chip", node("<b>x</b>", sheet))), reframe=True)
    assert {"<b>x</b>", "No volume, so no mass and no collider"} <= set(texts(physics))
    assert tinted(colour_at(physics.view, (0, 0.005, 0.012)), DARK.error)


def test_a_vehicle_is_picked_by_slot(qtbot, physics):
    car = load_vehicle("builtin:car-01")
    physics.show_vehicle(car, reframe=True)
    settle(qtbot, physics)
    assert f"Enclosed by outer rim, mass only × {car.figures.mass_only_proxies}" in texts(physics)
    physics.set_layers({"mesh"})
    settle(qtbot, physics)
    physics.view.look_along("right")
    below_axle = car.part("tire:RR").hinge()[0] - (0, 0.9 * car.part("tire:RR").rolling_radius_m(), 0)
    qtbot.mouseClick(physics.view, LEFT, pos=spot(physics.view, below_axle))
    assert physics.selection == ("tire:RR",)


def test_the_view_follows_the_theme(physics):
    try:
        theme.apply("light")
        assert picture(physics)[0, 0].min() > 0.9
    finally:
        theme.apply("dark")
    assert picture(physics)[0, 0].max() < 0.3
