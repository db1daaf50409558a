"""The builtin chassis: a tub with bays for the chip, the battery and the motor, between two bumpers."""

from dataclasses import dataclass

import numpy as np

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK, BLUE, GOLD, GRAPHITE, GREEN, GREY, SILVER, WHITE
from bake.generators.builtins.part_builder import (
    FAR,
    MaterialSolid,
    block,
    mount_mm,
    pair,
    part,
    prism,
    rod,
    wheel_wells,
)
from bake.generators.shapes import ClosedMesh, whole_outline
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.mounts import BODY_MOUNTS, CHASSIS_MOUNTS, OPTIONAL_MOUNTS, template_mount
from bake.model.source import Source

FLOOR_Y, DECK_Y, PAD_Y, WALL_Y, TOP_Y = -1.4, 0.6, 2.6, 9.5, 23.6
BAY_X, SIDE_X = 15.3, 17.3  # the inside and the outside of the tub's walls
TUB_Z, END_Z = 57.5, 65
ROLLER_SEAT_Y, ROLLER_PIN_Y = 8.7, 19.6

Outline = tuple[tuple[float, float], ...]  # (x, z), right half only


@dataclass(frozen=True)
class _Style:
    """`lobe` is the end of a bumper, beside the rear right tire."""

    tub_colour: int
    trim_colour: int
    lobe: Outline
    guard: Outline
    guard_holes: tuple[Outline, ...]
    floor_holes: tuple[Outline, ...]


def _hole(x: float, z: float, radius: float) -> Outline:
    return tuple((x + across, z + along) for across, along in shapes.circle(radius, 14).tolist())


_SWEPT: Outline = ((31.8, TUB_Z), (31.8, 55), (33.4, 52), (39, 60.5), (39, 64.2), (38.2, END_Z))
_LOBED: Outline = ((31.8, TUB_Z), (31.8, 33), (35.2, 33), (35.2, 48), (39, 53), (39, 64.2), (38.2, END_Z))
_ROUND: Outline = ((31.8, TUB_Z), (31.8, 51), (33.5, 49.4), (36, 50.5), (39, 57), (39, 64.2), (38.2, END_Z))
_STYLES = {
    SPEED: _Style(
        BLACK,
        BLUE,
        _SWEPT,
        ((SIDE_X, -30), (24, -22), (39, -2), (39, 4), (35, 22), (30, 30), (SIDE_X, 30)),
        (_hole(22.6, -13, 2.6), _hole(25, -3.5, 4), _hole(26.5, 8, 4.6), _hole(25.5, 20.5, 4)),
        tuple(_hole(7.6, z, 5) for z in (-46, -25, -11, 3, 17)),
    ),
    HEAVY: _Style(
        BLACK,
        GREEN,
        _LOBED,
        (
            (SIDE_X, -31),
            (31.8, -31),
            (31.8, -33),
            (35.2, -33),
            (35.2, -14),
            (39, -9),
            (39, 9),
            (35.2, 14),
            (35.2, 33),
            (31.8, 33),
            (31.8, 31),
            (SIDE_X, 31),
        ),
        (
            ((21, 7), (31, 7), (26, 14.5)),
            ((21, 28), (31, 28), (26, 20.5)),
            ((19.6, 10), (24.2, 17.5), (19.6, 25)),
            ((32.4, 10), (27.8, 17.5), (32.4, 25)),
        ),
        (
            *(((4, z), (13, z - 9), (13, z + 9)) for z in (-19, 11)),
            *(((-9, z + way * 12.5), (9, z + way * 12.5), (0, z + way * 3.5)) for z in (-19, 11) for way in (-1, 1)),
        ),
    ),
    CONTROL: _Style(
        WHITE,
        SILVER,
        _ROUND,
        ((SIDE_X, -30), (29, -30), (33, -26), (39, -5), (39, 5), (33, 26), (29, 30), (SIDE_X, 30)),
        tuple(((21, z - 1.2), (29, z - 1.2), (29, z + 1.2), (21, z + 1.2)) for z in (-22, -16, -10, 10, 16, 22)),
        (),
    ),
}


