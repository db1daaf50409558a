"""The game's published rules for a track, beyond those that baking already holds it to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import Any

import numpy as np

from bake.game.file_rules import listed_materials
from bake.geometry.arrays import ranges
from bake.geometry.transform import apply, determinant
from bake.geometry.types import Floats
from bake.loading.sizes import STANDARD_SIZE_M
from bake.model.findings import Finding
from bake.model.materials import MATERIALS
from bake.model.source import Source
from bake.part.rules.fields import is_number
from bake.track.derive import read_gravity
from bake.track.fields import TrackFields
from bake.track.manifest import START_SLOT_WIDTH_M, TrackManifest
from bake.track.result import TrackMesh

KEPT_SIZES_M = (120.0, 180.0)
GREATEST_HEIGHT_M = 100.0
SURFACE_TOLERANCE_M = 0.005
SURFACE_SEARCH_M = 0.25  # how far to look, in order to say by how much a point misses
STEEPEST_SURFACE_DEG = 60.0
LEAST_SPACING_M = 0.1
LEAST_START_WIDTH_M = 2 * START_SLOT_WIDTH_M
SMALLEST_CHECKPOINT_M = (0.1, 0.1, 1.0)
LARGEST_CHECKPOINT_SHARE = 0.1
MOST_SOLID_REGIONS = 256
MOST_ENTITIES = 100
MOST_DESTRUCTIBLES = 50
MOST_STATIC_MAGNETS = 64
MOST_ENTITY_MAGNETS = 8
MOST_TEXTURES = 16
MOST_LARGE_TEXTURES = 4
SMALL_TEXTURE_PX = 1024
ROUNDING_M = 1e-5  # of float32, at a track's size
MARKER_PREFIXES = ("RoutePoint_", "Checkpoint_", "KillZone_", "RespawnPoint_")
_UNIT_CUBE = np.array(list(product((-0.5, 0.5), repeat=3)))


def track_scale(low_m: Floats, high_m: Floats) -> float:
    """Returns the factor by which the game rescales an unmarked track with these bounds."""
    width_m, height_m, length_m = map(float, np.subtract(high_m, low_m))
    longest_m = max(width_m, length_m)
    if longest_m <= 0 or KEPT_SIZES_M[0] <= longest_m <= KEPT_SIZES_M[1]:
        return 1.0
    scale = STANDARD_SIZE_M["track"] / longest_m
    return GREATEST_HEIGHT_M / height_m if height_m * scale > GREATEST_HEIGHT_M else scale


def check_track(source: Source, image_sizes_px: Sequence[tuple[int, int]]) -> Iterator[Finding]:
    """A malformed declaration or a name without a node is passed over here, since baking reports it."""
    meshes = [
        TrackMesh(*node.mesh.placed_arrays(source.world_matrix(node.name))) for node in source.mesh_nodes if node.mesh
    ]
    if not meshes:
        return
    corners_m = np.concatenate([mesh.bounds_m for mesh in meshes])
    bounds_m = np.array([corners_m.min(axis=0), corners_m.max(axis=0)])
    root = TrackFields(source.extras)
    track = root.section("track")
    entries = [entry for entry in track.items("route").values.values() if isinstance(entry, Mapping)]
    route, checkpoints = (
        [name for name in names if isinstance(name, str) and name in source.index_of]
        for names in ((entry.get("name") for entry in entries), track.items("checkpoints").values.values())
    )
    for finding in (
        *_route_on_surface(source, route, meshes, np.array(read_gravity(root.section("physics")).up)),
        *_route_shape(source, route, entries, is_loop=track.values.get("lap_mode") == "loop"),
        *_empties(source, route, checkpoints),
        *_checkpoints(source, checkpoints, bounds_m),
        *_zones(source, bounds_m),
        *_budgets(source),
        *_textures(image_sizes_px),
    ):
        is_unplaced = finding.node and finding.points_m is None
        yield replace(finding, points_m=_positions_m(source, str(finding.node))) if is_unplaced else finding


def _positions_m(source: Source, *names: str) -> Floats:
    return np.array([source.world_matrix(name)[:3, 3] for name in names])


def _metres(size_m: Floats | Sequence[float]) -> str:
    return " × ".join(f"{each:.4g}" for each in size_m)


def _nearest_surfaces(points_m: Floats, meshes: list[TrackMesh], up: Floats, reach_m: float) -> tuple[Floats, Floats]:
    """Returns each point's distance to the nearest triangle within reach, or infinity, and the least lean in degrees.

    As in the game, the lean is that of the triangle within reach whose front faces most nearly `up`.
    """
    from trimesh.triangles import closest_point

    gaps_m = np.full(len(points_m), np.inf)
    rises = np.full(len(points_m), -1.0)
    if not len(points_m):
        return gaps_m, rises
    axis = int(np.ptp(points_m, axis=0).argmax())
    order = np.argsort(points_m[:, axis])
    sorted_m = points_m[order, axis]
    for mesh in meshes:
        along_m = mesh.vertices_m[:, axis][mesh.triangles]
        first = np.searchsorted(sorted_m, along_m.min(axis=1) - reach_m)
        count = np.searchsorted(sorted_m, along_m.max(axis=1) + reach_m, side="right") - first
        for triangle, place in ranges(first, count):
            point = order[place]
            corners_m = mesh.vertices_m[mesh.triangles[triangle]] - points_m[point, None]
            is_near = ((corners_m.min(axis=1) <= reach_m) & (corners_m.max(axis=1) >= -reach_m)).all(axis=1)
            point = point[is_near]
            corners = corners_m[is_near] / reach_m  # trimesh's tolerances are absolute
            normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
            with np.errstate(divide="ignore", invalid="ignore"):  # a triangle without area gives NaN, and is left out
                rise = normals @ up / np.linalg.norm(normals, axis=1)
                gap = np.linalg.norm(closest_point(corners, np.zeros((len(corners), 3))), axis=1)
            within = (gap <= 1) & np.isfinite(rise)
            np.minimum.at(gaps_m, point[within], gap[within] * reach_m)
            np.maximum.at(rises, point[within], rise[within])
    return gaps_m, np.degrees(np.arccos(rises.clip(-1, 1)))


def _route_on_surface(source: Source, route: list[str], meshes: list[TrackMesh], up: Floats) -> Iterator[Finding]:
    points_m = _positions_m(source, *route)
    gaps_m, leans_deg = _nearest_surfaces(points_m, meshes, up, SURFACE_TOLERANCE_M + ROUNDING_M)
    is_off = np.isinf(gaps_m)
    gaps_m[is_off] = _nearest_surfaces(points_m[is_off], meshes, up, SURFACE_SEARCH_M)[0]
    for name, off, gap_m, lean_deg in zip(route, is_off, gaps_m.tolist(), leans_deg.tolist(), strict=True):
        values: dict[str, object]
        if off:
            variant = "far" if np.isinf(gap_m) else "near"
            values = {"variant": variant, "gap_m": min(gap_m, SURFACE_SEARCH_M), "limit_m": SURFACE_TOLERANCE_M}
            yield Finding("error", "game-route-off-surface", name, values)
        elif lean_deg > STEEPEST_SURFACE_DEG + 0.01:
            values = {"lean_deg": lean_deg, "limit_deg": STEEPEST_SURFACE_DEG}
            yield Finding("warning", "game-route-steep", name, values)


def _route_shape(source: Source, route: list[str], entries: list[Any], *, is_loop: bool) -> Iterator[Finding]:
    for before, name in pairwise(route):
        ends_m = _positions_m(source, before, name)
        gap_m = float(np.linalg.norm(ends_m[1] - ends_m[0]))
        if gap_m < LEAST_SPACING_M - ROUNDING_M:
            values = {"other": before, "gap_m": gap_m, "limit_m": LEAST_SPACING_M}
            yield Finding("error", "game-route-too-close", name, values, points_m=ends_m)
    if is_loop and len(entries) < 3:
        yield Finding("error", "game-loop-too-short", None, {"count": len(entries)})
    width_m: Any = entries[0].get("width_m") if entries else None
    if route and is_number(width_m) and width_m < LEAST_START_WIDTH_M - 1e-9:
        widths = {"width_m": width_m, "limit_m": LEAST_START_WIDTH_M}
        yield Finding("error", "game-start-too-narrow", route[0], widths)


def _empties(source: Source, route: list[str], checkpoints: list[str]) -> Iterator[Finding]:
    lists = (("RoutePoint_", "track.route", set(route)), ("Checkpoint_", "track.checkpoints", set(checkpoints)))
    listed = {*route, *checkpoints}
    for name in (node.name for node in source.empties):
        for prefix, field, members in lists:
            if name.startswith(prefix) and name not in members:
                yield Finding("error", "game-empty-unlisted", name, {"field": field})
        if (name in listed or name.startswith(MARKER_PREFIXES)) and determinant(source.world_matrix(name)) < 0:
            yield Finding("error", "game-empty-mirrored", name)


def _box_size_m(source: Source, name: str) -> Floats:
    """The game takes the scale for the box's full size."""
    return np.asarray(np.linalg.norm(source.world_matrix(name)[:3, :3], axis=0))


