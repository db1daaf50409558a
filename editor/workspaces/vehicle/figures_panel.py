"""The car's figures, with the mass as a headline."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from bake.vehicle.assembly import Assembly
from editor.present.figures.figure import Figure, figures_text
from editor.present.figures.game import car_piece_figures
from editor.present.figures.vehicle import vehicle_figures
from editor.present.i18n import tr
from editor.present.overlays.pieces import Covers, find_covers
from editor.present.units import GRAMS, NO_VALUE
from editor.ui.widgets.figures import FigureTable
from editor.ui.widgets.layout import Card, CardColumn
from editor.ui.widgets.text import Label, tooltip
from editor.ui.worker import Worker

SMALLEST_CHANGE_G = 1e-6
REST_MS = 500  # cutting a car into pieces takes seconds, so it waits until the author pauses


class VehicleFiguresPanel(CardColumn):
    def __init__(self) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self.headline = Label(tone="headline", selectable=True)
        self.change = Label(tone="muted", tip=tr("The latest change in mass"))
        self._tables: dict[str, FigureTable] = {}
        self._mass_g: float | None = None
        self._car: Assembly | None = None
        self._covers: Covers = {}
        self.cutter = Worker(self, is_awaited=lambda: False)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._find_covers)

    def forget_change(self) -> None:
        self._mass_g = None
        self.change.clear()

    def show_car(self, car: Assembly) -> None:
        mass_g = 1000 * car.mass.mass_kg
        if self._mass_g is not None and abs(mass_g - self._mass_g) > SMALLEST_CHANGE_G:
            self.change.setText(GRAMS.change(self._mass_g, mass_g))
        self._mass_g = mass_g
        self._car = car
        self.cutter.cancel()
        self._show_figures(car, self._covers)

    def _find_covers(self) -> None:
        if (car := self._car) is not None:
            self.cutter.submit(partial(find_covers, car), partial(self._show_figures, car))

    def _show_figures(self, car: Assembly, covers: Covers) -> None:
        self._covers = covers
        is_cut = all(part.result in covers for part in car.parts)
        if not is_cut:
            self._rest.start()
        pieces = car_piece_figures({part.slot: covers[part.result] for part in car.parts} if is_cut else None)
        self.figures = []
        for group in vehicle_figures(car):
            figures = [*group.figures, *(pieces if group.key == "colliders" else ())]
            figures = [each if car.parts else replace(each, value=NO_VALUE) for each in figures]
            is_first = not self.figures
            self.figures += figures
            if group.key not in self._tables:
                self._add_card(group.key, figures[0].name if is_first else group.title)
            self._tables[group.key].show_figures(figures[1:] if is_first else figures)
        self.headline.setText(self.figures[0].value)
        self.headline.setToolTip(tooltip(self.figures[0].tip))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(figures_text(self.figures))

    def _add_card(self, key: str, title: str) -> None:
        card = Card(title, table := FigureTable())
        if not self._tables:
            card.header.addWidget(self.change)
            card.header.addWidget(self.headline)
        self._tables[key] = table
        self.append(card)
