import pytest
import trimesh
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import bake
from bake.loading.builtins import builtin_path
from bake.loading.load import read_model, with_nose_settled, with_unit_settled
from bake.part.figures import size_m
from editor.workspaces.part import format as part_format
from editor.workspaces.part.importing.guesses import guessed_options, guessed_type
from tests import shapes
from tests.author import Author, choose, endless_read, wait_until
from tests.shapes import MM


def stl(path, shape, scale=1000):
    trimesh.Trimesh(shape[0] * scale, shape[1]).export(path)
    return path


def test_with_no_file_the_example_tire_shows_every_figure(window):
    author = Author(window)
    figures = author.panels.figures
    assert author.roles == {"Tire": "rim", "Hub": "enclosed", "Spoke": "grazing"}
    assert figures.mass.text() == f"{author.mass_g:.2f} g"
    assert figures.summary.value("Colliders built") == "2 of 3"
    assert [row.cells for row in figures.enclosure.enclosed.rows] == [("Hub", "in Tire", "4.00", "0.15")]
    assert figures.enclosure.colliding.rows[0].cells[::3] == ("Spoke", "+0.040")
    assert len(figures.aero.rows) == 6 and figures.aero_note.isVisible()
    assert window.session.part is author.result and not window.isWindowModified()


def test_the_dialog_shows_the_size_and_imports_as_the_command_line_would(window, tmp_path):
    vertices, triangles = shapes.ring(3 * MM, 6 * MM, -2 * MM, 2 * MM)
    path = stl(tmp_path / "thing.stl", (vertices[:, [1, 2, 0]], triangles))
    author = Author(window, path)
    dialog = author.workspace.opener.dialog
    assert (dialog.type.currentData(), dialog.axle.currentData()) == ("roller", "found")
    assert dialog.resulting_size.text() == "12.00 × 12.00 × 4.00 mm"
    choose(dialog.material, "steel")
    choose(dialog.type, "tire")
    choose(dialog.up, "z")
    choose(dialog.axle, "z")
    choose(dialog.unit, "fit")
    dialog.fit.selectAll()
    QTest.keyClicks(dialog.fit, "30")
    assert dialog.resulting_size.text() == "30.00 × 10.00 × 30.00 mm"
    author.confirm_import()
    expected = bake.load(path, type="tire", material="steel", fit=30, up="z", axle="z")
    assert author.result.digest == bake.derive(expected).digest
    assert window.session.part_reference == str(path)
    author.open(path)
    assert author.workspace.opener.dialog.resulting_size.text() == "30.00 × 10.00 × 30.00 mm"


@pytest.mark.parametrize(
    ("name", "shape", "scale", "expected"),
    [
        ("a.stl", shapes.disc(16 * MM, 0, 9 * MM), 1000, {"type": "tire", "unit": None, "fit": None, "axle": None}),
        ("a.stl", shapes.disc(16 * MM, 0, 9 * MM), 1, {"type": "tire", "unit": "m"}),
        ("front_roller.stl", shapes.disc(0.4, 0, 0.1), 1000, {"type": "roller", "fit": 11}),
        ("a.stl", shapes.box((0, 0, 0), (0.07, 0.13, 0.02)), 1000, {"type": "body", "up": "z", "fit": None}),
    ],
)
def test_first_guesses_follow_the_name_the_shape_and_the_size(tmp_path, name, shape, scale, expected):
    model = read_model(stl(tmp_path / name, shape, scale))
    guess = with_nose_settled(model, with_unit_settled(model, guessed_options(model, guessed_type(model))))
    assert {key: getattr(guess, key) for key in expected} == expected


@pytest.mark.parametrize(("name", "kind", "longest_m"), [("wheelRacing", "tire", 0.032), ("raceFuture", "body", 0.13)])
def test_real_models_open_on_the_guesses_alone(window, corpus, name, kind, longest_m):
    author = Author(window, corpus / "vehicles" / f"{name}.glb")
    author.confirm_import()
    assert author.result.manifest.type == kind
    assert max(size_m(author.result.manifest)) == pytest.approx(longest_m)
    assert author.panels.figures.aero_note.isVisible() == (kind != "body")


