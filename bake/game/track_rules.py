"""The game's published rules for a track, beyond those that baking already holds it to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import Any

import numpy as np

from bake.game.file_rules import listed_materials
from bake.game.track_scene import GameNode, GameScene, nearest_surfaces
from bake.geometry.transform import apply, determinant
from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.materials import MATERIALS
from bake.part.rules.fields import is_number
from bake.track.manifest import START_SLOT_WIDTH_M, TrackManifest

KEPT_SIZES_M = (120.0, 180.0)
STANDARD_SIZE_M = 150.0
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
    scale = STANDARD_SIZE_M / longest_m
    return GREATEST_HEIGHT_M / height_m if height_m * scale > GREATEST_HEIGHT_M else scale


def check_track(scene: GameScene) -> list[Finding]:
    """A malformed declaration or a name without a node is passed over here, since baking reports it."""
    meshes = [node for node in scene.nodes if node.vertices_m is not None and len(node.vertices_m)]
    if not meshes:
        return []
    corners_m = np.concatenate([_corners_m(node) for node in meshes])
    bounds_m = np.array([corners_m.min(axis=0), corners_m.max(axis=0)])
    by_name = {node.name: node for node in scene.nodes}
    track = _section(scene.extras, "track")
    entries = [entry for entry in _list(track, "route") if isinstance(entry, Mapping)]
    route = _nodes_named(by_name, [entry.get("name") for entry in entries])
    checkpoints = _nodes_named(by_name, _list(track, "checkpoints"))
    return [
        *_route_on_surface(route, meshes, _up(scene)),
        *_route_shape(route, entries, is_loop=track.get("lap_mode") == "loop"),
        *_empties(scene, route, checkpoints),
        *_checkpoints(checkpoints, bounds_m),
        *_kill_zones(scene, bounds_m),
        *_respawn_points(scene, bounds_m),
        *_budgets(scene, meshes, by_name),
        *_textures(scene.image_sizes_px),
    ]


def _section(extras: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    value = extras.get(key)
    return value if isinstance(value, Mapping) else {}


def _list(extras: Mapping[str, Any], key: str) -> Sequence[Any]:
    value = extras.get(key)
    return value if isinstance(value, list | tuple) else ()


def _nodes_named(by_name: Mapping[str, GameNode], names: Sequence[object]) -> list[GameNode]:
    return [by_name[name] for name in names if isinstance(name, str) and name in by_name]


def _corners_m(node: GameNode) -> Floats:
    assert node.vertices_m is not None
    return np.array([node.vertices_m.min(axis=0), node.vertices_m.max(axis=0)])


def _position_m(node: GameNode) -> Floats:
    """Returns a node's place as a (1, 3) array, which a finding can point at."""
    return node.world[None, :3, 3]


def _metres(size_m: Floats | Sequence[float]) -> str:
    return " × ".join(f"{each:.4g}" for each in size_m)


def _up(scene: GameScene) -> Floats:
    down = _list(_section(scene.extras, "physics"), "gravity_direction")
    if len(down) != 3 or not all(map(is_number, down)) or not any(down):
        return np.array([0.0, 1.0, 0.0])
    up = -np.array(down, np.float64) / max(map(abs, down))
    return np.asarray(up / np.linalg.norm(up))


