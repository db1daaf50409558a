import itertools
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.pixels import LEFT, NO_KEYS, colour_at, drag, pixels_of, shown, spot, tinted
from tests.shapes import MM, ball, box, moved
from viewport import shaders
from viewport.annotation import AxisView
from viewport.camera import Camera
from viewport.ink import Box, Text
from viewport.overlays import Callout, Grid, Legend, LegendRow, LitMesh, Points, Section, Style
from viewport.shape import Shape
from viewport.view import View

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
RED = "#e02020"
ASIDE = (30 * MM, 0, 0)


@pytest.fixture
def view(qtbot):
    made = shown(qtbot, View())
    shapes = {"shell": ball(10 * MM), "core": ball(4 * MM), "aside": moved(ball(5 * MM), ASIDE)}
    made.set_overlay("model", [LitMesh(Shape.of(*shape), RED, pick=name) for name, shape in shapes.items()])
    made.look_along("back")
    made.frame()
    return made


def click(qtbot, view, point_m, keys=NO_KEYS):
    qtbot.mouseClick(view, LEFT, keys, spot(view, point_m))
    return view.selection


def wheel(view, at, notches=0, fingers=None, keys=NO_KEYS):
    phase = Qt.ScrollPhase.ScrollUpdate if fingers else Qt.ScrollPhase.NoScrollPhase
    turn, buttons = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
    event = QWheelEvent(QPointF(at), QPointF(at), fingers or QPoint(), turn, buttons, keys, phase, False)
    QApplication.sendEvent(view, event)


def test_clicking_again_reaches_what_lies_behind(qtbot, view):
    told = []
    view.selection_changed.connect(told.append)
    assert [click(qtbot, view, (MM, MM, 0)) for _ in range(3)] == [("shell",), ("core",), ("shell",)] == told


@pytest.mark.parametrize("keys", [CTRL, SHIFT])
def test_a_modifier_adds_and_removes_and_empty_space_clears(qtbot, view, keys):
    click(qtbot, view, (0, 7 * MM, 0))
    assert click(qtbot, view, ASIDE, keys) == ("shell", "aside")
    assert click(qtbot, view, (0, 7 * MM, 0), keys) == ("aside",)
    assert click(qtbot, view, (18 * MM, 0, 0), keys) == ("aside",)
    assert click(qtbot, view, (18 * MM, 0, 0)) == ()


def test_a_click_on_a_cut_selects_what_the_cut_shows(qtbot, view):
    view.set_section(Section((0, 0, 1), MM))
    assert click(qtbot, view, (MM, MM, MM)) == ("core",)
    view.set_section(Section((1, 0, 0), 20 * MM))
    assert click(qtbot, view, ASIDE) == ()


def test_markers_and_labels_can_be_clicked(qtbot, view):
    view.set_overlay("more", [Points(np.zeros((1, 3)), pick="mount"), Callout(ASIDE, "Name", pick="named")])
    assert click(qtbot, view, (0, 0, 0)) == ("mount",)
    rect = next(each.rect for each in view.ink() if isinstance(each, Box) and each.pick == "named")
    qtbot.mouseClick(view, LEFT, pos=QPoint(round(rect.x + 5), round(rect.y + 5)))
    assert view.selection == ("named",)


def test_a_hidden_selection_is_outlined_through_what_hides_it(view):
    view.set_style(Style(selection="#00ff00"))
    view.set_selection(["core"])
    rows, columns = np.nonzero(tinted(pixels_of(view.canvas.grabFramebuffer()), "#00ff00"))
    centre, edge = spot(view, (0, 0, 0)), spot(view, (0, 4 * MM, 0))
    assert np.hypot(columns - centre.x(), rows - centre.y()) == pytest.approx(centre.y() - edge.y() + 1, abs=3)
    assert len(rows) > 150


def test_a_drag_orbits_without_selecting(view):
    start = spot(view, (0, 0, 0))
    drag(view, start, start + QPoint(-100, 50))
    assert (view.camera.yaw_deg, view.camera.pitch_deg, view.selection) == (40, 20, ())


