"""Where the cars drive: a baked track, or the built-in straight."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from bake.geometry.transform import NO_ROTATION
from bake.geometry.types import Quat, Vec3
from bake.model.canonical import digest
from bake.model.findings import has_error
from bake.support.errors import phrase
from bake.track.manifest import (
    START_SLOT_WIDTH_M,
    Gravity,
    Marker,
    MarkerBox,
    Route,
    RoutePoint,
    TrackManifest,
    TrackSolid,
    Weather,
)
from bake.track.result import TrackMesh, TrackResult
from sim.aero import STILL
from sim.drive.errors import DriveError
from sim.vectors import minus, rotate, unrotate

START_HEIGHT_M = 0.05
STRAIGHT_LENGTH_M = 100
STRAIGHT_WIDTH_M = 1.62
STRAIGHT_WALL_HEIGHT_M = 0.06
STRAIGHT_RUN_OFF_M = 2  # before the start and after the finish


@dataclass(frozen=True)
class Start:
    """Where a car's origin begins, and how it is moving."""

    position_m: Vec3
    rotation: Quat = NO_ROTATION
    velocity_mps: Vec3 = STILL

    @staticmethod
    def at(marker: Marker, right_m: float = 0.0, up_m: float = START_HEIGHT_M) -> "Start":
        (x, y, z), (dx, dy, dz) = marker.position_m, rotate(marker.rotation, (right_m, up_m, 0.0))
        return Start((x + dx, y + dy, z + dz), marker.rotation)


@dataclass(frozen=True, eq=False)
class Course:
    """`meshes` are the solids' triangles. `endless_floor` is the material of a half-space below y = 0, if any.

    If a study changed the weather, `declared_digest` is the track's own digest, which still seeds the patches.
    """

    manifest: TrackManifest
    digest: str
    meshes: Mapping[str, TrackMesh] = field(repr=False)
    endless_floor: str | None = None
    declared_digest: str = ""

    @staticmethod
    def of(track: TrackResult) -> "Course":
        manifest = track.manifest
        if manifest is None or track.digest is None or has_error(track.findings):
            raise DriveError(phrase("The track has errors. Fix them in the Weather workspace, or choose another."))
        meshes = {solid.node_name: track.meshes[solid.node_name] for solid in manifest.solids}
        if any(meshes[solid.node_name].sha256 != solid.geometry_sha256 for solid in manifest.solids):
            raise DriveError(phrase("The track's triangles are not those of its manifest. Bake it again."))
        return Course(manifest, track.digest, meshes)

    def lane_at(self, position_m: Vec3) -> int:
        """Numbers the start slot that holds this point, from 1 on the left. A line between two counts to the right."""
        route = self.manifest.route
        right_m = unrotate(route.start.rotation, minus(position_m, route.start.position_m))[0]
        slots = max(route.start_slots, 1)
        return min(max(int(right_m / START_SLOT_WIDTH_M + slots / 2 + 1.01), 1), slots)

    def slot_offsets_m(self, cars: int) -> list[float]:
        """Returns how far right of the start point each car lines up."""
        route = self.manifest.route
        if cars > max(route.start_slots, 1):
            raise DriveError(
                phrase("The start of this track is too narrow for {cars} cars. Use at most {slots}, or widen it."),
                cars=cars,
                slots=max(route.start_slots, 1),
            )
        return [(slot - (cars - 1) / 2) * START_SLOT_WIDTH_M for slot in range(cars)]


def _wall(x_m: float) -> TrackMesh:
    """Builds a wall in pieces of a metre, because the engine's precision falls with a triangle's size."""
    along = np.arange(STRAIGHT_RUN_OFF_M, -STRAIGHT_LENGTH_M - STRAIGHT_RUN_OFF_M - 1, -1.0)
    heights = np.tile([0.0, STRAIGHT_WALL_HEIGHT_M], len(along))
    vertices = np.column_stack([np.full(len(heights), x_m), heights, np.repeat(along, 2)])
    triangles = 2 * np.arange(len(along) - 1)[:, None, None] + np.array([[0, 2, 3], [0, 3, 1]])
    return TrackMesh(vertices, triangles.reshape(-1, 3)[:, :: 1 if x_m < 0 else -1].astype(np.int32))


def straight(width_m: float = STRAIGHT_WIDTH_M) -> Course:
    """Builds level asphalt between two plastic walls. A car that runs past the finish is put back at the start."""
    meshes = {"LeftWall": _wall(-width_m / 2), "RightWall": _wall(width_m / 2)}
    ends = (
        RoutePoint("Start", STILL, NO_ROTATION, width_m),
        RoutePoint("Finish", (0.0, 0.0, -STRAIGHT_LENGTH_M), NO_ROTATION, width_m),
    )
    far_m, near_m = -STRAIGHT_LENGTH_M - STRAIGHT_RUN_OFF_M, STRAIGHT_RUN_OFF_M
    manifest = TrackManifest(
        Gravity(),
        Weather(),
        Route("open", "linear", ends),
        (-width_m / 2, 0.0, far_m),
        (width_m / 2, STRAIGHT_WALL_HEIGHT_M, near_m),
        tuple(
            TrackSolid(name, k, "abs", len(mesh.triangles), mesh.sha256)
            for k, (name, mesh) in enumerate(meshes.items())
        ),
        kill_zones=(
            MarkerBox("PastTheFinish", (0.0, 0.0, far_m - 50), NO_ROTATION, (1000.0, 1000.0, 50.0)),
            MarkerBox("BehindTheStart", (0.0, 0.0, near_m + 50), NO_ROTATION, (1000.0, 1000.0, 50.0)),
        ),
    )
    return Course(manifest, digest(["straight", width_m]), meshes, "asphalt")