def test_a_model_that_comes_back_with_the_window_keeps_its_settings_unasked(window, tmp_path):
    author = Author(window, path := stl(tmp_path / "a.stl", shapes.disc(16 * MM, 0, 9 * MM)))
    choose(author.workspace.opener.dialog.material, "steel")
    author.confirm_import()
    digest = author.result.digest
    author.open("builtin:roller-01")
    author.workspace.reopen(str(path))
    author.wait()
    assert author.workspace.opener.dialog is None and author.result.digest == digest


def test_cancelling_the_first_dialog_leaves_the_example(window, tmp_path):
    author = Author(window, stl(tmp_path / "a.stl", shapes.lopsided()))
    QTest.keyClick(author.workspace.opener.dialog, Qt.Key.Key_Escape)
    author.wait()
    assert author.document.title == "Example tire"


def test_a_screenshot_asks_nothing_and_says_what_it_guessed(window, tmp_path):
    window.session.interactive = False
    author = Author(window, stl(tmp_path / "a.stl", shapes.disc(0.3, 0, 0.1)))
    assert author.workspace.opener.dialog is None
    assert max(size_m(author.result.manifest)) == pytest.approx(0.032)
    assert "unit-found" in [each.code for each in author.result.findings]
    assert "declares no part type" in author.panels.notice.text()


def test_a_refused_file_keeps_the_open_document(author, tmp_path):
    author.set_material("Hub", "steel")
    edited = author.result
    (tmp_path / "broken.glb").write_bytes(b"glTF, but no more")
    author.open(tmp_path / "broken.glb")
    assert "broken.glb" in author.dismiss_message()
    assert author.result is edited and author.window.isWindowModified()


def test_a_long_load_shows_progress_and_can_be_cancelled(author, model, monkeypatch):
    monkeypatch.setattr(part_format, "read_fingerprinted", endless_read)
    before, panel = author.result, author.workspace.progress
    author.window.open(str(model))
    wait_until(panel.isVisible)
    assert (panel.stage.text(), panel.bar.value()) == ("Reading the file", 50)
    author.click(panel.cancel_button)
    assert author.result is before and not panel.isVisible()


def test_a_track_goes_to_the_weather_workspace(author):
    asked, before = [], author.result
    author.window.session.open_requested.disconnect()
    author.window.session.open_requested.connect(lambda *request: asked.append(request))
    author.open(path := builtin_path("builtin:track-01"))
    assert asked == [("weather", str(path))] and author.result is before


def test_a_builtin_opens_as_a_copy(window, answers, tmp_path):
    original = builtin_path("builtin:tire-01").read_bytes()
    author = Author(window, "builtin:tire-01")
    assert window.session.part_reference == "builtin:tire-01"
    author.set_material("Hub", "copper")
    answers.paths.append(tmp_path / "mine.glb")
    author.press("Ctrl+S")
    assert bake.load(tmp_path / "mine.glb").node("Hub").material == "copper"
    assert builtin_path("builtin:tire-01").read_bytes() == original
    assert window.session.part_reference == str(tmp_path / "mine.glb")


def test_a_model_without_volume_opens_and_its_sheet_can_be_deleted(window, tmp_path):
    sheet = shapes.lopsided()[0], shapes.lopsided()[1][:1]
    source = shapes.tire(shapes.node("<b>Sheet</b>", sheet))
    author = Author(window, shapes.saved(source, tmp_path / "a.glb"))
    assert author.panels.tree.items_by_name["<b>Sheet</b>"].text(0) == "<b>Sheet</b>"
    author.click_button(author.panels.findings, "Delete Node")
    author.click(author.panels.fix_bar.apply_button)
    assert list(author.result.surfaces) == ["Tire"]

    author.window.session.interactive = False
    author.open(shapes.saved(shapes.part("body", shapes.node("Sheet", sheet)), tmp_path / "b.glb"))
    author.click_node("Sheet")
    assert author.panels.figures.mass.text() == "—" and not author.panels.figures.summary.isVisible()
