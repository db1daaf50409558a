"""Exporting for the game and pre-flight together, against baking the same part without any cache."""

from functools import partial

from bake.game.preflight import preflight_export
from bake.part.derive import derive_part
from tests.bench.harness import Row, best_seconds
from tests.shapes import bumpy_body, moved, node, part

RUNS = 3


def _against_baking(work, make, at_most):
    results = [derive_part(make()) for _ in range(RUNS)]
    sources = [make() for _ in range(RUNS)]
    ours, bake = best_seconds(lambda: preflight_export(results.pop()), lambda: derive_part(sources.pop()), runs=RUNS)
    return Row(work, ours / bake, "× baking it", f"{ours * 1e3:.0f} ms, {bake * 1e3:.0f} ms", at_most=at_most)


def _body():
    return part("body", node("Shell", bumpy_body(80_000)))


def _hull_wheel(count):
    halves = (node(f"Half{k}", moved(bumpy_body(count // 2), (k * 0.002, 0, 0))) for k in range(2))
    return part("tire", *halves, node("Mount_Tire"))


def run():
    yield _against_baking("Pre-flight of a body of 80,000 triangles", _body, 8)
    yield _against_baking("The same, of a wheel of two nodes that are not round", partial(_hull_wheel, 80_000), 8)
