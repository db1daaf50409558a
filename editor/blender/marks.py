"""The lines and points of the physics view, for Blender's viewport to draw."""

from collections.abc import Iterable

import numpy as np

from bake.geometry.arrays import even_sample
from bake.model.manifest import AERO_DIRECTIONS, PartManifest
from bake.part.result import PartResult
from blender.wire import Message
from editor.blender.scene import BlenderScene
from editor.present import units
from editor.present.colours import DARK, ROLE_COLOURS
from editor.present.i18n import tr
from editor.present.overlays import markers
from editor.present.overlays.colliders import collider_overlays
from editor.present.overlays.markers import Marks
from editor.present.overlays.silhouettes import ARROW_LENGTH
from editor.present.overlays.style import AIR_COLOUR
from viewport.overlays import Callout, LegendRow, Lines, Overlay, Points, mix_colours, place_points, rgb

MOST_OPEN_EDGES = 5000
MOST_COLLIDERS = 32  # all that the game takes


def _colliders(result: PartResult, manifest: PartManifest) -> Marks:
    pairs = zip(manifest.proxies, result.enclosure, strict=True)
    colliding = [(proxy, row) for proxy, row in pairs if proxy.contact is None]
    for proxy, row in colliding[:MOST_COLLIDERS]:
        colour = mix_colours(ROLE_COLOURS[row.shown_role], "#ffffff", 0.45)
        wire = 0.7 if row.shown_role == "exposed" else 0.95
        yield from collider_overlays(proxy.shape, proxy.points_m, np.eye(4), colour, 0, wire)
    if colliding:
        yield LegendRow("◇", DARK.text, tr("Collider (wire outline)"))


def _faults(result: PartResult) -> Marks:
    if outside := [row.outside_m for row in result.enclosure if row.outside_m is not None]:
        points_m = even_sample(np.concatenate(outside), markers.MOST_MARKED_POINTS)
        yield Points(points_m, DARK.error, 9 if len(points_m) < 40 else 5)
        yield LegendRow("•", DARK.error, tr("Points that stick out"))
    if edges := [each.vertices_m[each.open_edges] for each in result.surfaces.values() if len(each.open_edges)]:
        yield Lines(even_sample(np.concatenate(edges), MOST_OPEN_EDGES), DARK.error, 2.2, glow=0.3)
        yield LegendRow("━", DARK.error, tr("Open edge"))


def _centres_of_pressure(manifest: PartManifest) -> Marks:
    if manifest.aero is None:
        return
    corners_m = np.array([manifest.geometry.aabb_min_m, manifest.geometry.aabb_max_m])
    for direction, axis in manifest.aero.axes.items():
        flow = np.array(AERO_DIRECTIONS[direction])
        centre_m = np.array(axis.center_of_pressure_m)
        length_m = centre_m @ flow - (corners_m @ flow).min() + ARROW_LENGTH * np.ptp(corners_m, axis=0).max()
        tail_m = centre_m - flow * length_m
        yield Lines(np.array([[tail_m, centre_m]]), AIR_COLOUR, 2.5, glow=0.45)
        yield Points(centre_m[None], AIR_COLOUR, 8)
        yield Callout(tail_m, units.CM2(axis.drag_area_m2), AIR_COLOUR)
    yield LegendRow("➜", AIR_COLOUR, tr("Airflow, to its centre of pressure, and drag area"))


def part_marks(result: PartResult) -> Marks:
    yield from _faults(result)
    if (manifest := result.manifest) is not None:
        yield from _colliders(result, manifest)
        yield from markers.hinges(result, (), DARK)
        yield from _centres_of_pressure(manifest)
        yield from markers.centre_of_mass(manifest.geometry.mass_properties())


def marks_json(scene: BlenderScene, marks: Iterable[Overlay | LegendRow]) -> Message:
    """Writes marks for a report, in Blender's frame. Solids are left out, since Blender has the meshes."""
    sent: Message = {"lines": [], "points": [], "legend": []}
    for mark in marks:
        if isinstance(mark, Lines):
            segments = scene.blender_points(place_points(mark.segments_m, mark.matrix))
            style = {"width_px": mark.width_px, "opacity": mark.opacity, "glow": mark.glow}
            sent["lines"].append({"segments": segments, "colour": rgb(mark.colour), **style})
        elif isinstance(mark, Points):
            sent["points"].append(_points(scene, mark))
        elif isinstance(mark, Callout):
            sent["points"].append(_points(scene, Points(np.array([mark.anchor_m]), mark.colour, 4), mark.text))
        elif isinstance(mark, LegendRow):
            sent["legend"].append({"symbol": mark.symbol, "colour": rgb(mark.colour), "text": mark.text})
    return sent


def _points(scene: BlenderScene, mark: Points, text: str = "") -> Message:
    points = scene.blender_points(place_points(mark.points_m, mark.matrix))
    return {"points": points, "colour": rgb(mark.colour), "size_px": mark.size_px, "marker": mark.marker, "text": text}
