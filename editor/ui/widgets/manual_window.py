"""The manual in a window of its own: pages, search, back and forward. It needs no network and no browser."""

from typing import Any

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextCursor, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QTextBrowser, QToolButton, QWidget

from editor.present import manual
from editor.present.i18n import tr
from editor.ui import theme
from editor.ui.widgets.actions import action, tool_button
from editor.ui.widgets.forms import DIALOG_MARGINS
from editor.ui.widgets.layout import arrange, row, vertical_stack
from editor.ui.widgets.text import Label

SIZE_PX = (960, 640)
LIST_PX = 230


def show_manual(asker: QWidget, address: str) -> "ManualWindow":
    """Opens the window's one manual at a page and perhaps an anchor, such as "findings.md#grazing"."""
    owner = asker.window()
    window = owner.findChild(ManualWindow, options=Qt.FindChildOption.FindDirectChildrenOnly) or ManualWindow(owner)
    window.search.clear()
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()  # first, or there is no layout to scroll in
    address = manual.address_in_language(address, QLocale().name().replace("_", "-"))
    window.page.setSource(QUrl(address), QTextDocument.ResourceType.HtmlResource)
    window.page.setFocus()
    window.raise_()
    window.activateWindow()
    return window


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False, searchPaths=[str(manual.FOLDER)])
        self.setAccessibleName(tr("Manual"))
        self.document().setDocumentMargin(16)
        self.anchorClicked.connect(self.go_to)
        theme.signals.changed.connect(self._follow_theme)
        self._follow_theme()

    def go_to(self, url: QUrl) -> None:
        if url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
        else:
            self.setSource(url, QTextDocument.ResourceType.HtmlResource)

    def loadResource(self, kind: int, url: QUrl | str) -> Any:
        name = QUrl(url).fileName()
        return manual.page_html(name) if name in manual.page_texts() else super().loadResource(kind, url)

    def _follow_theme(self) -> None:
        colours = theme.colours()
        self.document().setDefaultStyleSheet(
            f"a {{ color: {colours.accent}; }} h2, h3 {{ margin-top: 20px; }} p, li {{ line-height: 125%; }}"
            "pre { white-space: pre-wrap; margin-left: 16px; } table { border-collapse: collapse; }"
            f"td, th {{ border-bottom: 1px solid {colours.border}; }} th {{ text-align: left; }}"
        )
        self.reload()


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        self.resize(*SIZE_PX)
        self._names = list(manual.page_texts())
        self.page = _Page()
        self.pages = QListWidget()
        self.pages.setWordWrap(True)
        self.pages.setAccessibleName(tr("Pages"))
        self.pages.addItems([manual.title_of(text) for text in manual.page_texts().values()])
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the manual"))
        self._nothing = Label(tr("No page has these words. The manual is in English."), "muted", wrap=True)
        self._nothing.hide()
        side = vertical_stack(row(*self._history_buttons(), self.search), self._nothing, self.pages)
        side.setFixedWidth(LIST_PX)
        arrange(QHBoxLayout(self), side, self.page, stretching=self.page, margins=DIALOG_MARGINS)
        self.addAction(action(self, tr("Search"), self.search.setFocus, "Ctrl+F"))
        self.addAction(action(self, tr("Close"), self.close, "Esc"))
        self.pages.currentRowChanged.connect(self._turn_to)
        self.page.sourceChanged.connect(self._mark_page)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)

    def _history_buttons(self) -> list[QToolButton]:
        buttons = []
        for symbol, name, go, key, can_go in (
            ("←", tr("Previous Page"), self.page.backward, "Alt+Left", self.page.backwardAvailable),
            ("→", tr("Next Page"), self.page.forward, "Alt+Right", self.page.forwardAvailable),
        ):
            step = action(self, name, go, key, short=symbol)
            step.setEnabled(False)
            can_go.connect(step.setEnabled)
            buttons.append(tool_button(step))
        return buttons

    def _turn_to(self, index: int) -> None:
        if index >= 0:
            self.page.go_to(QUrl(self._names[index]))
            self._find_from_the_top()

    def _mark_page(self, url: QUrl) -> None:
        if url.fileName() in self._names:
            with QSignalBlocker(self.pages):
                self.pages.setCurrentRow(self._names.index(url.fileName()))

    def _matching_rows(self) -> list[int]:
        words = self.search.text().strip().casefold()
        return [index for index, text in enumerate(manual.page_texts().values()) if words in text.casefold()]

    def _filter(self) -> None:
        rows = self._matching_rows()
        for index in range(self.pages.count()):
            self.pages.setRowHidden(index, index not in rows)
        self._nothing.setVisible(not rows)
        if rows and self.pages.currentRow() not in rows:
            self.pages.setCurrentRow(rows[0])
        else:
            self._find_from_the_top()

    def _find_from_the_top(self) -> None:
        if words := self.search.text().strip():
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(words)

    def _find_next(self) -> None:
        """Finds the next match, which after a page's last one is on the next page."""
        rows = self._matching_rows()
        if rows and (words := self.search.text().strip()) and not self.page.find(words):
            self.pages.setCurrentRow(next((each for each in rows if each > self.pages.currentRow()), rows[0]))
            self._find_from_the_top()