def _cutters(outlines: tuple[Outline, ...]) -> list[ClosedMesh]:
    cutters = [prism(outline, (FLOOR_Y - 1, DECK_Y + 0.5)) for outline in outlines]
    return [*cutters, *(cutter.mirror() for cutter in cutters if cutter.vertices[:, 0].min() > 0)]


def _bridge(z: float, under_y: float, top_y: float) -> ClosedMesh:
    """Makes an arch from wall to wall that carries body posts."""
    outline = ((0, top_y), (14.6, top_y), (SIDE_X, WALL_Y), (SIDE_X, DECK_Y), (BAY_X, DECK_Y), (BAY_X, under_y - 0.3))
    return prism(whole_outline((*outline, (14, under_y), (0, under_y))), (z - 2.5, z + 2.5), "z")


def _motor_cup(style: _Style) -> ClosedMesh:
    _, y, z = mount_mm("Mount_Motor")
    clamp = rod(TOP_Y - y, (z + 1, z + 7), "z", 32).move(y=y) & block((-FAR, FAR), (y, FAR), (-FAR, FAR))
    cradle = block((-BAY_X, BAY_X), (DECK_Y, y), (z - 2, z + 10))
    return cradle.paint(style.tub_colour) + clamp.paint(style.trim_colour)


def _motor_room() -> ClosedMesh:
    _, y, z = mount_mm("Mount_Motor")
    return rod(12.15, (z - 11.3, END_Z + 1), "z", 32).move(y=y)


def _tub(style: _Style) -> ClosedMesh:
    _, axle_y, axle_z = mount_mm("Mount_Tire_RR")
    _, post_y, front_z = mount_mm("Mount_Body_F")
    _, rear_post_y, rear_z = mount_mm("Mount_Body_RC")
    wall = ((DECK_Y, -TUB_Z), (5, -TUB_Z), (WALL_Y, -53), (WALL_Y, -30), (6, -25), (6, 17), (WALL_Y, 22))
    shell = [
        block((-SIDE_X, SIDE_X), (FLOOR_Y, DECK_Y), (-TUB_Z, TUB_Z)),
        pair(prism((*wall, (WALL_Y, 54), (5, TUB_Z), (DECK_Y, TUB_Z)), (BAY_X, SIDE_X), "x")),
        *(pair(rod(4, (BAY_X, SIDE_X), "x").move(y=axle_y, z=z)) for z in (-axle_z, axle_z)),
        *(block((-BAY_X, BAY_X), (DECK_Y, 5), span) for span in ((-TUB_Z, -56.4), (-35.6, -34.4), (26.4, 27.8))),
        _bridge(front_z, 12.4, post_y - 4),
        _bridge(rear_z, 13.6, rear_post_y - 4),
    ]
    posts = [rod(2.5, (y - 4, y), "y", 12).move(x=x, z=z) for x, y, z in map(mount_mm, BODY_MOUNTS)]
    contacts = pair(block((4, 11), (5, 8.5), (26.4, 27))).paint(GOLD)
    tub = shapes.union(
        [shapes.union(shell).paint(style.tub_colour), shapes.together(posts).paint(style.trim_colour), contacts]
    )
    cutters = [*_cutters(style.floor_holes), _motor_room()]
    return (tub + _motor_cup(style)).subtract_all(cutter.paint(style.tub_colour) for cutter in cutters)


def _roller_stay(name: str, style: _Style, foot: Outline) -> ClosedMesh:
    """Makes a buttress that rises from `foot` to a roller's seat, and the pin that the roller turns on."""
    x, _, z = mount_mm(name)
    seat = rod(1, (DECK_Y, ROLLER_SEAT_Y), "y", 12).move(x=x, z=z)
    ledge = block((x - 3.5, x - 1), (DECK_Y, ROLLER_SEAT_Y), (z - 1.4, z + 1.4))
    buttress = shapes.hull(seat, ledge, [(across, DECK_Y, along) for across, along in foot])
    pin = rod(0.95, (ROLLER_SEAT_Y - 1, ROLLER_PIN_Y), "y", 12).move(x=x, z=z)
    return pair(buttress.paint(style.trim_colour) + pin.paint(GREY))