def _inside_bounds(source: Source, name: str, bounds_m: Floats, variant: str) -> Iterator[Finding]:
    points_m = apply(source.world_matrix(name), _UNIT_CUBE) if variant == "box" else _positions_m(source, name)
    beyond_m = float(np.maximum(bounds_m[0] - points_m, points_m - bounds_m[1]).max())
    if beyond_m > ROUNDING_M:
        values = {"variant": variant, "beyond": f"{beyond_m:.4g}", "size": _metres(_box_size_m(source, name))}
        yield Finding("error", "game-outside-bounds", name, values, points_m=points_m)


def _checkpoints(source: Source, checkpoints: list[str], bounds_m: Floats) -> Iterator[Finding]:
    largest_m = (bounds_m[1] - bounds_m[0]) * LARGEST_CHECKPOINT_SHARE
    for name in checkpoints:
        if source.node(name).mesh:
            yield Finding("error", "game-checkpoint-mesh", name)
            continue
        size_m = _box_size_m(source, name)
        corners_m = apply(source.world_matrix(name), _UNIT_CUBE)
        if (size_m + ROUNDING_M < SMALLEST_CHECKPOINT_M).any():
            values = {"variant": "small", "size": _metres(size_m), "limit": _metres(SMALLEST_CHECKPOINT_M)}
            yield Finding("error", "game-checkpoint-size", name, values, points_m=corners_m)
        if (size_m - ROUNDING_M > largest_m).any():
            values = {"variant": "large", "size": _metres(size_m), "limit": _metres(largest_m)}
            yield Finding("error", "game-checkpoint-size", name, values, points_m=corners_m)
        yield from _inside_bounds(source, name, bounds_m, "box")


