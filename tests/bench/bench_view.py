"""Making a mesh ready to draw, against trimesh's crease-aware shading and pyqtgraph's plain vertex normals."""

import trimesh
from pyqtgraph.opengl import MeshData

from tests.bench.harness import Row, best_seconds
from tests.shapes import bumpy_body
from viewport.shape import Shape


def run():
    body, huge = bumpy_body(100_000), bumpy_body(1_000_000)
    ours, creased, plain, ours_huge = best_seconds(
        lambda: Shape.of(*body),
        lambda: trimesh.graph.smooth_shade(trimesh.Trimesh(*body, process=False), facet_minarea=None).vertex_normals,
        lambda: MeshData(*body).vertexNormals(),
        lambda: Shape.of(*huge),
        runs=3,
    )
    for peer, seconds in (("trimesh", creased), ("pyqtgraph", plain)):
        detail = f"{ours * 1000:.0f} ms against {seconds * 1000:.0f} ms"
        yield Row(
            f"Shading normals of 100,000 triangles, against {peer}", seconds / ours, "× as fast", detail, at_least=1
        )
    detail = f"{ours_huge * 1000:.0f} ms against {ours * 1000:.0f} ms"
    yield Row(
        "Shading normals of 1,000,000 triangles against 100,000", ours_huge / ours, "× the time", detail, at_most=16
    )