@pytest.mark.parametrize("how", [{"keys": SHIFT}, {"button": Qt.MouseButton.RightButton}])
def test_a_pan_keeps_the_model_under_the_pointer(view, how):
    target = view.camera.target_m
    start = spot(view, target)
    drag(view, start, start + QPoint(30, -20), **how)
    assert spot(view, target) == start + QPoint(30, -20)


def test_the_wheel_zooms_towards_the_pointer(view):
    before, point = view.camera.distance_m, view.projection.on_target_plane(100, 80)
    wheel(view, QPoint(100, 80), notches=2)
    assert (view.camera.distance_m, spot(view, point)) == (pytest.approx(before / 1.44), QPoint(100, 80))


def test_a_trackpad_orbits_pans_and_pinches(view):
    before, at = view.camera, QPoint(240, 180)
    wheel(view, at, fingers=QPoint(-25, 0))
    assert (view.camera.yaw_deg, view.camera.distance_m) == (10, before.distance_m)
    wheel(view, at, fingers=QPoint(0, 30), keys=SHIFT)
    assert spot(view, before.target_m) == at + QPoint(0, 30)
    device, kind = QPointingDevice.primaryPointingDevice(), Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(view, QNativeGestureEvent(kind, device, 2, *[QPointF(at)] * 3, 0.2, QPointF()))
    assert view.camera.distance_m < 0.9 * before.distance_m


def test_keys_orbit_and_zoom(qtbot, view):
    before = view.camera
    qtbot.keyClick(view, Qt.Key.Key_Left)
    qtbot.keyClick(view, Qt.Key.Key_Minus)
    assert (view.camera.yaw_deg, view.camera.distance_m) == pytest.approx((10, before.distance_m * 1.2))


def test_the_triad_turns_the_camera(qtbot, view):
    rect = next(each.rect for each in view.ink() if isinstance(each, Box) and each.pick == AxisView("top"))
    qtbot.mouseClick(view, LEFT, pos=QPoint(round(rect.x + 8), round(rect.y + 8)))
    assert view.camera.pitch_deg == 90


def test_a_framed_model_stays_framed_through_a_resize_until_the_camera_moves(view):
    view.resize(200, 500)
    assert tinted(colour_at(view, (34 * MM, 0, 0)), RED)
    view.set_camera(moved_camera := view.camera.with_orbit(5, 0))
    view.resize(500, 200)
    assert view.camera == moved_camera


def test_linked_views_follow_each_other_and_both_draw(qtbot, view):
    other = shown(qtbot, View())
    other.set_overlay("model", view.overlay("model"))
    view.link_camera(other)
    drag(other, QPoint(10, 10), QPoint(60, 10))
    drag(view, QPoint(10, 10), QPoint(10, 60))
    assert (other.camera.yaw_deg, other.camera.pitch_deg) == (340, 20)
    assert np.abs(pixels_of(view) - pixels_of(other)).mean() < 0.002
    assert tinted(colour_at(other, ASIDE), RED)


@pytest.mark.parametrize("size", [(700, 500), (260, 200)])
def test_labels_never_overlap_and_the_most_important_stay(view, size):
    view.resize(*size)
    anchors = np.random.default_rng(3).uniform(-8 * MM, 8 * MM, (40, 3))
    labels = [
        Callout(at, f"Node {k}", detail="Detail " * (k % 4), priority=k, pick=k, beside=k % 5 == 0)
        for k, at in enumerate(anchors)
    ]
    view.set_overlay("labels", [*labels, Legend((LegendRow("●", RED, "Key"),))])
    boxes = [each for each in view.ink() if isinstance(each, Box) and each.rect.width > 20]
    assert not any(a.rect.touches(b.rect) for a, b in itertools.combinations(boxes, 2))
    assert all(each.rect.x >= 0 and each.rect.right <= size[0] and each.rect.bottom <= size[1] for each in boxes)
    assert 39 in {each.pick for each in boxes}


