"""A car in the engine: one primary body, and a hinge body for each tire and roller."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import rapier3d as rp

from bake.geometry.mass import MassProperties
from bake.geometry.transform import apply, invert
from bake.geometry.types import Floats, Mat3, Vec3, mat3, vec3
from bake.model.manifest import Cylinder, Proxy
from bake.model.materials import MATERIALS, Material
from sim.aero import AeroBody
from sim.drive.course import Start
from sim.drive.engine import BALL, EVERYTHING, GROUND, engine_mass, groups, isometry, isometry_of
from sim.drive.setup import Car, Part, primary_mass


@dataclass(frozen=True, eq=False)
class Hinge:
    """The body's frame is the part's; `axis` and the inertia are in it. A spin of sign `forward` drives."""

    body: rp.RigidBodyHandle
    joint: rp.ImpulseJointHandle
    axis: Vec3
    inverse_inertia: Mat3
    forward: float


@dataclass(frozen=True, eq=False)
class CarCollider:
    """One collider of a car. `centre_m` and `points_m` are in its body's frame; a cylinder or ball has no points."""

    handle: rp.ColliderHandle
    body: rp.RigidBodyHandle
    car: int
    part: int
    proxy: Proxy = field(repr=False)
    material: Material = field(repr=False)
    centre_m: Vec3
    points_m: Floats | None = field(repr=False)
    is_ball: bool

    @cached_property
    def least_area_m2(self) -> float:
        return min(self.proxy.contact_areas_m2.values())


@dataclass(frozen=True, eq=False)
class CarBodies:
    """Handles stay valid across a restore. `hinges` are keyed by the part's place in `parts`."""

    parts: Car
    start: Start
    primary: rp.RigidBodyHandle
    hinges: dict[int, Hinge]
    pieces: tuple[CarCollider, ...]
    index_of: dict[str, int]
    aero: AeroBody | None

    @cached_property
    def handles(self) -> dict[str, rp.RigidBodyHandle]:
        """The bodies' handles are keyed by slot, and the primary body goes by "chassis"."""
        return {"chassis": self.primary, **{self.parts[index].slot: hinge.body for index, hinge in self.hinges.items()}}

    @cached_property
    def tires(self) -> list[tuple[int, Part, Hinge]]:
        hinged = ((index, self.parts[index], hinge) for index, hinge in self.hinges.items())
        return [(index, part, hinge) for index, part, hinge in hinged if part.manifest.type == "tire"]


def _cylinder_pose(cylinder: Cylinder) -> rp.Isometry3:
    """Returns the pose that turns the engine's cylinder, which lies along Y, onto this one."""
    x, y, z = cylinder.axis_local if cylinder.axis_local[1] >= 0 else vec3(-np.array(cylinder.axis_local))
    size = math.sqrt(z * z + x * x + (1 + y) * (1 + y))
    return isometry(cylinder.center_m, (z / size, 0.0, -x / size, (1 + y) / size))


def _shapes(
    part: Part, proxy: Proxy, own_bit: int, has_mesh_ground: bool
) -> Iterator[tuple[rp.ColliderBuilder, Vec3, Floats | None, bool]]:
    """Yields a proxy's colliders, each with its `centre_m`, `points_m` and `is_ball`. A tire meets ground by a ball."""
    meets = EVERYTHING & ~(own_bit | BALL)
    if (cylinder := proxy.shape) is None:
        points_m = np.array(proxy.points_m) if part.is_hinged else apply(part.matrix, np.array(proxy.points_m))
        hull = rp.Collider.convex_hull(points_m.astype(np.float32))
        centre_m = vec3((points_m.min(axis=0) + points_m.max(axis=0)) / 2)
        yield hull.collision_groups(groups(own_bit, meets)), centre_m, points_m, False
        return
    has_ball = has_mesh_ground and part.manifest.type == "tire"
    rim = rp.Collider.cylinder(cylinder.half_height_m, cylinder.radius_m).position(_cylinder_pose(cylinder))
    yield rim.collision_groups(groups(own_bit, meets & ~GROUND if has_ball else meets)), cylinder.center_m, None, False
    if has_ball:
        ball = rp.Collider.ball(cylinder.radius_m).translation(cylinder.center_m)
        yield ball.collision_groups(groups(BALL, GROUND)), cylinder.center_m, None, True


def _add_body(world: rp.PhysicsWorld, mass: MassProperties) -> rp.RigidBodyHandle:
    builder = rp.RigidBody.dynamic().can_sleep(False).allow_fast_rotation(True)
    return world.add_body(builder.additional_mass_properties(engine_mass(mass)))


def settle_masses(world: rp.PhysicsWorld) -> None:
    """Call after adding or switching colliders. Leaves each body with exactly the mass properties that it was given.

    The engine adds up a body's colliders even if they have no density, and one that is moved or turned on its body
    then scrambles the principal axes. So the engine does its sum now, and that is replaced by one over no colliders.
    """
    world.detect_collisions()
    for _, body in world.rigid_bodies:
        body.recompute_mass_properties_from_colliders(rp.ColliderSet())


