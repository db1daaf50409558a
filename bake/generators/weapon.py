"""The builtin weapons. Each has a tongue that lies on the chassis's front pad, and stands ahead of the bumper."""

from dataclasses import replace

from bake.generators import shapes
from bake.generators.part_builder import (
    BLACK,
    BLUE,
    CONTROL,
    GRAPHITE,
    GREEN,
    GREY,
    HEAVY,
    ORANGE,
    RED,
    SILVER,
    SPEED,
    WHITE,
    YELLOW,
    block,
    chamfered,
    pair,
    part,
    prism,
    rod,
    whole,
)
from bake.generators.shapes import ClosedMesh
from bake.geometry.transform import Transform
from bake.geometry.trig import cos_sin
from bake.model.source import Node, Source

BACK_Z, FRONT_OF_CAR_Z = 3.4, -4.6
FLOOR_Y, PLATE_Y = -2, 2.2
_MOUNT = Node("Mount_Weapon")


def _axis(y: float, z: float) -> Node:
    """Its +Z looks ahead of the car."""
    return Node("Axis", transform=Transform((0.0, y / 1000, z / 1000), (0.0, 1.0, 0.0, 0.0)))


def _tongue(colour: int) -> ClosedMesh:
    screws = pair(rod(1.3, (1, PLATE_Y + 0.9), "y", 6).moved(x=3)).painted(SILVER)
    return block((-5.6, 5.6), (0, PLATE_Y), (FRONT_OF_CAR_Z - 1, BACK_Z)).painted(colour) + screws


def _ram() -> Source:
    """45 × 22 × 14: a plough with a roller at its tip."""
    tip_z, rear = BACK_Z - 22, FRONT_OF_CAR_Z
    roller_z = tip_z + 3.5
    outline = whole(((0, rear), (22.5, rear), (22.5, rear - 3), (3, tip_z + 1.5), (0, tip_z + 1.5)))
    pin = rod(0.95, (0, FLOOR_Y + 14), "y", 12).moved(z=roller_z).painted(GREY)
    base = shapes.union([prism(outline, (FLOOR_Y, 0.4)).painted(BLACK), _tongue(BLACK), pin])
    foot = [(x, 0.4, z) for x, z in ((6, rear), (22.5, rear), (22.5, rear - 3), (6, tip_z + 3))]
    share = shapes.hull([*foot, (6, 9.5, rear), (6, 9.5, rear - 4), (22.5, 5, rear), (22.5, 5, rear - 1)]).painted(BLUE)
    rib = shapes.extrude(((0.4, rear), (11, rear), (11, rear - 3), (1.5, tip_z + 3), (0.4, tip_z + 3)), 1.4, "x")
    ribs = [
        rib.moved(y=-0.4, z=-rear).scaled(y=size, z=size).moved(x, 0.4, rear).painted(ORANGE)
        for x, size in ((6.6, 1), (13, 0.8), (19.4, 0.6))
    ]
    rim = [(0.8, 1), (0.8, 3), (1.3, 3.5), (4, 3.5), (4.4, 2.9), (6.4, 2.9), (6.8, 3.5), (9.5, 3.5), (10, 3), (10, 1)]
    pieces = {
        "Base": ("carbon", base),
        "Ram": ("aluminum", pair(shapes.union([share, *ribs]))),
        "TipRoller": ("aluminum", shapes.revolve(rim, 24, "y").moved(z=roller_z).painted(SILVER)),
    }
    return part("weapon", pieces, [_MOUNT], passive=True)


