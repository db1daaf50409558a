"""The room between a car's turning wheels and its other parts, and between those parts and the ground.

It is measured on the meshes, and only on request: neither assembling nor driving a car needs it.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.arrays import corners_of, transform_columns
from bake.geometry.rays import strictly_inside, to_ray_frame
from bake.geometry.rolling import radii
from bake.geometry.sweep import SweptSpace
from bake.geometry.transform import invert, multiply
from bake.geometry.types import Floats, Vec3, vec3
from bake.part.node_shape import WeldedSurface
from bake.part.result import PartResult, hinge_of
from bake.support import progress
from bake.support.errors import phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.placement import PlacedPart
from bake.vehicle.slots import SLOTS

GROUND = "ground"
CELL_M = 0.1e-3
REACH_M = 5e-3
TOUCH_M = 0.15e-3  # a cut that is no deeper may be the cells' error
AXLE_RADII_M = {"tire": 3.2e-3, "roller": 1.2e-3}  # the game's Ø6 and Ø2 bores, with some play

_sweeps: WeakKeyDictionary[PartResult, SweptSpace] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Gap:
    """A gap lies between the node `node_name` of the part in `slot`, and `against`: a wheel's slot or `GROUND`.

    A negative `gap_m` is a depth. `point_m` is the node's nearest or deepest point, and `edges_m` (n, 2, 3) mark what
    cuts in; both are in the vehicle's frame.
    """

    slot: str
    node_name: str
    against: str
    gap_m: float
    point_m: Vec3
    edges_m: Floats = field(default_factory=lambda: np.empty((0, 2, 3)), repr=False)

    @property
    def interferes(self) -> bool:
        return self.gap_m < -TOUCH_M


def _columns(surface: WeldedSurface, matrix: Floats) -> Floats:
    return transform_columns(matrix, surface.vertices_m.T)


def _edges(corners: Floats) -> Floats:
    """Lists the edges (n, 2, 3) of corners that are indexed [axis, corner, triangle]."""
    return np.stack([corners.T, np.roll(corners.T, 1, axis=1)], axis=2).reshape(-1, 2, 3)


class Wheel:
    """This is a tire or a roller on a car, as it turns. Its own frame has the hinge for X."""

    def __init__(self, part: PlacedPart) -> None:
        hinge = hinge_of(part.result)
        assert hinge is not None, "a wheel is placed by its hinge"
        self.part = part
        self._from_part = invert(hinge.matrix())
        self._to_vehicle = multiply(part.matrix, hinge.matrix())
        self._from_vehicle = invert(self._to_vehicle)

    @cached_property
    def sweep(self) -> SweptSpace:
        result = self.part.result
        if result not in _sweeps:
            nodes = [corners_of(_columns(each, self._from_part), each.triangles) for each in result.surfaces.values()]
            _sweeps[result] = SweptSpace(np.concatenate(nodes, axis=2), CELL_M, REACH_M, AXLE_RADII_M[self.part.type])
        return _sweeps[result]

    def gap_to(
        self, slot: str, surfaces: Mapping[str, WeldedSurface], matrix: Floats, *, marks: bool = True
    ) -> Gap | None:
        """Measures the gap to a part that `matrix` takes to the vehicle's frame. It is None if out of reach."""
        to_wheel = multiply(self._from_vehicle, matrix)
        found = []
        patches = [np.empty((3, 3, 0))]
        for name, surface in surfaces.items():
            columns = _columns(surface, to_wheel)
            corners = self._corners_in_reach(columns, surface, has_axles=slot == "chassis")
            nearest = self.sweep.nearest(corners)
            if nearest and nearest[0] < -TOUCH_M:
                patches += [self.sweep.patch_inside(corners)] if marks else []
            elif self._is_buried_in(columns, surface):
                nearest = -min(self.sweep.width, 2 * self.sweep.radius), self._own_point
            if nearest:
                found.append((*nearest, name))
        if not found:
            return None
        gap_m, point, name = min(found, key=lambda each: each[0])
        patch = transform_columns(self._to_vehicle, np.concatenate(patches, axis=2))
        point_m = vec3(transform_columns(self._to_vehicle, point))
        return Gap(slot, name, self.part.slot, round(gap_m, 5) + 0.0, point_m, _edges(patch))

    @cached_property
    def _own_point(self) -> Floats:
        """Finds the wheel's farthest point from the hinge, which no axle holds."""
        points = np.concatenate(
            [_columns(each, self._from_part) for each in self.part.result.surfaces.values()], axis=1
        )
        return np.asarray(points[:, radii(points).argmax()])

    def _corners_in_reach(self, columns: Floats, surface: WeldedSurface, has_axles: bool) -> Floats:
        """Leaves out the triangles that lie wholly beyond one side of the box round the wheel's reach."""
        sweep = self.sweep
        low = np.array([[sweep.low], [-sweep.radius], [-sweep.radius]]) - REACH_M
        high = np.array([[sweep.low + sweep.width], [sweep.radius], [sweep.radius]]) + REACH_M
        is_axle = (radii(columns) <= AXLE_RADII_M[self.part.type]) & has_axles
        reasons = np.packbits(np.vstack([columns < low, columns > high, is_axle]), axis=0)[0]
        first, second, third = reasons[surface.triangles.T]
        return corners_of(columns, surface.triangles[(first & second & third) == 0])

    def _is_buried_in(self, columns: Floats, surface: WeldedSurface) -> bool:
        point = self._own_point
        if len(surface.open_edges) or not len(surface.triangles):
            return False
        if (point < columns.min(axis=1)).any() or (point > columns.max(axis=1)).any():
            return False
        return bool(strictly_inside(to_ray_frame(columns), surface.triangles, to_ray_frame(point[:, None]))[0])


