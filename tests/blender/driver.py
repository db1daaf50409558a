"""Starts a real Blender with the add-on installed from its zip file, and runs Python in it."""

import json
import os
import queue
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from bake.support.blender import blender_environment, find_blender
from editor.files.blender_addon import addon_zip

CONTROL = Path(__file__).with_name("remote_control.py")
BPY_VARIABLE = "OPEN4WD_BPY_PYTHON"  # a Python that has the `bpy` package
ANSWER = "answer: "
PATIENCE_S = 120


def pause(seconds):
    """Keeps the editor's event loop turning, without spinning."""
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        pause(0.005)
    QCoreApplication.processEvents()
    return value


class Blender:
    """With its window, or else as the `bpy` package. Its settings, and the editor's, are kept in `folder`."""

    def __init__(self, folder, has_window=True, size_px=(520, 360)):
        self.home = folder / "editor"
        self.has_window = has_window
        self.log = []
        self._answers = queue.Queue()
        self._display = None
        package = folder / "open4wd.zip"
        package.write_bytes(addon_zip())
        environment = {**blender_environment(), "OPEN4WD_HOME": str(self.home)}
        for kind in ("CONFIG", "SCRIPTS", "EXTENSIONS"):
            (folder / kind).mkdir()
            environment[f"BLENDER_USER_{kind}"] = str(folder / kind)
        command = [os.environ.get(BPY_VARIABLE), CONTROL, package]
        if has_window:
            geometry = ("--window-geometry", 0, 0, *size_px)
            script = ("--python-exit-code", 1, "--python", CONTROL, "--", package)
            command = [find_blender(), "-noaudio", *geometry, *script]
        if has_window and sys.platform == "linux":
            from pyvirtualdisplay import Display

            self._display = Display(size=size_px, manage_global_env=False).start()  # no other window covers it
            environment["DISPLAY"] = self.display_name = self._display.new_display_var
            environment.pop("WAYLAND_DISPLAY", None)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(list(map(str, command)), env=environment, encoding="utf-8", **pipes)
        threading.Thread(target=self._read, daemon=True).start()

    def __call__(self, code):
        """Runs the code among the names of `scenes.py`, and returns the value of its last line."""
        print(json.dumps(textwrap.dedent(code)), file=self.process.stdin, flush=True)
        wait_until(lambda: not self._answers.empty())
        answer = self._answers.get()
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def wait(self, condition="is_settled()"):
        return wait_until(lambda: self(condition))

    def do(self, code):
        """Runs the code, and waits for the editor's report of it."""
        self(code)
        self.wait()

    def close(self):
        self.process.kill()
        self.process.wait()
        if self._display:
            self._display.stop()

    def _read(self):
        for line in self.process.stdout:
            if line.startswith(ANSWER):
                self._answers.put(json.loads(line.removeprefix(ANSWER)))
            elif line.strip():
                self.log.append(line.rstrip())
        self._answers.put({"error": "\n".join(["Blender has quit:", *self.log[-40:]])})
