"""What a drive reports, as plain values: a frame to draw and plot, and a comparison of two builds."""

from typing import NamedTuple

from bake.geometry.types import Vec3
from sim.aero import AeroForces
from sim.drive.state import CarState
from sim.weather import WeatherPatch

GLANCE_DEG, GLANCE_MPS = 5.0, 4.0

Pose = tuple[float, ...]  # a position, and then a rotation as x, y, z, w
Touch = tuple[Vec3, Vec3, float, bool]  # point, normal, impulse in N·s, and whether a patch covers it


class CarFrame(NamedTuple):
    """`poses` has each body that is still there, by slot. That of "chassis" places every part without a hinge."""

    poses: dict[str, Pose]
    speed_mps: float
    power_w: float
    aero: AeroForces
    touches: tuple[Touch, ...]
    state: CarState


class Frame(NamedTuple):
    """The world after `number` frames. `wind_mps` is the override, if there is one."""

    number: int
    cars: tuple[CarFrame, ...]
    patches: tuple[WeatherPatch, ...]
    wind_mps: Vec3 | None
    step_s: float


class StepTimes(NamedTuple):
    """The engine's time for one frame."""

    p50_ms: float
    p95_ms: float


class Glance(NamedTuple):
    """How a roller leaves a wall that it met at `GLANCE_DEG` and `GLANCE_MPS`."""

    angle_deg: float
    speed_mps: float


class Build(NamedTuple):
    colliders: int
    mean_pairs: float
    step: StepTimes
    glance: Glance | None


class BuildComparison(NamedTuple):
    mass_only: Build
    all_colliders: Build
    cars: int
    frames: int
