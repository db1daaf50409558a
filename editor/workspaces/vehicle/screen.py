"""Lays out the Vehicle tab, and keeps its panels on the same car and the same slot."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from bake.model.findings import Finding
from bake.vehicle.assembly import Assembly, Baked
from bake.vehicle.slots import REQUIRED_SLOTS, slot_type
from editor.present.i18n import phrase, tr
from editor.present.overlays.interference import interference_overlays
from editor.present.overlays.layers import DEFAULT_LAYERS
from editor.present.overlays.style import AIR_COLOUR
from editor.present.words.references import short_name
from editor.ui import theme
from editor.ui.views.physics_view import PhysicsView
from editor.ui.widgets.findings import FindingsList
from editor.ui.widgets.layout import Card, fill, splitter, vertical_stack
from editor.ui.widgets.notice import Notice
from editor.workspaces.vehicle.assembler import Assembler
from editor.workspaces.vehicle.figures_panel import VehicleFiguresPanel
from editor.workspaces.vehicle.picker import PartPicker
from editor.workspaces.vehicle.slot_list import SlotList
from editor.workspaces.vehicle.thumbnails import Key, Thumbnails
from viewport.overlays import Callout, Overlay, Points

FIRST_LAYERS = DEFAULT_LAYERS - {"mounts"}
FIX_LABELS = {
    "locate": phrase("Locate…"),
    "edit": phrase("Open Part"),
    "empty": phrase("Empty the Slot"),
    "clear-split": phrase("Remove the Split"),
}
_CODES_BY_FIX = {
    "locate": ("part-unreadable",),
    "edit": ("part-has-errors", "part-has-warnings", "body-misfit", "wheel-interference", "below-tires"),
    "empty": ("slot-mount-missing", "weapon-needs-chip"),
    "clear-split": ("split-invalid", "split-without-passive-weapon"),
}


def _with_fix(finding: Finding) -> Finding:
    fix = next((fix for fix, codes in _CODES_BY_FIX.items() if finding.code in codes), None)
    return finding if not fix or (fix == "empty" and finding.node in REQUIRED_SLOTS) else replace(finding, fixes=(fix,))


class VehicleScreen(QWidget):
    """Shows the car. While another tab is in front it draws nothing, so that editing a part stays quick."""

    slot_shown = Signal()

    def __init__(self, assembler: Assembler, notices: Iterable[Notice], slot_commands: Iterable[QAction]) -> None:
        super().__init__()
        self._assembler = assembler
        self._shown: Assembly | None = None
        self._wants_frame = True
        self.hidden_slots: frozenset[str] = frozenset()
        self.thumbnails = Thumbnails(assembler.part_cache, self)
        self.name = QLineEdit(placeholderText=tr("Car name"))
        self.name.setAccessibleName(tr("Car name"))
        self.slots = SlotList(self.thumbnails)
        self.picker = PartPicker(self.thumbnails, *slot_commands)
        self.notice = Notice()
        self.live_notice = Notice()
        self.physics = PhysicsView()
        self.physics.set_layers(FIRST_LAYERS)
        self.findings = FindingsList(lambda fix: tr(FIX_LABELS[fix]))
        self.figures = VehicleFiguresPanel()

        self.slots_card = slots_card = Card(tr("Car"), self.slots)
        slots_card.header.addWidget(self.name, 6)
        stage = vertical_stack(*notices, self.notice, self.live_notice, self.physics)
        middle = splitter(Qt.Orientation.Vertical, (stage, 585), (Card(tr("Findings"), self.findings), 125))
        left = vertical_stack(slots_card, self.picker, stretching=slots_card)
        fill(self, splitter(Qt.Orientation.Horizontal, (left, 320), (middle, 712), (self.figures, 310)))

        assembler.assembled.connect(self._show_car)
        self.thumbnails.changed.connect(self.show_slots)
        theme.signals.changed.connect(self.show_slots)
        self.slots.currentItemChanged.connect(self._select)
        self.slots.clicked.connect(self._select)
        self.physics.selection_changed.connect(self._follow_view)
        for layer in ("centre", "labels"):
            self.physics.layer_actions[layer].toggled.connect(self._mark_car)
        self.name.returnPressed.connect(self.slots.setFocus)
        self.findings.finding_chosen.connect(self._point_at)

    def start_afresh(self) -> None:
        """Forgets the last car's framing, change in mass, notice and hidden slots."""
        self._wants_frame = True
        self.figures.forget_change()
        self.notice.hide()
        self.hide_slots(())

    def hide_slots(self, slots: Iterable[str]) -> None:
        self.hidden_slots = frozenset(slots)
        self.physics.set_hidden(self.hidden_slots)
        self.show_slots()

    def show_slots(self) -> None:
        if (car := self._shown) is None:
            return
        self.slots.show_car(car, self._assembler.edited_slots, self.hidden_slots)
        self.picker.show_slot(car, self.slots.slot)
        mounted = {
            (car.loadout.references[slot], slot_type(slot)): None if slot in self._assembler.edited_slots else baked
            for slot, baked in car.baked.items()
        }
        offered: dict[Key, Baked | None] = {key: None for key in self.picker.offers() if key not in mounted}
        self.thumbnails.want({**mounted, **offered})
        self.slot_shown.emit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.slots.setFocus()  # in the name field, a one-key shortcut would type its letter
        self._show_car()

    def _show_car(self) -> None:
        car = self._assembler.car
        if car is None or car is self._shown or not self.isVisible():
            return
        self._shown = car
        self.physics.show_vehicle(car, self._wants_frame)
        self._wants_frame = not car.parts
        self._mark_car()
        self.figures.show_car(car)
        self.findings.show_findings([_with_fix(finding) for finding in car.findings])
        self.show_slots()
        if edited := self._assembler.edited_slots:
            text = tr("The car shows {name} as it is in Part, with changes that are not saved.")
            name = short_name(car.loadout.references[edited[0]])
            self.live_notice.tell(text.format(name=name), (tr("Show It as Saved"), self._assembler.ignore_edits))
        else:
            self.live_notice.hide()

    def _mark_car(self) -> None:
        """Marks interference, and the centre of pressure along with that of mass, so that the two can be compared."""
        if (car := self._shown) is None:
            return
        has_labels = "labels" in self.physics.layers
        marks = list[Overlay]()
        if (nose := car.figures.aero_towards("positiveZ")) and "centre" in self.physics.layers:
            point_m = np.array(nose.center_of_pressure_m)
            marks.append(Points(point_m[None], AIR_COLOUR, 15, marker="ring"))
            if has_labels:
                marks.append(Callout(point_m, tr("Centre of pressure"), AIR_COLOUR, "◎"))
        self.physics.view.set_overlay("pressure", marks)
        self.physics.view.set_overlay("interference", interference_overlays(car.findings, has_labels))

    def _select(self) -> None:
        self.physics.set_selection([self.slots.slot])
        self.show_slots()

    def _follow_view(self, names: tuple[str, ...]) -> None:
        if names:
            self.slots.choose(names[-1])

    def _point_at(self, finding: Finding) -> None:
        if finding.node:
            self.slots.choose(finding.node)
            self._select()
        self.physics.show_finding(finding)