def _bumper(style: _Style, blade_y: float) -> ClosedMesh:
    """Makes a rear bumper, whose blade passes behind the tires to a lobe at each corner."""
    plate = prism(whole_outline(((0, TUB_Z), *style.lobe, (0, END_Z))), (FLOOR_Y, DECK_Y))
    blade = block((-33, 33), (DECK_Y, blade_y), (62.6, END_Z)) - block((-6, 6), (PAD_Y, FAR), (0, FAR))
    stay = _roller_stay("Mount_Roller_RR", style, ((32.4, 64.8), (32.4, 57), (34.5, 56), (38.4, 61)))
    pad = block((-6, 6), (DECK_Y, PAD_Y), (TUB_Z, END_Z)).paint(GRAPHITE)
    bumper = shapes.union([(plate + blade).paint(style.trim_colour), stay, pad])
    return bumper - wheel_wells().paint(style.trim_colour)


def _guards(style: _Style, has_rollers: bool) -> ClosedMesh:
    plates = (
        pair(prism(style.guard, (FLOOR_Y, DECK_Y))).subtract_all(_cutters(style.guard_holes)).paint(style.trim_colour)
    )
    foot = ((31, -4), (31, 4), (38.4, 3), (38.4, -3))
    return plates + _roller_stay("Mount_Roller_CR", style, foot) if has_rollers else plates


def _axles() -> ClosedMesh:
    x, y, z = mount_mm("Mount_Tire_RR")
    profile = ((SIDE_X, 0), (SIDE_X, 3.5), (SIDE_X + 0.8, 3.5), (SIDE_X + 0.8, 2.9), (x + 4.2, 2.9), (x + 4.8, 2.3))
    stub = shapes.revolve((*profile, (x + 4.8, 1.5), (SIDE_X + 2, 1.5), (SIDE_X + 2, 0)), 14)
    return pair(shapes.together([stub.move(y=y, z=-z), stub.move(y=y, z=z)])).paint(GREY)


def _ballast() -> ClosedMesh:
    """Makes weights on the front bumper and just behind the front tires."""
    slug = np.array(
        [(0, 0), (0, 5.2), (0.6, 5.8), (3.6, 5.8), (4.2, 5.2), (4.8, 5.8), (7.8, 5.8), (8.4, 5.2), (8.4, 0)]
    )
    weights = [shapes.revolve(slug, 16, "y").move(24.6, DECK_Y, z) for z in (-24.6, -12.4)]
    return pair(shapes.together([*weights, block((6.6, SIDE_X), (DECK_Y, 9.4), (-62.4, -TUB_Z - 0.2))])).paint(GOLD)


def source(variant: int) -> Source:
    style, has_centre_rollers = _STYLES[variant], variant == HEAVY
    armour = "steel" if variant == HEAVY else "abs"
    pieces: dict[str, MaterialSolid] = {
        "Tub": ("abs", _tub(style)),
        "FrontBumper": (armour, _bumper(style, 7 if variant == HEAVY else PAD_Y).mirror("z")),
        "RearBumper": ("abs", _bumper(style, PAD_Y) - _motor_room().paint(style.trim_colour)),
        "SideGuards": (armour, _guards(style, has_centre_rollers)),
        "Axles": ("steel", _axles()),
    }
    if variant == HEAVY:
        pieces["Ballast"] = ("steel", _ballast())
    optional = [name for name in OPTIONAL_MOUNTS if has_centre_rollers or not name.startswith("Mount_Roller_C")]
    return part("chassis", pieces, [template_mount(name) for name in (*CHASSIS_MOUNTS, *optional)])
