"""A study's results, as text for a terminal and as JSON."""

from typing import Any

from editor.cli.output import print_line, print_table, print_wrapped
from editor.present.reports.study.columns import results_table, run_json
from editor.present.words import study as words
from editor.present.words import verdict
from sim.study.statistics import Comparison, Interval, Summary


def _interval_json(interval: Interval | None) -> dict[str, float] | None:
    return interval._asdict() if interval else None


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "a": comparison.a,
        "b": comparison.b,
        "finishP": comparison.finish_p,
        "secondsDifference": _interval_json(comparison.difference_s),
        "verdict": comparison.verdict,
        "reading": comparison.reading,
        "causes": [cause._asdict() for cause in comparison.causes],
        "pairs": comparison.pairs,
        "timeP": comparison.time_p,
        "basis": comparison.basis,
        "correctedP": comparison.corrected_p,
    }


def study_json(summary: Summary) -> dict[str, Any]:
    study = summary.study
    cells = [
        {
            "vehicle": variant.vehicle,
            "track": track,
            "settings": variant.settings,
            "starts": figures.starts,
            "finished": figures.finished,
            "finishRate": _interval_json(figures.finish_rate),
            "meanSeconds": _interval_json(figures.seconds),
            "patchShare": cell.mean_of("patch_share"),
            "laps": cell.laps,
            "digest": cell.digest,
            "runs": list(map(run_json, cell.runs)),
        }
        for (variant, track), cell, figures in zip(study.plan.cells(), study.cells, summary.cells, strict=True)
    ]
    comparisons = list(map(_comparison_json, summary.comparisons))
    about = {"seed": study.plan.seed, "versions": study.versions, "stale": summary.staleness is not None}
    return {"cells": cells, "comparisons": comparisons, **about}


def print_study(summary: Summary) -> None:
    study = summary.study
    print_wrapped(words.stale_text(summary))
    print_line(f"{words.plan_text(study.plan)} · ranges are 95% intervals")
    headings, rows, right = results_table(summary, drop_empty=True)
    print_table([headings, *rows], right)
    if summary.comparisons:
        print_line("Verdicts")
    for comparison in summary.comparisons:
        print_wrapped(verdict.headline(summary, comparison)[0], "  ")
        print_wrapped(verdict.evidence(comparison), "    ")
        print_wrapped(verdict.causes_text(comparison), "    ")
    for note in (*words.cell_notes(study), *words.study_notes(summary)):
        print_wrapped(note)
