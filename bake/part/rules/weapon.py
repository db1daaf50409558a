"""A weapon's declarations: its mechanism, its axis, and what turns or is fired."""

import math
import re
from collections import Counter

import numpy as np

from bake.formats.gltf.node_writer import in_child_order
from bake.geometry.moments import Moments
from bake.geometry.transform import multiply
from bake.geometry.types import vec3
from bake.model import canonical, limits
from bake.model.findings import Finding
from bake.model.manifest import Actuator, Mount, Weapon
from bake.model.mounts import pose, rounded_mount
from bake.model.source import Source
from bake.part.layout import PartLayout
from bake.part.rules.fields import Fields

FULL_TURN_DEG = 360
DURABILITY = "projectile_independent_durability"
_SEGMENT = re.compile(r"Chain_Segment_([0-9]{1,6})")


def _main_axis(moments: Moments) -> Mount:
    """Places an axis at the centroid, with +Z along the solid's longest spread, and towards the nose if it can be."""
    power = moments.spread + np.diag([0, 0, 1e-4 * np.trace(moments.spread)])  # a tie goes to Z
    for _ in range(24):  # squaring leaves only the largest eigenvector, without LAPACK
        power = multiply(power, power)
        power = power / np.trace(power)
    longest = power[int(power.diagonal().argmax())]
    x, y, z = (round(float(each), 6) for each in longest / math.sqrt((longest * longest).sum()))
    if (-z, y, x) < (0, 0, 0):
        x, y, z = -x, -y, -z
    size = math.sqrt(x * x + y * y + (1 + z) * (1 + z))
    rotation = (-y / size, x / size, 0.0, (1 + z) / size) if x or y else (0.0, 1.0, 0.0, 0.0)
    return rounded_mount(vec3(moments.centroid), rotation)


def _axis(source: Source, layout: PartLayout, main: str | None, findings: list[Finding]) -> Mount | None:
    if any(node.name == limits.WEAPON_AXIS for node in source.empties):
        return pose(source, limits.WEAPON_AXIS)
    shape = dict(zip((node.name for node in source.mesh_nodes), layout.shapes, strict=True)).get(main or "")
    if not (shape and shape.hull):
        return None
    axis = _main_axis(shape.moments)
    direction = tuple(round(float(each), 3) + 0.0 for each in axis.matrix()[:3, 2])
    point_m = np.array([axis.position_m])
    findings.append(Finding("warning", "weapon-axis-inferred", main, {"direction": direction}, point_m))
    return axis


def _chain(source: Source, fields: Fields, meshes: list[str]) -> tuple[str, ...] | None:
    names = fields.values["chain"]
    if isinstance(names, list | tuple) and names and all(name in meshes for name in names):
        ordered = in_child_order(source, names)
        numbers = [int(match[1]) for name in ordered if (match := _SEGMENT.fullmatch(name))]
        unbroken = sorted(numbers) == list(range(min(numbers, default=0), min(numbers, default=0) + len(names)))
        if unbroken and len({source.node(name).parent for name in names}) == 1:
            return ordered
    fields.refuse("chain", "chain")
    return None


def _actuator(source: Source, fields: Fields, meshes: list[str]) -> Actuator | None:
    faults = len(fields.findings)
    pivot = fields.choice("pivot_node", [node.name for node in source.empties], "empty")
    axis = fields.direction("rotation_axis")
    angle_deg = fields.number("weapon_max_angle_deg", 1, FULL_TURN_DEG)
    swings = angle_deg is not None and angle_deg < FULL_TURN_DEG
    curve = fields.choice("motion_curve", limits.MOTION_CURVES, default=limits.MOTION_CURVES[0]) if swings else None
    weight = fields.positive_number("speed_weight", 1)
    phase_deg = fields.number("phase_offset_deg", 0, FULL_TURN_DEG, 0)
    has_mesh, has_chain = (fields.values.get(key) is not None for key in ("mesh_node", "chain"))
    if has_mesh == has_chain:
        fields.refuse("mesh_node", "mesh-or-chain")
    mesh = fields.choice("mesh_node", meshes, "mesh") if has_mesh else None
    chain = _chain(source, fields, meshes) if has_chain else None
    if len(fields.findings) > faults or not (pivot and axis and angle_deg and weight) or phase_deg is None:
        return None
    angle_deg, weight, phase_deg = map(canonical.quantity, (angle_deg, weight, phase_deg))
    axis = canonical.vector(axis)
    return Actuator(pivot, pose(source, pivot), axis, angle_deg, weight, phase_deg, curve, mesh, chain)


def _check_count(findings: list[Finding], variant: str, count: int, limit: int) -> None:
    if count > limit:
        findings.append(Finding("error", "weapon-limit", values={"variant": variant, "count": count, "limit": limit}))


def _actuators(source: Source, fields: Fields, meshes: list[str], main: str | None) -> tuple[Actuator, ...]:
    entries = fields.entries("weapon_actuators")
    actuators = tuple(actuator for entry in entries if (actuator := _actuator(source, entry, meshes)))
    moving = Counter(name for actuator in actuators for name in actuator.chain or (actuator.mesh_node,))
    _check_count(fields.findings, "actuators", len(entries), limits.MOST_ACTUATORS)
    _check_count(fields.findings, "moving", moving.total(), limits.MOST_MOVING_NODES)
    for name, uses in moving.items():
        if uses > 1 or name == main:
            fields.findings.append(Finding("error", "weapon-node-reused", name))
    return actuators


def _bullets(source: Source, launcher: str | None, findings: list[Finding]) -> tuple[str, ...]:
    bullets = [node for node in source.mesh_nodes if launcher and node.parent == launcher]
    _check_count(findings, "bullets", len(bullets), limits.MOST_BULLETS)
    if launcher and not bullets:
        findings.append(Finding("warning", "weapon-no-bullets", launcher))
    findings += [Finding("error", "bullet-material", node.name) for node in bullets if node.material is None]
    return in_child_order(source, [node.name for node in bullets])


def weapon_of(source: Source, layout: PartLayout, fields: Fields) -> Weapon | None:
    passive = fields.boolean("passive")
    if passive is None:
        return None
    mechanism = fields.values.get("weapon_mechanism")
    if not passive:
        mechanism = fields.choice("weapon_mechanism", limits.WEAPON_MECHANISMS)
    if mechanism != "launch" and fields.values.get(DURABILITY) is not None:
        fields.refuse(DURABILITY, "mechanism", mechanism="launch")
    if passive:
        return Weapon(passive=True)
    if mechanism not in (None, "general") and fields.values.get("weapon_actuators"):
        fields.refuse("weapon_actuators", "mechanism", mechanism="general")
    meshes = [node.name for node in source.mesh_nodes]
    main = fields.choice("weapon_main_mesh_node", meshes, "mesh")
    return Weapon(
        passive=False,
        mechanism=mechanism,
        main_mesh_node=main,
        axis=_axis(source, layout, main, fields.findings),
        actuators=_actuators(source, fields, meshes, main) if mechanism == "general" else None,
        bullets=_bullets(source, main, fields.findings) if mechanism == "launch" else None,
        projectile_independent_durability=fields.boolean(DURABILITY, False) if mechanism == "launch" else None,
    )
