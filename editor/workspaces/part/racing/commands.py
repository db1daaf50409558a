"""The commands that race a part or improve a wheel, and the earlier versions that a part can be raced against."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from bake.editing.wheel import Redesign
from bake.generators.wheel_design import design_of
from bake.model.materials import WHEEL_TYPES
from bake.model.source import Source
from bake.part.result import PartResult
from editor.present.i18n import tr
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.layout import row
from editor.ui.widgets.waiting import wait_while
from editor.workspaces.part.document import PartDocument
from editor.workspaces.part.format import new_part

if TYPE_CHECKING:
    from editor.workspaces.part.racing.improve_dialog import ImproveDialog
    from editor.workspaces.part.racing.race_dialog import RaceDialog

RACED_TYPES = (*WHEEL_TYPES, "body")


class PartRacing(QObject):
    """Holds the racing commands. Their dialogs load on first use, since they bring the simulation's modules."""

    def __init__(self, document: PartDocument, show_designer: Callable[[], None]) -> None:
        super().__init__(document.window)
        self._document = document
        self._show_designer = show_designer
        self._opened: PartResult | None = None
        self._saved: PartResult | None = None
        self._is_searched_file = False
        tip = tr("Races it against a stock part or an earlier version, and says why they differ")
        self.race = action(self, tr("Race This Wheel…"), self._race, "F5", tip=tip, icon="flag-checkered")
        tip = tr("Searches the designer's dimensions and materials for a better wheel")
        self.improve = action(self, tr("Improve This Wheel…"), self._improve, "Shift+F5", tip=tip, icon="auto-fix")
        self.race.setIconText(tr("Race…"))
        self.improve.setIconText(tr("Improve…"))
        self._improve_button = ActionButton(self.improve, is_short=True)
        self.buttons = row(ActionButton(self.race, is_short=True), self._improve_button)
        document.replaced.connect(self._forget_versions)
        document.saved.connect(self._keep_saved)
        document.baker.settled_changed.connect(self._follow)
        self._follow()

    @cached_property
    def race_dialog(self) -> RaceDialog:
        from editor.workspaces.part.racing.race_dialog import RaceDialog

        return RaceDialog(self._document.window.session, self._document.window)

    @cached_property
    def improve_dialog(self) -> ImproveDialog:
        from editor.workspaces.part.racing.improve_dialog import ImproveDialog

        dialog = ImproveDialog(self._document.window.session, self._document.window)
        dialog.opened.connect(self._open_design)
        self._document.baker.settled_changed.connect(self._follow_in_search)
        return dialog

    def _part(self, types: Collection[str] = RACED_TYPES) -> PartResult | None:
        settled = self._document.baker.settled
        return settled.result if settled and settled.source.type in types else None

    def _latest_part(self, types: Collection[str] = RACED_TYPES) -> PartResult | None:
        if not self._document.resolve_preview():
            return None
        wait_while(lambda: self._document.is_changing)
        return self._part(types)

    def _forget_versions(self) -> None:
        self._opened = None
        self._saved = None
        self._is_searched_file = False

    def _keep_saved(self) -> None:
        self._saved = self._part()

    def _follow(self) -> None:
        part = self._part()
        is_body = part is not None and part.source.type == "body"
        self._opened = self._opened or part
        self.buttons.setHidden(part is None)
        self._improve_button.setHidden(is_body)
        self.race.setText(tr("Race This Body…") if is_body else tr("Race This Wheel…"))
        self.race.setEnabled(part is not None)
        self.improve.setEnabled(part is not None and not is_body)

    def _versions(self, part: PartResult) -> dict[str, PartResult]:
        """Returns the earlier versions that would race differently from the part, each once, by label."""
        baker = self._document.baker
        step_before = None if baker.pinned else baker.baseline
        known = {
            tr("The pinned baseline"): baker.pinned.result if baker.pinned else None,
            tr("As last saved"): self._saved,
            tr("As opened"): self._opened,
            tr("Before the last change"): step_before.result if step_before else None,
        }
        versions: dict[str, PartResult] = {}
        for label, version in known.items():
            digests = [each.digest for each in (part, *versions.values())]
            if version and version.source.type == part.source.type and version.digest not in digests:
                versions[label] = version
        return versions

    def _race(self) -> None:
        if part := self._latest_part():
            self.race_dialog.ask(self._document.title, part, self._versions(part))

    def _improve(self) -> None:
        if (wheel := self._latest_part(WHEEL_TYPES)) is None:
            return
        dialog = self.improve_dialog
        if dialog.has_wheel(wheel.source) or dialog.start_from(self._document.title, wheel):
            self._is_searched_file = True
            dialog.bring_to_front()
        else:
            text = tr("This part has errors, so it cannot race. Fix them under Findings first.")
            dialogs.show_message(self._document.window, text)

    def _follow_in_search(self) -> None:
        """Until it has searched, the dialog follows the open wheel. After that it keeps its results."""
        dialog = self.improve_dialog
        if dialog.isVisible() and dialog.search is None:
            wheel = self._part(WHEEL_TYPES)
            self._is_searched_file = wheel is not None and dialog.start_from(self._document.title, wheel)
            dialog.setVisible(self._is_searched_file)

    def _open_design(self, source: Source) -> None:
        """Opens a design as a step to undo, or as a new part if the file is another or has no design."""
        document = self._document
        if (design := design_of(source)) and design_of(document.source) and self._is_searched_file:
            document.perform(Redesign(design))
            self._show_designer()
        else:
            document.load(lambda: new_part(source, tr("Improved wheel")), self._show_new_design)

    def _show_new_design(self) -> None:
        self._is_searched_file = True
        self._show_designer()
