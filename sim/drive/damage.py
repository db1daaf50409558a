"""Wear, impacts and heat, and which parts they break."""

from collections.abc import Sequence
from typing import NamedTuple

from bake.model.materials import Material
from sim.drive.bodies import CarCollider
from sim.drive.contacts import Contact
from sim.drive.engine import FRAME_S
from sim.drive.setup import Car, Part
from sim.drive.state import CarState
from sim.drive.track_colliders import TrackSurface
from sim.vectors import rotate

K_TIRE_SLIP_WEAR_MULTIPLIER = 4
K_TIRE_THERMAL_WEAR_MAX = 2
K_THERMAL_CONTACT = 0.00002
K_IMPACT_DEPTH_M = 0.001
K_SHEAR_DAMAGE_TRANSFER = 0.1
SLOWEST_SCRAPE_MPS = 0.1
SMALLEST_AREA_M2 = 1e-8
HEAT_SHARES = {"motor": 0.2, "battery": 0.02}  # of the drive power
COLDEST_C, HOTTEST_C = -273.15, 5000.0
_FACES = (("right", "left"), ("top", "bottom"), ("back", "front"))  # towards +, and towards −


class Thermal(NamedTuple):
    """What every frame reads of a part, gathered once. `power_share` of the drive power heats it."""

    power_share: float
    capacity_j_per_c: float
    ambient_w_per_c: float
    limit_c: float | None


def thermals_of(car: Car) -> list[Thermal]:
    both = ((HEAT_SHARES.get(part.manifest.type, 0.0), part.manifest.geometry) for part in car)
    return [
        Thermal(share, geometry.heat_capacity_j_per_c, geometry.ambient_conductance_w_per_c, geometry.thermal_limit_c)
        for share, geometry in both
    ]


def wear(part: Part, contact: Contact, temperature_c: float, air_c: float) -> float:
    """Returns one contact's fatigue, against the capacity of the proxy that touches. An enclosed one never wears."""
    proxy, limit_c = contact.piece.proxy, part.manifest.geometry.thermal_limit_c
    if not proxy.wear_capacity_j or proxy.contact == "none":
        return 0.0
    heat = 0.0 if limit_c is None else 1.0 if air_c >= limit_c else (temperature_c - air_c) / (limit_c - air_c)
    heat = min(max(heat, 0.0), 1.0)
    energy_j = contact.rolling_j + K_TIRE_SLIP_WEAR_MULTIPLIER * contact.slip_j
    return (1 + K_TIRE_THERMAL_WEAR_MAX * heat * heat) * energy_j / proxy.wear_capacity_j


def stress_fatigue(material: Material, energy_j: float, area_m2: float) -> float:
    """A blow that bursts a part, at 1.5 times the ultimate strength, already gives a fatigue over 1."""
    stress_mpa = energy_j / (max(area_m2, SMALLEST_AREA_M2) * K_IMPACT_DEPTH_M) / 1e6
    if material.yield_strength_mpa is None or not material.ultimate_strength_mpa:
        return 0.0
    return stress_mpa / material.ultimate_strength_mpa if stress_mpa > material.yield_strength_mpa else 0.0


def _struck_area_m2(part: Part, contact: Contact) -> float:
    inward = contact.inward if part.is_hinged else rotate(part.rotation_from_vehicle, contact.inward)
    axis = max(range(3), key=lambda each: abs(inward[each]))
    return contact.piece.proxy.contact_areas_m2[_FACES[axis][inward[axis] > 0]]


def _blows(part: Part, contact: Contact, closing_mps: float, mass_kg: float) -> float:
    """Sums the fatigue of impact and scraping. The effective mass is the share of the car that the contact stopped."""
    impact_j = min(contact.impulse_ns, mass_kg * closing_mps) * closing_mps / 2 if closing_mps > 0 else 0.0
    is_rolling = part.is_hinged and isinstance(contact.other, TrackSurface) and contact.other.fixed
    scrape_j = 0.0 if is_rolling or contact.slip_mps < SLOWEST_SCRAPE_MPS else K_SHEAR_DAMAGE_TRANSFER * contact.slip_j
    material = contact.piece.material
    worst_j = max(impact_j, scrape_j)
    if not worst_j or not stress_fatigue(material, worst_j, contact.piece.least_area_m2):
        return 0.0
    area_m2 = _struck_area_m2(part, contact)
    return stress_fatigue(material, impact_j, area_m2) + stress_fatigue(material, scrape_j, area_m2)


def _ground_conductance_w_per_c(contact: Contact) -> float:
    proxy, surface = contact.piece.proxy, contact.other
    if isinstance(surface, CarCollider) or not proxy.thermal_exchange_factor or not surface.thermal_exchange_factor:
        return 0.0
    wheel, ground = proxy.thermal_exchange_factor, surface.thermal_exchange_factor
    return (
        K_THERMAL_CONTACT * 2 * wheel * ground / (wheel + ground) * proxy.thermal_contact_area_m2 * contact.impulse_ns
    )


def charge_damage(
    parts: Car,
    thermals: Sequence[Thermal],
    state: CarState,
    contacts: Sequence[tuple[Contact, float]],
    mass_kg: float,
    power_w: float,
    air_c: float,
) -> list[int]:
    """Adds one frame's fatigue and heat, and returns the parts that break. Contacts come with their closing speeds."""
    fatigue = state.fatigue
    temperatures_c = state.temperatures_c
    heat_j = [0.0] * len(parts)
    ground_w_per_c = [0.0] * len(parts)
    for contact, closing_mps in contacts:
        index = contact.piece.part
        part = parts[index]
        fatigue[index] += part.intake_factor * _blows(part, contact, closing_mps, mass_kg)
        if part.is_hinged:
            fatigue[index] += wear(part, contact, temperatures_c[index], air_c)
            heat_j[index] += contact.slip_j
            ground_w_per_c[index] += _ground_conductance_w_per_c(contact)
    breaking = []
    for index, (power_share, capacity_j_per_c, ambient_w_per_c, limit_c) in enumerate(thermals):
        if state.break_frames[index] is not None:
            continue
        now_c = temperatures_c[index]
        gained_j = heat_j[index] + FRAME_S * power_share * power_w
        if gained_j or now_c != air_c:
            losing = FRAME_S * (ambient_w_per_c + ground_w_per_c[index])
            now_c = (capacity_j_per_c * now_c + gained_j + losing * air_c) / (capacity_j_per_c + losing)
            if not COLDEST_C <= now_c <= HOTTEST_C:
                now_c = min(max(now_c, COLDEST_C), HOTTEST_C)
            temperatures_c[index] = now_c
        if fatigue[index] >= 1 or (limit_c is not None and now_c > limit_c):
            fatigue[index] = min(fatigue[index], 1.0)
            breaking.append(index)
    return breaking
