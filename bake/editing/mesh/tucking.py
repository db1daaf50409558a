"""The least move or shrink that brings a node inside a rim's cylinder.

Points are `seen` as in `bake.geometry.rolling`: columns of the distance along the hinge and two radial coordinates.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from bake.geometry.arrays import length, transform_columns
from bake.geometry.rolling import radii, round_radius, seen_along
from bake.geometry.transform import invert, multiply
from bake.geometry.types import Floats
from bake.model.manifest import Cylinder

Way = Literal["move", "shrink", "centre"]
MOST_CONTACTS = 24
SLACK_M = 1e-9


@dataclass(frozen=True, eq=False)
class Tuck:
    """`delta` is in the part's frame. `reach_m` is the farthest that any vertex goes."""

    delta: Floats
    reach_m: float
    way: Way


def _nearest_within(centres: Floats, radius: float) -> Floats | None:
    """Finds the point nearest the origin that is within `radius` of all (n, 2) centres. One or two decide it."""
    candidates = [centre * (1 - radius / max(float(np.hypot(*centre)), radius)) for centre in centres]
    for a, b in combinations(centres, 2):
        half = (b - a) / 2
        if 0 < (squared := float((half * half).sum())) <= radius * radius:
            across = np.array([-half[1], half[0]]) * np.sqrt(radius * radius / squared - 1)
            candidates += [a + half + across, a + half - across]
    points = np.array(candidates)
    points = points[np.hypot(*np.moveaxis(points[:, None] - centres, 2, 0)).max(axis=1) <= radius + SLACK_M]
    return points[np.hypot(*points.T).argmin()] if len(points) else None


def _least_radial_move(seen: Floats, radius: float) -> Floats | None:
    """Finds the shortest move that brings the points within `radius`, or None, by adding the farthest in turn."""
    move: Floats | None = np.zeros(2)
    contacts: list[Floats] = []
    while move is not None and len(contacts) < MOST_CONTACTS:
        distances = radii(seen + np.append(0, move)[:, None])
        if distances.max() <= radius + 2 * SLACK_M:
            return move
        contacts.append(-seen[1:, distances.argmax()])
        move = _nearest_within(np.array(contacts), radius)
    return None


def _interval_map(low: float, high: float, new_low: float, new_high: float) -> tuple[float, float]:
    """Returns the scale and shift that take one interval onto another."""
    scale = (new_high - new_low) / (high - low)
    return scale, new_low - scale * low


def _axial_ways(along: Floats, start: float, end: float) -> Iterator[tuple[float, float]]:
    low = float(along.min())
    high = float(along.max())
    if high - low > end - start + SLACK_M:
        yield _interval_map(low, high, start, end)
    else:
        yield 1.0, min(max(0.0, start - low), end - high)
    # Only the end that sticks out comes in, if that leaves most of the node.
    if (low < start or high > end) and min(high, end) - max(low, start) > (high - low) / 2:
        yield _interval_map(low, high, max(low, start), min(high, end))


def _radial_ways(seen: Floats, radius: float) -> Iterator[tuple[float, Floats, Way]]:
    """Yields each way to bring the points within `radius`, as a scale and a shift."""
    move = _least_radial_move(seen, radius)
    farthest = float(radii(seen).max())
    if move is not None:
        yield 1.0, move, "move"
    if farthest <= radius:
        return
    yield radius / farthest, np.zeros(2), "shrink"
    middle = (seen[1:].min(axis=1) + seen[1:].max(axis=1)) / 2
    centred = seen - np.append(0, middle)[:, None]
    if move is None:  # too large and off the axle: centring it first spares most of the shrink
        scale = min(radius / float(radii(centred).max()), 1.0)
        yield scale, -scale * middle, "shrink"
    elif round_radius(centred) is not None:  # the least move would leave a hub eccentric
        yield 1.0, -middle, "centre"


def tucks(vertices_m: Floats, hinge: Floats, rim: Cylinder, radial_margin_m: float) -> list[Tuck]:
    """Lists the ways to get (n, 3) vertices inside `rim`, flush with its ends. `hinge` is the mount's matrix."""
    seen = seen_along(hinge, np.ascontiguousarray(vertices_m.T))
    middle = float(seen_along(hinge, np.array(rim.center_m)[:, None])[0, 0])
    found = []
    for radial_scale, radial_shift, way in _radial_ways(seen, rim.radius_m - radial_margin_m):
        for axial_scale, axial_shift in _axial_ways(seen[0], middle - rim.half_height_m, middle + rim.half_height_m):
            change = np.diag([axial_scale, radial_scale, radial_scale, 1.0])
            change[:3, 3] = axial_shift, *radial_shift
            reach_m = float(length(transform_columns(change, seen) - seen).max())
            delta = multiply(multiply(hinge, change), invert(hinge))
            found.append(Tuck(delta, reach_m, "shrink" if axial_scale < 1 else way))
    return found
