import csv
import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextDocument

from bake.loading.builtins import ASSET_IDS
from bake.qa import checks
from editor.present.colours import ROLE_COLOURS
from editor.present.reports.assets import entries
from editor.ui.widgets import dialogs
from tests.pixels import LEFT, NO_KEYS, drag, pixels_of, tinted

pytestmark = pytest.mark.usefixtures("unpainted", "small_pictures")


@pytest.fixture
def settle(qtbot):
    return lambda workspace: qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=90_000)


@pytest.fixture
def workspace(window, release, settle):
    window.open(str(release))
    settle(window.current)
    return window.current


def column(workspace, title):
    model = workspace.table.model()
    at = next(k for k in range(model.columnCount()) if model.headerData(k, Qt.Orientation.Horizontal).startswith(title))
    return {model.index(row, 0).data(): model.index(row, at).data() for row in range(model.rowCount())}


def click_row(qtbot, workspace, name, keys=NO_KEYS):
    index = workspace.table.model().index(list(column(workspace, "Name")).index(name), 0)
    qtbot.mouseClick(workspace.table.viewport(), LEFT, keys, workspace.table.visualRect(index).center())


@pytest.mark.slow
def test_it_starts_with_all_builtins_admitted_and_opens_a_copy(qtbot, window, settle):
    workspace = window.show_workspace("builtins")
    settle(workspace)
    assert list(column(workspace, "Admission").values()) == ["✔ Admitted"] * len(ASSET_IDS)
    assert set(column(workspace, "Hashes").values()) == {"✔ Match"}
    assert [column(workspace, "Enclosed")[name] for name in ("tire-01", "roller-01", "track-01")] == ["1", "3", "–"]
    view, table = workspace.viewers.views[0].view, workspace.table
    assert window.width() == 1366 and view.width() * view.height() > table.width() * table.height()
    assert not table.horizontalScrollBar().maximum()
    click_row(qtbot, workspace, "tire-01")
    qtbot.keyClick(table, "e", Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: window.session.part is not None and not window.current.is_busy(), timeout=30_000)
    assert window.session.part.digest == workspace.selected()[0].digest


def test_one_bad_file_does_not_stop_the_rest(qtbot, workspace, settle):
    assert column(workspace, "Admission") == {
        "=1+1.glb": "✔ Admitted",
        "broken.glb": "✖ Unreadable",
        "good.glb": "✔ Admitted",
        "raw.glb": "▲ Not baked",
        "sub/altered.GLB": "✖ Refused",
    }
    assert column(workspace, "Grazing")["=1+1.glb"] == "1"
    assert workspace.summary.text() == "Admitted 2 · Refused 1 · Not baked 1 · Unreadable 1"
    click_row(qtbot, workspace, "broken.glb")
    settle(workspace)
    assert workspace.details.refusal.isVisible() and "broken.glb" in workspace.details.refusal.text()
    click_row(qtbot, workspace, "sub/altered.GLB")
    settle(workspace)
    assert "massGrams" in workspace.details.findings.topLevelItem(0).text(0)


def test_a_fault_in_baking_one_file_is_that_files_row(workspace, settle, monkeypatch):
    admit = checks.admit
    monkeypatch.setattr(checks, "admit", lambda path, *more: 1 / 0 if "good" in path else admit(path, *more))
    workspace.refresh_action.trigger()
    settle(workspace)
    assert len(workspace.model.entries) == 5 and "ZeroDivisionError" in str(workspace.model.entries[2].error)


