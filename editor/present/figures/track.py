"""A track's figures."""

from collections.abc import Iterator

from bake.track.manifest import FRAMES_PER_SECOND, TrackManifest, Weather
from editor.present.figures.figure import Figure, Group, figure
from editor.present.i18n import tr
from editor.present.units import CELSIUS, METRES, MPS, MPS2, PERCENT, Unit
from editor.present.words.terms import WEATHER_LABELS

FRAME_SECONDS = Unit("s", 1 / FRAMES_PER_SECOND, 1)  # from frames


def track_figures(manifest: TrackManifest) -> Group:
    return Group("track", tr("Track"), list(_track(manifest)))


def weather_figures(weather: Weather) -> Group:
    return Group("weather", tr("Weather"), list(_weather(weather)))


def _track(manifest: TrackManifest) -> Iterator[Figure]:
    size_m = tuple(high - low for low, high in zip(manifest.aabb_min_m, manifest.aabb_max_m, strict=True))
    yield figure("size", tr("Size"), size_m, METRES, text=METRES.vector(size_m, " × "))
    yield figure("triangles", tr("Triangles"), sum(solid.triangle_count for solid in manifest.solids))
    gravity_m_s2 = manifest.gravity.strength_m_s2
    yield figure("gravity", tr("Gravity"), gravity_m_s2, MPS2, text=f"{gravity_m_s2:g} {MPS2.symbol}")
    yield figure("gravity-direction", tr("Direction"), manifest.gravity.direction)
    is_loop = manifest.route.lap_mode == "loop"
    points, length_m = manifest.route.points, manifest.route.length_m
    template = tr("{length} loop, {count} points") if is_loop else tr("{length}, {count} points")
    text = template.format(count=len(points), length=METRES(length_m, 1))
    yield figure("route-length", tr("Route"), length_m, METRES, text=text)
    yield figure("start-slots", tr("Cars abreast"), manifest.route.start_slots if points else 0)
    yield figure("kill-zones", tr("Kill zones"), len(manifest.kill_zones))
    yield figure("respawn-points", tr("Respawn points"), len(manifest.respawn_points))


def _weather(weather: Weather) -> Iterator[Figure]:
    yield figure("weather", tr("Type"), weather.type, text=tr(WEATHER_LABELS[weather.type]))
    yield figure("temperature", tr("Temperature"), weather.temperature_c, CELSIUS, text=f"{weather.temperature_c:g} °C")
    yield figure("wind", tr("Wind"), weather.wind_velocity_mps, MPS)
    if patch := weather.patch:
        yield figure("spawn-rate", tr("Spawns per minute"), patch.spawn_rate_per_minute_x1000 / 1000)
        text = f"{patch.lifetime_frames / FRAMES_PER_SECOND:g} s"
        yield figure("patch-lifetime", tr("Lifetime"), patch.lifetime_frames, FRAME_SECONDS, text=text)
        yield figure("patch-radius", tr("Radius"), patch.radius_m, METRES)
        yield figure("friction", tr("Friction"), patch.friction_modifier, text=f"× {patch.friction_modifier:g}")
        yield figure("rolling", tr("Rolling resistance"), patch.rolling_modifier, text=f"× {patch.rolling_modifier:g}")
        cells = patch.exposure.top_m
        yield figure("cells-exposed", tr("Cells exposed"), 1 - cells.count(None) / len(cells), PERCENT)
