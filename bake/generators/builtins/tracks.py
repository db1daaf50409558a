"""The three builtin tracks, which are level circuits of eight walled lanes, and the stock courses."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from bake.generators.builtins import scenery
from bake.generators.builtins.scenery import TERRAIN_TOP_MM
from bake.generators.course import (
    CHEQUER_COLOURS,
    VISUAL_ONLY,
    block,
    course_source,
    kill_zone,
    sweep_road,
    sweep_stretch,
    track_extras,
    walls_node,
)
from bake.generators.course_design import GAME_ROAD_WIDTH_M, CourseDesign
from bake.generators.course_line import CourseLine
from bake.generators.course_text import parse_pieces
from bake.generators.shapes import ClosedMesh, box, circle, extrude, together
from bake.geometry.transform import Transform
from bake.geometry.trig import turn_about
from bake.geometry.types import vec3
from bake.model.source import Node, Source

_EIGHT_LANES = CourseDesign(lanes=8, wall_height_mm=36.0)
HALF_WIDTH_MM = 1000 * _EIGHT_LANES.width_m / 2
EDGE_MM = HALF_WIDTH_MM + 60
ROAD_DEPTH_MM = 140  # the kill zone must lie within the bounds of the road
ROAD_PROFILE_MM = [(-EDGE_MM, -ROAD_DEPTH_MM), (EDGE_MM, -ROAD_DEPTH_MM), (EDGE_MM, 0), (-EDGE_MM, 0)]
STATIONS_PER_ROUTE_POINT = 8
LANE_CENTRES_MM = [(lane - 3.5) * HALF_WIDTH_MM / 4 for lane in range(8)]


def _solid(name: str, solid: ClosedMesh, material: str | None = None, **extras: object) -> Node:
    return Node(name, solid.mesh(), material, extras=extras)


def _decoration(name: str, solid: ClosedMesh) -> Node:
    return _solid(name, solid, **VISUAL_ONLY)


def _circuit(pieces: str) -> CourseLine:
    return CourseLine.of(replace(_EIGHT_LANES, pieces=parse_pieces(pieces, _EIGHT_LANES.width_m)))


def _start_of(circuit: CourseLine, piece: int) -> int:
    return [station.piece for station in circuit.stations].index(piece) - 1


def _pose(circuit: CourseLine, station: int) -> Transform:
    """Returns a station's pose to the millimetre, with −Z along the direction of travel."""
    place_m = vec3(np.round(1000 * circuit.points_m[station]) / 1000 + 0.0)
    return Transform(place_m, turn_about((0.0, 1.0, 0.0), circuit.stations[station].heading_deg))


def _beside(circuit: CourseLine, solid: ClosedMesh, station: int) -> ClosedMesh:
    """Moves a solid from the origin to a station, and turns it with the road."""
    return solid.turn("y", circuit.stations[station].heading_deg).move(*1000 * circuit.points_m[station])


def _pair(solid: ClosedMesh, right_mm: float) -> list[ClosedMesh]:
    return [solid.move(x=side * right_mm) for side in (-1, 1)]


def _start_gate(colour: int) -> Node:
    squares = [(60 * column - 690, row, CHEQUER_COLOURS[(row + column) % 2]) for row, column in np.ndindex(2, 24)]
    line = [block(60, 0.4, 60, shade).move(x, 0, -60 * row - 110) for x, row, shade in squares]
    banner = [block(60, 60, 16, shade, 520 + 60 * row).move(x, 0, -140) for x, row, shade in squares]
    posts = _pair(block(70, 680, 50, colour, TERRAIN_TOP_MM).move(z=-140), HALF_WIDTH_MM + 35)
    return _decoration("StartGate", together([*line, *banner, *posts]))


def _track(circuit: CourseLine, name: str, material: str, weather: Mapping[str, object], nodes: list[Node]) -> Source:
    # The game's finish line is the last route point, so a loop ends with one on its start.
    stations = [*range(0, len(circuit.stations) - 2, STATIONS_PER_ROUTE_POINT), 0]
    route = [Node(f"RoutePoint_{k + 1}", transform=_pose(circuit, station)) for k, station in enumerate(stations)]
    low_x, low_z = circuit.plan_mm.min(axis=0) - HALF_WIDTH_MM
    high_x, high_z = circuit.plan_mm.max(axis=0) + HALF_WIDTH_MM
    below = kill_zone((low_x, 5 - ROAD_DEPTH_MM, low_z), (high_x, -25, high_z))
    extras = track_extras(name, material, "loop", route, _EIGHT_LANES.width_m) | {"weather": weather}
    return Source((*nodes, *route, below), extras)


