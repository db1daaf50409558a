"""The designs that a search for a better wheel may try, each as a vector of numbers."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from bake.generators.wheel_design import WheelDesign
from bake.geometry.types import Floats
from bake.model.materials import Material, choices

Goal = Literal["driven_mass_g", "axle_inertia_kg_m2", "mass_g"]  # a field of `WheelFigures`, to make least
# A wheel changes neither thrust nor top speed, so a race asks for the least mass to speed up after each wall.
RACE_GOAL: Goal = "driven_mass_g"
RACE_LAPS = 3  # the game's default
RACE_WEAR_J = 40.0  # those laps of the stock loop take about 4 J; the rest is for spins and other cars
RACE_GRIP = 1.0  # hard rubber's; harder treads slip more, which costs wear and time
STEP_MM = 0.01  # as the designer shows them
FEWEST_SPOKES = 3
GUESSED_WALLS = 24
# The best design often lies on a limit. Vectors a little past one count as on it, or it would hardly ever be tried.
OVERSHOOT_SHARE = 0.25


@dataclass(frozen=True)
class Brief:
    """A brief says what to make least, and under which limits. `friction` is a tire's least and a roller's most.

    `least_durability` is in the unit of `WheelFigures.durability`. The game puts no load on a wall or a spoke, so
    only `thinnest_mm` keeps them from vanishing.
    """

    goal: Goal
    diameter_mm: tuple[float, float]
    width_mm: tuple[float, float]
    least_durability: float
    friction: float
    least_thermal_limit_c: float
    thinnest_mm: float
    changes_materials: bool = True
    keeps_enclosed: bool = True


def allowed_materials(start: WheelDesign, key: str, brief: Brief) -> list[Material]:
    """Lists the materials that the brief allows for one layer, the lightest first."""
    is_outer = key == start.layer_keys[0]

    def is_allowed(material: Material) -> bool:
        if not brief.changes_materials and material.id != start.layer(key).material:
            return False
        if material.thermal_limit_c is not None and material.thermal_limit_c < brief.least_thermal_limit_c:
            return False
        if not is_outer:
            return True
        return material.friction >= brief.friction if start.kind == "tire" else material.friction <= brief.friction

    return sorted(filter(is_allowed, choices(start.kind)), key=lambda material: material.density_g_per_cm3)


class DesignSpace:
    """The bore, the tread, the number of rings and any dragged points stay as they are in `start`."""

    def __init__(self, start: WheelDesign, brief: Brief) -> None:
        self._start = start
        largest = replace(start, diameter_mm=brief.diameter_mm[1], width_mm=brief.width_mm[1]).within_limits()
        self._ranges: dict[str, tuple[float, float]] = {
            "diameter_mm": brief.diameter_mm,
            "width_mm": brief.width_mm,
            "wall_mm": (brief.thinnest_mm, largest.limits("wall_mm")[1]),
            "inset_mm": largest.limits("inset_mm"),
            "spokes": (FEWEST_SPOKES, largest.limits("spokes")[1]),
            "spoke_width_mm": (brief.thinnest_mm, largest.limits("spoke_width_mm")[1]),
        }
        if start.rings:
            self._ranges["ring_mm"] = (brief.thinnest_mm, largest.limits("ring_mm")[1])
        self._materials = {key: allowed_materials(start, key, brief) for key in start.layer_keys}

    @property
    def is_empty(self) -> bool:
        return not all(self._materials.values())

    def bounds(self) -> list[tuple[float, float]]:
        """Each number is a share of its range."""
        return [(-OVERSHOOT_SHARE, 1 + OVERSHOOT_SHARE)] * (len(self._ranges) + len(self._materials))

    def first_guesses(self) -> list[Floats]:
        """Returns vectors with the least of everything but the wall: the start's own size and wall, then all walls."""
        least = dict.fromkeys(self._ranges, 0.0) | {"inset_mm": 1.0}
        own = {}
        for name in ("diameter_mm", "width_mm", "wall_mm"):
            low, high = self._ranges[name]
            own[name] = (getattr(self._start, name) - low) / max(high - low, STEP_MM)
        walls = [{"wall_mm": share**2} for share in np.linspace(0, 1, GUESSED_WALLS)]
        materials = [0.0] * len(self._materials)
        return [np.array([*(least | changes).values(), *materials]).clip(0, 1) for changes in (own, *walls)]

    def design(self, vector: Floats) -> WheelDesign:
        shares = iter(vector.clip(0, 1).tolist())
        design = self._start
        for name, (low, high) in self._ranges.items():
            value = low + next(shares) * max(high - low, 0)
            change: dict[str, Any] = {name: round(value) if name == "spokes" else round(value, 2)}
            design = replace(design, **change)
        for key, materials in self._materials.items():
            material = materials[round(next(shares) * (len(materials) - 1))]
            design = design.with_layer(key, material=material.id)
        return design.within_limits()
