import json
import os
import threading
import time

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from bake.assets.admission import admit
from bake.loading.load import load
from bake.track.weather import declared_weather
from editor.shell.application import dispose
from editor.shell.window import MainWindow
from editor.workspaces.track.format import TrackFormat
from editor.workspaces.track.weather.ground import EXPOSED_COLOUR, SHELTERED_COLOUR, STEEP_COLOUR
from sim.weather_state import save_state
from tests.author import LEFT, endless_read, wait_until
from tests.designer import Designer
from tests.pixels import colour_at, pixels_of, spot, tinted
from tests.shapes import box, glb, node, prism, saved, tire
from tests.tracks import PATCH, RAIN, track

pytestmark = pytest.mark.usefixtures("unpainted")

ROOF = node("Roof", box((-4, 0.3, -4), (-1, 0.35, 4)))


@pytest.fixture
def file(tmp_path):
    return saved(
        track(ROOF, node("Peak", prism([(0, 2), (3, 3), (0, 4)], 2, 4)), material="concrete"), tmp_path / "yard.glb"
    )


@pytest.fixture
def designer(window, file):
    return Designer(window, "weather", file)


def active(designer):
    return designer.workspace.recorded.state_at(designer.workspace.timeline.frame).active


def sliders(designer):
    return designer.workspace.settings.sliders


def test_it_starts_on_a_track_in_the_rain_and_fits_the_smallest_screen(window):
    designer = Designer(window, "weather")
    weather = designer.workspace
    assert window.session.track is weather.result and {patch.type for patch in active(designer)} == {"rain"}
    assert (window.width(), window.height()) == (1366, 768) and designer.view.width() > 700
    field = sliders(designer)["radius_m"].field
    assert field.visibleRegion().boundingRect() == field.rect()


def test_the_preview_is_what_the_command_gives(designer, file, cli):
    weather = designer.workspace
    designer.enter(weather.schedule.match_id, "final")
    designer.enter(weather.schedule.round, "3")
    canvas = weather.timeline.plot.canvas
    designer.click(
        canvas.viewport(), canvas.mapFromScene(weather.timeline.plot.item.getViewBox().mapViewToScene(QPointF(100, 5)))
    )
    frame = weather.timeline.frame
    printed = json.loads(cli("weather", file, "--match", "final", "--round", 3, "--frames", frame + 1, "--json")[1])
    assert abs(frame - 6000) < 40 and save_state(weather.recorded.state_at(frame)).items() <= printed.items()
    assert [row.key for row in weather.schedule.table.rows] == [patch["id"] for patch in printed["active"]]


def test_the_grid_shows_exposed_sheltered_and_steep_cells(designer):
    designer.press("P")
    with_grid = pixels_of(designer.view)[:300]
    designer.press("E")
    without = pixels_of(designer.view)[:300]
    for colour in (EXPOSED_COLOUR, SHELTERED_COLOUR, STEEP_COLOUR):
        assert tinted(with_grid, colour, 0.08).sum() > 100 + tinted(without, colour, 0.08).sum()


@pytest.mark.parametrize(("kind", "sense"), [("rain", -1), ("snow", 1)])
def test_rain_darkens_and_snow_brightens_the_ground_under_a_patch(window, tmp_path, kind, sense):
    source = track(weather={"type": kind, "patch": {**PATCH, "spawn_rate_per_min": 1}}, material="concrete")
    designer = Designer(window, "weather", saved(source, tmp_path / "flat.glb"))
    designer.press("E")
    (patch,) = active(designer)
    inside_m, outside_m = (np.subtract(patch.point_m, (np.sign(patch.point_m[0]) * x, 0, 0)) for x in (0.3, 1.2))
    assert sense * (colour_at(designer.view, inside_m) - colour_at(designer.view, outside_m)).mean() > 0.1
    designer.click(designer.view, spot(designer.view, inside_m))
    assert designer.workspace.schedule.table.selected_keys() == [patch.id]


