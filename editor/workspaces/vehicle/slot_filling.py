"""Putting parts into slots and taking them out, each as one step that can be undone."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bake.loading.references import is_file_reference
from bake.support.errors import FileError
from bake.vehicle.assembly import drop_unmounted_parts
from bake.vehicle.loadout import Loadout
from bake.vehicle.part_cache import PartCache
from bake.vehicle.slots import REQUIRED_SLOTS, slot_type
from editor.present.i18n import tr
from editor.present.words.references import short_name
from editor.present.words.terms import TYPE_LABELS
from editor.present.words.vehicle import slot_label
from editor.ui.documents.document import Document
from editor.ui.widgets import dialogs
from editor.ui.widgets.waiting import result_of
from editor.ui.worker import Worker


class SlotFiller(QObject):
    """Bakes a part before it puts it in, so the wrong kind of file is turned away and the car stays as it was."""

    remarked = Signal(str)  # what else a change did, in words

    def __init__(self, document: Document[Loadout], part_cache: PartCache, parent: QWidget) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._document = document
        self._part_cache = part_cache
        self._window = parent

    def put_part(self, slots: Sequence[str], reference: str) -> None:
        """Puts the part into the slots, which are of one type."""
        wanted = slot_type(slots[0])
        if (baked := result_of(self.worker, partial(self._part_cache.part, reference, wanted), self._window)) is None:
            return
        if isinstance(baked, FileError):
            dialogs.show_refusal(self._window, baked)
        elif (found := baked.source.type or wanted) != wanted:
            text = tr("{name} is a part of type “{found}”, and this slot takes “{wanted}”.")
            types = {"found": tr(TYPE_LABELS[found]), "wanted": tr(TYPE_LABELS[wanted])}
            dialogs.show_message(self._window, text.format(name=short_name(reference), **types))
        else:
            filled = drop_unmounted_parts(self._document.value.with_part(slots, reference), slots[0], baked)
            self._change(filled, tr("Fit {name}").format(name=short_name(reference)), slots)

    def put_file(self, slots: Sequence[str], path: Path) -> None:
        self.put_part(slots, os.path.normpath(path.absolute()))

    def ask_file(self, slots: Sequence[str]) -> None:
        if path := dialogs.ask_model_path(self._window, slot_label(slots[0])):
            self.put_file(slots, path)

    def locate(self, slot: str) -> None:
        """Asks where a missing file has gone, for every slot that names it."""
        references = self._document.value.references
        alike = [each for each in references if slot_type(each) == slot_type(slot)]
        self.ask_file([slot, *(each for each in alike if references[each] == references.get(slot))])

    def follow_save(self, slots: Sequence[str], reference: str) -> None:
        """Points the slots at the new file, after the part that they show was saved under a new name."""
        if is_file_reference(reference):
            name = short_name(reference)
            self._change(self._document.value.with_part(slots, reference), tr("Fit {name}").format(name=name), slots)
            self.remarked.emit(tr("The car now uses {name}, which you saved from Part.").format(name=name))

    def empty(self, slots: Sequence[str]) -> None:
        optional = [slot for slot in slots if slot not in REQUIRED_SLOTS]
        self._change(self._document.value.with_part(optional, None), tr("Empty the Slot"), slots)

    def rename(self, name: str) -> None:
        self._document.history.change(replace(self._document.value, car_name=name), tr("Rename the Car"))

    def preview_split(self, split_pct: float | None) -> None:
        split = None if split_pct is None else round(split_pct)
        self._document.history.preview(replace(self._document.value, passive_weight_split_pct=split))

    def commit_split(self) -> None:
        self._document.history.commit(tr("Change the Weight Split"))

    def clear_split(self) -> None:
        self.preview_split(None)
        self.commit_split()

    def _change(self, loadout: Loadout, label: str, asked: Sequence[str]) -> None:
        dropped = [slot for slot in self._document.value.references if slot not in (*loadout.references, *asked)]
        self._document.history.change(loadout, label)
        if dropped:
            text = tr("These parts no longer fit and were taken off: {slots}.")
            self.remarked.emit(text.format(slots=tr(", ").join(map(slot_label, dropped))))
