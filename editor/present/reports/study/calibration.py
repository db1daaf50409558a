"""A calibration's hand-over: one self-contained page, which the window shows too."""

import base64
from collections.abc import Iterator
from pathlib import Path

from editor.present.i18n import tr
from editor.present.reports.html_text import Markup, table, tag
from editor.present.reports.study.exports import page_bytes
from editor.present.reports.study.svg_charts import region_svg
from editor.present.words import calibration as words
from editor.present.words.study import plan_text, track_label, value_label, vehicle_label
from sim.calibration.running import study_paths
from sim.calibration.search import Calibration


def _set_up(calibration: Calibration, profile: Path) -> Iterator[tuple[str, str]]:
    plan, conditions = calibration.plan, calibration.confirmed.conditions
    yield tr("Aero profile"), profile.name
    yield tr("Car"), vehicle_label(plan.car)
    for each in conditions[0].bodies:
        yield words.body_names(plan)[each.body], tag("code", each.cell.part_digests["body"])
    for track, digest in {each.condition.track: each.bodies[0].cell.track_digest for each in conditions}.items():
        yield track_label(track), tag("code", digest)
    weathers = (value_label("weather", each) if each else tr("The track's own") for each in plan.weathers)
    yield tr("Weather"), tr(", ").join(weathers)
    yield tr("Wind (m/s)"), tr(", ").join(f"{each:g}" for each in plan.winds_mps)
    studies = {tr("The search"): calibration.search, tr("The confirmation"): calibration.confirmation}
    for (label, study), path in zip(studies.items(), study_paths(profile), strict=True):
        yield label, f"{path.name} · {plan_text(study.plan)}"
    yield tr("Versions"), " · ".join(f"{name} {version}" for name, version in calibration.search.versions.items())


def _figures(rows: list[list[str]], first_number: int) -> Markup:
    body = [[tag("span", cell, class_="number") for cell in cells] for cells in rows[1:]]
    return table(rows[0], body, range(first_number, len(rows[0])))


def calibration_html(calibration: Calibration, profile: Path) -> bytes:
    # As an image, since the window's text view draws no inline SVG.
    plot = "data:image/svg+xml;base64," + base64.b64encode(region_svg(calibration).encode()).decode()
    key = tr(
        "Above: the mean spread (blue) and the widest (orange) at the answer's lift and force limit, with the aim's "
        "range and ceiling. Below: each profile that was tried, filled if it met the aim. Green is the region that "
        "meets it, interpolated between them."
    )
    return page_bytes(
        tr("Aero calibration"),
        tag("h2", *(tag("div", tag("tt", f"{name} = {value}")) for name, value in words.value_rows(calibration))),
        tag("p", tag("b", words.headline(calibration)), class_="good" if calibration.is_met else "error"),
        tag("h2", tr("The aim")),
        tag("p", words.aim_text(calibration.plan.aim)),
        tag("h2", tr("The evidence")),
        _figures(words.answer_table(calibration), 1),
        tag("p", words.table_key(), class_="info"),
        tag("ul", *(tag("li", note) for note in words.notes(calibration))),
        tag("h2", tr("The search")),
        tag("p", tag("img", src=plot, alt=tr("The region that meets the aim"))),
        tag("p", key, class_="info"),
        _figures(words.tried_table(calibration), 0),
        tag("h2", tr("Set-up")),
        table((), _set_up(calibration, profile)),
    )
