"""From starting the process to the finished first screen, against a window that only draws a ball with pyqtgraph."""

import os
import subprocess
import sys
import tempfile

from bake.files.home import HOME_VARIABLE
from tests.bench.harness import Row, best_seconds

BARE = """
import os
from PySide6.QtWidgets import QApplication
from pyqtgraph.opengl import GLMeshItem, GLViewWidget, MeshData

application = QApplication([])
view = GLViewWidget()
view.addItem(GLMeshItem(meshdata=MeshData.sphere(10, 20), shader="shaded"))
view.resize(1366, 768)
view.frameSwapped.connect(lambda: os._exit(0))
view.show()
application.exec()
"""
# The screen is finished once it shows the example tire, its drag areas and the game's verdict.
EDITOR = """
import os
from editor import app

def run_until_finished(application):
    from PySide6.QtCore import QEventLoop

    (window,) = (each for each in application.topLevelWidgets() if each.inherits("QMainWindow"))
    while not window.workspaces or window.current.is_busy():
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    application.processEvents()
    panels = window.current.panels
    os._exit(0 if panels.physics.view.canvas.isValid() and panels.figures.aero.rows and panels.game.card.flight else 1)

def import_watched_qt(import_qt=app._import_qt):
    import_qt()
    from PySide6.QtWidgets import QApplication

    QApplication.exec = run_until_finished

app._import_qt = import_watched_qt
app.main([])
"""


def _launch(script):
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([sys.executable, "-c", script], env={**os.environ, HOME_VARIABLE: home}, check=True)


def run():
    editor_s, bare_s = best_seconds(lambda: _launch(EDITOR), lambda: _launch(BARE))
    work = "Launch to a finished first screen, against a bare Qt window with a GL view"
    yield Row(work, editor_s / bare_s, "× the time", f"{editor_s:.2f} s against {bare_s:.2f} s", at_most=1.8)
