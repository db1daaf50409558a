"""The main window: a tab for each workspace, and the way files reach them."""

import ctypes
import gc
import platform
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtOpenGLWidgets import QOpenGLWidget
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar

from bake.loading.builtins import is_builtin
from editor.present.i18n import tr
from editor.shell.menus import MOST_RECENT, RECENT_FILES, Menus
from editor.shell.tabs import TABS, build_workspace, tab_for
from editor.shell.window_state import CameraRestorer, WindowState, WorkspaceState, store_state
from editor.ui import storage, theme
from editor.ui.documents.recovery import has_abandoned
from editor.ui.session import Session
from editor.ui.widgets.actions import ActionButton
from editor.ui.widgets.icons import severity_icon
from editor.ui.widgets.layout import row
from editor.ui.widgets.tab_order import order_tabbing
from editor.ui.widgets.text import ElidedLabel, tooltip
from editor.ui.workspace import Workspace
from sim.study.recognising import is_study
from viewport.support import opengl_problem

AUTOSAVE_INTERVAL_MS = 5000
MESSAGE_MS = 10_000
FIRST_SIZE_PX = (1366, 768)
TITLE_BAR_PX = 32


class MainWindow(QMainWindow):
    closing = Signal()  # confirmed, and before the workspaces shut down

    def __init__(self, language: str = "system", *, interactive: bool = True) -> None:
        """A window that is not `interactive` asks nothing, and neither reads nor writes the user's layout."""
        super().__init__()
        self.session = Session(interactive=interactive)
        self.workspaces: dict[str, Workspace] = {}
        self.current_key = ""
        self._statuses: dict[str, str] = {}
        self._stored_state = WindowState()
        if opengl_problem() is None:
            QOpenGLWidget(self).hide()  # or Qt recreates the shown window, with a flash, when the first view joins it
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self.status = ElidedLabel(tone="muted")
        self.status.setContentsMargins(8, 0, 8, 0)
        self.statusBar().addWidget(self.status, 1)
        self.menus = Menus(language)
        self.tabs = self._make_tabs()
        self.open_button = ActionButton(self.menus.open, is_short=True)
        self.open_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has Ctrl+O
        self._corner = row(self.open_button, self.tabs)
        self._corner.setContentsMargins(0, 2, 0, 0)
        self.menus.setCornerWidget(self._corner, Qt.Corner.TopRightCorner)
        self.setMenuBar(self.menus)
        self.setAcceptDrops(True)

        self.menus.file_chosen.connect(self.open)
        self.menus.tab_chosen.connect(self._visit)
        self.session.open_requested.connect(self.show_workspace)
        self.session.file_used.connect(self._note_file)
        self._autosave_timer = QTimer(self, interval=AUTOSAVE_INTERVAL_MS)
        self._autosave_timer.timeout.connect(self.autosave)

        self.resize(*FIRST_SIZE_PX)
        if interactive:
            self._autosave_timer.start()
            if isinstance(geometry := storage.settings().value("geometry"), QByteArray):
                self.restoreGeometry(geometry)
            else:
                self.fit_into(self.screen().availableSize())

    @property
    def current(self) -> Workspace:
        return self.workspaces[self.current_key]

    def fit_into(self, room: QSize) -> None:
        """Fills a screen that has no room for the window and its title bar."""
        if (size := self.size().boundedTo(room - QSize(0, TITLE_BAR_PX))) != self.size():
            self.resize(size)
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def restyle(self) -> None:
        self.setStyleSheet(theme.style_sheet())

    def open(self, reference: str) -> None:
        """Opens a path or a builtin id in the workspace that suits it."""
        stays = self.current_key and not is_study(reference) and self.current.takes(reference)
        self._visit(self.current_key if stays else tab_for(reference), reference)

    def show_workspace(self, key: str, reference: str = "") -> Workspace:
        is_new = key not in self.workspaces
        workspace = self._bring_to_front(key)
        if reference:
            workspace.open(reference)
        elif is_new:
            workspace.show_default()
        return workspace

    def _bring_to_front(self, key: str) -> Workspace:
        if key != self.current_key:
            self.session.previous_workspace = self.current_key
            _trim_heap()
        workspace = self.workspaces.get(key) or self._build(key)
        self.current_key = key
        self.tabs.setCurrentIndex(list(TABS).index(key))
        self._stack.setCurrentWidget(workspace)
        self.menus.show_workspace(key, workspace)
        self.status.setText(self._statuses.get(key, ""))
        self._show_title()
        return workspace

    def mark_abandoned_work(self) -> list[str]:
        """Marks each tab that has work from a crashed editor to offer, until it is visited, and gives their keys."""
        keys = [key for key, tab in TABS.items() if tab.autosave_kind and has_abandoned(tab.autosave_kind)]
        for key in keys:
            self.tabs.setTabIcon(list(TABS).index(key), severity_icon("warning"))
        return keys

    def state(self) -> WindowState:
        is_race = self.current_key == "lab" and not self.current.references()  # a study without a name is not kept
        front = "part" if is_race else self.current_key
        return WindowState(front, {key: WorkspaceState.of(each) for key, each in self.workspaces.items()})

    def restore(self, state: WindowState) -> None:
        """Opens the files that were open, and brings the same workspace to the front. A file that has gone is named."""
        front = state.front if state.front in TABS else "part"
        missing = []
        for key in sorted(TABS.keys() & state.workspaces.keys(), key=list(TABS).index):
            kept = state.workspaces[key]
            missing += kept.missing
            references = [each for each in kept.references if each not in missing]
            if references or key == front:
                workspace = self._bring_to_front(key) if references else self.show_workspace(key)
                for reference in references:
                    workspace.reopen(reference)
                CameraRestorer(workspace, kept)
        self.show_workspace(front)
        if missing:
            text = tr("No longer there, and so not reopened: {files}").format(files=", ".join(missing))
            self.statusBar().showMessage(text, MESSAGE_MS)

    def autosave(self) -> None:
        for workspace in self.workspaces.values():
            workspace.autosave()
        self._store_state()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.interactive:
            # In the order of the tabs: saving a part under a new name changes the car that it is on.
            for key, workspace in [(key, self.workspaces[key]) for key in TABS if key in self.workspaces]:
                if workspace.is_modified():
                    self.show_workspace(key)  # the question is about what is on screen
                if not workspace.confirm_close():
                    event.ignore()
                    return
            self._save_layout()
            self._store_state()
        self._autosave_timer.stop()
        self.closing.emit()
        for workspace in self.workspaces.values():
            workspace.shut_down()
        event.accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_path(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_path(event.mimeData()):
            event.accept()
            QTimer.singleShot(0, self, partial(self.open, path))  # a dialog inside the drop would freeze its source

    def _make_tabs(self) -> QTabBar:
        tabs = QTabBar()
        tabs.setObjectName("workspaces")
        tabs.setAccessibleName(tr("Workspaces"))
        tabs.setDrawBase(False)
        tabs.setUsesScrollButtons(False)
        for index, tab in enumerate(TABS.values()):
            tabs.addTab(tr(tab.title))
            tabs.setTabToolTip(index, tooltip(f"{tr(tab.tip)} (Ctrl+{index + 1})"))
        tabs.currentChanged.connect(self._on_tab_clicked)
        return tabs

    def _on_tab_clicked(self, index: int) -> None:
        if (key := list(TABS)[index]) != self.current_key:
            self._visit(key)

    def _visit(self, key: str, reference: str = "") -> None:
        """Shows the workspace that the user asks for, unless they choose to stay in the one in front."""
        if self.current_key in ("", key) or self.current.confirm_leave():
            self.show_workspace(key, reference)
        else:
            self.tabs.setCurrentIndex(list(TABS).index(self.current_key))

    def _build(self, key: str) -> Workspace:
        workspace = self.workspaces[key] = build_workspace(key, self.session)
        self._stack.addWidget(workspace)
        order_tabbing(workspace)
        self.tabs.setTabIcon(list(TABS).index(key), QIcon())
        workspace.status_changed.connect(partial(self._show_status, key))
        workspace.title_changed.connect(self._show_title)
        if self.session.interactive:
            settings = storage.settings()
            settings.beginGroup(key)
            workspace.restore_layout(settings)
        gc.freeze()  # a full collection would walk all that was just imported, and stall the window for 90 ms
        return workspace

    def _save_layout(self) -> None:
        settings = storage.settings()
        settings.setValue("geometry", self.saveGeometry())
        for key, workspace in self.workspaces.items():
            settings.beginGroup(key)
            workspace.save_layout(settings)
            settings.endGroup()

    def _store_state(self) -> None:
        if self.session.interactive and self.workspaces and (state := self.state()) != self._stored_state:
            self._stored_state = state
            store_state(state)

    def _show_status(self, key: str, text: str) -> None:
        self._statuses[key] = text
        if key == self.current_key:
            self.status.setText(text)

    def _show_title(self) -> None:
        if not self.current_key:
            return
        # "[*]" is where Qt puts the modified mark, and a doubled one stands for itself.
        name = self.current.document_name().replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] — {tr('Open4WD Editor')}" if name else tr("Open4WD Editor") + "[*]")
        self.setWindowModified(self.current.is_modified())

    def _note_file(self, reference: str) -> None:
        if self.session.interactive and not is_builtin(reference):
            storage.put_first(RECENT_FILES, str(Path(reference).absolute()), MOST_RECENT)


def _trim_heap() -> None:
    """Hands back the holes that worker threads' arrays leave in glibc's heap. This takes some 20 ms."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _dropped_path(data: QMimeData) -> str | None:
    return next((url.toLocalFile() for url in data.urls() if url.isLocalFile()), None)