def _patches(rate_per_min: int, friction: float, rolling: float) -> dict[str, float]:
    return {
        "spawn_rate_per_min": rate_per_min,
        "lifetime_ms": 45000,
        "radius_m": 0.6,
        "friction_modifier": friction,
        "rolling_modifier": rolling,
    }


def snowy_field() -> Source:
    """Makes an oval of packed snow, with a timber roof over the back straight."""
    circuit = _circuit("straight 2.5, curve 180 1.9, straight 4, curve 180 1.9, straight 1.5")
    gable = [(-1000, 470), (0, 800), (1000, 470), (1000, 510), (0, 850), (-1000, 510)]
    posts = [each.move(z=z) for z in (-700, 700) for each in _pair(block(70, 560, 70, 0x7A5230, -20), 850)]
    shelter = together([extrude(gable, 1700, "z").paint(0xB5483A), *posts])
    props = (scenery.fir,) * 7 + (scenery.snowman, scenery.rock)
    weather = {
        "type": "snow",
        "temperature": -5,
        "wind_speed_mps": 2,
        "wind_direction_deg": 30,
        "patch": _patches(15, 0.5, 2.0),
    }
    nodes = [
        _solid("Road", sweep_road(circuit, ROAD_PROFILE_MM).paint(0xDCE6F0)),
        walls_node(circuit, 0xD2483C, 0x7FA9CF),
        _solid("Roof", _beside(circuit, shelter, _start_of(circuit, 2) + 4), "wood"),
        _start_gate(0xD2483C),
        _decoration("Field", scenery.terrain(circuit, 0xF4F8FC)),
        _decoration("Firs", scenery.scatter_props(circuit, props, 420)),
    ]
    return _track(circuit, "Snowy field", "snow", weather, nodes)


def urban_circuit() -> Source:
    """Makes an L of dry asphalt, with an overpass and a magnet strip in each lane."""
    circuit = _circuit(
        "straight 3.5, curve 90 1.5, straight 0.5, curve 90 1.5, straight 0.5, curve -90 1.5, curve 90 1.5, "
        "straight 1, curve 90 1.5, straight 3.5, curve 90 1.5, straight 1"
    )
    strips = [box(100, 20, 500).move(x, -10, -2200).paint(0xE0632A) for x in LANE_CENTRES_MM]
    road = sweep_road(circuit, ROAD_PROFILE_MM).subtract_all(strip.scale(y=2).move(y=10) for strip in strips)
    deck = [block(2700, 70, 900, 0xB4B9C0, 470), block(2700, 4, 760, 0x4A4F57, 540)]
    rails = [block(2700, 70, 40, 0xD9DDE2, 540).move(z=z) for z in (-430, 430)]
    overpass = together([*deck, *rails, *_pair(block(160, 490, 620, 0x9DA3AB, TERRAIN_TOP_MM), 960)])
    nodes = [
        _solid("Road", road.paint(0x3B3F47)),
        walls_node(circuit, 0xE8B422, 0xAEB4BD),
        _solid("Overpass", _beside(circuit, overpass, _start_of(circuit, 9) + 4), "concrete"),
        *(
            _solid(f"MagnetStrip_{lane + 1}", strip, "magnet_floor", magnet_source_strength_n=1.5)
            for lane, strip in enumerate(strips)
        ),
        _start_gate(0xE8B422),
        _decoration("Pavement", scenery.terrain(circuit, 0x7C828B)),
        _decoration("Blocks", scenery.scatter_props(circuit, (scenery.tower, scenery.tower, scenery.street_tree), 0)),
    ]
    return _track(circuit, "Urban circuit", "asphalt", {"type": "normal", "temperature": 20}, nodes)


