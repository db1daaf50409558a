"""Findings in words, worst first, each with buttons for its fixes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from bake.model.findings import Finding
from editor import theme, words
from editor.i18n import tr
from editor.widgets.icons import severity_icon
from editor.widgets.layout import row
from editor.widgets.text import tooltip
from editor.words.terms import SEVERITY_LABELS

MOST_ROWS = 200  # a model with thousands of nodes has as many findings, and nobody reads them all
ICON_AND_MARGINS_PX = 32


class _Wrapping(QStyledItemDelegate):
    """A tree does not make a row taller for wrapped text by itself."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        room = QRect(0, 0, max(self._tree.columnWidth(0) - ICON_AND_MARGINS_PX, 50), 0)
        text = self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data() or "")
        return QSize(0, text.height() + 6)


class FindingsList(QTreeWidget):
    """`fix_label` gives the button text for a fix id; without it no fixes are offered."""

    finding_chosen = Signal(object)
    fix_requested = Signal(object, str)

    def __init__(self, fix_label: Callable[[str], str] | None = None) -> None:
        super().__init__()
        self.findings: tuple[Finding, ...] = ()
        self._fix_label = fix_label
        self._fixes_by_row: dict[int, tuple[str, ...]] = {}
        self.setAccessibleName(tr("Findings"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegateForColumn(0, _Wrapping(self))
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Fixed)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)
        theme.signals.changed.connect(self._refresh)
        self._refresh()

    def show_findings(self, findings: Sequence[Finding]) -> None:
        order = list(SEVERITY_LABELS)
        before = self.findings
        self.findings = tuple(sorted(findings, key=lambda each: order.index(each.severity)))
        if before != self.findings:
            self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText("\n".join(map(words.message, self.findings)))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def _refresh(self) -> None:
        shown = self.findings[:MOST_ROWS]
        hidden_count = len(self.findings) - MOST_ROWS
        lines = [(each.severity, words.message(each), each.code, each.fixes) for each in shown]
        if not lines:
            lines.append(("info", tr("Nothing to report."), "", ()))
        if hidden_count > 0:
            lines.append(("info", tr("…and {count} more.").format(count=hidden_count), "", ()))
        while (last := self.topLevelItemCount() - 1) >= len(lines):
            self.takeTopLevelItem(last)
            self._fixes_by_row.pop(last, None)
        fixes_px = 0
        for index, (severity, text, code, fixes) in enumerate(lines):
            item = self.topLevelItem(index) or QTreeWidgetItem(self)
            item.setIcon(0, severity_icon(severity))
            item.setText(0, text)
            item.setToolTip(0, tooltip(f"{tr(SEVERITY_LABELS[severity])} · {code}" if code else ""))
            fixes_px = max(fixes_px, self._offer(item, index, fixes))
        self.setColumnWidth(1, fixes_px)
        self.scheduleDelayedItemsLayout()

    def _offer(self, item: QTreeWidgetItem, index: int, fixes: tuple[str, ...]) -> int:
        """Gives the row its buttons, keeping them if they are the same, and returns their width."""
        if self._fix_label and self._fixes_by_row.get(index, ()) != fixes:
            self._fixes_by_row[index] = fixes
            buttons = [QPushButton(self._fix_label(fix)) for fix in fixes]
            for button, fix in zip(buttons, fixes, strict=True):
                button.setObjectName(fix)
                button.clicked.connect(lambda _, fix=fix: self.fix_requested.emit(self.findings[index], fix))
            if fixes:
                self.setItemWidget(item, 1, row(None, *buttons))
            else:
                self.removeItemWidget(item, 1)
        holder = self.itemWidget(item, 1)
        return holder.sizeHint().width() if holder else 0

    def _choose(self, item: QTreeWidgetItem) -> None:
        if (index := self.indexOfTopLevelItem(item)) < min(len(self.findings), MOST_ROWS):
            self.finding_chosen.emit(self.findings[index])
