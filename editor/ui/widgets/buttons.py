"""Buttons that have no action behind them."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QHBoxLayout, QPushButton, QToolButton, QWidget

from editor.ui.widgets.layout import arrange
from editor.ui.widgets.text import tooltip

OnClicked = Callable[[], object] | None


def _set_up(button: QAbstractButton, on_clicked: OnClicked, tip: str) -> None:
    button.setToolTip(tooltip(tip))
    if on_clicked:
        button.clicked.connect(lambda: on_clicked())


def push_button(text: str, on_clicked: OnClicked = None, *, tip: str = "", primary: bool = False) -> QPushButton:
    """Makes a button that leaves Enter to a dialog's own default."""
    _set_up(button := QPushButton(text, autoDefault=False), on_clicked, tip)
    button.setProperty("primary", primary)
    return button


def small_button(text: str, on_clicked: OnClicked = None, *, tip: str = "", name: str = "") -> QToolButton:
    """Makes a flat button. A screen reader says `name` in place of a text that is only a symbol."""
    _set_up(button := QToolButton(), on_clicked, tip)
    button.setText(text)
    button.setAccessibleName(name)
    return button


class ToggleRow(QWidget):
    """A row of toggle buttons, of which one is always down."""

    changed = Signal()

    def __init__(self, name: str, labels: Mapping[str, str]) -> None:
        super().__init__()
        self.buttons = {key: small_button(label, name=f"{name}: {label}") for key, label in labels.items()}
        arrange(QHBoxLayout(self), *self.buttons.values(), gap_px=2)
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setChecked(not group.buttons())
            group.addButton(button)
        group.buttonClicked.connect(self.changed)

    @property
    def key(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())
