"""The builtin weapons. Each has a tongue that lies on the chassis's front pad, and stands ahead of the bumper."""

from dataclasses import replace

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK, BLUE, GRAPHITE, GREEN, GREY, ORANGE, RED, SILVER, WHITE, YELLOW
from bake.generators.builtins.part_builder import block, chamfered_box, pair, part, prism, rod
from bake.generators.shapes import ClosedMesh, whole_outline
from bake.geometry.transform import Transform
from bake.geometry.trig import cos_sin
from bake.loading.builtins import CONTROL, HEAVY, SPEED
from bake.model.source import Node, Source

BACK_Z, FRONT_OF_CAR_Z = 3.4, -4.6
FLOOR_Y, PLATE_Y = -2, 2.2
_MOUNT = Node("Mount_Weapon")


def _axis(y: float, z: float) -> Node:
    """Makes the Axis empty, whose +Z looks ahead of the car."""
    return Node("Axis", transform=Transform((0.0, y / 1000, z / 1000), (0.0, 1.0, 0.0, 0.0)))


def _tongue(colour: int) -> ClosedMesh:
    screws = pair(rod(1.3, (1, PLATE_Y + 0.9), "y", 6).move(x=3)).paint(SILVER)
    return block((-5.6, 5.6), (0, PLATE_Y), (FRONT_OF_CAR_Z - 1, BACK_Z)).paint(colour) + screws


def _ram() -> Source:
    """Makes a plough with a roller at its tip, 45 × 22 × 14 mm."""
    tip_z, rear = BACK_Z - 22, FRONT_OF_CAR_Z
    roller_z = tip_z + 3.5
    outline = whole_outline(((0, rear), (22.5, rear), (22.5, rear - 3), (3, tip_z + 1.5), (0, tip_z + 1.5)))
    pin = rod(0.95, (0, FLOOR_Y + 14), "y", 12).move(z=roller_z).paint(GREY)
    base = shapes.union([prism(outline, (FLOOR_Y, 0.4)).paint(BLACK), _tongue(BLACK), pin])
    foot = [(x, 0.4, z) for x, z in ((6, rear), (22.5, rear), (22.5, rear - 3), (6, tip_z + 3))]
    share = shapes.hull([*foot, (6, 9.5, rear), (6, 9.5, rear - 4), (22.5, 5, rear), (22.5, 5, rear - 1)]).paint(BLUE)
    rib = shapes.extrude(((0.4, rear), (11, rear), (11, rear - 3), (1.5, tip_z + 3), (0.4, tip_z + 3)), 1.4, "x")
    ribs = [
        rib.move(y=-0.4, z=-rear).scale(y=size, z=size).move(x, 0.4, rear).paint(ORANGE)
        for x, size in ((6.6, 1), (13, 0.8), (19.4, 0.6))
    ]
    rim = [(0.8, 1), (0.8, 3), (1.3, 3.5), (4, 3.5), (4.4, 2.9), (6.4, 2.9), (6.8, 3.5), (9.5, 3.5), (10, 3), (10, 1)]
    pieces = {
        "Base": ("carbon", base),
        "Ram": ("aluminum", pair(shapes.union([share, *ribs]))),
        "TipRoller": ("aluminum", shapes.revolve(rim, 24, "y").move(z=roller_z).paint(SILVER)),
    }
    return part("weapon", pieces, [_MOUNT], passive=True)


