"""First guesses for importing a model that declares nothing."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bake.loading.framing import UNITS_M
from bake.loading.load import AUTO_NOSE, ImportOptions, ModelFile, size_m, with_unit_settled
from bake.loading.sizes import AUTO_UNIT, STANDARD_SIZE_M, plausible_range_m
from bake.model.materials import PART_TYPES, WHEEL_TYPES
from bake.model.mounts import NOSED_TYPES, required_mounts
from editor.files.wheel_objects import wheel_objects
from editor.ui import storage

USUAL_MATERIALS = {"tire": "rubber", "roller": "aluminum", "motor": "steel", "battery": "pc"}
FLAT_SHARE = 0.95
TALLEST_CHASSIS_SHARE = 0.24  # of its length; games call a whole car without its wheels a chassis too
TRUE_BODY_SIZES_M = (0.09, 0.2)
SMALLEST_APPENDED_M = 1e-3
MOST_REMEMBERED = 50
_EARLIER = "earlier_imports"

# The first that matches wins, so "car_wheel" is a tire and "roller wheel" a roller.
_CAR_NAME = re.compile("(four|4|all).?wheel|hot.?wheels|wheeler|motor.?(car|sport|home)|[四4][輪轮]", re.IGNORECASE)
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


def guessed_type(model: ModelFile) -> str:
    for part_type in PART_TYPES:
        if all(map(model.has_node, required_mounts(part_type))):
            return part_type
    for part_type, pattern in _NAME_PATTERNS.items():
        if re.search(pattern, _CAR_NAME.sub("car", model.path.stem), re.IGNORECASE):
            return "body" if part_type == "chassis" and _is_tall(model) else part_type
    if not wheel_objects(model).is_wheel:
        return "body"
    across_m = max(model.extent) * model.reading.unit_m
    return "roller" if STANDARD_SIZE_M["roller"] / 2 < across_m < STANDARD_SIZE_M["tire"] / 2 else "tire"


def _is_tall(model: ModelFile) -> bool:
    edges = model.extent_of(ImportOptions("body", nose=AUTO_NOSE))
    return min(edges) > TALLEST_CHASSIS_SHARE * max(edges)


def guessed_options(model: ModelFile, part_type: str) -> ImportOptions:
    options = _guessed_piece_options(model, part_type)
    if part_type not in NOSED_TYPES:
        return options
    options = replace(options, unit=AUTO_UNIT, fit=None, up=None, nose=AUTO_NOSE)
    least_m, most_m = TRUE_BODY_SIZES_M
    settled = with_unit_settled(model, options)
    if settled.fit or (settled.unit != "in" and least_m <= max(size_m(model, settled)) <= most_m):
        return options
    return replace(options, unit=None, fit=round(STANDARD_SIZE_M[part_type] * 1000, 3))  # made to another scale


def _guessed_piece_options(model: ModelFile, part_type: str) -> ImportOptions:
    is_cad = model.reading.unit_m != UNITS_M["m"]
    is_wheel = part_type in WHEEL_TYPES
    lies_flat = not is_wheel and model.extent[2] < FLAT_SHARE * min(model.extent[:2])
    options = ImportOptions(
        part_type,
        model.declared_material or USUAL_MATERIALS.get(part_type, "abs"),
        unit=AUTO_UNIT,
        up="z" if is_cad and lies_flat else model.default_up,
        only=wheel_objects(model).only if is_wheel else (),
    )
    if not is_cad and with_unit_settled(model, options).unit == "in":  # about a metre: made for a game, not in inches
        return replace(options, unit=None, fit=round(STANDARD_SIZE_M[part_type] * 1000, 3))
    return options


def guessed_append_options(model: ModelFile, part_type: str) -> ImportOptions:
    """Guesses how to append a model. It may be a small piece, such as a nut, which is no reason for another unit."""
    options = replace(_guessed_piece_options(model, part_type), only=())
    if SMALLEST_APPENDED_M <= max(model.extent) * model.reading.unit_m <= plausible_range_m(part_type)[1]:
        return replace(options, unit=None, fit=None)
    return with_unit_settled(model, options)


def _earlier_imports() -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(stored := json.loads(str(storage.settings().value(_EARLIER, "{}"))), dict):
            return stored
    return {}


def first_options(model: ModelFile) -> ImportOptions:
    """Returns what this file was last imported with, or else a guess."""
    earlier = _earlier_imports().get(str(model.path))
    options = ImportOptions.from_json(earlier) if isinstance(earlier, dict) else ImportOptions()
    options = replace(options, only=tuple(name for name in options.only if name in model.node_names))
    return options if options.type in PART_TYPES else guessed_options(model, guessed_type(model))


def remember_options(model: ModelFile, options: ImportOptions) -> None:
    others = [(path, each) for path, each in _earlier_imports().items() if path != str(model.path)]
    latest = [(str(model.path), options.to_json()), *others][:MOST_REMEMBERED]
    storage.settings().setValue(_EARLIER, json.dumps(dict(latest)))
