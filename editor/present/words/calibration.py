"""Words for a calibration. The command, the window and the page share them."""

from collections.abc import Iterator

from bake.track.weather import WIND_SPEED_MPS_MAX
from editor.present.i18n import tr
from editor.present.units import NO_VALUE, PERCENT
from editor.present.words.references import short_name
from editor.present.words.study import SECONDS, SETTING_LABELS, track_label, value_label
from sim.calibration.evidence import Aim, BodyResult, CalibrationPlan, ConditionResult, ProfileResult, RaceCondition
from sim.calibration.search import Calibration
from sim.study.statistics import SMALLEST_SHARE

GAME_NAMES = {"drag": "K_AERO_DRAG", "lift": "K_AERO_LIFT", "max_weight_multiplier": "K_AERO_MAX_WEIGHT_MULTIPLIER"}


def _percent(share: float | None) -> str:
    return NO_VALUE if share is None else PERCENT(share, 1).replace(" ", "\N{NO-BREAK SPACE}")


def body_names(plan: CalibrationPlan) -> dict[str, str]:
    """Names each body, and numbers those that would read alike."""
    names = list(map(short_name, plan.bodies))
    numbered = (f"{name} #{number}" if names.count(name) > 1 else name for number, name in enumerate(names, 1))
    return dict(zip(plan.bodies, numbered, strict=True))


def value_rows(calibration: Calibration) -> list[tuple[str, str]]:
    return [(GAME_NAMES[name], f"{value:g}") for name, value in vars(calibration.answer.profile).items()]


def duration_text(runs: int, minutes: int, workers: int) -> str:
    text = tr("At most {runs:,} runs: up to about {minutes:,} min, driving {workers} at a time.")
    return text.format(runs=runs, minutes=minutes, workers=workers)


def aim_text(aim: Aim) -> str:
    text = tr(
        "Body shape should be worth {least_spread} to {most_spread} of the time on average, and at most {ceiling} in "
        "any one condition. No condition may lose more than {finish_loss} of its runs to aero."
    )
    return text.format_map({name: _percent(share) for name, share in aim._asdict().items()})


def headline(calibration: Calibration) -> str:
    aim = calibration.plan.aim
    return {
        (True, True): tr("These values meet the aim, and fresh starts confirm it."),
        (True, False): tr("Not confirmed: these values met the aim in the search, but miss it on fresh starts."),
        (False, True): tr("Not confirmed: these values meet the aim on fresh starts, but missed it in the search."),
        (False, False): tr("Nothing that was tried meets the aim. These values come nearest."),
    }[calibration.answer.meets(aim), calibration.confirmed.meets(aim)]


def _condition_label(condition: RaceCondition) -> str:
    weather = [value_label("weather", condition.weather)] if condition.weather else []
    wind = tr("wind {speed:g} m/s").format(speed=condition.wind_mps) if condition.wind_mps else tr("no wind")
    return " · ".join([track_label(condition.track), *weather, wind])


def _finishes(*bodies: BodyResult) -> str:
    return f"{sum(len(each.cell.times_s) for each in bodies)}/{sum(len(each.cell.runs) for each in bodies)}"


def _body_text(body: BodyResult) -> str:
    cost = ("+" if (body.cost or 0.0) > 0 else "") + _percent(body.cost)
    return cost if len(body.cell.times_s) == len(body.cell.runs) else f"{cost} ({_finishes(body)})"


def _spread_text(result: ConditionResult) -> str:
    gap = result.ranking[0].gap_to(result.ranking[-1]) if result.spread is not None else None
    return _percent(result.spread) + (f" ± {PERCENT.number(gap.high - gap.estimate, 1)}" if gap else "")


def _winner_text(result: ConditionResult, names: dict[str, str]) -> str:
    if result.spread is None:
        return NO_VALUE
    first, *others = result.ranking
    level = [each for each in others if (gap := first.gap_to(each)) is None or gap.low <= 0]
    return " ≈ ".join(names[each.body] for each in (first, *level))


