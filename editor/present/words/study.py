"""Words for a study: its variants, outcomes, figures and verdicts. The command, the Lab and the report share them."""

from collections import Counter

from bake.loading.builtins import CAR_IDS
from bake.vehicle.file import SUFFIX
from editor.present.i18n import phrase, tr
from editor.present.units import NO_VALUE, Unit
from editor.present.words.drive import changed_profile_text
from editor.present.words.references import short_name
from editor.present.words.terms import TYPE_LABELS, WEATHER_LABELS
from editor.present.words.vehicle import SLOT_LABELS, variant_label
from sim.aero import GAME_PROFILE
from sim.study import settings
from sim.study.plan import STRAIGHT, StudyPlan
from sim.study.replay import Replay
from sim.study.results import Cell, Run, Study
from sim.study.statistics import CellSummary, Comparison, Summary

SECONDS = Unit("s", 1, 3, digits=2, most_decimals=6)
LAPS = Unit("", 1, 1, digits=2, most_decimals=2)
TIMES = Unit("", 1, 1, digits=1, most_decimals=3)
ROOM_LAPS = 3  # what a room of the game races by default
OUTCOME_LABELS = {
    "finished": phrase("Finished"),
    "flipped": phrase("Flipped"),
    "reversed": phrase("Reversed"),
    "stuck": phrase("Stuck"),
    "off-course": phrase("Off course"),
    "timed-out": phrase("Timed out"),
}
SETTING_LABELS = {
    "drag": phrase("Drag"),
    "lift": phrase("Lift"),
    "max_weight_multiplier": phrase("Force limit"),
    "weather": phrase("Weather"),
    "wind": phrase("Wind (m/s)"),
    "enclosure": phrase("Enclosure"),
    "profile": phrase("Aero profile"),
    **{name: (TYPE_LABELS | SLOT_LABELS)[name] for name in settings.PARTS},
}


def value_label(name: str, value: settings.Value) -> str:
    if name == "enclosure":
        return tr("on") if value == "on" else tr("off")
    if name == "weather":
        return tr(WEATHER_LABELS[str(value)])
    return short_name(value) if isinstance(value, str) else f"{value:.10g}"


def vehicle_label(reference: str) -> str:
    if reference in CAR_IDS:
        return f"{variant_label(reference)} ({short_name(reference)})"
    return short_name(reference).removesuffix(SUFFIX)


def track_label(reference: str) -> str:
    return tr("Straight") if reference == STRAIGHT else short_name(reference)


def variant_labels(plan: StudyPlan) -> list[str]:
    """Labels each variant, and numbers those that would read alike."""
    swept = [sweep.name for sweep in plan.sweeps]
    labels = []
    for variant in plan.variants():
        shown = {name: value for name, value in variant.settings.items() if name in swept or not variant.name}
        words = [f"{tr(SETTING_LABELS[name])} {value_label(name, value)}" for name, value in shown.items()]
        if len(plan.vehicles) > 1 or not swept:
            words.insert(0, variant.name or vehicle_label(variant.vehicle))
        labels.append(" · ".join(words))
    counts = Counter(labels)
    return [f"{label} #{number}" if counts[label] > 1 else label for number, label in enumerate(labels, 1)]


def cell_labels(plan: StudyPlan) -> list[tuple[str, str]]:
    """Labels each cell by its variant and its track."""
    return [(variant, track_label(track)) for variant in variant_labels(plan) for track in plan.tracks]


def finish_text(cell: CellSummary) -> str:
    if cell.finish_rate is None:
        return NO_VALUE
    return f"{cell.finished}/{cell.starts} ({cell.finish_rate.low * 100:.0f}–{cell.finish_rate.high * 100:.0f} %)"


def time_text(cell: CellSummary) -> str:
    if cell.seconds:
        return f"{SECONDS.number(cell.seconds.estimate, 3)} ± {SECONDS(cell.seconds.high - cell.seconds.estimate, 3)}"
    return NO_VALUE if cell.mean_s is None else SECONDS(cell.mean_s)


def difference_text(comparison: Comparison) -> str:
    if (difference := comparison.difference_s) is None:
        return NO_VALUE
    half_s = difference.high - difference.estimate
    decimals = SECONDS.decimals_for(max(abs(difference.estimate), half_s))
    sign = "+" if difference.estimate > 0 else ""
    return f"{sign}{SECONDS.number(difference.estimate, decimals)} ± {SECONDS(half_s, decimals)}"


def failures_text(cell: Cell) -> str:
    return tr(", ").join(f"{tr(OUTCOME_LABELS[outcome])} {count}" for outcome, count in cell.failures.most_common())


def run_text(run: Run) -> str:
    outcome = tr(OUTCOME_LABELS[run.outcome])
    return outcome if run.seconds is None else f"{outcome}, {SECONDS(run.seconds)}"


