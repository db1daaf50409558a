"""Checks each node's mesh: volume, holes, winding, slivers and overlaps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from bake.geometry.arrays import corners_of, even_sample
from bake.geometry.transform import apply, determinant
from bake.geometry.types import Floats
from bake.model import limits
from bake.model.findings import Finding
from bake.model.materials import Material
from bake.model.source import Source
from bake.part.layout import PartLayout, is_finite
from bake.part.node_shape import MOST_MARKS, NodeShape

LEAST_OVERLAP = 1e-3  # of the smaller node; less is the noise of faces that touch
MINOR_OVERLAP = 5e-3  # of the part's mass; less is only a note


def _marks(shape: NodeShape, columns: Floats) -> Floats:
    return apply(shape.matrix, even_sample(columns.T, MOST_MARKS))


def _mesh_faults(name: str, shape: NodeShape, least_area_m2: float, is_past_share: bool) -> Iterator[Finding]:
    solid = shape.solid
    surface = shape.surface
    edges_m = surface.vertices_m[solid.open_edges]
    if shape.hull is None:
        points_m = even_sample(surface.vertices_m, MOST_MARKS)
        yield Finding(
            "error",
            "no-volume",
            name,
            points_m=points_m,
            edges_m=edges_m,
            fixes=("thicken", "make-shell", "delete-node"),
        )
        return
    if shape.is_open:
        values = {"count": len(edges_m), **({"variant": "hull"} if solid.beyond_hull else {})}
        yield Finding("warning", "open-mesh", name, values, None, edges_m, ("close-holes", "thicken", "make-shell"))
    if solid.is_double_sided:
        yield Finding("info", "double-sided", name)
    elif solid.repeated_count:
        yield Finding("info", "faces-repeated", name, {"count": solid.repeated_count})
    if solid.sheets.any():
        points_m = _marks(shape, corners_of(solid.columns, solid.triangles[solid.sheets]).mean(axis=1))
        values = {"count": int(solid.sheets.sum()), "area_m2": float(shape.areas_m2[solid.sheets].sum())}
        yield Finding(
            "warning" if solid.sheet_volume else "info",
            "loose-sheet",
            name,
            values,
            points_m,
            fixes=("close-holes", "thicken", "make-shell"),
        )
    if count := solid.repaired.shape[1]:
        yield Finding("info", "winding-repaired", name, {"count": count}, _marks(shape, solid.repaired))
    tiny = np.flatnonzero(shape.areas_m2 < least_area_m2)
    if count := len(tiny) + solid.collapsed_count:
        marked = tiny[:: len(tiny) // MOST_MARKS + 1]
        points_m = corners_of(shape.closed_columns, surface.triangles[marked]).mean(axis=1).T
        values = {"count": count, **({"variant": "many"} if is_past_share else {})}
        marks_m = points_m if len(tiny) else None
        yield Finding("warning" if is_past_share else "info", "degenerate-triangles", name, values, marks_m)


def _all_mesh_faults(names: Sequence[str], layout: PartLayout) -> list[Finding]:
    least_m2 = limits.degenerate_area_m2(layout.high_m - layout.low_m)
    collapsed = sum(shape.solid.collapsed_count for shape in layout.drawn_shapes)
    degenerate = collapsed + sum(int((shape.areas_m2 < least_m2).sum()) for shape in layout.drawn_shapes)
    total = collapsed + sum(len(shape.areas_m2) for shape in layout.drawn_shapes)
    is_past_share = degenerate > limits.MOST_DEGENERATE_SHARE * total
    shapes = zip(names, layout.shapes, strict=True)
    return [
        finding for name, shape in shapes if shape for finding in _mesh_faults(name, shape, least_m2, is_past_share)
    ]


def _overlap(name: str, volume_m3: float, mass_kg: float, part_kg: float, points_m: Floats, **more: str) -> Finding:
    values = {**more, "volume_m3": volume_m3, "mass_g": 1000 * mass_kg}
    is_minor = mass_kg < MINOR_OVERLAP * part_kg
    return Finding("info" if is_minor else "warning", "overlap", name, values, points_m, fixes=("remove-overlap",))


def _overlaps(names: Sequence[str], layout: PartLayout, materials: Sequence[Material]) -> Iterator[Finding]:
    solids = zip(layout.shapes, materials, strict=True)
    part_kg = sum(shape.moments.volume * material.density_kg_m3 for shape, material in solids if shape)
    for place, shape in enumerate(layout.shapes):
        if not (shape and shape.hull):
            continue
        least_m3 = LEAST_OVERLAP * shape.moments.volume
        density = materials[place].density_kg_m3
        shared = layout.overlaps.get(place)
        within = shape.solid.shell_overlap
        if shared and shared.volume > least_m3:
            mass_kg = shared.volume * min(density, materials[shared.partner].density_kg_m3)
            yield _overlap(names[place], shared.volume, mass_kg, part_kg, shared.points, other=names[shared.partner])
        if within and not shape.solid.beyond_hull:
            volume_m3 = within.volume * abs(determinant(shape.matrix))
            if volume_m3 > least_m3:
                points_m = apply(shape.matrix, within.points)
                yield _overlap(names[place], volume_m3, volume_m3 * density, part_kg, points_m, variant="shells")


def _unmeasured_nodes(source: Source, layout: PartLayout) -> Iterator[Finding]:
    for node, shape in zip(source.mesh_nodes, layout.shapes, strict=True):
        if shape is None and node.mesh is not None:
            code = "no-volume" if is_finite(node.mesh, source.world_matrix(node.name)) else "not-finite"
            yield Finding("error", code, node.name, fixes=("delete-node",))


def mesh_findings(source: Source, layout: PartLayout, materials: Sequence[Material]) -> list[Finding]:
    names = tuple(node.name for node in source.mesh_nodes)
    faults = layout.measured.get(names, lambda: _all_mesh_faults(names, layout))
    unsuited = "thicken" if source.type == "body" else "make-shell"
    faults = [replace(each, fixes=tuple(fix for fix in each.fixes if fix != unsuited)) for each in faults]
    return [*_unmeasured_nodes(source, layout), *faults, *_overlaps(names, layout, materials)]