def answer_table(calibration: Calibration) -> list[list[str]]:
    """Lists the headings, and a row for each condition."""
    names = body_names(calibration.plan)
    rows = [[tr("Condition"), *names.values(), tr("Spread"), tr("Finished"), tr("Best shape"), tr("Its time")]]
    for each in calibration.confirmed.conditions:
        time_s = each.ranking[0].cell.mean_of("seconds") if each.ranking else None
        figures = [_spread_text(each), _finishes(*each.bodies), _winner_text(each, names)]
        time = SECONDS(time_s, 1) if time_s else NO_VALUE
        rows.append([_condition_label(each.condition), *map(_body_text, each.bodies), *figures, time])
    return rows


def table_key() -> str:
    return tr(
        "A body's figure is the time that aero adds, against the same body without aero. The spread is the highest "
        "less the lowest, with its 95% interval. ≈ joins bodies that these starts cannot tell apart."
    )


def tried_table(calibration: Calibration) -> list[list[str]]:
    names = [tr(SETTING_LABELS[name]) for name in GAME_NAMES]
    rows = [[*names, tr("Mean spread"), tr("Widest spread"), tr("Finishing lost"), tr("Meets the aim")]]
    for each in calibration.tried:
        values = (f"{value:g}" for value in vars(each.profile).values())
        rows.append([*values, *map(_percent, each.score), tr("Yes") if each.meets(calibration.plan.aim) else tr("No")])
    return rows


def _figures_text(result: ProfileResult) -> str:
    text = tr("a mean spread of {spread} (widest {widest_spread}, finishing lost {finish_loss})")
    return text.format_map({name: _percent(share) for name, share in result.score._asdict().items()})


def _sensitivity_notes(calibration: Calibration) -> Iterator[str]:
    answer = calibration.answer
    if calibration.is_steep:
        yield tr("The answer sits on a steep bend: a small change of drag, body or car changes much.")
    for name in GAME_NAMES:
        label, line = tr(SETTING_LABELS[name]), calibration.along(name, answer.profile)
        if name == "max_weight_multiplier" and not (answer.reaches_limit or calibration.confirmed.reaches_limit):
            peak = max(answer.peak_force_weights, calibration.confirmed.peak_force_weights)
            text = tr("{name} made no difference: no force passed {peak:.2f} car weights, so it never cut in.")
            yield text.format(name=label, peak=peak + 0.005)
        elif name != "drag" and len(line) > 1 and all(map(answer.is_like, line)):
            text = tr("{name} made no difference: from {low:g} to {high:g}, no body's time moved by {share}.")
            low, high = (vars(each.profile)[name] for each in (line[0], line[-1]))
            yield text.format(name=label, low=low, high=high, share=_percent(SMALLEST_SHARE))
        elif len(line) == 1:
            yield tr("{name} was not varied about this answer, and may matter.").format(name=label)
        else:
            text = tr("{name} {value:g} gave {figures}.")
            for each in calibration.neighbours(name):
                yield text.format(name=label, value=vars(each.profile)[name], figures=_figures_text(each))


def notes(calibration: Calibration) -> Iterator[str]:
    confirmed, names = calibration.confirmed, body_names(calibration.plan)
    text = tr("Fresh starts gave {figures}. {finishes} runs finished.")
    yield text.format(figures=_figures_text(confirmed), finishes=_finishes(*confirmed.bodies))
    yield tr("The search gave {figures}.").format(figures=_figures_text(calibration.answer))
    if calibration.answer.meets(calibration.plan.aim) != confirmed.meets(calibration.plan.aim):
        yield tr("The two disagree, so calibrate again with more starts.")
    for each in confirmed.conditions:
        if untimed := [names[body.body] for body in each.bodies if not body.costs]:
            text = tr("{bodies} finished no start both with and without aero in {condition}, which misses the aim.")
            yield text.format(bodies=tr(", ").join(untimed), condition=_condition_label(each.condition))
    for body in confirmed.conditions[0].bodies:
        if body.cell.faults:
            text = tr("The game would refuse {variant}: {codes}.")
            yield text.format(variant=names[body.body], codes=", ".join(body.cell.faults))
    yield from _sensitivity_notes(calibration)
    text = tr("Only this car and these tracks were raced, in up to {wind:g} m/s of wind. The game allows {most:g}.")
    yield text.format(wind=max(calibration.plan.winds_mps), most=WIND_SPEED_MPS_MAX)