def replay_text(replay: Replay) -> str:
    text = tr("Replay of {title}, start {number}: {outcome}. It pauses where the run ended.")
    if not replay.is_exact:
        text = tr("Replay of {title}, start {number}: {outcome}. A model or the editor has changed, so it may differ.")
    return text.format(title=replay.title, number=replay.run.start, outcome=run_text(replay.run))


def time_left_text(seconds: float | None) -> str:
    if seconds is None:
        return tr("estimating the time left")
    if seconds < 90:
        return tr("about {count} s left").format(count=max(round(seconds), 1))
    return tr("about {count} min left").format(count=round(seconds / 60))


def progress_text(study: Study, seconds_left: float | None) -> str:
    text = tr("{done:,} of {total:,} runs, {time_left}")
    return text.format(done=study.runs_done, total=study.plan.run_count, time_left=time_left_text(seconds_left))


def tally_text(study: Study) -> str:
    """Gives each cell's finishes and mean time so far, for a line of progress."""
    means = [(cell, cell.mean_of("seconds")) for cell in study.cells if cell.runs]
    return " | ".join(f"{len(cell.times_s)}/{len(cell.runs)} {SECONDS(s, 2) if s else NO_VALUE}" for cell, s in means)


def cell_warnings(cell: Cell, label: str, track: str) -> list[str]:
    """Lists what to know before trusting a cell's figures."""
    notes = []
    if cell.faults:
        text = tr("The game would refuse {variant}: {codes}.")
        notes.append(text.format(variant=label, codes=", ".join(cell.faults)))
    if with_breaks := [run for run in cell.runs if run.broken]:
        slots = dict.fromkeys(slot for run in with_breaks for slot in run.broken)
        parts = tr(", ").join(tr(SLOT_LABELS.get(slot, slot)) for slot in slots)
        text = tr("{variant} broke parts in {count} of {starts} runs: {parts}.")
        notes.append(text.format(variant=label, count=len(with_breaks), starts=len(cell.runs), parts=parts))
    if cell.is_loop and cell.laps < (life_laps := cell.mean_of("tread_life_laps") or 0.0) < ROOM_LAPS:
        text = tr("{variant} would wear out a tire after {laps} laps of {track}, and the game races three by default.")
        notes.append(text.format(variant=label, laps=LAPS(life_laps), track=track))
    if cell.weather != "normal" and (dry := sum(run.patch_share == 0 for run in cell.runs)):
        text = tr("{variant} met no patch in {count} of {starts} runs on {track}, so those repeat a dry run.")
        notes.append(text.format(variant=label, count=dry, starts=len(cell.runs), track=track))
    return notes


def stale_text(summary: Summary) -> str:
    """Says why the runs no longer hold. It is empty if they do."""
    if summary.staleness is None:
        return ""
    if error := summary.staleness.error:
        text = tr("This study may be stale, since a model no longer opens or races. {reason}")
        return text.format(reason=error.describe(tr))
    if changed := summary.staleness.changed:
        labels = SETTING_LABELS | SLOT_LABELS
        names = tr(", ").join(tr(labels[each]) if each in labels else short_name(each) for each in changed)
        return tr("This study is stale. Changed since it ran: {names}. Run it again.").format(names=names)
    text = tr(
        "This study is stale. Editor {version} drove these runs, with other physics. They cannot be resumed "
        "or added to, and a replay may differ. Running the study again starts afresh."
    )
    return text.format(version=summary.study.versions.get("editor", NO_VALUE))


def cell_notes(study: Study) -> list[str]:
    """Lists the warnings about the cells and their variants' own notes, each once."""
    notes = []
    for cell, (variant, _), (label, track) in zip(
        study.cells, study.plan.cells(), cell_labels(study.plan), strict=True
    ):
        notes += [*cell_warnings(cell, label, track), *(f"{label} · {note}" for note in variant.notes)]
    return list(dict.fromkeys(notes))


def study_notes(summary: Summary) -> list[str]:
    return [*summary.study.plan.notes, *method_notes(summary)]


def method_notes(summary: Summary) -> list[str]:
    study = summary.study
    notes = []
    if study.cells and not study.is_complete:
        text = tr("Only {done:,} of {total:,} runs are done, so the verdicts may still change.")
        notes.append(text.format(done=study.runs_done, total=study.plan.run_count))
    if study.plan.profile != GAME_PROFILE:
        notes.append(changed_profile_text(study.plan.profile))
    if len(summary.comparisons) > 1:
        text = tr("The verdicts are corrected for {count} comparisons (Holm). The intervals are not.")
        notes.append(text.format(count=len(summary.comparisons)))
    if any(cell.laps != study.plan.laps for cell in study.cells):
        notes.append(tr("A track that is not a loop is driven once, whatever the number of laps."))
    return notes


def plan_text(plan: StudyPlan) -> str:
    text = tr("Starts: {starts:,} · laps: {laps} · seed: {seed}")
    return text.format(starts=plan.starts, laps=plan.laps, seed=plan.seed)
