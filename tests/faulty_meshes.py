"""Meshes with repeated faces and loose sheets, each with the clean mesh whose mass it should have."""

import numpy as np

from tests.shapes import MM, ball, box, inside_out, joined, moved, ring

BLOCK, BLOCK_M3 = box((0, 0, 0), (20 * MM, 10 * MM, 30 * MM)), 6e-6
VOID, VOID_M3 = box((2 * MM, 2 * MM, 2 * MM), (12 * MM, 7 * MM, 22 * MM)), 1e-6
TUBE = ring(10 * MM, 13 * MM, -5 * MM, 5 * MM)
HOLLOW = joined(BLOCK, inside_out(VOID))
PAIR = joined(BLOCK, moved(BLOCK, (20 * MM, 0, 0)))
HOLED = TUBE[0], TUBE[1][1:]


def cut(polygons, first=0):
    """Cuts each polygon into a fan from its corner `first`."""
    corners = np.roll(polygons, -first, axis=1)
    return np.vstack([corners[:, [0, k, k + 1]] for k in range(1, corners.shape[1] - 1)])


def shuffled(shape, seed):
    """With its vertices and its triangles in another order."""
    random = np.random.default_rng(seed)
    order = random.permutation(len(shape[0]))
    return shape[0][order], random.permutation(order.argsort()[shape[1]])


def bumpy_ring(random):
    """The vertices of a torus, and its quads, none of which is flat."""
    u, v = np.meshgrid(np.arange(12) * np.pi / 6, np.arange(6) * np.pi / 3, indexing="ij")
    radii = 12 + 4 * np.cos(v)
    vertices = np.stack([radii * np.cos(u), radii * np.sin(u), 4 * np.sin(v)], axis=2).reshape(-1, 3)
    grid = np.arange(72).reshape(12, 6)
    quads = np.stack([np.roll(grid, step, (0, 1)) for step in ((0, 0), (-1, 0), (-1, -1), (0, -1))], axis=2)
    return (vertices + random.uniform(-0.3, 0.3, (72, 3))) * MM, quads.reshape(-1, 4)


def star(first, sense=1):
    """A prism whose ends are concave 10-gons, cut as fans."""
    angles, radii = np.arange(10) * np.pi / 5, np.tile([12, 7], 5)
    vertices = np.vstack([np.column_stack([radii * np.cos(angles), radii * np.sin(angles), [z] * 10]) for z in (0, 5)])
    k = np.arange(10)
    sides = np.column_stack([k, (k + 1) % 10, (k + 1) % 10 + 10, k + 10])
    return vertices * MM, np.vstack([cut(sides, first), cut(np.array([k[::-1], k + 10]), first)])[:, ::sense]


def again(shape, some=slice(None), sense=1):
    return shape[0], np.vstack([shape[1], shape[1][some, ::sense]])


def polygon_mm(*corners):
    return np.array(corners) * MM, cut(np.arange(len(corners))[None])


def _faces_where(shape, is_chosen):
    return shape[0], shape[1][is_chosen(shape[0][shape[1]]).all(axis=1)]


_FLAT = polygon_mm((40, 0, 0), (60, 0, 0), (60, 20, 5), (40, 20, 5))
_BENT = joined(_FLAT, polygon_mm((60, 0, 0), (40, 0, 0), (40, 0, 20), (60, 0, 20)))
_SLEEVE = _faces_where(TUBE, lambda corners: np.hypot(corners[..., 1], corners[..., 2]) > 12 * MM)
_DOME = _faces_where(ball(9 * MM), lambda corners: corners[..., 0] > -1e-9)
_OUTER = _faces_where(PAIR, lambda corners: np.ptp(corners[..., :1], axis=1) + abs(corners[..., 0] - 20 * MM) > 0)
_WALL = polygon_mm((20, 0, 0), (20, 10, 0), (20, 10, 30), (20, 0, 30))
_RIM = [(20, 0, 0), (20, 10, 0), (20, 10, 30), (20, 0, 30)]
_FAR = [(20, -5, -5), (20, 15, -5), (20, 15, 35), (20, -5, 35)]
_SKIRT = joined(*(polygon_mm(_RIM[k - 1], _RIM[k], _FAR[k], _FAR[k - 1]) for k in range(4)))
SHEETS = {
    "flat sheet": (joined(BLOCK, _FLAT), BLOCK),
    "bent sheet": (joined(BLOCK, _BENT), BLOCK),
    "two-sided sheet": (joined(BLOCK, _BENT, inside_out(_BENT)), BLOCK),
    "sleeve": (joined(TUBE, (_SLEEVE[0] * 1.2, _SLEEVE[1])), TUBE),
    "dome": (joined(HOLLOW, moved(_DOME, (0.05, 0, 0))), HOLLOW),
    "sheet inside": (joined(BLOCK, (_BENT[0] / 5 + MM, _BENT[1])), BLOCK),
    "sheet by a hole": (joined(HOLED, _BENT), HOLED),
    "fin": (joined(BLOCK, polygon_mm((20, 0, 0), (20, 10, 0), (30, 10, -5), (30, 0, -9))), BLOCK),
    "fin on a shared face": (joined(PAIR, polygon_mm((20, 0, 0), (20, 10, 0), (20, 10, -5), (20, 0, -9))), PAIR),
    "partition": (joined(_OUTER, _WALL), PAIR),
    "skirt": (joined(_OUTER, _SKIRT), PAIR),
    "plane right through": (joined(_OUTER, _SKIRT, _WALL), PAIR),
}
FAULTS = {
    "some again": (again(TUBE, slice(96)), TUBE),
    "some backs": (again(TUBE, slice(96), -1), TUBE),
    "all again": (again(HOLLOW), HOLLOW),
    "thrice": (again(again(TUBE, sense=-1), slice(50)), TUBE),
    "other diagonals": (joined(star(0), star(1, -1)), star(0)),
    "other diagonals, same way": (joined(star(0), star(3)), star(0)),
    "cavity, partly again": (again(again(HOLLOW, slice(8, 22), -1), slice(13, 20), -1), HOLLOW),
    "backs of a hollow": (again(again(HOLLOW, sense=-1), slice(1)), HOLLOW),
    "one of two, with backs": (
        joined(again(BLOCK, sense=-1), moved(TUBE, (0.05, 0, 0))),
        joined(BLOCK, moved(TUBE, (0.05, 0, 0))),
    ),
    "one of a pair again": (again(PAIR, slice(12)), PAIR),
    "a pair with backs": (again(PAIR, sense=-1), PAIR),
    "again beside a hole": (again(HOLED, slice(200)), HOLED),
    "backs round a hole": (again(HOLED, sense=-1), HOLED),
    **SHEETS,
}
