"""A designed wheel's cross-section: for each layer, closed outlines of (position along the axle, radius) in mm.

A layer has the same number of points whatever the sliders say. They run up the inner side (−X) and down the outer
one, so point `k` faces point `n − 1 − k`.
"""

from collections.abc import Sequence

import numpy as np

from bake.generators.shapes import signed_area, whole_outline
from bake.generators.wheel_design import Nudge, WheelDesign
from bake.geometry.types import Floats

OUTER_LAYERS = ("Tire", "OuterRace")
WEB_STARTS = {"Hub": 2, "BearingHousing": 0}  # the point from which the web runs outwards, on the inner side
SMALLEST_RADIUS_MM = 0.1
SMALLEST_AREA_MM2 = 0.002
FARTHEST_NUDGE_MM = 100


def _outer_profile(design: WheelDesign) -> Floats:
    radius, half = design.diameter_mm / 2, design.width_mm / 2
    bevel = min(0.15 * design.wall_mm, 0.08 * design.width_mm)
    crown = [(-(half - bevel) * share, radius - design.crown_mm * share * share) for share in (1, 2 / 3, 1 / 3, 0)]
    return whole_outline([(-half, radius - design.wall_mm), (-half, radius - design.crown_mm - bevel), *crown])


def _hub(bore: float, top: float, half: float) -> Floats:
    """Outlines a barrel and a boss, joined by a dished web near the outer face."""
    barrel, boss = top - min(0.12 * (top - bore), 1.2), bore + min(0.16 * (top - bore), 1.6)
    shares = [-0.6, -0.6, 0.1, 0.5, -1, -1, 1, 1, 0.92, 0.6, 0.78, 0.78]
    radii = [bore, boss, boss, barrel, barrel, top, top, barrel, barrel, boss, boss, bore]
    return np.column_stack([np.array(shares) * half, radii])


def slider_points(design: WheelDesign, key: str) -> Floats:
    """Returns a layer's (n, 2) points where the sliders alone put them."""
    if key in OUTER_LAYERS:
        return _outer_profile(design)
    bore, half = design.bore_mm / 2, design.width_mm / 2 - design.inset_mm

    def under(rings: int) -> float:
        return design.diameter_mm / 2 - design.wall_mm - rings * design.ring_mm

    if key.startswith("Ring_"):
        number = int(key.removeprefix("Ring_"))
        return whole_outline([(-half, under(number)), (-half, under(number - 1))])
    top = under(design.rings)
    if key == "Hub":
        return _hub(bore, top, half)
    sleeve, lip = bore + min(0.35 * (top - bore), 1.5), top - min(0.18 * (top - bore), 1.0)
    if key == "InnerSleeve":
        return whole_outline([(-half, bore), (-half, sleeve)])
    if key == "BearingHousing":
        return whole_outline([(-0.7 * half, sleeve), (-0.7 * half, lip), (-half, lip), (-half, top)])
    seal = sleeve + 0.25 * (lip - sleeve) if design.spokes else lip
    return whole_outline([(-0.7 * half, sleeve), (-0.9 * half, sleeve), (-0.9 * half, seal), (-0.7 * half, seal)])


def outlines(key: str, points: Floats) -> list[Floats]:
    """The seals are two rings; every other layer is one."""
    return np.split(points, 2) if key == "SealRings" else [points]


def _is_simple(outline: Floats) -> bool:
    """Tells whether no side touches another, bar its two neighbours."""
    sides = np.roll(outline, -1, axis=0) - outline
    lengths_squared = (sides * sides).sum(axis=1)
    if lengths_squared.min() < 1e-6:
        return False
    reach = outline[None] - outline[:, None]  # from each side's start to each point
    turn = sides[:, None, 0] * reach[..., 1] - sides[:, None, 1] * reach[..., 0]
    straddles = turn * np.roll(turn, -1, axis=1) < -1e-18
    along = np.clip((reach * sides[:, None]).sum(axis=2) / lengths_squared[:, None], 0, 1)
    gap = reach - along[..., None] * sides[:, None]
    touches = (gap * gap).sum(axis=2) < 1e-6
    return not (straddles & straddles.T).any() and int(touches.sum()) == 2 * len(outline)


