"""Words for the answer to a search for a coefficient."""

from editor.present.i18n import tr
from editor.present.units import PERCENT
from editor.present.words.study import SECONDS, SETTING_LABELS, value_label, vehicle_label
from sim.study.plan import StudyPlan
from sim.study.solving import Answer


def _signed_percent(share: float) -> str:
    return PERCENT.change(0, share)


def _sides(plan: StudyPlan) -> dict[str, str]:
    (sweep,) = plan.sweeps
    name = tr(SETTING_LABELS[sweep.name])
    labels = [each.name or vehicle_label(each.vehicle) for each in plan.vehicles]
    rival = labels[1] if len(labels) > 1 else f"{name} {value_label(sweep.name, sweep.values[0])}"
    return {"name": name, "car": labels[0], "rival": rival}


def searching_text(plan: StudyPlan, target_share: float) -> str:
    text = tr("Searching for the {name} at which the lap time of {car} is {target} compared with {rival}…")
    return text.format(target=_signed_percent(target_share), **_sides(plan))


def answer_text(plan: StudyPlan, target_share: float, answer: Answer) -> str:
    nearest = answer.nearest
    if nearest is None or nearest.gap is None or nearest.lap_s is None:
        return tr("No answer: too few starts were finished to compare lap times. Try another track or more starts.")
    gap, low, high = map(_signed_percent, nearest.gap)
    values = {"value": f"{nearest.value:.10g}", "target": _signed_percent(target_share), **_sides(plan)}
    found = tr(
        "At {name} {value}, the lap time of {car} is {gap} compared with {rival} (95% interval {low} to {high})."
    )
    found = found.format(gap=gap, low=low, high=high, **values)
    found += " " + tr("Its lap then takes {time}.").format(time=SECONDS(nearest.lap_s))
    if answer.ending == "met":
        return found
    if answer.ending == "jumps":
        return tr("The lap time jumps past {target}. The nearest: {found}").format(found=found, **values)
    finishing = [each.value for each in answer.readings if each.gap]
    text = tr("No value tried from {least} to {most} gives {target}. The nearest: {found}")
    sentences = [text.format(least=f"{finishing[0]:.10g}", most=f"{finishing[-1]:.10g}", found=found, **values)]
    if answer.readings[-1].gap is None:
        sentences.append(tr("Above that range, too few starts are finished."))
    return " ".join(sentences)
