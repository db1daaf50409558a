"""A strip that tells of something without stopping the work, and may offer what to do about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton

from bake.model.findings import Severity
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.widgets.buttons import push_button, small_button
from editor.ui.widgets.icons import severity_icon
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import Label, without_mnemonics

Choice = tuple[str, Callable[[], object]]
ICON_SIZE = QSize(16, 16)


class Notice(QFrame):
    """Stays hidden until `tell` is called. A choice hides it, then runs."""

    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.severity: Severity = "info"
        self.label = Label(wrap=True, selectable=True)
        self.buttons: list[QPushButton] = []
        self._icon = QLabel()
        self.close_button = small_button("×", self.hide, name=tr("Dismiss"))
        self.close_button.clicked.connect(self.dismissed)
        contents = self._icon, self.label, self.close_button
        self._row = arrange(QHBoxLayout(self), *contents, stretching=self.label, margins=(8, 4, 4, 4))
        theme.signals.changed.connect(self._draw_icon)
        self.hide()

    def text(self) -> str:
        """Returns the text on show, which is empty while the notice is hidden."""
        return "" if self.isHidden() else self.label.text()

    def tell(self, text: str, *choices: Choice, severity: Severity = "info") -> None:
        self.severity = severity
        self.label.setText(text)
        self.setAccessibleName(text)
        self._draw_icon()
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [push_button(without_mnemonics(label), partial(self._choose, run)) for label, run in choices]
        for button in self.buttons:
            self._row.insertWidget(self._row.count() - 1, button)
            button.show()
        self.show()

    def _choose(self, run: Callable[[], object]) -> None:
        self.hide()
        run()

    def _draw_icon(self) -> None:
        self._icon.setPixmap(severity_icon(self.severity).pixmap(ICON_SIZE, self.devicePixelRatioF()))
