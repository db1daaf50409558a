"""The builtin motors. The shaft points forwards. Each is all metal, since a fifth of its power becomes heat."""

from dataclasses import dataclass

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK, BLUE, COPPER, GOLD, GREEN, GREY, RED, SILVER
from bake.generators.builtins.part_builder import block, pair, part, rod
from bake.generators.shapes import ClosedMesh
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.source import Node, Source

RADIUS, BORE_RADIUS, SHAFT_LENGTH, BELL_LENGTH = 12, 10.4, 8, 6
SEGMENTS = 32


@dataclass(frozen=True)
class _Style:
    length: float
    can_material: str
    can_colour: int
    bell_colour: int
    armature_radius: float
    torque_ratio: int


_STYLES = {
    SPEED: _Style(30, "copper", COPPER, BLUE, 7.2, 30),
    HEAVY: _Style(30, "steel", GREEN, BLACK, 10, 58),
    CONTROL: _Style(26, "steel", SILVER, RED, 6.6, 50),
}


def _can(variant: int, style: _Style, front: float, end: float) -> ClosedMesh:
    """Makes a cup that is open to the rear, with vents through which the windings show."""
    grooves = {SPEED: [front + 3 + 2.2 * k for k in range(9)], HEAVY: [front + 3, end - 2.6], CONTROL: [end - 2.6]}
    side = [
        point
        for z in grooves[variant]
        for point in ((z, RADIUS), (z + 0.2, RADIUS - 1), (z + 1, RADIUS - 1), (z + 1.2, RADIUS))
    ]
    nose = [(front + 2, 1.1), (front, 1.1), (front, 3.2), (front + 1, 3.8), (front + 1, 11), (front + 2, RADIUS)]
    profile = [*nose, *side, (end, RADIUS), (end, BORE_RADIUS), (front + 2, BORE_RADIUS)]
    vents = rod(1.6, (front, front + 3), "z", 10).move(y=7).repeat_around("z", 6)
    if variant != SPEED:
        slot = shapes.extrude(shapes.rounded_rectangle(2.6, 10, 1.2, 2), 5).move(y=11, z=(front + end) / 2)
        vents += slot.repeat_around("z", 6)
    return shapes.revolve(profile, SEGMENTS, "z").subtract_all(vents).paint(style.can_colour)


def _end_bell(style: _Style, start: float, end: float) -> ClosedMesh:
    outside = [(start, RADIUS), (end - 3, RADIUS), (end - 2, RADIUS - 1), (end - 2, 4), (end, 3.2), (end, 0)]
    bell = shapes.revolve([*outside, (end - 3.2, 0), (end - 3.2, BORE_RADIUS), (start, BORE_RADIUS)], SEGMENTS, "z")
    tabs = pair(block((6, 9), (-0.5, 0.5), (end - 2.5, end))).paint(GOLD)
    vents = [rod(1.3, (start, end), "z", 10).move(y=7.4).turn("z", turn) for turn in (-35, 0, 35, 145, 180, 215)]
    return bell.subtract_all(vents).paint(style.bell_colour) + tabs


def _armature(style: _Style, front: float, end: float) -> ClosedMesh:
    windings = rod(style.armature_radius, (front + 3, end), "z", 18).paint(COPPER)
    return windings + rod(1, (front - SHAFT_LENGTH, end + 2.5), "z", 12).paint(GREY)


def source(variant: int) -> Source:
    style = _STYLES[variant]
    end = (style.length + SHAFT_LENGTH) / 2
    front, joint = end - style.length, end - BELL_LENGTH
    pieces = {
        "Can": (style.can_material, _can(variant, style, front, joint)),
        "EndBell": ("aluminum", _end_bell(style, joint, end)),
        "Armature": ("steel", _armature(style, front, joint)),
    }
    return part("motor", pieces, [Node("Mount_Motor")], torque_ratio=style.torque_ratio)
