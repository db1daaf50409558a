import os
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import bake
from bake.loading.builtins import builtin_path
from editor.shell.application import Editor, dispose
from editor.shell.window_state import SETTINGS_KEY
from editor.ui import language, storage, theme
from tests.author import wait_until
from viewport.camera import Camera
from viewport.view import View


def launch(*words, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "editor.app", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, env=environment)


@pytest.fixture
def editor(qapp, blank_thumbnails):
    palette = qapp.palette()
    running = Editor("en", None, interactive=True)
    yield running
    running.window.session.interactive = False
    running.window.close()
    dispose(running.window)
    language.install("en")
    theme.apply("dark")
    qapp.setPalette(palette)


@pytest.mark.parametrize("without", [(), ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")], ids=["display", "none"])
def test_a_screenshot_shows_the_first_screen_which_needs_no_slow_library(tmp_path, monkeypatch, without):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = launch("--screenshot", tmp_path / "shot.png", without=without)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    imported = set(done.stderr.split())
    assert "bake.game.preflight" in imported and not imported & {"scipy", "trimesh", "pyqtgraph"}
    image = QImage(str(tmp_path / "shot.png"))
    assert (image.width(), image.height()) == (1366, 768)
    figures = {image.pixelColor(x, y).name() for x in range(1030, 1366, 3) for y in range(30, 200, 3)}
    assert "#12b386" in figures  # the enclosed hub's share of the mass


def test_a_screenshot_of_a_broken_file_fails_with_its_name(tmp_path):
    (tmp_path / "cut.glb").write_bytes(b"glTF")
    done = launch(tmp_path / "cut.glb", "--screenshot", tmp_path / "shot.png")
    assert done.returncode == 2 and "cut.glb" in done.stderr and not (tmp_path / "shot.png").exists()


def test_its_redirected_messages_are_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp950")
    assert "前³" in launch("--theme", "前³").stderr


def test_switching_language_is_remembered_gives_each_workspace_its_file_back_and_frees_the_old_ones(editor, tmp_path):
    path = shutil.copy(builtin_path("builtin:tire-02"), tmp_path / "wheel.glb")
    editor.window.show()
    editor.window.open(str(path))
    editor.window.open("builtin:car-02")  # while the part is still being read
    wait_until(lambda: editor.window.session.part and editor.window.session.vehicle)
    old_document = weakref.ref(editor.window.workspaces["part"].document)
    next(each for each in editor.window.menus.languages.actions() if each.data() == "zh-TW").trigger()
    wait_until(lambda: old_document() is None)
    idle(editor.window)
    names = {key: each.document_name() for key, each in editor.window.workspaces.items()}
    assert names == {"part": "wheel.glb", "vehicle": "car-02"} and editor.window.current_key == "vehicle"
    assert editor.window.windowTitle() == "car-02[*] — Open4WD 編輯器" and editor.window.tabs.tabText(0) == "零件"
    assert storage.settings().value("language") == "zh-TW"


def test_after_a_crash_it_starts_where_work_was_left_and_marks_the_other_tabs(editor, private_home):
    (folder := private_home / "recovery").mkdir()
    for kind in ("vehicle", "track"):
        shutil.copy(Path(__file__).parents[2] / "samples" / "vehicle-1.autosave", folder / f"{kind}-1.autosave")
    editor.start(None, None)
    tabs = editor.window.tabs
    assert "賽車" in editor.window.current.document.recovery_notice.text()
    assert [tabs.tabText(k) for k in range(tabs.count()) if not tabs.tabIcon(k).isNull()] == ["Weather"]


def idle(window):
    wait_until(lambda: not any(each.is_busy() for each in window.workspaces.values()))


def restarted(editor):
    editor.window.close()
    dispose(editor.window)
    editor.window = editor._make_window()
    editor.window.show()
    editor.start(None, None)
    idle(editor.window)
    return editor.window


def test_the_window_comes_back_with_its_files_its_workspace_and_its_camera(editor, tmp_path):
    path = shutil.copy(builtin_path("builtin:tire-02"), tmp_path / "wheel.glb")
    editor.window.show()
    editor.window.open(str(path))
    editor.window.open("builtin:car-02")
    idle(editor.window)
    camera = Camera((0.001, 0.002, 0.003), 0.07, 10.0, 50.0, orthographic=True)
    editor.window.workspaces["part"].findChild(View).set_camera(camera)
    editor.window.workspaces["vehicle"].findChild(View).look_along("top")

    window = restarted(editor)
    assert {key: each.document_name() for key, each in window.workspaces.items()} == {
        "part": "wheel.glb",
        "vehicle": "car-02",
    }
    assert window.current_key == "vehicle"
    part_view, vehicle_view = (window.workspaces[key].findChild(View) for key in ("part", "vehicle"))
    wait_until(lambda: part_view.camera == camera and vehicle_view.camera.pitch_deg == 90)
    assert vehicle_view.is_framed


def test_a_file_that_has_gone_is_named_and_not_reopened(editor, tmp_path):
    path = shutil.copy(builtin_path("builtin:tire-02"), tmp_path / "wheel.glb")
    editor.window.open(str(path))
    idle(editor.window)
    editor.window.close()
    path.unlink()
    window = restarted(editor)
    assert window.current.document_name() == "Example tire"
    assert str(path) in window.statusBar().currentMessage()


@pytest.mark.parametrize("stored", ["{", '{"front": 3}', '{"front": "gone", "workspaces": {"gone": {}}}'])
def test_a_stored_state_that_makes_no_sense_gives_the_first_start(editor, stored):
    storage.settings().setValue(SETTINGS_KEY, stored)
    editor.start(None, None)
    assert list(editor.window.workspaces) == ["part"]


TERMINATED_EDITOR = """
import signal, sys
from PySide6.QtCore import QTimer
from editor.shell.application import Editor
from tests.author import Author

def work():
    author = Author(editor.window)
    author.set_material("Hub", "steel")
    signal.raise_signal(signal.SIGTERM)

editor = Editor("en", None, interactive=True)
QTimer.singleShot(1, work)
sys.exit(editor.run("builtin:tire-01", None, None))
"""


def test_a_request_to_terminate_keeps_unsaved_work(private_home):
    done = subprocess.run([sys.executable, "-c", TERMINATED_EDITOR], capture_output=True, text=True, timeout=120)
    assert done.returncode != 0 and "Traceback" not in done.stderr, done.stderr
    (autosave,) = private_home.glob("recovery/part-*.autosave")
    (private_home / "kept.glb").write_bytes(autosave.read_bytes().partition(b"\n")[2])
    assert {node.name: node.material for node in bake.load(private_home / "kept.glb").mesh_nodes}["Hub"] == "steel"
