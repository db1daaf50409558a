"""A pyqtgraph plot in the editor's theme."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.ui import theme
from editor.ui.widgets.layout import arrange


@dataclass(frozen=True, eq=False)
class Series:
    """Holds one line of a plot. A series without a name stays out of the legend."""

    name: str
    x: ArrayLike
    y: ArrayLike
    colour: str
    dashed: bool = False


class Plot(QWidget):
    """Draws lines. `item` is the pyqtgraph `PlotItem`, for anything beyond them."""

    def __init__(self, x_label: str, y_label: str) -> None:
        super().__init__()
        self.canvas = pg.PlotWidget(enableMenu=False)
        self.item = self.canvas.getPlotItem()
        self.series: tuple[Series, ...] = ()
        self._curves: list[pg.PlotDataItem] = []
        self._legend = self.item.addLegend(offset=(8, 4), verSpacing=-6)
        self._legend.hide()
        self._axis_labels: dict[str, str] = {}
        self._mark = pg.InfiniteLine()
        self.item.addItem(self._mark, ignoreBounds=True)
        self.mark(None)
        self.item.hideButtons()
        self.item.setMouseEnabled(False, False)
        self.item.showGrid(x=True, y=True, alpha=0.15)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(160, 110)
        arrange(QVBoxLayout(self), self.canvas)
        self.set_axis_labels(bottom=x_label, left=y_label)
        theme.signals.changed.connect(self._restyle)

    def set_axis_labels(self, **by_side: str) -> None:
        """Labels the axes. Sides are bottom, left, right and top."""
        self._axis_labels |= by_side
        self.setAccessibleName(" / ".join(self._axis_labels.values()))
        self._restyle()

    def show_series(self, series: Sequence[Series]) -> None:
        """Draws the series, cheaply when only the numbers change."""
        looks = [[(each.name, each.colour, each.dashed) for each in group] for group in (self.series, series)]
        self.series = tuple(series)
        if looks[0] != looks[1]:
            self._make_curves()
        for curve, each in zip(self._curves, series, strict=True):
            curve.setData(each.x, each.y)

    def mark(self, x: float | None) -> None:
        """Puts an upright line at `x`, or takes it away."""
        self._mark.setVisible(x is not None)
        self._mark.setPos(x or 0)

    def _make_curves(self) -> None:
        for curve in self._curves:
            self.item.removeItem(curve)
        self._curves = [
            self.item.plot(
                # pyqtgraph reads a legend's text as HTML.
                name=html.escape(each.name) or None,
                pen=pg.mkPen(
                    each.colour,
                    width=2 * self.devicePixelRatio(),
                    style=Qt.PenStyle.DashLine if each.dashed else Qt.PenStyle.SolidLine,
                ),
                antialias=True,
            )
            for each in self.series
        ]
        self._legend.setVisible(any(each.name for each in self.series))  # an empty one would still cover the lines

    def _restyle(self) -> None:
        colours = theme.colours()
        self.canvas.setBackground(colours.panel)
        for side, text in self._axis_labels.items():
            axis = self.item.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours.muted)
            axis.setTextPen(colours.muted)
            self.item.setLabel(side, html.escape(text), color=colours.muted)
        self._mark.setPen(colours.muted, width=1.5)
        backing = QColor(colours.panel)
        backing.setAlphaF(0.75)
        self._legend.setBrush(backing)
        self._legend.setLabelTextColor(colours.text)
        for _, label in self._legend.items:
            label.setText(label.text)  # the colour is only read along with the text
