"""Baking a part: the one way from a source to its manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bake.geometry.mass import MassProperties
from bake.model import canonical
from bake.model.findings import Finding
from bake.model.manifest import UNDECLARED_TYPE, Cylinder, Geometry, Mount, PartManifest, Proxy
from bake.model.materials import PART_TYPES, Material
from bake.model.mounts import hinge_mount, mounts_of, with_default_mounts
from bake.model.source import Source
from bake.part import enclosure, heat
from bake.part.aero import aero_of
from bake.part.layout import Layout, layout_of
from bake.part.node_shape import NodeShape, Surface
from bake.part.result import Enclosure, PartResult
from bake.part.rules.chassis import chassis_findings
from bake.part.rules.declarations import with_declarations
from bake.part.rules.file import file_findings
from bake.part.rules.materials import material_findings, node_material
from bake.part.rules.meshes import mesh_findings
from bake.part.rules.structure import structure_findings
from bake.part.rules.wheels import wheel_findings
from bake.support.frozen import FrozenDict

_NO_SURFACE = Surface(np.empty((0, 3)), np.empty((0, 3), np.int32), np.empty((0, 2), np.int32))


@dataclass(frozen=True, eq=False)
class _SolidNode:
    """A mesh node that has volume."""

    name: str
    shape: NodeShape
    material: Material
    mass: MassProperties
    exposed_area_m2: float


def _pieces(source: Source, layout: Layout, materials: Sequence[Material]) -> list[_SolidNode]:
    return [
        _SolidNode(
            node.name,
            shape,
            material,
            shape.moments.at_unit_density().scaled(material.density_kg_m3),
            layout.exposed_areas_m2[place],
        )
        for place, (node, shape, material) in enumerate(zip(source.mesh_nodes, layout.shapes, materials, strict=True))
        if shape and shape.hull
    ]


def _verdicts(pieces: Sequence[_SolidNode], hinge: Mount | None) -> list[enclosure.Verdict]:
    return enclosure.decide(
        [
            enclosure.Candidate(
                piece.name, piece.shape.collider(hinge), canonical.position(piece.mass.centroid_m), piece.shape.columns
            )
            for piece in pieces
        ]
    )


def _proxy(source: Source, piece: _SolidNode, hinge: Mount | None, shape: Cylinder | None, enclosed: bool) -> Proxy:
    volume_m3, exchange = piece.shape.moments.volume, heat.thermal_exchange_factor(piece.material)
    wears = source.type == "tire"
    return Proxy(
        mass_grams=canonical.quantity(piece.mass.mass_kg * 1000),
        volume_m3=canonical.quantity(volume_m3),
        centroid_m=canonical.position(piece.mass.centroid_m),
        inertia_kg_m2=canonical.tensor(piece.mass.inertia_kg_m2),
        node_name=piece.name,
        source_node_index=source.index_of[piece.name],
        material=piece.material.id,
        points_m=piece.shape.collider(hinge).points_m,
        thermal_exchange_factor=None if exchange is None else canonical.quantity(exchange),
        thermal_contact_area_m2=piece.shape.thermal_contact_area_m2(),
        contact_areas_m2=FrozenDict(piece.shape.contact_areas_m2()),
        shape=shape,
        contact="none" if enclosed else None,
        wear_capacity_j=canonical.quantity(heat.wear_capacity_j(piece.material, volume_m3)) if wears else None,
    )


def _total(values: Sequence[float]) -> float:
    """Added from left to right: the built-in `sum` compensates from Python 3.12 on, and so differs in the last bit."""
    return canonical.quantity(float(np.cumsum(values)[-1]))


def _geometry(pieces: Sequence[_SolidNode], layout: Layout) -> Geometry:
    mass = sum((piece.mass for piece in pieces), MassProperties.zero())
    limits = [piece.material.thermal_limit_c for piece in pieces]
    return Geometry(
        mass_grams=canonical.quantity(mass.mass_kg * 1000),
        volume_m3=_total([piece.shape.moments.volume for piece in pieces]),
        centroid_m=canonical.position(mass.centroid_m),
        inertia_kg_m2=canonical.tensor(mass.inertia_kg_m2),
        volume_estimated=any(piece.shape.is_open for piece in pieces),
        surface_area_m2=_total([piece.shape.area_m2 for piece in pieces]),
        aabb_min_m=canonical.position(layout.low_m),
        aabb_max_m=canonical.position(layout.high_m),
        heat_capacity_j_per_c=_total([heat.heat_capacity_j_per_c(each.material, each.mass.mass_kg) for each in pieces]),
        ambient_conductance_w_per_c=_total(
            [heat.ambient_conductance_w_per_c(piece.material, piece.exposed_area_m2) for piece in pieces]
        ),
        thermal_limit_c=min((limit for limit in limits if limit is not None), default=None),
    )


def _manifest(
    source: Source, layout: Layout, pieces: Sequence[_SolidNode], mounts: Mapping[str, Mount]
) -> tuple[PartManifest, tuple[Enclosure, ...]]:
    hinge = hinge_mount(source.type, mounts)
    verdicts = _verdicts(pieces, hinge)
    proxies = tuple(
        _proxy(source, piece, hinge, verdict.shape, verdict.report.role == "enclosed")
        for piece, verdict in zip(pieces, verdicts, strict=True)
    )
    part_type = source.type if source.type in PART_TYPES else UNDECLARED_TYPE
    manifest = PartManifest(part_type, _geometry(pieces, layout), FrozenDict(mounts), proxies)
    if part_type == "body":
        manifest = replace(manifest, aero=aero_of(layout))
    return manifest, tuple(verdict.report for verdict in verdicts)


def derive_part(source: Source) -> PartResult:
    """Pure, and cached by geometry. The result's source is this one, with any missing mounts added."""
    source = with_default_mounts(source)
    layout = layout_of(source)
    materials = [node_material(source, node) for node in source.mesh_nodes]
    findings: list[Finding] = [
        *file_findings(source, layout.high_m - layout.low_m),
        *structure_findings(source, layout),
        *mesh_findings(source, layout, materials),
        *material_findings(source, layout, materials),
    ]
    surfaces = {
        node.name: shape.surface if shape else _NO_SURFACE
        for node, shape in zip(source.mesh_nodes, layout.shapes, strict=True)
    }
    pieces = _pieces(source, layout, materials)
    if not pieces:
        return PartResult(source, None, (), tuple(findings), surfaces, layout)
    manifest, report = _manifest(source, layout, pieces, mounts_of(source))
    manifest, declared = with_declarations(source, layout, manifest)
    findings += [*declared, *wheel_findings(source, layout, manifest, report), *chassis_findings(manifest)]
    return PartResult(source, manifest, report, tuple(findings), surfaces, layout)
