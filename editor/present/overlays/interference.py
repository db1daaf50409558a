"""Where parts cut into each other, as overlays and as a picture."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from bake.geometry.arrays import even_sample
from bake.model.findings import Finding
from bake.vehicle.assembly import Assembly
from bake.vehicle.interference import CODES
from editor.present.colours import LIGHT
from editor.present.i18n import tr
from editor.present.overlays import looks
from editor.present.overlays.markers import MOST_MARKED_EDGES
from editor.present.overlays.style import ground_grid, view_style
from editor.present.units import MM
from editor.present.words.vehicle import slot_label
from viewport.camera import Camera, Projection
from viewport.overlays import Callout, Lines, Overlay, Points, extent
from viewport.plan import DrawingPlan, framing_camera, plan

CUT_COLOUR = "#ff2d55"
GHOST_COLOUR = "#8fa3bf"
GHOST_OPACITY = 0.16


def _label(finding: Finding) -> Callout:
    assert finding.points_m is not None
    depth = MM(float(str(finding.values["depth_m"])), 1)
    wheel = finding.values.get("wheel_slot")
    text = tr("Cuts {depth}") if wheel else tr("{depth} below the tires")
    slots = " · ".join(slot_label(str(each)) for each in (wheel, finding.values["slot"]) if each)
    return Callout(finding.points_m[0], text.format(depth=depth), CUT_COLOUR, "✕", slots, priority=20)


def interference_overlays(findings: Iterable[Finding], has_labels: bool = True) -> list[Overlay]:
    """Marks those findings that are of interference. The marks show through whatever is in front."""
    marks: list[Overlay] = []
    for finding in findings:
        if finding.code in CODES and finding.points_m is not None and finding.edges_m is not None:
            if len(finding.edges_m):
                marks.append(
                    Lines(even_sample(finding.edges_m, MOST_MARKED_EDGES), CUT_COLOUR, 1, opacity=0.6, glow=0.35)
                )
            marks.append(Points(finding.points_m, CUT_COLOUR, 14, marker="ring"))
            if has_labels:
                marks.append(_label(finding))
    return marks


def interference_plan(car: Assembly, finding: Finding, size_px: tuple[int, int]) -> DrawingPlan:
    """Draws the car seen through, from the side on which the deepest point lies."""
    assert finding.points_m is not None
    solids = (replace(each, opacity=0.3, edges=True) for part in looks.vehicle_solids(car).values() for each in part)
    overlays = [*solids, *interference_overlays([finding])]
    x, _, z = finding.points_m[0]
    yaw_deg = math.degrees(math.atan2(2 * np.copysign(1, x), np.copysign(1, z)))
    camera = Camera(yaw_deg=yaw_deg, pitch_deg=20 if "wheel_slot" in finding.values else 6)
    camera = framing_camera(Projection(camera, *size_px), extent(overlays), overlays)
    grid = ground_grid(car.figures.ground_y_m or 0.0)
    return plan([*overlays, grid], Projection(camera, *size_px), view_style(LIGHT))
