"""Builds a track from a course design: a walled road on posts, above a field."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from bake.generators.course_design import COURSE_KEY, LANES, CourseDesign, course_to_json
from bake.generators.course_line import CourseLine
from bake.generators.shapes import ClosedMesh, box, sweep, together
from bake.geometry.arrays import Integers
from bake.geometry.transform import Transform, quaternion
from bake.geometry.types import Floats, vec3
from bake.model.findings import Finding
from bake.model.source import Node, Source
from bake.track.manifest import START_SLOT_WIDTH_M
from bake.track.markers import FULL_SIZE_KEY

WALL_HALF_MM = 20
RIDGE_MM = 21  # steeper than 45°, so that neither a car nor a weather patch comes to rest on a divider
DECK_MM = 20
# A twisted strip creases along its diagonals, the less the narrower it is.
STRIPS_IN_A_BANKED_LANE = 4
FIELD_DEPTH_MM = 250  # below the lowest road
FIELD_MARGIN_MM = 1200
ROUTE_SPACING_M = 0.9
# An undivided road is long, so it has a route point only where the route would otherwise stray from its middle.
MOST_ROUTE_STRAY_M = 0.02
RESPAWN_SPACING_M = 10.0
POST_SPACING_M = 1.0
DASH_SPACING_M = 2.0
ROAD_COLOURS = {"asphalt": 0x3B3F47, "concrete": 0x9DA3AB, "dirt": 0x9A7448, "mud": 0x5A3F28, "snow": 0xDCE6F0}
EDGE_COLOUR = 0xD2483C
DIVIDER_COLOUR = 0xD9DDE2
FIELD_COLOUR = 0x5E8C55
SNOWY_FIELD_COLOUR = 0xF4F8FC
POST_COLOUR = 0x7C828B
CHEQUER_COLOURS = (0x1B1B1F, 0xF5F5F5)
VISUAL_ONLY = {"entity_type": "decoration", "physics": "visual_only"}


def block(x: float, y: float, z: float, colour: int, base: float = 0) -> ClosedMesh:
    """Makes a painted box that stands on the height `base`."""
    return box(x, y, z).move(y=base + y / 2).paint(colour)


def sweep_stretch(line: CourseLine, profile_mm: ArrayLike, stretch: Sequence[int]) -> ClosedMesh:
    """Sweeps an outline of (right, up) points through these stations."""

    def place(across_mm: Floats, steps: Integers) -> Floats:
        stations = np.array(stretch)[steps]
        rights, ups = line.frames[stations, 0], line.frames[stations, 1]
        return np.asarray(1000 * line.points_m[stations] + rights * across_mm[:, :1] + ups * across_mm[:, 1:])

    is_ring = line.is_loop and len(stretch) == len(line.stations)  # no end face for a roller to catch on
    return sweep(profile_mm, len(stretch) - is_ring, place, is_ring=is_ring)


def sweep_road(line: CourseLine, profile_mm: ArrayLike) -> ClosedMesh:
    return together(sweep_stretch(line, profile_mm, stretch) for stretch in line.stretches())


def _width_mm(design: CourseDesign) -> int:
    return round(1000 * design.width_m)


def _lanes_across(design: CourseDesign) -> int:
    """Counts the lanes that the road has, or has room for, up to the most that a course may have."""
    return min(round(_width_mm(design) / (1000 * START_SLOT_WIDTH_M)), LANES[1])


def _road(line: CourseLine) -> ClosedMesh:
    design = line.design
    edge_mm = _width_mm(design) / 2 + WALL_HALF_MM
    is_twisted = any(piece.bank_deg or (piece.is_bend and piece.rise_m) for piece in (*design.pieces, *line.closing))
    strips = _lanes_across(design) * STRIPS_IN_A_BANKED_LANE if is_twisted else 2
    top = [(edge_mm * (1 - 2 * strip / strips), 0.0) for strip in range(strips + 1)]
    road = sweep_road(line, [(-edge_mm, -DECK_MM), (edge_mm, -DECK_MM), *top])
    return road.paint(ROAD_COLOURS.get(design.material, POST_COLOUR))


def walls_node(line: CourseLine, edge_colour: int, divider_colour: int) -> Node:
    design = line.design
    top_mm = design.wall_height_mm
    half = WALL_HALF_MM
    profile = np.array([(-half, -10), (half, -10), (half, top_mm), (0, top_mm + RIDGE_MM), (-half, top_mm)])
    walls = []
    lanes = 1 if design.is_undivided else design.lanes
    for number in range(lanes + 1):
        wall = sweep_road(line, profile + np.array([(number - lanes / 2) * (_width_mm(design) / lanes), 0]))
        walls.append(wall.paint(edge_colour if number in (0, lanes) else divider_colour))
    return Node("Walls", together(walls).mesh(), "abs")


def _spaced_stations(line: CourseLine, first: int, last: int, spacing_m: float) -> list[int]:
    """Picks stations from `first` to `last`, with both, about evenly apart. None is at the edge of a gap."""
    chosen = [first]
    for number in range(first + 1, last):
        room_m = line.distances_m[number] - line.distances_m[chosen[-1]]
        is_near_end = line.distances_m[last] - line.distances_m[number] < spacing_m / 2
        is_edge = not (line.stations[number].has_road and line.stations[number + 1].has_road)
        if room_m >= spacing_m and not is_near_end and not is_edge:
            chosen.append(number)
    return [*chosen, last]


def _route_stations(line: CourseLine, start: int, finish: int) -> list[int]:
    if line.design.is_open_field:
        return [start, finish]
    stations = _spaced_stations(line, start, finish, ROUTE_SPACING_M)
    if not line.design.is_undivided:
        return stations
    chosen = [start]
    for station, following in pairwise(stations[1:]):
        # Without this station, a chord would span these frames. It lies its length × the turn / 8 from its arc.
        turns = line.frames[chosen[-1] : following + 1] - line.frames[chosen[-1]]
        chord_m = line.distances_m[following] - line.distances_m[chosen[-1]]
        stray_m = chord_m * math.sqrt((turns * turns).sum(axis=2).max()) / 8
        if chord_m > RESPAWN_SPACING_M or stray_m > MOST_ROUTE_STRAY_M:
            chosen.append(station)
    return [*chosen, finish]


def _pose(line: CourseLine, station: int) -> Transform:
    x, y, z, w = np.round(quaternion(line.frames[station].T), 7) + 0.0
    return Transform(vec3(line.points_m[station].round(6) + 0.0), (float(x), float(y), float(z), float(w)))


def _posts(line: CourseLine, field_mm: float) -> Iterator[ClosedMesh]:
    """Yields posts under the middle of the road, except where one would stand in the road below."""
    spacing_m = line.design.width_m + POST_SPACING_M if line.design.is_undivided else POST_SPACING_M
    for station in _spaced_stations(line, 0, len(line.stations) - 1, spacing_m)[:-1]:
        offsets_m = line.points_m - line.points_m[station]
        is_beneath = (np.abs(offsets_m[:, ::2]).max(axis=1) < line.design.width_m) & (offsets_m[:, 1] < -0.2)
        is_beneath &= np.abs(line.distances_m - line.distances_m[station]) > 2 * line.design.width_m
        if not is_beneath.any():
            x, y, z = np.round(1000 * line.points_m[station])
            yield block(50, y - DECK_MM - field_mm, 50, POST_COLOUR, field_mm).move(x, 0, z)


def _placing_mm(line: CourseLine, station: int) -> Floats:
    pose = _pose(line, station)
    return replace(pose, translation_m=vec3(1000 * np.array(pose.translation_m))).matrix()


def _dashes(line: CourseLine, start: int, finish: int) -> Iterator[ClosedMesh]:
    """Yields a broken line along the middle, without which a wide road would show no speed."""
    for station in _spaced_stations(line, start, finish, DASH_SPACING_M)[1:-1]:
        yield block(40, 0.4, 400, DIVIDER_COLOUR).transform(_placing_mm(line, station))


def _chequered_line(line: CourseLine, station: int) -> Iterator[ClosedMesh]:
    columns = 4 * _lanes_across(line.design)
    side_mm = _width_mm(line.design) / columns
    placing = _placing_mm(line, station)
    for row, column in np.ndindex(2, columns):
        square = block(side_mm, 0.4, side_mm, CHEQUER_COLOURS[(row + column) % 2])
        yield square.move((column + 0.5 - columns / 2) * side_mm, 0, (row - 0.5) * side_mm).transform(placing)


def _notes(design: CourseDesign, line: CourseLine) -> Iterator[Finding]:
    if len(line.design.pieces) < len(design.pieces):
        yield Finding("error", "course-too-long", None, {"count": len(line.design.pieces)})
    if line.design.is_loop and not line.is_loop:
        end_m: Floats = line.points_m[-2:-1]
        yield Finding("error", "course-not-closed", None, {"height_m": abs(float(end_m[0, 1]))}, points_m=end_m)
    if line.crossing:
        first, second = (line.stations[station].piece + 1 for station in line.crossing)
        first = max(first, 1)  # the start counts as the first piece, and the run-off as the last
        second = second or len(line.design.pieces)
        variant = "itself" if first == second else "pieces"
        if second > len(line.design.pieces):
            variant = "closing"
        values = {"variant": variant, "first": min(first, len(line.design.pieces)), "second": second}
        yield Finding("warning", "course-crosses-itself", None, values, points_m=line.points_m[list(line.crossing)])


def kill_zone(low_mm: ArrayLike, high_mm: ArrayLike) -> Node:
    """Makes the box between two corners, to whole millimetres, which the game and the test drive read alike."""
    low, high = np.array([low_mm, high_mm], np.float64).round()
    box_m = Transform(vec3((low + high) / 2000), scale=vec3((high - low) / 1000))
    return Node("KillZone_1", transform=box_m, extras={FULL_SIZE_KEY: True})


def track_extras(
    name: str, material: str, lap_mode: str, route: list[Node], width_m: float, kind: str = "fixed"
) -> dict[str, object]:
    points = [{"name": point.name, "width_m": width_m} for point in route]
    return {
        "type": "track",
        "name": name,
        "material": material,
        "physics": {"gravity_direction": [0, -1, 0], "gravity_strength_m_s2": 9.81},
        "track": {"type": kind, "lap_mode": lap_mode, "route": points},
    }


def course_source(design: CourseDesign, name: str = "Course") -> Source:
    """Builds a dry track that keeps its design, which must be within its limits."""
    line = CourseLine.of(design)
    road = _road(line)
    low_mm = np.floor(road.vertices.min(axis=0)) - (FIELD_MARGIN_MM, FIELD_DEPTH_MM, FIELD_MARGIN_MM)
    high_mm = np.ceil(road.vertices.max(axis=0)) + FIELD_MARGIN_MM
    width_mm, _, length_mm = high_mm - low_mm
    x, _, z = (low_mm + high_mm) / 2
    field_colour = SNOWY_FIELD_COLOUR if design.is_undivided and design.material == "snow" else FIELD_COLOUR
    field = block(width_mm, DECK_MM, length_mm, field_colour, low_mm[1] - DECK_MM).move(x, 0, z)
    # It lies on the field, and ends below the road's underside.
    high_mm[1] = low_mm[1] + FIELD_DEPTH_MM - DECK_MM
    zone = kill_zone(low_mm + np.array([1, 0, 1]), high_mm - np.array([1, 0, 1]))

    last = len(line.stations) - 1
    start, finish = (0, last) if line.is_loop else (1, last - 1)
    stations = _route_stations(line, start, finish)
    route = [Node(f"RoutePoint_{k}", transform=_pose(line, station)) for k, station in enumerate(stations, 1)]
    scenery = [*_posts(line, low_mm[1]), *_chequered_line(line, start)]
    if not line.is_loop:
        scenery += _chequered_line(line, finish)
    field_node = Node("Field", field.mesh(), "grass")
    respawn_points = []
    if design.is_undivided:
        scenery += _dashes(line, start, finish)
        # Patches land on any solid, and a solid field round a long road would take most of them.
        field_node = Node("Field", field.mesh(), extras=dict(VISUAL_ONLY))
        for number, station in enumerate(_spaced_stations(line, start, finish, RESPAWN_SPACING_M)[:-1], 1):
            respawn_points.append(Node(f"RespawnPoint_{number}", transform=_pose(line, station)))
    nodes = (
        Node("Road", road.mesh()),
        walls_node(line, EDGE_COLOUR, DIVIDER_COLOUR),
        field_node,
        Node("Scenery", together(scenery).mesh(), extras=dict(VISUAL_ONLY)),
        *route,
        *respawn_points,
        zone,
    )
    lap_mode, kind = "loop" if line.is_loop else "linear", "open" if design.is_open_field else "fixed"
    extras = track_extras(name, design.material, lap_mode, route, design.width_m, kind)
    extras |= {"weather": {"type": "normal", "temperature": 20}, COURSE_KEY: course_to_json(design)}
    return Source(nodes, extras, tuple(_notes(design, line)))


def rebuild_course(source: Source, design: CourseDesign) -> Source:
    """Builds a course again from another design. Its weather, gravity and other extras stay."""
    built = course_source(design)
    own = {key: built.extras[key] for key in ("material", "track", COURSE_KEY)}
    return replace(built, extras={**source.extras, **own})
