"""The builtin bodies, drawn in the car's frame: a hull, a canopy, fenders over the tires and a wing."""

from bake.generators import shapes
from bake.generators.builtins.colours import (
    BLACK,
    BLUE,
    GLASS,
    GRAPHITE,
    GREEN,
    GREY,
    OLIVE,
    ORANGE,
    RED,
    SILVER,
    WHITE,
    YELLOW,
)
from bake.generators.builtins.part_builder import FAR, MaterialSolid, block, chamfered_box, part, prism, rod
from bake.generators.builtins.shell import ARMOUR, FULL, ROUND, SILL_Y, TOP_Y, TURRET, WALL, Hump, blade, panels
from bake.generators.shapes import ClosedMesh, whole_outline
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.mounts import BODY_MOUNTS, template_mount
from bake.model.source import Source

HALF_WIDTH, END_Z = 39, 65
_ABOVE = (SILL_Y + 0.5, FAR)


def _from_above(*outline: tuple[float, float], above_y: float = _ABOVE[0]) -> ClosedMesh:
    """Makes the region of a decal from (x, z) points."""
    return prism(outline, (above_y, FAR))


def _speed() -> dict[str, MaterialSolid]:
    hull = Hump(
        ROUND,
        [
            (-65, 6, 11.6, 0),
            (-56, 17, 15.6, 0),
            (-40, 18, 19.6, 0),
            (-20, 19, 21.6, 0),
            (4, 21, 22.6, 0),
            (28, 21, 24.6, 0),
            (48, 18, 25.4, 0),
            (63, 15, 24.8, 0),
        ],
        BLUE,
    )
    front = Hump(
        FULL,
        [(-58, 4.6, 23.6, 24.6), (-50, 6.8, 26.2, 24.6), (-40, 7.6, 25.4, 24), (-28, 7, 20.6, 22), (-12, 3, 14, 17)],
        BLUE,
    )
    rear = Hump(
        FULL,
        [(4, 3, 13, 19), (18, 9, 18.6, 23), (34, 9.6, 24.4, 23.6), (48, 8.6, 26.4, 24), (58, 7, 25, 24)],
        BLUE,
    )
    canopy = Hump(
        ROUND,
        [(-32, 1.5, 20.6, 0), (-24, 6.4, 24.6, 0), (-10, 9, 28.4, 0), (4, 8.6, 28.8, 0), (24, 2.5, 25.4, 0)],
        GLASS,
        smoothing=2,
        base_y=19,
    )
    trim = [
        hull.decal(_from_above((-1, -64), (2, -64), (7.5, -30), (3.4, -36), (-1, -52)), ORANGE),
        hull.decal(_from_above((10, -22), (12, -22), (15, 30), (13, 60), (8, 60), (12, 24)), WHITE),
        front.decal(_from_above((21, -60), (28, -60), (24, -24), (23.5, -38), (21, -30)), ORANGE),
        rear.decal(_from_above((24, 12), (29, 34), (29, 60), (22, 60), (22, 30), (24.4, 36)), ORANGE),
    ]
    fin = prism(((23, 26), (25, 26), (TOP_Y, 54), (TOP_Y, 62), (23, 58)), (-0.6, 0.6), "x").paint(ORANGE)
    plane = blade([(-1, 50, 29.6, 61, 30.4), (38, 57, 29.6, END_Z, 30.4)], 1.0).paint(BLUE)
    tip = prism(((28.4, 55), (31, 56), (32.4, END_Z), (28.4, END_Z)), (38, HALF_WIDTH), "x").paint(ORANGE)
    return panels(hull, [front, rear], trim, canopy.hollow(), shapes.union([fin, plane, tip]))


