"""Progress along the route, lap times, and where a car that falls off goes back to."""

from bake.geometry.types import Vec3
from bake.track.manifest import KillZone, Marker, Route, RoutePoint, TrackManifest
from sim.drive.engine import FRAME_S
from sim.drive.state import CarState
from sim.vectors import distance, dot, length, minus, rotate, unrotate

FALL_MARGIN_M = 5.0
FLIGHT_HEIGHT_M = 1.0  # a car in the air still passes the route points below it
SHORTEST_LAP_S = 0.5  # a car that rocks on the start line has not lapped


def _is_at(point: RoutePoint, car_m: Vec3) -> bool:
    right_m, up_m, back_m = unrotate(point.rotation, minus(car_m, point.position_m))
    up_m -= min(max(up_m, 0.0), FLIGHT_HEIGHT_M)
    return length((right_m, up_m, back_m)) <= point.width_m


def advance(route: Route, state: CarState, before_m: Vec3, after_m: Vec3, frame: int) -> None:
    """A car reaches a route point within the route's width of it, and ends a lap on crossing the line after them all.

    A loop's line is its start. A linear route's lies across its last point, and counts once.
    """
    points, is_loop = route.points, route.lap_mode == "loop"
    last = len(points) if is_loop else len(points) - 1
    while state.next_point < last:
        if not _is_at(points[state.next_point], after_m):
            return
        state.next_point += 1
    if state.next_point > last:
        return
    line = points[0] if is_loop else points[-1]
    forward = rotate(line.rotation, (0.0, 0.0, -1.0)) if is_loop else minus(line.position_m, points[-2].position_m)
    before, after = (dot(minus(each, line.position_m), forward) for each in (before_m, after_m))
    if before < 0 <= after and _is_at(line, after_m):
        now_s = (frame + before / (before - after)) * FRAME_S
        if not is_loop or now_s - state.lap_started_s >= SHORTEST_LAP_S:
            state.lap_times_s.append(now_s - state.lap_started_s)
            state.lap_started_s, state.next_point = now_s, 1 if is_loop else last + 1


def _is_inside(zone: KillZone, point_m: Vec3) -> bool:
    (a, b, c), (i, j, k) = unrotate(zone.rotation, minus(point_m, zone.position_m)), zone.half_extents_m
    return abs(a) <= i and abs(b) <= j and abs(c) <= k


def fall_depth_m(track: TrackManifest) -> float:
    """Returns the depth along gravity past which a car has fallen off."""
    corners = zip(track.gravity.direction, track.aabb_min_m, track.aabb_max_m, strict=True)
    return sum(max(down * low, down * high) for down, low, high in corners) + FALL_MARGIN_M


def has_fallen(track: TrackManifest, depth_m: float, point_m: Vec3) -> bool:
    is_below = dot(point_m, track.gravity.direction) > depth_m
    return is_below or any(_is_inside(zone, point_m) for zone in track.kill_zones)


def respawn_point(track: TrackManifest, state: CarState, point_m: Vec3, frame: int) -> Marker | None:
    """Picks the nearest respawn point, or None for the start. Only from the start does the lap begin anew.

    A car that has finished goes to the start for another run, which is not counted as a respawn.
    """
    marker = None
    if not state.has_finished(track.route):
        state.respawns += 1
        marker = min(track.respawn_points, key=lambda each: distance(each.position_m, point_m), default=None)
    if marker is None:
        state.next_point, state.lap_started_s = 1, frame * FRAME_S
    else:
        gaps_m = [distance(point.position_m, marker.position_m) for point in track.route.points[:-1]]
        state.next_point = max(state.next_point, gaps_m.index(min(gaps_m)) + 1)
    return marker
