"""The game's centre line: a Hermite spline through the route points, and the corridor around it."""

from itertools import pairwise

import numpy as np

from bake.geometry.transform import quaternion
from bake.geometry.types import Floats, Vec3, vec3
from bake.track.manifest import Route, RoutePoint
from sim.drive.course import Start
from sim.vectors import distance, dot, length, minus, move_along, rotate

FORWARD, UP = (0.0, 0.0, -1.0), (0.0, 1.0, 0.0)
PIECES_PER_LEG = 24  # the game's sampling is not published
# The last legal position is on the very edge. Cars here start up to 2° off straight, so from there one could leave
# again at once, for ever. It is set down a car's width nearer the line.
INSET_M = 0.1


def _leg_samples(start: RoutePoint, end: RoutePoint) -> Floats:
    """Returns a row for each sample: its position, its tangent, its up and half its width."""
    t = np.linspace(0.0, 1.0, PIECES_PER_LEG + 1)[:, None]
    chord_m, third_m = np.subtract(end.position_m, start.position_m), distance(start.position_m, end.position_m) / 3
    out_m, in_m = (third_m * np.array(rotate(point.rotation, FORWARD)) for point in (start, end))
    square_m, cube_m = 3 * chord_m - 2 * out_m - in_m, out_m + in_m - 2 * chord_m
    points_m = start.position_m + t * (out_m + t * (square_m + t * cube_m))
    tangents_m = out_m + t * (2 * square_m + 3 * t * cube_m)
    along_m = np.cumsum([0.0, *(distance(a, b) for a, b in pairwise(points_m.tolist()))])
    first, last = (np.array([*rotate(point.rotation, UP), point.width_m / 2]) for point in (start, end))
    return np.hstack([points_m, tangents_m, first + (last - first) * along_m[:, None] / along_m[-1]])


class CentreLine:
    """The line is held as short straight pieces. A route whose points all coincide has none."""

    def __init__(self, route: Route) -> None:
        legs = [_leg_samples(start, end) for start, end in route.legs]
        samples = np.array(legs).reshape(-1, PIECES_PER_LEG + 1, 10)
        self._starts, self._changes = samples[:, :-1].reshape(-1, 10), np.diff(samples, axis=1).reshape(-1, 10)
        self._squares_m2 = np.maximum(np.square(self._changes[:, :3]).sum(axis=1), 1e-18)
        self._last_piece: dict[int, tuple[Vec3, Vec3, float, float]] = {}  # by car

    def _project(self, point_m: Vec3) -> tuple[Floats, Floats]:
        """Returns, for each piece, the share of the way along it that is nearest the point, and the gap there."""
        offsets_m, steps_m = point_m - self._starts[:, :3], self._changes[:, :3]
        shares = ((offsets_m * steps_m).sum(axis=1) / self._squares_m2).clip(0.0, 1.0)
        return shares, np.sqrt(np.square(offsets_m - shares[:, None] * steps_m).sum(axis=1))

    def is_in_corridor(self, point_m: Vec3, car: int = 0) -> bool:
        """Tells whether the point is within half the width of the line. Where roads overlap, either counts.

        The piece that last held this car is tried first, which saves time and never changes the answer.
        """
        if last := self._last_piece.get(car):
            start_m, step_m, square_m2, least_half_width_m = last
            share = min(max(dot(minus(point_m, start_m), step_m) / square_m2, 0.0), 1.0)
            if distance(point_m, move_along(start_m, step_m, share)) < least_half_width_m - 1e-9:
                return True
        if not len(self._starts):
            return True
        shares, gaps_m = self._project(point_m)
        room_m = self._starts[:, 9] + shares * self._changes[:, 9] - gaps_m
        best = room_m.argmax()
        start, change = self._starts[best].tolist(), self._changes[best].tolist()
        self._last_piece[car] = start[:3], change[:3], float(self._squares_m2[best]), start[9] + min(change[9], 0.0)
        return bool(room_m[best] >= 0)

    def start_beside(self, point_m: Vec3) -> Start:
        """Returns the place of a car that is put back at this point, facing along the line."""
        shares, gaps_m = self._project(point_m)
        best = gaps_m.argmin()
        sample = self._starts[best] + shares[best] * self._changes[best]
        back = -sample[3:6]
        right = np.cross(sample[6:9], back)
        axes = [axis / (length(vec3(axis)) or 1.0) for axis in (right, np.cross(back, right), back)]
        right_m = float(((point_m - sample[:3]) * axes[0]).sum())
        position_m = vec3(point_m - min(max(right_m, -INSET_M), INSET_M) * axes[0])
        return Start(position_m, quaternion(np.column_stack(axes)))
