"""First guesses for importing a model that declares nothing."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bake.loading.framing import UNITS_M
from bake.loading.load import AXLES, ImportOptions, ModelFile
from bake.model.materials import PART_TYPES, WHEEL_TYPES
from bake.model.mounts import required_mounts
from bake.part.rules.file import USUAL_SIZE_M
from editor import storage

USUAL_MATERIALS = {"tire": "rubber", "roller": "aluminum", "motor": "steel", "battery": "pc"}
ROUND_SHARE = 0.95  # two edges this alike may be a wheel's diameter
SIZE_SLACK = 3.0  # how far from the usual size a model may be and still be taken in its file's unit
OTHER_UNIT_SLACK = 1.6
MOST_REMEMBERED = 50
_EARLIER = "earlier_imports"

# The first that matches wins, so "car_wheel" is a tire and "roller wheel" a roller.
_NAME_PATTERNS = {
    "roller": "roller|導輪",
    "tire": "tire|tyre|wheel|輪",
    "chassis": "chassis|底盤",
    "motor": "motor|馬達",
    "battery": "battery|電池",
    "chip": "chip|晶片",
    "weapon": "weapon|武器",
    "body": "body|shell|cowl|truck|race|car|車",
}


def _roundest_axis(model: ModelFile) -> tuple[int, float]:
    """The axis whose two other edges are most alike, and the shorter of those over the longer."""
    pairs = [sorted(model.extent[:axis] + model.extent[axis + 1 :]) for axis in range(3)]
    likeness = [round(short / long, 3) if long else 0.0 for short, long in pairs]
    return likeness.index(max(likeness)), max(likeness)


def guessed_type(model: ModelFile) -> str:
    for part_type in PART_TYPES:
        if all(map(model.has_node, required_mounts(part_type))):
            return part_type
    for part_type, pattern in _NAME_PATTERNS.items():
        if re.search(pattern, model.path.stem, re.IGNORECASE):
            return part_type
    if _roundest_axis(model)[1] < ROUND_SHARE:
        return "body"
    across_m = max(model.extent) * model.reading.unit_m
    return "roller" if USUAL_SIZE_M["roller"] / 2 < across_m < USUAL_SIZE_M["tire"] / 2 else "tire"


def guessed_options(model: ModelFile, part_type: str) -> ImportOptions:
    is_cad = model.reading.unit_m != UNITS_M["m"]
    lies_flat = part_type not in WHEEL_TYPES and model.extent[2] < ROUND_SHARE * min(model.extent[:2])
    axis, likeness = _roundest_axis(model)
    options = ImportOptions(
        part_type,
        model.declared_material or USUAL_MATERIALS.get(part_type, "abs"),
        up="z" if is_cad and lies_flat else "y",
        axle=AXLES[axis if likeness >= ROUND_SHARE else 0] if part_type in WHEEL_TYPES else None,
    )
    usual_m = USUAL_SIZE_M[part_type]
    longest = max(model.extent)
    if not longest or usual_m / SIZE_SLACK <= longest * model.reading.unit_m <= usual_m * SIZE_SLACK:
        return options
    for unit in ("mm", "m", "cm", "in") if is_cad else ("mm",):
        if usual_m / OTHER_UNIT_SLACK <= longest * UNITS_M[unit] <= usual_m * OTHER_UNIT_SLACK:
            return replace(options, unit=unit)
    return replace(options, fit=round(usual_m * 1000, 3))


def _earlier_imports() -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(stored := json.loads(str(storage.settings().value(_EARLIER, "{}"))), dict):
            return stored
    return {}


def first_options(model: ModelFile) -> ImportOptions:
    """What this file was last imported with, or else a guess."""
    earlier = _earlier_imports().get(str(model.path))
    options = ImportOptions.from_json(earlier) if isinstance(earlier, dict) else ImportOptions()
    return options if options.type in PART_TYPES else guessed_options(model, guessed_type(model))


def remember_options(model: ModelFile, options: ImportOptions) -> None:
    others = [(path, each) for path, each in _earlier_imports().items() if path != str(model.path)]
    latest = [(str(model.path), options.to_json()), *others][:MOST_REMEMBERED]
    storage.settings().setValue(_EARLIER, json.dumps(dict(latest)))