def _saw() -> Source:
    """35 × 40 × 28: twin saw blades on an axle between two cheeks."""
    radius, teeth, rear = 14, 12, FRONT_OF_CAR_Z
    y, z = FLOOR_Y + radius, BACK_Z - 40 + radius
    edge = [
        (reach * float(cos), reach * float(sin))
        for tooth in range(teeth)
        for reach, turn in ((radius, 0), (radius - 1, 0.45), (radius - 3, 0.95))
        for cos, sin in [cos_sin((tooth + turn) * 360 / teeth)]
    ]
    holes = [shapes.circle(1.9, 10) + centre for centre in shapes.circle(7.6, 6)]
    blades = pair(shapes.extrude(edge, 3.1, "x", holes).moved(x=3.6)).painted(SILVER)
    rotor = blades + shapes.cylinder(4.4, 13, segments=16).painted(YELLOW)
    cheek = ((FLOOR_Y, rear), (11, rear), (y + 5, z + 3), (y + 5, z - 3), (y, z - 6), (2, z - 6), (FLOOR_Y, z - 13))
    window = prism(((1.5, rear - 4), (8, rear - 4), (8, z + 7), (1.5, z + 2)), (0, 20), "x")
    skirt = shapes.hull(block((9, 17.5), (FLOOR_Y, 4), (rear - 4, rear)), block((9, 11), (FLOOR_Y, -1), (z - 8, z)))
    sides = pair((prism(cheek, (7, 9.4), "x") - window).painted(GREEN) + skirt.painted(GRAPHITE))
    base = shapes.union([sides, block((-7, 7), (FLOOR_Y, 7), (rear - 3, rear)).painted(GREEN), _tongue(BLACK)])
    can = [(9.4, 0), (9.4, 4.8), (11, 4.8), (11, 4.2), (15, 4.2), (16, 3.2), (16, 1.5), (17, 1.5), (17, 0)]
    pieces = {
        "Base": ("abs", base),
        "Rotor": ("steel", rotor.moved(y=y, z=z)),
        "Drives": ("aluminum", pair(shapes.revolve(can, 20).moved(y=y, z=z)).painted(BLACK)),
    }
    pivot = Node("Pivot_1", transform=Transform((0.0, y / 1000, round(z / 1000, 9))))
    spin = {"pivot_node": "Pivot_1", "rotation_axis": [1, 0, 0], "weapon_max_angle_deg": 360, "mesh_node": "Rotor"}
    return part(
        "weapon",
        pieces,
        [_MOUNT, _axis(y, round(z, 6)), pivot],
        passive=False,
        weapon_mechanism="general",
        weapon_main_mesh_node="Base",
        weapon_actuators=[spin],
    )


def _launcher() -> Source:
    """30 × 35 × 20: three tubes, each with a dart."""
    tip_z, rear = BACK_Z - 35, FRONT_OF_CAR_Z
    muzzle_z, breech_z, deck_y = tip_z + 7, rear - 1, 1.4
    places = ((0, FLOOR_Y + 20 - 4.6), (-10.4, 8), (10.4, 8))
    outline = whole(((0, rear), (13, rear), (13, rear - 10), (6, muzzle_z + 1), (0, muzzle_z + 1)))
    base = prism(outline, (FLOOR_Y, deck_y - 1)).painted(GRAPHITE) + _tongue(GRAPHITE)
    muzzle = [(muzzle_z, 2.8), (muzzle_z, 4.2), (muzzle_z + 0.4, 4.6), (muzzle_z + 3, 4.6), (muzzle_z + 3, 2.8)]
    barrel = [(muzzle_z + 3, 0), (muzzle_z + 3, 4), (breech_z - 1.5, 4), (breech_z, 2.5), (breech_z, 0)]
    tube = shapes.revolve(muzzle, 20, "z").painted(GREY) + shapes.revolve(barrel, 20, "z").painted(WHITE)
    saddle = shapes.hull(chamfered(21, 7.6, 9, 1).moved(y=deck_y + 2.8), chamfered(6, 4, 7, 1).moved(y=11))
    bores = [rod(2.8, (tip_z, breech_z - 2), "z").moved(x, y).painted(BLACK) for x, y in places]
    launcher = shapes.union([*(tube.moved(x, y) for x, y in places), saddle.moved(z=rear - 8).painted(SILVER)])
    shaft = [(muzzle_z - 1, 1.2), (breech_z - 6, 1.2), (breech_z - 5, 2.6), (breech_z - 2.4, 2.6), (breech_z - 2.4, 0)]
    dart = shapes.revolve([(tip_z, 0), (muzzle_z - 2, 2.6), (muzzle_z - 1, 2.6), *shaft], 14, "z").painted(RED)
    darts = {f"Dart_{number}": ("aluminum", dart.moved(x, y)) for number, (x, y) in enumerate(places, 1)}
    made = part(
        "weapon",
        {"Base": ("abs", base), "Launcher": ("abs", launcher.without(bores)), **darts},
        [_MOUNT, _axis(8, round(muzzle_z, 6))],
        passive=False,
        weapon_mechanism="launch",
        weapon_main_mesh_node="Launcher",
    )
    loaded = (replace(made.node(name), parent="Launcher", extras={"material": "aluminum"}) for name in darts)
    return made.with_nodes(*loaded)


def source(variant: int) -> Source:
    return {SPEED: _ram, HEAVY: _saw, CONTROL: _launcher}[variant]()
