"""How often the Part workspace has new figures while a body of 100,000 triangles is dragged or sculpted.

The mouse moves once a frame. Drawing is off, as in `bench_window`.
"""

import math
import time
from dataclasses import replace

import numpy as np
import trimesh
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from bake.model.source import Mesh, Node
from tests.author import LEFT, Author
from tests.bench.harness import Row
from tests.bench.shown_window import shown_window
from tests.blender.driver import pause
from tests.shapes import bumpy_body, part, saved

FRAME_S = 1 / 60
GESTURE_S = 2
RUNS = 3


def _figures_a_second(author, pixel):
    """Counts the different aero figures that reach the panels. `pixel` takes the share of the gesture that is over."""
    QTest.mousePress(author.view, LEFT, pos=pixel(0))
    author.wait()
    baker = author.document.baker
    shown = set()
    connection = baker.shown_changed.connect(lambda: shown.add(repr(baker.shown.aero)))
    started = time.perf_counter()
    while (elapsed_s := time.perf_counter() - started) < GESTURE_S:
        QTest.mouseMove(author.view, pixel(elapsed_s / GESTURE_S))
        pause(FRAME_S - (time.perf_counter() - started) % FRAME_S)
    baker.disconnect(connection)
    QTest.mouseRelease(author.view, LEFT, pos=pixel(1))
    author.wait()
    author.press("Ctrl+Z")
    return len(shown) / elapsed_s


def drag(author):
    start, step = author.handle(0)
    return _figures_a_second(author, lambda share: QPoint(*(start + 240 * share * step).round().astype(int)))


def sculpt(author):
    """One mirrored stroke of the default brush, which winds along the top from the nose to the tail."""

    def pixel(share):
        point_m = (0.012 + 0.008 * math.sin(20 * share), 0.012, 0.07 * share - 0.035)
        return QPoint(*author.view.projection.project(np.array([point_m]))[0, :2].round().astype(int))

    return _figures_a_second(author, pixel)


def _row(author, verb, gesture):
    rates = [gesture(author) for _ in range(RUNS)]
    work = f"New figures while a body of 100,000 triangles is {verb}"
    return Row(work, max(rates), "a second", ", ".join(f"{rate:.1f}" for rate in rates), at_least=20)


def _smooth_body():
    """With normals, as a modeller exports it."""
    mesh = trimesh.Trimesh(*bumpy_body(100_000), process=False)
    (shell,) = Mesh.of(mesh.vertices, mesh.faces).primitives
    shell = replace(shell, attributes={"NORMAL": mesh.vertex_normals.astype(np.float32)})
    return part("body", Node("Shell", Mesh((shell,))))


def run():
    with shown_window() as (window, folder):
        author = Author(window, saved(_smooth_body(), folder / "body.glb"))
        author.click_node("Shell")
        window.setUpdatesEnabled(False)
        yield _row(author, "dragged", drag)
        author.press("V")
        yield _row(author, "sculpted", sculpt)