def _ground_gap(part: PlacedPart, ground_y_m: float) -> Gap:
    nodes = {
        name: corners_of(_columns(surface, part.matrix), surface.triangles)
        for name, surface in part.result.surfaces.items()
        if len(surface.triangles)
    }
    name = min(nodes, key=lambda name: nodes[name][1].min())
    points = nodes[name].reshape(3, -1)
    lowest = points[:, points[1].argmin()]
    ends = np.concatenate([_edges(each[:, :, each[1].min(axis=0) < ground_y_m]) for each in nodes.values()])
    ends = ends[ends[:, :, 1].min(axis=1) < ground_y_m]
    # An end above the ground slides down its edge until it meets it.
    heights = ends[:, :, 1:2] - ground_y_m
    shares = np.maximum(heights, 0) / (np.abs(heights - heights[:, ::-1]) + 1e-30)
    below = ends + (ends[:, ::-1] - ends) * shares
    return Gap(part.slot, name, GROUND, round(float(lowest[1]) - ground_y_m, 5) + 0.0, vec3(lowest), below)


def _could_meet(wheel: Wheel, part: PlacedPart) -> bool:
    """Two wheels are measured once, with the later standing still."""
    if part.is_hinged and SLOTS.index(part.slot) <= SLOTS.index(wheel.part.slot):
        return False
    low_m, high_m = part.bounds_m()
    centre_m, _ = wheel.part.hinge()
    sweep = wheel.sweep
    farthest_m = np.hypot(max(-sweep.low, sweep.low + sweep.width), sweep.radius)
    return bool(np.linalg.norm(centre_m - centre_m.clip(low_m, high_m)) < farthest_m + REACH_M)


def measure_gaps(car: Assembly, slots: Collection[str] = SLOTS) -> Iterator[Gap]:
    """Yields the gaps that the parts in `slots` share in. Parts that do not turn are one body, so they may overlap."""
    wheels = [Wheel(part) for part in car.parts if part.is_hinged]
    for index, wheel in enumerate(wheels):
        progress.report(phrase("Measuring clearances"), index / len(wheels))
        for part in car.parts:
            is_wanted = wheel.part.slot in slots or part.slot in slots
            if is_wanted and _could_meet(wheel, part):
                yield from filter(None, [wheel.gap_to(part.slot, part.result.surfaces, part.matrix)])
    if (ground_y_m := car.figures.ground_y_m) is not None:
        sets_ground = any(part.type == "tire" and part.slot in slots for part in car.parts)
        others = (part for part in car.parts if part.type != "tire" and (sets_ground or part.slot in slots))
        yield from (_ground_gap(part, ground_y_m) for part in others)
