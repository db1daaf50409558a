"""What the author of a motor, a battery, a chip or a weapon declares, checked and typed."""

import math
from dataclasses import replace

from bake.model import canonical, limits
from bake.model.findings import Finding
from bake.model.manifest import Battery, Chip, Motor, PartManifest, SkillSlot
from bake.model.source import Source
from bake.part.layout import PartLayout
from bake.part.rules.fields import Fields
from bake.part.rules.weapon import weapon_of


def _round_half_up(value: float) -> int:
    """Rounds to a whole number, with halves going up as in the game."""
    return math.floor(value + 0.5)


def most_power_mw(volume_m3: float) -> int:
    """Returns what a motor of this volume draws, and the most that a battery of it may give."""
    return _round_half_up(volume_m3 * limits.POWER_W_PER_M3 * 1000)


def energy_capacity_mj(volume_m3: float) -> int:
    return _round_half_up(volume_m3 * limits.ENERGY_MJ_PER_M3)


def chip_slot_count(volume_m3: float) -> int:
    """Counts the thresholds that the volume reaches, allowing for the millionth that float32 may lose."""
    return sum(volume_m3 >= least_m3 * (1 - 1e-6) for least_m3 in limits.CHIP_SLOT_VOLUMES_M3)


def _motor(fields: Fields, volume_m3: float) -> Motor | None:
    ratio = fields.number("torque_ratio", 0, 100)
    return None if ratio is None else Motor(canonical.quantity(ratio), most_power_mw(volume_m3))


def _battery(fields: Fields, volume_m3: float) -> Battery | None:
    output_w = fields.positive_number("configured_output_w")
    if output_w is None:
        return None
    output_mw = _round_half_up(output_w * 1000)
    if not math.isclose(output_mw, output_w * 1000, rel_tol=1e-7):  # Blender keeps a float property as float32
        fields.refuse("configured_output_w", "milliwatts")
    elif output_mw > (most_mw := most_power_mw(volume_m3)):
        values = {"output": f"{output_mw / 1000:.10g}", "limit": f"{most_mw / 1000:.10g}", "volume_m3": volume_m3}
        fields.findings.append(Finding("error", "battery-output", values=values))
    return Battery(output_mw, energy_capacity_mj(volume_m3))


def _chip(fields: Fields, volume_m3: float) -> Chip:
    entries = fields.entries("skill_slots")
    count = chip_slot_count(volume_m3)
    read = [(entry.choice("skill", limits.SKILLS), entry.integer("allocation_pct", 1, 100)) for entry in entries]
    slots = tuple(SkillSlot(skill, share) for skill, share in read if skill and share)
    if len(entries) > count:
        values = {"count": len(entries), "limit": count, "volume_m3": volume_m3}
        fields.findings.append(Finding("error", "chip-slots", values=values))
    for skill in limits.SKILLS:
        if sum(slot.skill == skill for slot in slots) > 1:
            fields.findings.append(Finding("error", "chip-skill-repeated", values={"skill": skill}))
    if (total := sum(slot.allocation_pct for slot in slots)) > 100:
        fields.findings.append(Finding("error", "chip-allocation", values={"total": total}))
    return Chip(count, slots)


def with_declarations(source: Source, layout: PartLayout, manifest: PartManifest) -> tuple[PartManifest, list[Finding]]:
    """Adds the type's declarations to the manifest. One that cannot be read is left out, with an error."""
    fields = Fields(source.extras)
    volume_m3 = manifest.geometry.volume_m3
    if manifest.type == "motor":
        manifest = replace(manifest, motor=_motor(fields, volume_m3))
    elif manifest.type == "battery":
        manifest = replace(manifest, battery=_battery(fields, volume_m3))
    elif manifest.type == "chip":
        manifest = replace(manifest, chip=_chip(fields, volume_m3))
    elif manifest.type == "weapon":
        manifest = replace(manifest, weapon=weapon_of(source, layout, fields))
    return manifest, fields.findings
