"""The course builder, worked with clicks and keys."""

import pytest
from PySide6.QtCore import QPoint

from bake.assets.admission import admit
from bake.generators.course_design import CourseDesign, course_of
from editor.ui.widgets import dialogs
from editor.workspaces.track.course.tabs import CHOSEN_COLOUR
from editor.workspaces.track.format import TrackFormat
from tests.designer import Designer
from tests.pixels import pixels_of, tinted
from tests.shapes import saved
from tests.sprint import sprint

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def designer(window, tmp_path):
    designer = Designer(window, "weather", saved(sprint(), tmp_path / "sprint.glb"))
    designer.press("Ctrl+N")
    return designer


def baked(designer):
    return course_of(designer.workspace.result.source)


def choose_piece(designer, number):
    table = designer.workspace.tabs.course.table
    designer.click(table.viewport(), table.visualItemRect(table.topLevelItem(number)).center())


def test_edits_show_at_once_and_each_is_one_undo_step(designer):
    workspace = designer.workspace
    panel = workspace.tabs.course
    assert baked(designer) == CourseDesign() and panel.isVisible()
    assert tinted(pixels_of(designer.view), CHOSEN_COLOUR, 0.1).sum() > 200
    designer.window.setUpdatesEnabled(False)
    choose_piece(designer, 2)
    designer.do(panel.add_actions["slope"].trigger)
    designer.enter(panel.sliders["rise_m"], "0.6")
    assert workspace.result.manifest.aabb_max_m[1] > 0.6 and workspace.result.manifest.route.lap_mode == "loop"
    designer.slide(panel.sliders["length_m"], 0.02, 0.5)  # so short on the way that the rise is squeezed
    assert baked(designer).pieces[3].rise_m == 0.6 and baked(designer).pieces[3].length_m > 4
    designer.enter(panel.sliders["length_m"], "14")  # past the slider's end
    designer.do(panel.up_action.trigger)
    assert [piece.length_m for piece in baked(designer).pieces] == [3, 0, 14, 4]
    designer.do(panel.remove_action.trigger)
    assert workspace.undo_stack.count() == 6 and not workspace.is_modified()
    designer.press("Ctrl+Z")
    assert len(panel.table.rows) == len(baked(designer).pieces) == 4 and workspace.is_modified()


def test_one_shared_road_takes_a_width_in_place_of_lanes(designer):
    panel = designer.workspace.tabs.course
    designer.click(panel.undivided, QPoint(8, 9))
    assert not panel.sliders["lanes"].isVisible()
    designer.enter(panel.sliders["undivided_width_m"], "12")  # past the slider's end
    assert designer.workspace.result.manifest.route.start.width_m == 12
    for _ in range(2):
        designer.press("Ctrl+Z")
    assert baked(designer) == CourseDesign() and panel.sliders["lanes"].isVisible()


def test_a_saved_course_opens_with_its_pieces_and_its_weather(designer, tmp_path, monkeypatch):
    workspace = designer.workspace
    path = tmp_path / "mine.glb"
    designer.do(workspace.document.set_weather, workspace.document.settings.with_type("rain"), "Rain")
    designer.enter(workspace.tabs.course.sliders["lanes"], "3")
    designer.click(workspace.tabs.course.loop, QPoint(8, 9))
    monkeypatch.setattr(dialogs, "ask_glb_path", lambda *_: path)
    designer.press("Ctrl+S")
    admission = admit(path)
    manifest = admission.result.manifest
    assert (admission.status, manifest.weather.type, manifest.route.start_slots) == ("admitted", "rain", 3)
    assert course_of(TrackFormat().read(str(path)).value.source) == CourseDesign(lanes=3, is_loop=False)


def test_a_modelled_track_offers_a_new_course_instead(window):
    designer = Designer(window, "weather", "builtin:track-01")
    tabs = designer.workspace.tabs
    exposure = designer.workspace.scene.layer_actions["exposure"]
    tabs.setCurrentIndex(1)
    assert not tabs.course.table.isVisible() and not exposure.isChecked()
    tabs.setCurrentIndex(0)
    assert exposure.isChecked()
