"""A study as CSV, with a row for each run, and as one self-contained HTML page."""

from collections.abc import Iterator
from itertools import chain

from editor.present.colours import LIGHT
from editor.present.csv_text import csv_bytes
from editor.present.i18n import tr
from editor.present.reports.html_text import Markup, table, tag
from editor.present.reports.study import charts
from editor.present.reports.study.columns import results_table, run_fields
from editor.present.reports.study.svg_charts import distribution_svg, sweep_svg
from editor.present.words import study as words
from editor.present.words import verdict
from sim.study.results import Study
from sim.study.settings import COEFFICIENTS
from sim.study.statistics import Summary

_STYLE = f"""
body {{ margin: 24px auto; max-width: 1200px; color: {LIGHT.text};
  font: 14px/1.45 system-ui, "Microsoft JhengHei", "Noto Sans CJK TC", sans-serif; }}
section {{ margin: 16px 0; padding: 8px 20px; border: 1px solid {LIGHT.border}; border-radius: 8px; }}
table {{ border-collapse: collapse; width: 100%; }}
th, td {{ padding: 3px 8px; text-align: left; border-bottom: 1px solid {LIGHT.window}; }}
h3 {{ margin: 14px 0 -12px; font-size: 14px; }}
code {{ font-size: 11px; overflow-wrap: anywhere; }}
figure {{ margin: 0; flex: 1 1 420px; max-width: 640px; }}
.columns {{ display: flex; flex-wrap: wrap; }}
.number {{ text-align: right; white-space: nowrap; }}
.info {{ color: {LIGHT.muted}; }} .good {{ color: {LIGHT.good}; }}
.warning {{ color: {LIGHT.warning}; }} .error {{ color: {LIGHT.error}; }}
"""


def _csv_rows(study: Study) -> Iterator[list[object]]:
    cells = study.plan.cells()
    names = list(dict.fromkeys(name for variant, _ in cells for name in variant.settings))
    fields = run_fields()
    unvaried = [name for name in COEFFICIENTS if name not in names]
    yield ["variant", "vehicle", "track", *names, "seed", "laps", *fields, *unvaried]
    for (label, _), (variant, track), cell in zip(words.cell_labels(study.plan), cells, study.cells, strict=False):
        chosen = {**variant.settings, **vars(cell.profile)}
        about = [label, variant.vehicle, track, *map(chosen.get, names), study.plan.seed, cell.laps]
        for run in cell.runs:
            values = (*(getattr(run, field) for field in fields), *map(chosen.get, unvaried))
            yield [*about, *(" ".join(value) if isinstance(value, tuple) else value for value in values)]


def study_csv(study: Study) -> bytes:
    return csv_bytes(_csv_rows(study))


def _verdicts(summary: Summary) -> Iterator[Markup]:
    labels = words.cell_labels(summary.study.plan)
    cells = summary.study.plan.cells()
    for comparison in summary.comparisons:
        headline, tone = verdict.headline(summary, comparison)
        yield tag("h3", headline, class_=tone)
        yield tag("p", f"{verdict.evidence(comparison)} {verdict.causes_text(comparison)}")
        if reasons := cells[comparison.b][0].notes:
            yield tag("p", " ".join(reasons), class_="info")
    warnings = (words.cell_warnings(cell, *names) for cell, names in zip(summary.study.cells, labels, strict=True))
    for warning in dict.fromkeys(chain.from_iterable(warnings)):
        yield tag("p", warning, class_="warning")


def _plots(summary: Summary) -> Iterator[Markup]:
    plan = summary.study.plan
    sweep = charts.numeric_sweep(plan)
    for number, track in enumerate(plan.tracks):
        figures = [distribution_svg(charts.strips(summary, number))]
        if sweep:
            figures.append(sweep_svg(charts.sweep_lines(summary, sweep, number), tr(words.SETTING_LABELS[sweep.name])))
        columns = tag("div", *(tag("figure", each) for each in figures), class_="columns")
        yield tag("section", tag("h2", words.track_label(track)), columns)


def _record(study: Study) -> Markup:
    coefficients = [tr(words.SETTING_LABELS[name]) for name in vars(study.plan.profile)]
    headings = [tr("Variant"), tr("Track"), *coefficients, tr("Digest of the set-up")]
    rows = [
        [*labels, *(f"{value:g}" for value in vars(cell.profile).values()), tag("code", cell.digest)]
        for labels, cell in zip(words.cell_labels(study.plan), study.cells, strict=True)
    ]
    versions = tag("p", " · ".join(f"{name} {version}" for name, version in study.versions.items()), class_="info")
    return tag("section", tag("h2", tr("Set-up")), table(headings, rows, right=range(2, len(headings) - 1)), versions)


def page_bytes(title: str, *contents: Markup) -> bytes:
    head = tag("head", tag("meta", charset="utf-8"), tag("title", title), tag("style", Markup(_STYLE)))
    body = tag("body", tag("h1", title), *contents)
    return f"<!DOCTYPE html>\n{tag('html', head, body)}\n".encode(errors="replace")


def study_html(summary: Summary, title: str) -> bytes:
    """Builds the report. The study must have been prepared, so that it has cells."""
    results = table(*results_table(summary, drop_empty=True))
    notes = [tr("Ranges are 95% intervals."), *words.study_notes(summary)]
    overview = tag("section", results, tag("p", " ".join(notes), class_="info"), *_verdicts(summary))
    introduction = (
        tag("p", words.plan_text(summary.study.plan)),
        tag("p", words.stale_text(summary), class_="warning"),
    )
    return page_bytes(title, *introduction, overview, *_plots(summary), _record(summary.study))
