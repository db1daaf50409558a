"""A track's figures as named lines of text, for the window and the command line alike."""

import math

from bake.track.manifest import TrackManifest
from editor.present.i18n import phrase, tr
from editor.present.units import MINUS, Unit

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