def jungle_mud() -> Source:
    """Makes a kidney of dirt in the rain, with a muddy bend, and a tunnel through a mossy bank."""
    circuit = _circuit(
        "straight 3, curve 150 1.6, straight 0.3, curve -60 1.8, straight 0.3, curve 150 1.6, "
        "straight 3.74641, curve 120 1.7, straight 0.74641"
    )
    into_mud, out_of_mud, last_straight = (_start_of(circuit, piece) for piece in (2, 4, 6))
    dirt = sweep_stretch(circuit, ROAD_PROFILE_MM, [*range(out_of_mud, len(circuit.stations)), *range(1, into_mud + 1)])
    mud = sweep_stretch(circuit, ROAD_PROFILE_MM, range(into_mud, out_of_mud + 1))
    half_turn = circle(1, 16)[:9]
    arch = np.concatenate([half_turn * (1130, 800), half_turn[::-1] * (900, 620)]) + np.array([0, TERRAIN_TOP_MM])
    tunnel = sweep_stretch(circuit, arch, range(last_straight + 2, last_straight + 7))
    props = (scenery.palm,) * 4 + (scenery.bush,) * 3 + (scenery.rock,)
    nodes = [
        _solid("Road", dirt.paint(0x9A7448)),
        _solid("Mud", mud.paint(0x5A3F28), "mud"),
        walls_node(circuit, 0x7A5230, 0xC9B273),
        _solid("Tunnel", tunnel.paint(0x587A45), "moss"),
        _start_gate(0x7A5230),
        _decoration("Undergrowth", scenery.terrain(circuit, 0x3F7A3A)),
        _decoration("Palms", scenery.scatter_props(circuit, props, 420)),
    ]
    weather = {"type": "rain", "temperature": 26, "patch": _patches(20, 0.65, 1.5)}
    return _track(circuit, "Jungle mud", "dirt", weather, nodes)


def track_source(variant: int) -> Source:
    return (snowy_field, urban_circuit, jungle_mud)[variant - 1]()


_GAME_ROAD = CourseDesign(undivided_width_m=GAME_ROAD_WIDTH_M, wall_height_mm=200.0)
# The most patches that the game allows, since each covers only a 250th of a road this large.
_DENSEST = {"spawn_rate_per_min": 30, "lifetime_ms": 60000, "radius_m": 1.0}
_COURSE_WEATHER = {
    5: {"type": "rain", "temperature": 26, "patch": _patches(30, 0.65, 1.5) | _DENSEST},
    6: {"type": "snow", "temperature": -5, "patch": _patches(30, 0.5, 2.0) | _DENSEST},
}
# The first two are sized so that the fastest stock car, at 4 m/s, needs downforce to stay on.
# The last three follow the game's art brief, and lie within the 120 to 180 m across that it leaves unscaled.
_COURSES = (
    (
        "Jump",
        CourseDesign(lanes=2, wall_height_mm=30.0),
        "straight 1.5, jump 1 0.08 0.2, curve 180 1.1, straight 3.5",
    ),
    (
        "Fast bend",
        CourseDesign(lanes=2, wall_height_mm=26.0),
        "straight 1.5, curve 45 1.8 0.42, curve 45 1.8 -0.42, curve 90 1.8, straight 2",
    ),
    (
        "Figure of eight",
        CourseDesign(lanes=8),
        "straight 3.9, bank 270 2.2 20 0.4, slope 2.2 0.15, slope 2.2 -0.15, bank -270 2.2 20 -0.4",
    ),
    (
        "City loop",
        _GAME_ROAD,
        "straight 55, curve 90 15, straight 30, curve 90 15, straight 15, curve 60 18, curve -60 18, "
        "slope 30 1, slope 30 -1, curve 90 15, straight 12, curve 90 15",
    ),
    (
        "Rainy sprint",
        replace(_GAME_ROAD, is_loop=False, material="dirt"),
        "straight 25, curve 30 25, curve -60 25, straight 12, curve 60 25, straight 12, curve -60 25, "
        "curve 30 25, straight 20",
    ),
    ("Snowy field", replace(_GAME_ROAD, is_loop=False, material="snow", undivided_width_m=5.0), "straight 140"),
)


def stock_course_source(variant: int) -> Source:
    name, road, pieces = _COURSES[variant - 1]
    source = course_source(replace(road, pieces=parse_pieces(pieces, road.width_m)), name)
    return replace(source, extras={**source.extras, "weather": _COURSE_WEATHER.get(variant, source.extras["weather"])})
