"""The contacts that carried load in a frame, and what they do to a wheel: weather patches and rolling resistance."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import rapier3d as rp

from bake.track.manifest import PatchRules
from sim.drive.bodies import CarBodies, Piece
from sim.drive.state import CarState
from sim.drive.track_colliders import Surface
from sim.weather import WeatherPatch
from sim.weather_contact import combined_grip, patch_at

K_ROLLING_RESISTANCE = 0.0001
SLOWEST_WEAR_MPS = 0.001


@dataclass(slots=True)
class Contact:
    """One collider of a car against another collider, over a whole frame. `normal` points towards the car.

    `slip_j` is the energy lost to sliding, and `rolling_j` that lost to rolling resistance.
    """

    piece: Piece
    other: Piece | Surface
    other_index: int
    point_m: rp.Point3
    normal: rp.Vec3
    impulse_ns: float
    patch: WeatherPatch | None = None
    slip_mps: float = 0.0
    slip_j: float = 0.0
    rolling_j: float = 0.0


def _summed(events: Sequence[rp.ContactForceEvent]) -> list[tuple[tuple[int, int], list[rp.ContactForceEvent]]]:
    """Each pair's events, one for each step in which it carried load, in a fixed order."""
    by_pair: dict[tuple[int, int], list[rp.ContactForceEvent]] = {}
    for event in events:
        by_pair.setdefault((event.collider1.index, event.collider2.index), []).append(event)
    return sorted(by_pair.items())


def _touching_point(body: rp.RigidBody, piece: Piece, normal: rp.Vec3) -> rp.Point3:
    """The collider's farthest point against `normal`; for a cylinder, at the middle of its tread."""
    pose, cylinder = body.position, piece.proxy.shape
    if piece.points_m is not None:
        depths = (piece.points_m * pose.rotation.inverse().transform_vector(normal).to_tuple()).sum(axis=1)
        return pose.transform_point(tuple(piece.points_m[depths.argmin()]))
    assert cylinder is not None
    centre_m = pose.transform_point(piece.centre_m)
    if piece.is_ball:
        return centre_m + normal * -cylinder.radius_m
    axis = pose.transform_vector(cylinder.axis_local)
    along = normal.dot(axis)
    across = normal - axis * along
    if (size := across.norm()) < 0.01:
        return centre_m + normal * -cylinder.half_height_m
    return centre_m + across * (-cylinder.radius_m / size)


def loaded_contacts(
    world: rp.PhysicsWorld,
    events: Sequence[rp.ContactForceEvent],
    colliders: Mapping[int, Piece | Surface],
    steps: int,
) -> list[Contact]:
    """A contact between two cars is listed once for each. Call this while the world still has the frame's time step."""
    bodies, narrow_phase, step_s = world.rigid_bodies, world.narrow_phase, world.integration_parameters.dt
    contacts = []
    for (first, second), loads in _summed(events):
        impulse_ns = step_s * sum([event.total_force_magnitude for event in loads])
        last = loads[-1]
        towards_second = last.max_force_direction
        for own, other_index, normal in ((second, first, towards_second), (first, second, -towards_second)):
            piece, other = colliders[own], colliders[other_index]
            if isinstance(piece, Surface):
                continue
            body = bodies[piece.body]
            contact = Contact(piece, other, other_index, _touching_point(body, piece, normal), normal, impulse_ns)
            velocity = body.velocity_at_point(contact.point_m)
            if isinstance(other, Piece):
                velocity -= bodies[other.body].velocity_at_point(contact.point_m)
            slip_mps = (velocity - normal * velocity.dot(normal)).norm()
            if slip_mps >= SLOWEST_WEAR_MPS and (pair := narrow_phase.contact_pair(last.collider1, last.collider2)):
                # Slip is known only for the last step, so that step's load stands for the frame's.
                friction = (world.colliders[last.collider1].friction + world.colliders[last.collider2].friction) / 2
                contact.slip_mps = slip_mps
                contact.slip_j = friction * min(pair.total_impulse_magnitude() * steps, impulse_ns) * slip_mps
            contacts.append(contact)
    return contacts


def roll(world: rp.PhysicsWorld, car: CarBodies, contact: Contact, patches: Sequence[WeatherPatch]) -> None:
    """Finds the patch under a wheel on the track, and applies rolling resistance: it may stop a spin, never turn it."""
    piece, surface, normal = contact.piece, contact.other, contact.normal
    hinge = car.hinges.get(piece.part)
    if hinge is None or not isinstance(surface, Surface):
        return
    if patches and surface.fixed:
        contact.patch = patch_at(patches, contact.point_m.to_tuple(), normal.to_tuple())
    body, radius_m = world.rigid_bodies[hinge.body], car.parts[piece.part].radius_m
    rotation = body.rotation
    axle = rotation.transform_vector(hinge.axis)
    axis = axle - normal * axle.dot(normal)
    if (size := axis.norm()) < 1e-3:
        return
    axis /= size
    mass = body.mass_properties
    x, y, z = (rotation * mass.principal_inertia_local_frame).inverse().transform_vector(axis).to_tuple()
    ix, iy, iz = mass.principal_inertia.to_tuple()
    mobility = x * x / ix + y * y / iy + z * z / iz
    spin_rad_s = body.angvel.dot(axis)
    resistance = combined_grip(piece.material, surface.material, contact.patch).rolling_resistance
    impulse = min(K_ROLLING_RESISTANCE * resistance * contact.impulse_ns * radius_m, abs(spin_rad_s) / mobility)
    body.apply_torque_impulse(axis * -math.copysign(impulse, spin_rad_s))
    if abs(spin_rad_s) * radius_m >= SLOWEST_WEAR_MPS:
        contact.rolling_j = impulse * abs(spin_rad_s) - impulse * impulse * mobility / 2


def patched_pairs(contacts: Sequence[Contact]) -> list[tuple[int, int]]:
    """For each collider in a patch, its index and that of the patched track collider that carries most of it."""
    in_patch = sorted((contact for contact in contacts if contact.patch), key=lambda contact: contact.impulse_ns)
    return sorted({contact.piece.handle.index: contact.other_index for contact in in_patch}.items())


def set_frictions(
    world: rp.PhysicsWorld,
    car: CarBodies,
    state: CarState,
    colliders: Mapping[int, Piece | Surface],
    rules: PatchRules | None,
) -> None:
    """The engine averages two colliders' frictions, so a wheel in a patch takes the surface's loss on itself."""
    under = {own: colliders[other] for own, other in state.patched}
    for piece in car.pieces:
        if piece.part in car.hinges and piece.handle in world.colliders:
            friction = piece.material.friction
            if surface := under.get(piece.handle.index):
                friction = (
                    2 * combined_grip(piece.material, surface.material, rules).friction - surface.material.friction
                )
            world.colliders[piece.handle].friction = friction
