"""A list of plain-text rows with columns."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QHelpEvent, QIcon, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QToolTip, QTreeWidget, QTreeWidgetItem

from editor.present.csv_text import escape_cell
from editor.present.figures.figure import with_short_numbers
from editor.present.i18n import tr
from editor.ui.widgets.actions import action
from editor.ui.widgets.layout import RIGHT_ALIGNED
from editor.ui.widgets.text import tooltip


@dataclass(frozen=True)
class Row:
    """Holds a row's cells. `key` is what selecting the row stands for."""

    cells: tuple[str, ...]
    key: Hashable = None
    icon: QIcon | None = None
    tip: str = ""


class Tree(QTreeWidget):
    """Sets a tree up as a list. The `stretch` column takes the room that the others leave."""

    def __init__(self, name: str, headers: Sequence[str], *, stretch: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(list(headers))
        self.setHeaderHidden(not any(headers))
        self.setRootIsDecorated(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)


class Table(Tree):
    """Updates its rows in place, so refreshing keeps the scroll position. Ctrl+C copies the selection, or all.

    With `shows_all_rows` it is as tall as its rows, for use inside a scrolling column.
    """

    keys_selected = Signal(list)  # by the user only

    def __init__(
        self,
        name: str,
        headers: Sequence[str],
        *,
        right: Collection[int] = (),
        stretch: int = 0,
        shows_all_rows: bool = False,
    ) -> None:
        super().__init__(name, headers, stretch=stretch)
        self.rows: tuple[Row, ...] = ()
        self._right = right
        self._shows_all_rows = shows_all_rows
        self._align(self.headerItem())
        self.setUniformRowHeights(True)
        for column in set(range(len(headers))) - {stretch}:
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(action(self, tr("Copy"), self.copy))
        if shows_all_rows:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.itemSelectionChanged.connect(lambda: self.keys_selected.emit(self.selected_keys()))

    def show_rows(self, rows: Sequence[Row]) -> None:
        selected = self.selected_keys()
        before = self.rows
        self.rows = tuple(rows)
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(rows):
                self.takeTopLevelItem(len(rows))
            while self.topLevelItemCount() < len(rows):
                self._align(QTreeWidgetItem(self))
        if before != self.rows:
            with QSignalBlocker(self.model()):  # or the tree measures itself again for every cell
                for index, row in enumerate(rows):
                    if item := self.topLevelItem(index):
                        _fill(item, before[index] if index < len(before) else Row(()), row)
            self.scheduleDelayedItemsLayout()
        if [row.key for row in before] != [row.key for row in rows]:
            self.select_keys(selected)
        if len(before) != len(rows):
            self.updateGeometry()

    def selected_keys(self) -> list[Hashable]:
        return [row.key for row in self._selected_rows() if row.key is not None]

    def select_keys(self, keys: Collection[Hashable]) -> None:
        """Selects rows without emitting `keys_selected`."""
        with QSignalBlocker(self):
            for index, row in enumerate(self.rows):
                if item := self.topLevelItem(index):
                    item.setSelected(row.key in keys)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(_text(self._selected_rows() or self.rows))

    def text(self) -> str:
        """Writes the headers and every row, with tabs between the cells."""
        headers = Row(tuple(self.headerItem().text(column) for column in range(self.columnCount())))
        return _text([headers, *self.rows])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (cell := self.indexAt(event.pos())).isValid():
            QToolTip.showText(event.globalPos(), tooltip(self.rows[cell.row()].tip or cell.data() or ""), self)
            return True
        return super().viewportEvent(event)

    def sizeHint(self) -> QSize:
        if not self._shows_all_rows:
            return super().sizeHint()
        header_px = 0 if self.isHeaderHidden() else self.header().sizeHint().height()
        return QSize(120, header_px + len(self.rows) * self.sizeHintForRow(0) + 2 * self.frameWidth() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self._shows_all_rows else super().minimumSizeHint()

    def _selected_rows(self) -> list[Row]:
        return [self.rows[index] for index in sorted(map(self.indexOfTopLevelItem, self.selectedItems()))]

    def _align(self, item: QTreeWidgetItem) -> None:
        for column in self._right:
            item.setTextAlignment(column, RIGHT_ALIGNED)


def _fill(item: QTreeWidgetItem, old: Row, row: Row) -> None:
    """Updates only what differs."""
    if old.icon is not row.icon:
        item.setIcon(0, row.icon or QIcon())
    for column, text in enumerate(row.cells):
        if old.cells[column : column + 1] != (text,):
            is_figure = item.textAlignment(column) == RIGHT_ALIGNED.value
            item.setText(column, with_short_numbers(text) if is_figure else text)


def _text(rows: Sequence[Row]) -> str:
    return "\n".join("\t".join(pasteable(cell) for cell in row.cells) for row in rows)


def pasteable(cell: str) -> str:
    return escape_cell(" ".join(cell.split()))
