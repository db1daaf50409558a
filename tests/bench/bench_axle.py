"""Finding the axle of a tilted wheel of 100,000 triangles, against baking the same wheel."""

import numpy as np
from scipy.spatial.transform import Rotation

from bake.model.axle import found_hinge
from bake.part.derive import derive_part
from tests.bench.harness import Row, best_seconds
from tests.shapes import MM, joined, node, part
from tests.wheels import VALVE, torus, turned

TILT = Rotation.from_rotvec([0.3, -0.4, 0.2])


def _row(work, shape):
    shape = turned(shape, TILT)
    source = part("tire", node("Wheel", shape))
    mount = node("Mount_Tire", rotation=tuple(TILT.as_quat()))
    find, bake = best_seconds(
        lambda: found_hinge(source),
        lambda: derive_part(part("tire", node("Wheel", shape), mount)),  # a new mesh, so that nothing is cached
        runs=9,
    )
    return Row(work, find / bake, "× a bake", f"{find * 1e3:.0f} ms, {bake * 1e3:.0f} ms", at_most=1)


def run():
    vertices, triangles = torus(500, 100)
    scanned = vertices + np.random.default_rng(0).normal(0, 0.01 * MM, vertices.shape)
    yield _row("A wheel with a valve stem", joined((vertices, triangles), VALVE))
    yield _row(
        "The same unwelded, as from an STL", (vertices[triangles.ravel()], np.arange(triangles.size).reshape(-1, 3))
    )
    yield _row("A scanned wheel, without circles", (scanned, triangles))
