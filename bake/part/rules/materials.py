"""What each node is made of, and whether the game allows that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from bake.formats.common.names import join_names
from bake.loading.looks import goes_by_looks, look_material, look_names, unmatched_looks
from bake.model import canonical, limits
from bake.model.findings import Finding
from bake.model.material_names import exact_material, matched_material
from bake.model.materials import FALLBACK_MATERIAL, MAGNET_STRENGTH_KEY, MATERIALS, PART_TYPES, Material, material_id
from bake.model.source import Node, Source
from bake.part.layout import PartLayout


def declared_material(source: Source, node: Node | None = None) -> str | None:
    """Returns the id, known or not, that a node gets from itself or the part; without a node, the part's own."""
    declared = (node and node.material) or source.extras.get("material")
    return None if declared in (None, "") else declared if str(declared) in MATERIALS else material_id(str(declared))


def node_material(source: Source, node: Node) -> Material:
    """Returns the node's material, or ABS for one that is missing or unknown, so that the figures still show."""
    return MATERIALS.get(declared_material(source, node) or "", MATERIALS[FALLBACK_MATERIAL])


def _check_material(source: Source, node: Node | None) -> Iterator[Finding]:
    declared = declared_material(source, node)
    name = node.name if node else None
    whose = {} if node else {"variant": "part"}
    values = {"material": declared, **whose}
    if declared is None:
        if node:
            yield Finding("warning", "material-missing", name, {"material": FALLBACK_MATERIAL})
    elif declared not in MATERIALS:
        yield Finding("error", "material-unknown", name, values)
    elif MATERIALS[declared].magnetism_role == "source":
        yield Finding("error", "magnet-source", name, {"field": declared, **whose})
    elif source.type in PART_TYPES and not MATERIALS[declared].is_allowed_in(source.type):
        yield Finding("error", "material-forbidden", name, values)


def _fluids(source: Source, layout: PartLayout, materials: Sequence[Material]) -> Iterator[Finding]:
    if all(material.is_fluid for material in materials):
        yield Finding("warning", "only-fluid")
    for node, shape, material in zip(source.mesh_nodes, layout.shapes, materials, strict=True):
        if shape and material.is_fluid:
            gap_m = canonical.micrometres(np.minimum(shape.low_m - layout.low_m, layout.high_m - shape.high_m).min())
            if gap_m <= limits.FLUID_MARGIN_M:
                yield Finding("warning", "fluid-exposed", node.name, {"gap_m": gap_m, "limit_m": limits.FLUID_MARGIN_M})


def _density_ratio(source: Source, materials: Sequence[Material]) -> Iterator[Finding]:
    densities = [material.density_g_per_cm3 for material in materials]
    heavy = densities.index(max(densities))
    light = densities.index(min(densities))
    if (ratio := round(densities[heavy] / densities[light], 6)) > limits.MOST_DENSITY_RATIO:
        values = {"other": source.mesh_nodes[light].name, "ratio": ratio, "limit": limits.MOST_DENSITY_RATIO}
        yield Finding("error", "density-ratio", source.mesh_nodes[heavy].name, values)


def material_findings(source: Source, layout: PartLayout, materials: Sequence[Material]) -> list[Finding]:
    findings = [finding for node in source.mesh_nodes for finding in _check_material(source, node)]
    if all(node.material for node in source.mesh_nodes):
        findings += _check_material(source, None)
    for name, extras in [(None, source.extras), *((node.name, node.extras) for node in source.nodes if node.in_scene)]:
        if MAGNET_STRENGTH_KEY in extras:
            whose = {} if name else {"variant": "part"}
            findings.append(Finding("error", "magnet-source", name, {"field": MAGNET_STRENGTH_KEY, **whose}))
    if materials:
        findings += _density_ratio(source, materials)
        if source.type == "weapon":
            findings += _fluids(source, layout, materials)
    return findings


def look_findings(source: Source) -> Iterator[Finding]:
    """Reports what the names of a model's looks were taken for."""
    nodes = [node for node in source.mesh_nodes if goes_by_looks(source, node)]
    unmatched: dict[str, dict[str, None]] = defaultdict(dict)  # names, by the material that their nodes weigh as
    for node in nodes:
        for name in unmatched_looks(source, node):
            unmatched[node_material(source, node).id][name[:70]] = None
    for material, names in unmatched.items():
        # One look on a part whose material was chosen, such as Blender's "Material", is no surprise.
        is_expected = len(source.looks) == 1 and source.extras.get("material")
        values = {"names": ", ".join(names), "material": material}
        yield Finding(
            "info" if is_expected else "warning", "material-unmatched", None, values, fixes=("map-materials",)
        )
    spelled: list[str] = []
    own: list[str] = []
    for name in dict.fromkeys(name for node in nodes for name in look_names(node)):
        found = look_material(source, name)
        if found and not exact_material(name):
            pairs = spelled if found == matched_material(name) else own
            pairs.append(f"{name} → {found}")
    if spelled:
        yield Finding("info", "material-matched", values={"names": join_names(spelled)}, fixes=("map-materials",))
    if own:
        values = {"variant": "own", "names": join_names(own)}
        yield Finding("info", "material-matched", values=values, fixes=("map-materials",))
