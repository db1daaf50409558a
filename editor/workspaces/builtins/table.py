"""Checked assets as a table and as a gallery. Both show the same rows, filtered and sorted alike."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, QSortFilterProxyModel, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QListView, QTableView, QWidget

from editor.present.i18n import tr
from editor.present.reports.assets.columns import COLUMNS, AssetColumn, columns_for, problems
from editor.present.reports.assets.entries import THUMBNAIL_PX, AssetEntry
from editor.ui import theme
from editor.ui.widgets.icons import rounded_tile, severity_icon, untinted_icon
from editor.ui.widgets.layout import RIGHT_ALIGNED
from editor.ui.widgets.table import pasteable
from editor.ui.widgets.text import tooltip

Index = QModelIndex | QPersistentModelIndex
ROW_ICON = QSize(39, 28)
TILE_ICON = QSize(98, 70)
TILE = QSize(114, 94)
NAME_PX = 128
KEPT_TILES = 256
_TOP = QModelIndex()


def _tile(png: bytes | None) -> QIcon:
    """Puts the picture on a grey ground, against which black tires show in either theme."""
    tile = rounded_tile(QSize(*THUMBNAIL_PX), QColor(140, 150, 165, 90), 12, QImage.fromData(png or b""))
    if png is None:
        with QPainter(tile) as painter:
            severity_icon("error").paint(painter, tile.rect())
    return untinted_icon(tile)


class AssetModel(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entries: list[AssetEntry] = []
        self.columns: Sequence[AssetColumn] = COLUMNS
        self._tile = lru_cache(maxsize=KEPT_TILES)(_tile)

    def clear(self) -> None:
        self.beginResetModel()
        self.entries = []
        self.endResetModel()

    def copy(self, entries: list[AssetEntry]) -> None:
        """Puts these rows on the clipboard, below their headings."""
        rows = [[column.heading() for column in self.columns]]
        for entry in entries:
            cells = (column.exact_value(entry) for column in self.columns)
            rows.append(["" if cell is None else pasteable(str(cell)) for cell in cells])
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows)))

    def add(self, entry: AssetEntry) -> None:
        if not self.entries:
            self.beginResetModel()
            self.columns = columns_for([entry])
            self.endResetModel()
        self.beginInsertRows(_TOP, len(self.entries), len(self.entries))
        self.entries.append(entry)
        self.endInsertRows()

    def update(self, change: Callable[[AssetEntry], AssetEntry]) -> None:
        """Passes every row through `change`, and keeps the selection."""
        if self.entries:
            self.entries = list(map(change, self.entries))
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.entries) - 1, len(self.columns) - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical or section >= len(self.columns):
            return None
        column = self.columns[section]
        answers: dict[int, object] = {
            Qt.ItemDataRole.DisplayRole: column.heading("\n"),
            Qt.ItemDataRole.ToolTipRole: tooltip(tr(column.tip)),
            Qt.ItemDataRole.TextAlignmentRole: _alignment(column),
        }
        return answers.get(role)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        entry = self.entries[index.row()]
        column = self.columns[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(entry)
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column():
            return _alignment(column)
        if role == Qt.ItemDataRole.DecorationRole and not index.column():
            return self._tile(entry.picture)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip("\n".join([entry.name, *problems(entry)[:5]]))
        if role == Qt.ItemDataRole.ForegroundRole:
            tone = column.tone(entry)
            if not index.column() and entry.needs_attention:
                tone = "error" if entry.fails or entry.error else "warning"
            return QColor(getattr(theme.colours(), tone)) if tone else None
        return None


def _alignment(column: AssetColumn) -> Qt.AlignmentFlag:
    return RIGHT_ALIGNED if column.is_number else Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def _sort_key(value: float | str | None) -> tuple[object, ...]:
    """Sorts blanks first, and "part-2" before "part-10"."""
    if isinstance(value, str):
        return 1, *(each.zfill(20) if each.isdigit() else each for each in re.split(r"(\d+)", value.casefold()))
    return (0,) if value is None else (1, value)


class AssetFilter(QSortFilterProxyModel):
    def __init__(self, model: AssetModel) -> None:
        super().__init__(model)
        self._model = model
        self._words: list[str] = []
        self._attention_only = False
        self.setSourceModel(model)

    def set_filter(self, text: str, attention_only: bool) -> None:
        """Keeps the rows whose texts hold every word."""
        self._words = text.casefold().split()
        self._attention_only = attention_only
        self.invalidate()

    def entry(self, index: Index) -> AssetEntry:
        return self._model.entries[self.mapToSource(index).row()]

    def entries(self) -> list[AssetEntry]:
        return [self.entry(self.index(row, 0)) for row in range(self.rowCount())]

    def filterAcceptsRow(self, source_row: int, source_parent: Index) -> bool:
        entry = self._model.entries[source_row]
        texts = [column.text(entry) for column in self._model.columns if not column.is_number]
        searched = " ".join(
            [*texts, entry.type or "", *entry.roles, *(each.code for each in entry.findings)]
        ).casefold()
        return (entry.needs_attention or not self._attention_only) and all(word in searched for word in self._words)

    def lessThan(self, source_left: Index, source_right: Index) -> bool:
        value = self._model.columns[source_left.column()].value
        left, right = (_sort_key(value(self._model.entries[each.row()])) for each in (source_left, source_right))
        return left < right


def _prepare(view: QAbstractItemView, rows: AssetFilter, icon_size: QSize) -> None:
    view.setModel(rows)
    view.setIconSize(icon_size)
    view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    view.setTabKeyNavigation(False)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)


class AssetTable(QTableView):
    def __init__(self, rows: AssetFilter) -> None:
        super().__init__()
        _prepare(self, rows, ROW_ICON)
        self.setAccessibleName(tr("Assets"))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_ICON.height() + 2)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.setSortingEnabled(True)

    def size_columns(self) -> None:
        """Sizes each column to its text, without Qt's room for a sort arrow. The name takes what is left."""
        metrics = self.fontMetrics()
        others = range(1, self.model().columnCount())
        for column in others:
            heading = str(self.model().headerData(column, Qt.Orientation.Horizontal))
            self.setColumnWidth(column, max(self.sizeHintForColumn(column) + 8, metrics.size(0, heading).width() + 10))
        self.setColumnWidth(0, max(NAME_PX, self.viewport().width() - sum(map(self.columnWidth, others))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.size_columns()


class AssetGallery(QListView):
    def __init__(self, rows: AssetFilter, table: AssetTable) -> None:
        super().__init__()
        self.setViewMode(QListView.ViewMode.IconMode)
        _prepare(self, rows, TILE_ICON)
        self.setAccessibleName(tr("Gallery"))
        self.setSelectionModel(table.selectionModel())
        self.setGridSize(TILE)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
