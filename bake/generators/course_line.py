"""A course's centre line, as stations. It starts at the origin, heading along −Z."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np

from bake.generators.course_design import BANKING_SHARE, CourseDesign, CoursePiece
from bake.geometry.trig import cos_sin
from bake.geometry.types import Floats

STATION_M = 0.5  # the longest piece of a straight
STATION_DEG = 3.75  # the largest kink that a roller meets
STATIONS_IN_A_RISE = 24  # so that no kink in a slope is much above 4°
STATIONS_IN_A_RAMP = 12
STATIONS_IN_A_BANK = 32
MOST_STATIONS = 2500  # at eight lanes, 400,000 of the 500,000 triangles that a track may have
LANDING_M = 0.3
RUN_UP_M = 0.4  # behind the start of a course that is no loop
RUN_OFF_M = 1.0  # past its finish
CLOSING_RADIUS_M = 1.5  # where the course has no bend to copy
CLOSED_M = 0.003
CLOSED_DEG = 0.05
HEADROOM_M = 0.15


class Station(NamedTuple):
    """`grade` is the rise in a metre, `bank_deg` lifts the right side, and `has_road` holds for the way here."""

    x_m: float = 0.0
    y_m: float = 0.0
    z_m: float = 0.0
    heading_deg: float = 0.0
    grade: float = 0.0
    bank_deg: float = 0.0
    has_road: bool = True
    piece: int = -1


def _smoothstep(share: Floats) -> Floats:
    return share * share * (3 - 2 * share)


def _station_ahead(start: Station, distance_m: float) -> Station:
    cos, sin = map(float, cos_sin(start.heading_deg))
    return start._replace(x_m=start.x_m - sin * distance_m, z_m=start.z_m - cos * distance_m, has_road=True)


def _jump(start: Station, piece: CoursePiece) -> Iterator[Station]:
    for step in range(1, STATIONS_IN_A_RAMP + 1):
        share = step / STATIONS_IN_A_RAMP
        height_m = start.y_m + piece.rise_m * share * share
        grade = 2 * piece.rise_m * share / piece.length_m
        yield _station_ahead(start, piece.length_m * share)._replace(y_m=height_m, grade=grade)
    landing = _station_ahead(start, piece.length_m + piece.gap_m)
    yield landing._replace(has_road=False)
    yield _station_ahead(landing, LANDING_M)


def _station_count(piece: CoursePiece) -> int:
    return max(
        math.ceil(piece.run_m / STATION_M),
        math.ceil(abs(piece.turn_deg) / STATION_DEG),
        STATIONS_IN_A_RISE if piece.rise_m else 1,
        STATIONS_IN_A_BANK if piece.bank_deg else 1,
    )


def buildable_pieces(design: CourseDesign) -> int:
    """Counts the pieces, from the first, that stay within `MOST_STATIONS`."""
    return sum(total <= MOST_STATIONS for total in accumulate(map(_station_count, design.pieces)))


def _stations(start: Station, piece: CoursePiece) -> list[Station]:
    """Lists a piece's stations, without `start`."""
    if piece.kind == "jump":
        return list(_jump(start, piece))
    if not piece.run_m:
        return []
    count = _station_count(piece)
    share = np.arange(1, count + 1) / count
    heading_deg = start.heading_deg + piece.turn_deg * share
    cos, sin = cos_sin(heading_deg)
    if piece.is_bend:
        first_cos, first_sin = cos_sin(start.heading_deg)
        outward_m = math.copysign(piece.radius_m, piece.turn_deg)
        x_m = start.x_m + outward_m * (cos - first_cos)
        z_m = start.z_m - outward_m * (sin - first_sin)
    else:
        x_m = start.x_m - sin * piece.run_m * share
        z_m = start.z_m - cos * piece.run_m * share
    y_m = start.y_m + piece.rise_m * _smoothstep(share)
    grade = piece.rise_m / piece.run_m * 6 * share * (1 - share)
    bank_deg = math.copysign(piece.bank_deg, piece.turn_deg) * _smoothstep(
        np.minimum(1 / BANKING_SHARE * np.minimum(share, 1 - share), 1)
    )
    rows = np.column_stack([x_m, y_m, z_m, heading_deg, grade, bank_deg]).tolist()
    return [Station._make([*row, True, start.piece]) for row in rows]


def _follow_pieces(stations: list[Station], pieces: Sequence[CoursePiece], first_number: int) -> list[Station]:
    stations = list(stations)
    for number, piece in enumerate(pieces, first_number):
        stations += _stations(stations[-1]._replace(piece=number), piece)
    return stations


def _ways_back(end: Station, radius_m: float) -> Iterator[list[CoursePiece]]:
    """Yields each way of a bend, a straight and a bend to the start (Dubins, 1957), in the complex plane x − iz."""
    right = cmath.rect(1, math.radians(end.heading_deg))
    for first, last in product((1, -1), repeat=2):
        between = -last * radius_m - (complex(end.x_m, -end.z_m) - first * radius_m * right)
        across_m = (first - last) * radius_m
        if abs(between) < abs(across_m) - CLOSED_M:
            continue
        length_m = math.sqrt(max(abs(between) ** 2 - across_m**2, 0.0))
        heading_deg = math.degrees(cmath.phase(between) - math.atan2(length_m, across_m))
        if abs(between) < CLOSED_M:
            heading_deg = 0.0
        bends = []
        for sense, turn_deg in ((first, heading_deg - end.heading_deg), (last, -heading_deg)):
            # Rounded, so that the platform's last bit does not reach the mesh.
            size_deg = round((sense * turn_deg + CLOSED_DEG) % 360 - CLOSED_DEG, 4)
            bends.append(
                CoursePiece("curve", turn_deg=sense * size_deg if size_deg > CLOSED_DEG else 0, radius_m=radius_m)
            )
        way = [bends[0], CoursePiece("straight", round(length_m, 5) if length_m > CLOSED_M else 0), bends[1]]
        yield [piece for piece in way if piece.run_m]


