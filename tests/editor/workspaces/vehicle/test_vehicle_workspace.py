import html
import json
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bake.vehicle.part_cache import load_vehicle
from bake.vehicle.slots import TIRE_SLOTS
from editor.shell.application import dispose
from editor.shell.window import MainWindow
from tests.author import Author
from tests.file_system import MARKUP
from tests.loadouts import body, loadout_file
from tests.shapes import MM, glb, node, ring, saved, tire

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def value(panel, name):
    return next(figure.value for figure in panel.figures if figure.name == name)


def car_on_own_tires(folder):
    wheel = saved(tire(), folder / "wheel.glb")
    return loadout_file(folder / "my.vehicle.json", tires=dict.fromkeys(("FL", "FR", "RL", "RR"), "wheel.glb")), wheel


def test_it_starts_on_a_stock_car_whose_parts_can_be_swapped_and_swapped_back(open_car, window):
    user = open_car()
    figures, stock = user.panels.figures, load_vehicle("builtin:car-01")
    assert figures.headline.text() == f"{stock.mass.mass_kg * 1000:.2f} g" and not window.isWindowModified()
    assert value(figures, "Colliders built") == "29 of 45" and value(figures, "Ground clearance") == "6.60 mm"
    assert user.row_text("roller:CL") == "No mount" and window.size().toTuple() == (1366, 768)

    user.fit("tire:RL", 1)
    assert [user.references[slot] for slot in TIRE_SLOTS] == ["builtin:tire-02"] * 4 and window.isWindowModified()
    assert figures.change.text().startswith("+") and user.panels.physics.subject is user.car
    tiles = user.panels.picker.tiles[:3]
    assert [tile.isChecked() for tile in tiles] == [False, True, False]
    assert len({bytes(tile.icon().pixmap(40).toImage().constBits()) for tile in tiles}) == 3

    user.click(user.panels.picker.all_tires)
    user.click(tiles[2])
    assert [user.references[slot][-1] for slot in TIRE_SLOTS] == ["2", "2", "3", "2"]
    assert value(figures, "Load, left : right") != "50.0 : 50.0 %"
    user.press("Ctrl+D")
    assert {user.references[slot] for slot in TIRE_SLOTS} == {"builtin:tire-03"}
    for _ in range(3):
        user.press("Ctrl+Z")
    assert user.car.loadout == stock.loadout and not window.isWindowModified()
    user.press("Ctrl+Shift+C")
    assert "Magnet targets\t2" in QGuiApplication.clipboard().text()


def test_what_no_longer_fits_is_taken_off_in_the_same_step(open_car):
    user = open_car("builtin:car-02")
    user.fit("chassis", 0)
    assert "roller:CL" not in user.references and "Centre left roller" in user.panels.notice.text()
    user.click_button(user.panels.notice, "Undo")
    assert "roller:CL" in user.references and user.references["chassis"] == "builtin:chassis-02"

    user.fit("weapon", 0)
    whole_g = user.car.part("weapon").manifest.geometry.mass_grams
    user.enter(user.panels.picker.split.field, "100")
    assert user.car.part("weapon").mass_grams == pytest.approx(0.88 * whole_g)
    user.click_slot("chip")
    user.press("Del")
    assert not {"chip", "weapon"} & user.references.keys() and user.codes == []
    user.click_slot("motor")
    user.press("Del")
    assert "motor" in user.references


def test_a_click_in_the_view_selects_the_slot_and_a_hidden_body_shows_what_is_under_it(open_car):
    user = open_car()
    user.press("7")
    user.wait(lambda: user.view.camera.pitch_deg > 85)
    QTest.mouseClick(user.view, LEFT, pos=user.view.rect().center())
    assert user.panels.slots.slot == "body"
    user.press("H")
    QTest.mouseClick(user.view, LEFT, pos=user.view.rect().center())
    assert user.panels.slots.slot in ("battery", "chassis")


