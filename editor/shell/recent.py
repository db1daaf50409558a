"""The menu of recent files."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from editor.present.i18n import tr
from editor.ui import storage
from editor.ui.widgets.actions import action
from editor.ui.widgets.text import without_mnemonics

MOST_FILES = 10
_KEY = "recent_files"


def recent_files() -> list[str]:
    stored = storage.settings().value(_KEY, [], list)
    return [str(path) for path in stored] if isinstance(stored, list) else []


def remember(reference: str) -> None:
    if not reference.startswith("builtin:"):
        path = str(Path(reference).absolute())
        storage.settings().setValue(_KEY, [path, *(each for each in recent_files() if each != path)][:MOST_FILES])


class RecentMenu(QMenu):
    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Open &Recent"), parent)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        paths = recent_files()
        for path in paths:
            entry = self.addAction(without_mnemonics(f"{Path(path).name}  —  {Path(path).parent}"))
            entry.triggered.connect(lambda _, path=path: self.chosen.emit(path))
        self.addSeparator()
        clear = action(self, tr("Clear List"), lambda: storage.settings().remove(_KEY))
        clear.setEnabled(bool(paths))
        self.addAction(clear)
