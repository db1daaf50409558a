"""Puts a loadout's parts together."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from bake.geometry.mass import MassProperties
from bake.geometry.transform import apply
from bake.loading.sizes import rescaling_of
from bake.model.findings import Finding
from bake.model.manifest import PartManifest
from bake.part.result import PartResult
from bake.support.errors import FileError
from bake.vehicle import rules
from bake.vehicle.figures import Figures, measure
from bake.vehicle.loadout import Loadout
from bake.vehicle.placement import PlacedPart, chassis_side, has_mounts_for, mount_names, part_side, part_to_vehicle
from bake.vehicle.slots import REQUIRED_SLOTS, SLOTS, slot_type

BODY_MOUNT_TOLERANCE_M = 0.0005
Baked = PartResult | FileError


@dataclass(frozen=True, eq=False)
class Assembly:
    """This is a car, in its chassis's frame. It may be driven when no finding is an error.

    `parts` are those that could be placed, in the game's part order; `baked` holds what came of every filled slot.
    A finding's `node` is a slot. `mass` is the whole car's, with the wheels locked.
    """

    loadout: Loadout
    parts: tuple[PlacedPart, ...]
    mass: MassProperties
    figures: Figures
    findings: tuple[Finding, ...]
    baked: Mapping[str, Baked] = field(repr=False)
    path: Path | None = None

    def part(self, slot: str) -> PlacedPart | None:
        return next((part for part in self.parts if part.slot == slot), None)

    def has_mounts_for(self, slot: str) -> bool:
        """Every slot counts as having its mounts while there is no chassis to ask."""
        chassis = self.part("chassis")
        return chassis is None or has_mounts_for(chassis.manifest, slot)


def _manifest(slot: str, baked: Baked | None) -> PartManifest | None:
    """Returns the part's manifest, if it has one and is of the slot's type."""
    manifest = baked.manifest if isinstance(baked, PartResult) else None
    return manifest if manifest and manifest.type == slot_type(slot) else None


def _check_part(slot: str, baked: Baked) -> Iterator[Finding]:
    if isinstance(baked, FileError):
        yield Finding("error", "part-unreadable", slot, {"slot": slot, "error": baked})
    elif baked.source.type != slot_type(slot):
        yield Finding("error", "slot-type", slot, {"slot": slot, "found": baked.source.type, "wanted": slot_type(slot)})
    else:
        if codes := sorted({each.code for each in baked.findings if each.severity == "error"}):
            yield Finding("error", "part-has-errors", slot, {"slot": slot, "codes": tuple(codes)})
        if codes := sorted({each.code for each in baked.findings if each.severity == "warning"}):
            yield Finding("warning", "part-has-warnings", slot, {"slot": slot, "codes": tuple(codes)})
        if note := rescaling_of(baked.source.notes):
            yield Finding("info", "part-rescaled", slot, {**note.values, "slot": slot, "variant": None})


def _place(
    slot: str, reference: str, result: PartResult, manifest: PartManifest, chassis: PartManifest
) -> PlacedPart | Finding:
    placed = PlacedPart(slot, reference, result, manifest, np.eye(4))
    for name in mount_names(slot):
        if (on_chassis := chassis_side(name, chassis.mounts)) is None:
            return Finding("error", "slot-mount-missing", slot, {"variant": "chassis", "slot": slot, "mount": name})
        if (on_part := part_side(on_chassis, manifest.mounts)) is None:
            return Finding("error", "slot-mount-missing", slot, {"variant": "part", "slot": slot, "mount": name})
        if placed.mount is None:
            mount = chassis.mounts[on_chassis]
            placed = replace(placed, mount=mount, matrix=part_to_vehicle(slot, mount, manifest.mounts[on_part]))
    return placed


def _check_body_mounts(body: PlacedPart, chassis: PartManifest) -> Iterator[Finding]:
    """The front mount places the body; the other three should then meet theirs."""
    misses = []
    for name in mount_names("body"):
        on_chassis = chassis_side(name, chassis.mounts) or name
        own = body.manifest.mounts[part_side(on_chassis, body.manifest.mounts) or name]
        ends = np.array([apply(body.matrix, np.array([own.position_m]))[0], chassis.mounts[on_chassis].position_m])
        misses.append((math.dist(*ends), name, ends))
    gap_m, name, ends = max(misses, key=lambda miss: miss[0])
    if gap_m > BODY_MOUNT_TOLERANCE_M:
        yield Finding("warning", "body-misfit", "body", {"mount": name, "gap_m": gap_m}, edges_m=ends[None])


def assemble(loadout: Loadout, baked: Mapping[str, Baked], path: Path | None = None) -> Assembly:
    """`baked` holds each filled slot's part. Whatever is wrong becomes a finding, and the rest is still measured."""
    findings = [finding for slot in SLOTS if slot in baked for finding in _check_part(slot, baked[slot])]
    placed: dict[str, PlacedPart] = {}
    chassis = _manifest("chassis", baked.get("chassis"))
    for slot in SLOTS:
        result = baked.get(slot)
        if chassis and isinstance(result, PartResult) and (manifest := _manifest(slot, result)):
            outcome = _place(slot, loadout.references[slot], result, manifest, chassis)
            if isinstance(outcome, Finding):
                findings.append(outcome)
            else:
                placed[slot] = outcome
    if chassis and "body" in placed:
        findings += _check_body_mounts(placed["body"], chassis)
    if rules.is_passive(placed.get("weapon")):
        allocation_pct = rules.weapon_allocation_pct(placed.get("chip")) or 0
        placed["weapon"] = replace(
            placed["weapon"],
            mass_factor=rules.passive_factor(allocation_pct, loadout.split_pct),
            intake_factor=rules.passive_factor(allocation_pct, 100 - loadout.split_pct),
        )
    parts = tuple(placed.values())
    mass = sum((part.mass_properties() for part in parts), MassProperties.zero())
    figures = measure(parts, mass)
    findings += rules.check_slots(loadout, placed.get("chip"), placed.get("weapon"))
    findings += rules.check_mass(parts, is_complete=placed.keys() >= {*REQUIRED_SLOTS, *loadout.references})
    findings += rules.check_shape(figures)
    findings += rules.check_keys(loadout, path)
    findings.sort(key=lambda finding: finding.severity != "error")
    return Assembly(loadout, parts, mass, figures, tuple(findings), baked, path)


def drop_unmounted_parts(loadout: Loadout, slot: str, baked: Baked) -> Loadout:
    """A new chassis drops the optional parts whose mounts are gone, and an active weapon drops the split."""
    manifest = _manifest(slot, baked)
    if manifest and slot == "chassis":
        optional = (each for each in loadout.references if each not in REQUIRED_SLOTS)
        return loadout.with_part([each for each in optional if not has_mounts_for(manifest, each)], None)
    if manifest and manifest.weapon and not manifest.weapon.passive:
        return replace(loadout, passive_weight_split_pct=None)
    return loadout
