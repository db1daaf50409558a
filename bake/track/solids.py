"""Sorts a track's mesh nodes into solids, sensors and scenery, and finds its magnets."""

from collections.abc import Mapping
from typing import NamedTuple

from bake.geometry.types import vec3
from bake.model.canonical import position, quantity
from bake.model.findings import Finding, quote_value
from bake.model.materials import FALLBACK_MATERIAL, MAGNET_STRENGTH_KEY, MATERIALS, Material, material_id
from bake.model.source import Node, Source
from bake.track.fields import Range, TrackFields
from bake.track.manifest import Magnet, TrackSolid
from bake.track.markers import FARTHEST_M, KILL_ZONE_NAME, stored_direction
from bake.track.result import TrackMesh

ENTITY_TYPES = ("decoration", "kinematic_move", "kinematic_conveyor")
MAGNET_STRENGTH_N = Range(0.0, 10.0, 0.0)


class _Standing(NamedTuple):
    """Holds what a node takes over from the entities above it."""

    collides: bool = True
    fixed: bool = True


def _entity(fields: TrackFields, above: _Standing) -> _Standing:
    is_decoration = fields.one_of("entity_type", ENTITY_TYPES) == "decoration"
    physics = fields.one_of("physics", ("default", "visual_only") if is_decoration else ("default",))
    return _Standing(
        above.collides and physics == "default",
        not fields.boolean("destructible", False) and above.fixed and is_decoration,
    )


def _standing(source: Source, node: Node, known: dict[str, _Standing], findings: list[Finding]) -> _Standing:
    if node.name not in known:
        above = _Standing() if node.parent is None else _standing(source, source.node(node.parent), known, findings)
        fields = TrackFields(node.extras, findings, node=node.name)
        known[node.name] = _entity(fields, above) if fields.has("entity_type") else above
    return known[node.name]


def _material(declared: object, node: str | None, findings: list[Finding]) -> Material:
    material = MATERIALS.get(material_id(declared)) if isinstance(declared, str) else None
    if declared is None:
        findings.append(Finding("error", "track-material-missing"))
    elif material is None:
        values = {"found": quote_value(declared), "variant": "root" if node is None else "node"}
        findings.append(Finding("error", "track-material-unknown", node, values))
    return material or MATERIALS[FALLBACK_MATERIAL]


def _magnet(source: Source, node: Node, mesh: TrackMesh, material: Material, findings: list[Finding]) -> Magnet | None:
    fields = TrackFields(node.extras, findings, node=node.name)
    if material.magnetism_role != "source":
        if fields.has(MAGNET_STRENGTH_KEY):
            findings.append(Finding("warning", "magnet-ignored", node.name, {"material": material.id}))
        return None
    if not fields.has(MAGNET_STRENGTH_KEY):
        findings.append(Finding("warning", "magnet-without-strength", node.name))
    low_m, high_m = mesh.bounds_m
    return Magnet(
        node.name,
        quantity(fields.within(MAGNET_STRENGTH_KEY, MAGNET_STRENGTH_N)),
        position((low_m + high_m) / 2),
        stored_direction(vec3(source.world_matrix(node.name)[:3, 1])) or (0.0, 1.0, 0.0),
    )


def read_solids(
    source: Source, meshes: Mapping[str, TrackMesh], findings: list[Finding]
) -> tuple[tuple[TrackSolid, ...], tuple[TrackSolid, ...], tuple[Magnet, ...]]:
    """Returns the solids, the sensors and the magnets."""
    known: dict[str, _Standing] = {}
    standings = {node.name: _standing(source, node, known, findings) for node in source.nodes if node.in_scene}
    root_material = _material(source.extras.get("material"), None, findings)
    solids, sensors, magnets = [], [], []
    for name, mesh in meshes.items():
        node, standing = source.node(name), standings[name]
        if not (abs(mesh.bounds_m) < FARTHEST_M).all():
            findings.append(Finding("error", "track-node-out-of-reach", name))
            continue
        material = root_material if node.material is None else _material(node.material, name, findings)
        if not standing.collides or KILL_ZONE_NAME.fullmatch(name):
            continue
        solid = TrackSolid(name, source.index_of[name], material.id, len(mesh.triangles), mesh.sha256, standing.fixed)
        if material.is_fluid:
            sensors.append(solid)
            continue
        solids.append(solid)
        if magnet := _magnet(source, node, mesh, material, findings):
            magnets.append(magnet)
    return tuple(solids), tuple(sensors), tuple(magnets)
