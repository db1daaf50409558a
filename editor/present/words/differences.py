"""A physical difference as a row of words and figures."""

from typing import Any, NamedTuple

from bake.assets.differences import ABSENT, Difference
from bake.model.findings import quote_value
from editor.present import units
from editor.present.i18n import phrase, tr
from editor.present.units import FACTOR, GRAMS, MM, MOST_DECIMALS, NO_VALUE, Unit
from editor.present.words.terms import DIRECTION_LABELS, FACE_LABELS, ROLE_LABELS
from editor.present.words.vehicle import slot_label

STATUS_LABELS = {
    "same": phrase("Same"),
    "looks": phrase("Looks only"),
    "changed": phrase("Changed"),
    "added": phrase("Added"),
    "removed": phrase("Removed"),
    "unreadable": phrase("Unreadable"),
}
_LABELS = {
    **DIRECTION_LABELS,
    **FACE_LABELS,
    "type": phrase("Type"),
    "source": phrase("Part"),
    "role": phrase("Role"),
    "material": phrase("Material"),
    "massGrams": phrase("Mass"),
    "volumeM3": phrase("Volume"),
    "volumeEstimated": phrase("Volume is an estimate"),
    "surfaceAreaM2": phrase("Surface area"),
    "aabbMinM": phrase("Lowest corner"),
    "aabbMaxM": phrase("Highest corner"),
    "sizeM": phrase("Size"),
    "centroidM": phrase("Centre of mass"),
    "inertiaKgM2": phrase("Inertia (xx, yy, zz, xy, xz, yz)"),
    "heatCapacityJPerC": phrase("Heat capacity"),
    "ambientConductanceWPerC": phrase("Cooling by air"),
    "thermalLimitC": phrase("Thermal limit"),
    "thermalExchangeFactor": phrase("Thermal exchange factor"),
    "thermalContactAreaM2": phrase("Thermal contact area"),
    "contactAreasM2": phrase("Contact area"),
    "wearCapacityJ": phrase("Wear capacity"),
    "pointsM": phrase("Hull"),
    "shape": phrase("Cylinder"),
    "radiusM": phrase("Radius"),
    "halfHeightM": phrase("Half width"),
    "centerM": phrase("Centre"),
    "axisLocal": phrase("Axis"),
    "contact": phrase("Contact"),
    "positionM": phrase("Position"),
    "placeM": phrase("Position"),
    "rotation": phrase("Rotation"),
    "turn": phrase("Rotation"),
    "dragAreaM2": phrase("Drag area"),
    "centerOfPressureM": phrase("Centre of pressure"),
    "liftFactor": phrase("Lift factor"),
    "torqueRatio": phrase("Torque ratio"),
    "autoInputMw": phrase("Input power"),
    "configuredOutputMw": phrase("Output power"),
    "autoEnergyCapacityMj": phrase("Energy capacity"),
    "slotCount": phrase("Skill slots"),
    "skillSlots": phrase("Skills"),
    "groundClearanceM": phrase("Ground clearance"),
    "colliders": phrase("Colliders"),
    "massOnlyProxies": phrase("Mass-only proxies"),
    "magnetTargets": phrase("Magnet targets"),
    "magnets": phrase("Magnet"),
    "strengthN": phrase("Strength"),
    "north": phrase("North pole"),
    "sensors": phrase("Fluid"),
    "killZones": phrase("Kill zone"),
    "respawnPoints": phrase("Respawn point"),
    "route": phrase("Route"),
    "points": phrase("Route point"),
    "checkpoints": phrase("Checkpoint"),
    "widthM": phrase("Width"),
    "triangleCount": phrase("Triangles"),
    "geometrySha256": phrase("Shape"),
    "gravity": phrase("Gravity"),
    "strengthMS2": phrase("Strength"),
    "weather": phrase("Weather"),
    "temperatureC": phrase("Temperature"),
    "windVelocityMps": phrase("Wind"),
    "mechanism": phrase("Mechanism"),
    "auto_mass_g": phrase("Mass"),
}
SHOWN_HASH_DIGITS = 6
_SECTIONS = ("geometry", "mounts", "aero", "motor", "battery", "chip", "weapon")
# A key has the unit of the first of these that it ends with.
_UNITS = {
    "Grams": units.GRAMS,
    "KgM2": units.G_MM2,
    "M3": units.CM3,
    "M2": units.CM2,
    "M": units.MM,
    "JPerC": units.HEAT_CAPACITY,
    "WPerC": units.CONDUCTANCE,
    "LimitC": units.CELSIUS,
    "J": units.JOULES,
    "Mw": units.WATTS,
    "Mj": units.KILOJOULES,
    "strengthN": units.NEWTONS,
    "temperatureC": units.CELSIUS,
    "Mps": units.MPS,
    "MS2": units.MPS2,
    "Deg": units.DEGREES,
    "_g": units.GRAMS,
    "_m": units.MM,
    "_m2": units.CM2,
    "_m3": units.CM3,
}


