"""The game's verdict on a part of one size: the errors of baking, and its own rules for triangles and colliders."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bake.game import limits
from bake.game.colliders import MOST_MARKS, cover_of
from bake.game.solids import differs_from_its_mesh
from bake.game.verdict import Cover
from bake.geometry.arrays import even_sample
from bake.geometry.slivers import areas_of
from bake.geometry.transform import Transform
from bake.geometry.types import vec3
from bake.model.findings import Finding
from bake.model.limits import MOST_DEGENERATE_SHARE, MOST_MESH_NODES, REDUCED_TRIANGLES, degenerate_area_m2
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import mesh_bounds, required_mounts
from bake.model.source import Node, Source
from bake.part.derive import derive_part
from bake.part.result import PartResult
from bake.part.rules.materials import node_material

_MENDED_ON_IMPORT = ("too-many-triangles", "too-many-vertices")


@dataclass(frozen=True, eq=False)
class GameVerdict:
    """A verdict is what the game makes of a part or a track at one size."""

    findings: tuple[Finding, ...]
    colliding: tuple[str, ...] = ()
    mass_grams: float | None = None
    unchecked: tuple[str, ...] = ()
    cover: Cover | None = None


def with_locked_mount(source: Source) -> Source:
    """Puts a wheel's mount where the game does: at the centre of the box, with the axle along +X."""
    if source.type not in WHEEL_TYPES:
        return source
    name = required_mounts(source.type)[0]
    if name in source.index_of and (source.node(name).mesh or any(node.parent == name for node in source.nodes)):
        kept = f"{name} (file)"  # it holds geometry, which must not move
        children = (replace(node, parent=kept) for node in source.nodes if node.parent == name)
        source = source.with_nodes(replace(source.node(name), name=kept), *children)
    return source.with_nodes(Node(name, transform=Transform(vec3(np.mean(mesh_bounds(source), axis=0)))))


def judge_part(source: Source, *, is_marked: bool, is_export: bool) -> GameVerdict:
    result = derive_part(with_locked_mount(source))
    errors = [each for each in result.findings if each.severity == "error"]
    findings = [each for each in errors if is_marked or each.code not in _MENDED_ON_IMPORT]
    if result.manifest is None:
        return GameVerdict(tuple(findings))
    unchecked = ["mount-template"] if source.type in ("chassis", "body") else []
    triangle_count = source.triangle_count
    vertex_count = sum(len(surface.vertices_m) for surface in result.surfaces.values())
    if max(triangle_count, vertex_count) > REDUCED_TRIANGLES and not is_marked:
        findings.append(
            Finding("info", "game-simplified", values={"count": triangle_count, "limit": REDUCED_TRIANGLES})
        )
        unchecked.append("simplifying")
    else:
        findings += _degenerate_findings(result, triangle_count)
    cover = cover_of(result) if len(source.mesh_nodes) <= MOST_MESH_NODES else None
    if cover is None:
        unchecked.append("coverage")
    elif source.type in limits.PIECE_BUDGETS:
        unchecked += ["cutting", *(["bullet-exit"] if cover.bullets else [])]
    colliding = cover.colliding if cover else tuple(proxy.node_name for proxy in result.manifest.proxies)
    findings += cover.findings if cover else ()
    if cover and colliding and source.type in WHEEL_TYPES:
        findings += _mass_only_findings(result, colliding[0])
    mass_grams = result.manifest.geometry.mass_grams - (_mended_grams(result) if is_export else 0)
    return GameVerdict(tuple(findings), colliding, mass_grams, tuple(unchecked), cover)


def _mended_grams(result: PartResult) -> float:
    """Returns the mass that baking adds to closed meshes by mending them, where the game sums signed tetrahedra.

    A lid that crosses its own surface leaves a lobe inside out, which baking would turn over in the export.
    """
    grams = 0.0
    source = result.source
    for node, shape in zip(source.mesh_nodes, result.layout.shapes, strict=True):
        if node.mesh and shape and shape.hull and differs_from_its_mesh(shape.solid):
            vertices_m, triangles = node.mesh.placed_arrays(source.world_matrix(node.name))
            summed_m3 = abs(float(np.linalg.det(vertices_m[triangles]).sum())) / 6
            grams += 1000 * (shape.moments.volume - summed_m3) * node_material(source, node).density_kg_m3
    return grams


def _degenerate_findings(result: PartResult, triangle_count: int) -> Iterator[Finding]:
    """Counts the file's own triangles, since welding drops those whose corners coincide."""
    source = result.source
    least_m2 = degenerate_area_m2(result.layout.high_m - result.layout.low_m)
    centres_m = {}
    for node in source.mesh_nodes:
        assert node.mesh is not None
        vertices_m, triangles = node.mesh.placed_arrays(source.world_matrix(node.name))
        corners_m = vertices_m[triangles]
        centres_m[node.name] = corners_m[areas_of(vertices_m.T, triangles) < least_m2].mean(axis=1)
    count = sum(map(len, centres_m.values()))
    if count > MOST_DEGENERATE_SHARE * triangle_count:
        worst = max(centres_m, key=lambda name: len(centres_m[name]))
        values = {"found_share": count / triangle_count, "limit_share": MOST_DEGENERATE_SHARE}
        yield Finding("error", "game-degenerate", worst, values, points_m=even_sample(centres_m[worst], MOST_MARKS))


def _mass_only_findings(result: PartResult, colliding: str) -> Iterator[Finding]:
    """Reports the nodes that the enclosure rule lets collide, and that the game's one collider covers."""
    for row in result.enclosure:
        if row.role != "enclosed" and row.node_name != colliding:
            yield Finding("info", "game-mass-only", row.node_name, {"other": colliding}, points_m=row.outside_m)
