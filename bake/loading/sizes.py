"""What size is plausible for each type of part, and the unit or `fit` option that gives a model such a size."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bake.geometry.rolling import seen_along
from bake.loading.declarations import EDITOR_MARK
from bake.loading.framing import UNITS_M
from bake.model.axle import joined_meshes
from bake.model.findings import Finding
from bake.model.materials import WHEEL_TYPES
from bake.model.mounts import hinge_mount, mounts_of
from bake.model.source import Source

AUTO_UNIT = "auto"

# The longest edge that the game gives each type on import.
STANDARD_SIZE_M = {
    "chassis": 0.13,
    "body": 0.13,
    "tire": 0.032,
    "motor": 0.024,
    "battery": 0.06,
    "roller": 0.011,
    "chip": 0.03,
    "weapon": 0.06,
    "track": 150.0,
}
_ANY_PART_SIZE_M = 0.04
_ANY_PART_RANGE_M = (0.004, 0.4)
_TRACK_RANGE_M = (0.75, 500.0)
_ROOM_M = 15.0  # most tracks are modelled at true size, far below the game's standard
SAME_SCALE = 5e-7  # pre-flight gives the factor to six digits
_PLAUSIBLE_RATIO = 3.0
_TRACK_RATIO = 20.0
_SMALL_PART_RATIO = 5.0  # anything but a wheel may be well under its standard size, in the file's own unit
_INCH_RATIO = 1.8  # inches are rare, and would explain away most models of about one unit


@dataclass(frozen=True)
class Sizing:
    """A file needs another `unit`, or a size in millimetres for the option `fit`. With neither, its unit is right."""

    unit: str | None = None
    fit: float | None = None


def standard_size_m(part_type: str | None) -> float:
    return STANDARD_SIZE_M.get(part_type or "", _ANY_PART_SIZE_M)


def game_scale(source: Source) -> float:
    """Returns the factor by which the game rescales a part's export, in which a wheel lies on its axle; 1 for none."""
    columns = joined_meshes(source, source.mesh_nodes)[0]
    if hinge := hinge_mount(source.type, mounts_of(source)):
        columns = seen_along(hinge.matrix(), columns)
    longest_m = float(np.ptp(columns, axis=1).max()) if columns.size else 0.0
    factor = standard_size_m(source.type) / longest_m if longest_m else 1.0
    return 1.0 if abs(factor - 1) < SAME_SCALE or EDITOR_MARK in source.extras else factor


def plausible_range_m(part_type: str | None) -> tuple[float, float]:
    """Returns the least and the most that the longest bounding edge may plausibly be."""
    if part_type == "track":
        return _TRACK_RANGE_M
    if part_type not in STANDARD_SIZE_M:
        return _ANY_PART_RANGE_M
    standard_m = STANDARD_SIZE_M[part_type]
    shrink = _PLAUSIBLE_RATIO if part_type in WHEEL_TYPES else _SMALL_PART_RATIO
    return standard_m / shrink, standard_m * _PLAUSIBLE_RATIO


def is_plausible(part_type: str | None, longest_m: float) -> bool:
    least_m, most_m = plausible_range_m(part_type)
    return least_m * (1 - 1e-6) <= longest_m <= most_m * (1 + 1e-6)


def sizing_for(part_type: str | None, longest: float, unit_m: float) -> Sizing:
    """Chooses how to read a model whose longest edge is `longest` in a file whose own unit is `unit_m`."""
    if not 1e-30 < longest < 1e30 or is_plausible(part_type, longest * unit_m):
        return Sizing()
    usual_m = _ROOM_M if part_type == "track" else standard_size_m(part_type)

    def ratio(unit: str) -> float:
        size_m = longest * UNITS_M[unit]
        return max(size_m / usual_m, usual_m / size_m)

    for unit in sorted(UNITS_M, key=ratio):
        most = _INCH_RATIO if unit == "in" else _TRACK_RATIO if part_type == "track" else _PLAUSIBLE_RATIO
        if ratio(unit) <= most:
            return Sizing(unit=unit)
    return Sizing(fit=round(standard_size_m(part_type) * 1000, 3))


def unit_notes(
    part_type: str | None, sizing: Sizing, longest: float, unit_m: float, factor: float
) -> Iterator[Finding]:
    """Says what `--unit auto` chose, which scales by `factor`, and warns if another unit is plausible too."""
    variant = "fit" if sizing.fit else "other" if sizing.unit else "own"
    values = {"unit": sizing.unit, "as_read_m": longest * unit_m, "size_m": longest * factor}
    yield Finding("info", "unit-found", values={"variant": variant, **values})
    chosen = next((unit for unit, metres in UNITS_M.items() if metres == factor), None)
    # These two ranges are so wide that nearly every file in its own unit would have a rival.
    if chosen is None or (variant == "own" and part_type in (None, "track")):
        return
    for unit, metres in UNITS_M.items():
        if unit != chosen and is_plausible(part_type, longest * metres):
            rival = {"unit": chosen, "other_unit": unit, "other_size_m": longest * metres}
            yield Finding("warning", "unit-ambiguous", values={**values, **rival}, fixes=("change-unit",))


def rescaling_of(notes: tuple[Finding, ...]) -> Finding | None:
    """Finds the note that `--unit auto` changed a model's size, if it did. Where it has doubts, that is its warning."""
    found = next((note for note in notes if note.code == "unit-found" and note.values["variant"] != "own"), None)
    return found and next((note for note in notes if note.code == "unit-ambiguous"), found)
