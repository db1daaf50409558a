"""Tells when files have been written again, however the writer goes about it."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from bake.files.stamps import Stamp, stamp

POLL_INTERVAL_MS = 100


class FileWatcher(QObject):
    """Reports a file once it has changed and then held still for one interval.

    It polls, because `QFileSystemWatcher` forgets a file that is replaced or deleted, and hears nothing from network
    and container shares. A missing file stays watched, and is reported as changed when it comes back.
    """

    changed = Signal(Path)
    vanished = Signal(Path)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._reported: dict[Path, Stamp] = {}
        self._last_seen: dict[Path, Stamp] = {}
        self._timer = QTimer(self, interval=POLL_INTERVAL_MS)
        self._timer.timeout.connect(self.poll)

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._reported)

    def watch(self, paths: Iterable[Path]) -> None:
        """Watches exactly these. A file that was watched already keeps any change that is not yet reported."""
        self._reported = {path: self._reported[path] if path in self._reported else stamp(path) for path in paths}
        self._last_seen = {path: self._last_seen.get(path, known) for path, known in self._reported.items()}
        if not self._reported:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def acknowledge(self, path: Path) -> None:
        """Takes the file as known, after writing it oneself."""
        if path in self._reported:
            self._reported[path] = self._last_seen[path] = stamp(path)

    def poll(self) -> None:
        for path in self.paths:
            if path not in self._reported:  # a listener changed the list
                continue
            now = stamp(path)
            is_still = now == self._last_seen[path]
            self._last_seen[path] = now
            if is_still and now != self._reported[path]:
                self._reported[path] = now
                if now is None:
                    self.vanished.emit(path)
                else:
                    self.changed.emit(path)