def _add_hinge(world: rp.PhysicsWorld, primary: rp.RigidBodyHandle, part: Part) -> Hinge:
    to_part = invert(part.matrix)
    point_m = vec3(apply(to_part, np.array([part.hinge_point_m]))[0])
    axis = vec3((to_part[:3, :3] * part.hinge_axis).sum(axis=1))
    joint = rp.RevoluteJointBuilder(part.hinge_axis).local_axis2(axis).contacts_enabled(False)
    joint = joint.local_anchor1(part.hinge_point_m).local_anchor2(point_m)
    if part.manifest.type == "tire":
        joint = joint.motor_model(rp.MotorModel.FORCE_BASED).motor_velocity(0, 1).motor_max_force(0)
    body = _add_body(world, part.mass)
    handle = world.impulse_joints.insert(primary, body, joint.build())
    inertia = np.eye(4)
    inertia[:3, :3] = part.mass.inertia_kg_m2
    return Hinge(body, handle, axis, mat3(invert(inertia)[:3, :3]), -1.0 if part.hinge_axis[0] >= 0 else 1.0)


def add_car(
    world: rp.PhysicsWorld, number: int, parts: Car, start: Start, *, all_colliders: bool, has_mesh_ground: bool
) -> CarBodies:
    primary = _add_body(world, primary_mass(parts))
    hinges = {index: _add_hinge(world, primary, part) for index, part in enumerate(parts) if part.is_hinged}
    index_of = {part.slot: index for index, part in enumerate(parts)}
    shell = parts[index_of["body"]]
    aero = AeroBody.of(shell.manifest.aero, shell.matrix) if shell.manifest.aero else None
    place(world, CarBodies(parts, start, primary, hinges, (), index_of, aero), start)
    pieces = []
    for index, part in enumerate(parts):
        body = hinges[index].body if part.is_hinged else primary
        rule = rp.CoefficientCombineRule.MIN if part.is_hinged else rp.CoefficientCombineRule.AVERAGE
        for proxy in part.manifest.proxies:
            material = MATERIALS[proxy.material]
            if material.is_fluid or (proxy.contact == "none" and not all_colliders):
                continue
            for collider, centre_m, points_m, is_ball in _shapes(part, proxy, 1 << number, has_mesh_ground):
                collider = collider.density(0).friction(material.friction).restitution(material.restitution)
                collider = collider.restitution_combine_rule(rule).active_events(rp.ActiveEvents.CONTACT_FORCE_EVENTS)
                handle = world.add_collider(collider, body)
                pieces.append(CarCollider(handle, body, number, index, proxy, material, centre_m, points_m, is_ball))
    return CarBodies(parts, start, primary, hinges, tuple(pieces), index_of, aero)


def place(world: rp.PhysicsWorld, car: CarBodies, start: Start) -> None:
    """Puts what is left of the car at `start`, its tires rolling with it."""
    bodies, pose = world.rigid_bodies, isometry(start.position_m, start.rotation)
    speed_mps = pose.transform_vector((0.0, 0.0, -1.0)).dot(rp.Vec3(*start.velocity_mps))

    def put(handle: rp.RigidBodyHandle, position: rp.Isometry3, spin_rad_s: rp.Vec3) -> None:
        if (body := bodies.get(handle)) is not None:
            body.position, body.linvel, body.angvel = position, rp.Vec3(*start.velocity_mps), spin_rad_s

    put(car.primary, pose, rp.Vec3.zeros())
    for index, hinge in car.hinges.items():
        part = car.parts[index]
        rate_rad_s = hinge.forward * speed_mps / part.radius_m if part.manifest.type == "tire" else 0.0
        put(hinge.body, pose * isometry_of(part.matrix), pose.transform_vector(part.hinge_axis) * rate_rad_s)


def remove_broken(world: rp.PhysicsWorld, car: CarBodies, broken: frozenset[int]) -> None:
    """Takes out whole every part in `broken` that is still there. Without its chassis the car goes altogether."""
    is_retired = car.index_of["chassis"] in broken
    for index, hinge in car.hinges.items():
        if (is_retired or index in broken) and hinge.body in world.rigid_bodies:
            world.remove_body(hinge.body)
    if is_retired:
        world.remove_body(car.primary)
        return
    for piece in car.pieces:
        if piece.part in broken and piece.handle in world.colliders:
            world.remove_collider(piece.handle)
    # The engine's own sum is safe here: the primary body's hulls are neither moved nor turned on it.
    mass = primary_mass(part for index, part in enumerate(car.parts) if index not in broken)
    world.rigid_bodies[car.primary].set_additional_mass_properties(engine_mass(mass))
    world.rigid_bodies[car.primary].recompute_mass_properties_from_colliders(world.colliders)
