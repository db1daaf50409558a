"""The shortcut sheet. It is read from the menus, so it cannot go out of date."""

import re
from collections.abc import Iterator

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QVBoxLayout, QWidget

from editor.present.i18n import phrase, tr
from editor.ui.widgets.forms import DIALOG_MARGINS
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.table import Row, Table

MOUSE = (
    (phrase("Orbit"), phrase("Drag, or middle drag")),
    (phrase("Pan"), phrase("Right drag, or Shift + drag")),
    (phrase("Zoom"), phrase("Wheel, or pinch")),
    (phrase("Select; again for what lies behind"), phrase("Click")),
    (phrase("Add to the selection"), phrase("Ctrl + click")),
)


def actions_in(menu: QWidget) -> Iterator[QAction]:
    """Yields every action of a menu and its submenus."""
    for each in menu.actions():
        submenu = QMenu.menuInAction(each)
        yield from actions_in(submenu) if submenu else (each,)


def _plain_text(menu_text: str) -> str:
    """Strips a menu text of its closing dots and its mnemonic, which Chinese writes as "(&F)"."""
    return re.sub(r"\(&\w\)|…$|&(&?)", r"\1", menu_text)


class ShortcutSheet(QDialog):
    def __init__(self, parent: QWidget, workspace_title: str, menus: list[QMenu]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Shortcuts: {workspace}").format(workspace=workspace_title))
        rows = [Row((tr("3D view"), tr(what), tr(how))) for what, how in MOUSE]
        for menu in menus:
            for each in actions_in(menu):
                keys = ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in each.shortcuts())
                if keys:
                    rows.append(Row((_plain_text(menu.title()), _plain_text(each.text()), keys)))
        self.table = Table(self.windowTitle(), (tr("Where"), tr("Action"), tr("Keys")), stretch=1)
        self.table.setAlternatingRowColors(True)
        self.table.show_rows(rows)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        arrange(QVBoxLayout(self), self.table, buttons, margins=DIALOG_MARGINS)
        self.resize(600, 620)
