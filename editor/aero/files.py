"""The files of the Aero workspace: profiles in and out, plots and data out."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bake.formats.common.files import write_safely
from bake.support.errors import FileError
from editor.i18n import tr
from editor.undoable import Undoable
from editor.widgets import dialogs
from editor.widgets.waiting import finish_typing
from sim.aero import AeroProfile
from sim.aero_lab import Conditions
from sim.aero_profile import load_profile, save_profile


class AeroFiles(QObject):
    """Coefficients only count as unsaved once they belong to a profile file: trying values is no work to lose."""

    profile_used = Signal(str)
    wrote = Signal(str)  # what, in words

    def __init__(self, conditions: Undoable[Conditions], parent: QWidget) -> None:
        super().__init__(parent)
        self.profile_path: Path | None = None
        self._stored: AeroProfile | None = None
        self._conditions, self._window = conditions, parent

    @property
    def is_modified(self) -> bool:
        return self._stored not in (None, self._conditions.value.profile)

    def may_discard(self) -> bool:
        finish_typing(self._window)
        path = self.profile_path
        return not (path and self.is_modified) or dialogs.may_discard(self._window, path.name, self.save_profile)

    def ask_profile(self) -> None:
        if path := dialogs.ask_open_path(
            self._window, tr("Load Aero Profile"), dialogs.file_filter(tr("Aero profiles"), "*.json")
        ):
            self.open_profile(path)

    def open_profile(self, path: Path) -> None:
        """One step that can be undone, so there is nothing to ask first."""
        try:
            profile = load_profile(path)
        except FileError as error:
            dialogs.show_refusal(self._window, error)
            return
        self._conditions.change(replace(self._conditions.value, profile=profile), tr("Load Aero Profile"))
        self._belong_to(path, profile)

    def save_profile(self) -> bool:
        return self._save_to(self.profile_path) if self.profile_path else self.save_profile_as()

    def save_profile_as(self) -> bool:
        suggestion, name_filter = (
            self.profile_path or "aero-profile.json",
            dialogs.file_filter(tr("Aero profiles"), "*.json"),
        )
        path = dialogs.ask_save_path(self._window, tr("Save Aero Profile"), suggestion, name_filter, ".json")
        return path is not None and self._save_to(path)

    def export(self, title: str, suffix: str, encode: Callable[[], bytes]) -> None:
        name_filter = f"{suffix[1:].upper()} (*{suffix})"
        if path := dialogs.ask_save_path(self._window, title, f"aero{suffix}", name_filter, suffix):
            self._written(path, lambda: write_safely(path, encode()))

    def _save_to(self, path: Path) -> bool:
        finish_typing(self._window)
        profile = self._conditions.value.profile
        is_written = self._written(path, lambda: save_profile(path, profile))
        if is_written:
            self._belong_to(path, profile)
        return is_written

    def _written(self, path: Path, write: Callable[[], None]) -> bool:
        try:
            write()
        except FileError as error:
            dialogs.show_refusal(self._window, error)
            return False
        self.wrote.emit(tr("Saved {name}").format(name=path.name))
        return True

    def _belong_to(self, path: Path, profile: AeroProfile) -> None:
        self.profile_path, self._stored = path, profile
        self.profile_used.emit(str(path))
