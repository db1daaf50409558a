"""A course under other weather or wind than its track declares."""

from dataclasses import replace

from bake.model.canonical import digest
from bake.track.exposure import RESOLUTION
from bake.track.manifest import Exposure, WeatherType
from bake.track.meshes import exposure_of
from bake.track.result import TrackResult
from bake.track.weather import WeatherSettings, declared_weather, typed_weather
from sim.drive.course import Course, straight


def _exposure(course: Course) -> Exposure:
    track = course.manifest
    if course.endless_floor is None:
        return exposure_of([course.meshes[solid.node_name] for solid in track.solids if solid.fixed], track.gravity.up)
    (left_m, _, far_m), (right_m, _, near_m) = track.aabb_min_m, track.aabb_max_m
    cell_m = (right_m - left_m) / RESOLUTION, (near_m - far_m) / RESOLUTION
    return Exposure(RESOLUTION, (left_m, far_m), cell_m, track.gravity.up, (0.0,) * RESOLUTION**2)


def course_in(track: TrackResult | None, weather_type: WeatherType | None, wind_mps: float | None) -> Course:
    """Builds the course, or the straight, as if its author had chosen that weather and wind. None keeps the track's."""
    course = Course.of(track) if track else straight()
    settings = declared_weather(track.source) if track else WeatherSettings.default("normal")
    settings = settings.with_type(weather_type or settings.type)
    if wind_mps is not None:
        settings = settings.with_number("wind_speed_mps", wind_mps)
    weather = typed_weather(settings, lambda: _exposure(course))
    if weather == course.manifest.weather:
        return course
    manifest = replace(course.manifest, weather=weather)
    return replace(course, manifest=manifest, digest=digest(manifest), declared_digest=course.digest)
