import csv
import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextDocument

from bake.builtins import ASSET_IDS
from editor.bench import entries
from editor.colours import ROLE_COLOURS
from editor.widgets import dialogs
from tests.pixels import LEFT, NO_KEYS, drag, pixels_of, tinted


@pytest.fixture
def settle(qtbot):
    return lambda bench: qtbot.waitUntil(lambda: not bench.is_busy(), timeout=90_000)


@pytest.fixture
def bench(window, release, settle):
    window.open(str(release))
    settle(window.current)
    return window.current


def column(bench, title):
    model = bench.table.model()
    at = next(k for k in range(model.columnCount()) if model.headerData(k, Qt.Orientation.Horizontal).startswith(title))
    return {model.index(row, 0).data(): model.index(row, at).data() for row in range(model.rowCount())}


def click_row(qtbot, bench, name, keys=NO_KEYS):
    index = bench.table.model().index(list(column(bench, "Name")).index(name), 0)
    qtbot.mouseClick(bench.table.viewport(), LEFT, keys, bench.table.visualRect(index).center())


@pytest.mark.slow
def test_it_starts_with_all_builtins_admitted_and_opens_a_copy(qtbot, window, settle):
    bench = window.show_workspace("builtins")
    settle(bench)
    assert list(column(bench, "Admission").values()) == ["✔ Admitted"] * len(ASSET_IDS)
    assert set(column(bench, "Hashes").values()) == {"✔ Match"}
    assert [column(bench, "Enclosed")[name] for name in ("tire-01", "roller-01", "track-01")] == ["1", "3", "–"]
    view, table = bench.viewers.views[0].view, bench.table
    assert window.width() == 1366 and view.width() * view.height() > table.width() * table.height()
    assert not table.horizontalScrollBar().maximum()
    click_row(qtbot, bench, "tire-01")
    qtbot.keyClick(table, "e", Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: window.session.part is not None and not window.current.is_busy(), timeout=30_000)
    assert window.session.part.digest == bench.selected()[0].digest


def test_one_bad_file_does_not_stop_the_rest(qtbot, bench, settle):
    assert column(bench, "Admission") == {
        "=1+1.glb": "✔ Admitted",
        "broken.glb": "✖ Unreadable",
        "good.glb": "✔ Admitted",
        "raw.glb": "▲ Not baked",
        "sub/altered.GLB": "✖ Refused",
    }
    assert column(bench, "Grazing")["=1+1.glb"] == "1"
    assert bench.summary.text() == "Admitted 2 · Refused 1 · Not baked 1 · Unreadable 1"
    click_row(qtbot, bench, "broken.glb")
    settle(bench)
    assert bench.details.refusal.isVisible() and "broken.glb" in bench.details.refusal.text()
    click_row(qtbot, bench, "sub/altered.GLB")
    settle(bench)
    assert "massGrams" in bench.details.findings.topLevelItem(0).text(0)


def test_a_fault_in_baking_one_file_is_that_files_row(bench, settle, monkeypatch):
    admit = entries.admit
    monkeypatch.setattr(entries, "admit", lambda path, *more: 1 / 0 if "good" in path else admit(path, *more))
    bench.commands.refresh.trigger()
    settle(bench)
    assert len(bench.model.entries) == 5 and "ZeroDivisionError" in str(bench.model.entries[2].error)