def _share_rise(way: list[CoursePiece], rise_m: float, width_m: float) -> list[CoursePiece] | None:
    """Shares a rise among the pieces of a way. Returns None if the way is too short for that."""
    if abs(rise_m) < 1e-6:
        return way
    rooms_m = [piece.limits("rise_m", width_m)[1] for piece in way]
    if sum(rooms_m) < abs(rise_m):
        return None
    # By the square, which bends each piece equally sharply.
    weights = [room_m * room_m for room_m in rooms_m]
    if abs(rise_m) * max(rooms_m) > sum(weights):
        weights = rooms_m
    return [
        replace(piece, kind="curve" if piece.is_bend else "slope", rise_m=rise_m * weight / sum(weights))
        for piece, weight in zip(way, weights, strict=True)
    ]


@dataclass(frozen=True, eq=False)
class CourseLine:
    """A loop's last station is its first. `closing` are the pieces that were added to make it so."""

    design: CourseDesign
    stations: list[Station]
    is_loop: bool
    closing: tuple[CoursePiece, ...] = ()

    @staticmethod
    def of(design: CourseDesign) -> "CourseLine":
        """A loop takes the shortest way back that keeps clear of the road. If none is long enough, it stays open.

        A course that is too long ends after its last buildable piece.
        """
        if (count := buildable_pieces(design)) < len(design.pieces):
            design = replace(design, pieces=design.pieces[:count], is_loop=False)
        stations = _follow_pieces([Station()], design.pieces, 0)
        end = stations[-1]
        bend_radii_m = (piece.radius_m for piece in reversed(design.pieces) if piece.is_bend)
        radius_m = next(bend_radii_m, max(CLOSING_RADIUS_M, design.width_m))
        ways = _ways_back(end, radius_m) if design.is_loop else ()
        loops = []
        for way in sorted(ways, key=lambda way: round(sum(piece.run_m for piece in way), 3)):
            closing = _share_rise(way, -end.y_m, design.width_m)
            if closing is not None and len(whole := _follow_pieces(stations, closing, len(design.pieces))) > 2:
                loops.append(CourseLine(design, [*whole[:-1], Station(piece=whole[-1].piece)], True, tuple(closing)))
        if loops:
            return next((loop for loop in loops if loop.crossing is None), loops[0])
        run_off = _station_ahead(end, RUN_OFF_M)._replace(piece=-1)
        return CourseLine(design, [Station(z_m=RUN_UP_M), *stations, run_off], False)

    @cached_property
    def points_m(self) -> Floats:
        return np.array([station[:3] for station in self.stations])

    @cached_property
    def plan_mm(self) -> Floats:
        return 1000 * self.points_m[:, ::2]

    @cached_property
    def distances_m(self) -> Floats:
        """Each station's distance is measured along the line."""
        steps_m = np.diff(self.points_m, axis=0)
        return np.append(0.0, np.cumsum(np.sqrt((steps_m * steps_m).sum(axis=1))))

    @cached_property
    def frames(self) -> Floats:
        """Each station's frame has the road's right, up and back as its rows: (n, 3, 3)."""
        heading_deg, grade, bank_deg = np.array([station[3:6] for station in self.stations]).T
        cos, sin = cos_sin(heading_deg)
        level_right = np.column_stack([cos, np.zeros_like(cos), -sin])
        back = np.column_stack([sin, -grade, cos]) / np.sqrt(1 + grade * grade)[:, None]
        level_up = np.cross(back, level_right)
        cos, sin = cos_sin(bank_deg[:, None])
        return np.stack([level_right * cos + level_up * sin, level_up * cos - level_right * sin, back], axis=1)

    @cached_property
    def crossing(self) -> tuple[int, int] | None:
        """Finds the first two stations at which the road runs into itself, with too little room to pass beneath."""
        from scipy.spatial import cKDTree

        width_m = self.design.width_m
        pairs = cKDTree(self.points_m[:, ::2]).query_pairs(max(width_m, STATION_M), output_type="ndarray")
        first, second = pairs[np.lexsort(pairs.T[::-1])].T
        apart_m = self.distances_m[second] - self.distances_m[first]
        if self.is_loop:
            apart_m = np.minimum(apart_m, self.distances_m[-1] - apart_m)
        edge_rises_m = np.abs(self.frames[:, 0, 1]) * width_m / 2
        room_m = np.abs(self.points_m[first, 1] - self.points_m[second, 1]) - edge_rises_m[first] - edge_rises_m[second]
        has_road = np.array([station.has_road for station in self.stations])
        is_low = room_m < HEADROOM_M + self.design.wall_height_mm / 1000
        meets = np.flatnonzero(is_low & (apart_m > 2 * max(width_m, STATION_M)) & has_road[first] & has_road[second])
        return (int(first[meets[0]]), int(second[meets[0]])) if len(meets) else None

    def stretches(self) -> list[list[int]]:
        """Lists the stations of each unbroken length of road. That of a loop without a jump ends where it began."""
        stretches: list[list[int]] = [[0]]
        for number, station in enumerate(self.stations[1:], 1):
            if not station.has_road:
                stretches.append([])
            stretches[-1].append(number)
        if self.is_loop and len(stretches) > 1:
            stretches[0] = stretches.pop()[:-1] + stretches[0]
        return stretches
