"""Finds the size and the place at which a body sits on a car, clear of its wheels."""

import numpy as np

from bake.geometry.arrays import corners_of, length, normals_of
from bake.geometry.transform import Transform, apply, invert, multiply, quaternion
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, vec3
from bake.model import canonical
from bake.model.mounts import BODY_MOUNTS, mesh_bounds, pose
from bake.model.source import Source
from bake.part.node_shape import WeldedSurface
from bake.part.result import hinge_of
from bake.support import progress
from bake.support.errors import phrase
from bake.vehicle.assembly import Assembly
from bake.vehicle.gaps import Wheel
from bake.vehicle.placement import PlacedPart, chassis_side, part_to_vehicle
from bake.vehicle.rules import MOST_SIZE_M

SAMPLES = 30_000
GROWTH_STEP = 0.01
SHIFTS_M = np.arange(-20, 21) * 1e-3
# In height: of two ways that sit about as low, the smaller and more central wins.
GROWTH_COST_M = 5e-3
SHIFT_COST = 0.03
LEAST_GAIN_M = 3e-3
WANTED_GAP_M = 0.5e-3
LIFT_STEP_M = 0.5e-3
MOST_GROWTH = 1.5  # beyond the length of the chassis, to bring arches over the wheels
ARCH_GAP_M = 1e-3
SIZE_MARGIN_M = 0.1e-3  # keeps rounding from taking the car over a limit


def _samples(corners: Floats) -> Floats:
    """Spreads points (3, n) evenly over the surface, the same each time."""
    random = np.random.default_rng(0)
    areas = np.cumsum(length(normals_of(corners)))
    chosen = areas.searchsorted(np.linspace(0, areas[-1], SAMPLES, endpoint=False))
    return np.asarray((corners[:, :, chosen] * random.dirichlet(np.ones(3), SAMPLES).T).sum(axis=1))


def _lifts_m(points_m: Floats, wheel: PlacedPart) -> Floats:
    """Measures, for each shift, the lift that takes the points above a tire's cylinder or a roller's box."""
    low_m, high_m = wheel.bounds_m() + np.array([[-WANTED_GAP_M], [WANTED_GAP_M]])
    _, middle_y_m, middle_z_m = (low_m + high_m) / 2
    _, half_height_m, half_length_m = (high_m - low_m) / 2
    x, y, z = points_m
    is_near = (x > low_m[0]) & (x < high_m[0]) & (y < high_m[1]) & (abs(z - middle_z_m) < half_length_m + SHIFTS_M[-1])
    along = abs(z[is_near] + SHIFTS_M[:, None] - middle_z_m) / half_length_m
    outline = np.sqrt(np.maximum(1 - along**2, 0)) if wheel.type == "tire" else np.ones_like(along)
    return np.asarray(np.max(middle_y_m + half_height_m * outline - y[is_near], axis=1, initial=0, where=along < 1))