def _route_on_surface(route: list[GameNode], meshes: list[GameNode], up: Floats) -> Iterator[Finding]:
    if not route:
        return
    points_m = np.concatenate([_position_m(node) for node in route])
    gaps_m, leans_deg = nearest_surfaces(points_m, meshes, up, SURFACE_TOLERANCE_M + ROUNDING_M)
    is_off = np.isinf(gaps_m)
    gaps_m[is_off] = nearest_surfaces(points_m[is_off], meshes, up, SURFACE_SEARCH_M)[0]
    for node, off, gap_m, lean_deg in zip(route, is_off, gaps_m.tolist(), leans_deg.tolist(), strict=True):
        values: dict[str, object]
        if off:
            variant = "far" if np.isinf(gap_m) else "near"
            values = {"variant": variant, "gap_m": min(gap_m, SURFACE_SEARCH_M), "limit_m": SURFACE_TOLERANCE_M}
            yield Finding("error", "game-route-off-surface", node.name, values, points_m=_position_m(node))
        elif lean_deg > STEEPEST_SURFACE_DEG + 0.01:
            values = {"lean_deg": lean_deg, "limit_deg": STEEPEST_SURFACE_DEG}
            yield Finding("warning", "game-route-steep", node.name, values, points_m=_position_m(node))


def _route_shape(route: list[GameNode], entries: list[Mapping[str, Any]], *, is_loop: bool) -> Iterator[Finding]:
    for before, node in pairwise(route):
        ends_m = np.concatenate([_position_m(before), _position_m(node)])
        gap_m = float(np.linalg.norm(ends_m[1] - ends_m[0]))
        if gap_m < LEAST_SPACING_M - ROUNDING_M:
            values = {"other": before.name, "gap_m": gap_m, "limit_m": LEAST_SPACING_M}
            yield Finding("error", "game-route-too-close", node.name, values, points_m=ends_m)
    if is_loop and len(entries) < 3:
        yield Finding("error", "game-loop-too-short", None, {"count": len(entries)})
    width_m: Any = entries[0].get("width_m") if entries else None
    if route and is_number(width_m) and width_m < LEAST_START_WIDTH_M - 1e-9:
        widths = {"width_m": width_m, "limit_m": LEAST_START_WIDTH_M}
        yield Finding("error", "game-start-too-narrow", route[0].name, widths, points_m=_position_m(route[0]))


def _empties(scene: GameScene, route: list[GameNode], checkpoints: list[GameNode]) -> Iterator[Finding]:
    lists = (("RoutePoint_", "track.route", set(route)), ("Checkpoint_", "track.checkpoints", set(checkpoints)))
    listed = {*route, *checkpoints}
    for node in scene.nodes:
        if node.vertices_m is not None:
            continue
        for prefix, field, members in lists:
            if node.name.startswith(prefix) and node not in members:
                yield Finding("error", "game-empty-unlisted", node.name, {"field": field}, points_m=_position_m(node))
        if (node in listed or node.name.startswith(MARKER_PREFIXES)) and determinant(node.world) < 0:
            yield Finding("error", "game-empty-mirrored", node.name, points_m=_position_m(node))


def _box_size_m(node: GameNode) -> Floats:
    """The game takes the scale for the box's full size."""
    return np.asarray(np.linalg.norm(node.world[:3, :3], axis=0))


def _inside_bounds(node: GameNode, points_m: Floats, bounds_m: Floats, variant: str) -> Iterator[Finding]:
    beyond_m = float(np.maximum(bounds_m[0] - points_m, points_m - bounds_m[1]).max())
    if beyond_m > ROUNDING_M:
        values = {"variant": variant, "beyond": f"{beyond_m:.4g}", "size": _metres(_box_size_m(node))}
        yield Finding("error", "game-outside-bounds", node.name, values, points_m=points_m)


def _checkpoints(checkpoints: list[GameNode], bounds_m: Floats) -> Iterator[Finding]:
    largest_m = (bounds_m[1] - bounds_m[0]) * LARGEST_CHECKPOINT_SHARE
    for node in checkpoints:
        if node.vertices_m is not None:
            yield Finding("error", "game-checkpoint-mesh", node.name, points_m=_position_m(node))
            continue
        size_m = _box_size_m(node)
        corners_m = apply(node.world, _UNIT_CUBE)
        if (size_m + ROUNDING_M < SMALLEST_CHECKPOINT_M).any():
            values = {"variant": "small", "size": _metres(size_m), "limit": _metres(SMALLEST_CHECKPOINT_M)}
            yield Finding("error", "game-checkpoint-size", node.name, values, points_m=corners_m)
        if (size_m - ROUNDING_M > largest_m).any():
            values = {"variant": "large", "size": _metres(size_m), "limit": _metres(largest_m)}
            yield Finding("error", "game-checkpoint-size", node.name, values, points_m=corners_m)
        yield from _inside_bounds(node, corners_m, bounds_m, "box")


