"""The nodes that mark places on a track: route points, checkpoints, kill zones and respawn points."""

import math
import re

import numpy as np

from bake.geometry.transform import NO_ROTATION, Transform, apply, decompose
from bake.geometry.types import Vec3
from bake.model.canonical import components, position, quantity, vector
from bake.model.findings import Finding
from bake.model.source import Node, Source
from bake.track.fields import TrackFields
from bake.track.manifest import START_SLOT_WIDTH_M, Marker, MarkerBox, Route, RoutePoint

KILL_ZONE_NAME = re.compile(r"KillZone_\d+(\.\d{3,})?")  # Blender adds ".001" to a copy
RESPAWN_POINT_NAME = re.compile(r"RespawnPoint_\d+(\.\d{3,})?")
# Before baker revision 3, an empty kill zone without this extra was twice the game's size. With it, digests stay.
FULL_SIZE_KEY = "open4wd_full_size"
FARTHEST_M = 1e6  # beyond this, whole nanometres are finer than a float


def stored_direction(along: Vec3) -> Vec3 | None:
    """Scales a vector to length 1 and rounds it as a manifest does. A zero vector gives None."""
    largest = max(map(abs, along))
    if not largest:
        return None
    x, y, z = (each / largest for each in along)
    length = math.sqrt(x * x + y * y + z * z)
    return vector((x / length, y / length, z / length))


def _pose(source: Source, name: str, findings: list[Finding]) -> Transform:
    matrix = source.world_matrix(name)
    if not (abs(matrix) < FARTHEST_M).all():
        findings.append(Finding("error", "track-node-out-of-reach", name))
        return Transform()
    pose = decompose(matrix)
    if pose is None:
        findings.append(Finding("error", "marker-distorted", name, points_m=matrix[None, :3, 3]))
    x, y, z, w = components(pose.rotation if pose else NO_ROTATION)
    return Transform(position(matrix[:3, 3]), (x, y, z, w), pose.scale if pose else (1.0, 1.0, 1.0))


def read_marker(source: Source, name: str, findings: list[Finding]) -> Marker:
    pose = _pose(source, name, findings)
    return Marker(name, pose.translation_m, pose.rotation)


def _named_node(source: Source, fields: TrackFields, key: str, *, must_be_empty: bool) -> Node | None:
    name = fields.values.get(key)
    node = source.node(name) if isinstance(name, str) and name in source.index_of else None
    if node is None or not node.in_scene:
        fields.add_finding("route-node", key, variant="missing")
        return None
    if must_be_empty and node.mesh is not None:
        fields.add_finding("route-node", key, variant="mesh")
    return node


def _route_point(source: Source, entry: TrackFields) -> RoutePoint | None:
    entry.require("name", "width_m")
    width_m = min(entry.positive_number("width_m", START_SLOT_WIDTH_M) or START_SLOT_WIDTH_M, FARTHEST_M)
    if not (entry.has("name") and (node := _named_node(source, entry, "name", must_be_empty=True))):
        return None
    marker = read_marker(source, node.name, entry.findings)
    return RoutePoint(marker.node_name, marker.position_m, marker.rotation, quantity(width_m))


def read_route(source: Source, root: TrackFields) -> Route:
    if not root.has("track"):
        root.findings.append(Finding("error", "route-missing"))
        return Route("fixed", "linear", ())
    track = root.section("track")
    track.require("type", "route")
    entries, checkpoints = track.items("route"), track.items("checkpoints")
    points = (_route_point(source, entries.section(key)) for key in entries.values)
    nodes = (_named_node(source, checkpoints, key, must_be_empty=False) for key in checkpoints.values)
    route = Route(
        track.one_of("type", ("fixed", "open")),
        track.one_of("lap_mode", ("linear", "loop")),
        tuple(filter(None, points)),
        tuple(read_box(source, node, root.findings) for node in nodes if node),
    )
    count = len(entries.values)
    if track.has("route") and (count < 2 or (route.type == "open" and count > 2)):
        track.add_finding("route-length", "route", variant=route.type, count=count)
    if route.type == "open" and route.lap_mode == "loop":
        track.add_finding("open-track-loops", "lap_mode")
    if route.points and not route.start_slots:
        values = {"width_m": route.start.width_m, "slot_m": START_SLOT_WIDTH_M}
        root.findings.append(Finding("warning", "start-too-narrow", route.start.node_name, values))
    return route


def read_box(source: Source, node: Node, findings: list[Finding], empty_size: float = 1.0) -> MarkerBox:
    """A mesh stands for the box around it in its own frame. An empty's scale is its box's full size, as in the game."""
    pose = _pose(source, node.name, findings)
    high = np.full(3, empty_size / 2)
    low = -high
    if node.mesh is not None and node.mesh.triangle_count:
        vertices = np.nan_to_num(node.mesh.placed_arrays(np.eye(4))[0]).clip(-FARTHEST_M, FARTHEST_M)
        low, high = vertices.min(0), vertices.max(0)
    centre_m = apply(pose.matrix(), (low + high)[None] / 2)[0]
    half_extents_m = np.abs((high - low) / 2 * pose.scale)
    return MarkerBox(node.name, position(centre_m), pose.rotation, position(half_extents_m))
