"""The menu bar: the window's own actions, merged with those of the workspace in front."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal, qVersion
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QMessageBox

from bake.loading.load import MODEL_PATTERNS
from bake.model.manifest import BAKER_REVISION, MANIFEST_VERSION
from editor import __version__
from editor.present.i18n import tr
from editor.shell.shortcuts import ShortcutSheet
from editor.shell.tabs import TABS
from editor.ui import storage, theme
from editor.ui.language import LANGUAGES
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action, add_items
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.manual_window import show_manual
from editor.ui.widgets.text import without_mnemonics
from editor.ui.workspace import MenuItems, Workspace

RECENT_FILES = "recent_files"
MOST_RECENT = 10


class Menus(QMenuBar):
    file_chosen = Signal(str)
    tab_chosen = Signal(str)
    language_chosen = Signal(str)

    def __init__(self, language: str) -> None:
        super().__init__()
        self.setNativeMenuBar(False)  # the workspace tabs sit in this bar
        self.recent = QMenu(tr("Open &Recent"), self)
        self.recent.aboutToShow.connect(self._list_recent)
        self._manual_page = TABS["part"].manual_page
        self._undo_group = QUndoGroup(self)
        titles = {"file": tr("&File"), "edit": tr("&Edit"), "view": tr("&View"), "own": "", "help": tr("&Help")}
        self.by_key = {key: self.addMenu(title) for key, title in titles.items()}
        self.open = action(self, tr("&Open…"), self._ask_open, "Ctrl+O", icon="folder-open-outline")
        self.open.setIconText(tr("Open…"))
        self._before: Mapping[str, MenuItems] = {"file": [self.open, self.recent], "edit": self._undo_actions()}
        themes = {"system": tr("Follow the System"), "light": tr("Light"), "dark": tr("Dark")}
        self.languages = self._choice_menu(
            tr("&Language"), {"system": tr("Follow the System"), **LANGUAGES}, language, self.language_chosen.emit
        )
        self._after: Mapping[str, MenuItems] = {
            "file": [action(self, tr("&Quit"), lambda: self.window().close(), "Ctrl+Q")],
            "view": [
                self._workspace_menu(),
                self._choice_menu(tr("&Theme"), themes, str(storage.settings().value("theme", "system")), _set_theme),
                self.languages,
            ],
            "help": [
                action(self, tr("&Manual"), self._show_manual, "F1"),
                action(self, tr("&Shortcuts"), self._show_shortcuts, "Shift+F1"),
                action(self, tr("Install &Blender Add-on…"), self._install_addon),
                action(self, tr("&About Open4WD Editor"), self._show_about),
            ],
        }

    def show_workspace(self, tab_key: str, workspace: Workspace) -> None:
        self._manual_page = TABS[tab_key].manual_page
        self._undo_group.addStack(workspace.undo_stack)
        self._undo_group.setActiveStack(workspace.undo_stack)
        own = workspace.menus()
        for key, menu in self.by_key.items():
            menu.clear()
            add_items(menu, (*self._before.get(key, ()), None, *own.get(key, ()), None, *self._after.get(key, ())))
        self.by_key["own"].setTitle(tr(TABS[tab_key].title))
        self.by_key["own"].menuAction().setVisible(bool(own.get("own")))

    def _ask_open(self) -> None:
        known = dialogs.file_filter(tr("Models, vehicles and aero profiles"), f"{MODEL_PATTERNS} *.json")
        name_filter = known + ";;" + dialogs.file_filter(tr("All files"), "*")
        if path := dialogs.ask_open_path(self.window(), tr("Open"), name_filter):
            self.file_chosen.emit(str(path))

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = storage.stored_list(RECENT_FILES)
        for path in paths:
            label = without_mnemonics(f"{Path(path).name}  —  {Path(path).parent}")
            self.recent.addAction(action(self.recent, label, partial(self.file_chosen.emit, path)))
        clear = action(self.recent, tr("Clear List"), lambda: storage.settings().remove(RECENT_FILES))
        clear.setEnabled(bool(paths))
        add_items(self.recent, (None, clear))

    def _undo_actions(self) -> list[QAction]:
        group = self._undo_group
        undo, redo = action(self, "", group.undo, "Ctrl+Z", icon="undo"), action(self, "", group.redo, icon="redo")
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])

        def follow() -> None:
            undo.setText(tr("&Undo {step}").format(step=without_mnemonics(group.undoText())).strip())
            redo.setText(tr("&Redo {step}").format(step=without_mnemonics(group.redoText())).strip())
            undo.setEnabled(group.canUndo())
            redo.setEnabled(group.canRedo())

        for signal in (group.undoTextChanged, group.redoTextChanged, group.canUndoChanged, group.canRedoChanged):
            signal.connect(follow)
        follow()
        return [undo, redo]

    def _workspace_menu(self) -> QMenu:
        menu = QMenu(tr("&Workspace"), self)
        for number, (key, tab) in enumerate(TABS.items(), 1):
            menu.addAction(action(menu, tr(tab.title), partial(self.tab_chosen.emit, key), f"Ctrl+{number}"))
        return menu

    def _choice_menu(
        self, title: str, labels: Mapping[str, str], current: str, choose: Callable[[str], object]
    ) -> QMenu:
        menu = QMenu(title, self)
        group = QActionGroup(menu)
        for key, label in labels.items():
            choice = group.addAction(action(menu, label, partial(choose, key), checked=key == current))
            choice.setData(key)
            menu.addAction(choice)
        return menu

    def _show_manual(self) -> None:
        """Opens the manual at the finding that has the focus, or else at the workspace's page."""
        focus = QApplication.focusWidget()
        entry = focus.manual_address() if isinstance(focus, FindingsList) else None
        show_manual(self, entry or self._manual_page)

    def _show_shortcuts(self) -> None:
        sheet = ShortcutSheet(self.window(), self.by_key["own"].title(), list(self.by_key.values()))
        sheet.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sheet.show()

    def _install_addon(self) -> None:
        from editor.blender.installing import offer_to_install

        offer_to_install(self.window())

    def _show_about(self) -> None:
        text = tr(
            "Open4WD Editor {version}\n\nManifest version {manifest}, baker revision {revision}.\n"
            "Built on Qt {qt} through PySide6 (LGPL 3), pyqtgraph, NumPy and Rapier."
        ).format(version=__version__, manifest=MANIFEST_VERSION, revision=BAKER_REVISION, qt=qVersion())
        QMessageBox.about(self.window(), tr("Open4WD Editor"), text)


def _set_theme(name: str) -> None:
    storage.settings().setValue("theme", name)
    theme.apply(name)
