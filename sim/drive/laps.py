"""The game's checkpoints, finish and falls. Each is judged on the path of a car's centre of mass through one frame."""

from bake.geometry.types import Vec3
from bake.track.manifest import Route, TrackManifest
from sim.drive.engine import FRAME_S
from sim.drive.state import CarState
from sim.vectors import dot, minus, unrotate

FALL_MARGIN_M = 5.0
LINE_CLEARANCE_M = 0.1  # a car that is set down on a loop's line has not lapped by driving off it


def _enters_box(before_m: Vec3, after_m: Vec3, half_extents_m: Vec3) -> bool:
    """Tells whether the segment between two points, given in a box's own frame, meets the box."""
    entry, leaving = 0.0, 1.0
    for start, end, half in zip(before_m, after_m, half_extents_m, strict=True):
        if min(start, end) > half or max(start, end) < -half:
            return False
        if start != end:
            near, far = sorted(((-half - start) / (end - start), (half - start) / (end - start)))
            entry, leaving = max(entry, near), min(leaving, far)
    return entry <= leaving


def advance(route: Route, state: CarState, before_m: Vec3, after_m: Vec3, frame: int) -> None:
    """Counts the checkpoints that the car enters in order, and times the lap if it then crosses the finish."""
    for box in route.checkpoints[state.checkpoints_passed :]:
        if not _enters_box(minus(before_m, box.position_m), minus(after_m, box.position_m), box.half_extents_m):
            break
        state.checkpoints_passed += 1
    line, is_loop = route.points[-1], route.lap_mode == "loop"
    (right_m, _, behind_m), (next_right_m, _, next_behind_m) = (
        unrotate(line.rotation, minus(each, line.position_m)) for each in (before_m, after_m)
    )
    state.has_left_line |= not is_loop or abs(behind_m) > LINE_CLEARANCE_M
    if behind_m > 0 >= next_behind_m and state.has_left_line and state.checkpoints_passed == len(route.checkpoints):
        share = behind_m / (behind_m - next_behind_m)
        if abs(right_m + share * (next_right_m - right_m)) <= line.width_m / 2:
            now_s = (frame + share) * FRAME_S
            state.lap_times_s.append(now_s - state.lap_started_s)
            state.lap_started_s, state.checkpoints_passed = now_s, 0
            state.has_left_line, state.has_finished = False, not is_loop


def fall_depth_m(track: TrackManifest) -> float:
    """Returns the depth along gravity past which a car has fallen off."""
    corners = zip(track.gravity.direction, track.aabb_min_m, track.aabb_max_m, strict=True)
    return sum(max(down * low, down * high) for down, low, high in corners) + FALL_MARGIN_M


def falls(track: TrackManifest, depth_m: float, before_m: Vec3, after_m: Vec3) -> bool:
    for zone in track.kill_zones:
        start_m, end_m = (unrotate(zone.rotation, minus(each, zone.position_m)) for each in (before_m, after_m))
        if _enters_box(start_m, end_m, zone.half_extents_m):
            return True
    return dot(after_m, track.gravity.direction) > depth_m
