"""The trade-off front of a wheel search, as a plot and a table that select together."""

from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal

from bake.editing.wheel_search import WheelCandidate, trade_off_front
from bake.editing.wheel_space import RACE_GOAL, Brief
from bake.part.wheel_figures import WheelFigures
from editor.present.colours import SERIES_COLOURS
from editor.present.i18n import tr
from editor.present.units import G_MM2, GRAMS, MM, PERCENT, Unit
from editor.present.words.part_race import durability_words
from editor.present.words.terms import MATERIAL_NAMES
from editor.ui import theme
from editor.ui.widgets.layout import Card, splitter
from editor.ui.widgets.plot import Plot, Series
from editor.ui.widgets.table import Row, Table

FRONT_COLOUR, OWN_COLOUR, *_, TRIED_COLOUR = SERIES_COLOURS
MARGIN_SHARE = 0.08


def _goal_words(brief: Brief) -> tuple[str, Unit]:
    if brief.goal == RACE_GOAL:
        return tr("Mass to speed up"), GRAMS
    return (tr("Mass"), GRAMS) if brief.goal == "mass_g" else (tr("Axle inertia"), G_MM2)


def _row(number: int, candidate: WheelCandidate, own: WheelFigures, brief: Brief) -> Row:
    design = candidate.design
    figures = candidate.figures
    materials = " · ".join(tr(MATERIAL_NAMES[design.layer(key).material]) for key in design.layer_keys)
    cells = (
        str(number),
        PERCENT.change(1, getattr(figures, brief.goal) / getattr(own, brief.goal)),
        G_MM2(figures.axle_inertia_kg_m2),
        GRAMS(figures.mass_g),
        durability_words(own)[1](figures.durability),
        MM.vector((design.diameter_mm / 1000, design.width_mm / 1000), " × "),
        MM(design.wall_mm / 1000),
        tr("Met") if figures.durability >= brief.least_durability else tr("Under"),
        materials,
    )
    return Row(cells, candidate, tip=materials)


class FrontPanel(Card):
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("● the trade-off front, ★ this wheel, dashed: the limit"))
        self.front: list[WheelCandidate] = []
        self._positions: dict[WheelCandidate, tuple[float, float]] = {}
        self.plot = Plot("", "")
        self._tried = pg.ScatterPlotItem(size=3, pen=None, brush=TRIED_COLOUR)
        self._own = pg.ScatterPlotItem(size=17, symbol="star", pen=None, brush=OWN_COLOUR)
        self._rings = pg.ScatterPlotItem(size=17, brush=None)
        self.points = pg.ScatterPlotItem(size=10, pen=None, brush=FRONT_COLOUR, hoverable=True, hoverSize=14, tip=None)
        self._limit = pg.InfiniteLine(pen=pg.mkPen(TRIED_COLOUR, style=Qt.PenStyle.DashLine))
        for each in (self._tried, self._limit, self._own, self._rings, self.points):
            self.plot.item.addItem(each)
        self.table = Table(tr("Designs"), self._headings(""), right=range(7), stretch=8)
        self.table.setStyleSheet("QTreeView::item { padding-right: 6px }")
        self.body.addWidget(splitter(Qt.Orientation.Vertical, (self.plot, 320), (self.table, 220)), 1)
        self.points.sigClicked.connect(self._click)
        self.table.keys_selected.connect(self._show_selection)

    def _headings(self, durability: str) -> list[str]:
        figures = tr("Change"), tr("Axle inertia"), tr("Mass"), durability
        return ["#", *figures, tr("Size"), tr("Wall"), tr("Limit"), tr("Materials")]

    def selected_designs(self) -> list[WheelCandidate]:
        return [key for key in self.table.selected_keys() if isinstance(key, WheelCandidate)]

    def select(self, candidate: WheelCandidate) -> None:
        self.table.select_keys([candidate])
        if item := self.table.topLevelItem(self.front.index(candidate)):
            self.table.scrollToItem(item, Table.ScrollHint.PositionAtCenter)
        self._show_selection()

    def show_candidates(self, candidates: Sequence[WheelCandidate], own: WheelFigures, brief: Brief) -> None:
        goal_name, goal_unit = _goal_words(brief)
        name, unit = durability_words(own)

        def position(figures: WheelFigures) -> tuple[float, float]:
            return figures.durability, getattr(figures, brief.goal) * goal_unit.factor

        self.front = trade_off_front(candidates, brief)
        self._positions = {each: position(each.figures) for each in self.front}
        on_front = list(self._positions.values())
        self.plot.set_axis_labels(bottom=f"{name} ({unit.symbol})", left=f"{goal_name} ({goal_unit.symbol})")
        self.plot.show_series([Series("", [x for x, _ in on_front], [y for _, y in on_front], FRONT_COLOUR)])
        self._tried.setData([{"pos": position(each.figures)} for each in candidates])
        self._own.setData([{"pos": position(own)}])
        self.points.setData([{"pos": at, "data": index} for index, at in enumerate(on_front)])
        self._limit.setValue(brief.least_durability)
        across, up = zip(position(own), *on_front, strict=True)
        widest = max(*across, brief.least_durability)
        self.plot.item.setRange(
            xRange=(0, widest * (1 + MARGIN_SHARE)), yRange=(0, max(up) * (1 + MARGIN_SHARE)), padding=0
        )
        self.table.setHeaderLabels(self._headings(name))
        self.table.show_rows([_row(number, each, own, brief) for number, each in enumerate(self.front, 1)])
        self._show_selection()

    def _show_selection(self) -> None:
        pen = pg.mkPen(theme.colours().text, width=2)
        self._rings.setData([{"pos": self._positions[each], "pen": pen} for each in self.selected_designs()])
        self.selection_changed.emit()

    def _click(self, _: object, points: Sequence[Any], event: Any) -> None:
        """Selects the clicked design. Where points overlap, that is the one nearest to the pointer."""
        if len(points):
            nearest = min(
                points, key=lambda each: (self.points.mapToScene(each.pos()) - event.scenePos()).manhattanLength()
            )
            self.select(self.front[nearest.data()])
