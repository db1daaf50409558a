"""Cards, rows and scrolling columns, so that every workspace is spaced alike."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QFrame, QHBoxLayout, QScrollArea, QSplitter, QVBoxLayout, QWidget

from editor.ui.widgets.actions import tool_button
from editor.ui.widgets.text import Label

GAP_PX = 6
RIGHT_ALIGNED = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
Margins = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
Box = TypeVar("Box", bound=QBoxLayout)


def arrange(
    layout: Box,
    *contents: QWidget | None,
    stretching: QWidget | None = None,
    margins: Margins = (0, 0, 0, 0),
    gap_px: int = GAP_PX,
) -> Box:
    """Fills and returns the layout. None is a stretch, and `stretching` takes the room that is left."""
    layout.setContentsMargins(*margins)
    layout.setSpacing(gap_px)
    for widget in contents:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget, int(widget is stretching))
    return layout


class Card(QFrame):
    """Frames widgets under a title. Add more to `body`, or to `header` beside the title."""

    def __init__(self, title: str, *contents: QWidget, tip: str = "") -> None:
        super().__init__()
        self.setProperty("card", True)
        self.setAccessibleName(title)
        self.title = Label(title, "heading", tip=tip)
        self.header = QHBoxLayout()
        self.header.addWidget(self.title, 1)
        self.body = arrange(QVBoxLayout(self), margins=(8, 6, 8, 6), gap_px=4)
        self.body.addLayout(self.header)
        self.title.setVisible(bool(title))
        for widget in contents:
            self.body.addWidget(widget)

    def add_tools(self, *actions: QAction) -> None:
        """Adds small buttons beside the title, which show each action's `iconText`."""
        self.header.setSpacing(4)
        for each in actions:
            self.header.addWidget(button := tool_button(each))
            button.setProperty("framed", True)

    def add_form(self, *fields: QWidget) -> QFormLayout:
        """Adds a row for each field, labelled with its accessible name."""
        self.body.addLayout(form := QFormLayout())
        for field in fields:
            form.addRow(field.accessibleName(), field)
        return form


def row(*contents: QWidget | None, stretching: QWidget | None = None) -> QWidget:
    """Puts widgets side by side. None is a stretch."""
    holder = QWidget()
    arrange(QHBoxLayout(holder), *contents, stretching=stretching)
    return holder


def vertical_stack(*contents: QWidget, stretching: QWidget | None = None) -> QWidget:
    """Stacks widgets from the top down. `stretching`, or else the last, takes the room that is left."""
    holder = QWidget()
    arrange(QVBoxLayout(holder), *contents, stretching=stretching or contents[-1])
    return holder


class CardColumn(QScrollArea):
    """Stacks cards from the top down. It scrolls vertically, and is never narrower than its cards need."""

    def __init__(self, *contents: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._holder = QWidget()
        self.body = arrange(QVBoxLayout(self._holder), *contents, None)
        self.setWidget(self._holder)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def append(self, card: QWidget) -> None:
        self.body.insertWidget(self.body.count() - 1, card)  # above the stretch

    def minimumSizeHint(self) -> QSize:
        return QSize(self._holder.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 60)


def splitter(orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    """Makes a splitter from panes and their sizes in pixels. The largest takes up any change in size."""
    made = QSplitter(orientation, handleWidth=GAP_PX, childrenCollapsible=False)
    largest = max(size for _, size in panes)
    for index, (widget, size) in enumerate(panes):
        made.addWidget(widget)
        made.setStretchFactor(index, int(size == largest))
    made.setSizes([size for _, size in panes])
    return made


def fill(parent: QWidget, content: QWidget) -> None:
    """Makes `content` the whole of a workspace, inside the standard margin."""
    arrange(QVBoxLayout(parent), content, margins=(GAP_PX, GAP_PX, GAP_PX, 0))
