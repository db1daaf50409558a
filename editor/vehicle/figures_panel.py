"""The car's figures, with the mass as a headline."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from bake.vehicle.assembly import Assembly
from editor.i18n import tr
from editor.units import GRAMS, NO_VALUE
from editor.widgets.figures import Figure, FigureTable, figures_text
from editor.widgets.layout import Card, Column
from editor.widgets.text import Label, tooltip
from editor.words.vehicle_figures import vehicle_figures

SMALLEST_CHANGE_G = 1e-6


class FiguresPanel(Column):
    """A figure that breaks a rule is shown as an error."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: list[Figure] = []
        self.headline, self.change = Label(tone="headline"), Label(tone="muted", tip=tr("The latest change in mass"))
        self.headline.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._tables: dict[str, FigureTable] = {}
        self._mass_g: float | None = None

    def forget_change(self) -> None:
        self._mass_g = None
        self.change.clear()

    def show_car(self, car: Assembly) -> None:
        mass_g, broken = 1000 * car.mass.mass_kg, {finding.code for finding in car.findings}
        if self._mass_g is not None and abs(mass_g - self._mass_g) > SMALLEST_CHANGE_G:
            self.change.setText(GRAMS.change(self._mass_g, mass_g))
        self._mass_g, self.figures = mass_g, []
        for heading, rows in vehicle_figures(car).items():
            figures = [
                Figure(name, value if car.parts else NO_VALUE, tip, tone="error" if broken.intersection(rules) else "")
                for name, value, tip, rules in rows
            ]
            is_first = not self.figures
            self.figures += figures
            if heading not in self._tables:
                self._add_card(heading, figures[0].name if is_first else heading)
            self._tables[heading].show_figures(figures[1:] if is_first else figures)
        self.headline.setText(self.figures[0].value)
        self.headline.setToolTip(tooltip(self.figures[0].tip))

    def value(self, name: str) -> str:
        return next(figure.value for figure in self.figures if figure.name == name)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(figures_text(self.figures))

    def _add_card(self, heading: str, title: str) -> None:
        card = Card(title, table := FigureTable())
        if not self._tables:
            card.header.addWidget(self.change)
            card.header.addWidget(self.headline)
        self._tables[heading] = table
        self.body.insertWidget(self.body.count() - 1, card)
