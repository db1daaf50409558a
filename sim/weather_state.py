"""The scheduler's state as JSON values, and its strict restore. Restoring never draws again."""

from typing import Any

from bake.model.canonical import camel_case, to_json
from bake.track.manifest import PatchRules, Weather
from sim.weather import (
    CANDIDATES_PER_SPAWN,
    SPAWN_COST_X1000,
    WEATHER_PATCH_COUNT_MAX,
    WeatherPatch,
    WeatherState,
    describe_patch,
)

_STATE_KEYS = {"seed", "accumulatorX1000", "spawnOrdinal", "active"}


class WeatherStateError(ValueError):
    """A saved state that this track's scheduler cannot have reached. `field` is the key at fault."""

    def __init__(self, field: str) -> None:
        super().__init__(f"the weather state's {field} does not fit this track and frame")


def patch_json(patch: WeatherPatch) -> dict[str, Any]:
    return {camel_case(name): to_json(value) for name, value in patch._asdict().items()}


def save_state(state: WeatherState) -> dict[str, Any]:
    """Writes the state as JSON values, without the frame count, which belongs to whatever holds the state."""
    return {
        "seed": state.seed,
        "accumulatorX1000": state.accumulator_x1000,
        "spawnOrdinal": state.spawn_ordinal,
        "active": [patch_json(patch) for patch in state.active],
    }


def _spawns_and_accumulator(rate_x1000: int, frames: int) -> tuple[int, int]:
    if not rate_x1000 or frames <= 0:
        return 0, 0
    return divmod(SPAWN_COST_X1000 + (frames - 1) * rate_x1000, SPAWN_COST_X1000)


def _read_whole_number(saved: dict[str, Any], key: str, lowest: int, highest: int) -> int:
    value = saved.get(key)
    if type(value) is not int or not lowest <= value <= highest:
        raise WeatherStateError(key)
    return value


def _restore_patch(weather: Weather, rules: PatchRules, saved: object, frames: int, ids: range) -> WeatherPatch:
    if not isinstance(saved, dict):
        raise WeatherStateError("active")
    born = _read_whole_number(saved, "bornFrame", max(0, frames - rules.lifetime_frames), frames - 1)
    before, after = (_spawns_and_accumulator(rules.spawn_rate_per_minute_x1000, born + k)[0] for k in (0, 1))
    if before == after:
        raise WeatherStateError("bornFrame")
    ordinal = _read_whole_number(saved, "id", max(ids.start, before), min(ids.stop, after * CANDIDATES_PER_SPAWN) - 1)
    try:
        cell = rules.exposure.cell_at(saved["pointM"])
    except (KeyError, TypeError, ValueError, OverflowError):
        cell = None
    point_m = None if cell is None else rules.exposure.point_m(cell)
    if point_m is None:
        raise WeatherStateError("pointM")
    patch = describe_patch(weather, rules, ordinal, point_m, born)
    expected = patch_json(patch)
    if saved != expected:
        raise WeatherStateError(next((key for key in expected if saved.get(key) != expected[key]), "active"))
    return patch


def restore_state(weather: Weather, seed: int, frames: int, saved: object) -> WeatherState:
    """Reads what `save_state` wrote after `frames` frames of this weather and seed, or raises `WeatherStateError`."""
    if not isinstance(saved, dict) or saved.keys() != _STATE_KEYS:
        raise WeatherStateError("set of keys")
    rules = weather.patch
    spawns, accumulator = _spawns_and_accumulator(rules.spawn_rate_per_minute_x1000 if rules else 0, frames)
    _read_whole_number(saved, "seed", seed, seed)
    _read_whole_number(saved, "accumulatorX1000", accumulator, accumulator)
    ordinal = _read_whole_number(saved, "spawnOrdinal", spawns, spawns * CANDIDATES_PER_SPAWN)
    if not isinstance(saved["active"], list) or len(saved["active"]) > min(spawns, WEATHER_PATCH_COUNT_MAX):
        raise WeatherStateError("active")
    active: list[WeatherPatch] = []
    if rules:
        for each in saved["active"]:
            patch = _restore_patch(weather, rules, each, frames, range(active[-1].id + 1 if active else 0, ordinal))
            if active and patch.born_frame < active[-1].born_frame:
                raise WeatherStateError("bornFrame")
            active.append(patch)
    return WeatherState(seed, frames, accumulator, ordinal, tuple(active))
