from statistics import fmean

import pytest
from PySide6.QtTest import QTest

from sim.aero import GAME_PROFILE
from tests.author import choose
from tests.designer import Designer
from tests.racer import race


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_lap_time_is_plotted_against_the_typed_values_for_each_body(window):
    designer = Designer(window, "aero", "builtin:body-03")
    designer.press("F5")
    dialog = designer.workspace.lap_time
    retype(dialog.values, "0.6, lots")
    assert "lots" in dialog.remark.text() and not dialog.race_button.isEnabled()
    retype(dialog.values, "0.6, 100")
    choose(dialog.rival, "builtin:body-01")
    lab = race(window, dialog.options, dialog.race_button)
    lines = lab.results.sweep.series
    assert [line.name for line in lines] == ["body-03", "body-01"]
    assert all(list(line.x) == [0.6, 100] and line.y[1] > 1.05 * line.y[0] for line in lines)
    assert len({cell.part_digests["body"] for cell in lab.document.value.cells}) == 2


def test_a_drag_far_past_the_slider_is_solved_for_and_applied(window):
    designer = Designer(window, "aero", "builtin:car-01")
    designer.press("Shift+F5")
    dialog = designer.workspace.lap_time
    retype(dialog.behind, "5")
    lab = race(window, dialog.options, dialog.race_button)
    baseline, answer = lab.document.value.cells[:2]
    assert fmean(answer.times_s.values()) / fmean(baseline.times_s.values()) == pytest.approx(1.05, abs=0.0025)
    assert answer.profile.drag > 10 and f"At Drag {answer.profile.drag:g}," in lab.results.answer.text()
    window.show_workspace("aero")
    designer.click(dialog.notice.buttons[0])
    assert window.session.profile == answer.profile
    designer.press("Ctrl+Z")
    assert window.session.profile == GAME_PROFILE
