"""Exporting for the game and pre-flight together, against baking the same part without any cache."""

from functools import partial

from bake.game.colliders import find_cover
from bake.game.preflight import preflight_export
from bake.part.derive import derive_part
from tests.bench.harness import Row, best_seconds
from tests.shapes import box, bumpy_body, joined, moved, node, part

RUNS = 3


def _against_baking(work, make, at_most, job=preflight_export):
    sources = [make() for _ in range(RUNS)]  # first, while no result holds their topology
    (bake,) = best_seconds(lambda: derive_part(sources.pop()), runs=RUNS)
    results = [derive_part(make()) for _ in range(RUNS)]
    (ours,) = best_seconds(lambda: job(results.pop()), runs=RUNS)
    return Row(work, ours / bake, "× baking it", f"{ours * 1e3:.0f} ms, {bake * 1e3:.0f} ms", at_most=at_most)


def _body():
    return part("body", node("Shell", bumpy_body(80_000)))


def _hull_wheel(count):
    halves = (node(f"Half{k}", moved(bumpy_body(count // 2), (k * 0.002, 0, 0))) for k in range(2))
    return part("tire", *halves, node("Mount_Tire"))


def _car():
    """A hilly shell and a wing on two stays, which no single hull fits."""
    shell = bumpy_body(100_000)
    (x, _, _), (_, y, z) = shell[0].min(axis=0), shell[0].max(axis=0)
    stays = (box((side - 0.001, 0, z - 0.02), (side + 0.001, y + 0.01, z - 0.01)) for side in (-0.008, 0.008))
    return part("body", node("Shell", joined(shell, box((x, y + 0.01, z - 0.025), (-x, y + 0.012, z)), *stays)))


def _cut_and_test(result):
    assert not find_cover(result, "").findings


def _growth():
    def first_time_s(count):
        result = derive_part(part("body", node("Shell", bumpy_body(count))))
        return best_seconds(lambda: preflight_export(result), runs=1)[0]

    small, large = first_time_s(100_000), first_time_s(1_000_000)
    work = "The first pre-flight of 1,000,000 triangles, against 100,000"
    return Row(work, large / small, "× the time", f"{large:.1f} s against {small:.1f} s", at_most=10)


def run():
    yield _against_baking("The convex pieces of a car of 100,000 triangles, with their test", _car, 60, _cut_and_test)
    yield _against_baking("Pre-flight of a body of 80,000 triangles, once it has been cut", _body, 8)
    yield _against_baking("The same, of a wheel of two nodes that are not round", partial(_hull_wheel, 80_000), 8)
    yield _growth()
