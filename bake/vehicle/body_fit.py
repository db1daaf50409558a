"""Finds the size and the place at which a body sits on a car, clear of its wheels."""

import numpy as np

from bake.geometry.transform import Transform, apply, invert, multiply, quaternion
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, vec3
from bake.model import canonical
from bake.model.mounts import BODY_MOUNTS, mesh_bounds, pose
from bake.model.source import Source
from bake.part.node_shape import Surface
from bake.support import progress
from bake.support.errors import phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.gaps import Wheel
from bake.vehicle.placement import PlacedPart, chassis_side, part_to_vehicle
from bake.vehicle.rules import MOST_SIZE_M

WANTED_GAP_M = 0.5e-3
LIFT_STEP_M = 0.5e-3
SIZE_MARGIN_M = 0.1e-3  # keeps rounding from taking the car over a limit


def _seat(body: Source, chassis: PlacedPart) -> Floats:
    """From the body's frame to the vehicle's."""
    front = BODY_MOUNTS[0]
    mounts = chassis.manifest.mounts
    on_chassis = chassis_side(front, mounts)
    if on_chassis is None or front not in body.index_of:
        return np.eye(4)
    return part_to_vehicle("body", mounts[on_chassis], pose(body, front))


def _surfaces(body: Source, matrix: Floats) -> dict[str, Surface]:
    """Not a bake's own, since a body of the wrong size may not bake. Unwelded, they count as closed."""
    return {
        node.name: Surface(
            *node.mesh.placed(multiply(matrix, body.world_matrix(node.name))), np.empty((0, 2), np.int32)
        )
        for node in body.mesh_nodes
        if node.mesh
    }


def _lift_m(surfaces: dict[str, Surface], wheels: list[Wheel]) -> float:
    """The least that leaves every wheel its gap, to within a step. Above all the wheels, any body does."""
    lift_m = 0.0
    cleared = 0
    while cleared < len(wheels):
        progress.report(phrase("Measuring clearances"), cleared / len(wheels))
        gap = wheels[0].gap_to("body", surfaces, Transform((0, lift_m, 0)).matrix(), marks=False)
        if gap is None or gap.gap_m >= WANTED_GAP_M:
            wheels = [*wheels[1:], wheels[0]]
            cleared += 1
        else:
            lift_m += max(WANTED_GAP_M - gap.gap_m, LIFT_STEP_M)
            cleared = 0
    return lift_m


def fit_to_chassis(body: Source, car: Assembly, *, turn_round: bool = False) -> Transform | None:
    """The change, in the body's own frame, that makes it as long as the chassis and lowers it over the wheels.

    It keeps its proportions, and the car stays within the game's size. None without a chassis, or for a flat body.
    """
    chassis = car.part("chassis")
    if chassis is None:
        return None
    seat = _seat(body, chassis)
    corners = apply(seat, np.array(mesh_bounds(body)))
    width_m, _, length_m = np.ptp(corners, axis=0)
    turn = turn_about((0, 1, 0), 90 * (width_m > length_m) + 180 * turn_round)
    turned = multiply(Transform(rotation=turn).matrix(), seat)
    points = [each.vertices_m[each.triangles.ravel()] for each in _surfaces(body, turned).values()]
    points_m = np.concatenate([np.empty((0, 3)), *points])
    if not len(points_m) or not np.isfinite(points_m).all() or not np.ptp(points_m, axis=0).all():
        return None
    low_m = points_m.min(axis=0)
    size_m = np.ptp(points_m, axis=0)
    chassis_low_m, chassis_high_m = chassis.bounds_m()
    wheels = [Wheel(part) for part in car.parts if part.is_hinged]
    axle_y_m = max(
        (wheel.part.hinge()[0][1] for wheel in wheels if wheel.part.type == "tire"), default=chassis_low_m[1]
    )
    # Room is kept for a body without arches, which ends up on top of the wheels.
    below_m = car.figures.aabb_min_m[1]
    above_m = max((wheel.part.bounds_m()[1, 1] for wheel in wheels), default=axle_y_m) + WANTED_GAP_M + LIFT_STEP_M
    headroom_m = max(MOST_SIZE_M["height"] - (above_m - below_m), LIFT_STEP_M)
    room_m = (MOST_SIZE_M["width"] - SIZE_MARGIN_M, headroom_m, chassis_high_m[2] - chassis_low_m[2])
    factor = canonical.quantity(float((room_m / size_m).min()))
    shift_m = (chassis_low_m + chassis_high_m) / 2 - factor * (low_m + size_m / 2)
    bottom_m = max(axle_y_m, chassis_high_m[1] - factor * size_m[1])  # a low body still covers the chassis
    shift_m[1] = bottom_m - factor * low_m[1]
    lowered = multiply(Transform(vec3(shift_m), scale=(factor,) * 3).matrix(), turned)
    lowered[1, 3] += _lift_m(_surfaces(body, lowered), wheels)
    change = multiply(invert(seat), lowered)
    return Transform(canonical.position(change[:3, 3]), quaternion(change / factor), (factor,) * 3)
