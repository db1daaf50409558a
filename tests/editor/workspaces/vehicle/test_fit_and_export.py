from PySide6.QtTest import QTest

from tests.loadouts import body, loadout_file
from tests.shapes import saved, unpack_glb
from viewport.overlays import Callout


def test_interference_is_listed_and_marked_and_the_car_is_exported(open_car, answers, tmp_path):
    saved(body((-35, 22, -60), (35, 26, 60)), tmp_path / "slab.glb")
    user = open_car(loadout_file(tmp_path / "my.vehicle.json", body="slab.glb"))

    def labels():
        return [each.text for each in user.view.overlays() if isinstance(each, Callout)]

    assert user.codes == ["wheel-interference"] and "Cuts 2.0 mm" in labels()
    answers.paths.append(tmp_path / "car.glb")
    user.press("Ctrl+Shift+E")
    assert "Body.Shell" in [each["name"] for each in unpack_glb((tmp_path / "car.glb").read_bytes())[0]["nodes"]]
    user.fit("body", 0)
    assert user.codes == [] and "Cuts 2.0 mm" not in labels()


def test_a_key_is_a_shortcut_as_soon_as_the_tab_opens(open_car, window):
    window.show_workspace("part")
    user = open_car()
    user.press("H")
    assert user.panels.hidden_slots and user.panels.name.text() == "Speed"
    user.panels.name.setFocus()
    QTest.keyClicks(user.panels.name, "y\r")
    user.press("H")
    assert not user.panels.hidden_slots and user.car.loadout.car_name == "Speedy"
