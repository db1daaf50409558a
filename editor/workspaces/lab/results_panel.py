"""A study's results: the verdict, the table, the plots and the runs."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHBoxLayout, QHeaderView, QVBoxLayout, QWidget

from editor.present.colours import Tone
from editor.present.i18n import tr
from editor.present.reports.study import charts
from editor.present.reports.study.columns import results_table
from editor.present.units import NO_VALUE
from editor.present.words import study as words
from editor.present.words import verdict
from editor.ui import theme
from editor.ui.widgets.layout import Card, arrange, splitter
from editor.ui.widgets.table import Row, Table
from editor.ui.widgets.text import Label
from editor.workspaces.lab.plots import DistributionPlot, SweepPlot
from sim.study.statistics import Summary

TABLE_MARGINS_PX = 32  # the card's, and a scroll bar


class ResultsPanel(QWidget):
    """The verdict, the plots and the runs follow the row that is selected in the table."""

    run_chosen = Signal(int, int)  # cell and start

    def __init__(self) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self.headline = Label(wrap=True)
        self.headline.setStyleSheet("font-size: 15px; font-weight: 600")
        self.evidence = Label(wrap=True)
        self.causes = Label(wrap=True)
        self.stale = Label(tone="warning", wrap=True)
        self.notes = Label(tone="muted", wrap=True)
        self.answer = Label(wrap=True, selectable=True)  # what the whole study found, such as a search's value
        self.answer.setStyleSheet("font-size: 15px; font-weight: 600")
        self.reasons = Label(wrap=True)
        self._answer_card = Card("", self.answer)
        self._reasons_card = Card("", self.reasons)
        headings, _, right = results_table()
        self.table = Table(tr("Results"), headings, right=right)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.setStyleSheet("QTreeView::item { padding-right: 12px } QHeaderView { background: transparent }")
        self.overflow = Label(tone="muted", wrap=True)
        self._columns = dict(enumerate(headings))  # those that have something to say
        self.runs = Table(tr("Runs"), (tr("Start no."), tr("Outcome")), stretch=1)
        self.distribution = DistributionPlot()
        self.sweep = SweepPlot()
        for table in (self.table, self.runs):
            table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._plots = Card("", splitter(Qt.Orientation.Horizontal, (self.distribution, 480), (self.sweep, 340)))
        self._plots.title.show()
        runs = Card(tr("Click a run to replay it"), self.runs)
        below = splitter(Qt.Orientation.Horizontal, (self._plots, 800), (runs, 250))
        table_card = Card(tr("Results, with 95% intervals"), self.table, self.overflow)
        cards = Card("", self.headline, self.stale, self.evidence, self.causes, self.notes), self._reasons_card
        in_words = QWidget()
        beside = arrange(QHBoxLayout(in_words))
        for card in cards:
            card.body.addStretch()
            beside.addWidget(card, 1)
        in_figures = splitter(Qt.Orientation.Vertical, (table_card, 200), (below, 380))
        arrange(QVBoxLayout(self), self._answer_card, in_words, in_figures, stretching=in_figures)
        self.table.keys_selected.connect(self._show_cell)
        self.distribution.run_clicked.connect(self.run_chosen)
        self.runs.itemClicked.connect(self.choose_selected_run)
        self.runs.itemActivated.connect(self.choose_selected_run)
        theme.signals.changed.connect(self._show_cell)
        self._show_cell()

    def show_summary(self, summary: Summary) -> None:
        is_new = self.summary is None or self.summary.study.plan != summary.study.plan
        self.summary = summary
        self.table.show_rows([Row(cells, index) for index, cells in enumerate(results_table(summary).rows)])
        filled = set(results_table(summary, drop_empty=True).headings)
        if len(summary.study.plan.tracks) == 1:
            filled.discard(tr("Track"))  # the headline names it
        self._columns = {column: name for column, name in enumerate(results_table().headings) if name in filled}
        if is_new or not self.table.selected_keys():
            self.table.select_keys([summary.comparisons[0].b if summary.comparisons else 0])
        self._show_cell()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Moves the last columns, if there is no room for them, to a line that gives them for the selected row."""
        table = self.table
        selected = next((row.cells for row in table.rows if row.key in table.selected_keys()), None)
        room_px = self.width() - TABLE_MARGINS_PX
        moved = []
        for column in range(table.columnCount()):
            table.setColumnHidden(column, column not in self._columns)
            if column in self._columns:
                room_px -= max(table.sizeHintForColumn(column), table.header().sectionSizeHint(column))
                if room_px < 0 and column and selected:
                    table.hideColumn(column)
                    moved.append(f"{self._columns[column]}: {selected[column] or NO_VALUE}")
        self.overflow.show_text(" · ".join(moved))

    def choose_selected_run(self) -> None:
        for key in self.runs.selected_keys():
            if isinstance(key, tuple):
                self.run_chosen.emit(*key)

    def _show_words(self, headline: str, evidence: str, notes: list[str], tone: Tone = "", causes: str = "") -> None:
        self.headline.tell(headline, tone)
        self.evidence.setText(evidence)
        self.stale.show_text(words.stale_text(self.summary) if self.summary else "")
        self.causes.show_text(causes)
        self.notes.show_text(" ".join(notes))

    def _show_plan_notes(self, answer: Sequence[str], reasons: Sequence[str]) -> None:
        self.answer.setText(" ".join(answer))
        self._answer_card.setVisible(bool(answer))
        self.reasons.setText("\n".join(reasons))
        self._reasons_card.setVisible(bool(reasons))

    def _show_verdict(self, summary: Summary, cell: int) -> None:
        labels = words.cell_labels(summary.study.plan)
        comparison = next((each for each in summary.comparisons if each.b == cell), None)
        about = [comparison.a, cell] if comparison else [cell]
        warnings = [each for at in about for each in words.cell_warnings(summary.study.cells[at], *labels[at])]
        notes = [*warnings, *words.method_notes(summary)]
        if comparison:
            headline, tone = verdict.headline(summary, comparison)
            self._show_words(headline, verdict.evidence(comparison), notes, tone, verdict.causes_text(comparison))
        else:
            baseline = tr("This is a baseline. Select another row for its verdict.")
            hint = baseline if summary.comparisons else tr("For a verdict, add a vehicle or vary something.")
            self._show_words(" · ".join(labels[cell]), hint, notes)

    def _show_cell(self) -> None:
        self._fit_columns()
        summary = self.summary
        if summary is None or not summary.cells:
            hint = tr(
                "Tick two vehicles or vary something, and press Run. Every variant gets the same starts and lane."
            )
            self._show_words(tr("Is it better?"), hint, [])
            self._show_plan_notes((), ())
            self.runs.show_rows([])
            self.distribution.show_strips([])
            self._plots.title.setText(tr("Distribution"))
            self.sweep.hide()
            return
        cell = next((key for key in self.table.selected_keys() if isinstance(key, int)), 0)
        plan = summary.study.plan
        track = cell % len(plan.tracks)
        self._show_verdict(summary, cell)
        self._show_plan_notes(plan.notes, plan.cells()[cell][0].notes)
        runs = summary.study.cells[cell].runs
        self.runs.show_rows([Row((str(run.start), words.run_text(run)), (cell, run.start)) for run in runs])
        title = tr("{track}: ● a run, × did not finish, ◆ the mean")
        self._plots.title.setText(title.format(track=words.track_label(plan.tracks[track])))
        self.distribution.show_strips(charts.strips(summary, track))
        sweep = charts.numeric_sweep(plan)
        self.sweep.setVisible(sweep is not None)
        if sweep:
            self.sweep.show_lines(charts.sweep_lines(summary, sweep, track), tr(words.SETTING_LABELS[sweep.name]))
