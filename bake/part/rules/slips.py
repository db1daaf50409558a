"""The usual slips of a Blender export: an object without faces, a Boolean's cutter, and materials painted on faces."""

import re
from collections.abc import Iterator

import numpy as np

from bake.geometry.arrays import corners_of, dot, even_sample, length, normals_of
from bake.loading.looks import look_material, look_materials, look_names
from bake.model.findings import Finding
from bake.model.materials import material_id
from bake.model.mounts import is_marker
from bake.model.source import Node, Source
from bake.part.layout import MOST_COMPARED_NODES, PartLayout
from bake.part.node_shape import MOST_MARKS, NodeShape
from bake.part.rules.materials import node_material

_SUFFIX = r"[._ ]?\d*"
# Blender's own names for objects that never have faces, in English and in Traditional Chinese.
_FACELESS = re.compile(
    rf"(empty|camera|light|lamp|sun|point|spot|area|armature|bone|空物體|攝影機|燈光|骨架)({_SUFFIX}|_orientation)",
    re.I,
)
# What people call the empty that an Array, a Mirror or a Screw modifier works about.
_PIVOT = re.compile(r"pivot|(array|mirror|screw|object)[._ ]?(offset|cent(er|re)|origin|empty)|軸心|樞軸", re.I)
_PRIMITIVE = re.compile(rf"(cube|cylinder|cone|sphere|icosphere|立方體|圓柱體?|圓錐體?|球體){_SUFFIX}", re.I)
_CUTTER = re.compile(
    r"(?<![A-Za-z])(?i:cutter|bool(ean)?)s?(?![a-z])|(?<=[a-z])(Cutter|Bool(ean)?)s?(?![a-z])|布林|切割"
)
MOST_CUTTER_TRIANGLES = 1000
MOST_TESTED_POINTS = 2000
LEAST_IMPRINT_POINTS = 6
ON_SURFACE_M = 2e-6


def _no_faces(source: Source) -> Iterator[Finding]:
    """Blender writes an object that has only edges as an empty, or as a mesh of lines."""
    parents = {node.parent for node in source.nodes}
    documents = {node.origin.document for node in source.empties if node.origin}
    joints = {(each, joint) for each in documents for skin in each.table("skins") for joint in skin.get("joints", ())}
    actuators = str(source.extras.get("weapon_actuators", ""))
    for node in source.empties:
        if node.origin is None or is_marker(node.name):
            continue
        has_a_purpose = (
            node.name in parents
            or repr(node.name) in actuators
            or (node.origin.document, node.origin.index) in joints
            or node.origin.entry.keys() & {"camera", "extensions"}
            or _FACELESS.fullmatch(node.name)
            or _PIVOT.search(node.name)
        )
        if node.origin.keeps_mesh or not has_a_purpose:
            at_m = source.world_matrix(node.name)[None, :3, 3]
            yield Finding("warning", "no-faces", node.name, points_m=at_m, fixes=("delete-node",))


def _is_bare_primitive(node: Node) -> bool:
    """Tells whether a node is as Blender adds it: with its default name and no material."""
    assert node.mesh is not None
    has_material = node.material or any(each.look_name or each.colour for each in node.mesh.primitives)
    return bool(_PRIMITIVE.fullmatch(node.name)) and not has_material


def _passes_through(tool: NodeShape, target: NodeShape) -> bool:
    """Tells whether the tool sticks out at both ends along one axis, and is the narrower across it."""
    through = (tool.low_m < target.low_m - ON_SURFACE_M) & (tool.high_m > target.high_m + ON_SURFACE_M)
    return bool(through.sum() == 1 and _shared_box_m3(tool, target) > 0)


