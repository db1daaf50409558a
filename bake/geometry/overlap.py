"""Estimates of the volume that solids share, from how far rays run inside both."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from bake.geometry.arrays import Integers, even_sample, layers, sort_with_order
from bake.geometry.rays import crossings, from_ray_frame, to_ray_frame
from bake.geometry.types import Floats, Indices
from bake.support import progress
from bake.support.errors import phrase

RAYS_BETWEEN_SOLIDS = 512
RAY_BUDGET, FEWEST_RAYS = 2048, 96  # for one solid, shared among all that it may meet
RAYS_WITHIN_A_SOLID = 4096
CROSSING_BUDGET = 1_000_000
MOST_MARKS = 200
_PLASTIC_RATIO = 1.324717957244746
# Multiples of these two fill the unit square more evenly than a grid does, and line up with nothing.
_SCATTER = (np.arange(1, RAYS_WITHIN_A_SOLID + 1) / np.array([[_PLASTIC_RATIO], [_PLASTIC_RATIO**2]]) + 0.5) % 1


@dataclass(frozen=True, eq=False)
class RayMesh:
    """Holds a closed, outward-wound mesh in the ray frame, and its upright bounding box."""

    columns: Floats
    triangles: Indices
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Overlap:
    """`points` are (n, 3) places in the shared volume; `partner` is the body that shares the most."""

    volume: float
    points: Floats
    partner: int


def _rays_through(low: Floats, high: Floats, count: int) -> tuple[Floats, float]:
    """Returns rays that cover a box, and the area that each stands for."""
    corners = to_ray_frame(np.array(list(product(*zip(low, high, strict=True)))).T)[:2]
    start, size = corners.min(axis=1), np.ptp(corners, axis=1)
    return start[:, None] + size[:, None] * _SCATTER[:, :count], float(size[0] * size[1]) / count


def _events(body: RayMesh, rays: Floats, owner: int) -> Floats:
    """Returns rows of ray, depth, +1 on entering or −1 on leaving, and `owner`."""
    found = [
        np.array([each.rays, each.depths, -each.leaves, np.full(len(each.rays), owner)])
        for each in crossings(body.columns, body.triangles, rays)
    ]
    return np.concatenate([np.empty((4, 0)), *found], axis=1)


def _sort_events(events: Floats) -> tuple[Floats, Floats]:
    """Sorts the events along each ray in turn, and gives the distance from each to the next on its ray."""
    rays, depths = events[:2]
    events = events.take((rays + (depths - depths.min()) / (2 * np.ptp(depths) or 1)).argsort(kind="stable"), axis=1)
    return events, np.append(np.diff(events[1]) * (np.diff(events[0]) == 0), 0)


def _overlap(rays: Floats, ray_area: float, events: Floats, shared: Floats, partner: int) -> Overlap:
    marked = np.flatnonzero(shared > shared.max() / 100)
    marks = np.vstack(
        [rays.take(events[0, marked].astype(np.intp), axis=1), (events[1, marked] + events[1, marked + 1]) / 2]
    )
    return Overlap(float(shared.sum()) * ray_area, even_sample(from_ray_frame(marks).T, MOST_MARKS), partner)


def self_overlap(columns: Floats, triangles: Indices) -> Overlap | None:
    """Estimates the volume that the shells of one closed mesh count more than once."""
    body = RayMesh(to_ray_frame(columns), triangles, columns.min(axis=1), columns.max(axis=1))
    count = min(int(CROSSING_BUDGET / (1 + layers(body.columns, triangles))) + 1, RAYS_WITHIN_A_SOLID)
    rays, ray_area = _rays_through(body.low, body.high, count)
    events = _events(body, rays, 0)
    if not events.size:
        return None
    events, steps = _sort_events(events)
    return _overlap(rays, ray_area, events, steps * np.maximum(np.cumsum(events[2]) - 1, 0), 0)


def boxes_meeting(lows: Floats, highs: Floats, index: int) -> Integers:
    """Lists the other (n, 3) boxes that share a volume with box `index`."""
    meets = ((lows < highs[index]) & (highs > lows[index])).all(axis=1)
    meets[index] = False
    return np.flatnonzero(meets)


def overlaps(bodies: Sequence[RayMesh]) -> dict[int, Overlap]:
    """Estimates what each body shares with those before it. The volumes add up to all that counts more than once."""
    lows, highs = np.array([body.low for body in bodies]), np.array([body.high for body in bodies])
    probes: dict[int, tuple[Floats, float]] = {}
    met: dict[int, list[Floats]] = {}
    for index in reversed(range(len(bodies))):
        near = boxes_meeting(lows, highs, index)
        earlier, later = near[near < index], near[near > index].tolist()
        if len(earlier):
            low, high = np.maximum(lows[index], lows[earlier].min(0)), np.minimum(highs[index], highs[earlier].max(0))
            count = min(max(RAY_BUDGET // len(earlier), FEWEST_RAYS), RAYS_BETWEEN_SOLIDS)
            probes[index], met[index] = _rays_through(low, high, count), []
            later.append(index)
        if later:
            batches = [probes[each][0] for each in later]
            events = _events(bodies[index], np.concatenate(batches, axis=1), index)
            events = events.take(sort_with_order(events[0].astype(np.intp))[1], axis=1)
            starts = np.cumsum([0, *(batch.shape[1] for batch in batches[:-1])])
            for each, start, own in zip(
                later, starts, np.split(events, events[0].searchsorted(starts[1:]), axis=1), strict=True
            ):
                own[0] -= start
                met[each].append(own)
        progress.report(phrase("Looking for overlaps"), 1 - index / len(bodies))
    found = {}
    for index, (rays, ray_area) in probes.items():
        events = np.concatenate(met.pop(index), axis=1)
        if events.size:
            events, steps = _sort_events(events)
            own = events[3] == index
            inside = steps * (np.cumsum(events[2] * own) > 0)
            by_partner = np.bincount(events[3].astype(np.intp), -events[2] * ~own * (np.cumsum(inside) - inside))
            shared = inside * (np.cumsum(events[2] * ~own) > 0)
            found[index] = _overlap(rays, ray_area, events, shared, int(by_partner.argmax()))
    return found
