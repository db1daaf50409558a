import pytest
from PySide6.QtWidgets import QPushButton

from editor.ui.race_options import OPEN
from sim.aero_profile import load_profile
from tests.designer import Designer
from tests.made_up_races import replace_workers

pytestmark = pytest.mark.usefixtures("unpainted")


def test_a_calibration_on_the_weather_tabs_track_is_shown_saved_used_and_opened_in_the_lab(
    window, answers, tmp_path, monkeypatch
):
    replace_workers(monkeypatch)
    answers.paths.append(tmp_path / "aero.json")
    Designer(window, "weather", "builtin:track-02")
    designer = Designer(window, "aero", "builtin:car-01")
    designer.press("Shift+F5")
    dialog = designer.workspace.calibration
    buttons = {each.text(): each for each in dialog.findChildren(QPushButton)}
    for key, box in dialog.tracks.boxes:
        if key == OPEN or box.isChecked():
            box.click()
    designer.enter(dialog.aim[0], "6")
    assert "least spread is above" in dialog.remark.text() and not buttons["Calibrate…"].isEnabled()
    designer.enter(dialog.aim[0], "2")
    assert "At most 135 runs" in dialog.remark.text()
    designer.click(buttons["Calibrate…"])
    designer.wait(buttons["Use These Values"].isEnabled)
    assert "fresh starts confirm it" in dialog.page.toPlainText() and "track-02 · no wind" in dialog.page.toPlainText()
    assert (tmp_path / "aero.html").exists()
    designer.click(buttons["Use These Values"])
    assert window.session.profile == load_profile(tmp_path / "aero.json") and window.session.profile.drag > 10
    designer.click(buttons["Show the Runs in the Lab"])
    designer.wait(lambda: "lab" in window.workspaces and window.workspaces["lab"].document.value.runs_done == 36)
