"""A study's results, as text for a terminal and as JSON."""

import textwrap
from typing import Any

from editor.cli.output import print_line, print_table
from editor.present.words import study as words
from sim.study.results import Run
from sim.study.statistics import Comparison, Interval, Summary

TEXT_COLUMNS = 110


def _interval_json(interval: Interval | None) -> dict[str, float] | None:
    return interval._asdict() if interval else None


def _run_json(run: Run) -> dict[str, Any]:
    return {
        "start": run.start,
        "outcome": run.outcome,
        "seconds": run.seconds,
        "frames": run.frames,
        "frameHash": run.frame_hash,
        "broken": run.broken,
    }


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    return {
        "a": comparison.a,
        "b": comparison.b,
        "finishP": comparison.finish_p,
        "secondsDifference": _interval_json(comparison.difference_s),
        "verdict": comparison.verdict,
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
            "laps": cell.laps,
            "digest": cell.digest,
            "runs": list(map(_run_json, cell.runs)),
        }
        for (variant, track), cell, figures in zip(study.plan.cells(), study.cells, summary.cells, strict=True)
    ]
    comparisons = list(map(_comparison_json, summary.comparisons))
    return {"cells": cells, "comparisons": comparisons, "seed": study.plan.seed, "versions": study.versions}


def _print_wrapped(text: str, indent: str) -> None:
    for line in textwrap.wrap(text, TEXT_COLUMNS, initial_indent=indent, subsequent_indent=indent):
        print_line(line)


def print_study(summary: Summary) -> None:
    study = summary.study
    print_line(f"{words.plan_text(study.plan)} · ranges are 95% intervals")
    rows = [words.result_headings(), *words.result_rows(summary)]
    filled = [column for column in range(len(rows[0])) if any(row[column] for row in rows[1:])]
    right = [at for at, column in enumerate(filled) if column in (2, 3, 4)]
    print_table([[row[column] for column in filled] for row in rows], right)
    labels = words.cell_labels(study.plan)
    if summary.comparisons:
        print_line("Verdicts")
    for comparison in summary.comparisons:
        _print_wrapped(words.headline(comparison, labels), "  ")
        _print_wrapped(words.evidence(comparison), "    ")
    for note in (*words.notes_on(study, range(len(study.cells))), *words.study_notes(summary)):
        _print_wrapped(note, "")
