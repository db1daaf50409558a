"""Reading each format against trimesh, and refusing a huge file against only starting the program."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import trimesh

from bake import load
from tests.bench.harness import Row, best_seconds
from tests.bombs import bombs
from tests.shapes import bumpy_body

TRIANGLES = 100_000


def _inspect(path):
    command = "from editor.cli.main import main; raise SystemExit(main())"
    assert subprocess.run([sys.executable, "-c", command, "inspect", path], capture_output=True).returncode == 2


def run():
    vertices, triangles = bumpy_body(TRIANGLES)
    mesh = trimesh.Trimesh(vertices * 1000, triangles, process=False)
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("stl", "obj", "ply", "3mf"):
            mesh.export(path := Path(folder, f"body.{suffix}"))
            ours, theirs = best_seconds(partial(load, path), partial(trimesh.load, path), runs=3)
            detail = f"{ours * 1e3:.0f} ms against {theirs * 1e3:.0f} ms"
            yield Row(
                f"Read {TRIANGLES:,} triangles of {suffix.upper()}",
                theirs / ours,
                "× trimesh's speed",
                detail,
                at_least=1,
            )

        paths = [Path(folder, name) for name in bombs()]
        for path, (data, _) in zip(paths, bombs().values(), strict=True):
            path.write_bytes(data)
        start, *refusals = best_seconds(
            *(partial(_inspect, path) for path in (Path(folder, "absent.glb"), *paths)), runs=2
        )
        slowest, path = max(zip(refusals, paths, strict=True))
        detail = f"{slowest:.2f} s for {path.name} against {start:.2f} s"
        yield Row("Slowest refusal of a file past the limits", slowest / start, "× starting", detail, at_most=2)
