"""What the window asks of each of its tabs."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QByteArray, QSettings, QTimer, Signal
from PySide6.QtGui import QAction, QUndoStack
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from editor.ui.session import Session
from editor.ui.worker import Worker

MenuItems = Sequence[QAction | QMenu | None]  # None is a separator


class Workspace(QWidget):
    """A workspace is one tab. It is built when first shown, and its menus and shortcuts are live only while in front.

    It owns every `Worker` and timer below it in Qt's parent tree: it knows whether they are busy, and it ends them.
    """

    status_changed = Signal(str)  # plain text for the status bar
    title_changed = Signal()  # `document_name` or `is_modified` has a new answer

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.undo_stack = QUndoStack(self)

    def menus(self) -> Mapping[str, MenuItems]:
        """Returns every action, under "file", "edit", "view" or "own", which is the menu named after the tab.

        The window adds Open, recent files, Quit, Undo, Redo, theme, language and Help itself.
        """
        return {}

    def takes(self, reference: str) -> bool:
        """Tells whether, while in front, it wants an opened file that would otherwise go to another workspace."""
        return False

    def open(self, reference: str) -> None:
        """Opens a path or a builtin id. Asks first if that would lose work."""
        raise NotImplementedError

    def reopen(self, reference: str) -> None:
        """Opens one of the `references` of an earlier window, without asking again what was answered then."""
        self.open(reference)

    def show_default(self) -> None:
        """Fills the workspace if it first comes to the front with nothing to open, since it must not stay empty."""

    def is_busy(self) -> bool:
        """Tells whether what is on screen is still waiting for a worker."""
        return any(worker.is_busy and worker.is_awaited() for worker in self.findChildren(Worker))

    def references(self) -> list[str]:
        """Returns the paths and builtin ids that are open, for another window to `open` in turn."""
        return []

    def document_name(self) -> str:
        return ""

    def is_modified(self) -> bool:
        return False

    def confirm_leave(self) -> bool:
        """Settles what the other workspaces would not see as it is on screen; False keeps this tab in front."""
        return True

    def confirm_close(self) -> bool:
        """Offers to save unsaved work; False keeps the window open."""
        return True

    def autosave(self) -> None:
        """Puts unsaved work where the next start finds it. It is called every few seconds, and after any exception."""

    def wait_for_autosave(self) -> None:
        """Returns once the last autosave is on the disk."""

    def save_layout(self, settings: QSettings) -> None:
        """Stores the layout. `settings` is already inside this workspace's group."""
        for index, each in enumerate(self.findChildren(QSplitter)):
            settings.setValue(f"splitter_{index}", each.saveState())

    def restore_layout(self, settings: QSettings) -> None:
        """Restores the stored layout, once, after construction."""
        for index, each in enumerate(self.findChildren(QSplitter)):
            if isinstance(state := settings.value(f"splitter_{index}"), QByteArray):
                each.restoreState(state)

    def shut_down(self) -> None:
        """Stops all background work for good, once closing is confirmed."""
        for timer in self.findChildren(QTimer):
            timer.stop()
        for worker in self.findChildren(Worker):
            worker.shut_down()