def test_a_label_is_drawn_and_its_text_stays_text(view):
    view.set_overlay("labels", [Callout((0, 0, 0), "<b>x</b>\n" + "y" * 500, "#ff00ff")])
    text = next(each.text for each in view.ink() if isinstance(each, Text) and "<" in each.text)
    assert text.startswith("<b>x</b> yyy") and text.endswith("y…")
    assert tinted(pixels_of(view), "#ff00ff").sum() > 200


@pytest.mark.parametrize(("distance_m", "caption"), [(0.06, "Step 1 mm"), (40, "Step 1 m")])
def test_the_grid_names_its_step_and_the_nose(view, distance_m, caption):
    view.set_overlay("grid", [Grid(0, "Step {step}", "Nose")])
    view.set_camera(Camera((12 * MM, 0, -8 * MM), distance_m, 0, 90))
    texts = {each.text: each for each in view.ink() if isinstance(each, Text)}
    assert caption in texts
    arrow = view.projection.project(view.plan().nose_m)[:, :2]
    assert arrow[:, 1].max() < spot(view, (0, 0, -10 * MM)).y()
    assert np.hypot(*(arrow.mean(axis=0) - (texts["Nose"].x, texts["Nose"].y))) < 80


def test_a_new_matrix_uploads_nothing(view):
    solid, buffers = view.overlay("model")[0], view.canvas.renderer.buffers
    view.grab()
    uploads, matrix = buffers.upload_count, np.eye(4)
    matrix[0, 3] = 20 * MM
    view.set_overlay("model", [LitMesh(solid.shape, RED, matrix)])
    assert tinted(colour_at(view, (18 * MM, 0, 0)), RED) and not tinted(colour_at(view, (0, 0, 0)), RED)
    assert buffers.upload_count == uploads


def test_reloading_leaves_no_buffers_behind(view):
    from OpenGL import GL

    def live_buffers(reloads):
        for step in range(reloads):
            shape = Shape.of(*box((0, 0, 0), (MM * (step + 1),) * 3))
            view.set_overlay("model", [LitMesh(shape, edges=True), Grid()])
            view.canvas.grabFramebuffer()
        view.canvas.makeCurrent()
        unused_name = int(GL.glGenBuffers(1))  # some drivers reuse names, and others count on from earlier tests
        return sum(bool(GL.glIsBuffer(name)) for name in range(1, unused_name + 5000))

    assert live_buffers(2) >= live_buffers(40) > 0


def test_a_view_still_draws_after_moving_to_another_window(qtbot, view):
    view.set_selection(["core"])
    before, holder = pixels_of(view), shown(qtbot, View(), (600, 500))
    view.setParent(holder)
    view.show()
    assert np.abs(pixels_of(view) - before).mean() < 0.002
    view.setParent(None)


def test_a_driver_that_refuses_the_shaders_is_named_in_the_view(qtbot, monkeypatch):
    monkeypatch.setattr(shaders, "SKY_FRAGMENT", "no shader at all")
    view = shown(qtbot, View(no_opengl_text="No OpenGL."))
    qtbot.waitUntil(lambda: view.problem is not None)
    assert view.excuse().startswith("No OpenGL.\n\n") and "compile" in view.problem and pixels_of(view).max() > 0.6


def alone(*arguments, **environment):
    script = Path(__file__).with_name("lone_view.py")
    done = subprocess.run(
        [sys.executable, script, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done.stdout.splitlines()


def test_at_double_scale_things_keep_their_size_and_a_forgotten_view_exits_cleanly(view):
    assert alone(QT_SCALE_FACTOR="2") == ["picked ['cube']", "cube 200 200", "line 8"]


def test_without_opengl_the_view_says_why_and_still_picks():
    assert alone(QT_QPA_PLATFORM="offscreen") == [
        "picked ['cube']",
        "No OpenGL. QT_QPA_PLATFORM=offscreen",
        "written True",
    ]
