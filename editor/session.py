"""What the workspaces tell each other. None of them imports another."""

from PySide6.QtCore import QObject, Signal

from bake.result import PartResult


class Session(QObject):
    """`part` is the Part workspace's latest bake and `vehicle` the Vehicle workspace's, saved or not."""

    part_changed = Signal()
    vehicle_changed = Signal()
    track_changed = Signal()
    profile_changed = Signal()
    file_used = Signal(str)  # a file was opened or saved: it goes on the recent list
    open_requested = Signal(str, str)  # workspace key, and a path or builtin id ("" only brings it to the front)

    def __init__(self) -> None:
        super().__init__()
        self.part: PartResult | None = None
        self.part_reference: str | None = None  # the path or builtin id that `part` was opened from or saved to