def test_files_are_fitted_saved_and_asked_about(open_car, window, answers, tmp_path):
    user, shell = open_car(), saved(body(), tmp_path / f"{MARKUP}x&y.glb")
    user.click_slot("motor")
    answers.paths.append(shell)
    user.click_button(user.panels.picker, "From File…")
    assert "“Body”" in user.dismiss_message() and not window.isWindowModified()

    data, at, viewport = QMimeData(), QPointF(user.row_centre("body")), user.panels.slots.viewport()
    data.setUrls([QUrl.fromLocalFile(str(shell))])
    QApplication.sendEvent(viewport, QDragEnterEvent(at, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    QApplication.sendEvent(viewport, QDropEvent(at, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    user.wait(lambda: user.references["body"] == str(shell))
    assert user.row_text("body") == shell.name and html.escape(MARKUP) in user.panels.slots.rows["body"].toolTip(1)

    user.panels.name.setFocus()
    QTest.keyClicks(user.panels.name, " 2")
    (tmp_path / "cars").mkdir()
    answers.paths.append(path := tmp_path / "cars/mine.vehicle.json")
    user.press("Ctrl+S")
    written = json.loads(path.read_bytes())
    assert (written["car_name"], written["body"]) == (
        "Speed 2",
        f"../{MARKUP}x&y.glb",
    ) and not window.isWindowModified()

    user.fit("motor", 1)
    answers.choices += ["Cancel", "Save"]
    user.open("builtin:car-03")
    assert user.references["motor"] == "builtin:motor-02"
    user.open("builtin:car-03")
    assert user.panels.name.text() == "Control" and json.loads(path.read_bytes())["motor"] == "builtin:motor-02"

    path.write_text("{")
    user.open(path)
    assert "mine.vehicle.json" in user.dismiss_message() and user.panels.name.text() == "Control"


def test_the_car_follows_exports_and_a_missing_file_marks_its_slots(open_car, window, answers, tmp_path):
    path, wheel = car_on_own_tires(tmp_path)
    user = open_car(path)
    camera, light_kg = user.view.camera, user.car.mass.mass_kg
    wheel.write_bytes(b"glTF")
    user.wait(lambda: user.codes == ["part-unreadable"] * 4)
    wheel.write_bytes(glb(tire(node("Hub", ring(3 * MM, 11 * MM, -5 * MM, 5 * MM), "steel"))))
    user.wait(lambda: not user.codes)
    assert user.car.mass.mass_kg > light_kg + 0.05 and user.view.camera == camera

    moved = wheel.rename(tmp_path / "moved.glb")
    user.wait(lambda: user.codes)
    assert user.row_text("tire:FL") == "wheel.glb" and "wheel.glb" in user.panels.slots.rows["tire:FL"].toolTip(0)
    assert value(user.panels.figures, "Ground clearance") == "—" and not window.isWindowModified()
    answers.paths.append(moved)
    user.click_button(user.panels.findings, "Locate…")
    assert {user.references[slot] for slot in TIRE_SLOTS} == {str(moved)} and user.codes == []


def test_the_car_follows_edits_to_a_builtin_and_then_the_file_that_they_are_saved_to(
    open_car, window, answers, tmp_path
):
    user = open_car()
    stock_kg = user.car.mass.mass_kg
    user.click_slot("tire:FR")
    user.click_button(user.panels.picker, "Edit Part")
    assert window.current_key == "part"
    author = Author(window)
    author.set_material("Hub", "steel")
    user.come_back()
    assert user.car.mass.mass_kg > stock_kg + 0.02 and user.row_text("tire:FL") == "tire-01*"
    user.click_button(user.panels.live_notice, "Show It as Saved")
    assert user.car.mass.mass_kg == stock_kg and not user.panels.live_notice.text()

    user.press("Ctrl+E")
    author.set_material("Hub", "titanium")
    answers.paths.append(path := tmp_path / "mine.glb")
    author.press("Ctrl+S")
    user.come_back()
    assert {user.references[slot] for slot in TIRE_SLOTS} == {str(path)} and not user.panels.live_notice.text()
    assert user.car.part("tire:RR").manifest.proxies[1].material == "titanium"

    Author(window, "builtin:tire-03")
    user.come_back()
    assert (
        user.references["tire:FL"] == str(path) and user.car.part("tire:FL").manifest.proxies[1].material == "titanium"
    )


def test_unsaved_work_is_offered_after_a_crash(open_car, answers, private_home, tmp_path):
    path, wheel = car_on_own_tires(tmp_path)
    user = open_car(path)
    user.fit("body", 2)
    user.window.autosave()
    folder = private_home / "recovery"
    user.wait(lambda: any(folder.glob("*.autosave")))
    shutil.copy(next(folder.glob("*.autosave")), folder / "vehicle-of-a-dead-editor.autosave")

    second = MainWindow()
    second.show()
    try:
        heir = open_car(in_window=second)
        heir.click_button(heir.document.recovery_notice, "Recover")
        assert heir.car.loadout == user.car.loadout and second.isWindowModified()
        heir.trigger(heir.workspace.commands["save"])
        written = json.loads(path.read_bytes())
        assert (written["body"], written["tires"]["FL"]) == ("builtin:body-03", wheel.name)
    finally:
        second.session.interactive = False
        second.close()
        dispose(second)
    user.wait(lambda: "Another program" in user.document.conflict_notice.text())


def test_findings_point_at_their_slot_and_offer_a_way_out(open_car, tmp_path):
    rollers = {"CL": "builtin:roller-01"}
    user = open_car(loadout_file(tmp_path / "odd.vehicle.json", rollers=rollers, passiveWeightSplitPct=20))
    assert user.codes == ["slot-mount-missing", "split-without-passive-weapon"]
    user.click_row(user.panels.findings, 0)
    assert user.panels.slots.slot == "roller:CL"
    user.click_button(user.panels.findings, "Remove the Split")
    user.click_button(user.panels.findings, "Empty the Slot")
    assert user.codes == [] and user.window.status.text() == "Passes every rule"


def test_a_part_saved_under_a_new_name_on_closing_is_not_left_out_of_the_car(open_car, window, answers, tmp_path):
    path, wheel = car_on_own_tires(tmp_path)
    open_car(path)
    Author(window, wheel).set_material("Hub", "steel")
    answers.choices += ["Save", "Save"]
    answers.paths.append(tmp_path / "steel.glb")
    assert window.close()
    assert load_vehicle(path).loadout.references["tire:FL"] == str(tmp_path / "steel.glb")
