"""A track's PhysicsManifest: all that the simulation knows of it. Values are as stored, so already rounded."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

from bake.geometry.types import Quat, Vec3
from bake.model.canonical import position
from bake.model.manifest import FIRST_REVISION, MANIFEST_VERSION

FRAMES_PER_SECOND = 60
DEFAULT_GRAVITY_M_S2 = 9.81
START_SLOT_WIDTH_M = 0.18

WeatherType = Literal["normal", "rain", "snow"]


@dataclass(frozen=True)
class Gravity:
    direction: Vec3 = (0.0, -1.0, 0.0)
    strength_m_s2: float = DEFAULT_GRAVITY_M_S2

    @property
    def up(self) -> Vec3:
        x, y, z = self.direction
        return 0.0 - x, 0.0 - y, 0.0 - z

    @property
    def vector_m_s2(self) -> Vec3:
        x, y, z = self.direction
        return x * self.strength_m_s2, y * self.strength_m_s2, z * self.strength_m_s2


def plane_axes(up: Vec3) -> tuple[Vec3, Vec3]:
    """Returns the grid's column and row directions: X laid into the plane (Y, if `up` is near X), and that × `up`."""
    x, y, z = up
    a, b, c = (y * y + z * z, -x * y, -x * z) if abs(x) < 0.9 else (-x * y, x * x + z * z, -y * z)
    length = math.sqrt(a * a + b * b + c * c)
    a, b, c = a / length, b / length, c / length
    return (a, b, c), (b * z - c * y, c * x - a * z, a * y - b * x)


@dataclass(frozen=True)
class Exposure:
    """Tells where weather lands. `top_m` holds row-major heights along `up`, and None where no patch can lie."""

    resolution: int
    origin_m: tuple[float, float]
    cell_m: tuple[float, float]
    up: Vec3
    top_m: tuple[float | None, ...] = field(repr=False)

    @cached_property
    def axes(self) -> tuple[Vec3, Vec3]:
        return plane_axes(self.up)

    def point_m(self, cell: int) -> Vec3 | None:
        """Returns the centre of a cell on its exposed surface, to 1 nm."""
        top_m = self.top_m[cell]
        if top_m is None:
            return None
        row, column = divmod(cell, self.resolution)
        across_m = self.origin_m[0] + (column + 0.5) * self.cell_m[0]
        along_m = self.origin_m[1] + (row + 0.5) * self.cell_m[1]
        return position(
            across_m * across + along_m * along + top_m * up
            for across, along, up in zip(*self.axes, self.up, strict=True)
        )

    def cell_at(self, point_m: Vec3) -> int | None:
        """Finds the cell that a point lies over or under."""
        x, y, z = point_m
        column, row = (
            (x * a + y * b + z * c - origin_m) / cell_m if cell_m else -1.0
            for (a, b, c), origin_m, cell_m in zip(self.axes, self.origin_m, self.cell_m, strict=True)
        )
        inside = 0 <= column < self.resolution and 0 <= row < self.resolution
        return int(row) * self.resolution + int(column) if inside else None


@dataclass(frozen=True)
class PatchRules:
    spawn_rate_per_minute_x1000: int
    lifetime_frames: int
    radius_m: float
    friction_modifier: float
    rolling_modifier: float
    exposure: Exposure


@dataclass(frozen=True)
class Weather:
    type: WeatherType = "normal"
    temperature_c: float = 20.0
    wind_velocity_mps: Vec3 = (0.0, 0.0, 0.0)
    patch: PatchRules | None = None


@dataclass(frozen=True)
class Marker:
    """Holds a node's pose in the world: its −Z is forward and its +Y is up."""

    node_name: str
    position_m: Vec3
    rotation: Quat


@dataclass(frozen=True)
class RoutePoint(Marker):
    width_m: float


@dataclass(frozen=True)
class MarkerBox(Marker):
    """A kill zone turns with its node. A checkpoint does not: its box lies along the world's axes."""

    half_extents_m: Vec3


@dataclass(frozen=True)
class Route:
    """`points` are in driving order; the first is the start and the last the finish."""

    type: Literal["open", "fixed"]
    lap_mode: Literal["linear", "loop"]
    points: tuple[RoutePoint, ...]
    checkpoints: tuple[MarkerBox, ...] = ()

    @property
    def start(self) -> RoutePoint:
        return self.points[0]

    @property
    def legs(self) -> list[tuple[RoutePoint, RoutePoint]]:
        """Pairs each point with the next, back to the start on a loop, except where the two coincide."""
        points = (*self.points, *self.points[:1]) if self.lap_mode == "loop" else self.points
        return [(start, end) for start, end in pairwise(points) if start.position_m != end.position_m]

    @property
    def length_m(self) -> float:
        """The length of one lap is measured along the chords."""
        chords_m = (zip(start.position_m, end.position_m, strict=True) for start, end in self.legs)
        return sum(math.sqrt(sum((b - a) * (b - a) for a, b in chord_m)) for chord_m in chords_m)

    @property
    def start_slots(self) -> int:
        """Counts the cars that can stand abreast at the start."""
        return int(self.start.width_m / START_SLOT_WIDTH_M + 1e-6)


@dataclass(frozen=True)
class TrackSolid:
    """A solid is a mesh node that collides. `geometry_sha256` (`TrackMesh.sha256`) pins its triangles in the GLB.

    One that is not `fixed` belongs to a moving or destructible entity: it gives no shelter and takes no patch.
    """

    node_name: str
    source_node_index: int
    material: str
    triangle_count: int
    geometry_sha256: str
    fixed: bool = True


@dataclass(frozen=True)
class Magnet:
    """The solid of the same name attracts. `position_m` is the centre of its bounds, and `north` its local +Y."""

    node_name: str
    strength_n: float
    position_m: Vec3
    north: Vec3


@dataclass(frozen=True)
class TrackManifest:
    """The bounds are those of the solids. `sensors` are the fluid nodes, which do not collide."""

    gravity: Gravity
    weather: Weather
    route: Route
    aabb_min_m: Vec3
    aabb_max_m: Vec3
    solids: tuple[TrackSolid, ...]
    sensors: tuple[TrackSolid, ...] = ()
    magnets: tuple[Magnet, ...] = ()
    kill_zones: tuple[MarkerBox, ...] = ()
    respawn_points: tuple[Marker, ...] = ()
    type: Literal["track"] = "track"
    version: int = MANIFEST_VERSION
    baker_revision: int = FIRST_REVISION
