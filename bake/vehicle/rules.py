"""The game's whole-car rules. A finding's `node` is the slot that it is about."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from bake.files.typed_json import MOST_KEY_WARNINGS, key_warnings
from bake.model.findings import LONGEST_QUOTE, Finding
from bake.support.keys import nearest_key, unknown_keys
from bake.vehicle.figures import Figures, whole_micrometres
from bake.vehicle.loadout import KEYS, WHEEL_GROUPS, Loadout, is_valid_split
from bake.vehicle.placement import PlacedPart
from bake.vehicle.slots import REQUIRED_SLOTS, SLOTS, slot_corner, slot_type

LEAST_MASS_G = 50.0
MOST_MASS_G = 500.0
MOST_MASS_RATIO = 300
MOST_SIZE_M = {"width": 0.130, "height": 0.100, "length": 0.250}  # along X, Y and Z
LEAST_CLEARANCE_M = 0.001
PASSIVE_RELIEF_PCT = 30


def weapon_allocation_pct(chip: PlacedPart | None) -> int | None:
    """The allocation is None when there is no chip, or it has no `weapon` slot."""
    skills = chip.manifest.chip.skill_slots if chip and chip.manifest.chip else ()
    return next((each.allocation_pct for each in skills if each.skill == "weapon"), None)


def is_passive(weapon: PlacedPart | None) -> bool:
    return bool(weapon and weapon.manifest.weapon and weapon.manifest.weapon.passive)


def passive_factor(allocation_pct: int, share_pct: int) -> float:
    """Returns what is left of a passive weapon's mass, or of its damage and heat, after its share of the relief."""
    return (10000 - allocation_pct * share_pct * PASSIVE_RELIEF_PCT // 100) / 10000


def check_keys(loadout: Loadout, path: Path | None) -> Iterator[Finding]:
    yield from key_warnings(path, loadout.other, KEYS, loadout.repeated_keys)
    for part_type, group in WHEEL_GROUPS.items():
        corners = [slot_corner(slot) for slot in SLOTS if slot_type(slot) == part_type]
        for key in islice(unknown_keys(loadout.other.get(group, ()), corners), MOST_KEY_WARNINGS):
            values = {"key": f"{group}.{key[:LONGEST_QUOTE]}", "nearest": f"{group}.{nearest_key(key, corners)}"}
            yield Finding("warning", "slot-unknown", values=values)


def check_slots(loadout: Loadout, chip: PlacedPart | None, weapon: PlacedPart | None) -> Iterator[Finding]:
    filled = loadout.references
    for slot in REQUIRED_SLOTS:
        if slot not in filled:
            yield Finding("error", "slot-empty", slot, {"slot": slot})
    allocation_pct = weapon_allocation_pct(chip)
    if "weapon" in filled and "chip" not in filled:
        yield Finding("error", "weapon-needs-chip", "weapon")
    elif "weapon" in filled and chip and allocation_pct is None:
        yield Finding("error", "weapon-needs-chip", "weapon", {"variant": "skill"})
    elif "weapon" not in filled and allocation_pct is not None:
        yield Finding("warning", "weapon-skill-unused", "chip", {"allocation": allocation_pct})
    if (split := loadout.passive_weight_split_pct) is not None:
        if not is_valid_split(split):
            yield Finding("error", "split-invalid", "weapon", {"value": repr(split)[:40]})
        if "weapon" not in filled or (weapon and not is_passive(weapon)):
            yield Finding("error", "split-without-passive-weapon", "weapon")


def check_mass(parts: Sequence[PlacedPart], is_complete: bool) -> Iterator[Finding]:
    """A car that lacks parts is not told that it is too light."""
    mass_g = round(sum(part.mass_grams for part in parts), 6)
    if mass_g > MOST_MASS_G:
        yield Finding("error", "vehicle-mass", values={"variant": "over", "mass_g": mass_g, "limit_g": MOST_MASS_G})
    elif mass_g < LEAST_MASS_G and is_complete:
        yield Finding("error", "vehicle-mass", values={"variant": "under", "mass_g": mass_g, "limit_g": LEAST_MASS_G})
    ranked = sorted(parts, key=lambda part: part.mass_grams)
    if ranked and ranked[-1].mass_grams > MOST_MASS_RATIO * ranked[0].mass_grams * (1 + 1e-12):
        light, heavy = ranked[0], ranked[-1]
        values = {"slot": light.slot, "light_g": light.mass_grams, "heavy_g": heavy.mass_grams}
        yield Finding("error", "mass-ratio", light.slot, {**values, "heavy_slot": heavy.slot, "limit": MOST_MASS_RATIO})


def check_shape(figures: Figures) -> Iterator[Finding]:
    for (dimension, limit_m), extent_m in zip(MOST_SIZE_M.items(), figures.size_m, strict=True):
        if whole_micrometres(extent_m) > whole_micrometres(limit_m):
            values = {"variant": dimension, "extent_m": extent_m, "excess_m": extent_m - limit_m, "limit_m": limit_m}
            yield Finding("error", "vehicle-size", values=values)
    for low in figures.clearances:
        if whole_micrometres(low.height_m) < whole_micrometres(LEAST_CLEARANCE_M):
            values = {"slot": low.slot, "name": low.node_name, "height_m": low.height_m, "limit_m": LEAST_CLEARANCE_M}
            yield Finding("error", "ground-clearance", low.slot, values, points_m=np.array([low.point_m]))