def test_playing_runs_on_until_paused_and_the_keys_step_between_spawns(designer):
    timeline = designer.workspace.timeline
    designer.press(".")
    assert timeline.frame == 1920 and active(designer)[-1].born_frame == 1920
    designer.press("Space")
    designer.wait(lambda: timeline.frame > 1950)
    designer.click(timeline.play_button)
    assert not timeline.play_action.isChecked() and timeline.time.text().endswith(f"frame {timeline.frame}")
    assert max(timeline.plot.series[0].y) == 30


def test_edits_stay_in_range_keep_the_grid_and_undo(designer):
    weather, before = designer.workspace, designer.workspace.result
    designer.slide(sliders(designer)["radius_m"], 0.5, 0.2, -1)
    designer.enter(sliders(designer)["lifetime_ms"], "40")
    designer.choose(weather.settings.type_picker, "snow")
    designer.slide(sliders(designer)["temperature"], 2)
    edited = weather.session.track.manifest.weather
    assert (edited.type, edited.temperature_c, edited.patch.radius_m, edited.patch.lifetime_frames) == (
        "snow",
        2,
        0.2,
        2400,
    )
    assert edited.patch.exposure is before.manifest.weather.patch.exposure and weather.is_modified()
    for _ in range(4):
        designer.press("Ctrl+Z")
    assert weather.result.digest == before.digest and not weather.is_modified()
    assert sliders(designer)["temperature"].value() == 15


def test_normal_weather_has_no_patches(designer):
    designer.choose(designer.workspace.settings.type_picker, "normal")
    assert not designer.workspace.result.findings and not sliders(designer)["radius_m"].isVisible()
    assert not designer.view.overlay("patches")


def test_saving_writes_an_admitted_asset_and_closing_asks_first(designer, file, answers):
    designer.enter(sliders(designer)["wind_speed_mps"], "7")
    answers.choices += ["Cancel", "Save", "Replace"]
    assert not designer.window.close() and declared_weather(load(file)).numbers["wind_speed_mps"] == 0
    assert designer.workspace.confirm_close() and not designer.workspace.is_modified()
    assert admit(file).status == "admitted" and admit(file).result.digest == designer.workspace.result.digest


def test_a_builtin_is_saved_under_a_new_name_and_a_failed_save_keeps_the_work(window, answers, tmp_path):
    designer = Designer(window, "weather")
    designer.enter(sliders(designer)["wind_speed_mps"], "7")
    answers.paths += [tmp_path / "absent" / "mine.glb", tmp_path / "mine.glb"]
    designer.press("Ctrl+S")
    assert "folder does not exist" in designer.dismiss_message() and designer.workspace.is_modified()
    designer.press("Ctrl+S")
    assert designer.workspace.document_name() == "mine.glb" and admit(tmp_path / "mine.glb").status == "admitted"


def test_a_refused_field_is_shown_and_mended_with_one_click(window, tmp_path):
    designer = Designer(window, "weather", saved(track(weather={**RAIN, "wind_speed_n": 3}), tmp_path / "old.glb"))
    assert "wind_speed_mps" in designer.workspace.findings.topLevelItem(0).text(0)
    designer.click(designer.workspace.mend_button)
    assert not designer.workspace.result.findings and designer.workspace.is_modified()


def test_a_new_export_brings_its_geometry_and_keeps_unsaved_weather(designer, file):
    designer.enter(sliders(designer)["radius_m"], "0.3")
    file.write_bytes(glb(track()))
    designer.wait(lambda: len(designer.workspace.result.manifest.solids) == 1)
    assert designer.workspace.result.manifest.weather.patch.radius_m == 0.3 and designer.workspace.is_modified()


def test_opening_what_is_no_track_keeps_the_open_one(designer, tmp_path):
    designer.do(designer.workspace.open, str(saved(tire(), tmp_path / "wheel.glb")))
    assert "not a track" in designer.dismiss_message() and designer.workspace.document_name() == "yard.glb"


