"""Baking a part: the one way from a source to its manifest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from bake.formats.gltf.mesh_writer import keeps_morph_weights
from bake.geometry.mass import MassProperties
from bake.model import canonical
from bake.model.findings import Finding
from bake.model.manifest import (
    AS_SHOWN_REVISION,
    FIRST_REVISION,
    HULL_LIMIT_REVISION,
    TOUCHING_REVISION,
    UNDECLARED_TYPE,
    Cylinder,
    Geometry,
    Mount,
    PartManifest,
    Proxy,
)
from bake.model.materials import PART_TYPES, Material
from bake.model.mounts import hinge_mount, mounts_of, with_default_mounts
from bake.model.source import Source
from bake.part import heat
from bake.part.aero import aero_of
from bake.part.dragged_aero import dragged_aero
from bake.part.enclosure import SolidNode, assign_roles
from bake.part.layout import PartLayout, layout_of
from bake.part.node_shape import WeldedSurface
from bake.part.result import Enclosure, PartResult
from bake.part.rules.body import body_findings
from bake.part.rules.chassis import chassis_findings
from bake.part.rules.declarations import with_declarations
from bake.part.rules.file import file_findings
from bake.part.rules.materials import look_findings, material_findings, node_material
from bake.part.rules.meshes import mesh_findings
from bake.part.rules.slips import slip_findings
from bake.part.rules.stance import stance_findings
from bake.part.rules.structure import structure_findings
from bake.part.rules.wheels import wheel_findings
from bake.support.frozen import FrozenDict

_NO_SURFACE = WeldedSurface(np.empty((0, 3)), np.empty((0, 3), np.int32), np.empty((0, 2), np.int32))


def _solid_nodes(
    source: Source, layout: PartLayout, materials: Sequence[Material], hinge: Mount | None
) -> Iterator[SolidNode]:
    for place, (node, shape, material) in enumerate(zip(source.mesh_nodes, layout.shapes, materials, strict=True)):
        if shape and shape.hull:
            mass = shape.moments.at_unit_density().scale_density(material.density_kg_m3)
            yield SolidNode(node.name, shape, shape.collider(hinge), material, mass, layout.exposed_areas_m2[place])


def _proxy(source: Source, node: SolidNode, shape: Cylinder | None, row: Enclosure) -> Proxy:
    volume_m3 = node.shape.moments.volume
    exchange = heat.thermal_exchange_factor(node.material)
    wears = source.type == "tire"
    return Proxy(
        mass_grams=canonical.quantity(node.mass.mass_kg * 1000),
        volume_m3=canonical.quantity(volume_m3),
        centroid_m=canonical.position(node.mass.centroid_m),
        inertia_kg_m2=canonical.tensor(node.mass.inertia_kg_m2),
        node_name=node.name,
        source_node_index=source.index_of[node.name],
        material=node.material.id,
        points_m=node.collider.points_m,
        thermal_exchange_factor=None if exchange is None else canonical.quantity(exchange),
        thermal_contact_area_m2=node.shape.thermal_contact_area_m2(),
        contact_areas_m2=FrozenDict(node.shape.contact_areas_m2()),
        shape=shape,
        contact="none" if row.role == "enclosed" else None,
        wear_capacity_j=canonical.quantity(heat.wear_capacity_j(node.material, volume_m3)) if wears else None,
    )


def _total(values: Sequence[float]) -> float:
    """Adds from left to right: the built-in `sum` compensates from Python 3.12 on, and so differs in the last bit."""
    return canonical.quantity(float(np.cumsum(values)[-1]))


def _geometry(nodes: Sequence[SolidNode], layout: PartLayout) -> Geometry:
    mass = sum((node.mass for node in nodes), MassProperties.zero())
    limits = [node.material.thermal_limit_c for node in nodes]
    return Geometry(
        mass_grams=canonical.quantity(mass.mass_kg * 1000),
        volume_m3=_total([node.shape.moments.volume for node in nodes]),
        centroid_m=canonical.position(mass.centroid_m),
        inertia_kg_m2=canonical.tensor(mass.inertia_kg_m2),
        volume_estimated=any(node.shape.is_open for node in nodes),
        surface_area_m2=_total([node.shape.area_m2 for node in nodes]),
        aabb_min_m=canonical.position(layout.low_m),
        aabb_max_m=canonical.position(layout.high_m),
        heat_capacity_j_per_c=_total([heat.heat_capacity_j_per_c(each.material, each.mass.mass_kg) for each in nodes]),
        ambient_conductance_w_per_c=_total(
            [heat.ambient_conductance_w_per_c(node.material, node.exposed_area_m2) for node in nodes]
        ),
        thermal_limit_c=min((limit for limit in limits if limit is not None), default=None),
    )


def _revision(source: Source, layout: PartLayout) -> int:
    """Returns the earliest baker revision that gives this part's numbers."""
    if any(shape.solid.is_mended for shape in layout.drawn_shapes):
        return TOUCHING_REVISION
    if keeps_morph_weights(source) or any(shape.solid.is_pared for shape in layout.drawn_shapes):
        return AS_SHOWN_REVISION
    is_cut_down = any(shape.hull and shape.solid.beyond_hull for shape in layout.drawn_shapes)
    return HULL_LIMIT_REVISION if is_cut_down else FIRST_REVISION


def derive_part(source: Source, dragged_from: PartResult | None = None) -> PartResult:
    """Bakes a part: pure, and cached by geometry. The result has this source, with any missing mounts added.

    A step of a drag may give the bake that it started from. A body's aero is then an estimate, so such a result is
    for showing and never for saving.
    """
    source = with_default_mounts(source)
    layout = layout_of(source)
    materials = [node_material(source, node) for node in source.mesh_nodes]
    findings: list[Finding] = [
        *file_findings(source, layout.high_m - layout.low_m),
        *structure_findings(source, layout),
        *slip_findings(source, layout),
        *mesh_findings(source, layout, materials),
        *material_findings(source, layout, materials),
        *look_findings(source),
        *body_findings(source, layout),
    ]
    surfaces = {
        node.name: shape.surface if shape else _NO_SURFACE
        for node, shape in zip(source.mesh_nodes, layout.shapes, strict=True)
    }
    mounts = mounts_of(source)
    nodes = list(_solid_nodes(source, layout, materials, hinge_mount(source.type, mounts)))
    if not nodes:
        return PartResult(source, None, (), tuple(findings), surfaces, layout)
    rims, report = zip(*assign_roles(nodes), strict=True)
    manifest = PartManifest(
        source.type if source.type in PART_TYPES else UNDECLARED_TYPE,
        _geometry(nodes, layout),
        FrozenDict(mounts),
        tuple(map(partial(_proxy, source), nodes, rims, report)),
        baker_revision=_revision(source, layout),
    )
    if source.type == "body":
        aero = dragged_aero(layout, dragged_from.layout) if dragged_from else aero_of(layout)
        manifest = replace(manifest, aero=aero)
    manifest, declared = with_declarations(source, layout, manifest)
    findings += [*declared, *wheel_findings(source, layout, manifest, report), *chassis_findings(manifest)]
    findings += stance_findings(source, layout, manifest)
    return PartResult(source, manifest, report, tuple(findings), surfaces, layout)