def test_numbers_sort_as_numbers_and_the_filter_narrows(qtbot, workspace):
    header = workspace.table.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(2) + 15, 10))
    masses = list(column(workspace, "Mass").values())
    assert masses[0] == "–" and sorted(masses[1:], key=float) == masses[1:] != sorted(masses[1:])
    qtbot.keyClicks(workspace.search, "tire ADMITTED")
    assert set(column(workspace, "Name")) == {"good.glb", "=1+1.glb"}
    qtbot.mouseClick(workspace.attention_only, LEFT, pos=QPoint(8, workspace.attention_only.height() // 2))
    assert set(column(workspace, "Name")) == {"=1+1.glb"} and workspace.summary.text().endswith("1 shown")


def test_the_gallery_shows_thumbnails_and_shares_the_selection(qtbot, workspace):
    qtbot.keyClick(workspace.table, "v")
    tile = workspace.gallery.visualRect(workspace.rows.index(2, 0))
    qtbot.mouseClick(workspace.gallery.viewport(), LEFT, pos=tile.center())
    assert [entry.name for entry in workspace.selected()] == ["good.glb"]
    assert (
        pixels_of(workspace.gallery.viewport())[tile.top() + 5 : tile.top() + 55, tile.left() : tile.right()]
        .std(axis=(0, 1))
        .min()
        > 0.08
    )


def test_two_parts_are_shown_with_one_camera_and_their_differences(qtbot, workspace, settle):
    click_row(qtbot, workspace, "good.glb")
    click_row(qtbot, workspace, "=1+1.glb", Qt.KeyboardModifier.ControlModifier)
    settle(workspace)
    first, second = (each.view for each in workspace.viewers.views)
    assert [title.text() for title in workspace.viewers.titles] == ["good.glb", "=1+1.glb"]
    yaw_deg = first.camera.yaw_deg
    drag(second, QPoint(20, 20), QPoint(70, 20))
    assert first.camera == second.camera and first.camera.yaw_deg == yaw_deg - 20
    workspace.viewers.views[0].layer_actions["section"].trigger()
    assert second.section == first.section is not None
    rows = {row.cells[0]: row.cells[1:] for row in workspace.details.differences.rows}
    assert workspace.details.differences.isVisible() and "<b>x</b> · Added" in rows and rows["Mass"][2].startswith("+")
    if first.canvas:
        assert tinted(pixels_of(second), ROLE_COLOURS["enclosed"]).sum() > 2000


def test_a_part_can_be_compared_with_any_file(qtbot, workspace, settle, monkeypatch, earlier):
    monkeypatch.setattr(dialogs, "ask_open_path", lambda *_: earlier / "gone.glb")
    click_row(qtbot, workspace, "good.glb")
    workspace.compare_file_action.trigger()
    settle(workspace)
    assert workspace.details.differences.rows[0].cells[0] == "They bake to the same physics."


def test_two_releases_are_compared_file_by_file(qtbot, workspace, settle, monkeypatch, earlier):
    monkeypatch.setattr(dialogs, "ask_folder", lambda *_: earlier)
    workspace.compare_folder_action.trigger()
    settle(workspace)
    changes = column(workspace, "Change")
    assert [changes[f"{name}.glb"] for name in ("good", "gone", "raw", "=1+1")] == [
        "▲ Changed",
        "▲ Removed",
        "✔ Same",
        "▲ Added",
    ]
    click_row(qtbot, workspace, "good.glb")
    settle(workspace)
    assert ("Hub · Material", "abs", "aluminum", "") in [row.cells for row in workspace.details.differences.rows]


def test_hashes_are_checked_against_a_catalogue_in_the_folder(workspace, settle, release, catalogue):
    assert set(column(workspace, "Hashes").values()) == {"–"}
    shutil.copy(catalogue, release / "catalogue.json")
    workspace.refresh_action.trigger()
    settle(workspace)
    hashes = column(workspace, "Hashes")
    assert [hashes[f"{name}.glb"] for name in ("good", "=1+1", "raw")] == ["✔ Match", "✖ Differ", "▲ Unlisted"]
    (release / "catalogue.json").write_text("{}")
    workspace.refresh_action.trigger()
    settle(workspace)
    assert "catalogue.json" in workspace.notice.text() and len(workspace.model.entries) == 5


def test_stopping_keeps_the_rows_so_far(qtbot, workspace, settle):
    workspace.refresh_action.trigger()
    qtbot.waitUntil(lambda: bool(workspace.model.entries))
    assert workspace.progress.isVisible()
    workspace.stop_action.trigger()
    settle(workspace)
    assert (
        workspace.summary.text().startswith(f"{len(workspace.model.entries)} of 5 checked")
        and not workspace.progress.isVisible()
    )


def test_an_empty_folder_says_so(window, workspace, settle, tmp_path):
    (tmp_path / "none").mkdir()
    window.open(str(tmp_path / "none"))
    settle(workspace)
    assert "no .glb file" in workspace.notice.text() and not workspace.csv_action.isEnabled()


def test_names_stay_text_in_tooltips_the_clipboard_and_both_exports(qtbot, workspace, settle, monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *asked: tmp_path / f"out{asked[-1]}")
    qtbot.keyClicks(workspace.search, "=1")
    tip = QTextDocument()
    tip.setHtml(workspace.rows.index(0, 0).data(Qt.ItemDataRole.ToolTipRole))
    assert "<b>y</b>" in tip.toPlainText()
    workspace.copy_action.trigger()
    assert QGuiApplication.clipboard().text().splitlines()[1].startswith("'=1+1.glb\tTire\t")
    for export in (workspace.csv_action, workspace.report_action):
        export.trigger()
        settle(workspace)
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert row["Name"] == "'=1+1.glb" and "<b>y</b>" in row["Findings"] and not row["Findings"].startswith("=")
    assert float(row["Mass (g)"]) == workspace.selected()[0].mass_g
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;b&gt;x&lt;/b&gt;" in page and "<b>" not in page and "good.glb" not in page


def test_a_failed_export_is_explained(workspace, settle, monkeypatch, release):
    refusals = []
    monkeypatch.setattr(dialogs, "ask_save_path", lambda *_: release / "good.glb" / "out.csv")
    monkeypatch.setattr(dialogs, "show_refusal", lambda _, error: refusals.append(str(error)))
    workspace.csv_action.trigger()
    settle(workspace)
    assert len(refusals) == 1 and "out.csv" in refusals[0]


def test_a_fault_in_drawing_one_file_does_not_stop_the_rest(workspace, settle, monkeypatch):
    draw = entries.thumbnail
    monkeypatch.setattr(
        entries, "thumbnail", lambda baked, size: 1 / 0 if baked.source.path.stem == "good" else draw(baked, size)
    )
    workspace.refresh_action.trigger()
    settle(workspace)
    assert workspace.summary.text() == "Admitted 1 · Refused 1 · Not baked 1 · Unreadable 2"
