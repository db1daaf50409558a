"""Heat capacity, cooling and wear capacity, from a material and a size."""

import math

from bake.model.materials import Material

AMBIENT_W_PER_M2_C = 80
CONDUCTIVITY_CAP_W_PER_M_C = 50


def heat_capacity_j_per_c(material: Material, mass_kg: float) -> float:
    return mass_kg * (material.specific_heat_j_per_kg_k or 0)


def ambient_conductance_w_per_c(material: Material, exposed_area_m2: float) -> float:
    if material.thermal_conductivity_w_per_m_k is None:
        return 0.0
    conducting = min(material.thermal_conductivity_w_per_m_k / CONDUCTIVITY_CAP_W_PER_M_C, 1)
    return exposed_area_m2 * AMBIENT_W_PER_M2_C * (0.25 + 0.75 * conducting)


def thermal_exchange_factor(material: Material) -> float | None:
    """Returns the effusivity, √(conductivity × density × specific heat); None outside the heat model."""
    conductivity = material.thermal_conductivity_w_per_m_k
    specific_heat = material.specific_heat_j_per_kg_k
    if conductivity is None or specific_heat is None:
        return None
    return math.sqrt(conductivity * material.density_kg_m3 * specific_heat)


def wear_capacity_j(material: Material, volume_m3: float) -> float:
    return volume_m3 * (material.ultimate_strength_mpa or 0) * 1e6
