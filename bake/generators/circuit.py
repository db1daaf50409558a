"""A closed, level, eight-lane circuit from straights and bends, in millimetres."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from bake.generators.shapes import ClosedMesh, sweep
from bake.geometry.arrays import Integers
from bake.geometry.transform import Transform
from bake.geometry.trig import cos_sin, turn_about
from bake.geometry.types import Floats
from bake.track.manifest import START_SLOT_WIDTH_M

LANES = 8
LANE_PITCH_MM = START_SLOT_WIDTH_M * 1000
HALF_WIDTH_MM = LANES * LANE_PITCH_MM / 2
STATION_MM = 500  # the longest piece of a straight
STATION_DEG = 3.75  # the largest kink that a roller meets


@dataclass(frozen=True)
class Leg:
    """A leg is a straight, and then a bend that turns left when `turn_deg` is positive."""

    straight_mm: float
    turn_deg: float = 0
    radius_mm: float = 0


@dataclass(frozen=True, eq=False)
class Circuit:
    """A circuit's stations start at the origin, heading along −Z. `leg_starts` are station numbers."""

    points_mm: Floats  # (n, 2): x and z
    headings_deg: Floats
    leg_starts: tuple[int, ...]

    @staticmethod
    def of(legs: Sequence[Leg]) -> "Circuit":
        """The legs must lead back to the start."""
        points, headings, starts = [np.zeros(2)], [0.0], []
        for leg in legs:
            starts.append(len(points) - 1)
            start, heading = points[-1], headings[-1]
            pieces = math.ceil(leg.straight_mm / STATION_MM)
            forward = _right(heading + 90)
            points += [start + forward * leg.straight_mm * (k + 1) / pieces for k in range(pieces)]
            headings += [heading] * pieces
            outward_mm = math.copysign(leg.radius_mm, leg.turn_deg)
            centre = points[-1] - _right(heading) * outward_mm
            pieces = math.ceil(abs(leg.turn_deg) / STATION_DEG)
            turned = [heading + leg.turn_deg * (k + 1) / pieces for k in range(pieces)]
            points += [centre + _right(each) * outward_mm for each in turned]
            headings += turned
        if np.abs(points[-1]).max() > 1 or headings[-1] % 360:
            raise ValueError(f"the circuit ends at {points[-1]}, heading {headings[-1]}°")
        return Circuit(np.array(points[:-1]), np.array(headings[:-1]), tuple(starts))

    def ring(self, profile_mm: ArrayLike) -> ClosedMesh:
        """Sweeps an outline of (right, up) points all the way round."""
        return sweep(profile_mm, len(self.points_mm), self._place_profile, is_ring=True)

    def stretch(self, profile_mm: ArrayLike, first: int, last: int) -> ClosedMesh:
        """Sweeps an outline of (right, up) points from one station to another, and closes the ends."""
        return sweep(profile_mm, last + 1 - first, partial(self._place_profile, first=first), is_ring=False)

    def pose(self, station: int) -> Transform:
        """Returns a station's pose in metres, with −Z along the direction of travel."""
        x, z = np.round(self.points_mm[station]) / 1000 + 0.0
        return Transform((float(x), 0.0, float(z)), turn_about((0.0, 1.0, 0.0), float(self.headings_deg[station])))

    def beside(self, solid: ClosedMesh, station: int) -> ClosedMesh:
        """Moves a solid from the origin to a station, and turns it with the road."""
        x, z = self.points_mm[station]
        return solid.turn("y", float(self.headings_deg[station])).move(x, 0, z)

    def distance_mm(self, x: float, z: float) -> float:
        """Measures from a point to the nearest station."""
        offsets = self.points_mm - (x, z)
        return math.sqrt((offsets * offsets).sum(axis=1).min())

    def _place_profile(self, profile_mm: Floats, steps: Integers, first: int = 0) -> Floats:
        stations = (first + steps) % len(self.points_mm)
        x, z = (self.points_mm[stations] + _right(self.headings_deg[stations]) * profile_mm[:, :1]).T
        return np.column_stack([x, profile_mm[:, 1], z])


def _right(heading_deg: ArrayLike) -> Floats:
    cos, sin = cos_sin(heading_deg)
    return np.stack([cos, -sin], axis=-1)
