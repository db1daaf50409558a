"""Rapier's settings and collision groups, and conversions to its types."""

import math
import os
from collections.abc import Sequence

import numpy as np
import rapier3d as rp

from bake.geometry.mass import MassProperties
from bake.geometry.transform import quaternion, rotation_matrix
from bake.geometry.types import Floats, Quat, Vec3, vec3
from bake.track.manifest import FRAMES_PER_SECOND
from sim.drive.setup import MOST_CARS, Car, primary_mass

FRAME_S = 1 / FRAMES_PER_SECOND
FEWEST_STEPS, MOST_STEPS = 12, 96
STEP_TRAVEL_M = 0.006  # less the prediction, under a small roller's radius: this stands in for continuous detection
PREDICTION_M = 0.002
FEWEST_ITERATIONS, MOST_ITERATIONS = 10, 40
MASS_RATIO_PER_ITERATION = 30

# Bits 0 to 7 are the cars. No car meets itself: a tire that spins past a roller would catch on it.
BALL, GROUND, WALL = (1 << bit for bit in range(MOST_CARS, MOST_CARS + 3))
EVERYTHING = 2 * WALL - 1

# The engine reads this at its first step. Given more threads, it splits even one car's step among them, which doubles
# the cost of the step and takes the cores from a study's other workers.
os.environ.setdefault("RAYON_NUM_THREADS", "1")


def groups(member: int, meets: int) -> rp.InteractionGroups:
    return rp.InteractionGroups(rp.Group(member), rp.Group(meets))


def solver_iterations(cars: Sequence[Car]) -> int:
    """A wall turns a car through one roller. The lighter that is beside the car, the slower the solver converges."""
    ratio = max(primary_mass(car).mass_kg / part.mass.mass_kg for car in cars for part in car if part.is_hinged)
    return min(max(math.ceil(ratio / MASS_RATIO_PER_ITERATION), FEWEST_ITERATIONS), MOST_ITERATIONS)


def steps_for(speed_mps: float) -> int:
    """Counts the engine's steps in a frame whose fastest car has this speed."""
    return min(max(4 * math.ceil(speed_mps * FRAME_S / STEP_TRAVEL_M / 4), FEWEST_STEPS), MOST_STEPS)


def new_world(gravity_m_s2: Vec3, iterations: int) -> rp.PhysicsWorld:
    world = rp.PhysicsWorld(gravity=gravity_m_s2)
    settings = world.integration_parameters
    settings.dt = FRAME_S / FEWEST_STEPS
    settings.length_unit = 0.1
    settings.normalized_prediction_distance = PREDICTION_M / 0.1
    settings.normalized_allowed_linear_error = 0.001
    settings.max_ccd_substeps = 0
    settings.contact_recycling = False
    # A second pass over a step's contacts finds their anchors turned away with the wheel, which then sinks and slips.
    settings.num_solver_iterations = 1
    settings.num_internal_stabilization_iterations = 0
    settings.friction_in_bias_pass = True
    settings.num_internal_pgs_iterations = iterations
    settings.warmstart_coefficient = 0.6  # at 1, a parked car shivers and creeps
    # A contact's stiffness scales with the touching body's mass: by default a 1 g roller sinks through the wall.
    settings.contact_softness = settings.static_contact_softness = rp.SpringCoefficients(600, 10)
    return world


def isometry(position_m: Vec3, rotation: Quat) -> rp.Isometry3:
    return rp.Isometry3(position_m, rp.Rotation3.from_tuple(rotation))


def isometry_of(rigid: Floats) -> rp.Isometry3:
    return isometry(vec3(rigid[:3, 3]), quaternion(rigid))


def engine_mass(mass: MassProperties) -> rp.MassProperties:
    """Diagonalises the inertia in float64, since at this scale the engine's own sums get the principal axes wrong."""
    moments, axes = mass.principal_moments_and_axes()
    frame = rp.Rotation3.from_tuple(quaternion(axes))
    return rp.MassProperties(vec3(mass.centroid_m), mass.mass_kg, vec3(moments), frame)


def read_mass(body: rp.RigidBody) -> MassProperties:
    """Reads the mass properties that the engine holds, in the body's own frame."""
    held = body.mass_properties
    axes = rotation_matrix(held.principal_inertia_local_frame.to_tuple())
    inertia = (axes * held.principal_inertia.to_tuple()) @ axes.T
    return MassProperties(held.mass, np.array(held.local_com.to_tuple()), inertia)
