"""A `WheelDesign` as ordinary closed meshes. The axle is X, and the outer face looks along +X."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from bake.generators import shapes
from bake.generators.shapes import ClosedMesh
from bake.generators.wheel_design import DESIGN_KEY, WheelDesign, WheelLayer, design_to_json
from bake.generators.wheel_profile import OUTER_LAYERS, WEB_STARTS, profile_points, section, surface_radius
from bake.geometry.normals import CREASE_DEG
from bake.geometry.slivers import TOLERANCE_STEPS, areas_of, collapse_slivers
from bake.geometry.topology import is_uncollapsed
from bake.geometry.transform import Transform
from bake.geometry.trig import cos_sin, unit_circle
from bake.geometry.types import Floats
from bake.model.limits import DEGENERATE_SHARE_OF_DIAGONAL, MOST_DEGENERATE_SHARE
from bake.model.source import Mesh, Node, Source

NARROWEST_WINDOW_MM = 0.3
DEGREES_PER_RADIAN = 180 / np.pi
EXAMPLE_OVERSHOOT_MM = 0.04

MATERIAL_COLOURS = {
    "abs": 0x2F6FD0,
    "pc": 0xBFD9E8,
    "pe": 0xF0F0EA,
    "wood": 0xB98A55,
    "carbon": 0x3C4048,
    "glass_fiber": 0x8FAE7E,
    "silicone": 0xE8743B,
    "rubber": 0x2B2C30,
    "hard_rubber": 0x383430,
    "ceramic": 0xEAE4D6,
    "magnesium": 0xC9B98A,
    "aluminum": 0xCED3DA,
    "titanium": 0x9A97A3,
    "copper": 0xC87A4A,
    "steel": 0x7F8891,
}


def _without_straight_points(outline: Floats) -> Floats:
    before, after = outline - np.roll(outline, 1, axis=0), np.roll(outline, -1, axis=0) - outline
    return np.asarray(outline[np.abs(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]) > 1e-9])


def _polar(radii: Floats, degrees: Floats) -> Floats:
    return np.asarray(np.stack(cos_sin(degrees), axis=1) * radii[:, None])


def _slot(design: WheelDesign, points: Floats, along: Floats, middle_deg: Floats, width_deg: float) -> ClosedMesh:
    """Makes a cutter across the tread that follows the crown."""
    floors = surface_radius(points, np.clip(along, points[2, 0], points[-3, 0])) - design.tread_depth_mm
    top = points[:, 1].max() + 2
    sides = width_deg * np.array([-0.5, 0.5, 0.5, -0.5])
    stations = zip(along, floors, middle_deg, strict=True)
    return shapes.loft([(x, _polar(np.array([r, r, top, top]), deg + sides)) for x, r, deg in stations], "x")


def _tread_cutters(design: WheelDesign, points: Floats) -> list[ClosedMesh]:
    """Every cut keeps clear of the middle of the tread at 0°, so the wheel keeps its exact radius."""
    pitch_deg, start, end = 360 / design.lugs, points[2, 0], points[-3, 0]
    left, right = points[:, 0].min() - 0.1, points[:, 0].max() + 0.1
    if end - start < 0.5:
        return []
    across = start + (end - start) * np.array([0.3, 1 / 3, 0.5, 2 / 3, 0.7])
    if design.tread == "lugs":
        rows = [([left, start, across[1]], [0] * 3), (across[1:4], [0.5] * 3), ([across[3], end, right], [0] * 3)]
    else:
        rows = [([left, start, across[0], across[2], across[4], end, right], [1.4, 1.3, 0.82, 0.5, 0.82, 1.3, 1.4])]
    slots = [_slot(design, points, np.array(x), pitch_deg * np.array(turn), 0.3 * pitch_deg) for x, turn in rows]
    return [shapes.together(slot.repeat_around("x", design.lugs)) for slot in slots]


def _window(radii: Floats, from_deg: Floats, to_deg: Floats, segments: int) -> Floats | None:
    """Outlines the gap between two spoke edges, from where they are far enough apart, with its outer corners cut."""
    narrow = np.flatnonzero((to_deg - from_deg) / DEGREES_PER_RADIAN * radii < NARROWEST_WINDOW_MM)
    first = narrow[-1] + 1 if len(narrow) else 0
    if first > len(radii) - 3:
        return None
    radii, from_deg, to_deg = radii[first:], from_deg[first:], to_deg[first:]

    def arc(row: int) -> Floats:
        span = to_deg[row] - from_deg[row]
        corner = min(span / 4, (radii[-1] - radii[-2]) / radii[row] * DEGREES_PER_RADIAN)
        steps = int(span * segments / 360 * (1 if row else 0.5)) + 1
        angles = from_deg[row] + corner + (span - 2 * corner) * np.arange(steps + 1) / steps
        return _polar(np.full(steps + 1, radii[row]), angles)

    side = slice(1, -1)
    edges = _polar(radii[side], from_deg[side]), _polar(radii[side], to_deg[side])[::-1]
    return np.concatenate([edges[0], arc(-1), edges[1], arc(0)[::-1]])


def _windows(design: WheelDesign, inner_mm: float, outer_mm: float) -> list[Floats]:
    """Outlines the openings between one spoke, which points along +Y, and the next."""
    margin = 0.03 * (outer_mm - inner_mm) + 0.02
    # Every circle here is a polygon: keep clear of its flats. A window's inner arc has half the segments.
    flat, inner_flat = (float(each) for each in cos_sin(np.array([180, 360]) / design.segments)[0])
    inner_mm, outer_mm = inner_mm / inner_flat + margin, outer_mm * flat - margin
    if outer_mm * inner_flat - inner_mm < NARROWEST_WINDOW_MM:
        return []
    leaning = min(2 * (1 - inner_mm / outer_mm), 1)  # a short spoke has no room to lean far
    shares = np.array([0, 0.06, 0.2, 0.35, 0.5, 0.65, 0.8, 0.94, 1])
    radii, pitch_deg = inner_mm + (outer_mm - inner_mm) * shares, 360 / design.spokes
    half_deg = design.spoke_width_mm / 2 / radii * DEGREES_PER_RADIAN
    if design.spoke_style == "y":
        fork = np.maximum(shares - 0.35, 0) / 0.65
        spread_deg = fork * leaning * min(0.22 * pitch_deg, 18) * outer_mm / radii
        arm_deg = half_deg * (1 - 0.45 * np.minimum(2 * fork, 1))
        edges = [(spread_deg + arm_deg, pitch_deg - spread_deg - arm_deg), (arm_deg - spread_deg, spread_deg - arm_deg)]
    else:
        sweep_deg = shares * (2 - shares) * 30 * leaning * (design.spoke_style == "swept")
        half_deg = half_deg * (1.15 - 0.3 * shares)
        edges = [(sweep_deg + half_deg, sweep_deg + pitch_deg - half_deg)]
    return [window for edge in edges if (window := _window(radii, *edge, design.segments)) is not None]


def _all_windows(design: WheelDesign, key: str, points: Floats) -> list[Floats]:
    first = WEB_STARTS[key]
    outside = slice(first + 1, len(points) - 1 - first)
    inner_mm, outer_mm = np.delete(points[:, 1], outside).max(), points[outside, 1].min()
    if key == "BearingHousing":
        inner_mm = max(inner_mm, profile_points(design, "SealRings")[:, 1].max())
    turns, windows = unit_circle(design.spokes), _windows(design, inner_mm, outer_mm)
    return [window * cos + window[:, ::-1] * (-sin, sin) for window in windows for cos, sin in turns]


def _web(key: str, points: Floats) -> tuple[tuple[int, int], tuple[int, int]]:
    first, last = WEB_STARTS[key], len(points) - 1 - WEB_STARTS[key]
    return (first, first + 1), (last, last - 1)


def layer_solid(design: WheelDesign, key: str) -> ClosedMesh:
    points = profile_points(design, key)
    if key in WEB_STARTS and design.spokes and (windows := _all_windows(design, key, points)):
        return shapes.revolve_with_windows(points, design.segments, _web(key, points), windows)
    swept = [shapes.revolve(_without_straight_points(outline), design.segments) for outline in section(design, key)]
    solid = shapes.together(swept)
    has_slots = key in OUTER_LAYERS and design.tread in ("lugs", "chevrons")
    return solid.subtract_all(_tread_cutters(design, points)) if has_slots else solid


def _without_slivers(solid: ClosedMesh, design: WheelDesign) -> ClosedMesh:
    """Keeps a layer under the game's share of degenerate triangles. One that is under it stays exactly as it is."""
    # The game rescales a wheel to a size at which only this half of its limit counts.
    diagonal_squared_mm2 = 2 * design.diameter_mm * design.diameter_mm + design.width_mm * design.width_mm
    least_mm2 = DEGENERATE_SHARE_OF_DIAGONAL * diagonal_squared_mm2
    columns = np.ascontiguousarray(np.round(solid.vertices, 5).T)
    for step in TOLERANCE_STEPS:
        if (areas_of(columns, solid.triangles) < least_mm2).mean() <= MOST_DEGENERATE_SHARE:
            break
        triangles = collapse_slivers(columns, solid.triangles, least_mm2, step)[solid.triangles]
        stays = is_uncollapsed(triangles)
        solid = ClosedMesh(solid.vertices, triangles[stays], solid.colours[stays])
    return solid