def _heavy() -> dict[str, MaterialSolid]:
    hull = Hump(
        ARMOUR,
        [
            (-64.88, 15, 19.4, 0),
            (-58, 18, 24, 0),
            (-30, 19, 26, 0),
            (-22, 24, 26, 0),
            (22, 24, 26.6, 0),
            (30, 19, 26.6, 0),
            (60, 19, 26.6, 0),
            (63, 17, 24.6, 0),
        ],
        GREEN,
        smoothing=0,
    )
    front = Hump(
        ARMOUR,
        [(-63, 7, 22.6, 23.6), (-56, 9, 27.6, 24.4), (-38, 10.4, 27.6, 25.6), (-26, 10.4, 21, 25.6), (-12, 6, 18, 24)],
        OLIVE,
        smoothing=0,
    )
    rear = Hump(
        ARMOUR,
        [(10, 6, 18, 24), (20, 12, 22, 27), (36, 12, 27.6, 27), (54, 10, 27.6, 25.6), (62, 7, 23.6, 23.6)],
        OLIVE,
        smoothing=0,
    )
    canopy = Hump(
        TURRET, [(-24, 13, 26.2, 0), (-13, 14, 33, 0), (8, 14, 33, 0), (22, 12, 26.8, 0)], GLASS, 0, base_y=25.5
    )
    rivets = [rod(0.9, (26.8, 28.9), "y", 6).move(x=x, z=z) for x in (21.6, 28.6) for z in (-53, -41, 39, 51)]
    plates = [chamfered_box(11, 1.6, 16, 0.5).move(25.1, 27.7, z) for z in (-47, 45)]
    trim = [
        shapes.together(rivets).paint(SILVER),
        shapes.together(plates).paint(GRAPHITE),
        shapes.hull(block((-6, 6), (24, 28), (-46, -44)), block((-5, 5), (24, 26.2), (-31, -30))).paint(GRAPHITE),
        *(hull.decal(block((x, x + 1.6), (12, 18.4), (-FAR, -64)), BLACK) for x in (-0.8, 2.2, 5.2)),
        hull.decal(block((9, 13.6), (14, 17.4), (-FAR, -64)), YELLOW),
        *(hull.decal(block((-1, 9), (25, FAR), (z, z + 2)), BLACK) for z in (28, 32, 36, 40)),
        *(front.decal(_from_above((20, z), (40, z + 6), (40, z + 8.4), (20, z + 2.4)), YELLOW) for z in (-37, -32)),
        hull.decal(_from_above((8, -60), (11, -60), (11, -26), (8, -26), above_y=23), YELLOW),
    ]
    plane = blade([(-1, 49, 30.4, END_Z, TOP_Y - 0.4), (38, 49, 30.4, END_Z, TOP_Y - 0.4)], 1.8).paint(GRAPHITE)
    pylon = prism(((26, 46), (26, 55), (32.6, 60), (30.6, 53)), (9, 11), "x").paint(BLACK)
    tip = prism(((28.4, 49), (32, 47), (TOP_Y, 52), (TOP_Y, END_Z), (27, END_Z)), (37.8, HALF_WIDTH), "x")
    roof = canopy.decal(block((-FAR, FAR), (32, FAR), (-FAR, FAR)) + block((-FAR, FAR), _ABOVE, (6, FAR)), GREEN)
    wing = shapes.union([plane, pylon, tip.paint(YELLOW)])
    return panels(hull, [front, rear], trim, (canopy.solid() + roof) - canopy.solid(-WALL), wing)


def _control() -> dict[str, MaterialSolid]:
    hull = Hump(
        FULL,
        [
            (-64.88, 11, 12.6, 0),
            (-60, 16.6, 16.6, 0),
            (-44, 19, 21.4, 0),
            (-20, 22, 23.6, 0),
            (0, 23, 24, 0),
            (24, 22, 25, 0),
            (48, 19, 25.6, 0),
            (63, 17, 24.6, 0),
        ],
        WHITE,
    )
    front = Hump(
        FULL,
        [(-61, 5, 21.6, 23), (-54, 8.4, 25.8, 24), (-44, 9.8, 26.8, 24.2), (-28, 9.6, 22.6, 23.4), (-8, 4, 16, 20)],
        WHITE,
    )
    rear = Hump(
        FULL,
        [(6, 4, 16, 20), (22, 12.5, 21.6, 26), (38, 11.5, 26.4, 25.4), (52, 9, 26.8, 24), (61, 6, 23.6, 23)],
        WHITE,
    )
    canopy = Hump(
        ROUND,
        [(-28, 3, 22.6, 0), (-20, 10, 28, 0), (-5, 12.4, 32, 0), (12, 11, 31, 0), (28, 3, 25.4, 0)],
        GLASS,
        smoothing=2,
        base_y=21,
    )
    trim = [
        hull.decal(_from_above((1, -66), (4.6, -66), (4.6, 62), (1, 62), above_y=12), RED),
        front.decal(
            prism(whole_outline(((0, -59.4), (3.4, -58.4), (2.4, -54), (0, -53))), (20, FAR)).move(x=24), GLASS
        ),
        *(front.decal(block((20, 28), (18, FAR), (z, z + 1.4)), GREY) for z in (-38, -35, -32)),
        rear.decal(prism(((12, 8), (15, 8), (19, 32), (12, 32)), (24, FAR), "x"), RED),
    ]
    plane = blade([(-1, 54, 32.8, 63, 33.8), (24, 56, 32.8, END_Z, 33.8)], 1.2).paint(WHITE)
    tip = prism(((25, 50), (33, 55), (TOP_Y, 60), (TOP_Y, END_Z), (31, END_Z), (24, 58)), (23.4, 24.6), "x")
    return panels(hull, [front, rear], trim, canopy.hollow(), plane + tip.paint(RED))


def source(variant: int) -> Source:
    pieces = {SPEED: _speed, HEAVY: _heavy, CONTROL: _control}[variant]()
    return part("body", pieces, [template_mount(name) for name in BODY_MOUNTS])
