"""Cards, rows and scrolling columns, so that every workspace is spaced alike."""

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSplitter, QToolButton, QVBoxLayout, QWidget

from editor.ui.widgets.text import Label

GAP_PX = 6


class Card(QFrame):
    """A titled panel. Add more to `body`, or to `header` beside the title."""

    def __init__(self, title: str, *contents: QWidget, tip: str = "") -> None:
        super().__init__()
        self.setProperty("card", True)
        self.setAccessibleName(title)
        self.title = Label(title, "heading", tip=tip)
        self.header = QHBoxLayout()
        self.header.addWidget(self.title, 1)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(8, 6, 8, 6)
        self.body.setSpacing(4)
        self.body.addLayout(self.header)
        self.title.setVisible(bool(title))
        for widget in contents:
            self.body.addWidget(widget)

    def add_tools(self, *actions: QAction) -> None:
        """Adds flat buttons beside the title, which show each action's `iconText`."""
        self.header.setSpacing(2)
        for each in actions:
            button = QToolButton()
            button.setDefaultAction(each)
            self.header.addWidget(button)


def row(*contents: QWidget | None) -> QWidget:
    """Puts widgets side by side. None is a stretch."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP_PX)
    for widget in contents:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return holder


def stacked(*contents: QWidget, stretching: QWidget | None = None) -> QWidget:
    """Stacks widgets from the top down. `stretching`, or else the last, takes the room that is left."""
    holder = QWidget()
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP_PX)
    for widget in contents:
        layout.addWidget(widget, int(widget is (stretching or contents[-1])))
    return holder


class CardColumn(QScrollArea):
    """Cards from the top down. It scrolls vertically, and is never narrower than its cards need."""

    def __init__(self, *contents: QWidget) -> None:
        super().__init__()
        self._holder = QWidget()
        self.body = QVBoxLayout(self._holder)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(GAP_PX)
        for widget in contents:
            self.body.addWidget(widget)
        self.body.addStretch()
        self.setWidget(self._holder)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._holder.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 60)


def splitter(orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    """Makes a splitter from panes and their sizes in pixels. The largest takes up any change in size."""
    made = QSplitter(orientation)
    made.setHandleWidth(GAP_PX)
    made.setChildrenCollapsible(False)
    largest = max(size for _, size in panes)
    for index, (widget, size) in enumerate(panes):
        made.addWidget(widget)
        made.setStretchFactor(index, int(size == largest))
    made.setSizes([size for _, size in panes])
    return made


def save_splitters(parent: QWidget, settings: QSettings) -> None:
    for index, each in enumerate(parent.findChildren(QSplitter)):
        settings.setValue(f"splitter_{index}", each.saveState())


def restore_splitters(parent: QWidget, settings: QSettings) -> None:
    for index, each in enumerate(parent.findChildren(QSplitter)):
        if isinstance(state := settings.value(f"splitter_{index}"), QByteArray):
            each.restoreState(state)


def fill(parent: QWidget, content: QWidget) -> None:
    """Makes `content` the whole of a workspace, inside the standard margin."""
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(GAP_PX, GAP_PX, GAP_PX, 0)
    layout.addWidget(content)
