"""A body or a car held in a steady airflow, and the figures that a designer reads from it.

The car travels along the world's −Z, and is turned about its centre of mass. Every force comes from `aero_forces`.
"""

import math
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from bake.geometry.transform import Transform, multiply, quaternion, rotation_matrix
from bake.geometry.trig import turn_about
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.model.manifest import PartManifest
from bake.track.manifest import DEFAULT_GRAVITY_M_S2
from bake.track.weather import wind_velocity
from sim.aero import GAME_PROFILE, AeroBody, AeroForces, AeroProfile, Motion, aero_forces
from sim.vectors import rotate, unrotate

if TYPE_CHECKING:
    from bake.vehicle.assembly import Assembly

RACE_SPEED_MPS = 3.0  # the stock cars do 2.3 to 4
TYPICAL_CAR_G = 150.0
WHEELBASE_M = 0.096
PROBE_WIND_MPS = 3.0
NEUTRAL_LEVER_M = 0.0001


class Axles(NamedTuple):
    """Where the tires meet the ground, in the vehicle's frame."""

    front_z_m: float
    rear_z_m: float
    ground_y_m: float


@dataclass(frozen=True)
class Specimen:
    """What is tested, in its own frame."""

    body: AeroBody
    mass_kg: float
    centre_of_mass_m: Vec3
    axles: Axles | None
    is_bare_body: bool = False

    @staticmethod
    def of_body(manifest: PartManifest | None) -> "Specimen | None":
        """Stands a bare body on its lowest point, with its centre of mass midway between the axles."""
        if manifest is None or manifest.aero is None:
            return None
        geometry = manifest.geometry
        z_m = geometry.centroid_m[2]
        axles = Axles(z_m - WHEELBASE_M / 2, z_m + WHEELBASE_M / 2, geometry.aabb_min_m[1])
        mass_kg = geometry.mass_grams / 1000
        return Specimen(AeroBody.of(manifest.aero), mass_kg, geometry.centroid_m, axles, is_bare_body=True)

    @staticmethod
    def of_vehicle(assembly: "Assembly") -> "Specimen | None":
        body, figures, axles = assembly.part("body"), assembly.figures, None
        if body is None or body.manifest.aero is None:
            return None
        centre_m = vec3(assembly.mass.centroid_m)
        if figures.wheelbase_m and figures.front_load_share is not None and figures.ground_y_m is not None:
            rear_z_m = centre_m[2] + figures.front_load_share * figures.wheelbase_m
            axles = Axles(rear_z_m - figures.wheelbase_m, rear_z_m, figures.ground_y_m)
        return Specimen(AeroBody.of(body.manifest.aero, body.matrix), assembly.mass.mass_kg, centre_m, axles)


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """Yaw turns the nose left and pitch raises it; the wind is given as on a track.

    `what_if_lift_factor` stands in for the baked one, here only. `car_mass_g` is that of the car under a bare body.
    """

    speed_mps: float = RACE_SPEED_MPS
    yaw_deg: float = 0.0
    pitch_deg: float = 0.0
    spin_rad_s: float = 0.0  # about the world's up
    wind_speed_mps: float = 0.0
    wind_direction_deg: float = 0.0
    gravity_m_s2: float = DEFAULT_GRAVITY_M_S2
    car_mass_g: float = TYPICAL_CAR_G
    profile: AeroProfile = GAME_PROFILE
    what_if_lift_factor: float | None = None

    def on(self, specimen: Specimen) -> "AeroTrial":
        if specimen.is_bare_body:
            specimen = replace(specimen, mass_kg=self.car_mass_g / 1000)
        return AeroTrial(specimen, **{each.name: getattr(self, each.name) for each in fields(Conditions)})


