"""One frame of aero forces: drag on six axes, lift along gravity, and the limit on their sum.

Plain floats and only + − × ÷ and square roots: the test drive calls this for every car in every frame.
"""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from bake.geometry.transform import NO_ROTATION, apply, multiply
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.model.manifest import AERO_DIRECTIONS, Aero
from bake.track.manifest import FRAMES_PER_SECOND, Gravity
from sim.vectors import rotate

LIFT = "lift"
STILL: Vec3 = (0.0, 0.0, 0.0)
EARTH_GRAVITY_M_S2 = Gravity().vector_m_s2
IDLE_COSINE = 1e-7  # stored rotations have eight digits, so air this close to square with an axis does not meet it


@dataclass(frozen=True)
class AeroProfile:
    """The game's three coefficients. `drag` is ½ × air density × drag coefficient, in kg/m³."""

    drag: float = 0.6
    lift: float = 1.0
    max_weight_multiplier: float = 2.0


GAME_PROFILE = AeroProfile()


class AeroDirection(NamedTuple):
    key: str
    direction: Vec3
    area_m2: float
    centre_of_pressure_m: Vec3


@dataclass(frozen=True)
class AeroBody:
    """A body's aero data in the frame of the vehicle that carries it."""

    entries: tuple[AeroDirection, ...]
    lift_factor: float

    @staticmethod
    def of(aero: Aero, part_to_vehicle: Floats | None = None) -> "AeroBody":
        matrix = np.eye(4) if part_to_vehicle is None else part_to_vehicle
        entries = (
            AeroDirection(
                key,
                vec3(multiply(matrix[:3, :3], np.array([direction]).T)[:, 0]),
                aero.axes[key].drag_area_m2,
                vec3(apply(matrix, np.array([aero.axes[key].center_of_pressure_m]))[0]),
            )
            for key, direction in AERO_DIRECTIONS.items()
            if key in aero.axes
        )
        return AeroBody(tuple(entries), aero.lift_factor)


class Motion(NamedTuple):
    """How a vehicle moves, in the world. The velocity is its centre of mass's; the last two place its frame."""

    centre_of_mass_m: Vec3 = STILL
    velocity_mps: Vec3 = STILL
    spin_rad_s: Vec3 = STILL
    position_m: Vec3 = STILL
    rotation: Quat = NO_ROTATION


class Application(NamedTuple):
    """One force, after the limit. `key` is an entry's, or `LIFT`."""

    key: str
    point_world_m: Vec3
    force_n: Vec3

    @property
    def impulse_ns(self) -> Vec3:
        return _per_frame(self.force_n)


class AeroForces(NamedTuple):
    """A frame's forces, after the limit. Drag comes first and lift last; the torque is about the centre of mass.

    `downforce_n` is along gravity, so negative for a body that lifts.
    """

    applications: tuple[Application, ...]
    drag_n: Vec3
    downforce_n: float
    total_force_n: Vec3
    torque_nm: Vec3
    force_scale: float

    @property
    def total_impulse_ns(self) -> Vec3:
        return _per_frame(self.total_force_n)


NO_FORCES = AeroForces((), STILL, 0.0, STILL, STILL, 1.0)


def _per_frame(force_n: Vec3) -> Vec3:
    x, y, z = force_n
    return x / FRAMES_PER_SECOND, y / FRAMES_PER_SECOND, z / FRAMES_PER_SECOND


def _drag(body: AeroBody, motion: Motion, wind_mps: Vec3, coefficient: float) -> list[tuple[Application, float]]:
    """Returns the drag on each entry that the air meets, with the size of that force."""
    (cx, cy, cz), (vx, vy, vz), (wx, wy, wz), (ox, oy, oz), rotation = motion
    ax, ay, az = wind_mps[0] - vx, wind_mps[1] - vy, wind_mps[2] - vz
    met = []
    for key, direction, area_m2, centre_m in body.entries:
        px, py, pz = rotate(rotation, centre_m)
        px, py, pz = px + ox, py + oy, pz + oz
        rx, ry, rz = px - cx, py - cy, pz - cz
        ux, uy, uz = ax - (wy * rz - wz * ry), ay - (wz * rx - wx * rz), az - (wx * ry - wy * rx)
        ex, ey, ez = rotate(rotation, direction)
        along_mps, speed_mps = ux * ex + uy * ey + uz * ez, sqrt(ux * ux + uy * uy + uz * uz)
        size_n = coefficient * area_m2 * along_mps * speed_mps
        if along_mps > IDLE_COSINE * speed_mps and size_n > 0:
            met.append((Application(key, (px, py, pz), (size_n * ex, size_n * ey, size_n * ez)), size_n))
    return met


def aero_forces(
    body: AeroBody,
    mass_kg: float,
    motion: Motion,
    wind_mps: Vec3 = STILL,
    gravity_m_s2: Vec3 = EARTH_GRAVITY_M_S2,
    profile: AeroProfile = GAME_PROFILE,
) -> AeroForces:
    """Computes one frame's forces. `mass_kg` is the whole vehicle's. Without gravity, the limit makes all zero."""
    met = _drag(body, motion, wind_mps, profile.drag)
    if not met:
        return NO_FORCES
    dx = dy = dz = lx = ly = lz = sizes_n = 0.0
    for (_, (px, py, pz), (fx, fy, fz)), size_n in met:
        dx, dy, dz = dx + fx, dy + fy, dz + fz
        lx, ly, lz, sizes_n = lx + size_n * px, ly + size_n * py, lz + size_n * pz, sizes_n + size_n
    unlimited = [application for application, _ in met]

    gx, gy, gz = gravity_m_s2
    strength_m_s2 = sqrt(gx * gx + gy * gy + gz * gz)
    if strength_m_s2:
        gx, gy, gz = gx / strength_m_s2, gy / strength_m_s2, gz / strength_m_s2
    vertical_n = dx * gx + dy * gy + dz * gz
    hx, hy, hz = dx - vertical_n * gx, dy - vertical_n * gy, dz - vertical_n * gz
    horizontal_n = sqrt(hx * hx + hy * hy + hz * hz)
    down_n = profile.lift * body.lift_factor * horizontal_n if horizontal_n > IDLE_COSINE * sizes_n else 0.0
    if down_n:
        point_m = (lx / sizes_n, ly / sizes_n, lz / sizes_n)
        unlimited.append(Application(LIFT, point_m, (down_n * gx, down_n * gy, down_n * gz)))

    sx, sy, sz = dx + down_n * gx, dy + down_n * gy, dz + down_n * gz
    total_n, cap_n = sqrt(sx * sx + sy * sy + sz * sz), profile.max_weight_multiplier * mass_kg * strength_m_s2
    scale = cap_n / total_n if total_n > cap_n else 1.0

    cx, cy, cz = motion.centre_of_mass_m
    tx = ty = tz = 0.0
    applications = []
    for key, point_m, (fx, fy, fz) in unlimited:
        fx, fy, fz = fx * scale + 0.0, fy * scale + 0.0, fz * scale + 0.0  # adding zero clears a negative zero
        rx, ry, rz = point_m[0] - cx, point_m[1] - cy, point_m[2] - cz
        tx, ty, tz = tx + ry * fz - rz * fy, ty + rz * fx - rx * fz, tz + rx * fy - ry * fx
        applications.append(Application(key, point_m, (fx, fy, fz)))
    drag_n, total_force_n = (dx * scale, dy * scale, dz * scale), (sx * scale, sy * scale, sz * scale)
    return AeroForces(tuple(applications), drag_n, down_n * scale, total_force_n, (tx, ty, tz), scale)
