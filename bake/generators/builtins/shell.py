"""Turns a body's drawing into hollow panels that clear everything on the chassis. Lengths are millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from bake.generators import shapes
from bake.generators.builtins.colours import BLACK
from bake.generators.builtins.part_builder import FAR, MaterialSolid, block, mount_mm, pair, rod, wheel_wells
from bake.generators.shapes import ClosedMesh, whole_outline
from bake.geometry.types import Floats
from bake.model.mounts import BODY_MOUNTS

SILL_Y, TOP_Y = 10, 35  # the body's lowest and highest points
WALL = 0.9
DECAL = 0.12
ARCH_RADIUS, ARCH_X = 17, 18
NOSE_JOINT_Z = -24

# The right half of a cross-section, as shares of its half width and of its height, from the sill to the ridge.
Section = tuple[tuple[float, float], ...]
ROUND: Section = ((1, 0), (0.99, 0.35), (0.93, 0.62), (0.8, 0.82), (0.58, 0.94), (0.3, 0.99), (0, 1))
FULL: Section = ((1, 0), (1, 0.55), (0.96, 0.8), (0.85, 0.93), (0.65, 0.985), (0.3, 1), (0, 1))
ARMOUR: Section = ((1, 0), (1, 0.72), (0.72, 1), (0, 1))
TURRET: Section = ((1, 0), (0.62, 1), (0, 1))


def _mirror_right_half(solid: ClosedMesh) -> ClosedMesh:
    """Mirrors a solid's right half, triangle for triangle, so that a body cannot steer the car."""
    half = solid & block((0, FAR), (-FAR, FAR), (-FAR, FAR))
    return half + half.mirror()


def _smooth_curve(rows: ArrayLike, rounds: int) -> Floats:
    """Draws a smooth curve through the rows, with twice as many steps each round (four-point subdivision)."""
    curve = np.asarray(rows, np.float64)
    for _ in range(rounds):
        ends = np.concatenate([2 * curve[:1] - curve[1:2], curve, 2 * curve[-1:] - curve[-2:-1]])
        middles = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
        curve = np.insert(curve, np.arange(1, len(curve)), middles, axis=0)
    return curve


@dataclass(frozen=True)
class Hump:
    """A hump is a skin over stations of (z, half width, top y, centre x), from nose to tail."""

    section: Section
    stations: Sequence[tuple[float, float, float, float]]
    colour: int
    smoothing: int = 1
    base_y: float = SILL_Y

    def solid(self, grown: float = 0) -> ClosedMesh:
        """Makes the hump, grown everywhere but underneath. A negative length shrinks it."""
        rows = _smooth_curve(self.stations, self.smoothing)
        rows[[0, -1], 0] += (-grown, grown)
        shares = whole_outline(self.section)
        outlines = []
        for z, half_width, top_y, x in rows:
            size = max(half_width + grown, 0.1), max(top_y + grown - self.base_y, 0.1)
            outline = shares * size + (x, self.base_y)
            if grown < 0:
                outline[shares[:, 1] == 0, 1] -= 0.01  # so that it breaks through the underside
            outlines.append((float(z), outline))
        return shapes.loft(outlines).paint(self.colour)

    def hollow(self) -> ClosedMesh:
        return self.solid() - self.solid(-WALL)

    def decal(self, region: ClosedMesh, colour: int) -> ClosedMesh:
        """Makes the part of the skin that lies in `region`, a hair proud of the rest."""
        return (self.solid(DECAL) & region).paint(colour)


def _chassis_room() -> list[ClosedMesh]:
    """Makes cutters for the motor, the bridges and the axle bosses, where a low body would touch them."""
    _, motor_y, motor_z = mount_mm("Mount_Motor")
    _, axle_y, axle_z = mount_mm("Mount_Tire_RR")
    _, _, front_z = mount_mm("Mount_Body_F")
    return [
        rod(12.4, (motor_z - 11.5, FAR), "z", 32).move(y=motor_y),
        block((-17.5, 17.5), (0, 14.2), (front_z - 2.8, front_z + 2.8)),
        *(pair(rod(4.4, (15, ARCH_X + 1), "x", 12).move(y=axle_y, z=z)) for z in (-axle_z, axle_z)),
    ]


def panels(
    hull: Hump, fenders: Sequence[Hump], trim: Sequence[ClosedMesh], canopy: ClosedMesh, wing: ClosedMesh
) -> dict[str, MaterialSolid]:
    """Everything is drawn on the right side only, or across the centre line. No two panels overlap."""
    core = hull.solid()
    outer = shapes.union([core, *(fender.solid() for fender in fenders), *trim])
    cavity = shapes.union(replace(hump, colour=BLACK).solid(-WALL) for hump in (hull, *fenders))
    sockets = [rod(2.5, (y, FAR), "y", 8).move(x=x, z=z) for x, y, z in map(mount_mm, BODY_MOUNTS) if x >= 0]
    arches = wheel_wells(ARCH_RADIUS, (ARCH_X, FAR))
    cutters = [cavity.subtract_all(sockets), arches, *_chassis_room()]
    skin = outer.subtract_all(cutter.paint(BLACK) for cutter in cutters)
    everything = (-FAR, FAR)

    def within(x: tuple[float, float], z: tuple[float, float]) -> ClosedMesh:
        return _mirror_right_half(skin & block(x, everything, z).paint(hull.colour))

    solids = {
        "Shell": within((-1, ARCH_X - 1), (NOSE_JOINT_Z, FAR)),
        "Nose": within((-1, ARCH_X - 1), (-FAR, NOSE_JOINT_Z)),
        "FrontFenders": within((ARCH_X - 1, FAR), (-FAR, 0)),
        "RearFenders": within((ARCH_X - 1, FAR), (0, FAR)),
        "Canopy": _mirror_right_half(canopy - outer.paint(BLACK)),
        "Wing": _mirror_right_half(wing.subtract_all([outer.paint(BLACK), canopy])),
    }
    return {name: ("pc" if name == "Canopy" else "abs", solid) for name, solid in solids.items()}


def blade(stations: Sequence[tuple[float, float, float, float, float]], thickness: float) -> ClosedMesh:
    """Makes a wing over stations of (x, leading z, leading y, trailing z, trailing y)."""
    along = np.array([0, 0.08, 0.3, 0.65, 1, 1, 0.65, 0.3, 0.08])
    depth = thickness * np.array([0.4, 0.05, 0, 0, 0, 0.35, 0.8, 1, 0.8])
    sections = [
        (x, np.column_stack([front_y + (back_y - front_y) * along - depth, front_z + (back_z - front_z) * along]))
        for x, front_z, front_y, back_z, back_y in stations
    ]
    return shapes.loft(sections, "x")
