import csv
import math
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from bake.part.derive import derive_part
from editor.present.overlays.aero_arrows import DRAG_COLOUR, LIFT_COLOUR
from editor.present.overlays.style import AIR_COLOUR
from editor.workspaces.aero import subject_list
from editor.workspaces.aero.subject import LIVE_PART, LIVE_VEHICLE
from editor.workspaces.aero.surface import DOWNFORCE_RAMP, DRAG_RAMP
from sim.aero import GAME_PROFILE, AeroProfile
from sim.aero_profile import load_profile
from tests.author import LEFT, endless_read, wait_until
from tests.cars import plain_assembly, shell
from tests.designer import Designer
from tests.file_system import MARKUP
from tests.loadouts import loadout_file
from tests.pixels import colour_at, pixels_of, tinted
from tests.shapes import glb, node, part, saved, tire, wedge
from viewport.overlays import Arrow

pytestmark = pytest.mark.usefixtures("unpainted")

DRAG_N = 0.6 * 0.06 * 0.025 * 9
LIFT_FACTOR = math.sin(2 * math.atan2(0.025, 0.12))
WEIGHT_N = 0.15 * 9.81


def ramp(**size):
    return part("body", node("Shell", wedge(**size)))


@pytest.fixture
def body(tmp_path):
    return saved(ramp(), tmp_path / f"{MARKUP}ramp&co.glb")


@pytest.fixture
def designer(window, body):
    return Designer(window, "aero", body)


def forces(designer):
    return designer.workspace.analysis.current.forces


def test_it_starts_with_a_stock_car_and_fits_the_smallest_screen(window):
    designer = Designer(window, "aero")
    aero = designer.workspace
    assert aero.document_name() == "car-01" and not aero.controls.sliders["car_mass_g"].isEnabled()
    assert (window.width(), window.height()) == (1366, 768)
    assert designer.view.width() * designer.view.height() > aero.plots.width() * aero.plots.height()
    assert sum(aero.analysis.current.axle_loads_n) == pytest.approx(
        aero.analysis.current.trial.weight_n + forces(designer).downforce_n
    )


def test_controls_drive_the_figures_the_plots_and_the_arrows(designer):
    aero = designer.workspace
    assert aero.readout.forces.value("Drag") == "0.00810 N · 0.55 %"
    designer.enter(aero.controls.sliders["speed_mps"], "30")
    designer.enter(aero.controls.sliders["wind_speed_mps"], "5")
    drag, downforce = aero.plots.forces.series
    assert drag.x[-1] == 30 and np.interp(30, drag.x, drag.y) == pytest.approx(
        math.hypot(*forces(designer).drag_n), rel=1e-3
    )
    assert downforce.y[-1] == pytest.approx(LIFT_FACTOR * drag.y[-1], rel=1e-3)
    tips = [each.end_m for each in designer.view.overlay("forces") if isinstance(each, Arrow)]
    np.testing.assert_array_equal(tips, [each.point_world_m for each in forces(designer).applications])
    assert len(tips) == 3
    pixels = pixels_of(designer.view)
    assert all(tinted(pixels, colour).sum() > 60 for colour in (DRAG_COLOUR, LIFT_COLOUR, AIR_COLOUR))


def test_the_plots_switch_to_shares_and_reach_the_cap(designer):
    designer.press("S")
    designer.press("C")
    drag, downforce = designer.workspace.plots.forces.series
    assert math.hypot(drag.y[-1], downforce.y[-1]) == pytest.approx(200)


def test_the_body_is_coloured_where_the_air_meets_it(designer):
    on_ramp, on_side = (0.01, 0.02, 0.036), (0.03, 0.004, 0.05)

    def is_tinted(point_m, colour):
        return tinted(colour_at(designer.view, point_m), colour, 0.1)

    designer.press("X")
    assert is_tinted(on_ramp, DRAG_RAMP[1]) and not is_tinted(on_side, DRAG_RAMP[-1])
    designer.enter(designer.workspace.controls.sliders["wind_direction_deg"], "180")
    designer.enter(designer.workspace.controls.sliders["wind_speed_mps"], "30")
    assert is_tinted(on_side, DRAG_RAMP[-1])
    designer.press("W")
    assert is_tinted(on_ramp, DOWNFORCE_RAMP[-1]) and not is_tinted(on_side, DOWNFORCE_RAMP[-1])


def test_a_drag_is_one_undo_step_and_the_test_drive_follows_the_coefficients(designer):
    aero = designer.workspace
    designer.slide(aero.controls.sliders["drag"], 0.4, 0.7, 1)
    assert aero.session.profile == AeroProfile(drag=3) and aero.undo_stack.count() == 1
    designer.press("Ctrl+Z")
    assert aero.session.profile == GAME_PROFILE and aero.controls.sliders["drag"].value() == 0.6


