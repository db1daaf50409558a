import errno
import sys
import threading
from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QMessageBox,
    QScrollBar,
    QWidget,
)

from bake.loading.builtins import builtin_path
from editor.shell.crashes import CrashGuard, log_path
from editor.shell.menus import RECENT_FILES
from editor.shell.shortcuts import ShortcutSheet, actions_in
from editor.shell.tabs import TABS, tab_for
from editor.ui import storage
from editor.ui.widgets.table import Table
from viewport.view import View


def settle(qtbot, window):
    qtbot.waitUntil(lambda: not any(each.is_busy() for each in window.workspaces.values()), timeout=60_000)


def test_each_kind_of_file_goes_to_its_workspace(tmp_path):
    (tmp_path / "fast.json").write_text('{"format": 1, "drag": 0.')
    (tmp_path / "aero-car.vehicle.json").write_text('{"format": 1, "name": "low drag: 2", "bo')
    (tmp_path / "aero-profile.json").write_text('{"format": 1, "body": "drag.glb", "cha')
    references = [
        "a.STL",
        "builtin:tire-01",
        "a.vehicle.json",
        "builtin:car-01",
        "builtin:track-02",
        tmp_path / "fast.json",
        tmp_path / "aero-car.vehicle.json",
        tmp_path / "aero-profile.json",
        tmp_path,
    ]
    expected = ["part", "part", "vehicle", "vehicle", "weather", "aero", "vehicle", "vehicle", "builtins"]
    assert [tab_for(str(each)) for each in references] == expected


def test_a_dropped_file_opens_and_joins_the_recent_list(qtbot, window, tmp_path):
    path = tmp_path / "R&D 輪胎.glb"
    path.write_bytes(builtin_path("builtin:tire-01").read_bytes())
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))
    qtbot.waitUntil(lambda: storage.stored_list(RECENT_FILES) == [str(path)], timeout=20_000)
    assert window.windowTitle().startswith("R&D 輪胎.glb")
    window.menus.recent.aboutToShow.emit()
    assert window.menus.recent.actions()[0].text().startswith("R&&D 輪胎.glb")


def test_tabs_switch_by_click_and_by_key(qtbot, window):
    window.show_workspace("part")
    qtbot.mouseClick(window.tabs, Qt.LeftButton, pos=window.tabs.tabRect(2).center())
    assert (window.current_key, window.menus.by_key["own"].title()) == ("aero", "Aero")
    qtbot.keyClick(window, Qt.Key_1, Qt.ControlModifier)
    assert (window.current_key, window.tabs.currentIndex(), window.session.previous_workspace) == ("part", 0, "aero")


@pytest.mark.parametrize("key", TABS)
def test_a_workspace_fits_a_small_screen_and_serves_the_keyboard(qtbot, window, key, monkeypatch, blank_thumbnails):
    monkeypatch.setattr("editor.present.reports.assets.folder_check.ASSET_IDS", ("builtin:tire-01",))
    window.restyle()
    window.setUpdatesEnabled(False)
    workspace = window.show_workspace(key)
    settle(qtbot, window)
    assert window.minimumSizeHint().width() <= 1366 and window.minimumSizeHint().height() <= 700

    keys = Counter(key.toString() for action in set(actions_in(window.menus)) for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []

    controls = (QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox, QAbstractButton)
    labelled = {label.buddy() for label in workspace.findChildren(QLabel)}
    nameless = [
        f"{type(each).__name__} in {type(each.parent()).__name__}"
        for each in workspace.findChildren(QWidget)
        if isinstance(each, controls) and not isinstance(each, QScrollBar | QHeaderView) and each.isVisible()
        if not (each.accessibleName() or each in labelled or (isinstance(each, QAbstractButton) and each.text()))
    ]
    assert nameless == []

    window.tabs.setFocus()  # from here, Tab crosses the workspace from left to right
    stops = []
    while len(stops) < 100:
        qtbot.keyClick(window.focusWidget(), Qt.Key_Tab)
        if window.focusWidget() is window.tabs:
            break
        stops.append(window.focusWidget())
    assert 5 < len(stops) < 100
    middle = Table if key == "lab" else View  # the Lab has no 3D view
    view = next(each for each in stops if isinstance(each, middle))
    left_of_view = [each.mapTo(window, each.rect().center()).x() < view.mapTo(window, QPoint()).x() for each in stops]
    assert left_of_view[0] and not any(left_of_view[stops.index(view) : -1])  # the last may be a strip along the bottom


def test_the_shortcut_sheet_lists_the_workspaces_keys(qtbot, window):
    window.show_workspace("part")
    qtbot.keyClick(window, Qt.Key_F1, Qt.ShiftModifier)
    keys = {row.cells[2]: row.cells[1] for row in window.findChild(ShortcutSheet).table.rows}
    assert [keys[each] for each in ("Ctrl+O", "Ctrl+S", "Ctrl+5", "D")] == ["Open", "Save", "Drive", "Silhouettes"]


def test_an_unexpected_exception_is_logged_and_shown_once_and_the_work_is_kept(qtbot, window, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    kept = []
    guard = CrashGuard(lambda: kept.append(True))
    guard.install()
    for _ in range(2):
        thread = threading.Thread(target=lambda: {}["<b>x</b>"])
        thread.start()
        thread.join()
    qtbot.waitUntil(lambda: bool(window.findChildren(QMessageBox)))
    qtbot.wait(20)
    (box,) = window.findChildren(QMessageBox)
    assert str(log_path()) in box.text() and "<b>x</b>" in box.text() and box.textFormat() == Qt.PlainText
    assert log_path().read_text("utf-8").count("KeyError") == 2 and kept == [True]
    box.accept()


def test_a_full_disk_is_not_called_unexpected(qtbot, window, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    guard = CrashGuard(lambda: None)
    guard.install()
    sys.excepthook(OSError, OSError(errno.ENOSPC, "No space left on device", "wheel.glb"), None)
    qtbot.wait(50)
    (box,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox) and each.isVisible())
    assert box.text().startswith("wheel.glb: The disk is full.") and "unexpected" not in box.text()
    box.accept()


def test_an_exception_is_shown_while_another_program_is_in_front(qtbot, window, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    guard = CrashGuard(lambda: None)
    guard.install()
    sys.excepthook(KeyError, KeyError("hub"), None)
    qtbot.wait(50)
    (box,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox) and each.isVisible())
    assert "hub" in box.text() and guard.count == 1
    box.accept()