def test_numbers_sort_as_numbers_and_the_filter_narrows(qtbot, bench):
    header = bench.table.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(2) + 15, 10))
    masses = list(column(bench, "Mass").values())
    assert masses[0] == "–" and sorted(masses[1:], key=float) == masses[1:] != sorted(masses[1:])
    qtbot.keyClicks(bench.search, "tire ADMITTED")
    assert set(column(bench, "Name")) == {"good.glb", "=1+1.glb"}
    qtbot.mouseClick(bench.attention_only, LEFT, pos=QPoint(8, bench.attention_only.height() // 2))
    assert set(column(bench, "Name")) == {"=1+1.glb"} and bench.summary.text().endswith("1 shown")


def test_the_gallery_shows_thumbnails_and_shares_the_selection(qtbot, bench):
    qtbot.keyClick(bench.table, "v")
    tile = bench.gallery.visualRect(bench.rows.index(2, 0))
    qtbot.mouseClick(bench.gallery.viewport(), LEFT, pos=tile.center())
    assert [entry.name for entry in bench.selected()] == ["good.glb"]
    assert pixels_of(bench.gallery.viewport().grab(tile).toImage())[5:55].std(axis=(0, 1)).min() > 0.08


def test_two_parts_are_shown_with_one_camera_and_their_differences(qtbot, bench, settle):
    click_row(qtbot, bench, "good.glb")
    click_row(qtbot, bench, "=1+1.glb", Qt.KeyboardModifier.ControlModifier)
    settle(bench)
    first, second = (each.view for each in bench.viewers.views)
    assert [title.text() for title in bench.viewers.titles] == ["good.glb", "=1+1.glb"]
    yaw_deg = first.camera.yaw_deg
    drag(second, QPoint(20, 20), QPoint(70, 20))
    assert first.camera == second.camera and first.camera.yaw_deg == yaw_deg - 20
    bench.viewers.views[0].layer_actions["section"].trigger()
    assert second.section == first.section is not None
    rows = {row.cells[0]: row.cells[1:] for row in bench.details.differences.rows}
    assert bench.details.differences.isVisible() and "<b>x</b> · Added" in rows and rows["Mass"][2].startswith("+")
    if first.canvas:
        assert tinted(pixels_of(second), ROLE_COLOURS["enclosed"]).sum() > 2000


def test_a_part_can_be_compared_with_any_file(qtbot, bench, settle, monkeypatch, earlier):
    monkeypatch.setattr(dialogs, "ask_open_path", lambda *_: earlier / "gone.glb")
    click_row(qtbot, bench, "good.glb")
    bench.commands.compare_file.trigger()
    settle(bench)
    assert bench.details.differences.rows[0].cells[0] == "They bake to the same physics."


def test_two_releases_are_compared_file_by_file(qtbot, bench, settle, monkeypatch, earlier):
    monkeypatch.setattr(dialogs, "ask_folder", lambda *_: earlier)
    bench.commands.compare_folder.trigger()
    settle(bench)
    changes = column(bench, "Change")
    assert [changes[f"{name}.glb"] for name in ("good", "gone", "raw", "=1+1")] == [
        "▲ Changed",
        "▲ Removed",
        "✔ Same",
        "▲ Added",
    ]
    click_row(qtbot, bench, "good.glb")
    settle(bench)
    assert ("Hub · Material", "abs", "aluminum", "") in [row.cells for row in bench.details.differences.rows]


def test_hashes_are_checked_against_a_catalogue_in_the_folder(bench, settle, release, catalogue):
    assert set(column(bench, "Hashes").values()) == {"–"}
    shutil.copy(catalogue, release / "catalogue.json")
    bench.commands.refresh.trigger()
    settle(bench)
    hashes = column(bench, "Hashes")
    assert [hashes[f"{name}.glb"] for name in ("good", "=1+1", "raw")] == ["✔ Match", "✖ Differ", "▲ Unlisted"]
    (release / "catalogue.json").write_text("{}")
    bench.commands.refresh.trigger()
    settle(bench)
    assert "catalogue.json" in bench.notice.text() and len(bench.model.entries) == 5


def test_stopping_keeps_the_rows_so_far(qtbot, bench, settle):
    bench.commands.refresh.trigger()
    qtbot.waitUntil(lambda: bool(bench.model.entries))
    assert bench.progress.isVisible()
    bench.commands.stop.trigger()
    settle(bench)
    assert (
        bench.summary.text().startswith(f"{len(bench.model.entries)} of 5 checked") and not bench.progress.isVisible()
    )


def test_an_empty_folder_says_so(window, bench, settle, tmp_path):
    (tmp_path / "none").mkdir()
    window.open(str(tmp_path / "none"))
    settle(bench)
    assert "no .glb file" in bench.notice.text() and not bench.commands.csv.isEnabled()


def test_names_stay_text_in_tooltips_the_clipboard_and_both_exports(qtbot, bench, settle, monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *asked: tmp_path / f"out{asked[-1]}")
    qtbot.keyClicks(bench.search, "=1")
    tip = QTextDocument()
    tip.setHtml(bench.rows.index(0, 0).data(Qt.ItemDataRole.ToolTipRole))
    assert "<b>x</b>" in tip.toPlainText()
    bench.commands.copy.trigger()
    assert QGuiApplication.clipboard().text().splitlines()[1].startswith("'=1+1.glb\tTire\t")
    for export in (bench.commands.csv, bench.commands.report):
        export.trigger()
        settle(bench)
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert row["Name"] == "'=1+1.glb" and "<b>x</b>" in row["Findings"] and not row["Findings"].startswith("=")
    assert float(row["Mass (g)"]) == bench.selected()[0].manifest.geometry.mass_grams
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;b&gt;x&lt;/b&gt;" in page and "<b>" not in page and "good.glb" not in page


def test_a_failed_export_is_explained(bench, settle, monkeypatch, release):
    refusals = []
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: release / "good.glb" / "out.csv")
    monkeypatch.setattr(dialogs, "show_refusal", lambda _, error: refusals.append(str(error)))
    bench.commands.csv.trigger()
    settle(bench)
    assert len(refusals) == 1 and "out.csv" in refusals[0]
