"""Findings in words, worst first, each with buttons for its fixes. Repeats fold into one row."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from bake.model.findings import Finding
from editor.present import words
from editor.present.figures.repeats import finding_groups, group_message, is_routine, sort_findings
from editor.present.i18n import tr
from editor.present.manual import finding_address
from editor.present.words.terms import SEVERITY_LABELS
from editor.ui import theme
from editor.ui.widgets.buttons import push_button, small_button
from editor.ui.widgets.icons import blank_pixmap, severity_icon
from editor.ui.widgets.layout import row
from editor.ui.widgets.manual_window import show_manual
from editor.ui.widgets.table import Tree
from editor.ui.widgets.text import tooltip

MOST_ROWS = 200  # a model with thousands of nodes has as many findings, and nobody reads them all
ICON_AND_MARGINS_PX = 32
HELP_COLUMN = 2
HELP_PX = 22
DISMISS = "dismiss"
RESTORE = "restore"
_DISMISSED = "dismissed"
_ROUTINE = "routine"
_SET_ASIDE = (_DISMISSED, _ROUTINE)  # the folds that hold findings of several kinds


class _WrappingDelegate(QStyledItemDelegate):
    """Makes a row taller for wrapped text, which a tree does not do by itself."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        room = QRect(0, 0, max(self._tree.columnWidth(0) - ICON_AND_MARGINS_PX, 50), 0)
        text = self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data() or "")
        return QSize(0, text.height() + 6)


@dataclass(frozen=True)
class _Line:
    """Holds one finding, or the heading of several, which a click opens. `fold` names the heading's group."""

    text: str
    findings: tuple[Finding, ...] = ()
    buttons: tuple[str, ...] = ()  # fix ids, DISMISS or RESTORE
    fold: Hashable = None
    has_icon: bool = True


