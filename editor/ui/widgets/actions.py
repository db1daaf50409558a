"""Actions, and the buttons that stand for them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QMenu, QPushButton, QToolBar, QToolButton, QWidget

from editor.ui.widgets.icons import tool_icon
from editor.ui.widgets.text import tooltip


def action(
    parent: QObject,
    text: str,
    on_triggered: Callable[[], object] | None = None,
    shortcut: str = "",
    *,
    checked: bool | None = None,
    tip: str = "",
    icon: str = "",
    short: str = "",
) -> QAction:
    """Makes an action. `checked` makes it a toggle, and a small button says `short`. The tooltip names the shortcut."""
    made = QAction(text, parent)
    made.setShortcut(QKeySequence(shortcut))
    keys = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(tooltip((tip or made.iconText()) + (f" ({keys})" if keys else "")))
    made.setIconText(short)
    if icon:
        made.setIcon(tool_icon(icon))
    if checked is not None:
        made.setCheckable(True)
        made.setChecked(checked)
    if on_triggered:
        made.triggered.connect(lambda: on_triggered())
    return made


def tool_button(source: QAction) -> QToolButton:
    button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
    button.setDefaultAction(source)
    return button


def check_box(text: str, tip: str = "", *, checked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setToolTip(tooltip(tip))
    box.setChecked(checked)
    return box


def add_items(menu: QMenu | QToolBar, items: Iterable[QAction | QMenu | None]) -> None:
    """Adds actions and submenus. None is a separator, which Qt hides if it separates nothing."""
    for item in items:
        if item is None:
            menu.addSeparator()
        else:
            menu.addAction(item.menuAction() if isinstance(item, QMenu) else item)


def submenu(parent: QWidget, title: str, items: Iterable[QAction | QMenu | None]) -> QMenu:
    add_items(menu := QMenu(title, parent), items)
    return menu


def set_context_menu(view: QAbstractItemView, items: Iterable[QAction | QMenu | None]) -> None:
    menu = submenu(view, "", items)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(lambda at: menu.popup(view.viewport().mapToGlobal(at)))


class ActionButton(QPushButton):
    """Triggers an action, and follows its text and state. One that `is_short` shows the action's `iconText`."""

    def __init__(self, source: QAction, *, primary: bool = False, is_short: bool = False) -> None:
        super().__init__()
        self._is_short = is_short
        self._source = source
        self.setProperty("primary", primary)
        self.clicked.connect(source.trigger)
        source.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        text = self._source.iconText() if self._is_short else self._source.text()
        if not self.property("primary"):  # an icon has the colour of text, which the accent would drown
            self.setIcon(self._source.icon())
        self.setText(text.replace("&&", "\0").replace("&", "").replace("\0", "&&"))
        self.setToolTip(self._source.toolTip())
        self.setEnabled(self._source.isEnabled())
        self.setCheckable(self._source.isCheckable())
        self.setChecked(self._source.isChecked())
