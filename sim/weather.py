"""The one weather scheduler. Physics and previews share its descriptors and draw no random numbers of their own."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from bake.geometry.types import Vec3
from bake.support import progress
from bake.support.errors import phrase
from bake.track.manifest import FRAMES_PER_SECOND, PatchRules, Weather

WEATHER_PATCH_COUNT_MAX = 50
CANDIDATES_PER_SPAWN = 8
DEFAULT_MATCH_ID = "preview"
LAST_ROUND = 2**31 - 1
SPAWN_COST_X1000 = 60 * FRAMES_PER_SECOND * 1000  # the accumulator gains the rate per minute in every frame


def _first_four_bytes(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()[:4], "little")


def weather_seed(match_id: str, round_index: int, track_digest: str) -> int:
    return _first_four_bytes(f"{match_id}\0{round_index}\0{track_digest}")


class WeatherPatch(NamedTuple):
    """A descriptor. The patch is live while `born_frame ≤ frame < expires_frame`."""

    id: int
    type: str
    point_m: Vec3
    normal: Vec3
    radius_m: float
    born_frame: int
    expires_frame: int
    friction_modifier: float
    rolling_modifier: float


@dataclass(frozen=True)
class WeatherState:
    """The scheduler after frames 0 to `frames` − 1. `active` is in order of id."""

    seed: int
    frames: int = 0
    accumulator_x1000: int = 0
    spawn_ordinal: int = 0
    active: tuple[WeatherPatch, ...] = ()


def describe_patch(weather: Weather, rules: PatchRules, ordinal: int, point_m: Vec3, frame: int) -> WeatherPatch:
    return WeatherPatch(
        ordinal,
        weather.type,
        point_m,
        rules.exposure.up,
        rules.radius_m,
        frame,
        frame + rules.lifetime_frames,
        rules.friction_modifier,
        rules.rolling_modifier,
    )


def step(weather: Weather, state: WeatherState) -> WeatherState:
    """Returns the state one frame later: patches expire, then spawn."""
    frame, rules, ordinal = state.frames, weather.patch, state.spawn_ordinal
    if rules is None or not rules.spawn_rate_per_minute_x1000:
        return WeatherState(state.seed, frame + 1)
    gained = state.accumulator_x1000 + rules.spawn_rate_per_minute_x1000 if frame else SPAWN_COST_X1000
    spawns, accumulator = divmod(gained, SPAWN_COST_X1000)
    active = _live_patches(state.active, frame)
    for _ in range(spawns):
        if len(active) >= WEATHER_PATCH_COUNT_MAX:
            ordinal += 1
            continue
        for _ in range(CANDIDATES_PER_SPAWN):
            cell = _first_four_bytes(f"{state.seed}:{ordinal}") % len(rules.exposure.top_m)
            point_m = rules.exposure.point_m(cell)
            ordinal += 1
            if point_m is not None:
                active += (describe_patch(weather, rules, ordinal - 1, point_m, frame),)
                break
    return WeatherState(state.seed, frame + 1, accumulator, ordinal, active)


def _live_patches(patches: tuple[WeatherPatch, ...], frame: int) -> tuple[WeatherPatch, ...]:
    """All patches live equally long, so the oldest is the first to go."""
    while patches and patches[0].expires_frame <= frame:
        patches = patches[1:]
    return patches


def to_next_spawn(weather: Weather, state: WeatherState, frames: int) -> WeatherState:
    """Returns the state after the next frame with a spawn or after `frames` frames in all, whichever comes first."""
    rate = weather.patch.spawn_rate_per_minute_x1000 if weather.patch else 0
    if not rate:
        return WeatherState(state.seed, frames)
    quiet = min((SPAWN_COST_X1000 - 1 - state.accumulator_x1000) // rate, frames - state.frames - 1)
    if state.frames and quiet > 0:
        accumulator = state.accumulator_x1000 + quiet * rate
        state = WeatherState(state.seed, state.frames + quiet, accumulator, state.spawn_ordinal, state.active)
    return step(weather, state)


def run_to(weather: Weather, state: WeatherState, frames: int) -> WeatherState:
    """Advances the scheduler until `frames` frames are done, leaping over those without a spawn."""
    while state.frames < frames:
        state = to_next_spawn(weather, state, frames)
        progress.report(phrase("Running the weather"), state.frames / frames)
    return state
