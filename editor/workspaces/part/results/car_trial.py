"""The open part tried on a car: the car's ghost in the part's frame, and the clearances between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from bake.editing.edit import EditError, Steps
from bake.editing.edits.body import CutArches, FitBody
from bake.editing.fixes import Offer, Request
from bake.geometry.transform import invert
from bake.geometry.types import Floats
from bake.model.findings import Finding
from bake.model.source import Source
from bake.part.result import PartResult
from bake.support.errors import phrase
from bake.vehicle.assembly import Assembly, assemble
from bake.vehicle.body_fit import arches_for, fit_to_chassis
from bake.vehicle.gaps import GROUND, REACH_M, Gap, measure_gaps
from bake.vehicle.interference import interference_findings
from bake.vehicle.slots import SLOTS, slot_corner, slot_type
from editor.present.colours import Tone
from editor.present.figures.figure import Figure, figure
from editor.present.i18n import tr
from editor.present.overlays import looks
from editor.present.overlays.interference import GHOST_COLOUR, GHOST_OPACITY
from editor.present.units import MM
from editor.present.words.terms import TYPE_LABELS
from editor.present.words.vehicle import slot_label
from viewport.overlays import LitMesh, extent, place_points

# What stops a car because of one part's shape or mounts. The rest is for the Vehicle workspace to say.
SHOWN_RULES = ("vehicle-size", "ground-clearance", "body-misfit", "slot-mount-missing")
_ROWS = {
    "tire:F": phrase("Front tires"),
    "tire:R": phrase("Rear tires"),
    "roller": phrase("Rollers"),
    **{key: TYPE_LABELS[key] for key in ("body", "chassis")},
    "other": phrase("Other parts"),
    GROUND: phrase("Ground"),
}
_ROWS_FOR_A_WHEEL = ("body", "chassis", "other", GROUND)
_ROWS_FOR_A_FIXED_PART = ("tire:F", "tire:R", "roller", GROUND)


@dataclass(frozen=True)
class CarTrial:
    """Shows a part on a car, in the part's frame. It has no figures if the part cannot be put on the car."""

    ghost: Sequence[LitMesh] = ()
    extent_m: Floats | None = None  # of the part and the ghost together
    cuts: Sequence[Finding] = ()
    figures: Sequence[Figure] = ()
    findings: Sequence[Finding] = ()
    ground: tuple[float, bool] | None = None  # the grid's height, and whether its arrow is the car's nose


def _slots_for(part_type: str | None, car: Assembly) -> list[str]:
    """Lists the slots of this type that the car fills, or else all that it could. The front right comes first."""
    slots = [slot for slot in SLOTS if slot_type(slot) == part_type]
    chosen = [slot for slot in slots if slot in car.baked] or [slot for slot in slots if car.has_mounts_for(slot)]
    return sorted(chosen or slots[:1], key=lambda slot: slot_corner(slot) != "FR")


def _row_of(gap: Gap, own_slots: Sequence[str], rows: Sequence[str]) -> str:
    other = gap.against if gap.slot in own_slots or gap.against == GROUND else gap.slot
    return next((row for row in rows if other.startswith(row)), "other")


def _clearance(row: str, gaps: Sequence[Gap]) -> Figure:
    name = tr(_ROWS[row])
    least = min(gaps, key=lambda gap: gap.gap_m, default=None)
    if least is None:
        text = None if row == GROUND else tr("over {length}").format(length=MM(REACH_M, 0))
        return figure(row, name, None, MM, text=text)
    other = tr("Ground") if least.against == GROUND else slot_label(least.against)
    tip = f"{least.node_name} ({slot_label(least.slot)}) · {other}\n{MM.vector(least.point_m)}"
    tone: Tone = "warning" if least.interferes else ""
    text = tr("Cuts {depth}").format(depth=MM(-least.gap_m, 1)) if least.interferes else MM(max(least.gap_m, 0), 1)
    return figure(row, name, least.gap_m, MM, tip, text=text, tone=tone)


def _move_finding(finding: Finding, matrix: Floats) -> Finding:
    points_m = None if finding.points_m is None else place_points(finding.points_m, matrix)
    edges_m = None if finding.edges_m is None else place_points(finding.edges_m, matrix).reshape(-1, 2, 3)
    return replace(finding, points_m=points_m, edges_m=edges_m)


def _ghost(car: Assembly, without: str, to_part: Floats) -> Iterator[LitMesh]:
    for part in car.parts:
        if part.slot != without:
            for solid in looks.part_solids(part.result):
                yield LitMesh(solid.shape, GHOST_COLOUR, to_part @ part.matrix, GHOST_OPACITY)


def try_on(result: PartResult, car: Assembly) -> CarTrial:
    """Puts the part in the place of the car's own of its type, and measures the clearances."""
    slots = _slots_for(result.source.type, car)
    if not slots:
        return CarTrial()
    loadout = car.loadout.with_part(slots, "open part")
    baked = {**car.baked, **dict.fromkeys(slots, result)}
    assembly = assemble(loadout, baked)
    broken = [each for each in assembly.findings if each.code in SHOWN_RULES]
    own = assembly.part(slots[0])
    to_part = invert(own.matrix) if own else np.eye(4)
    ghost = list(_ghost(assembly, slots[0], to_part))
    extent_m = np.concatenate([extent(ghost), [result.layout.low_m, result.layout.high_m]])
    if own is None:
        return CarTrial(ghost, extent_m, findings=broken)
    gaps = list(measure_gaps(assembly, slots))
    cuts = [_move_finding(each, to_part) for each in interference_findings(gaps)]
    rows = _ROWS_FOR_A_WHEEL if own.is_hinged else _ROWS_FOR_A_FIXED_PART
    figures = [_clearance(row, [gap for gap in gaps if _row_of(gap, slots, rows) == row]) for row in rows]
    is_level, has_nose = np.isclose(to_part.diagonal()[1:3], 1).tolist()
    ground_y_m = assembly.figures.ground_y_m
    ground_m = ground_y_m + to_part[1, 3] if is_level and ground_y_m is not None else extent_m[:, 1].min()
    return CarTrial(ghost, extent_m, cuts, figures, broken, (float(ground_m), has_nose))


def fitting_edit(body: Source, car: Assembly, turn_round: bool, *, avoids: bool = True) -> FitBody:
    if car.part("chassis") is None:
        raise EditError(phrase("The chosen car has no usable chassis."))
    if (change := fit_to_chassis(body, car, turn_round=turn_round, avoids=avoids)) is None:
        raise EditError(phrase("A flat body cannot be fitted. Give it some thickness first."))
    return FitBody(change.scale[0], change.rotation, change.translation_m)


def arch_offers(request: Request, car: Assembly) -> Iterator[Offer]:
    """Offers to seat the body low and cut room for the car's wheels, or to cut where the author has put it."""
    body = request.result.source
    cut = CutArches(arches_for(body, car))
    lower = fitting_edit(body, car, False, avoids=False)
    yield from request.offer(Steps((lower, cut)), phrase("Lower the body onto the chassis, and cut arches"))
    yield from request.offer(cut, phrase("Cut arches in the body where it stands"))
