"""The Drive workspace through clicks and keys, with its real simulation process."""

import csv
import errno
import sys
import time
from dataclasses import replace
from multiprocessing.context import SpawnProcess

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from bake.loading.builtins import builtin_path
from bake.part.derive import derive_part
from bake.track.derive import derive_track
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import ActionButton
from editor.workspaces.drive.drive_view import DRY_COLOUR
from sim.aero import AeroProfile
from tests.cars import plain_assembly
from tests.file_system import MARKUP
from tests.pixels import LEFT, drag, pixels_of, tinted
from tests.shapes import MM, node, part, ring, saved
from tests.tracks import track

pytestmark = pytest.mark.usefixtures("unpainted")

pytest.importorskip("rapier3d")
PATIENCE_MS = 60_000


def settle(qtbot, drive):
    qtbot.waitUntil(lambda: not drive.is_busy(), timeout=PATIENCE_MS)


def click(qtbot, drive, action):
    qtbot.mouseClick(next(each for each in drive.findChildren(ActionButton) if each.text() == action.text()), LEFT)
    settle(qtbot, drive)


def press(qtbot, drive, key, modifier=Qt.KeyboardModifier.NoModifier):
    drive.window().activateWindow()
    qtbot.waitUntil(drive.window().isActiveWindow)
    drive.scene.view.setFocus()
    qtbot.keyClick(drive.scene.view, key, modifier)
    settle(qtbot, drive)


def pick(qtbot, drive, picker, key):
    picker.showPopup()
    picker.view().setCurrentIndex(picker.model().index(picker.findData(key), 0))
    qtbot.keyClick(picker.view(), Qt.Key.Key_Return)
    settle(qtbot, drive)


def play_past(qtbot, drive, frame):
    """And then pauses."""
    settle(qtbot, drive)
    if not drive.transport.is_playing:
        click(qtbot, drive, drive.transport.play_action)
    qtbot.waitUntil(lambda: bool(drive.frame) and drive.frame.number > frame, timeout=PATIENCE_MS)
    click(qtbot, drive, drive.transport.play_action)
    return drive.frame


@pytest.fixture
def drive(qtbot, window):
    shown = window.show_workspace("drive")
    settle(qtbot, shown)
    return shown


