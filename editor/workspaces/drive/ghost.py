"""Chooses the earlier run that is replayed as the ghost car."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.present.i18n import tr
from editor.ui.widgets.actions import action
from editor.workspaces.drive.lineup import Lineup
from editor.workspaces.drive.recording import Recording
from editor.workspaces.drive.solids import CarLook
from sim.drive.frame import Pose

FEWEST_FRAMES = 30  # a run that was dropped at once does not replace the ghost


class Ghost(NamedTuple):
    lineup: Lineup
    recording: Recording

    def at(self, frame: int, car: int) -> tuple[CarLook, Pose] | None:
        pose = self.recording.pose(frame, car)
        return (self.lineup.looks[min(car, len(self.lineup.looks) - 1)], pose) if pose else None


class GhostKeeper(QObject):
    """Holds the last run on the same track, or one that the author keeps. Another track drops it."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ghost: Ghost | None = None
        self._current: Ghost | None = None
        self._is_kept = False
        tip = tr("Later runs on this track are all compared with this one")
        self.keep_action = action(self, tr("Keep This Run as the Ghost"), self._keep, "Shift+H", tip=tip)
        self.forget_action = action(self, tr("Forget the Ghost"), lambda: self._hold(None))

    def begin(self, lineup: Lineup, recording: Recording) -> None:
        last = self._current
        self._current = Ghost(lineup, recording)
        if last is None or not _is_same_ground(last.lineup, lineup):
            self.ghost = None
            self._is_kept = False
        elif not self._is_kept and last.recording.frames >= FEWEST_FRAMES:
            self.ghost = last

    def _keep(self) -> None:
        if self._current:
            self._hold(Ghost(self._current.lineup, self._current.recording.copy()))

    def _hold(self, ghost: Ghost | None) -> None:
        self.ghost = ghost
        self._is_kept = ghost is not None
        self.changed.emit()


def _is_same_ground(a: Lineup, b: Lineup) -> bool:
    """Tells whether both runs are on the same track, whatever their weather."""
    first = a.setup.course.manifest
    second = b.setup.course.manifest
    return (first.solids, first.route) == (second.solids, second.route)
