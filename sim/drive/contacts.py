"""The contacts that carried load in a frame, and what they do to a wheel: weather patches and rolling resistance."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import rapier3d as rp

from bake.geometry.types import Vec3, vec3
from bake.track.manifest import PatchRules
from sim.aero import STILL
from sim.drive.bodies import CarBodies, CarCollider
from sim.drive.engine import FRAME_S
from sim.drive.state import CarState
from sim.drive.track_colliders import TrackSurface
from sim.vectors import dot, length, minus, move_along, part_across, rotate, times, unrotate
from sim.weather import WeatherPatch
from sim.weather_contact import combined_grip, patch_at

K_ROLLING_RESISTANCE = 0.0001
SLOWEST_WEAR_MPS = 0.001


@dataclass(slots=True)
class Contact:
    """One collider of a car against another collider, over a whole frame.

    `normal` points towards the car, and `inward` is the same in the frame of the touching body. `slip_j` is the energy
    lost to sliding, and `rolling_j` that lost to rolling resistance.
    """

    piece: CarCollider
    other: CarCollider | TrackSurface
    other_index: int
    point_m: Vec3
    normal: Vec3
    inward: Vec3
    impulse_ns: float
    patch: WeatherPatch | None = None
    slip_mps: float = 0.0
    slip_j: float = 0.0
    rolling_j: float = 0.0


def _loads(events: Sequence[rp.ContactForceEvent]) -> list[tuple[tuple[int, int], list[rp.ContactForceEvent]]]:
    """Groups the events by pair, in a fixed order. A pair has one for every step in which it carried load."""
    by_pair: dict[tuple[int, int], list[rp.ContactForceEvent]] = defaultdict(list)
    for event in events:
        by_pair[event.collider1.index, event.collider2.index].append(event)
    return sorted(by_pair.items())


def _touching_point_m(piece: CarCollider, inward: Vec3) -> Vec3:
    """Finds the collider's farthest point against `inward`, in its body's frame. On a cylinder it is mid-tread."""
    if piece.points_m is not None:
        return vec3(piece.points_m[(piece.points_m * inward).sum(axis=1).argmin()])
    cylinder = piece.proxy.shape
    assert cylinder is not None
    radial = inward if piece.is_ball else part_across(inward, cylinder.axis_local)
    if (size := length(radial)) < 0.01:
        return move_along(piece.centre_m, inward, -cylinder.half_height_m)
    return move_along(piece.centre_m, radial, -cylinder.radius_m / size)


def loaded_contacts(
    world: rp.PhysicsWorld,
    events: Sequence[rp.ContactForceEvent],
    colliders: Mapping[int, CarCollider | TrackSurface],
    steps: int,
) -> list[Contact]:
    """Lists the contacts that carried load in the frame. One between two cars is listed once for each."""
    bodies, contacts = world.rigid_bodies, []
    for (first, second), loads in _loads(events):
        force_n = 0.0
        for last in loads:
            force_n += last.total_force_magnitude
        impulse_ns, towards_second = force_n * FRAME_S / steps, last.max_force_direction.to_tuple()
        for own, other_index, sign in ((second, first, 1.0), (first, second, -1.0)):
            piece = colliders[own]
            if isinstance(piece, TrackSurface):
                continue
            other = colliders[other_index]
            body, normal = bodies[piece.body], times(towards_second, sign)
            inward = unrotate(body.rotation.to_tuple(), normal)
            point_m = body.position.transform_point(_touching_point_m(piece, inward)).to_tuple()
            contact = Contact(piece, other, other_index, point_m, normal, inward, impulse_ns)
            velocity = body.velocity_at_point(point_m).to_tuple()
            if isinstance(other, CarCollider):
                velocity = minus(velocity, bodies[other.body].velocity_at_point(point_m).to_tuple())
            if (slip_mps := length(part_across(velocity, normal))) >= SLOWEST_WEAR_MPS:
                contact.slip_mps, contact.slip_j = slip_mps, slip_mps * _friction_ns(world, last, steps, impulse_ns)
            contacts.append(contact)
    return contacts


def _friction_ns(world: rp.PhysicsWorld, event: rp.ContactForceEvent, steps: int, most_load_ns: float) -> float:
    """Estimates a sliding contact's friction. Slip is known only for the last step, whose load stands for all."""
    first, second, colliders = event.collider1, event.collider2, world.colliders
    pair = world.narrow_phase.contact_pair(first, second)
    load_ns = min(pair.total_impulse_magnitude() * steps, most_load_ns) if pair else 0.0
    return load_ns * (colliders[first].friction + colliders[second].friction) / 2


