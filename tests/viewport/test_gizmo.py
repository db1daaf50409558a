import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction

from bake.geometry.transform import Transform, apply
from bake.geometry.trig import turn_about
from tests.pixels import LEFT, drag, pixels_of, shown, spot, tinted
from tests.shapes import MM, ball, moved
from viewport.camera import Camera
from viewport.gizmo import Snapping
from viewport.handles import SIZE_PX
from viewport.overlays import AXIS_COLOURS, LitMesh
from viewport.shape import Shape
from viewport.view import View

PIVOT = np.array([3, 2, -1]) * MM
X, Y, Z = np.eye(3)


@pytest.fixture(params=[False, True], ids=["perspective", "orthographic"])
def view(request, qtbot):
    made = shown(qtbot, View())
    made.set_overlay("model", [LitMesh(Shape.of(*moved(ball(2 * MM), PIVOT)), pick="ball")])
    made.set_camera(Camera(distance_m=0.08, pitch_deg=30, orthographic=request.param))
    made.gizmo.place(PIVOT)
    made.reach_m = SIZE_PX * made.projection.metres_per_pixel(PIVOT)
    made.told, made.deltas = [], []
    told, deltas = made.told, made.deltas
    for name in ("started", "dragged", "finished", "cancelled"):
        getattr(made.gizmo, name).connect(lambda *delta, name=name: (told.append(name), deltas.extend(delta)))
    return made


def pull(view, *offsets_m, **how):
    drag(view, *(spot(view, PIVOT + offset) for offset in offsets_m), **how)
    return view.deltas[-1]


def test_an_arrow_moves_along_its_axis_only_and_leaves_the_camera(view):
    camera, grip = view.camera, 0.8 * view.reach_m * X
    delta = pull(view, grip, grip + 2 * MM * X, grip + 5 * MM * X)
    assert delta[:3, 3] == pytest.approx((5 * MM, 0, 0), abs=0.15 * MM)
    assert not delta[1:3, 3].any() and np.array_equal(delta[:3, :3], np.eye(3))
    assert (view.told, view.camera) == (["started", "dragged", "dragged", "finished"], camera)


def test_a_square_moves_in_its_plane_in_whole_steps(view):
    view.gizmo.snapping, grip = Snapping(move_m=MM), 0.41 * view.reach_m * (X + Z)
    assert pull(view, grip, grip + (2.2 * X - 2.9 * Z) * MM)[:3, 3] == pytest.approx((2 * MM, 0, -3 * MM))


def test_ctrl_snaps_a_free_drag(view):
    grip = 0.8 * view.reach_m * Y
    assert pull(view, grip, grip + 2.6 * MM * Y, keys=Qt.KeyboardModifier.ControlModifier)[1, 3] == 2.5 * MM


def test_a_ring_turns_about_the_pivot_by_the_right_hand(view):
    view.gizmo.set_mode("rotate")
    view.gizmo.snapping = Snapping(rotate_deg=15)
    on_ring = [view.reach_m * (np.cos(turn) * Z + np.sin(turn) * X) for turn in np.radians([115, 150, 203])]
    assert apply(pull(view, *on_ring), np.array([PIVOT, PIVOT + Z])) == pytest.approx(np.array([PIVOT, PIVOT + X]))


def test_a_ring_seen_edge_on_still_turns(view):
    view.gizmo.set_mode("rotate")
    view.set_camera(Camera(tuple(PIVOT), 0.08, 0, 0, view.camera.orthographic))
    start = spot(view, PIVOT) + QPoint(30, 0)
    drag(view, start, start + QPoint(40, 0))
    assert view.deltas[-1][0, 2] == pytest.approx(np.sin(40 / SIZE_PX))


def test_scaling_follows_the_given_axes_about_the_pivot(view):
    axes = Transform(rotation=turn_about((0, 0, 1), 30)).matrix()[:3, :3]
    view.gizmo.place(PIVOT, axes)
    view.gizmo.set_mode("scale")
    view.gizmo.snapping = Snapping(scale=0.1)
    delta = pull(view, view.reach_m * axes[:, 1], 1.5 * view.reach_m * axes[:, 1])
    assert apply(delta, PIVOT + axes.T) == pytest.approx(PIVOT + axes.T * [[1], [1.5], [1]])


def test_the_centre_scales_evenly_and_nothing_scales_through_zero(view):
    view.gizmo.set_mode("scale")
    start = spot(view, PIVOT)
    drag(view, start, start + QPoint(SIZE_PX, -SIZE_PX))
    assert view.deltas[-1][:3, :3] == pytest.approx(2 * np.eye(3))
    assert 0 < pull(view, view.reach_m * Y, -view.reach_m * Y)[1, 1] < 0.05


def test_escape_cancels_even_when_a_menu_has_that_key(qtbot, view):
    rival = QAction(view, shortcut="Esc")
    rival.triggered.connect(lambda: view.told.append("rival"))
    view.addAction(rival)
    view.activateWindow()
    qtbot.waitUntil(view.hasFocus)
    camera = view.camera
    pull(view, view.reach_m * X, 2 * view.reach_m * X, release=False)
    qtbot.keyClick(view, Qt.Key.Key_Escape)
    qtbot.mouseRelease(view, LEFT)
    assert (view.told, view.camera) == (["started", "dragged", "cancelled"], camera)


def test_a_click_on_a_handle_still_selects_and_a_hidden_gizmo_is_gone(qtbot, view):
    qtbot.mouseClick(view, LEFT, pos=spot(view, PIVOT))
    assert (view.selection, view.told) == (("ball",), [])
    at = spot(view, PIVOT + 0.7 * view.reach_m * Y)
    assert tinted(pixels_of(view), AXIS_COLOURS[1])[at.y(), at.x()]
    view.gizmo.hide()
    assert not tinted(pixels_of(view), AXIS_COLOURS[1])[at.y(), at.x()]
