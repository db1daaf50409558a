"""The Part tab: one document, its screen, and the commands that open and save it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout

from bake.generators.wheel import example_tire, wheel_source
from bake.generators.wheel_design import Kind, default_design
from editor.i18n import tr
from editor.part.document import PartDocument
from editor.part.following import Follower
from editor.part.node_actions import NodeActions
from editor.part.opening import Opener
from editor.part.properties import ModelCard
from editor.part.saving import Saver
from editor.part.screen import PartScreen
from editor.recovery import Abandoned, RecoveryNotice
from editor.session import Session
from editor.widgets import dialogs
from editor.widgets.actions import action, set_context_menu
from editor.widgets.progress_panel import ProgressPanel
from editor.workspace import MenuItems, Workspace


class PartWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.document = document = PartDocument(self.undo_stack, self)
        self.saver = Saver(document, session, self)
        self.opener = Opener(document, session, self.saver.may_discard, self)
        self.follower = Follower(document, self)
        self.recovery_notice = RecoveryNotice(self.saver.store, self._recover, offers=session.interactive)
        self.panels = panels = PartScreen(document, self.recovery_notice, self.follower.notice)
        self.node_actions = NodeActions(
            document, self, rename=panels.start_renaming, append=self._append, fix=panels.fix_bar.offer
        )
        self.commands = self._make_commands()
        self._menus = self._make_menus()
        self.model_card = ModelCard(
            [self.commands["new-tire"], self.commands["new-roller"]], [self.commands["import-settings"]]
        )
        panels.properties.body.insertWidget(panels.properties.body.count() - 1, self.model_card)
        cancels = {
            self.opener.worker: self.opener.cancel,
            document.worker: document.give_up_changes,
            panels.fix_bar.worker: panels.fix_bar.withdraw,
            document.baker.worker: None,
            self.saver.worker: None,
        }
        self.progress = ProgressPanel(panels.physics.view, cancels)
        self._workers = tuple(cancels)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(panels)
        self._connect()
        self._follow_document()

    def menus(self) -> Mapping[str, MenuItems]:
        return self._menus

    def open(self, reference: str) -> None:
        self.opener.open(reference)

    def show_default(self) -> None:
        self.opener.start(example_tire, tr("Example tire"))

    def is_busy(self) -> bool:
        is_working = any(worker.is_busy for worker in self._workers)
        return is_working or self.document.baker.is_busy or self.panels.physics.is_busy()

    def references(self) -> list[str]:
        return [self.document.reference] if self.document.reference else []

    def document_name(self) -> str:
        return self.document.title

    def is_modified(self) -> bool:
        return self.document.is_modified

    def confirm_close(self) -> bool:
        return self.saver.may_discard()

    def autosave(self) -> None:
        self.saver.autosave()

    def save_layout(self, settings: QSettings) -> None:
        self.panels.save_layout(settings)

    def restore_layout(self, settings: QSettings) -> None:
        self.panels.restore_layout(settings)

    def shut_down(self) -> None:
        self.follower.watcher.watch(())
        self.recovery_notice.release()
        for worker in (self.opener.worker, self.panels.fix_bar.worker):
            worker.shut_down()
        self.document.shut_down()
        self.panels.physics.shut_down()
        self.saver.shut_down()

    def _make_commands(self) -> dict[str, QAction]:
        follower, saver = self.follower, self.saver
        export_tip = tr("Declarations and meshes without baked values, for Blender or the game")
        return {
            "new-tire": action(self, tr("New Tire"), partial(self._design, "tire"), "Ctrl+N"),
            "new-roller": action(self, tr("New Roller"), partial(self._design, "roller"), "Ctrl+Shift+N"),
            "example": action(self, tr("Example Tire"), self.show_default),
            "save": action(self, tr("&Save"), saver.save, "Ctrl+S"),
            "save-as": action(self, tr("Save &As…"), saver.save_as, "Ctrl+Shift+S"),
            "export": action(self, tr("Export Editable GLB…"), saver.export_editable, "Ctrl+E", tip=export_tip),
            "copy": action(self, tr("Copy All Figures"), self.panels.figures.copy, "Ctrl+Shift+C"),
            "designer": action(self, tr("Wheel Designer"), self.panels.show_designer, "Ctrl+Shift+D"),
            "reload": action(self, tr("Reload the Model"), follower.follow_anyway, "Ctrl+R"),
            "import-settings": action(self, tr("Import Settings…"), self.opener.change_import_settings),
            "stop-following": action(self, tr("Stop Following the Model"), follower.stop),
        }

    def _make_menus(self) -> Mapping[str, MenuItems]:
        commands, nodes, tools = self.commands, self.node_actions, self.panels.tools

        def named(*keys: str | None) -> MenuItems:
            return [commands[key] if key else None for key in keys]

        return {
            "file": named("new-tire", "new-roller", "example", None, "save", "save-as", "export"),
            "edit": [*nodes.edit_items(), None, commands["copy"]],
            "view": self.panels.physics.menu_items(),
            "own": [
                *(tools.select, *tools.tools.values(), tools.snap, tools.steps_menu, None),
                *(nodes.add_menu, commands["designer"], None),
                *(*nodes.fixes.values(), None),
                *named("reload", "import-settings", "stop-following"),
            ],
        }

    def _connect(self) -> None:
        document, panels = self.document, self.panels
        panels.nodes_card.header.addWidget(panels.physics.menu_button(self.node_actions.add_menu))
        set_context_menu(panels.tree, (self.node_actions.fixes["tuck-in"], None, *self.node_actions.edit_items()))
        for signal in (document.draft_changed, document.saved):
            signal.connect(self._follow_document)
        document.baker.settled_changed.connect(self._publish)
        document.baker.shown_changed.connect(self.progress.put_off)
        document.saved.connect(self._publish)
        self.opener.gave_up.connect(self._never_stay_empty)
        self.opener.remarked.connect(panels.notice.tell)
        self.saver.began.connect(panels.fix_bar.withdraw)
        self.saver.began.connect(panels.tree.finish_renaming)
        self.saver.wrote.connect(self.status_changed)
        self.follower.reopen_requested.connect(self.open)
        self.follower.undo_requested.connect(self.undo_stack.undo)

    def _follow_document(self) -> None:
        for key in ("reload", "import-settings", "stop-following"):
            self.commands[key].setEnabled(self.follower.model_path is not None)
        for key in ("save", "save-as", "export", "copy"):
            self.commands[key].setEnabled(bool(self.document.title))
        self.model_card.show_model(self.follower.model_path)
        self.title_changed.emit()

    def _publish(self) -> None:
        if (settled := self.document.baker.settled) is None:
            return
        self.commands["designer"].setEnabled(self.panels.has_design)
        status = tr("Baked in {time} ms").format(time=f"{max(settled.seconds * 1000, 1):,.0f}")
        if path := self.follower.model_path:
            status = tr("Watching {name}").format(name=path.name) + " · " + status
        self.status_changed.emit(status)
        self.session.part, self.session.part_reference = settled.result, self.document.reference
        self.session.part_changed.emit()

    def _never_stay_empty(self) -> None:
        if self.document.is_empty:
            self.show_default()

    def _design(self, kind: Kind) -> None:
        title = tr("Untitled tire") if kind == "tire" else tr("Untitled roller")
        self.opener.start(lambda: wheel_source(default_design(kind)), title, self.panels.show_designer)

    def _append(self) -> None:
        if path := dialogs.ask_model_path(self, tr("Append Model")):
            self.opener.append(path)

    def _recover(self, work: Abandoned) -> None:
        def adopt() -> None:
            self.autosave()
            self.recovery_notice.adopt(work)

        self.opener.recover(work, adopt)