def roll(world: rp.PhysicsWorld, car: CarBodies, contact: Contact, patches: Sequence[WeatherPatch]) -> None:
    """Finds the patch under a wheel on the track, and applies rolling resistance: it may stop a spin, never turn it."""
    piece, surface = contact.piece, contact.other
    hinge = car.hinges.get(piece.part)
    if hinge is None or not isinstance(surface, TrackSurface):
        return
    if patches and surface.fixed:
        contact.patch = patch_at(patches, contact.point_m, contact.normal)
    own_axis = part_across(hinge.axis, contact.inward)
    if (size := length(own_axis)) < 1e-3:
        return
    own_axis, (x, y, z) = times(own_axis, 1 / size), hinge.inverse_inertia
    mobility = dot(own_axis, (dot(x, own_axis), dot(y, own_axis), dot(z, own_axis)))
    body, radius_m = world.rigid_bodies[hinge.body], car.parts[piece.part].radius_m
    axis = rotate(body.rotation.to_tuple(), own_axis)
    spin_rad_s = dot(body.angvel.to_tuple(), axis)
    resistance = combined_grip(piece.material, surface.material, contact.patch).rolling_resistance
    impulse = min(K_ROLLING_RESISTANCE * resistance * contact.impulse_ns * radius_m, abs(spin_rad_s) / mobility)
    body.apply_torque_impulse(times(axis, -math.copysign(impulse, spin_rad_s)))
    if abs(spin_rad_s) * radius_m >= SLOWEST_WEAR_MPS:
        contact.rolling_j = impulse * abs(spin_rad_s) - impulse * impulse * mobility / 2


def scrub(world: rp.PhysicsWorld, car: CarBodies, contacts: Iterable[Contact]) -> None:
    """Gives tires that meet the ground as balls their width back: it may stop the car's turning, never reverse it.

    A cylinder touches at both edges of its tread, and the engine resists a twist about the normal with their friction.
    A ball has no such grip, so a car that a wall has set turning would drift on until it faces backwards.
    """
    budget_nms = STILL
    for contact in contacts:
        if contact.piece.is_ball and (cylinder := contact.piece.proxy.shape):
            friction = combined_grip(contact.piece.material, contact.other.material, contact.patch).friction
            budget_nms = move_along(budget_nms, contact.normal, friction * contact.impulse_ns * cylinder.half_height_m)
    if most_nms := length(budget_nms):
        body, axis = world.rigid_bodies[car.primary], times(budget_nms, 1 / most_nms)
        held = body.mass_properties
        own_axis = unrotate((body.rotation * held.principal_inertia_local_frame).to_tuple(), axis)
        mobility = sum(
            each * each / moment for each, moment in zip(own_axis, held.principal_inertia.to_tuple(), strict=True)
        )
        spin_rad_s = dot(body.angvel.to_tuple(), axis)
        body.apply_torque_impulse(times(axis, -math.copysign(min(most_nms, abs(spin_rad_s) / mobility), spin_rad_s)))


def patched_pairs(contacts: Sequence[Contact]) -> list[tuple[int, int]]:
    """Pairs the index of each collider in a patch with that of the patched track collider that carries most of it."""
    in_patch = sorted((contact for contact in contacts if contact.patch), key=lambda contact: contact.impulse_ns)
    return sorted({contact.piece.handle.index: contact.other_index for contact in in_patch}.items())


def set_frictions(
    world: rp.PhysicsWorld,
    car: CarBodies,
    state: CarState,
    colliders: Mapping[int, CarCollider | TrackSurface],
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
