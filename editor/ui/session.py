"""What the workspaces tell each other. None of them imports another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:
    from bake.part.result import PartResult
    from bake.track.result import TrackResult
    from bake.vehicle.assembly import Assembly
    from sim.aero import AeroProfile
    from sim.study.replay import Replay
    from sim.study.request import StudyRequest


class Session(QObject):
    """Holds each workspace's latest result, saved or not, or None until it has one. Its owner emits the signal."""

    part_changed = Signal()
    vehicle_changed = Signal()
    track_changed = Signal()
    profile_changed = Signal()
    file_used = Signal(str)  # a file was opened or saved: it goes on the recent list
    open_requested = Signal(str, str)  # workspace key, and a path or builtin id ("" only brings it to the front)
    study_requested = Signal(object)
    replay_requested = Signal(object)

    def __init__(self, *, interactive: bool = True) -> None:
        super().__init__()
        self.interactive = interactive  # False for a screenshot: nothing may wait for an answer
        self.previous_workspace = ""  # the key of the tab that was in front before this one
        self.part: PartResult | None = None
        self.part_reference: str | None = None  # the path or builtin id that `part` was opened from or saved to
        self.vehicle: Assembly | None = None
        self.track: TrackResult | None = None
        self.track_name = ""
        self.profile: AeroProfile | None = None
        self.match: tuple[str, int] | None = None  # the id and the round in Weather; Drive reads it when it is shown

    def run_study(self, request: StudyRequest) -> None:
        """Brings the Lab to the front, and has it run the study."""
        self.open_requested.emit("lab", "")
        self.study_requested.emit(request)

    def replay_run(self, replay: Replay) -> None:
        """Brings Drive to the front, and has it drive one run of a study again."""
        self.open_requested.emit("drive", "")
        self.replay_requested.emit(replay)
