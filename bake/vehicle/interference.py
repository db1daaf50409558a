"""Warnings for parts that cut into a turning wheel or reach below the tires. The game itself allows the first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from bake.model.findings import Finding
from bake.support.memo import Memo
from bake.vehicle.assembly import Assembly
from bake.vehicle.gaps import GROUND, Gap, measure_gaps
from bake.vehicle.slots import slot_type

CODES = ("wheel-interference", "below-tires")
_latest = Memo[tuple[Finding, ...]]()  # a new name or weight split moves nothing


def _finding(alike: list[Gap]) -> Finding:
    worst = min(alike, key=lambda gap: gap.gap_m)
    place_m = tuple(round(each, 4) + 0.0 for each in worst.point_m)
    values: dict[str, object] = {"slot": worst.slot, "name": worst.node_name}
    values |= {"depth_m": -worst.gap_m, "place_m": place_m}
    points_m = np.array([gap.point_m for gap in (worst, *(each for each in alike if each is not worst))])
    edges_m = np.concatenate([gap.edges_m for gap in alike])
    if len(alike) > 1:
        values |= {"variant": "several", "count": len(alike)}
    if worst.against == GROUND:
        return Finding("warning", "below-tires", worst.slot, values, points_m, edges_m)
    to_mend = worst.slot if worst.slot == "body" else worst.against
    return Finding("warning", "wheel-interference", to_mend, {**values, "wheel_slot": worst.against}, points_m, edges_m)


def interference_findings(gaps: Iterable[Gap]) -> Iterator[Finding]:
    """Warns once for each two types of part that meet, such as body and tires. The first point is the deepest."""
    by_types: dict[tuple[str, str], list[Gap]] = {}
    for gap in gaps:
        if gap.interferes:
            by_types.setdefault((slot_type(gap.slot), slot_type(gap.against)), []).append(gap)
    return map(_finding, by_types.values())


def with_interference(car: Assembly) -> Assembly:
    parts = tuple((part.slot, part.result) for part in car.parts)
    found = _latest.get(parts, lambda: tuple(interference_findings(measure_gaps(car))))
    return replace(car, findings=(*car.findings, *found))
