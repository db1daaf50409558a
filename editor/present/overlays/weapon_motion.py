"""A weapon's actuators in motion, and the volume that they sweep."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from bake.geometry.types import Floats, Vec3
from bake.model.manifest import Actuator
from bake.part.result import PartResult
from bake.part.rules.weapon import FULL_TURN_DEG
from editor.present import units
from editor.present.i18n import tr
from editor.present.overlays.markers import Marks
from editor.present.overlays.node_meshes import Subject, parts_of
from viewport.overlays import LegendRow, LitMesh
from viewport.shape import Shape

Motions = dict[tuple[str, str], Floats]  # by a node's pick and name: where it has gone, in the scene's frame

SWEEP_COLOUR = "#f0883e"
SWEEP_OPACITY = 0.25
LONGEST_STEP_DEG = 3
SWEEP_TOLERANCE_MM = 0.005


@dataclass(frozen=True)
class SweptVolume:
    shape: Shape
    volume_m3: float


def _own_actuators(result: PartResult) -> tuple[Actuator, ...]:
    weapon = result.manifest.weapon if result.manifest else None
    return (weapon.actuators or ()) if weapon else ()


def actuators_of(subject: Subject) -> list[Actuator]:
    return [each for result, _, _ in parts_of(subject) for each in _own_actuators(result)]


def _moving_nodes(actuator: Actuator) -> tuple[str, ...]:
    return actuator.chain or (str(actuator.mesh_node),)


def angles_deg(actuators: list[Actuator], cycles: float) -> list[float]:
    """Computes how far each actuator has turned from where it was modelled, after so many cycles of the slowest."""
    slowest = min(each.speed_weight for each in actuators)
    angles = []
    for each in actuators:
        share = (cycles * each.speed_weight / slowest + each.phase_offset_deg / FULL_TURN_DEG) % 1
        if each.max_angle_deg < FULL_TURN_DEG:  # out and back
            share = 1 - abs(1 - 2 * share) if each.motion_curve == "linear" else math.sin(math.pi * share) ** 2
        angles.append(share * each.max_angle_deg)
    return angles


def turn(actuator: Actuator, angle_deg: float) -> Floats:
    """Returns the 4 × 4 motion in the part's frame, by the right-hand rule about the actuator's axis."""
    pivot = actuator.pivot.matrix()
    axis = pivot[:3, :3] @ actuator.rotation_axis
    across = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    angle = math.radians(angle_deg)
    matrix = np.eye(4)
    matrix[:3, :3] += math.sin(angle) * across + (1 - math.cos(angle)) * across @ across
    matrix[:3, 3] = pivot[:3, 3] - matrix[:3, :3] @ pivot[:3, 3]
    return matrix


def motions(subject: Subject, cycles: float | None) -> Motions:
    """Returns the motion of each moving node after so many `cycles`. None leaves the weapon at rest."""
    moved = {}
    for result, matrix, slot in parts_of(subject):
        if cycles is None or not (actuators := list(_own_actuators(result))):
            continue
        for actuator, angle_deg in zip(actuators, angles_deg(actuators, cycles), strict=True):
            for name in _moving_nodes(actuator):
                moved[slot or name, name] = matrix @ turn(actuator, angle_deg) @ np.linalg.inv(matrix)
    return moved


def _sweep_hull_mm(actuator: Actuator, points_m: tuple[Vec3, ...]) -> Any:
    """Sweeps a hull. One short step is the hull of its two ends; each union with a turned copy doubles the angle."""
    from manifold3d import Manifold

    def turn_mm(angle_deg: float) -> Floats:
        return np.asarray(turn(actuator, angle_deg)[:3] * (1, 1, 1, 1000))

    doublings = max(math.ceil(math.log2(actuator.max_angle_deg / LONGEST_STEP_DEG)), 0)
    step_deg = actuator.max_angle_deg / 2**doublings
    start_mm = np.array(points_m) * 1000
    step = turn_mm(step_deg)
    solid = Manifold.hull_points(np.concatenate([start_mm, start_mm @ step[:, :3].T + step[:, 3]]))
    for done in range(doublings):
        solid = (solid + solid.transform(turn_mm(step_deg * 2**done))).simplify(SWEEP_TOLERANCE_MM)
    return solid


@lru_cache(maxsize=8)
def _sweep(hulls: tuple[tuple[Actuator, tuple[Vec3, ...]], ...]) -> SweptVolume:
    from manifold3d import Manifold, OpType

    whole = Manifold.batch_boolean([_sweep_hull_mm(*each) for each in hulls], OpType.Add)
    mesh = whole.to_mesh()
    return SweptVolume(Shape.of(mesh.vert_properties[:, :3] / 1000, mesh.tri_verts), whole.volume() / 1e9)


def sweep_of(result: PartResult) -> SweptVolume | None:
    """Computes all the space that the colliders of a weapon's moving nodes pass through."""
    points_m = {proxy.node_name: proxy.points_m for proxy in result.manifest.proxies} if result.manifest else {}
    hulls = tuple(
        (each, points_m[name]) for each in _own_actuators(result) for name in _moving_nodes(each) if name in points_m
    )
    return _sweep(hulls) if hulls else None


def sweep_marks(subject: Subject, hidden: frozenset[str]) -> Marks:
    for result, matrix, slot in parts_of(subject):
        if slot not in hidden and (sweep := sweep_of(result)):
            yield LitMesh(sweep.shape, SWEEP_COLOUR, matrix, SWEEP_OPACITY, one_sided=True)
            yield LegendRow("◍", SWEEP_COLOUR, tr("Swept volume ({volume})").format(volume=units.CM3(sweep.volume_m3)))
