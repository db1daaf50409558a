"""Keeps the assembled car in step with its loadout, its parts' files and the Part workspace."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bake.loading.references import is_file_reference
from bake.part.result import PartResult
from bake.vehicle.assembly import Assembly
from bake.vehicle.interference import with_interference
from bake.vehicle.loadout import Loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import slot_type
from editor.ui.documents.document import Document
from editor.ui.documents.watching import FileWatcher
from editor.ui.session import Session
from editor.ui.worker import Worker


class _LivePart(NamedTuple):
    reference: str
    result: PartResult


def _identity(reference: str) -> str:
    with suppress(OSError, ValueError):  # a loadout may name what no system could open
        return os.path.normcase(os.path.realpath(reference)) if is_file_reference(reference) else reference
    return reference


def slots_holding(loadout: Loadout, reference: str) -> tuple[str, ...]:
    """Returns the slots that hold the part, by any path that leads to the same file."""
    spellings = {each for each in set(loadout.references.values()) if _identity(each) == _identity(reference)}
    return tuple(slot for slot, each in loadout.references.items() if each in spellings)


def _assemble_car(
    part_cache: PartCache, loadout: Loadout, path: Path | None, live: _LivePart | None
) -> tuple[Assembly, tuple[str, ...]]:
    """Returns the car, and the slots in which the live part stands in for a saved one that bakes differently."""
    if live is None or not (slots := slots_holding(loadout, live.reference)):
        return with_interference(part_cache.assemble(loadout, path)), ()
    saved = part_cache.part(loadout.references[slots[0]], slot_type(slots[0]))
    is_edited = not isinstance(saved, PartResult) or saved.digest != live.result.digest
    stand_ins = {loadout.references[slot]: live.result for slot in slots}
    return with_interference(part_cache.assemble(loadout, path, stand_ins)), slots if is_edited else ()


class Assembler(QObject):
    """Assembles the car. The part open in Part stands in for its file, or for the builtin that it is a copy of."""

    assembled = Signal()
    part_saved_as = Signal(tuple, str)  # the slots that were following it, and its new file

    def __init__(self, document: Document[Loadout], session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.car: Assembly | None = None
        self.edited_slots: tuple[str, ...] = ()
        self.part_cache = PartCache()
        self.worker = Worker(self)
        self.watcher = FileWatcher(self)
        self._document = document
        self._session = session
        self._live: _LivePart | None = None
        self._ignored: PartResult | None = None
        self._follow_part()
        self.watcher.changed.connect(self.assemble)
        self.watcher.vanished.connect(self.assemble)
        document.replaced.connect(self.worker.cancel)
        document.changed.connect(self.assemble)
        document.saved.connect(self.assemble)
        session.part_changed.connect(self._follow_part)

    def assemble(self) -> None:
        document = self._document
        live = self._live if self._live and self._live.result is not self._ignored else None
        self.watcher.watch(self.part_cache.files_of(document.value))
        work = partial(_assemble_car, self.part_cache, document.value, document.path, live)
        self.worker.submit(work, self._take, finish_running=True)

    def ignore_edits(self) -> None:
        """Shows the open part as it is saved, until it is next edited."""
        self._ignored = self._session.part
        self.assemble()

    def _take(self, outcome: tuple[Assembly, tuple[str, ...]]) -> None:
        self.car, self.edited_slots = outcome
        self.watcher.watch(self.part_cache.files_of(self._document.value))
        self._session.vehicle = self.car
        self.assembled.emit()
        self._session.vehicle_changed.emit()

    def _follow_part(self) -> None:
        result = self._session.part
        reference = self._session.part_reference
        loadout = self._document.value
        before = self._live
        self._live = _LivePart(reference, result) if result and reference else None
        followers = slots_holding(loadout, before.reference) if before else ()
        if before and result and reference and reference != before.reference:
            is_same_part = result.source is before.result.source and before.result is not self._ignored
            if followers and is_same_part:
                self.part_saved_as.emit(followers, reference)
        if followers or (reference and slots_holding(loadout, reference)):
            self.assemble()
