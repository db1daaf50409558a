"""Watches one car, frame by frame, and says how its run ends."""

from bake.geometry.types import Quat, Vec3
from bake.track.manifest import FRAMES_PER_SECOND, Route, TrackManifest
from sim.drive.state import CarState
from sim.study.results import Outcome
from sim.vectors import distance, dot, length, minus, move_along, rotate, times

FLIPPED_FRAMES = 120
REVERSED_FRAMES = 60
REVERSED_MPS = 0.25  # slower than this, a car that rolls back is judged by its lack of progress
STUCK_FRAMES = 30 * FRAMES_PER_SECOND
PROGRESS_M = 0.05  # less than this is a car that shivers against a wall
AT_REST_FRAMES = 3 * FRAMES_PER_SECOND  # longer than it takes to be called flipped
AT_REST_M = 0.001
LONG_SETBACK_M = 20.0  # a car that is put back further than this makes progress by driving the same road again
MOST_FRAMES = 600 * FRAMES_PER_SECOND


class RouteFollower:
    """How far along the route a point is. It moves from leg to leg, so a route that crosses itself is no trouble."""

    def __init__(self, route: Route) -> None:
        self._is_loop = route.lap_mode == "loop"
        ends_m = [(start.position_m, end.position_m) for start, end in route.legs]
        self._legs = [(start, times(minus(end, start), 1 / distance(start, end))) for start, end in ends_m]
        self._lengths_m = [distance(start, end) for start, end in ends_m]
        self._leg = 0
        self._before_leg_m = 0.0

    def _project_onto_leg(self, leg: int, point_m: Vec3) -> tuple[float, float]:
        """Returns the point's distance from a leg, and how far along the leg that is."""
        start, direction = self._legs[leg % len(self._legs)]
        length_m = self._lengths_m[leg % len(self._legs)]
        along_m = min(max(dot(minus(point_m, start), direction), 0.0), length_m)
        return distance(point_m, move_along(start, direction, along_m)), along_m

    def jump_to(self, point_m: Vec3) -> None:
        """Finds a car again that has been put back, on the nearest leg of all."""
        if count := len(self._legs):
            first = self._leg - count // 2 if self._is_loop else 0
            self._leg = min(range(first, first + count), key=lambda leg: self._project_onto_leg(leg, point_m)[0])
            laps, leg = divmod(self._leg, count)
            self._before_leg_m = laps * sum(self._lengths_m) + sum(self._lengths_m[:leg])

    def follow(self, point_m: Vec3) -> float:
        """Returns the metres from the start, counting on through every lap."""
        count = len(self._legs)
        if not count:
            return 0.0
        gap_m, along_m = self._project_onto_leg(self._leg, point_m)
        for step in (1, -1):
            while self._is_loop or 0 <= self._leg + step < count:
                next_gap_m, next_along_m = self._project_onto_leg(self._leg + step, point_m)
                if not next_gap_m < gap_m - 1e-9:
                    break
                self._before_leg_m += step * self._lengths_m[min(self._leg, self._leg + step) % count]
                self._leg += step
                gap_m = next_gap_m
                along_m = next_along_m
        return self._before_leg_m + along_m

    def direction(self) -> Vec3:
        """Returns the direction of the leg that the last point was on."""
        return self._legs[self._leg % len(self._legs)][1] if self._legs else (0.0, 0.0, 0.0)


class Referee:
    def __init__(self, track: TrackManifest, laps: int) -> None:
        self._up = track.gravity.up
        self._laps = laps
        self._route = RouteFollower(track.route)
        self._flipped_frames = 0
        self._reversed_frames = 0
        self._furthest_m = 0.0
        self._passed = (0, 0)  # laps and checkpoints
        self._respawns = 0
        self._progress_frame = 0
        self._rest: tuple[int, Vec3] = (0, track.route.start.position_m)  # since which frame, and where

    def judge_state(self, state: CarState) -> Outcome | None:
        """Reports the endings that the drive itself records. Ask after every frame, before `judge_motion`."""
        if len(state.lap_times_s) >= self._laps:
            return "finished"
        if state.is_retired:  # without its chassis, it will never move again
            return "stuck"
        return None

    def judge_rest(self, frame: int, position_m: Vec3, *, can_push: bool) -> Outcome | None:
        """Spares a car that lies still, with no driven tire touching anything, the rest of its 30 s.

        One that pushes against a wall is driven on, since a tire that wears out may yet turn it free.
        """
        if can_push or distance(position_m, self._rest[1]) > AT_REST_M:
            self._rest = frame, position_m
        return "stuck" if frame - self._rest[0] >= AT_REST_FRAMES else None

    def judge_motion(
        self, frame: int, state: CarState, position_m: Vec3, rotation: Quat, velocity_mps: Vec3
    ) -> Outcome | None:
        if state.respawns != self._respawns:
            self._respawns = state.respawns
            self._route.jump_to(position_m)
            if (along_m := self._route.follow(position_m)) < self._furthest_m - LONG_SETBACK_M:
                self._furthest_m = along_m
        along_m = self._route.follow(position_m)
        passed = len(state.lap_times_s), state.checkpoints_passed
        if along_m > self._furthest_m + PROGRESS_M or passed > self._passed:
            self._furthest_m = max(along_m, self._furthest_m)
            self._passed = passed
            self._progress_frame = frame

        is_upside_down = dot(rotate(rotation, (0.0, 1.0, 0.0)), self._up) < 0
        self._flipped_frames = self._flipped_frames + 1 if is_upside_down else 0
        # Within 60° of straight back, because a bend between two route points may lead well across their line.
        backward_mps = -dot(velocity_mps, self._route.direction())
        is_reversing = backward_mps > max(REVERSED_MPS, length(velocity_mps) / 2) and not is_upside_down
        self._reversed_frames = self._reversed_frames + 1 if is_reversing else 0

        if self._flipped_frames >= FLIPPED_FRAMES:
            return "flipped"
        if self._reversed_frames >= REVERSED_FRAMES:
            return "reversed"
        if frame - self._progress_frame >= STUCK_FRAMES:
            return "stuck"
        return "timed-out" if frame >= MOST_FRAMES else None