def _shaping(design: WheelDesign, key: str) -> WheelDesign:
    """Drops from a design what cannot change this layer, so that a slider rebuilds only the layers that it moves."""
    plain = WheelDesign()
    if key in OUTER_LAYERS:
        unused = ["bore_mm", "rings", "ring_mm", "inset_mm", "spokes", "spoke_style", "spoke_width_mm"]
    else:
        unused = ["crown_mm", "tread", "tread_depth_mm", "grooves", "lugs"]
    keys = (key, "SealRings") if key == "BearingHousing" else (key,)
    layers = tuple(WheelLayer(each, "", "", nudges=design.layer(each).nudges) for each in keys)
    return replace(design, layers=layers, **{name: getattr(plain, name) for name in unused})


@lru_cache(maxsize=32)
def _mesh(design: WheelDesign, key: str, colour: int | None, normals: bool) -> Mesh:
    return _without_slivers(layer_solid(design, key), design).mesh(colour, CREASE_DEG if normals else None)


def layer_mesh(design: WheelDesign, key: str, normals: bool = True) -> Mesh:
    layer = design.layer(key)
    colour = MATERIAL_COLOURS.get(layer.material) if layer.colour is None else layer.colour
    return _mesh(_shaping(design, key), key, colour, normals)


def wheel_source(design: WheelDesign, normals: bool = True) -> Source:
    """Builds a part with its mount at the origin and its design in the extras. Normals about double the file's size."""
    design = design.within_limits()
    layers = [design.layer(key) for key in design.layer_keys]
    nodes = [Node(layer.node, layer_mesh(design, layer.key, normals), layer.material) for layer in layers]
    extras = {"type": design.kind, "material": layers[0].material, DESIGN_KEY: design_to_json(design)}
    return Source((*nodes, Node(f"Mount_{design.kind.title()}")), extras)


