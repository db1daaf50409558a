"""The car's figures, with the mass as a headline."""

from PySide6.QtGui import QGuiApplication

from bake.vehicle.assembly import Assembly
from editor.i18n import tr
from editor.units import GRAMS
from editor.widgets.figures import Figure, FigureTable, figures_text
from editor.widgets.layout import Card, Column
from editor.widgets.text import Label
from editor.words.vehicle_figures import UNKNOWN, vehicle_figures

SMALLEST_CHANGE_G = 1e-6


class FiguresPanel(Column):
    """A figure that breaks a rule is shown as an error. The mass carries its latest change."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: dict[str, FigureTable] = {}
        self._mass_g: float | None = None
        self.headline, self.change = Label(tone="headline"), Label(tone="muted", tip=tr("The latest change in mass"))

    def forget_change(self) -> None:
        self._mass_g = None
        self.change.clear()

    def show_car(self, car: Assembly) -> None:
        mass_g, broken = 1000 * car.mass.mass_kg, {finding.code for finding in car.findings}
        if self._mass_g is not None and abs(mass_g - self._mass_g) > SMALLEST_CHANGE_G:
            self.change.setText(GRAMS.change(self._mass_g, mass_g))
        self._mass_g = mass_g
        for heading, rows in vehicle_figures(car).items():
            if heading not in self.tables:
                self._add_card(heading)
            figures = [
                Figure(name, value if car.parts else UNKNOWN, tip, tone="error" if broken.intersection(rules) else "")
                for name, value, tip, rules in rows
            ]
            self.tables[heading].show_figures(figures)
        self.headline.setText(GRAMS(mass_g) if car.parts else UNKNOWN)

    def value(self, name: str) -> str:
        return next(each.value for table in self.tables.values() for each in table.figures if each.name == name)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText("\n".join(figures_text(table.figures) for table in self.tables.values()))

    def _add_card(self, heading: str) -> None:
        card = Card(heading, table := FigureTable())
        if not self.tables:
            card.header.addWidget(self.change)
            card.header.addWidget(self.headline)
        self.tables[heading] = table
        self.body.insertWidget(self.body.count() - 1, card)
