"""A track's figures as named lines of text, for the window and the command line alike."""

import math

from bake.track.manifest import FRAMES_PER_SECOND, TrackManifest, Weather
from editor.i18n import phrase, tr
from editor.units import MINUS, MPS, PERCENT, Unit

METRES = Unit("m", 1, 2, digits=1, most_decimals=3)
WEATHER_LABELS = {"normal": phrase("Normal"), "rain": phrase("Rain"), "snow": phrase("Snowfall")}
WIND_DIRECTION_TIP = phrase("Where the wind blows to: 0° is +X (right), 90° is −Z (ahead), 270° is a head wind.")
_ROUTES = {"loop": phrase("{length} loop, {count} points"), "linear": phrase("{length}, {count} points")}


def track_figures(manifest: TrackManifest) -> list[tuple[str, str]]:
    route, gravity = manifest.route, manifest.gravity
    points_m = [point.position_m for point in route.points]
    length_m = sum(map(math.dist, points_m, points_m[1:] + (points_m[:1] if route.lap_mode == "loop" else [])))
    size_m = (high - low for low, high in zip(manifest.aabb_min_m, manifest.aabb_max_m, strict=True))
    return [
        (tr("Size"), METRES.vector(size_m, " × ")),
        (tr("Triangles"), f"{sum(solid.triangle_count for solid in manifest.solids):,}"),
        (tr("Gravity"), f"{gravity.strength_m_s2:g} m/s²"),
        (tr("Direction"), ", ".join(f"{each:.3g}" for each in gravity.direction).replace("-", MINUS)),
        (tr("Route"), tr(_ROUTES[route.lap_mode]).format(count=len(points_m), length=METRES(length_m, 1))),
        (tr("Cars abreast"), str(route.start_slots if points_m else 0)),
        (tr("Kill zones"), str(len(manifest.kill_zones))),
        (tr("Respawn points"), str(len(manifest.respawn_points))),
    ]


def weather_figures(weather: Weather) -> list[tuple[str, str]]:
    figures = [
        (tr("Type"), tr(WEATHER_LABELS[weather.type])),
        (tr("Temperature"), f"{weather.temperature_c:g} °C"),
        (tr("Wind"), MPS.vector(weather.wind_velocity_mps)),
    ]
    if patch := weather.patch:
        cells = patch.exposure.top_m
        figures += [
            (tr("Spawns per minute"), f"{patch.spawn_rate_per_minute_x1000 / 1000:g}"),
            (tr("Lifetime"), f"{patch.lifetime_frames / FRAMES_PER_SECOND:g} s"),
            (tr("Radius"), METRES(patch.radius_m)),
            (tr("Friction"), f"× {patch.friction_modifier:g}"),
            (tr("Rolling resistance"), f"× {patch.rolling_modifier:g}"),
            (tr("Cells exposed"), PERCENT(1 - cells.count(None) / len(cells))),
        ]
    return figures