@pytest.mark.parametrize("is_exported_again", [False, True])
def test_unsaved_weather_is_offered_after_a_crash(designer, file, answers, is_exported_again):
    designer.enter(sliders(designer)["radius_m"], "0.3")
    designer.window.autosave()
    store = designer.workspace.document.store
    store.flush()
    store._lock.unlock()  # as the death of its process would
    designer.workspace.document.watcher.watch(())
    if is_exported_again:
        file.write_bytes(glb(track()))
        os.utime(file, (time.time() + 5,) * 2)
    later = MainWindow()
    try:
        later.show()
        after = Designer(later, "weather")
        after.click(after.workspace.document.recovery_notice.buttons[0])
        assert len(after.workspace.result.manifest.solids) == (1 if is_exported_again else 3)
        assert after.workspace.is_modified()
        answers.choices.append("Replace")
        after.do(after.workspace.save_action.trigger)
        assert declared_weather(load(file)).numbers["radius_m"] == 0.3
    finally:
        later.session.interactive = False
        later.close()
        dispose(later)


def test_an_export_is_saved_over_only_when_confirmed(designer, file, answers):
    exported = file.read_bytes()
    designer.enter(sliders(designer)["wind_speed_mps"], "7")
    answers.choices += ["Cancel", "Save As…"]
    answers.paths.append(asset := file.with_name("asset.glb"))
    designer.press("Ctrl+S")
    assert file.read_bytes() == exported and designer.workspace.is_modified()
    designer.press("Ctrl+S")
    assert file.read_bytes() == exported and answers.suggestions == [file.with_name("yard-baked.glb")]
    designer.do(designer.workspace.open, str(asset))
    designer.enter(sliders(designer)["wind_speed_mps"], "8")
    designer.press("Ctrl+S")
    assert declared_weather(load(asset)).numbers["wind_speed_mps"] == 8 and len(answers.questions) == 2


def test_weather_saved_into_the_model_outlives_the_next_export(designer, file, answers):
    designer.enter(sliders(designer)["radius_m"], "0.3")
    answers.choices.append("Replace")
    designer.press("Ctrl+S")
    file.write_bytes(glb(track()))
    designer.wait(lambda: len(designer.workspace.result.manifest.solids) == 1)
    assert designer.workspace.result.manifest.weather.patch.radius_m == 0.3 and designer.workspace.is_modified()


def test_an_export_made_while_the_last_is_being_read_is_not_missed(designer, file, monkeypatch):
    was_read, may_go_on, read_track, seen = threading.Event(), threading.Event(), TrackFormat.read, []

    def read_slowly(self, reference):
        opened = read_track(self, reference)
        was_read.set()
        may_go_on.wait(60)
        return opened

    monkeypatch.setattr(TrackFormat, "read", read_slowly)
    designer.workspace.document.watcher.changed.connect(seen.append)
    file.write_bytes(glb(track(ROOF)))
    wait_until(was_read.is_set)
    file.write_bytes(glb(track()))
    wait_until(lambda: len(seen) == 2)
    designer.do(may_go_on.set)
    assert len(designer.workspace.result.manifest.solids) == 1


def test_opening_the_open_track_again_shows_what_was_just_saved(designer, file, answers):
    designer.enter(sliders(designer)["wind_speed_mps"], "7")
    answers.choices += ["Save", "Replace"]
    designer.do(designer.workspace.open, str(file))
    assert sliders(designer)["wind_speed_mps"].value() == 7 and not designer.workspace.is_modified()


def test_a_track_opened_while_in_front_does_not_go_by_way_of_part(designer, tmp_path):
    designer.do(designer.window.open, str(saved(track(), tmp_path / "other.glb")))
    assert designer.workspace.document_name() == "other.glb" and list(designer.window.workspaces) == ["weather"]


@pytest.mark.parametrize("is_first", [False, True])
def test_a_long_load_can_be_cancelled_and_never_leaves_the_view_empty(window, file, monkeypatch, is_first):
    if not is_first:
        Designer(window, "weather", file)
    read = TrackFormat.read
    monkeypatch.setattr(
        TrackFormat, "read", lambda self, path: endless_read() if "long.glb" in path else read(self, path)
    )
    workspace = window.show_workspace("weather", "long.glb")
    wait_until(workspace.progress.isVisible)
    assert workspace.progress.cancel_button.isEnabled()
    QTest.mouseClick(workspace.progress.cancel_button, LEFT)
    wait_until(lambda: not workspace.is_busy())
    assert workspace.document_name() == ("track-03" if is_first else file.name)
    assert not workspace.progress.isVisible()
