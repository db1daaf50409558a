"""The wheel generator against manifold3d cutting the same spokes, and Reduce against meshoptimizer alone.

Make a Shell is measured in bakes.
"""

from dataclasses import replace
from itertools import count

import meshoptimizer
import numpy as np

from bake.editing.edits.body import MakeShell
from bake.editing.edits.reducing import Reduce
from bake.editing.wheel import Redesign
from bake.generators import shapes
from bake.generators.wheel import layer_solid, wheel_source
from bake.generators.wheel_design import default_design
from bake.generators.wheel_profile import profile_points
from bake.model.limits import REDUCED_TRIANGLES
from bake.part.derive import derive_part
from tests.bench.harness import Row, best_seconds
from tests.shapes import bumpy_body, node, part

TIRE = default_design("tire")


def _hub():
    def by_boolean():
        windows = shapes.cylinder(2.5, 20, segments=40).move(y=7.5).repeat_around("x", 5)
        return shapes.revolve(profile_points(TIRE, "Hub"), TIRE.segments) - shapes.together(windows)

    ours, peer = best_seconds(lambda: layer_solid(TIRE, "Hub"), by_boolean, runs=15)
    return Row("A spoked hub", ours / peer, "× a boolean", f"{ours * 1e3:.1f} ms, {peer * 1e3:.1f} ms", at_most=1.5)


def _slider():
    source, steps = wheel_source(TIRE), count(1)
    ready = [wheel_source(replace(TIRE, width_mm=8 + k / 100)) for k in range(15)]
    build, bake = best_seconds(
        lambda: Redesign(replace(TIRE, diameter_mm=30 + next(steps) / 100)).apply(source),
        lambda: derive_part(ready.pop()),
        runs=15,
    )
    detail = f"{build * 1e3:.1f} ms to build, {bake * 1e3:.1f} ms to bake"
    return Row("One step of the diameter slider", build / bake, "× baking it", detail, at_most=3)


def _reduce():
    vertices, triangles = bumpy_body(500_000)
    source, corners = part("body", node("Shell", (vertices, triangles))), triangles.astype(np.uint32).ravel()

    def alone():
        meshoptimizer.simplify(
            np.empty_like(corners), corners, vertices.astype(np.float32), target_index_count=3 * REDUCED_TRIANGLES
        )

    ours, peer = best_seconds(lambda: Reduce().apply(source), alone, runs=3)
    return Row("Reduce 500,000 triangles", ours / peer, "× meshoptimizer", f"{ours:.2f} s, {peer:.2f} s", at_most=4)


def _shell():
    cars = [part("body", node("Car", bumpy_body(100_000))) for _ in range(8)]
    ours, bake = best_seconds(lambda: MakeShell(0.8e-3).apply(cars.pop()), lambda: derive_part(cars.pop()), runs=3)
    return Row("A shell of 100,000 triangles", ours / bake, "× baking it", f"{ours:.2f} s, {bake:.2f} s", at_most=40)


def run():
    yield from (_hub(), _slider(), _reduce(), _shell())
