"""Finding the nose of a car of 100,000 triangles, against baking the same car."""

import numpy as np

from bake.loading.heading import find_heading
from bake.loading.picking import backdrops
from bake.part.derive import derive_part
from tests.bench.harness import Row, best_seconds
from tests.car_families import car
from tests.shapes import joined, node, part


def _row(work, shapes):
    def body():  # new meshes, so that nothing is cached
        return part("body", *(node(name, (each[0] * 0.13, each[1])) for name, each in shapes.items()))

    find, bake = best_seconds(
        lambda: (backdrops(source := body()), find_heading(source, "body", "y")), lambda: derive_part(body()), runs=5
    )
    return Row(work, find / bake, "× a bake", f"{find * 1e3:.0f} ms, {bake * 1e3:.0f} ms", at_most=1)


def run():
    shapes = car("sedan", 0, stations=4150)
    vertices, triangles = joined(*shapes.values())
    yield _row("A car with its wheels", shapes)
    unwelded = vertices[triangles.ravel()], np.arange(triangles.size).reshape(-1, 3)
    yield _row("The same unwelded, as from an STL", {"Mesh": unwelded})