def _nudged_points(design: WheelDesign, key: str, nudges: Sequence[Nudge], share: float = 1) -> Floats | None:
    """Returns a layer's nudged points, or None if it would cross itself, turn inside out or reach the axle."""
    plain = slider_points(design, key)
    points = plain.copy()
    for nudge in nudges:
        if 0 <= nudge.point < len(points):
            points[nudge.point] += share * np.array([nudge.axial_mm, nudge.radial_mm])
    if points[:, 1].min() < SMALLEST_RADIUS_MM or np.abs(points - plain).max() > FARTHEST_NUDGE_MM:
        return None
    for before, after in zip(outlines(key, plain), outlines(key, points), strict=True):
        if signed_area(after) * np.sign(signed_area(before)) < SMALLEST_AREA_MM2 or not _is_simple(after):
            return None
    return points


def profile_points(design: WheelDesign, key: str) -> Floats:
    """Returns a layer's points as dragged. Drags that the sliders leave no room for are eased off."""
    nudges = design.layer(key).nudges
    eased = (_nudged_points(design, key, nudges, share) for share in (1, 0.5, 0.25) if nudges)
    return next((points for points in eased if points is not None), slider_points(design, key))


def drag_point(
    design: WheelDesign, key: str, point: int, to_mm: tuple[float, float], both_sides: bool
) -> WheelDesign | None:
    """Moves one point, and the one facing it in mirror image if asked. Returns None if it cannot go there."""
    points = profile_points(design, key)
    step, facing = np.array(to_mm) - points[point], len(points) - 1 - point
    points[point] += step
    if both_sides and facing != point:
        points[facing] += step * (-1, 1)
    offsets = np.round(points - slider_points(design, key), 6).tolist()
    nudges = tuple(Nudge(index, axial, radial) for index, (axial, radial) in enumerate(offsets) if axial or radial)
    return None if _nudged_points(design, key, nudges) is None else design.with_layer(key, nudges=nudges)


def surface_radius(points: Floats, along_mm: Floats) -> Floats:
    """Returns the radius of the outer layer's running surface at these positions along the axle."""
    surface = points[1:-1]
    surface = surface[np.argsort(surface[:, 0], kind="stable")]
    right = np.clip(np.searchsorted(surface[:, 0], along_mm), 1, len(surface) - 1)
    (x0, r0), (x1, r1) = surface[right - 1].T, surface[right].T
    return np.asarray(r0 + (r1 - r0) * np.clip((along_mm - x0) / np.maximum(x1 - x0, 1e-9), 0, 1))


def section(design: WheelDesign, key: str) -> list[Floats]:
    """Returns the outlines that are swept round the axle: the profile, less any grooves that run round the tread."""
    points = profile_points(design, key)
    count = {"grooves": design.grooves, "lugs": 2}.get(design.tread, 0) if key in OUTER_LAYERS else 0
    if not count:
        return outlines(key, points)
    import manifold3d

    start, end = points[2, 0], points[-3, 0]
    pitch = (end - start) / (count + 1)
    half = min(0.16 * abs(pitch), 1.2 * design.tread_depth_mm)
    top = points[:, 1].max() + 1
    cutters = []
    for middle in start + pitch * np.arange(1, count + 1):
        left, right = middle - half, middle + half
        floors = surface_radius(points, np.array([left, right])) - design.tread_depth_mm
        cutters.append(np.array([(left, floors[0]), (right, floors[1]), (right, top), (left, top)]))
    whole = manifold3d.CrossSection(points if signed_area(points) > 0 else points[::-1].copy())
    pieces = [np.round(np.array(piece), 6) for piece in (whole - manifold3d.CrossSection(cutters)).to_polygons()]
    # A groove can cut the tip off an overhang, which would then float beside the tread.
    pieces = [piece for piece in pieces if piece[:, 1].min() <= points[[0, -1], 1].max() + 1e-5]
    if not pieces:
        return [points]
    # A groove down the middle takes the top of the crown; what is left must still reach the full diameter.
    lost = points[:, 1].max() - max(piece[:, 1].max() for piece in pieces)
    for piece in pieces:
        piece[piece[:, 1] > points[:, 1].max() - lost - 1e-5, 1] = points[:, 1].max()
    return pieces