def _over_the_wheels(
    corners_m: Floats, base_m: Floats, wheels: list[PlacedPart], most_growth: float
) -> tuple[float, float]:
    """Finds the factor about `base_m` and the move along Z that seat the body lowest, or 1 and 0 if little is won.

    `corners_m` are its triangles in the vehicle's frame, indexed [axis, corner, triangle].
    """
    points_m = _samples(corners_m) - base_m[:, None]
    growths = np.arange(1, max(most_growth, 1) + 1e-9, GROWTH_STEP)
    lifts_m = np.zeros((len(growths), len(SHIFTS_M)))
    for row, growth in enumerate(growths):
        grown_m = points_m * growth + base_m[:, None]
        for wheel in wheels:
            lifts_m[row] = np.maximum(lifts_m[row], _lifts_m(grown_m, wheel))
    costs_m = lifts_m + GROWTH_COST_M * (growths[:, None] - 1) + SHIFT_COST * abs(SHIFTS_M)
    row, column = divmod(int(costs_m.argmin()), len(SHIFTS_M))
    if costs_m[0, len(SHIFTS_M) // 2] - costs_m[row, column] < LEAST_GAIN_M:
        return 1.0, 0.0
    return float(growths[row]), float(SHIFTS_M[column])


def _seat(body: Source, chassis: PlacedPart) -> Floats:
    """Returns the matrix from the body's frame to the vehicle's."""
    front = BODY_MOUNTS[0]
    mounts = chassis.manifest.mounts
    on_chassis = chassis_side(front, mounts)
    if on_chassis is None or front not in body.index_of:
        return np.eye(4)
    return part_to_vehicle("body", mounts[on_chassis], pose(body, front))


def _surfaces(body: Source, matrix: Floats) -> dict[str, WeldedSurface]:
    """Makes surfaces without baking, since a body of the wrong size may not bake. Unwelded, they count as closed."""
    return {
        node.name: WeldedSurface(
            *node.mesh.placed_arrays(multiply(matrix, body.world_matrix(node.name))), np.empty((0, 2), np.int32)
        )
        for node in body.mesh_nodes
        if node.mesh
    }


def _lift_m(surfaces: dict[str, WeldedSurface], wheels: list[Wheel]) -> float:
    """Finds the least lift that leaves every wheel its gap, to within a step. Above all the wheels, any body does."""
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


def _corners(body: Source, matrix: Floats) -> Floats:
    nodes = [corners_of(each.vertices_m.T, each.triangles) for each in _surfaces(body, matrix).values()]
    return np.concatenate([np.empty((3, 3, 0)), *nodes], axis=2)


def _scaling_matrix(factor: float, about_m: Floats, to_m: Floats) -> Floats:
    return Transform(vec3(to_m - factor * about_m), scale=(factor,) * 3).matrix()


def _largest_size_m(car: Assembly, wheels: list[PlacedPart]) -> Floats:
    """Returns the body size that keeps the car within the game's, even if the body ends up on top of the wheels."""
    bottom_m = car.figures.aabb_min_m[1]
    top_m = max((wheel.bounds_m()[1, 1] for wheel in wheels), default=bottom_m) + WANTED_GAP_M + LIFT_STEP_M
    headroom_m = max(MOST_SIZE_M["height"] - (top_m - bottom_m), LIFT_STEP_M)
    return np.array([MOST_SIZE_M["width"] - SIZE_MARGIN_M, headroom_m, MOST_SIZE_M["length"] - 2 * SHIFTS_M[-1]])


def fit_to_chassis(body: Source, car: Assembly, *, turn_round: bool = False, avoids: bool = True) -> Transform | None:
    """Finds the change, in the body's own frame, that sizes it to the chassis and lowers it over the wheels.

    It keeps its proportions, and the car stays within the game's size. None without a chassis, or for a flat body.
    Unless it `avoids` the wheels, they may pass through the body, for `arches_for` to make room.
    """
    chassis = car.part("chassis")
    if chassis is None:
        return None
    seat = _seat(body, chassis)
    width_m, _, length_m = np.ptp(apply(seat, np.array(mesh_bounds(body))), axis=0)
    turn = turn_about((0, 1, 0), 90 * (width_m > length_m) + 180 * turn_round)
    matrix = multiply(Transform(rotation=turn).matrix(), seat)
    points_m = _corners(body, matrix).reshape(3, -1)
    if not (points_m.size and np.isfinite(points_m).all() and np.ptp(points_m, axis=1).all()):
        return None
    size_m = np.ptp(points_m, axis=1)
    own_base_m = points_m.min(axis=1) + size_m * (0.5, 0, 0.5)

    wheels = [part for part in car.parts if part.is_hinged]
    low_m, high_m = chassis.bounds_m()
    most_factor = float((_largest_size_m(car, wheels) / size_m).min())
    factor = min(float((high_m[2] - low_m[2]) / size_m[2]), most_factor)
    axle_y_m = max((wheel.hinge()[0][1] for wheel in wheels if wheel.type == "tire"), default=low_m[1])
    base_m = (low_m + high_m) / 2
    base_m[1] = max(axle_y_m, high_m[1] - factor * size_m[1])  # a low body still covers the chassis

    wheels = wheels if avoids else []
    centred_m = _corners(body, multiply(_scaling_matrix(factor, own_base_m, base_m), matrix))
    most_growth = min(most_factor / factor, MOST_GROWTH)
    growth, shift_m = _over_the_wheels(centred_m, base_m, wheels, most_growth)
    factor = canonical.quantity(factor * growth)
    base_m[2] += shift_m
    matrix = multiply(_scaling_matrix(factor, own_base_m, base_m), matrix)
    matrix[1, 3] += _lift_m(_surfaces(body, matrix), [Wheel(each) for each in wheels])
    change = multiply(invert(seat), matrix)
    return Transform(canonical.position(change[:3, 3]), quaternion(change / factor), (factor,) * 3)


def arches_for(body: Source, car: Assembly) -> tuple[Transform, ...]:
    """Places a unit cylinder round each wheel, in the body's frame. A tire's reaches out past the body."""
    chassis = car.part("chassis")
    arches = []
    for part in car.parts:
        if chassis and part.is_hinged and (hinge := hinge_of(part.result)):
            points_m = _corners(part.result.source, invert(hinge.matrix())).reshape(3, -1)
            start_m = points_m[0].min() - ARCH_GAP_M
            end_m = points_m[0].max() + (MOST_SIZE_M["width"] if part.type == "tire" else ARCH_GAP_M)
            radius_m = canonical.quantity(np.sqrt((points_m[1:] ** 2).sum(axis=0).max()) + ARCH_GAP_M)
            frame = multiply(invert(_seat(body, chassis)), multiply(part.matrix, hinge.matrix()))
            middle_m = canonical.position(frame[:3, 3] + frame[:3, 0] * (start_m + end_m) / 2)
            arches.append(
                Transform(middle_m, quaternion(frame), (canonical.quantity(end_m - start_m), radius_m, radius_m))
            )
    return tuple(arches)
