import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from bake.loading.builtins import builtin_path
from editor import storage, theme
from editor.shell import language
from editor.shell.application import Editor, dispose
from tests.author import wait_until


def launch(*words, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "editor.app", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=environment)


@pytest.fixture
def editor(qapp):
    look = qapp.palette(), qapp.styleSheet()
    running = Editor("en", None, interactive=True)
    yield running
    running.window.session.interactive = False
    running.window.close()
    dispose(running.window)
    language.install("en")
    theme.apply("dark")
    qapp.setPalette(look[0])
    qapp.setStyleSheet(look[1])


@pytest.mark.parametrize("without", [(), ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")], ids=["display", "none"])
def test_a_screenshot_shows_the_baked_part(tmp_path, without):
    done = launch("builtin:tire-01", "--screenshot", tmp_path / "shot.png", without=without)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    image = QImage(str(tmp_path / "shot.png"))
    assert (image.width(), image.height()) == (1366, 768)
    figures = {image.pixelColor(x, y).name() for x in range(1030, 1366, 3) for y in range(30, 200, 3)}
    assert "#12b386" in figures  # the enclosed hub's share of the mass


def test_a_screenshot_of_a_broken_file_fails_with_its_name(tmp_path):
    (tmp_path / "cut.glb").write_bytes(b"glTF")
    done = launch(tmp_path / "cut.glb", "--screenshot", tmp_path / "shot.png")
    assert done.returncode == 2 and "cut.glb" in done.stderr and not (tmp_path / "shot.png").exists()


def test_switching_language_keeps_the_open_file_and_is_remembered(qtbot, editor, tmp_path):
    path = tmp_path / "wheel.glb"
    path.write_bytes(builtin_path("builtin:tire-02").read_bytes())
    editor.window.show()
    editor.window.open(str(path))
    qtbot.waitUntil(lambda: editor.window.session.part is not None, timeout=20_000)
    next(each for each in editor.window.menus.languages.actions() if each.data() == "zh-TW").trigger()
    qtbot.waitUntil(lambda: editor.window.windowTitle() == "wheel.glb[*] — Open4WD 編輯器", timeout=20_000)
    assert editor.window.tabs.tabText(0) == "零件"
    assert storage.settings().value("language") == "zh-TW"


def test_switching_language_gives_each_workspace_its_own_file_back(editor, tmp_path):
    path, old = tmp_path / "wheel.glb", editor.window
    path.write_bytes(builtin_path("builtin:tire-02").read_bytes())
    old.show()
    old.open(str(path))
    old.open("builtin:car-02")  # while the part is still being read
    wait_until(lambda: old.session.part and old.session.vehicle)
    old.language_chosen.emit("zh-TW")
    wait_until(lambda: editor.window is not old and not any(w.is_busy() for w in editor.window.workspaces.values()))
    names = {key: each.document_name() for key, each in editor.window.workspaces.items()}
    assert names == {"part": "wheel.glb", "vehicle": "car-02"} and editor.window.current_key == "vehicle"


def test_after_a_crash_it_starts_where_work_was_left_and_marks_the_other_tabs(editor, private_home):
    (folder := private_home / "recovery").mkdir()
    for kind in ("vehicle", "track"):
        shutil.copy(Path(__file__).parents[2] / "samples" / "vehicle-1.autosave", folder / f"{kind}-1.autosave")
    editor.start(None, None)
    tabs = editor.window.tabs
    assert "賽車" in editor.window.current.document.recovery_notice.text()
    assert [tabs.tabText(k) for k in range(tabs.count()) if not tabs.tabIcon(k).isNull()] == ["Weather"]