def _kill_zones(scene: GameScene, bounds_m: Floats) -> Iterator[Finding]:
    for node in scene.nodes:
        if not node.name.startswith("KillZone_"):
            continue
        if node.vertices_m is not None:
            yield Finding("warning", "game-kill-zone-mesh", node.name, points_m=_position_m(node))
            continue
        yield from _inside_bounds(node, apply(node.world, _UNIT_CUBE), bounds_m, "box")


def _respawn_points(scene: GameScene, bounds_m: Floats) -> Iterator[Finding]:
    for node in scene.nodes:
        if node.name.startswith("RespawnPoint_") and node.vertices_m is None:
            yield from _inside_bounds(node, _position_m(node), bounds_m, "point")


def _entity_of(node: GameNode, by_name: Mapping[str, GameNode]) -> str | None:
    for _ in by_name:  # a bounded walk, since two nodes with one name could make a ring of parents
        if node.extras.get("entity_type") is not None:
            return node.name
        if node.parent is None or node.parent not in by_name:
            break
        node = by_name[node.parent]
    return None


def _budgets(scene: GameScene, meshes: list[GameNode], by_name: Mapping[str, GameNode]) -> Iterator[Finding]:
    listed = listed_materials(scene.extras)
    regions = 0
    for node in meshes:
        material = MATERIALS.get(str(listed.get(node.name) or scene.extras.get("material")))
        regions += not (material and material.is_fluid) and _entity_of(node, by_name) is None
    entities = [node.extras for node in scene.nodes if node.extras.get("entity_type") is not None]
    destructibles = sum(bool(each.get("destructible")) and each.get("physics") != "visual_only" for each in entities)
    for variant, count, limit in (
        ("regions", regions, MOST_SOLID_REGIONS),
        ("entities", len(entities), MOST_ENTITIES),
        ("destructibles", destructibles, MOST_DESTRUCTIBLES),
    ):
        if count > limit:
            yield Finding("error", "game-track-budget", None, {"variant": variant, "count": count, "limit": limit})


def check_magnets(scene: GameScene, manifest: TrackManifest) -> Iterator[Finding]:
    """A magnet is static unless an entity moves it or can be destroyed with it."""
    by_name = {node.name: node for node in scene.nodes}
    names = {magnet.node_name for magnet in manifest.magnets}
    if (count := sum(solid.fixed for solid in manifest.solids if solid.node_name in names)) > MOST_STATIC_MAGNETS:
        values = {"variant": "magnets", "count": count, "limit": MOST_STATIC_MAGNETS}
        yield Finding("error", "game-track-budget", None, values)
    for entity, count in Counter(_entity_of(by_name[name], by_name) for name in sorted(names)).items():
        if entity is not None and count > MOST_ENTITY_MAGNETS:
            values = {"variant": "entity-magnets", "count": count, "limit": MOST_ENTITY_MAGNETS}
            yield Finding("error", "game-track-budget", entity, values)


def _textures(sizes_px: Sequence[tuple[int, int]]) -> Iterator[Finding]:
    """The two budgets cannot be mixed: one large texture puts all of them under the smaller count."""
    largest_px = max(map(max, sizes_px), default=0)
    if len(sizes_px) > (MOST_TEXTURES if largest_px <= SMALL_TEXTURE_PX else MOST_LARGE_TEXTURES):
        yield Finding("error", "game-track-textures", None, {"count": len(sizes_px), "largest": largest_px})
