"""The Vehicle tab: one loadout, its screen, and the commands that change it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout

from bake.loading.builtins import CAR_IDS
from bake.loading.own_names import names_path
from bake.loading.references import is_game_reference
from bake.model.findings import Finding, has_error
from bake.part.result import PartResult
from bake.vehicle import interference
from bake.vehicle.export import export_vehicle
from bake.vehicle.loadout import Loadout
from bake.vehicle.slots import REQUIRED_SLOTS, TIRE_SLOTS, slot_corner, slot_type
from editor.present.i18n import tr
from editor.present.words.vehicle import car_label, variant_label
from editor.ui.documents.document import Document
from editor.ui.documents.workspace import DocumentWorkspace
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action, set_context_menu, submenu
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.progress_panel import ProgressPanel
from editor.ui.widgets.waiting import result_of, wait_while
from editor.ui.workspace import MenuItems
from editor.workspaces.vehicle.assembler import Assembler
from editor.workspaces.vehicle.format import VehicleFormat, file_stem
from editor.workspaces.vehicle.screen import VehicleScreen
from editor.workspaces.vehicle.slot_filling import SlotFiller

_SLOT_COMMANDS = ("file", "edit", "empty")


class VehicleWorkspace(DocumentWorkspace[Document[Loadout]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.set_document(Document(VehicleFormat(), Loadout(), self))
        self.assembler = Assembler(self.document, session, self)
        self.filler = SlotFiller(self.document, self.assembler.part_cache, self)
        self.commands = self._make_commands()
        buttons = [self.commands[key] for key in _SLOT_COMMANDS]
        self.panels = VehicleScreen(self.assembler, self.document.notices, buttons)
        self.progress = ProgressPanel(
            self.panels.physics.view, dict.fromkeys((self.assembler.worker, self.filler.worker))
        )
        self._menus = self._make_menus()
        arrange(QVBoxLayout(self), self.panels)
        self._connect()
        self._offer_open_part()

    @property
    def slot(self) -> str:
        return self.panels.slots.slot

    def menus(self) -> Mapping[str, MenuItems]:
        return self._menus

    def show_default(self) -> None:
        self.document.open(CAR_IDS[0])

    def _make_commands(self) -> dict[str, QAction]:
        edit_tip = tr("Open this slot's part in Part. The car follows your changes")
        spread_tip = tr("Fit this tire at all four corners, or this roller in place of every other")
        export_tip = tr("The whole car in one file, to model around in Blender")
        return {
            "save": action(self, tr("&Save"), self.document.save, "Ctrl+S"),
            "save-as": action(self, tr("Save &As…"), self.document.save_as, "Ctrl+Shift+S"),
            "export": action(self, tr("Export Car as GLB…"), self._export, "Ctrl+Shift+E", tip=export_tip),
            "copy": action(self, tr("Copy All Figures"), lambda: self.panels.figures.copy(), "Ctrl+Shift+C"),
            "file": action(self, tr("From File…"), lambda: self.filler.ask_file(self._targets(self.slot)), "Ctrl+I"),
            "edit": action(self, tr("Edit Part"), lambda: self._edit(self.slot), "Ctrl+E", tip=edit_tip),
            "empty": action(self, tr("Take Off"), lambda: self.filler.empty(self._targets(self.slot)), "Del"),
            "spread": action(self, tr("Fit All Round"), self._spread, "Ctrl+D", tip=spread_tip),
            "reload": action(self, tr("Reload Parts"), self.assembler.assemble, "Ctrl+R"),
            "hide": action(self, tr("Hide or Show Part"), self._toggle_hidden, "H"),
            "show-all": action(self, tr("Show All Parts"), lambda: self.panels.hide_slots(()), "Alt+H"),
            "drive": action(self, tr("Test Drive"), partial(self.session.open_requested.emit, "drive", ""), "F5"),
        }

    def _make_menus(self) -> Mapping[str, MenuItems]:
        def actions_for(*keys: str | None) -> MenuItems:
            return [self.commands[key] if key else None for key in keys]

        keys = {CAR_IDS[0]: "Ctrl+N"}
        cars = (action(self, variant_label(car), partial(self.open, car), keys.get(car, "")) for car in CAR_IDS)
        stock = submenu(self, tr("New from Stock Car"), cars)
        button = self.panels.physics.menu_button(stock)
        button.setText(tr("Stock") + " ▾")
        self.panels.slots_card.header.addWidget(button)
        return {
            "file": [stock, *actions_for(None, "save", "save-as", "export")],
            "edit": actions_for("copy"),
            "view": [*actions_for("hide", "show-all", None), *self.panels.physics.menu_items()],
            "own": actions_for(*_SLOT_COMMANDS, "spread", None, "reload", "drive"),
        }

    def _connect(self) -> None:
        document = self.document
        panels = self.panels
        filler = self.filler
        document.replaced.connect(panels.start_afresh)
        document.changed.connect(self._follow_document)
        document.saved.connect(panels.notice.hide)
        document.about_to_save.connect(self._finish_typing)
        self.assembler.assembled.connect(self._show_status)
        self.assembler.part_saved_as.connect(filler.follow_save)
        self.session.part_changed.connect(self._offer_open_part)
        filler.remarked.connect(self._remark)
        panels.slot_shown.connect(self._enable_commands)
        panels.name.editingFinished.connect(self._finish_typing)
        panels.picker.picked.connect(lambda reference: filler.put_part(self._targets(self.slot), reference))
        panels.picker.split.changed.connect(filler.preview_split)
        panels.picker.split.finished.connect(filler.commit_split)
        panels.slots.file_dropped.connect(lambda slot, path: filler.put_file(self._targets(slot), path))
        panels.slots.doubleClicked.connect(self.commands["edit"].trigger)
        panels.findings.fix_requested.connect(self._fix)
        set_context_menu(panels.slots, (self.commands[key] for key in (*_SLOT_COMMANDS, "spread", "hide", "show-all")))

    def _targets(self, slot: str) -> list[str]:
        car = self.assembler.car
        _, *others = self.panels.picker.targets(slot)
        return [slot, *(each for each in others if car is None or car.has_mounts_for(each))]

    def _edit(self, slot: str) -> None:
        if reference := self.document.value.references.get(slot):
            is_open = reference == self.session.part_reference  # opening it again would ask to drop its edits
            self.session.open_requested.emit("part", "" if is_open else reference)

    def _export(self) -> None:
        self.document.finish_changes()
        wait_while(lambda: self.assembler.worker.is_busy)
        if (car := self.assembler.car) is None:
            return
        path = dialogs.ask_glb_path(self, tr("Export Car as GLB"), Path(file_stem(car.loadout) + ".glb"))
        if path and result_of(self.filler.worker, partial(export_vehicle, car, path), self):
            self.document.wrote.emit(tr("Exported {name}").format(name=path.name))

    def _spread(self) -> None:
        references = self.document.value.references
        part_type = slot_type(self.slot)
        slots = TIRE_SLOTS if part_type == "tire" else [each for each in references if slot_type(each) == part_type]
        self.filler.put_part(slots, references[self.slot])

    def _toggle_hidden(self) -> None:
        self.panels.hide_slots(self.panels.hidden_slots ^ {self.slot})

    def _fix(self, finding: Finding, fix: str) -> None:
        if fix == "clear-split":
            self.filler.clear_split()
        elif finding.node and fix == "empty":
            self.filler.empty([finding.node])
        elif finding.node and fix == "locate":
            self.filler.locate(finding.node)
        elif finding.node:
            self._edit(finding.node)

    def _finish_typing(self) -> None:
        if self.panels.name.isModified():
            self.panels.name.setModified(False)
            self.filler.rename(self.panels.name.text())

    def _offer_open_part(self) -> None:
        part = self.session.part
        reference = self.session.part_reference
        if part and reference and part.source.type:
            self.panels.picker.remember(reference, part.source.type)

    def _follow_document(self) -> None:
        if not self.panels.name.isModified():
            self.panels.name.setText(car_label(self.document.value.car_name))
        self._enable_commands()

    def _enable_commands(self) -> None:
        car = self.assembler.car
        slot = self.slot
        reference = self.document.value.references.get(slot, "")
        is_readable = bool(reference and car and isinstance(car.baked.get(slot), PartResult))
        self.commands["file"].setEnabled(car is not None and car.has_mounts_for(slot))
        self.commands["edit"].setEnabled(is_readable and not is_game_reference(reference))
        self.commands["empty"].setEnabled(bool(reference) and slot not in REQUIRED_SLOTS)
        self.commands["spread"].setEnabled(is_readable and bool(slot_corner(slot)))

    def _remark(self, text: str) -> None:
        self.panels.notice.tell(text, (tr("Undo"), self.undo_stack.undo))
        self.undo_stack.indexChanged.connect(self.panels.notice.hide, Qt.ConnectionType.SingleShotConnection)

    def _show_status(self) -> None:
        if car := self.assembler.car:
            status = tr("Passes every rule")
            if has_error(car.findings):
                status = tr("Breaks a rule: see the findings")
            elif any(finding.code in interference.CODES for finding in car.findings):
                status = tr("Parts interfere: see the findings")
            if count := sum(path.exists() for path in self.assembler.watcher.paths if path != names_path()):
                status += " · " + tr("Part files watched: {count}").format(count=count)
            self.status_changed.emit(status)
