"""Named figures in two columns, with their latest change."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QWidget

from editor.present.figures.figure import Figure, figures_text, with_short_numbers
from editor.present.i18n import tr
from editor.ui.widgets.actions import action
from editor.ui.widgets.forms import tight_grid
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import Label, YieldingLabel, tooltip

LONGEST_LINE = 22  # characters


def copy_all_action(workspace: QWidget) -> QAction:
    """Copies every table of figures in the workspace."""

    def copy() -> None:
        tables = workspace.findChildren(FigureTable)
        QGuiApplication.clipboard().setText("\n\n".join(figures_text(each.figures) for each in tables))

    return action(workspace, tr("Copy All Figures"), copy, "Ctrl+Shift+C")


class FigureTable(QWidget):
    """Shows figures, cheaply enough for every step of a drag. The context menu copies them all.

    No number is ever clipped: without room, a value wraps between its numbers, and its name is shortened.
    """

    def __init__(self) -> None:
        super().__init__()
        self.figures: tuple[Figure, ...] = ()
        self._rows: list[tuple[Label, Label, Label]] = []
        self._grid = tight_grid(self, 8, 2, stretches=(1,))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(action(self, tr("Copy Figures"), self.copy))

    def show_figures(self, figures: Sequence[Figure]) -> None:
        before = self.figures
        self.figures = tuple(figures)
        while len(self._rows) < len(figures):
            self._add_row()
        for index, (name, value, change) in enumerate(self._rows):
            if index >= len(figures):
                for label in (name, value, change):
                    label.hide()
            elif index >= len(before) or before[index] != figures[index]:
                figure = figures[index]
                # A line of Chinese is taller than one of digits, so only a value of several lines hangs from the top.
                level = Qt.AlignmentFlag.AlignTop if "\n" in figure.value else Qt.AlignmentFlag.AlignVCenter
                for label, text in ((name, figure.name), (value, figure.value), (change, figure.change)):
                    label.setText(text if label is name else with_short_numbers(text))
                    label.setToolTip(tooltip(figure.tip or figure.name))
                    label.setVisible(bool(text))
                    side = Qt.AlignmentFlag.AlignLeft if label is name else Qt.AlignmentFlag.AlignRight
                    label.setAlignment(side | level)
                value.setWordWrap(len(figure.value) > LONGEST_LINE)
                if value.wordWrap():  # the unit stays with the last number
                    value.setText("\N{NO-BREAK SPACE}".join(value.text().rsplit(" ", 1)))
                value.set_tone(figure.tone)
                value.setAccessibleDescription(figure.name)

    def value(self, name: str) -> str:
        return next(figure.value for figure in self.figures if figure.name == name)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(figures_text(self.figures))

    def _add_row(self) -> None:
        labels = YieldingLabel(tone="muted"), Label(selectable=True), Label(tone="muted")
        line = arrange(QHBoxLayout(), *labels[:2], stretching=labels[1])  # so a long name may use a short value's room
        self._grid.addLayout(line, len(self._rows), 0)
        self._grid.addWidget(labels[2], len(self._rows), 1)
        labels[1].setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._rows.append(labels)