@dataclass(frozen=True)
class AeroTrial(Conditions):
    specimen: Specimen

    @cached_property
    def body(self) -> AeroBody:
        baked = self.specimen.body
        return baked if self.what_if_lift_factor is None else replace(baked, lift_factor=self.what_if_lift_factor)

    @cached_property
    def wind_mps(self) -> Vec3:
        return wind_velocity(self.wind_speed_mps, self.wind_direction_deg)

    @cached_property
    def rotation(self) -> Quat:
        yaw, pitch = turn_about((0.0, 1.0, 0.0), self.yaw_deg), turn_about((1.0, 0.0, 0.0), self.pitch_deg)
        return quaternion(multiply(rotation_matrix(yaw), rotation_matrix(pitch)))

    @cached_property
    def position_m(self) -> Vec3:
        centre_m = self.specimen.centre_of_mass_m
        return vec3(np.subtract(centre_m, rotate(self.rotation, centre_m)))

    @property
    def matrix(self) -> Floats:
        """The matrix takes the specimen's frame to the world."""
        return Transform(self.position_m, self.rotation).matrix()

    @property
    def airflow_mps(self) -> Vec3:
        """The air moves past the centre of mass with this velocity."""
        x, y, z = self.wind_mps
        return x, y, z + self.speed_mps

    @property
    def weight_n(self) -> float:
        return self.specimen.mass_kg * self.gravity_m_s2

    @property
    def cap_n(self) -> float:
        return self.profile.max_weight_multiplier * self.weight_n

    def in_own_frame(self, vector: Vec3) -> Vec3:
        return unrotate(self.rotation, vector)

    def forces(self, speed_mps: float | None = None) -> AeroForces:
        """Computes the forces at the trial's own speed, unless another is given."""
        velocity_mps = (0.0, 0.0, -(self.speed_mps if speed_mps is None else speed_mps))
        spin_rad_s, gravity_m_s2 = (0.0, self.spin_rad_s, 0.0), (0.0, -self.gravity_m_s2, 0.0)
        motion = Motion(self.specimen.centre_of_mass_m, velocity_mps, spin_rad_s, self.position_m, self.rotation)
        return aero_forces(self.body, self.specimen.mass_kg, motion, self.wind_mps, gravity_m_s2, self.profile)

    def straight_trial(self) -> "AeroTrial":
        return replace(self, yaw_deg=0.0, pitch_deg=0.0, spin_rad_s=0.0)

    def forces_in(self, airflow_mps: Vec3) -> AeroForces:
        """Computes the forces in this airflow alone, without yaw, pitch, spin or the trial's own wind."""
        motion, gravity_m_s2 = Motion(self.specimen.centre_of_mass_m), (0.0, -self.gravity_m_s2, 0.0)
        return aero_forces(self.body, self.specimen.mass_kg, motion, airflow_mps, gravity_m_s2, self.profile)


def drag_size_n(forces: AeroForces) -> float:
    return math.hypot(*forces.drag_n)


def axle_loads_n(trial: AeroTrial, forces: AeroForces) -> tuple[float, float] | None:
    """Returns the front and rear loads at a steady speed, with the tires answering the drag at ground level.

    An axle whose load is below zero lifts.
    """
    if (axles := trial.specimen.axles) is None:
        return None
    _, y_m, z_m = trial.specimen.centre_of_mass_m
    _, up_n, back_n = trial.in_own_frame(vec3(np.add(forces.total_force_n, (0, -trial.weight_n, 0))))
    nose_up_nm = trial.in_own_frame(forces.torque_nm)[0] + (y_m - axles.ground_y_m) * back_n
    nose_up_nm -= (z_m - axles.rear_z_m) * up_n
    front_n = -nose_up_nm / (axles.rear_z_m - axles.front_z_m)
    return front_n, -up_n - front_n


class Crosswind(NamedTuple):
    """`lever_m` is how far behind the centre of mass the side force acts; `moment_nm` turns the nose upwind."""

    verdict: Literal["into", "away", "neutral"]
    lever_m: float
    moment_nm: float
    wind_mps: float


def crosswind(trial: AeroTrial) -> Crosswind:
    """Averages a square wind from either side, so that a lopsided body's own pull cancels."""
    wind_mps = trial.wind_speed_mps or PROBE_WIND_MPS
    from_left, from_right = (trial.forces_in((x, 0.0, trial.speed_mps)) for x in (wind_mps, -wind_mps))
    moment_nm = (from_left.torque_nm[1] - from_right.torque_nm[1]) / 2
    side_n = (from_left.drag_n[0] - from_right.drag_n[0]) / 2
    lever_m = moment_nm / side_n if side_n else 0.0
    if abs(lever_m) < NEUTRAL_LEVER_M:
        return Crosswind("neutral", lever_m, moment_nm, wind_mps)
    return Crosswind("into" if lever_m > 0 else "away", lever_m, moment_nm, wind_mps)
