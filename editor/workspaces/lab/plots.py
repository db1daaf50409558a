"""The Lab's plots: every run's time, and the mean time against a coefficient."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Signal

from editor.present.i18n import tr
from editor.present.reports.study.charts import Strip, SweepLine, time_range_s
from editor.ui import theme
from editor.ui.widgets.plot import Plot, Series

LEGEND_SHARE = 0.07  # of the lines' height, kept free above them for each of the legend's first rows
FAILED_MARGIN = 0.04  # of the plot's width, between the slowest finish and the runs that did not finish


class DistributionPlot(Plot):
    """A row for each variant, with its mean and interval. Crosses at the right edge did not finish."""

    run_clicked = Signal(int, int)  # cell and start

    def __init__(self) -> None:
        super().__init__(tr("Time (s)"), "")
        self.item.invertY()
        self.item.showGrid(x=True, y=False, alpha=0.15)
        self.dots = pg.ScatterPlotItem(size=9, pen=None, hoverable=True, hoverSize=13, tip=self._tip)
        self._means = pg.ScatterPlotItem(size=11, symbol="d", pen=None)
        self._intervals = pg.ErrorBarItem(x=np.zeros(0), y=np.zeros(0), beam=0.12)
        for each in (self._intervals, self._means, self.dots):
            self.item.addItem(each)
        self.dots.sigClicked.connect(self._click)

    def show_strips(self, rows: Sequence[Strip]) -> None:
        low_s, high_s = time_range_s(list(rows))
        margin_s = (high_s - low_s) * FAILED_MARGIN
        spots = [
            {
                "pos": (high_s + margin_s if dot.seconds is None else dot.seconds, number + dot.offset),
                "symbol": "x" if dot.seconds is None else "o",
                "brush": row.colour,
                "data": (dot.cell, dot.start),
            }
            for number, row in enumerate(rows)
            for dot in row.dots
        ]
        self.dots.setData(spots)
        means = np.array([(number, *row.mean) for number, row in enumerate(rows) if row.mean]).reshape(-1, 4)
        y, mean_s, from_s, to_s = means.T
        ink = theme.colours().text
        self._means.setData(mean_s, y, brush=ink)
        self._intervals.setData(x=mean_s, y=y, left=mean_s - from_s, right=to_s - mean_s, pen=pg.mkPen(ink))
        self.item.getAxis("left").setTicks([[(number, row.label) for number, row in enumerate(rows)]])
        self.item.setRange(xRange=(low_s, high_s + 2 * margin_s), yRange=(-0.6, max(len(rows), 1) - 0.4), padding=0)

    def _tip(self, x: float, y: float, data: Sequence[int]) -> str:
        return tr("Start {number}: click to replay it").format(number=data[1])

    def _click(self, _: object, points: Sequence[Any], *rest: object) -> None:
        if len(points):
            self.run_clicked.emit(*map(int, points[0].data()))


class SweepPlot(Plot):
    def __init__(self) -> None:
        super().__init__("", tr("Time (s)"))
        self._means = pg.ScatterPlotItem(size=7, pen=None)
        self._intervals = pg.ErrorBarItem(x=np.zeros(0), y=np.zeros(0))
        self.item.addItem(self._intervals)
        self.item.addItem(self._means)

    def show_lines(self, lines: Sequence[SweepLine], coefficient: str) -> None:
        self.set_axis_labels(bottom=coefficient)
        tables = [np.array([(value, *mean) for value, mean in line.points]).reshape(-1, 4) for line in lines]
        both = zip(lines, tables, strict=True)
        self.show_series([Series(line.label, rows[:, 0], rows[:, 1], line.colour) for line, rows in both])
        values, mean_s, from_s, to_s = np.concatenate(tables).T
        ink = theme.colours().text
        self._means.setData(values, mean_s, brush=ink)
        self._intervals.setData(x=values, y=mean_s, bottom=mean_s - from_s, top=to_s - mean_s, pen=pg.mkPen(ink))
        if len(values):
            height_s = to_s.max() - from_s.min()
            self.item.setYRange(from_s.min(), to_s.max() + height_s * LEGEND_SHARE * min(len(lines), 4))
