"""The six silhouettes, each cast on a wall downwind of the model, with an arrow at its centre of pressure."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np

from bake.geometry.types import Floats
from bake.model.manifest import AERO_DIRECTIONS, Aero
from bake.part.aero import aero_of, silhouettes, standing_layout
from bake.part.result import PartResult, stance_of
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.node_meshes import Subject, parts_of
from editor.present.overlays.style import AIR_COLOUR
from viewport.overlays import AXIS_COLOURS, Arrow, Callout, LegendRow, LitMesh, Overlay, Points, place_points
from viewport.shape import Shape, quad_triangles

WALL_GAP = 0.22  # of the model's longest edge
ARROW_LENGTH = 0.25  # likewise
_cast: WeakKeyDictionary[PartResult, tuple[Aero, dict[str, Shape]]] = WeakKeyDictionary()


def _wall_shape(quads_m: Floats, towards: Floats) -> Shape:
    """Makes a wall whose front faces `towards`."""
    triangles = quad_triangles(len(quads_m))
    facing = np.cross(quads_m[:, 1] - quads_m[:, 0], quads_m[:, 2] - quads_m[:, 1]).sum(axis=0) @ towards
    return Shape.of(quads_m, triangles[:, :: 1 if facing > 0 else -1], crease_deg=180)


def _cast_on_walls(result: PartResult, corners_m: Floats) -> tuple[Aero, dict[str, Shape]]:
    if result not in _cast:
        walls = {}
        gap_m = WALL_GAP * np.ptp(corners_m, axis=0).max()
        for key, shadow in silhouettes(result).items():
            flow = np.array(AERO_DIRECTIONS[key])
            level_m = ((corners_m @ flow).max() + gap_m) * flow.sum()
            walls[key] = _wall_shape(shadow.quads_m(level_m), -flow)
        _cast[result] = aero_of(standing_layout(result)), walls
    return _cast[result]


def silhouette_overlays(subject: Subject, labelled: bool) -> Iterator[Overlay | LegendRow]:
    """Draws a part's silhouettes, or a vehicle body's. It omits a wall that would hide the model."""
    for result, part_matrix, slot in parts_of(subject):
        if result.manifest is None or slot not in (None, "body"):
            continue
        layout = standing_layout(result)
        corners_m = np.array([layout.low_m, layout.high_m])
        matrix = part_matrix.copy()
        matrix[:3, :3] = part_matrix[:3, :3] @ stance_of(result).T
        aero, walls = _cast_on_walls(result, corners_m)
        for key, entry in aero.axes.items():
            flow = np.array(AERO_DIRECTIONS[key])
            centre_m = np.array(entry.center_of_pressure_m)
            own_flow = flow @ stance_of(result)  # named and coloured as the view's axes are
            axis = int(np.abs(own_flow).argmax())
            colour = AXIS_COLOURS[axis]
            length_m = centre_m @ flow - (corners_m @ flow).min() + ARROW_LENGTH * np.ptp(corners_m, axis=0).max()
            tail_m, tip_m = place_points(np.array([centre_m - flow * length_m, centre_m]), matrix)
            yield LitMesh(walls[key], colour, matrix, opacity=0.42, lit=False, sectioned=False, one_sided=True)
            yield Arrow(tail_m, tip_m, colour, 4, glow=0.45)
            yield Points(tip_m[None], colour, 7, glow=0.6)
            if labelled:
                text = f"{'+' if own_flow[axis] > 0 else units.MINUS}{'XYZ'[axis]}  {units.CM2(entry.drag_area_m2)}"
                yield Callout(tail_m, text, colour, beside=True)
        yield LegendRow("➜", AIR_COLOUR, tr("Airflow, to its centre of pressure, and drag area"))
