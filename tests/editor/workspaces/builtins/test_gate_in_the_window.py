import json

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from bake.support import processes
from editor.ui import language
from editor.ui.widgets import dialogs
from tests.pixels import LEFT
from tests.results import bake_to
from tests.shapes import MM, node, saved, spoke, tire

pytestmark = pytest.mark.usefixtures("unpainted", "small_pictures")


@pytest.fixture
def parts(cli, tmp_path):
    folder = tmp_path / "parts"
    bake_to(folder / "a.glb", tire(node("Spoke", spoke(16.2 * MM))))
    bake_to(folder / "b.glb", tire())
    cli("catalogue", folder, "-o", folder / "catalogue.json")
    return folder


@pytest.fixture
def check(qtbot, window, parts, monkeypatch):
    monkeypatch.setattr("editor.workspaces.builtins.workspace.WATCH_INTERVAL_MS", 200)

    def open_folder():
        window.open(str(parts))
        qtbot.waitUntil(lambda: not window.current.is_busy(), timeout=90_000)
        return window.current

    return open_folder


SPOILERS = {
    "Passed: 2 checked": lambda parts: None,
    "Missing 1": lambda parts: (parts / "a.glb").unlink(),
    "Unlisted 1": lambda parts: (parts / "c.glb").write_bytes((parts / "b.glb").read_bytes()),
    "Over budget 1": lambda parts: (parts / "budgets.json").write_text('{"format": 1, "tire": {"max_grazing": 0}}'),
    "incomplete": lambda parts: (parts / "budgets.json").write_text('{"format": 1, "tyre": {}}'),
}


@pytest.mark.parametrize("said", SPOILERS)
def test_the_window_gives_the_commands_verdict(cli, parts, check, said):
    SPOILERS[said](parts)
    bar = check().verdict_bar
    status, out, _ = cli("verify", parts)
    assert said in bar.label.text() and bar.verdict.passes == (status == 0)
    assert status == 2 or bar.label.text()[2:] == out.splitlines()[-1]


def test_a_warning_is_signed_off_and_withdrawn_with_clicks(qtbot, cli, parts, check):
    workspace = check()
    bar = workspace.verdict_bar
    bar.strict.click()
    assert not bar.verdict.passes

    def give_reason():
        qtbot.waitUntil(lambda: QApplication.activeWindow() is QApplication.activeModalWidget())
        field = QApplication.focusWidget()
        qtbot.keyClicks(field, "Meant")
        qtbot.keyClick(field, Qt.Key.Key_Return)

    QTimer.singleShot(0, give_reason)
    qtbot.mouseClick(workspace.details.findings.findChild(QPushButton, "sign-off"), LEFT)
    assert bar.verdict.passes and cli("verify", parts, "--strict")[0] == 0
    assert json.loads((parts / "signoffs.json").read_bytes())["signoffs"][0]["reason"] == "Meant"
    qtbot.mouseClick(workspace.details.findings.findChild(QPushButton, "withdraw"), LEFT)
    assert not bar.verdict.passes and cli("verify", parts, "--strict")[0] == 1


def test_other_processes_write_the_report_in_the_windows_language(qtbot, check, answers, tmp_path, monkeypatch):
    workspace = check()
    monkeypatch.setattr(processes, "ITEMS_PER_PROCESS", 1)
    answers.paths.append(tmp_path / "out.html")
    language.install("zh-TW")
    try:
        workspace.report_action.trigger()
        qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=90_000)
    finally:
        language.install("en")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "轉動慣量" in page and "What collides" not in page


@pytest.mark.parametrize("said", ["Missing 1", "Unlisted 1", "Over budget 1"])
def test_a_verdict_goes_out_of_date_and_is_not_exported(qtbot, parts, check, answers, tmp_path, monkeypatch, said):
    workspace = check()
    refusals = []
    monkeypatch.setattr(dialogs, "show_refusal", lambda _, error: refusals.append(str(error)))
    SPOILERS[said](parts)
    answers.paths.append(tmp_path / "out.html")
    workspace.report_action.trigger()
    qtbot.waitUntil(lambda: bool(refusals) and "Out of date" in workspace.verdict_bar.label.text(), timeout=90_000)
    assert not (tmp_path / "out.html").exists() and not workspace.report_action.isEnabled()
    workspace.verdict_bar.again.click()
    qtbot.waitUntil(lambda: said in workspace.verdict_bar.label.text(), timeout=90_000)


def test_a_folder_is_rebaked_and_catalogued_from_the_menu(qtbot, cli, parts, check, monkeypatch):
    (parts / "a.glb").unlink()
    saved(tire(), parts / "c.glb")
    workspace = check()
    asked = []
    monkeypatch.setattr(dialogs, "choose", lambda _, text, button, detail: asked.append((button, detail)) or 0)
    for command in (workspace.rebake_action, workspace.write_catalogue_action):
        command.trigger()
        qtbot.waitUntil(lambda: not workspace.is_busy(), timeout=90_000)
    assert asked[1] == ("Replace", "Adds c\nDrops a")
    assert workspace.verdict_bar.verdict.passes and cli("verify", parts)[0] == 0
