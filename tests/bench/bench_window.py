"""How live the Part workspace feels: a drag, a huge file, and a long day of re-exports.

The whole window is drawn through OpenGL, at a cost that the driver decides, so drawing is off for the rows in ms.
"""

import gc
import math
import time
from dataclasses import replace

import numpy as np
from OpenGL import GL
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from bake.loading.writing import write_glb
from editor.present.overlays.layers import DEFAULT_LAYERS
from tests import shapes
from tests.author import Author
from tests.bench.harness import Row, resident_mb
from tests.bench.shown_window import shown_window
from tests.shapes import MM
from tests.textured import textured_node

FRAME_MS = 1000 / 60
DRAG_STEPS, RUNS = 200, 3
ORBIT_FRAMES = 24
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


def _picture_ms(author):
    """Moves the mouse once a frame. Gives the P95 from when each move is due until the view holds the moved body.

    So a step that waits for the figures of an earlier one counts as late. Also gives the figures' renewals a second.
    """
    baker = author.document.baker
    bakes = []
    times_ms = []
    connection = baker.shown_changed.connect(lambda: bakes.append(1))
    author.grab(0)
    author.slide(6)
    author.wait()
    started = due = time.perf_counter()
    for step in range(DRAG_STEPS):
        before = author.view.plan().selected[0].matrix
        author.slide(2.3 if step % 50 < 25 else -2.1)
        while np.allclose(author.view.plan().selected[0].matrix, before, rtol=0, atol=1e-7):
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        now = time.perf_counter()
        times_ms.append((now - due) * 1000)
        due = max(due + FRAME_MS / 1000, now)
        _pause(math.ceil((due - now) * 1000))
    bakes_a_second = len(bakes) / (time.perf_counter() - started)
    baker.disconnect(connection)
    author.release()
    author.press("Ctrl+Z")
    return np.percentile(times_ms, 95), bakes_a_second


def _orbit(author, layers):
    """A frame's time, as the camera turns."""
    author.panels.physics.set_layers(layers)
    author.wait()
    times_s = []
    for _ in range(ORBIT_FRAMES):
        author.view.set_camera(replace(author.view.camera, yaw_deg=author.view.camera.yaw_deg + 360 / ORBIT_FRAMES))
        started = time.perf_counter()
        author.view.canvas.grabFramebuffer()
        times_s.append(time.perf_counter() - started)
    return np.median(times_s) * 1000


def textured_drag(author, folder):
    vertices, triangles = shapes.bumpy_body(100_000)
    livery = np.random.default_rng(1).integers(0, 256, (2048, 2048, 3), np.uint8)
    body = textured_node("Body", (vertices, triangles), livery, vertices[:, ::2] * 8)
    (folder / "textured.glb").write_bytes(write_glb(shapes.part("body", body)))
    author.window.setUpdatesEnabled(True)
    author.open(folder / "textured.glb")
    turns = [[_orbit(author, layers) for layers in (DEFAULT_LAYERS, DEFAULT_LAYERS | {"colours"})] for _ in range(RUNS)]
    roles_ms, look_ms = np.min(turns, axis=0)
    author.click_node("Body")
    assert author.view.plan().selected[0].texture is not None
    author.window.setUpdatesEnabled(False)
    p95, bakes_a_second = min(_picture_ms(author) for _ in range(RUNS))
    author.panels.physics.set_layers(DEFAULT_LAYERS)
    work = "Dragging a textured body of 100,000 triangles, from the event to the moved model, P95"
    yield Row(work, p95, "ms", f"new figures {bakes_a_second:.0f} times a second", at_most=16.7)
    detail = f"{look_ms:.0f} ms against {roles_ms:.0f} ms on this driver"
    yield Row(
        "A frame of it with its texture, against its roles", look_ms / roles_ms, "× the time", detail, at_most=1.5
    )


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
    stalls_ms, seconds = zip(*(_longest_stall_ms(author, path) for _ in range(RUNS)), strict=True)
    detail = f"{seconds[0]:.1f} s from opening to the game's verdict; {min(seconds):.1f} s to open it again"
    work = "Longest stall of the event loop while 1,000,000 triangles bake"
    return Row(work, min(stalls_ms), "ms", detail, at_most=50)


def _usage(author):
    """Resident megabytes, Python objects and GL objects."""
    gc.collect()
    megabytes = resident_mb()
    author.view.canvas.makeCurrent()
    kinds = (GL.glIsBuffer, GL.glIsTexture, GL.glIsProgram, GL.glIsFramebuffer, GL.glIsRenderbuffer, GL.glIsVertexArray)
    gl_objects = sum(bool(is_one(name)) for is_one in kinds for name in range(1, GL_NAMES_SEARCHED))
    author.view.canvas.doneCurrent()
    return np.array([megabytes, len(gc.get_objects()), gl_objects])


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
    with shown_window() as (window, folder):
        author = Author(window)
        author.window.setUpdatesEnabled(True)
        yield drag(author)
        yield from textured_drag(author, folder)
        yield from reloads(author, folder)
        yield stall(author, folder)
