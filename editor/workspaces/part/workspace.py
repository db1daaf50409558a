"""The Part tab: one document, its screen, and the commands that open and save it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bake.generators.wheel import example_tire, wheel_source
from bake.generators.wheel_design import Kind, default_design
from editor.present.i18n import tr
from editor.present.overlays.layers import LAYERS
from editor.present.words.wheel import design_with_local_names, example_with_local_names
from editor.ui.documents.workspace import DocumentWorkspace
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import action, submenu
from editor.ui.widgets.layout import arrange
from editor.ui.widgets.progress_panel import ProgressPanel
from editor.ui.workspace import MenuItems
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.format import editable_destination, new_part
from editor.workspaces.part.importing.following import Follower
from editor.workspaces.part.importing.material_names_dialog import map_material_names
from editor.workspaces.part.importing.opening import Opener
from editor.workspaces.part.nodes.properties import ModelCard
from editor.workspaces.part.screen import PartScreen


class PartWorkspace(DocumentWorkspace[PartDocument]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        document = PartDocument(self)
        self.set_document(document)
        self.opener = Opener(document)
        self.follower = Follower(document, self)
        self.panels = panels = PartScreen(document, self.follower, self._append)
        self.commands = commands = self._make_commands()
        self._menus = self._make_menus()
        self.model_card = ModelCard([commands["new-tire"], commands["new-roller"]], commands["import-settings"])
        panels.properties.append(self.model_card)
        cancels = {
            document.reader: document.cancel_opening,
            document.worker: document.give_up_changes,
            panels.fix_bar.worker: panels.fix_bar.withdraw,
            panels.shape_bar.worker: panels.shape_bar.withdraw,
            document.baker.worker: None,
            document.writer: None,
        }
        self.progress = ProgressPanel(panels.physics.view, cancels)
        self._layout = arrange(QVBoxLayout(self), panels)
        self._connect()
        self._follow_document()

    def menus(self) -> Mapping[str, MenuItems]:
        return self._menus

    def open(self, reference: str) -> None:
        self.opener.open(reference)

    def reopen(self, reference: str) -> None:
        self.opener.open(reference, asks=False)

    def show_default(self) -> None:
        self.document.load(lambda: new_part(example_with_local_names(example_tire()), tr("Example tire")))

    def add_banner(self, banner: QWidget) -> None:
        """Puts a widget above the whole screen, until it is deleted."""
        self._layout.insertWidget(0, banner)

    def is_busy(self) -> bool:
        return super().is_busy() or self.document.baker.awaits_pause

    def confirm_leave(self) -> bool:
        return self.document.resolve_preview()

    def save_layout(self, settings: QSettings) -> None:
        super().save_layout(settings)
        settings.setValue("layers", " ".join(sorted(self.panels.physics.layers - {"section"})))
        self.panels.tools.save(settings)

    def restore_layout(self, settings: QSettings) -> None:
        super().restore_layout(settings)
        if layers := LAYERS.keys() & str(settings.value("layers", "")).split():
            self.panels.physics.set_layers(layers)
        self.panels.tools.restore(settings)

    def _make_commands(self) -> dict[str, QAction]:
        document = self.document
        follower = self.follower
        export_tip = tr("Declarations and meshes without baked values, for Blender")
        return {
            "new-tire": action(self, tr("New Tire"), partial(self._design, "tire"), "Ctrl+N"),
            "new-roller": action(self, tr("New Roller"), partial(self._design, "roller"), "Ctrl+Shift+N"),
            "example": action(self, tr("Example Tire"), self.show_default),
            "save": action(self, tr("&Save"), document.save, "Ctrl+S", icon="content-save-outline"),
            "save-as": action(self, tr("Save &As…"), document.save_as, "Ctrl+Shift+S"),
            "export": action(self, tr("Export Editable GLB…"), self._export, "Ctrl+E", tip=export_tip),
            "export-game": self.panels.game.export,
            "copy": action(self, tr("Copy All Figures"), self.panels.figures.copy, "Ctrl+Shift+C"),
            "designer": action(self, tr("Wheel Designer"), self.panels.show_designer, "Ctrl+Shift+D"),
            "history": action(self, tr("History"), self.panels.show_history, "Ctrl+H"),
            "reset": action(self, tr("Reset to Source"), self.panels.history.reset_to_source),
            "reload": action(self, tr("Reload the Model"), follower.follow_anyway, "Ctrl+R"),
            "material-names": action(self, tr("Material Names…"), lambda: map_material_names(self, document)),
            "import-settings": action(self, tr("Import Settings…"), self.opener.change_import_settings),
            "stop-following": action(self, tr("Stop Following the Model"), follower.stop),
        }

    def _make_menus(self) -> Mapping[str, MenuItems]:
        commands = self.commands
        nodes = self.panels.node_actions

        def items_for(*keys: str | None) -> MenuItems:
            return [commands[key] if key else None for key in keys]

        model_items = items_for("reload", "reset", "import-settings", "material-names", "stop-following")
        return {
            "file": items_for("new-tire", "new-roller", "example", None, "save", "save-as", "export", "export-game"),
            "edit": [commands["history"], None, *nodes.edit_items(), None, commands["copy"]],
            "view": self.panels.physics.menu_items(),
            "own": [
                submenu(self, tr("Transform"), self.panels.tools.menu_items()),
                *(nodes.add_menu, self.panels.shape_bar.menu, submenu(self, tr("Fix"), nodes.fixes.values())),
                *(commands["designer"], None, self.panels.racing.race, self.panels.racing.improve, None),
                submenu(self, tr("On a Car"), self.panels.on_car.menu_items()),
                submenu(self, tr("Baseline"), self.panels.baseline.menu_items()),
                submenu(self, tr("Followed Model"), model_items),
            ],
        }

    def _connect(self) -> None:
        document = self.document
        for signal in (document.changed, document.saved):
            signal.connect(self._follow_document)
        document.baker.settled_changed.connect(self._publish)
        document.baker.shown_changed.connect(self.progress.put_off)
        document.saved.connect(self._publish)

    def _follow_document(self) -> None:
        for key in ("reload", "import-settings", "stop-following"):
            self.commands[key].setEnabled(self.follower.model_path is not None)
        link = self.document.draft.link
        self.commands["reset"].setEnabled(bool(link and link.edits))
        for key in ("save", "save-as", "export", "export-game", "material-names", "copy"):
            self.commands[key].setEnabled(bool(self.document.title))
        self.model_card.show_model(self.follower.model_path)

    def _publish(self) -> None:
        if (settled := self.document.baker.settled) is None:
            return
        self.commands["designer"].setEnabled(self.panels.has_design)
        status = tr("Baked in {time} ms").format(time=f"{max(settled.seconds * 1000, 1):,.0f}")
        if path := self.follower.model_path:
            status = tr("Watching {name}").format(name=path.name) + " · " + status
        self.status_changed.emit(status)
        self.session.part = settled.result
        self.session.part_reference = self.document.reference or None
        self.session.part_changed.emit()

    def _export(self) -> None:
        document = self.document
        if document.resolve_preview() and (destination := editable_destination(document.save_request())):
            document.export(destination)

    def _design(self, kind: Kind) -> None:
        title = tr("Untitled tire") if kind == "tire" else tr("Untitled roller")
        design = design_with_local_names(default_design(kind))
        self.document.load(lambda: new_part(wheel_source(design), title), self.panels.show_designer)

    def _append(self) -> None:
        if path := dialogs.ask_model_path(self, tr("Append Model")):
            self.opener.append(path)
