"""The running editor: Qt's set-up, the window's life, and screenshots."""

import gc
import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from bake.support.errors import FileError
from bake.support.printable import printable_line
from editor.shell.blender_link import BlenderLink
from editor.shell.crashes import CrashGuard
from editor.shell.termination import before_termination
from editor.shell.window import MainWindow
from editor.shell.window_state import WindowState, stored_state
from editor.ui import language, storage, theme
from editor.ui.views.saving_pictures import write_png
from resources import FOLDER
from viewport.support import opengl_problem

SETTLE_STEP_MS = 50
SETTLE_STEPS = 6  # one job often starts the next, so the window must stay idle for a while


class Editor:
    def __init__(self, language_choice: str | None, theme_choice: str | None, *, interactive: bool) -> None:
        self.application = _application()
        opengl_problem()  # before any window, since PyOpenGL keeps a traceback of its import, and so its callers
        self._interactive = interactive
        self._language = language_choice or str(storage.settings().value("language", "system"))
        self._theme = theme_choice
        self._apply_theme()
        self.application.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.window = self._make_window()
        self.guard = CrashGuard(lambda: self.window.autosave())

    def run(self, source: str | None, workspace: str | None, screenshot: Path | None) -> int:
        self.guard.install()
        self.window.show()
        QTimer.singleShot(0, lambda: self.start(source, workspace))
        QTimer.singleShot(0, gc.enable)
        if screenshot:
            status = self._take_screenshot(screenshot)
        else:
            with before_termination(self.application, self._keep_work):
                status = self.application.exec()
        self.window.close()
        dispose(self.window)
        return status

    def start(self, source: str | None, workspace: str | None) -> None:
        """Opens what was asked for, or else comes back as it was left, or where a crashed editor left work."""
        with_work = self.window.mark_abandoned_work() if self._interactive else []
        if source and workspace:
            self.window.show_workspace(workspace, source)
        elif source:
            self.window.open(source)
        else:
            state = stored_state() if self._interactive else WindowState()
            self.window.restore(replace(state, front=workspace or next(iter(with_work), state.front)))

    def _keep_work(self) -> None:
        self.window.autosave()
        for workspace in self.window.workspaces.values():
            workspace.wait_for_autosave()

    def _apply_theme(self) -> None:
        theme.apply(self._theme or str(storage.settings().value("theme", "system")))

    def _make_window(self) -> MainWindow:
        language.install(self._language)
        language.choose_fonts()
        window = MainWindow(self._language, interactive=self._interactive)
        window.restyle()
        theme.signals.changed.connect(window.restyle)
        if self._interactive:
            self.blender_link = BlenderLink(window)
        window.menus.language_chosen.connect(self._switch_language, Qt.ConnectionType.QueuedConnection)
        return window

    def _switch_language(self, choice: str) -> None:
        """Replaces the window with one in the new language, which opens the same files."""
        old = self.window
        front = old.current_key
        self.application.setQuitOnLastWindowClosed(False)
        if choice != self._language and old.close():
            self._language = choice
            storage.settings().setValue("language", choice)
            self.window = self._make_window()
            self.window.show()
            self.window.restore(replace(old.state(), front=front))
            dispose(old)
            QTimer.singleShot(0, free_closed_windows)  # once `old` is out of scope
        for each in self.window.menus.languages.actions():
            each.setChecked(each.data() == self._language)
        self.application.setQuitOnLastWindowClosed(True)

    def _take_screenshot(self, path: Path) -> int:
        """Saves the settled window and returns the exit status. A refusal, or any other message, makes it fail."""
        idle_steps = 0
        while idle_steps < SETTLE_STEPS and not self.guard.count:
            loop = QEventLoop()
            QTimer.singleShot(SETTLE_STEP_MS, loop.quit)
            loop.exec()
            busy = any(workspace.is_busy() for workspace in self.window.workspaces.values())
            idle_steps = 0 if busy else idle_steps + 1
        problems = [box.text() for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        if not problems and not self.guard.count:
            try:
                write_png(path, self.window.grab().toImage())
                return 0
            except FileError as error:
                problems.append(str(error))
        for problem in problems:
            print("open4wd-editor:", *printable_line(problem).split(), file=sys.stderr)
        return 2


def _application() -> QApplication:
    if isinstance(existing := QApplication.instance(), QApplication):
        return existing
    # Shaders and textures are kept for the whole process, so every view must share one GL context.
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
    application = QApplication(["open4wd-editor"])
    application.setStyle("Fusion")
    application.setApplicationName("Open4WD Editor")
    application.setDesktopFileName("open4wd-editor")
    application.setWindowIcon(QIcon(str(FOLDER / "icons" / "open4wd-editor.svg")))
    return application


def dispose(window: MainWindow) -> None:
    """Deletes a closed window now: a GL view left to the garbage collector crashes the process."""
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def free_closed_windows() -> None:
    """Collects closed windows, whose frozen workspaces and documents the garbage collector would pass over."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
