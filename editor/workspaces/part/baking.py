"""Bakes off the window's thread, and remembers what the latest change started from."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from bake.editing.edit import Edit, EditError
from bake.geometry.types import Vec3, vec3
from bake.model.manifest import Aero
from bake.model.source import Source
from bake.part.aero import preview_aero
from bake.part.derive import derive_part
from bake.part.result import PartResult
from editor.ui.worker import Worker

MOST_SIZED = 500
REST_MS = 50  # aero that is not baked costs more than the bake, so in a drag it waits for a pause


@dataclass(eq=False)
class BakedPart:
    """A result with all else that the panels show. The aero preview of a part that is not a body comes later."""

    source: Source
    result: PartResult
    seconds: float
    own_sizes_m: Mapping[str, Vec3]  # of each mesh, before its node's transform
    aero: Aero | None = None
    digest: str | None = None  # a step of a drag goes without


def bake_source(source: Source, *, in_drag: bool = False, dragged_from: BakedPart | None = None) -> BakedPart:
    started = time.perf_counter()
    result = derive_part(source, dragged_from.result if dragged_from else None)
    digest = None if in_drag else result.digest
    seconds = time.perf_counter() - started
    sizes_m = {
        node.name: vec3(np.ptp(shape.solid.columns, axis=1) if shape else np.zeros(3))
        for node, shape in zip(source.mesh_nodes[:MOST_SIZED], result.layout.shapes, strict=False)
    }
    if (manifest := result.manifest) is None:
        return BakedPart(source, result, seconds, sizes_m)
    return BakedPart(source, result, seconds, sizes_m, manifest.aero, digest)


def _bake_edit(edit: Edit, source: Source, settled: BakedPart | None) -> BakedPart | None:
    try:
        return bake_source(edit.apply(source), in_drag=True, dragged_from=settled)
    except EditError:  # the end of the drag says why
        return None


class Baker(QObject):
    """`shown` is the latest bake, `settled` the latest that is no preview, and `baseline` the one to compare with.

    That is the `pinned` one, or else the one before the latest change.
    """

    shown_changed = Signal()
    settled_changed = Signal()
    aero_arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: BakedPart | None = None
        self.settled: BakedPart | None = None
        self.baseline: BakedPart | None = None
        self.pinned: BakedPart | None = None
        self._before_settled: BakedPart | None = None
        self.worker = Worker(self)
        self._aero_worker = Worker(self)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._measure_aero)

    @property
    def awaits_pause(self) -> bool:
        """Tells whether a preview's aero is still to be measured, once the drag pauses."""
        return self._rest.isActive()

    def start_from(self, first: BakedPart) -> None:
        self.worker.cancel()
        self.settled = None
        self._settle(first)

    def bake(self, source: Source) -> None:
        if self.settled is None or self.settled.source is not source:
            self.worker.submit(partial(bake_source, source), self._settle)
            return
        self.worker.cancel()
        if self.shown is not self.settled:
            self._show(self.settled, self._before_settled)

    def preview(self, edit: Edit, source: Source) -> None:
        if self.awaits_pause:
            self._rest.start()  # the drag has not paused after all
        self.worker.submit(partial(_bake_edit, edit, source, self.settled), self.show_preview, finish_running=True)

    def show_preview(self, preview: BakedPart | None) -> None:
        if preview is not None:
            self._show(preview, self.settled)

    def pin(self, baseline: BakedPart | None) -> None:
        self.pinned = baseline
        if self.shown is not None:
            self._show(self.shown, self._before_settled if self.shown is self.settled else self.settled)

    def _settle(self, new: BakedPart) -> None:
        self._before_settled = self.settled
        self.settled = new
        self._show(new, self._before_settled)
        self.settled_changed.emit()

    def _show(self, new: BakedPart, baseline: BakedPart | None) -> None:
        self.shown = new
        self.baseline = self.pinned or baseline
        self.shown_changed.emit()
        self._aero_worker.cancel()
        self._rest.stop()
        if new.aero is None and new.result.manifest is not None:
            if new is self.settled:
                self._measure_aero()
            else:
                self._rest.start()

    def _measure_aero(self) -> None:
        if (shown := self.shown) is not None:
            self._aero_worker.submit(partial(preview_aero, shown.result), partial(self._take_aero, shown))

    def _take_aero(self, owner: BakedPart, aero: Aero) -> None:
        owner.aero = aero
        self.aero_arrived.emit()
