"""The 3D view of the Weather workspace. Of patches it draws the scheduler's descriptors, and nothing else."""

import math
from collections.abc import Iterator

import numpy as np

from bake.track.exposure import RESOLUTION
from bake.track.manifest import Gravity, TrackManifest, plane_axes
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.overlays.style import AIR_COLOUR
from editor.present.overlays.weather_patches import OUTLINE_COLOURS, PatchDrawings
from editor.present.units import MPS, PERCENT
from editor.ui.views.layered_view import LayeredView
from editor.workspaces.track.weather.ground import EXPOSED_COLOUR, SHELTERED_COLOUR, STEEP_COLOUR, Ground
from sim.weather import WeatherPatch
from viewport.overlays import Arrow, Callout, Legend, LegendRow, Lines, Overlay, polyline

ROUTE_COLOUR = SERIES_COLOURS[4]


def _legend(ground: Ground) -> list[Overlay]:
    if (shelter := ground.shelter) is None:
        return []
    rows = (
        ("▪", EXPOSED_COLOUR, tr("Exposed"), shelter.exposed_m),
        ("■", SHELTERED_COLOUR, tr("Sheltered beneath"), shelter.sheltered_m),
        ("×", STEEP_COLOUR, tr("Too steep"), shelter.steep_m),
    )
    shares = (
        LegendRow(symbol, colour, f"{name}  {PERCENT(len(cells_m) / RESOLUTION**2)}")
        for symbol, colour, name, cells_m in rows
    )
    return [Legend(tuple(shares), tr("Cells of the exposure grid"))]


def _route(track: TrackManifest) -> Iterator[Overlay]:
    route = track.route
    if len(route.points) > 1:
        points_m = np.add([point.position_m for point in route.points], np.multiply(track.gravity.up, 0.02))
        yield Lines(polyline(points_m, closed=route.lap_mode == "loop"), ROUTE_COLOUR, 2.5, glow=0.4, dashed=True)
        yield Callout(points_m[0], tr("Start"), ROUTE_COLOUR, beside=True)


def _pointers(track: TrackManifest) -> Iterator[Overlay]:
    """Draws the wind, and gravity where it is not straight down, each pointing at the track from outside."""
    low_m = np.array(track.aabb_min_m)
    high_m = np.array(track.aabb_max_m)
    wind_mps = track.weather.wind_velocity_mps
    length_m = 0.1 * math.dist(low_m, high_m)
    named = [(wind_mps, tr("Wind {speed}").format(speed=MPS(math.hypot(*wind_mps), 1)))] if any(wind_mps) else []
    if track.gravity.direction != Gravity().direction:
        named.append((track.gravity.direction, tr("Gravity")))
    for vector, text in named:
        along = np.divide(vector, math.hypot(*vector))
        tip_m = (low_m + high_m) / 2 - along * ((high_m - low_m) / 2 / np.maximum(abs(along), 1e-9)).min()
        yield Arrow(tip_m - along * length_m, tip_m, AIR_COLOUR)
        yield Callout(tip_m - along * length_m / 2, text, AIR_COLOUR, beside=True)


class WeatherView(LayeredView):
    """Shows a track with its weather. A patch's pick is its id."""

    def __init__(self) -> None:
        super().__init__()
        self._track_ground: Ground | None = None
        self._drawings = PatchDrawings()
        self._patches: tuple[WeatherPatch, ...] | None = None
        self.add_layer("exposure", tr("Exposure Grid"), "E")
        self.add_layer("patches", tr("Patches"), "P")
        self.add_layer("route", tr("Route"), "R", is_on=False)
        self.grid_action.setChecked(False)

    def show_track(self, track: TrackManifest | None, ground: Ground, reframe: bool) -> None:
        if ground is not self._track_ground:
            self._track_ground = ground
            self.view.set_overlay("track", ground.solids)
            self.set_layer("exposure", [*ground.cells, *_legend(ground)])
            self.framed_m = ground.framed_m
        rules = track and track.weather.patch
        self._drawings = PatchDrawings(rules.exposure if rules else None)
        self._patches = None
        self.set_layer("route", _route(track) if track else ())
        self.view.set_overlay("pointers", _pointers(track) if track else ())
        self.set_ground(track.aabb_min_m[1] if track else 0.0, has_nose=False)
        if reframe:
            up = (track.gravity if track else Gravity()).up
            self.view.set_camera(self.view.camera.seen_from(np.array([0.3, 0.8, 1]) @ np.array([*plane_axes(up), up])))
            self.frame_all()

    def show_patches(self, patches: tuple[WeatherPatch, ...]) -> None:
        if patches != self._patches:
            self._patches = patches
            key = [Legend((LegendRow("○", OUTLINE_COLOURS[each.type], tr("Patch")),)) for each in patches[:1]]
            self.set_layer("patches", [*self._drawings.of(patches), *key])