def _hub_and_loose_spoke(design: WheelDesign) -> tuple[ClosedMesh, ClosedMesh]:
    """Two neighbouring windows become one, and the spoke that parted them a solid of its own."""
    points = profile_points(design, "Hub")
    before, after, *others = _all_windows(design, "Hub", points)
    squared = (before * before).sum(axis=1)
    arc = np.flatnonzero(squared > squared.max() - 1e-6)  # a window runs up one side, along this arc, and down
    down = arc[-1] + arc[0] + 1
    middle = before[down] + after[-1]  # a straight root would cut into the boss
    root = [middle * np.sqrt(squared[down] / (middle * middle).sum())]
    merged = np.concatenate([before[: arc[-1] + 1], after[arc[0] :], root, before[down:]])
    prism = shapes.extrude(np.concatenate([before[arc[-1] : down + 1], root, after[-1:], after[: arc[0] + 1]]), 1, "x")
    along, y, z = prism.vertices.T
    (x0, r0), (x1, r1) = points[np.array(_web("Hub", points))[(along > 0).astype(int)]].transpose(1, 2, 0)
    dished = np.column_stack([x0 + (x1 - x0) * (np.sqrt(y * y + z * z) - r0) / (r1 - r0), y, z])
    hub = shapes.revolve_with_windows(points, design.segments, _web("Hub", points), [merged, *others])
    return hub.turn("x", -72), replace(prism, vertices=dished).turn("x", -72)


def example_tire() -> Source:
    """Builds a tire whose hub is enclosed, with one loose spoke that stands just proud of the side wall."""
    design = WheelDesign(tread="grooves", inset_mm=0.15, spoke_style="swept", spoke_width_mm=2.4, segments=80)
    hub, spoke = _hub_and_loose_spoke(design)
    proud_m = (design.width_mm / 2 + EXAMPLE_OVERSHOOT_MM - spoke.vertices[:, 0].max()) / 1000
    nodes = (
        Node("Tire", layer_mesh(design, "Tire"), "rubber"),
        Node("Hub", hub.mesh(MATERIAL_COLOURS["aluminum"], CREASE_DEG), "aluminum"),
        Node("Spoke", spoke.mesh(0xD9483B, CREASE_DEG), "aluminum", Transform((round(float(proud_m), 9), 0.0, 0.0))),
        Node("Mount_Tire"),
    )
    return Source(nodes, {"type": "tire", "material": "rubber"})
