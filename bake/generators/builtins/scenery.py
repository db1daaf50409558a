"""Trees, houses and rocks that stand beside the builtin tracks, in millimetres. None of them collides."""

import hashlib
from collections.abc import Callable, Sequence

import numpy as np

from bake.generators.course import block
from bake.generators.course_line import CourseLine
from bake.generators.shapes import ClosedMesh, cylinder, extrude, revolve, rounded_rectangle, sphere, together

MARGIN_MM = 2000
TERRAIN_TOP_MM = -20
SPACING_MM = 950
CLEARANCE_MM = 1340  # from the middle of the road

Prop = Callable[[float], ClosedMesh]  # from a number between 0 and 1 that varies its size or colour


def _cone(radius: float, base: float, top: float, colour: int, segments: int = 7) -> ClosedMesh:
    return revolve([(base, 0), (base, radius), (top, 0)], segments, "y").paint(colour)


def _trunk(radius: float, height: float) -> ClosedMesh:
    return cylinder(radius, height, "y", 5).move(y=height / 2).paint(0x6B4A2F)


def fir(variety: float) -> ClosedMesh:
    tiers = [_cone(250, 130, 480, 0x2C5E4A), _cone(190, 340, 650, 0x3A7560), _cone(125, 540, 800, 0xF4F8FC)]
    return together([_trunk(36, 140), *tiers]).scale(*[0.7 + 0.6 * variety] * 3)


def snowman(variety: float) -> ClosedMesh:
    balls = [sphere(radius, 8).move(y=y).paint(0xFFFFFF) for radius, y in ((120, 100), (82, 265))]
    nose = _cone(16, 70, 150, 0xF07F1A, 5).turn("x", 90).move(y=270)
    return together([*balls, nose, _cone(70, 325, 440, 0xD23B3B)]).turn("y", round(360 * variety))


def tower(variety: float) -> ClosedMesh:
    floors = 2 + int(variety * 5)
    colour = (0x8795A8, 0xB9A58F, 0x6D7F96, 0xC7CCD4, 0xA4705F)[int(variety * 1000) % 5]
    windows = [block(530, 60, 530, 0xFFE3A0 if k % 3 == 1 else 0x2F4560, 80 + 170 * k) for k in range(floors)]
    return together([block(520, 170 * floors + 50, 520, colour), *windows])


def street_tree(variety: float) -> ClosedMesh:
    crown = sphere(130 + 50 * variety, 6).move(y=330).paint(0x4C8B57)
    return together([_trunk(22, 240), crown])


def palm(variety: float) -> ClosedMesh:
    height = 520 + 420 * variety
    leaf = extrude([(0, 0), (170, 62), (380, 0), (170, -62)], 8).turn("z", -18).move(y=height)
    return together([_trunk(26, height), *leaf.paint(0x3FA047).repeat_around("y", 6)]).turn("y", round(360 * variety))


def bush(variety: float) -> ClosedMesh:
    colour = (0x2E7D3A, 0x1F6633, 0x5BAA3C)[int(variety * 1000) % 3]
    return sphere(190 + 130 * variety, 6).scale(y=0.75).move(y=90).paint(colour)


def rock(variety: float) -> ClosedMesh:
    return sphere(110 + 90 * variety, 6).scale(1.3, 0.7, 1).turn("y", round(180 * variety)).paint(0x868C88)


def terrain(circuit: CourseLine, colour: int) -> ClosedMesh:
    low, high = circuit.plan_mm.min(axis=0), circuit.plan_mm.max(axis=0)
    (width, length), (x, z) = high - low + 2 * MARGIN_MM, (low + high) / 2
    slab = extrude(rounded_rectangle(width, length, 1200, 6), 120)
    return slab.move(x, TERRAIN_TOP_MM - 60, z).paint(colour)


def scatter_props(circuit: CourseLine, props: Sequence[Prop], jitter_mm: float) -> ClosedMesh:
    """Places props on a loose grid, inside and around the circuit and clear of it."""
    placed = []
    reach = MARGIN_MM - 520
    low, high = circuit.plan_mm.min(axis=0) - reach, circuit.plan_mm.max(axis=0) + reach
    counts = np.rint((high - low) / SPACING_MM).astype(int)
    for column, row in np.ndindex(*(counts + 1)):
        across, along, kind, variety = (byte / 256 for byte in hashlib.sha256(bytes([column, row])).digest()[:4])
        x, z = np.round(low + (high - low) * (column, row) / counts + jitter_mm * (np.array([across, along]) - 0.5))
        is_corner = column in (0, counts[0]) and row in (0, counts[1])
        if ((circuit.plan_mm - (x, z)) ** 2).sum(axis=1).min() > CLEARANCE_MM**2 and not is_corner:
            placed.append(props[int(kind * len(props))](variety).move(x, TERRAIN_TOP_MM, z))
    return together(placed)
