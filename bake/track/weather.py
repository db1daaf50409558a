"""A track's weather as its author declares it: ranges, defaults, edits, and the typed copy for the manifest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bake.geometry.trig import cos_sin
from bake.geometry.types import Vec3
from bake.model.canonical import MICROMETRE_DECIMALS, position, quantity
from bake.model.source import Source
from bake.track.fields import Range, TrackFields
from bake.track.manifest import FRAMES_PER_SECOND, Exposure, PatchRules, Weather, WeatherType

WEATHER_TYPES: tuple[WeatherType, ...] = ("normal", "rain", "snow")
WIND_SPEED_MPS_MAX = 30.0
AIR_FIELDS = ("temperature", "wind_speed_mps", "wind_direction_deg")
PATCH_FIELDS = ("spawn_rate_per_min", "lifetime_ms", "radius_m", "friction_modifier", "rolling_modifier")

_WIND = {"wind_speed_mps": Range(0.0, WIND_SPEED_MPS_MAX, 0.0), "wind_direction_deg": Range(0.0, 360.0, 0.0)}


def _patch_ranges(friction_modifier: float, rolling_modifier: float) -> dict[str, Range]:
    return {
        "spawn_rate_per_min": Range(0.0, 30.0, 5.0),
        "lifetime_ms": Range(30000.0, 60000.0, 45000.0),
        "radius_m": Range(0.2, 1.0, 0.5),
        "friction_modifier": Range(0.3, 0.9, friction_modifier),
        "rolling_modifier": Range(1.0, 2.5, rolling_modifier),
    }


RANGES: Mapping[WeatherType, Mapping[str, Range]] = {
    "normal": {"temperature": Range(-20.0, 40.0, 20.0), **_WIND},
    "rain": {"temperature": Range(2.0, 35.0, 15.0), **_WIND, **_patch_ranges(0.65, 1.5)},
    "snow": {"temperature": Range(-30.0, 2.0, -5.0), **_WIND, **_patch_ranges(0.5, 2.0)},
}


@dataclass(frozen=True)
class WeatherSettings:
    """`numbers` has a value in range for each field of `RANGES[type]`."""

    type: WeatherType
    numbers: Mapping[str, float]

    @staticmethod
    def default(weather_type: WeatherType) -> "WeatherSettings":
        return WeatherSettings(weather_type, {key: each.default for key, each in RANGES[weather_type].items()})

    def with_number(self, key: str, value: float) -> "WeatherSettings":
        return replace(self, numbers={**self.numbers, key: RANGES[self.type][key].nearest(value)})

    def with_type(self, weather_type: WeatherType) -> "WeatherSettings":
        """Keeps each value that the author changed, if the new type allows it; the rest take the new defaults."""
        kept = {
            key: self.numbers[key]
            for key, allowed in RANGES[weather_type].items()
            if key in self.numbers
            and self.numbers[key] != RANGES[self.type][key].default
            and allowed.low <= self.numbers[key] <= allowed.high
        }
        return WeatherSettings(weather_type, {**WeatherSettings.default(weather_type).numbers, **kept})


def _is_retired(key: str) -> bool:
    return key == "wind_speed_n" or "restitution" in key.lower()


def read_weather(root: TrackFields) -> WeatherSettings:
    weather = root.section("weather")
    patch = weather.section("patch")
    if weather.values:
        weather.require("type")
    weather_type = weather.one_of("type", WEATHER_TYPES)
    for section, known in ((weather, ("type", "patch", *AIR_FIELDS)), (patch, PATCH_FIELDS)):
        retired = list(filter(_is_retired, section.values))
        for key in retired:
            section.add_finding("wind-speed-n" if key == "wind_speed_n" else "restitution-modifier", key)
        section.warn_of_keys_other_than([*known, *retired])
    if weather_type != "normal":
        patch.require(*PATCH_FIELDS)
    elif weather.values.get("type") in ("normal", None) and (present := tuple(filter(patch.has, PATCH_FIELDS))):
        weather.add_finding("patch-in-normal-weather", "patch", keys=present)
    numbers = {
        key: (patch if key in PATCH_FIELDS else weather).within(key, allowed)
        for key, allowed in RANGES[weather_type].items()
    }
    return WeatherSettings(weather_type, numbers)


def declared_weather(source: Source) -> WeatherSettings:
    return read_weather(TrackFields(source.extras, []))


def with_weather(source: Source, settings: WeatherSettings) -> Source:
    """Declares `settings` in full. Fields that the game refuses go, and the author's other keys stay."""

    def rewrite_section(section: TrackFields, keys: tuple[str, ...]) -> dict[str, object]:
        own = {key: value for key, value in section.values.items() if key not in keys and not _is_retired(key)}
        numbers = ((key, settings.numbers[key]) for key in keys if key in settings.numbers)
        return {key: int(value) if value == int(value) else value for key, value in numbers} | own

    before = TrackFields(source.extras, []).section("weather")
    weather = {"type": settings.type} | rewrite_section(before, ("type", "patch", *AIR_FIELDS))
    if patch := rewrite_section(before.section("patch"), PATCH_FIELDS):
        weather["patch"] = patch
    return source.with_extras(weather=weather)


def wind_velocity(speed_mps: float, direction_deg: float) -> Vec3:
    """Returns the wind to 1 µm/s. It blows towards +X at 0° and −Z at 90°."""
    cos, sin = cos_sin(direction_deg)
    return position((speed_mps * float(cos), 0.0, -speed_mps * float(sin)), MICROMETRE_DECIMALS)


def typed_weather(settings: WeatherSettings, exposure: Callable[[], Exposure]) -> Weather:
    """`exposure` is only called for weather that has patches."""
    numbers, patch = settings.numbers, None
    if settings.type != "normal":
        patch = PatchRules(
            int(numbers["spawn_rate_per_min"] * 1000 + 0.5),
            int(numbers["lifetime_ms"] * FRAMES_PER_SECOND / 1000 + 0.5),
            quantity(numbers["radius_m"]),
            quantity(numbers["friction_modifier"]),
            quantity(numbers["rolling_modifier"]),
            exposure(),
        )
    wind = wind_velocity(numbers["wind_speed_mps"], numbers["wind_direction_deg"])
    return Weather(settings.type, quantity(numbers["temperature"]), wind, patch)