def _saw() -> Source:
    """Makes twin saw blades on an axle between two cheeks, 35 × 40 × 28 mm."""
    radius, teeth, rear = 14, 12, FRONT_OF_CAR_Z
    y, z = FLOOR_Y + radius, BACK_Z - 40 + radius
    edge = [
        (reach * float(cos), reach * float(sin))
        for tooth in range(teeth)
        for reach, turn in ((radius, 0), (radius - 1, 0.45), (radius - 3, 0.95))
        for cos, sin in [cos_sin((tooth + turn) * 360 / teeth)]
    ]
    holes = [shapes.circle(1.9, 10) + centre for centre in shapes.circle(7.6, 6)]
    blades = pair(shapes.extrude(edge, 3.1, "x", holes).move(x=3.6)).paint(SILVER)
    rotor = blades + shapes.cylinder(4.4, 13, segments=16).paint(YELLOW)
    cheek = ((FLOOR_Y, rear), (11, rear), (y + 5, z + 3), (y + 5, z - 3), (y, z - 6), (2, z - 6), (FLOOR_Y, z - 13))
    window = prism(((1.5, rear - 4), (8, rear - 4), (8, z + 7), (1.5, z + 2)), (0, 20), "x")
    skirt = shapes.hull(block((9, 17.5), (FLOOR_Y, 4), (rear - 4, rear)), block((9, 11), (FLOOR_Y, -1), (z - 8, z)))
    sides = pair((prism(cheek, (7, 9.4), "x") - window).paint(GREEN) + skirt.paint(GRAPHITE))
    base = shapes.union([sides, block((-7, 7), (FLOOR_Y, 7), (rear - 3, rear)).paint(GREEN), _tongue(BLACK)])
    can = [(9.4, 0), (9.4, 4.8), (11, 4.8), (11, 4.2), (15, 4.2), (16, 3.2), (16, 1.5), (17, 1.5), (17, 0)]
    pieces = {
        "Base": ("abs", base),
        "Rotor": ("steel", rotor.move(y=y, z=z)),
        "Drives": ("aluminum", pair(shapes.revolve(can, 20).move(y=y, z=z)).paint(BLACK)),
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
    """Makes three tubes, each with a dart, 30 × 35 × 20 mm."""
    tip_z, rear = BACK_Z - 35, FRONT_OF_CAR_Z
    muzzle_z, breech_z, deck_y = tip_z + 7, rear - 1, 1.4
    places = ((0, FLOOR_Y + 20 - 4.6), (-10.4, 8), (10.4, 8))
    outline = whole_outline(((0, rear), (13, rear), (13, rear - 10), (6, muzzle_z + 1), (0, muzzle_z + 1)))
    base = prism(outline, (FLOOR_Y, deck_y - 1)).paint(GRAPHITE) + _tongue(GRAPHITE)
    muzzle = [(muzzle_z, 2.8), (muzzle_z, 4.2), (muzzle_z + 0.4, 4.6), (muzzle_z + 3, 4.6), (muzzle_z + 3, 2.8)]
    barrel = [(muzzle_z + 3, 0), (muzzle_z + 3, 4), (breech_z - 1.5, 4), (breech_z, 2.5), (breech_z, 0)]
    tube = shapes.revolve(muzzle, 20, "z").paint(GREY) + shapes.revolve(barrel, 20, "z").paint(WHITE)
    saddle = shapes.hull(chamfered_box(21, 7.6, 9, 1).move(y=deck_y + 2.8), chamfered_box(6, 4, 7, 1).move(y=11))
    bores = [rod(2.8, (tip_z, breech_z - 2), "z").move(x, y).paint(BLACK) for x, y in places]
    launcher = shapes.union([*(tube.move(x, y) for x, y in places), saddle.move(z=rear - 8).paint(SILVER)])
    shaft = [(muzzle_z - 1, 1.2), (breech_z - 6, 1.2), (breech_z - 5, 2.6), (breech_z - 2.4, 2.6), (breech_z - 2.4, 0)]
    dart = shapes.revolve([(tip_z, 0), (muzzle_z - 2, 2.6), (muzzle_z - 1, 2.6), *shaft], 14, "z").paint(RED)
    darts = {f"Dart_{number}": ("aluminum", dart.move(x, y)) for number, (x, y) in enumerate(places, 1)}
    made = part(
        "weapon",
        {"Base": ("abs", base), "Launcher": ("abs", launcher.subtract_all(bores)), **darts},
        [_MOUNT, _axis(8, round(muzzle_z, 6))],
        passive=False,
        weapon_mechanism="launch",
        weapon_main_mesh_node="Launcher",
    )
    loaded = (replace(made.node(name), parent="Launcher", extras={"material": "aluminum"}) for name in darts)
    return made.with_nodes(*loaded)


def source(variant: int) -> Source:
    return {SPEED: _ram, HEAVY: _saw, CONTROL: _launcher}[variant]()
