"""The one table of a study's figures, which the Lab, the terminal, HTML, CSV and JSON all follow."""

from collections.abc import Callable
from typing import NamedTuple

from editor.present.i18n import phrase, tr
from editor.present.units import MPS, NO_VALUE, PERCENT, Unit
from editor.present.words import study as words
from editor.present.words.verdict import reading_label
from sim.study.results import Cell, Run
from sim.study.statistics import CellSummary, Comparison, Summary


class CellResult(NamedTuple):
    """All that one row of the results can show. `comparison` sets the cell against its baseline."""

    labels: tuple[str, str]
    cell: Cell
    figures: CellSummary
    comparison: Comparison | None
    is_baseline: bool


class StudyColumn(NamedTuple):
    """One figure, which is left out wherever it has no name.

    `field` names an attribute of `Run` and its CSV column, and `json_key` the same value in each run of `--json`.
    `heading` puts the figure in the results, where `shown_as` words it for a cell. A `Unit` there shows the field's
    mean over the runs that have it: one that was saved before the field existed has None.
    """

    field: str = ""
    json_key: str = ""
    heading: str = ""
    shown_as: Callable[[CellResult], str] | Unit | None = None
    is_number: bool = True

    def text(self, result: CellResult) -> str:
        if not isinstance(self.shown_as, Unit):
            return self.shown_as(result) if self.shown_as else ""
        mean = result.cell.mean_of(self.field)
        return NO_VALUE if mean is None else self.shown_as(mean)

    def is_blank(self, result: CellResult) -> bool:
        return not (result.cell.mean_of(self.field) if isinstance(self.shown_as, Unit) else self.text(result))


def _difference_text(result: CellResult) -> str:
    return words.difference_text(result.comparison) if result.comparison else ""


def _verdict_text(result: CellResult) -> str:
    if result.comparison:
        return reading_label(result.comparison)
    return tr("Baseline") if result.is_baseline else ""


COLUMNS = (
    StudyColumn(heading=phrase("Variant"), shown_as=lambda result: result.labels[0], is_number=False),
    StudyColumn(heading=phrase("Track"), shown_as=lambda result: result.labels[1], is_number=False),
    StudyColumn("start", "start"),
    StudyColumn("outcome", "outcome", phrase("Finished"), lambda result: words.finish_text(result.figures)),
    StudyColumn("seconds", "seconds", phrase("Time"), lambda result: words.time_text(result.figures)),
    StudyColumn(heading=phrase("Difference"), shown_as=_difference_text),
    StudyColumn(heading=phrase("Verdict"), shown_as=_verdict_text, is_number=False),
    StudyColumn(
        heading=phrase("Did not finish"), shown_as=lambda each: words.failures_text(each.cell), is_number=False
    ),
    StudyColumn("frames", "frames"),
    StudyColumn("distance_m"),
    StudyColumn("top_speed_mps"),
    StudyColumn("tire_wear_share"),
    StudyColumn("broken", "broken"),
    StudyColumn("frame_hash", "frameHash"),
    StudyColumn("put_backs", "putBacks", phrase("Put back"), words.TIMES),
    StudyColumn("patch_share", "patchShare", phrase("In patches"), PERCENT),
    StudyColumn("tread_life_laps", "treadLifeLaps", phrase("Tread (laps)"), words.LAPS),
    StudyColumn("wall_loss_mps", "wallLossMps", phrase("Lost at walls"), MPS),
    # A new figure goes here, so that the CSV's columns keep their places.
)


class ResultsTable(NamedTuple):
    """The results as text, with a row for each cell. `right` numbers the columns that align right."""

    headings: list[str]
    rows: list[tuple[str, ...]]
    right: list[int]


def results_table(summary: Summary | None = None, *, drop_empty: bool = False) -> ResultsTable:
    results = _cell_results(summary) if summary and summary.cells else []
    shown = [
        column for column in COLUMNS if column.heading and (not drop_empty or not all(map(column.is_blank, results)))
    ]
    return ResultsTable(
        [tr(column.heading) for column in shown],
        [tuple(column.text(result) for column in shown) for result in results],
        [number for number, column in enumerate(shown) if column.is_number],
    )


def _cell_results(summary: Summary) -> list[CellResult]:
    comparisons = {each.b: each for each in summary.comparisons}
    baselines = {each.a for each in summary.comparisons}
    cells = zip(words.cell_labels(summary.study.plan), summary.study.cells, summary.cells, strict=True)
    return [CellResult(*cell, comparisons.get(number), number in baselines) for number, cell in enumerate(cells)]


def run_fields() -> list[str]:
    return [column.field for column in COLUMNS if column.field]


def run_json(run: Run) -> dict[str, object]:
    return {column.json_key: getattr(run, column.field) for column in COLUMNS if column.json_key}
