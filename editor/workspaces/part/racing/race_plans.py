"""Studies that race wheels against a baseline, on one car."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bake.model.source import Source
from bake.part.wheel_figures import WheelFigures
from editor.present.i18n import tr
from editor.present.words.study import vehicle_label
from editor.present.words.wheel_race import reasons
from editor.ui.race_options import RaceOptions
from sim.study.attachments import Attachment, attach_model, without_unused
from sim.study.plan import StudyPlan, Variant
from sim.study.statistics import Summary


class Entrant(NamedTuple):
    """`wheel` is a builtin id, or a model to keep in the study."""

    name: str
    wheel: Source | str
    figures: WheelFigures


def wheel_plan(options: RaceOptions, kind: str, baseline: Entrant, challengers: Sequence[Entrant]) -> StudyPlan:
    """Plans a race where each wheel takes every slot of its kind. A challenger's notes say how it differs."""
    car = options.chosen_car()
    attachments = [car]
    variants = []
    # The Lab may later give a challenger another baseline, and its rows name only the wheels.
    heading = tr("Compared with {name}, both on {car}:").format(name=baseline.name, car=vehicle_label(car.reference))
    for each in (baseline, *challengers):
        wheel = Attachment(each.wheel, {}) if isinstance(each.wheel, str) else attach_model(each.wheel, each.name)
        attachments.append(wheel)
        notes = () if each is baseline else (heading, *reasons(baseline.figures, each.figures))
        variants.append(Variant(car.reference, {kind: wheel.reference}, each.name, notes))
    return options.plan(variants, attachments)


def final_of(heat: Summary) -> StudyPlan | None:
    """Races the best challenger again, on other starts: the best of several owes part of its lead to luck."""
    plan = heat.study.plan
    challengers = range(1, len(plan.vehicles))
    finishers = [index for index in challengers if heat.cells[index].finished]
    if len(challengers) < 2 or not finishers:
        return None
    winner = plan.vehicles[min(finishers, key=lambda index: (-heat.cells[index].finished, heat.cells[index].mean_s))]
    note = tr("{name} came first of {count} designs. This is its final, on fresh starts; Undo shows the heat.")
    note = note.format(name=winner.name, count=len(challengers))
    return without_unused(replace(plan, vehicles=(plan.vehicles[0], winner), seed=plan.seed + 1, notes=(note,)))