def _left_its_imprint(tool: NodeShape, target: NodeShape) -> bool:
    """Tells whether vertices of the target lie on the convex tool's surface, as those that a Boolean made do."""
    if len(tool.surface.triangles) > MOST_CUTTER_TRIANGLES:
        return False
    vertices = target.surface.vertices_m
    boxed = ((vertices >= tool.low_m - ON_SURFACE_M) & (vertices <= tool.high_m + ON_SURFACE_M)).all(axis=1)
    points = even_sample(vertices[boxed], MOST_TESTED_POINTS).T
    corners = corners_of(tool.columns, tool.surface.triangles)
    normals = normals_of(corners)
    normals /= np.maximum(length(normals), 1e-300)
    heights_m = dot(normals[:, :, None], points[:, None]) - dot(normals, corners[:, 0])[:, None]
    return bool((np.abs(heights_m.max(axis=0)) < ON_SURFACE_M).sum() >= LEAST_IMPRINT_POINTS)


def _shared_box_m3(a: NodeShape, b: NodeShape) -> float:
    return float(np.maximum(np.minimum(a.high_m, b.high_m) - np.maximum(a.low_m, b.low_m), 0).prod())


def _cutter_target(source: Source, layout: PartLayout, place: int) -> int | None:
    """Finds the place of the node that this one seems to be the cutter of."""
    node = source.mesh_nodes[place]
    tool = layout.shapes[place]
    is_named_so = source.type != "weapon" and _CUTTER.search(node.name)  # a weapon's cutter is a blade
    if not (tool and tool.hull and (is_named_so or _is_bare_primitive(node))):
        return None
    others = {
        other: shape
        for other, shape in enumerate(layout.shapes)
        if other != place and shape and shape.hull and not _CUTTER.search(source.mesh_nodes[other].name)
    }
    overlapping = {(other, each.partner) for other, each in layout.overlaps.items() if each.volume > 0}
    for other in sorted(others, key=lambda each: -_shared_box_m3(tool, others[each])):
        target = others[other]
        if is_named_so:
            return other if _shared_box_m3(tool, target) else None
        if _passes_through(tool, target):
            overlaps = overlapping & {(place, other), (other, place)}
            # Read from Blender itself, a scene has named its real cutters already.
            is_suspect = overlaps and (node.origin is not None or source.document is None)
            if (is_suspect and not _is_bare_primitive(source.mesh_nodes[other])) or _left_its_imprint(tool, target):
                return other
    return None


def _cutters(source: Source, layout: PartLayout) -> Iterator[Finding]:
    if len(source.mesh_nodes) > MOST_COMPARED_NODES:
        return
    for place, (node, shape) in enumerate(zip(source.mesh_nodes, layout.shapes, strict=True)):
        if shape and (target := _cutter_target(source, layout, place)) is not None:
            mass_g = 1000 * shape.moments.volume * node_material(source, node).density_kg_m3
            values = {"other": source.mesh_nodes[target].name, "mass_g": mass_g}
            points_m = even_sample(shape.surface.vertices_m, MOST_MARKS)
            yield Finding("warning", "boolean-cutter", node.name, values, points_m, fixes=("remove-cutter",))


def _several_materials(source: Source, layout: PartLayout) -> Iterator[Finding]:
    for node, shape in zip(source.mesh_nodes, layout.shapes, strict=True):
        if node.mesh is None or len(node.mesh.primitives) < 2 or not look_materials(source, node):
            continue
        looks = {look_material(source, name) or material_id(name): name for name in look_names(node)}
        if len(looks) < 2:
            continue
        names = ", ".join(looks.values())
        if shape and (~shape.solid.cavities).sum() == 1:  # one solid cannot be split
            values = {"variant": "painted", "names": names, "material": node_material(source, node).id}
            yield Finding("warning", "several-materials", node.name, values)
        else:
            yield Finding("warning", "several-materials", node.name, {"names": names}, fixes=("split-by-material",))


def slip_findings(source: Source, layout: PartLayout) -> list[Finding]:
    return [*_no_faces(source), *_cutters(source, layout), *_several_materials(source, layout)]