class FindingsList(Tree):
    """Lists findings. `fix_label` gives the button text for a fix id; without it no fixes are offered.

    With `is_dismissed`, warnings can be dismissed, and a group of like findings can be fixed at once.
    """

    finding_chosen = Signal(object)
    group_chosen = Signal(object)
    fix_requested = Signal(object, str)
    group_fix_requested = Signal(object, str)
    dismissal_requested = Signal(object, bool)  # false to bring them back

    def __init__(
        self, fix_label: Callable[[str], str] | None = None, is_dismissed: Callable[[Finding], bool] | None = None
    ) -> None:
        super().__init__(tr("Findings"), ("", "", ""))
        self.findings: tuple[Finding, ...] = ()
        self._fix_label = fix_label
        self._is_dismissed = is_dismissed
        self._lines: list[_Line] = []
        self._open_folds: set[Hashable] = set()
        self.setSelectionMode(Tree.SelectionMode.SingleSelection)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegateForColumn(0, _WrappingDelegate(self))
        self.header().setMinimumSectionSize(0)
        self.setColumnWidth(HELP_COLUMN, HELP_PX)
        self.itemClicked.connect(self._click)
        theme.signals.changed.connect(self.refresh)
        self.refresh()

    def show_findings(self, findings: Sequence[Finding]) -> None:
        before = self.findings
        self.findings = tuple(sort_findings(findings))
        if before != self.findings:
            self.refresh()

    def refresh(self) -> None:
        before = self._lines
        lines = list(islice(self._all_lines(), MOST_ROWS + 1))
        if len(lines) > MOST_ROWS:
            lines[-1] = _Line(tr("…and more. Copy the list to see them all."))
        self._lines = lines or [_Line(tr("Nothing to report."))]
        while (last := self.topLevelItemCount() - 1) >= len(self._lines):
            self.takeTopLevelItem(last)
        buttons_px = 0
        no_icon = QIcon(blank_pixmap(QSize(16, 16)))  # keeps a group's rows in line with its heading
        for index, line in enumerate(self._lines):
            item = self.topLevelItem(index) or QTreeWidgetItem(self)
            first = line.findings[0] if line.findings and line.fold not in _SET_ASIDE else None
            item.setIcon(0, severity_icon(first.severity if first else "info") if line.has_icon else no_icon)
            item.setText(0, line.text)
            item.setToolTip(0, tooltip(f"{tr(SEVERITY_LABELS[first.severity])} · {first.code}" if first else ""))
            self._give_help(item, first)
            if line.buttons != (before[index].buttons if index < len(before) else ()):
                self._give_buttons(item, index)
            if holder := self.itemWidget(item, 1):
                buttons_px = max(buttons_px, holder.sizeHint().width())
        self.setColumnWidth(1, buttons_px)
        self.scheduleDelayedItemsLayout()

    def manual_address(self) -> str | None:
        """Returns the place where the manual explains the current row."""
        item = self.currentItem()
        findings = self._lines[self.indexOfTopLevelItem(item)].findings if item else ()
        return finding_address(findings[0].code) if findings else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText("\n".join(map(words.message, self.findings)))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._choose(item)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def _all_lines(self) -> Iterator[_Line]:
        is_dismissed = self._is_dismissed or (lambda _: False)
        standing = [each for each in self.findings if not is_dismissed(each)]
        needs_nothing = partial(is_routine, will_be_exported=self._is_dismissed is not None)  # the author's own part
        for group in map(tuple, finding_groups(each for each in standing if not needs_nothing(each))):
            first = group[0]
            buttons = self._buttons_of(first)
            if len(group) == 1 or (buttons and not self._is_dismissed):  # a fold must not hide the only buttons
                yield from (_Line(words.message(each), (each,), buttons) for each in group)
            else:
                fold = first.severity, first.code, first.values.get("variant")
                yield from self._fold_lines(_Line(group_message(group), group, buttons, fold), buttons)
        if routine := tuple(filter(needs_nothing, standing)):
            text = tr("Notes that need nothing done: {count}").format(count=len(routine))
            yield from self._fold_lines(_Line(text, routine, fold=_ROUTINE), ())
        if dismissed := tuple(filter(is_dismissed, self.findings)):
            text = tr("Dismissed: {count}").format(count=len(dismissed))
            yield from self._fold_lines(_Line(text, dismissed, fold=_DISMISSED), (RESTORE,))

    def _fold_lines(self, heading: _Line, buttons: tuple[str, ...]) -> Iterator[_Line]:
        is_open = heading.fold in self._open_folds
        yield replace(heading, text=("▾ " if is_open else "▸ ") + heading.text)
        if is_open:
            yield from (_Line(words.message(each), (each,), buttons, has_icon=False) for each in heading.findings)

    def _buttons_of(self, finding: Finding) -> tuple[str, ...]:
        fixes = finding.fixes if self._fix_label else ()
        return (*fixes, DISMISS) if self._is_dismissed and finding.severity != "error" else fixes

    def _give_help(self, item: QTreeWidgetItem, finding: Finding | None) -> None:
        tip = tr("Read about {code} in the manual (F1)").format(code=finding.code) if finding else ""
        item.setText(HELP_COLUMN, "?" if finding else "")
        item.setTextAlignment(HELP_COLUMN, Qt.AlignmentFlag.AlignCenter)
        item.setForeground(HELP_COLUMN, QColor(theme.colours().accent))
        item.setToolTip(HELP_COLUMN, tooltip(tip))

    def _give_buttons(self, item: QTreeWidgetItem, index: int) -> None:
        buttons = [self._make_button(name, partial(self._press, index, name)) for name in self._lines[index].buttons]
        if earlier := self.itemWidget(item, 1):
            earlier.hide()  # Qt only deletes it later
        if buttons:
            self.setItemWidget(item, 1, row(None, *buttons))
        else:
            self.removeItemWidget(item, 1)

    def _make_button(self, name: str, press: Callable[[], None]) -> QAbstractButton:
        button: QAbstractButton
        if name == DISMISS:
            button = small_button("×", press, tip=tr("Dismiss for this file"), name=tr("Dismiss"))
        else:
            text = self._fix_label(name) if self._fix_label and name != RESTORE else tr("Show Again")
            button = push_button(text, press)
        button.setObjectName(name)
        return button

    def _press(self, index: int, name: str) -> None:
        findings = self._latest_findings(self._lines[index])
        if name in (DISMISS, RESTORE):
            self.dismissal_requested.emit(findings, name == DISMISS)
        elif len(findings) == 1:
            self.fix_requested.emit(findings[0], name)
        else:
            self.group_fix_requested.emit(findings, name)

    def _latest_findings(self, line: _Line) -> tuple[Finding, ...]:
        """Returns a line's latest findings, since it outlives a bake that only moves the geometry they point at."""
        latest = {each: each for each in self.findings}
        return tuple(latest[each] for each in line.findings)

    def _click(self, item: QTreeWidgetItem, column: int) -> None:
        if column == HELP_COLUMN and item.text(column) and (address := self.manual_address()):
            show_manual(self, address)
        else:
            self._choose(item)

    def _choose(self, item: QTreeWidgetItem) -> None:
        line = self._lines[self.indexOfTopLevelItem(item)]
        if line.fold is not None:
            self._open_folds ^= {line.fold}
            self.refresh()
            if line.fold not in _SET_ASIDE:
                self.group_chosen.emit(line.findings)
        elif line.findings:
            self.finding_chosen.emit(self._latest_findings(line)[0])
