"""A strip that tells of something without stopping the work, and may offer what to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QToolButton

from bake.model.findings import Severity
from editor.present.i18n import tr
from editor.ui import theme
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
        self.label = Label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self._icon = QLabel()
        self._choices: tuple[Choice, ...] = ()
        self.close_button = QToolButton()
        self.close_button.setText("×")
        self.close_button.setAccessibleName(tr("Dismiss"))
        self.close_button.clicked.connect(self.hide)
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
        self._choices = choices
        self.label.setText(text)
        self.setAccessibleName(text)
        self._draw_icon()
        while len(self.buttons) < len(choices):
            self._add_button()
        for index, button in enumerate(self.buttons):
            button.setText(without_mnemonics(choices[index][0]) if index < len(choices) else "")
            button.setVisible(index < len(choices))
        self.show()

    def _add_button(self) -> None:
        index = len(self.buttons)
        button = QPushButton()
        button.clicked.connect(lambda: self._choose(index))
        self._row.insertWidget(self._row.count() - 1, button)
        self.buttons.append(button)

    def _choose(self, index: int) -> None:
        self.hide()
        self._choices[index][1]()

    def _draw_icon(self) -> None:
        self._icon.setPixmap(severity_icon(self.severity).pixmap(ICON_SIZE, self.devicePixelRatioF()))
