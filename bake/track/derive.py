"""Bakes a track. Baking is pure, and cheap after an edit that leaves the geometry alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from bake.formats.gltf.mesh_writer import keeps_morph_weights
from bake.geometry.types import Floats, vec3
from bake.loading.load import load
from bake.loading.references import is_vehicle
from bake.model.canonical import digest, quantity, to_json
from bake.model.findings import Finding
from bake.model.manifest import AS_SHOWN_REVISION, FIRST_REVISION
from bake.model.source import Source
from bake.part.rules.fields import is_number
from bake.part.rules.file import file_findings
from bake.support.errors import FileError, phrase
from bake.track.fields import Range, TrackFields
from bake.track.manifest import DEFAULT_GRAVITY_M_S2, Gravity, MarkerBox, TrackManifest
from bake.track.markers import (
    FULL_SIZE_KEY,
    KILL_ZONE_NAME,
    RESPAWN_POINT_NAME,
    read_box,
    read_marker,
    read_route,
    stored_direction,
)
from bake.track.meshes import exposure_of, placed_meshes
from bake.track.result import TrackResult
from bake.track.solids import read_solids
from bake.track.weather import read_weather, typed_weather

GRAVITY_M_S2 = Range(1.6, 25.0, DEFAULT_GRAVITY_M_S2)
GROUND_CELL_M = Range(2.0, 16.0, 4.0)
LARGEST_TRACK_M = (500.0, 100.0, 500.0)
MOST_COLLIDER_TRIANGLES = 500_000


def read_gravity(physics: TrackFields) -> Gravity:
    direction = None
    if physics.has("gravity_direction"):
        declared = physics.values["gravity_direction"]
        if isinstance(declared, list | tuple) and len(declared) == 3 and all(map(is_number, declared)):
            direction = stored_direction(vec3(list(declared)))
        if direction is None:
            physics.refuse("gravity_direction", "any-direction")
    strength_m_s2 = quantity(physics.within("gravity_strength_m_s2", GRAVITY_M_S2))
    return Gravity(direction or Gravity().direction, strength_m_s2)


def _limits(size_m: Floats, triangle_count: int) -> Iterator[Finding]:
    if (np.round(size_m, 3) > LARGEST_TRACK_M).any():
        values = {"size": " × ".join(f"{each:.7g}" for each in np.round(size_m, 3))}
        yield Finding("error", "track-too-large", None, values)
    if triangle_count > MOST_COLLIDER_TRIANGLES:
        counts = {"count": triangle_count, "limit": MOST_COLLIDER_TRIANGLES}
        yield Finding("error", "track-too-many-triangles", None, counts)


def _earlier_kill_zones(source: Source, manifest: TrackManifest) -> tuple[MarkerBox, ...]:
    """Returns the kill zones as baker revisions 1 and 2 read them."""
    nodes = (source.node(zone.node_name) for zone in manifest.kill_zones)
    return tuple(
        read_box(source, node, [], 1.0 if node.extras.get(FULL_SIZE_KEY) in (True, "true", "True") else 2.0)
        for node in nodes
    )


def earlier_digest(source: Source, manifest: TrackManifest) -> str:
    """Returns the digest that saved drives know a track by, from before its boxes were baked as the game reads them."""
    stored = to_json(replace(manifest, kill_zones=_earlier_kill_zones(source, manifest), baker_revision=FIRST_REVISION))
    stored["route"]["checkpoints"] = [read_marker(source, box.node_name, []) for box in manifest.route.checkpoints]
    return digest(stored)


def derive_track(source: Source) -> TrackResult:
    findings: list[Finding] = []
    root = TrackFields(source.extras, findings)
    physics = root.section("physics")
    gravity, settings, route = read_gravity(physics), read_weather(root), read_route(source, root)
    for section in (root, physics):
        if "wind_speed_n" in section.values:
            section.add_finding("wind-speed-n", "wind_speed_n")
    root.section("collision").within("ground_cell_m", GROUND_CELL_M)
    findings += (Finding("error", "node-sheared", node.name) for node in source.nodes if node.sheared is not None)
    meshes = placed_meshes(source)
    solids, sensors, magnets = read_solids(source, meshes, findings)
    shown = [node for node in source.nodes if node.in_scene]
    kill_zones = tuple(read_box(source, node, findings) for node in shown if KILL_ZONE_NAME.fullmatch(node.name))
    respawn_names = filter(RESPAWN_POINT_NAME.fullmatch, (node.name for node in shown))
    respawn_points = tuple(read_marker(source, name, findings) for name in respawn_names)
    if not solids:
        findings.append(Finding("error", "track-without-solids"))
        return TrackResult(source, None, None, (*file_findings(source, None), *findings), meshes)

    bounds_m = np.array([meshes[solid.node_name].bounds_m for solid in solids])
    low_m, high_m = bounds_m[:, 0].min(0), bounds_m[:, 1].max(0)
    findings += _limits(high_m - low_m, sum(solid.triangle_count for solid in solids))
    fixed = [meshes[solid.node_name] for solid in solids if solid.fixed]
    weather = typed_weather(settings, lambda: exposure_of(fixed, gravity.up))
    if weather.patch and weather.patch.exposure.top_m.count(None) == len(weather.patch.exposure.top_m):
        findings.append(Finding("warning", "nothing-exposed"))
    manifest = TrackManifest(
        gravity, weather, route, vec3(low_m), vec3(high_m), solids, sensors, magnets, kill_zones, respawn_points
    )
    if keeps_morph_weights(source) or route.checkpoints or kill_zones != _earlier_kill_zones(source, manifest):
        manifest = replace(manifest, baker_revision=AS_SHOWN_REVISION)
    findings = [*file_findings(source, high_m - low_m), *dict.fromkeys(findings)]
    return TrackResult(source, manifest, digest(manifest), tuple(findings), meshes)


def load_track(reference: str, read: Callable[[str], Source] = load) -> TrackResult:
    source = None if is_vehicle(reference) else read(reference)
    if source is None or source.type != "track":
        remedy = phrase("Give a model whose extras set type to track, such as builtin:track-02")
        raise FileError(reference, phrase("It is not a track"), remedy)
    return derive_track(source)
