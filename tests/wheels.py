"""Wheels whose axle is hard to find. Each turns about X through the origin, and is 32 mm across or less."""

import numpy as np
from scipy.spatial.transform import Rotation

from tests.shapes import MM, ball, box, disc, joined, moved, node, part, polygon, prism, revolve, ring

TREAD = ring(12 * MM, 16 * MM, -6 * MM, 6 * MM)
VALVE = box((4 * MM, 8 * MM, -MM), (13 * MM, 10 * MM, MM))


def turned(shape, rotation):
    return rotation.apply(shape[0]), shape[1]


def repeated(shape, count):
    return joined(*(turned(shape, Rotation.from_euler("x", 360 * k / count, degrees=True)) for k in range(count)))


def spoked(count):
    spoke = box((-5 * MM, 2 * MM, -0.7 * MM), (3 * MM, 14.2 * MM, 0.7 * MM))
    return joined(ring(14 * MM, 16 * MM, -5 * MM, 5 * MM, 45), repeated(spoke, count), VALVE)


def lugged(count):
    lug = turned(box((-4 * MM, 12 * MM, -MM), (4 * MM, 15.5 * MM, MM)), Rotation.from_euler("y", 30, degrees=True))
    return joined(ring(9 * MM, 13 * MM, -5 * MM, 5 * MM, 31), repeated(lug, count), VALVE)


def torus(sides, rings):
    return revolve(polygon(4 * MM, rings)[::-1] + np.array([0, 12 * MM]), sides)


def uneven():
    """One quarter of the tread has ten times the vertices of the rest."""
    turn = np.radians(np.r_[0:90:1.5, 90:360:15])
    return prism(16 * MM * np.column_stack([np.cos(turn), np.sin(turn)]), -4 * MM, 4 * MM)


def d_bore():
    vertices, triangles = ring(5 * MM, 16 * MM, -4 * MM, 4 * MM)
    in_bore = np.hypot(vertices[:, 1], vertices[:, 2]) < 6 * MM
    vertices[in_bore, 1] = np.minimum(vertices[in_bore, 1], 2 * MM)
    return vertices, triangles


def set_screw():
    """The screw is round too, and sticks out past the tread."""
    screw = turned(disc(2 * MM, 2 * MM, 19 * MM, 96), Rotation.from_euler("z", 90, degrees=True))
    return joined(disc(16 * MM, -2 * MM, 2 * MM, 24), disc(6 * MM, 2 * MM, 10 * MM), moved(screw, (6 * MM, 0, 0)))


def scanned():
    """No two vertices lie on one circle."""
    vertices, triangles = torus(120, 40)
    return vertices + np.random.default_rng(1).normal(0, 0.01 * MM, vertices.shape), triangles


def mecanum():
    barrel = ball(1, 6)
    roller = turned((barrel[0] * (6 * MM, 3 * MM, 3 * MM), barrel[1]), Rotation.from_euler("y", 45, degrees=True))
    return joined(repeated(moved(roller, (0, 13 * MM, 0)), 9), disc(3 * MM, -4 * MM, 4 * MM, 12))


HARD_WHEELS = {
    "valve stem": joined(TREAD, VALVE),
    "three spokes": spoked(3),
    "seven spokes": spoked(7),
    "five lugs": lugged(5),
    "many lugs": lugged(41),
    "one lug": joined(TREAD, box((-6 * MM, 15 * MM, -3 * MM), (2 * MM, 20 * MM, 3 * MM))),
    "paddles": joined(disc(9 * MM, -9 * MM, 9 * MM), repeated(box((-9 * MM, 0, 0), (9 * MM, 16 * MM, MM)), 11)),
    "set screw": set_screw(),
    "D bore": d_bore(),
    "pentagon": disc(16 * MM, -4 * MM, 4 * MM, 5),
    "heptagon with a valve": joined(disc(16 * MM, -4 * MM, 4 * MM, 7), VALVE),
    "uneven": uneven(),
    "uncapped": (TREAD[0], TREAD[1][:96]),
    "faces missing": (TREAD[0], TREAD[1][np.random.default_rng(2).random(len(TREAD[1])) < 0.7]),
    "even inertia": disc(10 * MM, 0, 3**0.5 * 10 * MM, 63),
    "as wide as it is high": joined(disc(10 * MM, -10 * MM, 10 * MM), VALVE),
    "long": disc(2 * MM, -16 * MM, 16 * MM, 17),
    "washer": ring(2 * MM, 16 * MM, 0, 0.2 * MM, 33),
    "balloon": joined(torus(75, 24), VALVE),
    "cone": revolve([(0, MM), (0, 12 * MM), (20 * MM, 2 * MM), (20 * MM, MM)], 21),
    "wide hub off centre": joined(
        ring(15 * MM, 16 * MM, -MM, MM), moved(ring(9 * MM, 12 * MM, -12 * MM, 12 * MM), (0, 1.75 * MM, 0))
    ),
    "scanned": scanned(),
    "mecanum": mecanum(),
}


def car():
    """No type. The wheels are children of the body, and the front one has a hub, with which it shares a group."""
    return part(
        None,
        node("Body", box((-0.04, 0, -0.06), (0.04, 0.03, 0.06)), translation_m=(0, 0.01, 0)),
        node("Axle", parent="Body", translation_m=(0.05, 0, -0.04)),
        node("Front", TREAD, parent="Axle"),
        node("Front hub", ring(2 * MM, 11 * MM, -5 * MM, 5 * MM), parent="Axle"),
        node("Opposite", TREAD, parent="Body", translation_m=(-0.05, 0, -0.04)),
        node("Rear", TREAD, parent="Body", translation_m=(0.05, 0, 0.04)),
    )
