"""The live link, from a change in a real Blender until its new roles are there, against exporting and reloading."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from bake.loading.load import load
from editor.shell.application import dispose
from editor.shell.blender_link import BlenderLink
from editor.shell.window import MainWindow
from editor.workspaces.part.baking import bake_source
from tests.bench.harness import Row
from tests.blender.driver import Blender, pause, wait_until
from tests.shapes import bumpy_body

STEPS = 60
TURNS = 5
WORKS = {"move": "Moving an object", "edit": "Moving a vertex"}
TIMING = Path(__file__).with_name("blender_timing.py")


def times_ms(blender, change, count, is_drawn=False):
    blender(f"start_timing({change}, {count}, {is_drawn})")
    while len(times_s := blender("times_s")) < count:
        assert blender("link.is_linked"), "\n".join(blender.log)
        pause(0.5)
    return np.array(times_s) * 1000


def export_and_reload_ms(blender, path):
    """Without the wait for the file watcher, and without the author's clicks."""
    export_s = blender(f"timed_export({str(path)!r})")
    started = time.perf_counter()
    bake_source(load(path, unit="mm"), in_drag=True)
    return (export_s + time.perf_counter() - started) * 1000


def processor_s(blender):
    return time.process_time() + blender("time.process_time()")


def rows(blender, window, scenes, folder):
    blender.do("wheel_of(20_000); bpy.ops.open4wd.start()")
    wait_until(lambda: not window.current.is_busy())
    times_ms(blender, "edit", 5)  # to warm up
    pause(3)
    wait_until(lambda: not window.current.is_busy())
    for change, work in WORKS.items():
        scenes.clear()
        before_s = processor_s(blender)
        times = times_ms(blender, change, STEPS)
        detail = f"median {np.median(times):.0f} ms; {(processor_s(blender) - before_s) / STEPS * 1000:.0f} ms of CPU"
        yield Row(f"{work} of a 20,000-triangle wheel, P95", np.percentile(times, 95), "ms", detail, at_most=100)
        if change == "move":
            yield Row("Meshes sent meanwhile", sum(scenes), "", f"in {len(scenes)} scenes", at_most=0)
    drawn = times_ms(blender, "edit", STEPS // 6, is_drawn=True)
    yield Row("The same, until drawn in software", np.median(drawn), "ms", "median; two frames")

    blender.do("wheel_of(100_000)")
    yield from against_export(blender, window, folder, "wheel", ("move", "edit"))
    vertices_m, triangles = bumpy_body(100_000)
    np.savez(folder / "body.npz", vertices_m[:, [0, 2, 1]] * (1000, -1000, 1000), triangles)
    blender.do(f"body_from({str(folder / 'body.npz')!r})")
    yield from against_export(blender, window, folder, "body", ("edit",))


def against_export(blender, window, folder, kind, changes):
    best = dict.fromkeys((*changes, "export"), np.inf)
    for _ in range(TURNS):
        for change in changes:
            best[change] = min(best[change], *times_ms(blender, change, 4))
        pause(1)  # the window catches up
        wait_until(lambda: not window.current.is_busy())
        best["export"] = min(best["export"], export_and_reload_ms(blender, folder / f"{kind}.glb"))
    for change in changes:
        work = f"{WORKS[change]} of a 100,000-triangle {kind}, against export and reload"
        detail = f"{best[change]:.0f} ms against {best['export']:.0f} ms"
        yield Row(work, best["export"] / best[change], "× as fast", detail, at_least=15)


def run():
    application = QApplication.instance() or QApplication([])  # noqa: F841
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        blender = Blender(folder)
        os.environ["OPEN4WD_HOME"] = str(blender.home)
        window = MainWindow(interactive=False)  # its panels follow, but it is not shown and so draws nothing
        scenes = []
        BlenderLink(window).server.received.connect(
            lambda message: message["kind"] == "scene" and scenes.append(len(message["meshes"]))
        )
        try:
            blender(TIMING.read_text("utf-8") + "None")
            yield from rows(blender, window, scenes, folder)
        finally:
            blender.close()
            window.close()
            dispose(window)
