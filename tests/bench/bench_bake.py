"""Baking a part: against the same job on other libraries, as it grows, and after an edit."""

import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from functools import partial
from itertools import count, product
from pathlib import Path

import numpy as np

import bake
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from tests.bench.harness import Row, best_seconds
from tests.shapes import MM, ball, bumpy_body, disc, inside_out, joined, node, part, saved

FRAME_MS = 1000 / 60


def baked(path):
    """Loading makes new meshes, so nothing comes from a cache once the last result is dropped."""
    result = bake.derive(bake.load(path))
    assert result.digest  # made on first use, and part of the work
    return result


def scripted(path, has_silhouettes):
    """Weld, watertight check, mass, 26 support points and six ray maps. Areas come from silhouettes, or from those."""
    import trimesh
    from trimesh.path.polygons import projected
    from trimesh.ray.ray_pyembree import RayMeshIntersector

    mesh = trimesh.load(path, force="mesh", process=False)
    mesh.merge_vertices()
    directions = np.array([each for each in product((-1, 0, 1), repeat=3) if any(each)])
    figures = [mesh.is_watertight, mesh.mass_properties, mesh.vertices[(directions @ mesh.vertices.T).argmax(axis=1)]]
    rays, steps = RayMeshIntersector(mesh), (np.arange(128) + 0.5) / 128
    for axis, sense in product(range(3), (1, -1)):
        shares = np.insert(np.array(list(product(steps, steps))), axis, 0.5 - sense, axis=1)
        flow = np.tile(sense * np.eye(3)[axis], (len(shares), 1))
        hits = rays.intersects_location(mesh.bounds[0] + shares * mesh.extents, flow, multiple_hits=False)[0]
        figures.append(hits.mean(axis=0))
        if sense > 0 and has_silhouettes:
            figures.append(projected(mesh, flow[0]).area)
        elif sense > 0:
            figures.append(len(hits) / len(shares) * np.delete(mesh.extents, axis).prod())
    return figures


def nested(triangle_count, hollow):
    """32 balls, one inside the next: solid ones overlap, and hollow ones hide nothing, so none can be skipped."""
    rings = round((triangle_count / 32 / (8 if hollow else 4)) ** 0.5 + 0.5)
    shapes = [ball((8 + step) * MM, rings) for step in range(32)]
    if hollow:
        shapes = [joined(shape, inside_out(ball((7.5 + step) * MM, rings))) for step, shape in enumerate(shapes)]
    return part("body", *(node(f"Ball{step}", shape) for step, shape in enumerate(shapes)))


def slivers(triangle_count):
    """A rod that lies along no axis, each of whose triangles is as long as the rod or its cap."""
    rod = disc(15 * MM, -60 * MM, 60 * MM, triangle_count // 4)
    return part("body", node("Rod", rod, rotation=turn_about((0.2, 1.0, 0.6), 50)))


def against_peer(body):
    ours, *peers = best_seconds(lambda: baked(body), partial(scripted, body, True), partial(scripted, body, False))
    for areas, theirs, target in zip(("exact silhouettes", "its rays"), peers, (15, None), strict=True):
        work = f"100,000-triangle body, against trimesh with Embree, with areas from {areas}"
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
        yield Row(work, theirs / ours, "× as fast", detail, at_least=target)
    source = baked(body).source
    recoloured = source.with_nodes(replace(source.mesh_nodes[0], material="carbon"))
    (change,) = best_seconds(lambda: bake.derive(recoloured).digest, runs=50)
    yield Row(
        "A material change, against the full bake", ours / change, "× as fast", f"{change * 1000:.2f} ms", at_least=50
    )


def growth(body, folder):
    sources = {
        "1,000,000 triangles": part("body", node("Shell", bumpy_body(1_000_000))),
        "100,000 long thin triangles": slivers(100_000),
        "100,000 triangles in 32 nested solid nodes": nested(100_000, hollow=False),
        "100,000 triangles in 32 nested hollow nodes": nested(100_000, hollow=True),
    }
    for work, source in sources.items():
        path = saved(source, folder / "heavy.glb")
        plain, heavy = best_seconds(lambda: baked(body), lambda path=path: baked(path), runs=3)
        detail = f"{heavy * 1000:.0f} ms against {plain * 1000:.0f} ms"
        yield Row(f"{work}, against the body", heavy / plain, "× the time", detail, at_most=12)
        yield from peak_memory(work, path)
        if work.startswith("1,000,000"):
            yield Row(f"{work}: longest wait of another thread", longest_stall_ms(path), "ms", "", at_most=50)


def peak_memory(work, path):
    if sys.platform == "linux":
        script = "import bake, sys; bake.derive(bake.load(sys.argv[1])); print(open('/proc/self/status').read())"
        status = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=True).stdout
        megabytes = int(status.partition("VmHWM:")[2].split()[0]) / 1000
        yield Row(f"{work}: peak memory", megabytes, "MB", "the whole process", at_most=1000)


def longest_stall_ms(path):
    stalls = []
    for _ in range(3):
        worker, ticks = threading.Thread(target=baked, args=(path,)), [time.perf_counter()]
        worker.start()
        while worker.is_alive():
            time.sleep(0.001)
            ticks.append(time.perf_counter())
        stalls.append(np.diff(ticks).max() * 1000)
    return min(stalls)


def moved_node():
    source, steps = bake.load("builtin:tire-01"), count(1)

    def move():
        hub = source.node("Hub")
        bake.derive(source.with_nodes(replace(hub, transform=Transform((next(steps) * 1e-5, 0.0, 0.0)))))

    (seconds,) = best_seconds(move, runs=50)
    yield Row(
        "Moving the hub of builtin:tire-01, in the core", seconds * 1000, "ms", "half a frame", at_most=FRAME_MS / 2
    )


def start_up():
    commands = (
        [Path(sys.executable).with_name("open4wd"), "inspect", "builtin:tire-01"],
        [sys.executable, "-c", "import numpy"],
    )
    jobs = [lambda command=command: subprocess.run(command, check=True, capture_output=True) for command in commands]
    ours, numpy = best_seconds(*jobs, runs=10)
    detail = f"{ours * 1000:.0f} ms against {numpy * 1000:.0f} ms"
    yield Row("open4wd inspect builtin:tire-01, against import numpy", ours / numpy, "× the time", detail, at_most=3)


def run():
    with tempfile.TemporaryDirectory() as folder:
        body = saved(part("body", node("Shell", bumpy_body(100_000))), Path(folder, "body.glb"))
        yield from against_peer(body)
        yield from growth(body, Path(folder))
    yield from moved_node()
    yield from start_up()
