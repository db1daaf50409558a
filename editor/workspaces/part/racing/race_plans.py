"""Studies that race wheels or bodies against a baseline, on one car."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bake.model.findings import has_error
from bake.model.manifest import PartManifest
from bake.model.source import Source
from bake.part.result import PartResult
from bake.part.wheel_figures import wheel_figures
from editor.present.i18n import tr
from editor.present.words.part_race import reasons
from editor.present.words.study import vehicle_label
from editor.ui.race_options import RaceOptions
from sim.study.attachments import Attachment, attach_model, without_unused
from sim.study.plan import StudyPlan, Variant
from sim.study.statistics import Summary


class Entrant(NamedTuple):
    """`part` is a builtin id, or a model to keep in the study."""

    name: str
    part: Source | str
    manifest: PartManifest


def entrant_of(name: str, result: PartResult) -> Entrant | None:
    """Returns the wheel or body as an entrant, or None if it cannot race."""
    manifest = result.manifest
    if manifest and (manifest.aero or wheel_figures(manifest)) and not has_error(result.findings):
        return Entrant(name, result.source, manifest)
    return None


def race_plan(options: RaceOptions, kind: str, baseline: Entrant, challengers: Sequence[Entrant]) -> StudyPlan:
    """Plans a race where each part takes every slot of its kind. A challenger's notes say how it differs."""
    car = options.chosen_car()
    attachments = [car]
    variants = []
    # The Lab may later give a challenger another baseline, and its rows name only the parts.
    heading = tr("Compared with {name}, both on {car}:").format(name=baseline.name, car=vehicle_label(car.reference))
    for each in (baseline, *challengers):
        part = Attachment(each.part, {}) if isinstance(each.part, str) else attach_model(each.part, each.name)
        attachments.append(part)
        notes = () if each is baseline else (heading, *reasons(baseline.manifest, each.manifest))
        variants.append(Variant(car.reference, {kind: part.reference}, each.name, notes))
    return options.plan(variants, attachments)


def final_of(heat: Summary) -> StudyPlan | None:
    """Races a challenger that came first again, on other starts: the best of several owes part of its lead to luck."""
    plan, cells = heat.study.plan, heat.cells
    first = min(range(len(cells)), key=lambda index: (-cells[index].finished, cells[index].mean_s or 0.0))
    if len(cells) <= 2 or first == 0:
        return None
    winner = plan.vehicles[first]
    note = tr("{name} came first of {count} designs. This is its final, on fresh starts; Undo leads back to the heat.")
    note = note.format(name=winner.name, count=len(cells) - 1)
    return without_unused(replace(plan, vehicles=(plan.vehicles[0], winner), seed=plan.seed + 1, notes=(note,)))


def confirmed_winner(final: Summary) -> str | None:
    """Names the challenger if it raced the baseline alone, and was better."""
    is_better = [each.verdict for each in final.comparisons] == ["better"]
    return final.study.plan.vehicles[1].name if is_better else None