class DifferenceRow(NamedTuple):
    """`where` is the slot and the node, if any; `change` is empty unless the values are numbers."""

    where: str
    figure: str
    before: str
    after: str
    change: str = ""


def _numbers(value: Any) -> list[float] | None:
    """Flattens a number, a vector or a matrix to a list. A 3 × 3 tensor gives its six different entries."""
    if isinstance(value, list) and value and all(isinstance(each, list) for each in value):
        entries = ((0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2))
        return [value[row][column] for row, column in entries] if len(value) == 3 else None
    values = value if isinstance(value, list) else [value]
    return values if values and all(type(each) in (int, float) for each in values) else None


def _figures(unit: Unit, before: list[float], after: list[float]) -> tuple[str, str, str]:
    def write_values(values: list[float], decimals: int) -> str:
        return ", ".join([*(unit.number(each, decimals) for each in values[:-1]), unit(values[-1], decimals)])

    whole = unit is FACTOR and all(type(each) is int for each in before + after)
    decimals = 0 if whole else unit.decimals_for(max(before + after, key=abs))
    while decimals < MOST_DECIMALS and write_values(before, decimals) == write_values(after, decimals):
        decimals += 1
    change = ("+" if after > before else "") + unit(after[0] - before[0], decimals) if len(before) == 1 else ""
    return write_values(before, decimals), write_values(after, decimals), change


def _text(key: object, value: Any) -> str:
    if value is ABSENT or value is None:
        return NO_VALUE
    if key == "role":
        return tr(ROLE_LABELS[value])
    if key == "geometrySha256":
        return f"#{value[:SHOWN_HASH_DIGITS]}"
    if key in ("points", "checkpoints"):
        return ", ".join(value)
    if key == "pointsM":
        return tr("hull of {count} points").format(count=len(value))
    if key == "shape":
        return MM.vector((2 * value["radiusM"], 2 * value["halfHeightM"]), " × ")
    if key == "skillSlots":
        return ", ".join(f"{slot['skill']} {slot['allocationPct']} %" for slot in value) or NO_VALUE
    if isinstance(value, dict) and "massGrams" in value:
        return ", ".join(filter(None, (value.get("material"), GRAMS(value["massGrams"]))))
    if isinstance(value, dict) and "positionM" in value:
        return MM.vector(value["positionM"])
    return value if isinstance(value, str) else quote_value(value)


def _row(found: Difference) -> DifferenceRow:
    where = " · ".join(filter(None, (found.slot and slot_label(found.slot), found.node)))
    path = found.path[1:] if len(found.path) > 1 and found.path[0] in _SECTIONS else found.path
    steps = (str(step + 1) if isinstance(step, int) else tr(_LABELS.get(step, step)) for step in path)
    figure = " · ".join(steps) or tr(STATUS_LABELS["added" if found.before is ABSENT else "removed"])
    if found.listed_in and found.listed_in != "solids":
        figure = f"{tr(_LABELS.get(found.listed_in, found.listed_in))} · {figure}"
    key = path[-1] if path else None
    before = _numbers(found.before)
    after = _numbers(found.after)
    if before and after and len(before) == len(after) and before != after:
        matches = (unit for step in reversed(path) for suffix, unit in _UNITS.items() if str(step).endswith(suffix))
        return DifferenceRow(where, figure, *_figures(next(matches, FACTOR), before, after))
    texts = _text(key, found.before), _text(key, found.after)
    if texts[0] != texts[1]:
        return DifferenceRow(where, figure, *texts)
    return DifferenceRow(where, figure, *texts, tr("moved") if key == "pointsM" else tr(STATUS_LABELS["changed"]))


def difference_row(found: Difference) -> DifferenceRow:
    try:
        return _row(found)
    except (TypeError, LookupError, ValueError):  # a stored manifest may hold anything
        texts = (NO_VALUE if each is ABSENT else quote_value(each) for each in (found.before, found.after))
        return DifferenceRow(found.node or "", found.field, *texts)
