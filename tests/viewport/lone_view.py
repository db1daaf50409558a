"""Shows one view in a process of its own, prints what it sees, and leaves the view to the garbage collector."""

import gc
import sys
from pathlib import Path

import numpy as np
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.pixels import pixels_of, tinted
from viewport import primitives
from viewport.camera import Camera
from viewport.overlays import Lines, LitMesh
from viewport.view import View


def look():
    view = View(no_opengl_text="No OpenGL.")
    view.resize(400, 300)
    line = Lines(np.array([[[-3.0, 2, 0], [3, 2, 0]]]), "#00ffff", 4)
    view.set_overlay("all", [LitMesh(primitives.box(), "#ff00ff", pick="cube"), line])
    view.set_camera(Camera((0, 0, 0), 3 / np.tan(np.radians(14)), 0, 0, orthographic=True))
    view.show()
    QApplication.processEvents()
    pixels = pixels_of(view)
    print("picked", view.picks_at(245, 195))
    if view.problem is None:
        print("cube", *(tinted(pixels, "#ff00ff").sum(axis=axis).max() for axis in (0, 1)))
        print("line", tinted(pixels, "#00ffff")[:, 300].sum())
    else:
        print(*view.excuse().split())
        print("written", pixels.max() > 0.6)
    view.set_selection(["cube"])
    view.grab()
    return view


QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
application = QApplication([])
forgotten = look()
forgotten.cycle = forgotten
del forgotten
gc.collect()
application.processEvents()
left_at_exit = View()
left_at_exit.show()
left_at_exit.grab()
