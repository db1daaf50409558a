import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from bake.builtins import builtin_path
from editor import storage, theme
from editor.shell import language
from editor.shell.application import Editor, dispose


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
