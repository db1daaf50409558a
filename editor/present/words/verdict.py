"""Words for a comparison: its reading, what that rests on, and the causes that the runs show."""

from collections.abc import Iterator

from editor.present.colours import Tone
from editor.present.i18n import phrase, tr
from editor.present.units import METRES, MPS, NO_VALUE, PERCENT
from editor.present.words.study import LAPS, TIMES, cell_labels, difference_text
from sim.study.statistics import FEWEST_PAIRS, SMALLEST_SHARE, Comparison, Summary

READINGS: dict[str, tuple[str, str, Tone]] = {  # the label, the headline and its tone
    "better": (phrase("Better"), phrase("{b} is better than {a} on {track}."), "good"),
    "worse": (phrase("Worse"), phrase("{b} is worse than {a} on {track}."), "error"),
    "trade-off": (phrase("Trade-off"), phrase("{b} against {a} on {track} is a trade-off."), "warning"),
    "same": (phrase("Same"), phrase("{b} races the same as {a} on {track}."), ""),
    "unclear": (phrase("Unclear"), phrase("{b} against {a} on {track}: these runs cannot tell."), ""),
}
_CAUSES = {
    "tread_life_laps": (phrase("Its tread lasts {b} laps, against {a}."), LAPS),
    "put_backs": (phrase("It is put back {b} times a run, against {a}."), TIMES),
    "wall_loss_mps": (phrase("It loses {b} at walls in a lap, against {a}."), MPS),
    "patch_share": (phrase("It spends {b} of its time in patches, against {a}."), PERCENT),
    "top_speed_mps": (phrase("Its top speed is {b}, against {a}."), MPS),
    "distance_m": (phrase("Its path is {b} long, against {a}."), METRES),
}


def reading_label(comparison: Comparison) -> str:
    return tr(READINGS[comparison.reading][0]) if comparison.has_finishes else NO_VALUE


def headline(summary: Summary, comparison: Comparison) -> tuple[str, Tone]:
    """Puts the reading in one sentence. Only a finished study that still holds gets a colour."""
    _, template, tone = READINGS[comparison.reading]
    if not comparison.has_finishes:
        template = phrase("No verdict on {b} against {a} on {track}.")
    labels = cell_labels(summary.study.plan)
    text = tr(template).format(a=labels[comparison.a][0], b=labels[comparison.b][0], track=labels[comparison.b][1])
    if summary.staleness:
        return tr("Stale: {verdict}").format(verdict=text), ""
    if comparison.has_finishes and not summary.study.is_complete:
        return tr("So far: {verdict}").format(verdict=text), ""
    return text, tone


def _time_sentences(comparison: Comparison) -> Iterator[str]:
    difference = comparison.difference_s
    if difference is None or comparison.pairs < FEWEST_PAIRS:
        text = tr("Too few starts were finished by both to compare their times: that takes {count}.")
        if comparison.starts < FEWEST_PAIRS:
            text = tr("Too few starts have been run to compare their times: that takes {count}.")
        yield text.format(count=FEWEST_PAIRS)
        return
    if comparison.identical_pairs == comparison.pairs:
        yield tr("Their times are identical on every start that both finished.")
        return
    if difference.estimate > 0:
        text = tr("It is slower by {time} ({share}) over the {pairs} starts that both finished.")
    else:
        text = tr("It is faster by {time} ({share}) over the {pairs} starts that both finished.")
    if not comparison.time_differs:
        text = tr("Its time differs by {difference} ({share}) over the {pairs} starts that both finished.")
    difference_words = difference_text(comparison)
    share = PERCENT(comparison.time_share)
    yield text.format(
        time=difference_words.lstrip("+−"), difference=difference_words, share=share, pairs=comparison.pairs
    )
    if comparison.reading == "same" or (comparison.time_differs and comparison.time_share < SMALLEST_SHARE):
        yield tr("Under {share} is too little to matter.").format(share=PERCENT(SMALLEST_SHARE, 1))
    elif not comparison.time_differs:
        yield tr("Chance can give that much: more starts would narrow it.")
    if comparison.identical_pairs:
        yield tr("On {count} of them the times are identical.").format(count=comparison.identical_pairs)


def evidence(comparison: Comparison) -> str:
    """Says what the reading rests on, the deciding test first."""
    counts = {"b": comparison.finished_b, "a": comparison.finished_a, "starts": comparison.starts}
    if not comparison.has_finishes:
        text = (
            tr("Neither finished any of {starts} starts.") if comparison.starts else tr("They have no runs to compare.")
        )
        return text.format(**counts)
    times = list(_time_sentences(comparison))
    if comparison.basis == "finishing" and (p := comparison.corrected_p) is not None:
        text = tr("It finishes {b} of {starts} starts against {a}, which chance does not explain ({p}).")
        opposed = [tr("The time points the other way.")] if comparison.time_opposes_finishing else []
        return " ".join([text.format(p="p < 0.001" if p < 0.001 else f"p = {p:.3f}", **counts), *opposed, *times])
    if comparison.finished_a == comparison.finished_b:
        return " ".join([*times, tr("Both finish {b} of {starts} starts.").format(**counts)])
    text = tr("It finishes {b} of {starts} starts against {a}, which may be chance.")
    return " ".join([*times, text.format(**counts)])


def causes_text(comparison: Comparison) -> str:
    """Says why the two differ. It is empty for a reading that finds no difference."""
    if comparison.reading in ("same", "unclear"):
        return ""
    sentences = []
    for figure, a, b in comparison.causes:
        template, unit = _CAUSES[figure]
        a_text, b_text = unit.texts_apart(a, b)
        sentences.append(tr(template).format(a=a_text, b=b_text))
    if not sentences:
        return tr("The runs show no single cause. Replay one of each to compare them.")
    return tr("Why: {causes}").format(causes=" ".join(sentences))
