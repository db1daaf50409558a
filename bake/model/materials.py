"""The game's materials, and where each may be used."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from resources import FOLDER

PART_TYPES = ("chassis", "body", "tire", "motor", "battery", "roller", "chip", "weapon")
WHEEL_TYPES = ("tire", "roller")
FALLBACK_MATERIAL = "abs"
MAGNET_STRENGTH_KEY = "magnet_source_strength_n"


@dataclass(frozen=True)
class Material:
    id: str
    category: Literal["vehicle", "environment", "fluid"]
    density_g_per_cm3: float
    yield_strength_mpa: float | None
    ultimate_strength_mpa: float | None
    friction: float
    restitution: float
    rolling_resistance: float
    thermal_conductivity_w_per_m_k: float | None
    specific_heat_j_per_kg_k: float | None
    thermal_limit_c: float | None
    magnetism_role: Literal["none", "passive", "source"]
    magnetic_susceptibility: float | None
    deprecated: bool

    @property
    def density_kg_m3(self) -> float:
        return self.density_g_per_cm3 * 1000

    @property
    def is_fluid(self) -> bool:
        return self.category == "fluid"

    def is_allowed_in(self, asset_type: str) -> bool:
        return self.category == "vehicle" or asset_type == "track" or (self.is_fluid and asset_type == "weapon")


MATERIALS = {row["id"]: Material(**row) for row in json.loads((FOLDER / "materials.json").read_bytes())}


def material_id(name: str) -> str:
    """Spells `name` as an id, known or not: "Hard Rubber.001" gives "hard_rubber"."""
    return re.sub(r"[\s-]", "_", re.sub(r"\.\d{3,}$", "", name.strip())).lower()


def choices(asset_type: str) -> list[Material]:
    """Lists the materials that a picker offers, in the game's order."""
    return [
        material for material in MATERIALS.values() if material.is_allowed_in(asset_type) and not material.deprecated
    ]
