"""The body coloured by what each face adds to drag or downforce."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np

from bake.geometry.arrays import corners_of, length, normals_of
from bake.part.aero import face_shares
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.present.overlays.node_meshes import node_meshes_of
from editor.workspaces.aero.analysis import TrialFigures
from sim.aero import LIFT
from viewport.overlays import Legend, LitMesh, ramp_colours

Colouring = Literal["drag", "downforce", "own"]
NEUTRAL = "#c4cad3"
DRAG_RAMP = (NEUTRAL, "#f6dd6b", "#f5a031", "#e2551f", "#a3171b")
DOWNFORCE_RAMP = ("#b3450b", "#f2a33c", NEUTRAL, "#57a8e6", "#12459c")
STRONGEST_DOWNFORCE = 4 / 27**0.5  # of 2 n_y n_z², on a face whose normal is 35° above the flow
_WEIGHT_DECIMALS = 2  # coarser than the eye, so that most steps of a drag keep the colours that are already uploaded


def legend(colouring: Colouring) -> list[Legend]:
    if colouring == "drag":
        return [Legend(title=tr("Drag per area"), ramp=DRAG_RAMP, ramp_ends=(tr("Sheltered"), tr("Head-on")))]
    if colouring == "downforce":
        return [Legend(title=tr("Downforce per area"), ramp=DOWNFORCE_RAMP, ramp_ends=(tr("Lifts"), tr("Presses")))]
    return []


def _entry_weights(reading: TrialFigures) -> tuple[tuple[str, float], ...]:
    """Weighs how squarely the air meets each entry, by its force per area. In still air it is all the nose."""
    areas_m2 = {entry.key: entry.area_m2 for entry in reading.trial.body.entries}
    drags = (each for each in reading.forces.applications if each.key != LIFT)
    pressures = {each.key: math.hypot(*each.force_n) / areas_m2[each.key] for each in drags}
    total = math.hypot(*pressures.values())
    weights = ((key, round(pressure / total, _WEIGHT_DECIMALS)) for key, pressure in pressures.items() if total)
    return tuple(each for each in weights if each[1]) or (("positiveZ", 1.0),)


@lru_cache(2)
def _colour_faces(body: PartResult, weights: tuple[tuple[str, float], ...] | None) -> list[LitMesh]:
    solids = []
    by_entry = [(face_shares(body, key), weight) for key, weight in weights or (("positiveZ", 1.0),)]
    for node in node_meshes_of(body):
        corners = corners_of(np.ascontiguousarray(node.surface.vertices_m.T), node.surface.triangles)
        areas_m2 = np.maximum(length(normals_of(corners)) / 2, 1e-30)
        if weights is None:
            pressing = by_entry[0][0][node.name].downforce_area_m2 / areas_m2
            colours = ramp_colours(
                0.5 + 0.5 * np.sign(pressing) * np.sqrt(abs(pressing) / STRONGEST_DOWNFORCE), DOWNFORCE_RAMP
            )
        else:
            drag_m2 = np.sum([shares[node.name].drag_area_m2 * weight for shares, weight in by_entry], axis=0)
            colours = ramp_colours(drag_m2 / areas_m2, DRAG_RAMP)
        solids.append(LitMesh(node.shape, NEUTRAL, node.shape_matrix, face_colours=colours))
    return solids


def colour_body(body: PartResult, reading: TrialFigures, colouring: Colouring) -> list[LitMesh]:
    """Colours the body in its own frame. Downforce is for air from ahead, which alone decides the lift factor."""
    return _colour_faces(body, _entry_weights(reading) if colouring == "drag" else None)