def test_a_what_if_lift_factor_is_marked_and_goes_nowhere_else(designer):
    aero = designer.workspace
    designer.click(aero.controls.what_if_box, QPoint(8, aero.controls.what_if_box.height() // 2))
    designer.enter(aero.controls.sliders["what_if_lift_factor"], "-0.5")
    assert forces(designer).downforce_n == pytest.approx(-0.5 * DRAG_N, rel=1e-3)
    assert aero.readout.forces.value("Lift factor") == "−0.500 (what-if)" and aero.session.profile == GAME_PROFILE
    assert aero.subjects.current.model.manifest.aero.lift_factor == pytest.approx(LIFT_FACTOR, abs=1e-3)


def test_solving_sets_a_coefficient_beyond_its_slider_or_says_why_not(designer):
    aero = designer.workspace
    designer.enter(aero.solver.share, "30")
    designer.click(aero.solver.apply_button)
    assert aero.controls.sliders["lift"].value() == pytest.approx(0.3 * WEIGHT_N / DRAG_N / LIFT_FACTOR, rel=1e-3)
    assert aero.readout.forces.value("Downforce").endswith("30.0 %")
    designer.enter(aero.solver.share, "300")
    assert "Out of reach" in aero.solver.answer.text() and not aero.solver.apply_button.isEnabled()


def test_a_pin_stays_as_it_was_and_an_overlay_follows_the_controls(designer, answers, tmp_path):
    aero = designer.workspace
    designer.click(aero.readout.pin_button)
    answers.paths.append(saved(ramp(width=0.03), tmp_path / "narrow.glb"))
    designer.do(aero.overlay_action.trigger)
    designer.enter(aero.controls.sliders["speed_mps"], "6")
    assert [each.forces.drag_n[2] / DRAG_N for each in aero.analysis.readings] == pytest.approx([4, 1, 2], rel=1e-3)
    assert len({each.colour for each in aero.plots.forces.series}) == 3
    table = aero.readout.compared
    designer.click(table.viewport(), table.visualItemRect(table.topLevelItem(1)).center())
    designer.click(aero.readout.remove_button)
    assert [row.cells[0] for row in table.rows] == [f"{MARKUP}ramp&co.glb", "narrow.glb"]


def test_the_crosswind_verdict_follows_the_live_car(window):
    def car(shift_m):
        body = shell()
        fin = node("Fin", ((wedge(0.001, 0.04, 0.03)[0] + (0, 0.033, shift_m)), wedge()[1]))
        return plain_assembly(body=replace(body, nodes=(*body.nodes, fin)))

    window.session.vehicle = car(0.04)
    designer = Designer(window, "aero")
    assert designer.workspace.subjects.current_key == LIVE_VEHICLE
    assert designer.workspace.readout.verdict.text() == "A crosswind turns the car into the wind."
    window.session.vehicle = car(-0.045)
    designer.do(window.session.vehicle_changed.emit)
    assert "away from the wind" in designer.workspace.readout.verdict.text()


def test_the_part_being_edited_is_on_offer_only_while_it_is_a_body(designer):
    session, picker = designer.window.session, designer.workspace.subject_picker
    session.part = derive_part(tire())
    designer.do(session.part_changed.emit)
    assert picker.findData(LIVE_PART) < 0
    session.part = derive_part(ramp(height=0.05))
    designer.do(session.part_changed.emit)
    designer.choose(picker, LIVE_PART)
    assert forces(designer).drag_n[2] == pytest.approx(2 * DRAG_N, rel=1e-3)


def test_a_file_is_read_again_when_it_changes_even_after_a_bad_export(designer, body):
    body.write_bytes(b"glTF")
    designer.wait(lambda: body.name in designer.window.status.text())
    assert forces(designer).drag_n[2] == pytest.approx(DRAG_N, rel=1e-3)
    body.write_bytes(glb(ramp(width=0.03)))
    designer.wait(lambda: forces(designer).drag_n[2] < 0.6 * DRAG_N)
    assert forces(designer).drag_n[2] == pytest.approx(DRAG_N / 2, rel=1e-3)


def test_overlays_asked_for_in_a_hurry_all_arrive(designer):
    for number in (1, 2, 3, 3):
        designer.workspace.subjects.overlay(f"builtin:body-0{number}")
    designer.wait()
    assert [row.cells[0] for row in designer.workspace.readout.compared.rows[1:]] == ["body-01", "body-02", "body-03"]


def test_a_body_opened_while_in_front_stays_here(designer, tmp_path):
    designer.do(designer.window.open, str(saved(ramp(), tmp_path / "other.glb")))
    assert designer.window.current.document_name() == "other.glb" and designer.window.current_key == "aero"
    assert not designer.workspace.takes(str(saved(tire(), tmp_path / "wheel.glb")))


def test_a_profile_is_saved_asked_about_and_opened(designer, answers, tmp_path):
    aero, path = designer.workspace, tmp_path / "tuned.json"
    designer.enter(aero.controls.sliders["lift"], "4.5")
    assert not aero.is_modified()
    answers.paths.append(path)
    designer.press("Ctrl+S")
    assert load_profile(path) == AeroProfile(lift=4.5)
    designer.press("Ctrl+G")
    answers.choices.append("Cancel")
    assert aero.is_modified() and not designer.window.close()
    designer.enter(aero.controls.sliders["speed_mps"], "9")
    answers.choices.append("Discard")
    designer.do(designer.window.open, str(path))
    assert aero.controls.sliders["speed_mps"].value() == 9
    assert designer.window.current is aero and aero.session.profile.lift == 4.5 and not aero.is_modified()


def test_a_tire_or_a_bad_profile_is_refused_and_changes_nothing(designer, answers, tmp_path):
    aero, before = designer.workspace, designer.workspace.analysis.current.trial
    designer.do(aero.open, str(saved(tire(), tmp_path / "wheel.glb")))
    assert "Only a body" in designer.dismiss_message()
    answers.paths.append(tmp_path / "bad.json")
    answers.paths[0].write_text('{"format": 1, "drag": -1}')
    designer.press("Ctrl+L")
    assert "drag is -1" in designer.dismiss_message() and aero.analysis.current.trial == before


def test_a_misspelt_key_of_a_profile_is_named_until_another_is_loaded(designer, answers, tmp_path):
    notice = designer.workspace.document.reading_notice
    for name, more in (("slip.json", ', "lfit": 9'), ("clean.json", "")):
        answers.paths.append(tmp_path / name)
        answers.paths[0].write_text(f'{{"format": 1, "drag": 1, "lift": 2, "max_weight_multiplier": 3{more}}}')
        designer.press("Ctrl+L")
        assert designer.workspace.session.profile == AeroProfile(1, 2, 3)
        assert notice.isVisible() == bool(more)
        assert not more or "The nearest is “lift”" in notice.text()


def test_the_plots_data_is_exported(designer, answers, tmp_path):
    answers.paths.append(tmp_path / "aero.csv")
    designer.press("Ctrl+E")
    rows = list(csv.DictReader((tmp_path / "aero.csv").read_text("utf-8-sig").splitlines()))
    at_race_speed, head_on = (row for row in rows if row["speed_mps"] == "3.0" and row["wind_angle_deg"] in ("", "0.0"))
    found = [float(at_race_speed["drag_n"]), float(at_race_speed["drag_share"]), float(head_on["horizontal_force_n"])]
    assert found == pytest.approx([DRAG_N, DRAG_N / WEIGHT_N, DRAG_N], rel=1e-3)


def test_the_figures_are_copied_from_the_keyboard(designer):
    designer.press("Ctrl+Shift+C")
    assert "Drag\t0.00810 N · 0.55 %\n" in QGuiApplication.clipboard().text()


def test_a_car_follows_the_file_of_its_body(window, body, tmp_path):
    designer = Designer(window, "aero", loadout_file(tmp_path / "my.vehicle.json", body=body.name))
    before_n = forces(designer).drag_n[2]
    body.write_bytes(glb(ramp(width=0.03)))
    designer.do(lambda: [designer.workspace.subjects._watcher.poll() for _ in range(2)])
    assert forces(designer).drag_n[2] == pytest.approx(before_n / 2, rel=1e-3)


@pytest.mark.parametrize("is_first", [False, True])
def test_a_long_load_can_be_cancelled_and_never_leaves_the_view_empty(window, body, monkeypatch, is_first):
    if not is_first:
        Designer(window, "aero", body)
    read = subject_list.load_subject
    monkeypatch.setattr(subject_list, "load_subject", lambda path: endless_read() if path == "long.glb" else read(path))
    workspace = window.show_workspace("aero", "long.glb")
    wait_until(workspace.progress.isVisible)
    assert workspace.progress.cancel_button.isEnabled()
    QTest.mouseClick(workspace.progress.cancel_button, LEFT)
    wait_until(lambda: not workspace.is_busy())
    assert workspace.document_name() == ("car-01" if is_first else body.name)
    assert not workspace.progress.isVisible()


def test_a_body_in_the_wrong_unit_is_rescaled_with_a_notice(window, tmp_path):
    designer = Designer(window, "aero", saved(ramp(width=60, height=25, length=120), tmp_path / "mm.glb"))
    assert "read in mm, which makes it 120.00 mm" in designer.workspace.size_notice.text()