def _zones(source: Source, bounds_m: Floats) -> Iterator[Finding]:
    for node in source.nodes:
        if node.name.startswith("KillZone_") and node.mesh:
            yield Finding("warning", "game-kill-zone-mesh", node.name)
        elif node.name.startswith("KillZone_"):
            yield from _inside_bounds(source, node.name, bounds_m, "box")
    for node in source.empties:
        if node.name.startswith("RespawnPoint_"):
            yield from _inside_bounds(source, node.name, bounds_m, "point")


def _entity_of(source: Source, name: str | None) -> str | None:
    while name is not None and source.node(name).extras.get("entity_type") is None:
        name = source.node(name).parent
    return name


def _over_budget(variant: str, count: int, limit: int, node: str | None = None) -> Iterator[Finding]:
    if count > limit:
        yield Finding("error", "game-track-budget", node, {"variant": variant, "count": count, "limit": limit})


def _budgets(source: Source) -> Iterator[Finding]:
    listed = listed_materials(source.extras)
    regions = 0
    for node in source.mesh_nodes:
        material = MATERIALS.get(str(listed.get(node.name) or source.extras.get("material")))
        regions += not (material and material.is_fluid) and _entity_of(source, node.name) is None
    entities = [node.extras for node in source.nodes if node.extras.get("entity_type") is not None]
    destructibles = sum(bool(each.get("destructible")) and each.get("physics") != "visual_only" for each in entities)
    yield from _over_budget("regions", regions, MOST_SOLID_REGIONS)
    yield from _over_budget("entities", len(entities), MOST_ENTITIES)
    yield from _over_budget("destructibles", destructibles, MOST_DESTRUCTIBLES)


def check_magnets(source: Source, manifest: TrackManifest) -> Iterator[Finding]:
    """A magnet is static unless an entity moves it or can be destroyed with it."""
    names = {magnet.node_name for magnet in manifest.magnets}
    static_count = sum(solid.fixed for solid in manifest.solids if solid.node_name in names)
    yield from _over_budget("magnets", static_count, MOST_STATIC_MAGNETS)
    for entity, count in Counter(_entity_of(source, name) for name in sorted(names)).items():
        if entity is not None:
            yield from _over_budget("entity-magnets", count, MOST_ENTITY_MAGNETS, entity)


def _textures(sizes_px: Sequence[tuple[int, int]]) -> Iterator[Finding]:
    """The two budgets cannot be mixed: one large texture puts all of them under the smaller count."""
    largest_px = max(map(max, sizes_px), default=0)
    if len(sizes_px) > (MOST_TEXTURES if largest_px <= SMALL_TEXTURE_PX else MOST_LARGE_TEXTURES):
        yield Finding("error", "game-track-textures", None, {"count": len(sizes_px), "largest": largest_px})