def test_it_opens_driving_and_can_be_paused_stepped_and_wound_back(qtbot, drive, monkeypatch):
    monkeypatch.setattr(
        "editor.workspaces.drive.plots.MOST_POINTS", 10**6
    )  # a busy machine pauses late: do not thin the plots
    assert drive.transport.is_playing
    paused = play_past(qtbot, drive, 45)
    assert paused.cars[0].speed_mps > 1
    assert [len(plot.series[0].x) for plot in drive.plots.plots] == [drive.recording.frames] * 5
    press(qtbot, drive, Qt.Key.Key_Period)
    assert drive.frame.number == paused.number + 1
    slider = drive.transport.slider
    middle = slider.height() // 2
    drag(
        slider,
        QPoint(slider.width() - 6, middle),
        QPoint(slider.width() // 2, middle),
        QPoint(slider.width() // 3, middle),
    )
    settle(qtbot, drive)
    back = drive.frame
    assert 0 < back.number == slider.value() < paused.number / 2
    assert back.cars[0].poses["chassis"] == drive.recording.pose(back.number, 0)
    press(qtbot, drive, Qt.Key.Key_Comma)
    assert (drive.frame.number, slider.maximum()) == (back.number - 1, paused.number + 1)


def test_breaking_a_part_and_cutting_the_power_are_undone_by_winding_back(qtbot, drive):
    before = play_past(qtbot, drive, 30)
    pick(qtbot, drive, drive.controls.part, "roller:FL")
    click(qtbot, drive, drive.controls.break_action)
    click(qtbot, drive, drive.controls.power_action)
    coasting = play_past(qtbot, drive, before.number + 10).cars[0]
    assert "roller:FL" not in coasting.poses and drive.gauges.broken.isVisible()
    assert coasting.power_w == 0 and coasting.speed_mps < before.cars[0].speed_mps + 0.05
    drive.transport.slider.setValue(before.number - 1)
    settle(qtbot, drive)
    assert "roller:FL" in drive.frame.cars[0].poses
    assert not drive.controls.power_action.isChecked() and not drive.gauges.broken.isVisible()


def test_the_wind_can_be_overridden(qtbot, drive):
    calm = play_past(qtbot, drive, 5)
    qtbot.mouseClick(drive.wind.override, LEFT, pos=QPoint(8, drive.wind.override.height() // 2))
    windy = play_past(qtbot, drive, calm.number + 2)
    assert windy.wind_mps == (0, 0, 8) and windy.cars[0].aero.drag_n[2] > 3 * calm.cars[0].aero.drag_n[2]
    press(qtbot, drive, Qt.Key.Key_R)
    assert drive.frame.wind_mps == (0, 0, 8) and drive.wind.note.isVisible()


def test_the_last_run_becomes_the_ghost_until_the_track_changes(qtbot, drive):
    first = play_past(qtbot, drive, 70)
    pick(qtbot, drive, drive.chooser.vehicle, "builtin:car-02")
    play_past(qtbot, drive, 40)
    drive.transport.slider.setValue(40)
    settle(qtbot, drive)
    assert drive.ghosts.ghost.recording.frames == first.number + 1
    assert drive.scene.view.overlay("ghost") and drive.plots.plots[0].series[0].dashed
    press(qtbot, drive, Qt.Key.Key_H)
    assert not drive.scene.view.overlay("ghost") and len(drive.plots.plots[0].series) == 1
    pick(qtbot, drive, drive.chooser.track, "builtin:track-01")
    assert drive.ghosts.ghost is None


def test_a_kept_ghost_outlives_later_runs_until_it_is_forgotten(qtbot, drive):
    kept = play_past(qtbot, drive, 5)
    drive.ghosts.keep_action.trigger()
    play_past(qtbot, drive, kept.number + 40)
    press(qtbot, drive, Qt.Key.Key_R)
    assert drive.ghosts.ghost.recording.frames == kept.number + 1
    drive.ghosts.forget_action.trigger()
    assert drive.ghosts.ghost is None


def test_eight_cars_on_a_track_can_each_be_followed(qtbot, drive):
    pick(qtbot, drive, drive.chooser.track, "builtin:track-03")
    pick(qtbot, drive, drive.chooser.count, "8")
    frame = play_past(qtbot, drive, 10)
    assert len(frame.cars) == 8 and frame.patches and drive.scene.view.overlay("patches")
    table = drive.standings.table
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.topLevelItem(5)).center())
    assert drive.scene.view.camera.target_m[::2] == frame.cars[5].poses["chassis"][:3:2]
    press(qtbot, drive, Qt.Key.Key_V)
    overview = drive.scene.view.camera
    press(qtbot, drive, Qt.Key.Key_Period)
    assert overview.distance_m > 5 and drive.scene.view.camera == overview


def test_the_view_draws_the_car_and_its_contacts(qtbot, drive):
    if drive.scene.view.problem:
        pytest.skip("needs OpenGL")
    play_past(qtbot, drive, 40)
    plain = pixels_of(drive.scene.view)
    press(qtbot, drive, Qt.Key.Key_O)
    assert tinted(pixels_of(drive.scene.view), DRY_COLOUR, 0.002).sum() > tinted(plain, DRY_COLOUR, 0.002).sum() + 150
    press(qtbot, drive, Qt.Key.Key_O)
    pick(qtbot, drive, drive.controls.part, "chassis")
    press(qtbot, drive, Qt.Key.Key_B)
    assert (np.abs(pixels_of(drive.scene.view) - plain).max(axis=2) > 0.1).mean() > 0.02
    assert drive.gauges.speed.text() == "Retired"


def test_the_wheel_open_in_the_part_workspace_rolls_on_a_stock_car(qtbot, window, tmp_path):
    wheel = part("tire", node("Tread", ring(10 * MM, 17 * MM, -5 * MM, 5 * MM), "silicone"))
    editing = window.show_workspace("part", str(saved(wheel, tmp_path / "mine.glb")))
    qtbot.waitUntil(lambda: not editing.is_busy() and window.session.part is not None, timeout=PATIENCE_MS)
    drive = window.show_workspace("drive")
    frame = play_past(qtbot, drive, 60)
    tires = [each for each in drive.lineup.setup.cars[0] if each.manifest.type == "tire"]
    assert [each.manifest for each in tires] == [window.session.part.manifest] * 4
    assert frame.cars[0].poses["tire:FL"][1] == pytest.approx(0.017, abs=0.0005) and frame.cars[0].speed_mps > 2

    broken = wheel.with_nodes(replace(wheel.nodes[0], material="lava"))
    window.session.part = derive_part(broken)
    window.session.part_changed.emit()
    settle(qtbot, drive)
    assert "tire:FL" in drive.notice.text() and not drive.transport.is_playing


def test_it_drives_the_vehicle_track_and_profile_of_the_other_workspaces(qtbot, window, drive):
    session = window.session
    session.vehicle, session.track, session.profile = plain_assembly(), derive_track(track()), AeroProfile(drag=3)
    session.vehicle_changed.emit()
    pick(qtbot, drive, drive.chooser.vehicle, "own")
    pick(qtbot, drive, drive.chooser.track, "own")
    setup = drive.lineup.setup
    assert (setup.profile.drag, setup.course.digest, len(setup.cars[0])) == (3, session.track.digest, 12)
    assert drive.chooser.coefficients.isVisible() and "drag 3," in drive.chooser.coefficients.text()


def test_it_takes_the_match_id_and_round_from_weather(qtbot, window):
    weather = window.show_workspace("weather", "builtin:track-03")
    settle(qtbot, weather)
    qtbot.keyClicks(weather.schedule.match_id, "-2")
    weather.schedule.round.setValue(3)
    settle(qtbot, weather)
    drive = window.show_workspace("drive")
    frame = play_past(qtbot, drive, 1)
    assert frame.patches == weather.recorded.state_at(frame.number - 1).active != ()
    assert drive.chooser.match.text() == "Weather of match preview-2, round 3"


def test_an_opened_track_file_is_driven_and_a_bad_one_is_explained(qtbot, window, drive, tmp_path):
    path = tmp_path / f"{MARKUP}mine.glb"
    path.write_bytes(builtin_path("builtin:track-03").read_bytes())
    window.open(str(path))
    settle(qtbot, drive)
    assert window.current is drive and drive.lineup.setup.course.manifest.weather.temperature_c == 26
    path.write_bytes(b"glTF")
    press(qtbot, drive, Qt.Key.Key_R)
    assert f"{MARKUP}mine.glb" in drive.notice.text()


def test_the_run_exports_as_csv(qtbot, drive, tmp_path, monkeypatch):
    frame = play_past(qtbot, drive, 20)
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: tmp_path / "run.csv")
    press(qtbot, drive, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    rows = list(csv.DictReader((tmp_path / "run.csv").read_text("utf-8-sig").splitlines()))
    assert [int(row["frame"]) for row in rows] == list(range(frame.number + 1))
    assert float(rows[-1]["speed_mps"]) == pytest.approx(frame.cars[0].speed_mps)


def test_the_comparison_shows_both_builds(qtbot, drive):
    press(qtbot, drive, Qt.Key.Key_M)
    rows = {row.cells[0]: row.cells[1:] for row in drive.comparison.table.rows}
    inner = sum(proxy.contact == "none" for each in drive.lineup.setup.cars[0] for proxy in each.manifest.proxies)
    assert int(rows["Colliders"][1]) - int(rows["Colliders"][0]) == inner > 0
    assert rows["Roller's angle off a wall"][0].endswith("°") and drive.comparison.isVisible()
    assert (rows["Step time, P50"][3], rows["Roller's angle off a wall"][3]) == ("0.52×", "0.2° against 8–22°")


def test_the_simulation_runs_on_while_the_window_is_busy_and_rests_behind_another_tab(qtbot, window, drive):
    start = play_past(qtbot, drive, 1).number
    click(qtbot, drive, drive.transport.play_action)
    until = time.monotonic() + 1
    while time.monotonic() < until:  # holds the interpreter, and reads nothing
        pass
    click(qtbot, drive, drive.transport.play_action)
    assert drive.frame.number > start + 10
    click(qtbot, drive, drive.transport.play_action)
    drive.hide()
    assert not drive.transport.is_playing
    drive.show()
    assert drive.transport.is_playing


def test_a_simulation_that_dies_is_reported_and_can_be_started_again(qtbot, drive):
    drive.link.process.kill()
    qtbot.waitUntil(lambda: "stopped" in drive.notice.text(), timeout=PATIENCE_MS)
    qtbot.mouseClick(drive.notice.buttons[0], LEFT)
    assert play_past(qtbot, drive, 3) and not drive.notice.text()
    process = drive.link.process
    drive.shut_down()
    assert not process.is_alive()


def test_a_process_that_cannot_start_is_reported(qtbot, window, monkeypatch):
    def refuse(process):
        raise OSError(errno.EAGAIN, "Too many processes")

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    drive = window.show_workspace("drive")
    settle(qtbot, drive)
    assert "Too many processes" in drive.notice.text() and window.close()


def test_without_the_engine_it_says_so(qtbot, window, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapier3d", None)
    drive = window.show_workspace("drive")
    settle(qtbot, drive)
    press(qtbot, drive, Qt.Key.Key_Space)
    assert "rapier3d" in drive.notice.text() and drive.link.process is None and not drive.transport.is_playing
