"""What the Aero workspace draws: the subject in its pose, the airflow, and each force with its lever."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from bake.geometry.types import Floats
from editor.present.i18n import tr
from editor.present.overlays.aero_arrows import force_arrows
from editor.present.overlays.looks import join_solids, part_solids
from editor.present.overlays.node_meshes import parts_of
from editor.present.overlays.style import AIR_COLOUR, CENTRE_COLOUR
from editor.present.units import MM, MPS
from editor.present.words.aero import FORCE
from editor.workspaces.aero.analysis import TrialFigures
from editor.workspaces.aero.subject import Subject
from editor.workspaces.aero.surface import Colouring, colour_body, legend
from sim.aero import LIFT, Application
from viewport import primitives
from viewport.overlays import Arrow, Callout, Legend, LegendRow, Lines, LitMesh, Overlay, Points, extent, place_points

IDLE_COLOUR = "#59606b"
LEVER_COLOUR = "#7a5cf0"
_AIR_OFFSETS = np.array([(0, -0.5, 0), (0, 0.5, 0), (0, 0, -0.5), (0, 0, 0.5)])


@dataclass(frozen=True, eq=False)
class TunnelScene:
    """Holds the layers to draw. `reach_m` are the points to frame, which leave room for the arrows."""

    model: list[Overlay]
    layers: dict[str, list[Overlay]]
    reach_m: Floats
    ground_y_m: float


@lru_cache(1)
def _all_but_the_body(subject: Subject) -> list[LitMesh]:
    """Draws the other parts in one grey, so that no paint reads as a force: only the body feels the air."""
    others = (part_solids(part, matrix) for part, matrix, slot in parts_of(subject.model) if slot not in (None, "body"))
    return join_solids(
        LitMesh(each.shape, IDLE_COLOUR, each.matrix, each.opacity) for solids in others for each in solids
    )


def _model(subject: Subject, reading: TrialFigures, colouring: Colouring) -> list[LitMesh]:
    """Returns the subject's solids in its own frame."""
    parts = parts_of(subject.model)
    if colouring == "own":
        return [solid for part, matrix, _ in parts for solid in part_solids(part, matrix)]
    body, matrix = next((part, matrix) for part, matrix, slot in parts if slot in (None, "body"))
    return [
        *(_move_solid(solid, matrix) for solid in colour_body(body, reading, colouring)),
        *_all_but_the_body(subject),
    ]


def _move_solid(solid: LitMesh, matrix: Floats) -> LitMesh:
    return replace(solid, matrix=matrix if solid.matrix is None else matrix @ solid.matrix)


def _airflow(reading: TrialFigures, size_m: float) -> Iterator[Overlay]:
    airflow_mps = np.array(reading.trial.airflow_mps)
    if (speed_mps := math.hypot(*airflow_mps)) < 1e-6:
        return
    along_m = airflow_mps / speed_mps * size_m
    tips_m = place_points(
        _AIR_OFFSETS,
        primitives.matrix_along(reading.trial.specimen.centre_of_mass_m - 0.68 * along_m, along_m, 0.36 * size_m),
    )
    for tip_m in tips_m:
        yield Arrow(tip_m - 0.25 * along_m, tip_m, AIR_COLOUR, 2, glow=0.2)
    highest_m = tips_m[tips_m[:, 1].argmax()] - 0.25 * along_m
    yield Callout(
        highest_m, tr("Airflow {speed}").format(speed=MPS(speed_mps, 1)), AIR_COLOUR, beside=True, boxed=False
    )


def _force_name(application: Application, reading: TrialFigures) -> str:
    if application.key != LIFT:
        sign = "+" if application.key.startswith("positive") else "−"
        return tr("Drag {axis}").format(axis=sign + application.key[-1])
    name = tr("Downforce") if reading.forces.downforce_n >= 0 else tr("Lift")
    return name if reading.trial.what_if_lift_factor is None else tr("{factor} (what-if)").format(factor=name)


def _forces(reading: TrialFigures, size_m: float) -> Iterator[Overlay]:
    """Draws the forces to one scale. The longest grows with its force's fourth root, so any speed is readable."""
    sizes_n = [math.hypot(*each.force_n) for each in reading.forces.applications]
    if not (largest_n := max(sizes_n, default=0)):
        return
    longest_m = size_m * (0.25 + 0.15 * min(largest_n / reading.trial.weight_n, 1) ** 0.25)
    arrows = force_arrows(reading.forces, longest_m / largest_n)
    for application, arrow, size_n in zip(reading.forces.applications, arrows, sizes_n, strict=True):
        lever_m = math.dist(application.point_world_m, reading.trial.specimen.centre_of_mass_m)
        text = f"{_force_name(application, reading)}  {FORCE(size_n)}"
        detail = tr("Lever {length}").format(length=MM(lever_m, 1))
        yield arrow
        yield Points(np.array([application.point_world_m]), arrow.colour, 9)
        yield Callout(arrow.end_m, text, arrow.colour, detail=detail, priority=1)


def _levers(reading: TrialFigures) -> Iterator[Overlay]:
    centre_m = reading.trial.specimen.centre_of_mass_m
    if ends_m := [(centre_m, each.point_world_m) for each in reading.forces.applications]:
        yield Lines(np.array(ends_m), LEVER_COLOUR, 2.5, glow=1, dashed=True)
    yield Points(np.array([centre_m]), CENTRE_COLOUR, 17, marker="quartered")
    yield Legend((LegendRow("◕", CENTRE_COLOUR, tr("Centre of mass")), LegendRow("╌", LEVER_COLOUR, tr("Lever arm"))))


def scene_of(reading: TrialFigures, colouring: Colouring) -> TunnelScene:
    at_rest = _model(reading.comparison.subject, reading, colouring)
    pose = reading.trial.matrix
    corners_m = extent(at_rest)
    size_m = float(np.ptp(corners_m, axis=0).max())
    room_m = np.add(reading.trial.specimen.centre_of_mass_m, size_m * np.array([(0, 0, -0.85), (0, 0.33, 0)]))
    layers = {"airflow": _airflow(reading, size_m), "forces": _forces(reading, size_m), "levers": _levers(reading)}
    return TunnelScene(
        [*(_move_solid(solid, pose) for solid in at_rest), *legend(colouring)],
        {key: list(overlays) for key, overlays in layers.items()},
        np.vstack([corners_m, room_m]),
        float(place_points(corners_m, pose)[:, 1].min()),
    )
