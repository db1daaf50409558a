"""Tells why a car has stopped racing, from its last two seconds. Loads no engine."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bake.geometry.types import Quat, Vec3
from bake.track.manifest import FRAMES_PER_SECOND, TrackManifest
from sim.drive.state import CarState
from sim.vectors import distance, dot, rotate

WATCHED_FRAMES = 2 * FRAMES_PER_SECOND
SHIVER_M = 0.05  # a car that pushes against a wall moves less than this

Standstill = Literal["retired", "finished", "flipped", "stuck", "unpowered"]


class Moment(NamedTuple):
    position_m: Vec3
    rotation: Quat
    power_w: float


def standstill(track: TrackManifest, state: CarState, moments: Sequence[Moment]) -> Standstill | None:
    """Says why a car has stopped, or None while it races. `moments` are its last frames, up to `WATCHED_FRAMES`."""
    if state.is_retired:
        return "retired"
    if state.has_finished:
        return "finished"
    if len(moments) < WATCHED_FRAMES:
        return None
    if all(dot(rotate(each.rotation, (0.0, 1.0, 0.0)), track.gravity.up) < 0 for each in moments):
        return "flipped"
    if any(distance(each.position_m, moments[-1].position_m) > SHIVER_M for each in moments):
        return None
    if not moments[-1].power_w:
        return "unpowered"
    return "stuck" if all(each.power_w for each in moments) else None
