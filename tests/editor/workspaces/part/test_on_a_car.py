import numpy as np
import pytest

from bake.model.mounts import mesh_bounds
from tests.author import Author
from tests.loadouts import body, loadout_file
from tests.shapes import MM, disc, node, part, saved


def test_a_body_is_fitted_in_one_step_and_its_clearances_follow_a_drag(window, tmp_path):
    user = Author(window, saved(body((-30, 20, -50), (30, 23, 50)), tmp_path / "slab.glb"))
    card, before = user.panels.on_car, user.document.source
    assert not card.isVisible() and not card.trial.ghost
    user.press("Shift+C")
    assert card.figures.value("Front tires") == "Cuts 4.0 mm" and card.figures.value("Ground") == "28.0 mm"
    assert card.trial.cuts and set(card.trial.ghost) <= set(user.view.overlays())
    assert user.view.overlay("grid")[0].height_m == pytest.approx((20 - 28) * MM, abs=0.01 * MM)

    user.click_button(card, "Fit to Chassis")
    low_m, high_m = mesh_bounds(user.document.source)
    assert high_m[2] - low_m[2] == pytest.approx(130 * MM, abs=1e-6) and 24.45 * MM < low_m[1] < 25.1 * MM
    assert not card.trial.cuts and user.workspace.undo_stack.count() == 1

    user.click_node("Shell")
    user.grab(1)
    user.slide(-15)
    user.wait(lambda: card.trial.cuts)
    assert user.view.gizmo.is_dragging and card.figures.value("Rear tires").startswith("Cuts")
    user.release()
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.document.source is before and card.figures.value("Front tires") == "Cuts 4.0 mm"
    user.press("Shift+C")
    assert not card.isVisible() and not card.trial.ghost
    assert user.view.overlay("grid")[0].height_m == user.panels.physics.scene.ground_m


def test_a_tire_is_tried_on_a_car_from_a_file(window, answers, tmp_path):
    saved(body((-35, 26, -60), (35, 28, 60)), tmp_path / "slab.glb")
    user = Author(window, "builtin:tire-01")
    card = user.panels.on_car
    user.press("Shift+C")
    assert card.figures.value("Chassis") in ("0.4 mm", "0.5 mm") and not card.fit.isEnabled()
    assert card.trial.extent_m.mean(axis=0)[::2] == pytest.approx(np.array([-25, 48]) * MM, abs=8 * MM)
    answers.paths.append(path := loadout_file(tmp_path / "my.vehicle.json", body="slab.glb"))
    user.choose(card.cars, "file")
    assert card.cars.currentText() == path.name and card.figures.value("Body") == "2.0 mm"
    path.write_text("{")
    user.choose(card.cars, str(path))
    assert path.name in card.remark.text() and not card.trial.ghost


def test_the_grid_names_no_nose_where_the_ghost_faces_another_way(window, tmp_path):
    quarter_turn = (0, 0.5**0.5, 0, 0.5**0.5)
    nodes = (
        node("Tire", disc(12 * MM, -4 * MM, 4 * MM), rotation=quarter_turn),
        node("Mount_Tire", rotation=quarter_turn),
    )
    user = Author(window, saved(part("tire", *nodes), tmp_path / "wheel.glb"))
    user.press("Shift+C")
    (grid,) = user.view.overlay("grid")
    assert grid.height_m == pytest.approx(-12 * MM, abs=0.05 * MM) and not grid.nose


def test_a_solid_body_becomes_a_shell_with_arches_in_two_previewed_steps(window, tmp_path, monkeypatch):
    monkeypatch.setattr("bake.loading.shelling.BOX_FACES", 5_000)
    user = Author(window, saved(body((-32, 8, -65), (32, 40, 65)), tmp_path / "solid.glb"))
    card, bar, solid = user.panels.on_car, user.panels.fix_bar, user.document.source
    user.click_button(user.panels.findings, "Make a Shell")
    assert user.mass_g < 20 and user.document.source is solid
    user.click(bar.apply_button)
    user.trigger(card.arches)
    user.click(bar.apply_button)
    assert not card.trial.cuts and mesh_bounds(user.document.source)[0][1] < 8.1 * MM
    assert user.workspace.undo_stack.count() == 2
