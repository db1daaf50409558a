import pytest
from PySide6.QtTest import QTest

from bake.editing import wheel_search
from bake.editing.wheel_space import RACE_WEAR_J
from bake.generators.wheel_design import design_of
from bake.part.derive import derive_part
from bake.part.wheel_figures import wheel_figures
from editor.ui.widgets.actions import ActionButton
from tests.author import LEFT, Author, choose, enter, wait_until
from tests.racer import race
from tests.shapes import saved, tire


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(wheel_search, "STAGES", [(1.0, 0)])


def searched(author):
    author.press("Shift+F5")
    dialog = author.panels.racing.improve_dialog
    choose(dialog.form.goal, "axle_inertia_kg_m2")
    author.click_button(dialog, "Search")
    wait_until(lambda: not dialog.worker.is_busy)
    return dialog


def test_a_point_of_the_front_opens_in_the_designer(window):
    author = Author(window, "builtin:tire-01")
    own = author.result
    dialog = searched(author)
    panel = dialog.results
    assert "is the best" in dialog.state.text()
    lightest = panel.front[0]
    spot = panel.points.mapToScene(panel.points.points()[0].pos())
    QTest.mouseClick(panel.plot.canvas.viewport(), LEFT, pos=panel.plot.canvas.mapFromScene(spot))
    assert panel.selected_designs() == [lightest]
    author.click_button(dialog, "Open in Designer")
    assert wheel_figures(author.result.manifest) == lightest.figures and not dialog.isVisible()
    author.press("Ctrl+Z")
    assert author.result.digest == own.digest

    author.press("Shift+F5")
    assert panel.front[0] == lightest


def search_and_race(author):
    author.press("Shift+F5")
    dialog = author.panels.racing.improve_dialog
    assert dialog.options.track.currentData() == "builtin:course-04"
    assert dialog.options.duration.text().startswith("72 runs take about")
    button = next(each for each in dialog.findChildren(ActionButton) if each.text() == "Search and Race")
    return dialog, race(author.window, dialog.options, button, starts=3)


def test_a_heavy_wheel_is_beaten_in_a_heat_and_again_on_fresh_starts(window):
    author = Author(window, "builtin:tire-01")
    author.set_material("Hub", "copper")
    dialog, lab = search_and_race(author)
    final = lab.document.value
    while len(lab.document.value.cells) == 2:
        lab.undo_stack.undo()
    heat = lab.document.value
    assert (len(heat.cells), len(final.cells), final.plan.laps) == (4, 2, 3) and final.is_complete
    winner = min(heat.cells, key=lambda cell: sum(cell.times_s.values()))
    assert final.cells[1].part_digests == winner.part_digests
    assert not {run.placement for run in winner.runs} & {run.placement for run in final.cells[1].runs}
    assert final.plan.notes[0].startswith(f"{final.plan.vehicles[1].name} beat")
    (chosen,) = dialog.results.selected_designs()
    assert derive_part(dialog.search.source_of(chosen)).digest == winner.part_digests["tire:FL"]
    assert chosen.figures.durability >= RACE_WEAR_J


def test_a_wheel_that_nothing_beats_is_told_so(window):
    dialog, lab = search_and_race(Author(window, "builtin:tire-01"))
    assert lab.results.answer.text().startswith("No design was shown to beat")
    assert dialog.state.text().startswith("No design was shown to beat")


def test_a_model_without_a_design_is_left_alone_and_limits_that_nothing_meets_are_named(window, tmp_path):
    path = saved(tire(), tmp_path / "mine.glb")
    author = Author(window, path)
    dialog = searched(author)
    enter(dialog.form.friction, "2")
    author.click_button(dialog, "Search")
    assert "No material" in dialog.state.text()
    author.click_button(dialog, "Open in Designer")
    assert design_of(author.document.source).diameter_mm == pytest.approx(32, abs=0.05)
    assert author.document.title == "Improved wheel" and author.document.path is None
