"""Applies the game's race rules to each car: counts its laps, slows it when it leaves the road, and puts it back."""

from collections.abc import Iterable

from bake.geometry.types import Vec3
from bake.track.manifest import TrackManifest
from sim.drive import laps
from sim.drive.centre_line import CentreLine
from sim.drive.course import Start
from sim.drive.engine import FRAME_S
from sim.drive.state import AIRBORNE_FRAMES, LAST_PENALTY_FRAME, SLOWING_FRAMES, WAITING_FRAME, CarState
from sim.vectors import distance

CAR_ROOM_M = 0.16  # a car waits to be put back while another is this near its place


def kept_speed_share(state: CarState) -> float:
    """Returns the share of its motion that a penalised car keeps in the coming frame, for it to slow linearly."""
    frames_left = SLOWING_FRAMES - state.penalty_frame
    return frames_left / (frames_left + 1) if frames_left > 0 else 0.0


def send_back(state: CarState, centre_m: Vec3) -> None:
    """Treats a car as one that has fallen at this point and has come to rest, so that it is due to be put back."""
    state.fell_at_m, state.penalty_frame = centre_m, WAITING_FRAME


class Marshal:
    """It keeps no state of the race: all of that is in each `CarState`."""

    def __init__(self, track: TrackManifest, first_point: Start) -> None:
        self._track, self._fall_depth_m = track, laps.fall_depth_m(track)
        self._line = CentreLine(track.route) if track.route.type == "fixed" else None
        self._respawn_points = [Start.at(marker) for marker in track.respawn_points] or [first_point]

    def watch(self, car: int, state: CarState, path_m: tuple[Vec3, Vec3], frame: int, *, touches_track: bool) -> None:
        """Judges the frame in which a car's centre of mass went along `path_m`."""
        centre_m = path_m[1]
        state.air_frames = 0 if touches_track else min(state.air_frames + 1, AIRBORNE_FRAMES)
        if state.penalty_frame and state.penalty_frame != WAITING_FRAME:
            state.penalty_frame = (state.penalty_frame + 1) % (LAST_PENALTY_FRAME + 1)
        if state.fell_at_m or state.penalty_frame > SLOWING_FRAMES:
            return
        if not state.has_finished:
            laps.advance(self._track.route, state, *path_m, frame)
        if laps.falls(self._track, self._fall_depth_m, *path_m):
            state.fell_at_m, state.penalty_frame = centre_m, state.penalty_frame or 1
            if state.has_finished:
                send_back(state, centre_m)
        elif state.has_finished:
            state.penalty_frame = 0
        elif self._line and state.air_frames < AIRBORNE_FRAMES:
            if self._line.is_in_corridor(centre_m, car):
                state.last_legal_m, state.penalty_frame = centre_m, 0
            else:
                state.penalty_frame = state.penalty_frame or 1

    def put_back(self, state: CarState, own_start: Start, others_m: Iterable[Vec3], frame: int) -> Start | None:
        """Returns where a car that is due goes, and counts it, or None while another car is in the way.

        A car that has finished goes to its own start for another run, which is neither penalised nor counted.
        """
        if state.has_finished:
            place = Start(own_start.position_m, own_start.rotation)
        elif self._line and state.last_legal_m and not state.fell_at_m:
            place = self._line.start_beside(state.last_legal_m)
        else:
            near_m = state.fell_at_m or own_start.position_m
            place = min(self._respawn_points, key=lambda each: distance(each.position_m, near_m))
        if any(distance(place.position_m, other_m) < CAR_ROOM_M for other_m in others_m):
            return None
        if state.has_finished:
            state.has_finished, state.lap_started_s, state.penalty_frame = False, frame * FRAME_S, 0
        else:
            state.respawns += 1
            state.penalty_frame += 1
        if state.fell_at_m:
            state.fell_at_m, state.has_left_line = None, False
        state.air_frames = AIRBORNE_FRAMES
        return place
