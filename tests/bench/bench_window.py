"""How live the Part workspace feels: a drag, a huge file, and a long day of re-exports.

The whole window is drawn through OpenGL, at a cost that the driver decides, so drawing is off for the two timed rows.
"""

import gc
import os
import tempfile
import time
from pathlib import Path

import numpy as np
from OpenGL import GL
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from editor import storage
from editor.shell.application import Editor, dispose
from tests import shapes
from tests.author import Author, wait_until
from tests.bench.harness import Row
from tests.shapes import MM

FRAME_MS = 1000 / 60
DRAG_STEPS, RUNS = 200, 3
HUGE_TRIANGLES = 1_000_000
RELOADS, WARM_UP_RELOADS = 500, 100
GL_NAMES_SEARCHED = 20_000


def _pause(milliseconds):
    loop = QEventLoop()
    timer = QTimer(interval=max(round(milliseconds), 0), timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start()
    loop.exec()


def _drag_ms(author):
    """Moves the mouse once a frame, to and fro through the side of the rim, never to the same place twice."""
    baker, shown_at, times_ms = author.document.baker, [], []
    connection = baker.shown_changed.connect(lambda: shown_at.append(time.perf_counter()))  # after the panels' slots
    author.grab(0)
    author.slide(6)
    author.wait()
    for step in range(DRAG_STEPS):
        shown_at.clear()
        started = time.perf_counter()
        author.slide(2.3 if step % 50 < 25 else -2.1)
        while not shown_at:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        times_ms.append((shown_at[0] - started) * 1000)
        _pause(FRAME_MS - (time.perf_counter() - started) * 1000)
    baker.disconnect(connection)
    author.release()
    author.press("Ctrl+Z")
    return np.percentile(times_ms, [95, 50]).tolist()


def drag(author):
    author.open("builtin:tire-01")
    author.click_node("Hub")
    drawn_p95, _ = _drag_ms(author)
    author.window.setUpdatesEnabled(False)
    p95, p50 = min(_drag_ms(author) for _ in range(RUNS))
    detail = f"P50 {p50:.1f} ms; P95 {drawn_p95:.1f} ms with drawing on this driver"
    return Row("Dragging a builtin tire's hub, from the event to new figures, P95", p95, "ms", detail, at_most=16.7)


def _longest_stall_ms(author, path):
    beats, timer = [time.perf_counter()], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    author.open(path)
    beats.append(time.perf_counter())
    timer.stop()
    return np.diff(beats).max() * 1000, beats[-1] - beats[0]


def stall(author, folder):
    path = shapes.saved(shapes.part("body", shapes.node("Body", shapes.bumpy_body(HUGE_TRIANGLES))), folder / "big.glb")
    author.window.setUpdatesEnabled(False)
    stall_ms, seconds = min(_longest_stall_ms(author, path) for _ in range(RUNS))
    detail = f"{seconds:.1f} s from opening to the finished screen"
    return Row("Longest stall of the event loop while 1,000,000 triangles bake", stall_ms, "ms", detail, at_most=50)


def _usage(author):
    """Resident megabytes (0 where the system does not tell), Python objects and GL objects."""
    gc.collect()
    statm = Path("/proc/self/statm")
    resident_mb = int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6 if statm.exists() else 0
    author.view.canvas.makeCurrent()
    kinds = (GL.glIsBuffer, GL.glIsTexture, GL.glIsProgram, GL.glIsFramebuffer, GL.glIsRenderbuffer, GL.glIsVertexArray)
    gl_objects = sum(bool(is_one(name)) for is_one in kinds for name in range(1, GL_NAMES_SEARCHED))
    author.view.canvas.doneCurrent()
    return np.array([resident_mb, len(gc.get_objects()), gl_objects])


def reloads(author, folder):
    def export(number):
        hub = shapes.ring(3 * MM, 11.5 * MM, -5 * MM, (4 + number / 1000) * MM, sides=500)
        return shapes.saved(shapes.tire(shapes.node("Hub", hub, "aluminum")), folder / "wheel.glb")

    def reload(number):
        before = author.result.digest
        export(number)
        for _ in range(2):  # as two of the watcher's own intervals would
            author.workspace.follower.watcher.poll()
        author.wait(lambda: author.result.digest != before)
        author.view.repaint()

    author.window.setUpdatesEnabled(True)
    author.open(export(0))
    author.set_material("Hub", "steel")
    for number in range(WARM_UP_RELOADS):
        reload(number + 1)
    before = _usage(author)
    for number in range(RELOADS):
        reload(WARM_UP_RELOADS + number + 1)
    after = _usage(author)
    megabytes, objects, gl_objects = after - before
    # Keeping every model would add some 300 MB; the allocator's own slack is a few.
    detail = f"{before[0]:.0f} → {after[0]:.0f} MB; {objects:+.0f} Python objects"
    yield Row(f"Growth in memory over {RELOADS} reloads", 100 * megabytes / (before[0] or 1), "%", detail, at_most=1)
    yield Row(f"Growth in GL objects over {RELOADS} reloads", gl_objects, "objects", f"{after[2]:.0f} alive", at_most=0)


def run():
    with tempfile.TemporaryDirectory() as folder:
        os.environ[storage.HOME_VARIABLE] = folder
        window = Editor("en", "dark", interactive=False).window
        window.show()
        wait_until(lambda: window.windowHandle().isExposed())
        author = Author(window)
        author.view.setUpdatesEnabled(True)
        try:
            yield drag(author)
            yield from reloads(author, Path(folder))
            yield stall(author, Path(folder))
        finally:
            window.close()
            dispose(window)
