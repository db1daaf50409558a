"""The commands of the Builtins workspace, and their places in the menus."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bake.loading.builtins import is_builtin
from editor.present.i18n import tr
from editor.present.reports.assets.entries import AssetEntry
from editor.ui.widgets.actions import action
from editor.ui.workspace import MenuItems


class BuiltinsActions:
    """Holds the texts, keys and enabled states. The workspace connects each action to its work."""

    def __init__(self, parent: QWidget) -> None:
        new = partial(action, parent)
        self.builtins = new(tr("Check the Builtins"), shortcut="Ctrl+B")
        tip = tr("Check every .glb file in or below a folder")
        self.folder = new(tr("Check a Folder…"), shortcut="Ctrl+Shift+O", tip=tip)
        tip = tr("Show what changed since an earlier release of these files")
        self.compare_folder = new(tr("Compare with Folder…"), shortcut="Ctrl+Shift+D", tip=tip)
        self.compare_file = new(tr("Compare with File…"), shortcut="Ctrl+D")
        self.catalogue = new(tr("Check Against Catalogue…"))
        self.budgets = new(tr("Check Against Budgets…"))
        self.signoffs = new(tr("Use Sign-offs From…"))
        self.refresh = new(tr("Check Again"), shortcut="F5")
        self.rebake = new(tr("Re-bake…"), tip=tr("Bake every file of the folder again, in place"))
        self.write_catalogue = new(tr("Write Catalogue…"), tip=tr("List the folder's files and their hashes"))
        self.stop = new(tr("Stop"), shortcut="Esc")
        tip = tr("Open it for editing. A builtin opens as a copy")
        self.open_selected = new(tr("Open a Copy"), shortcut="Ctrl+E", tip=tip)
        self.csv = new(tr("Export CSV…"), shortcut="Ctrl+Shift+S", tip=tr("Save the rows that are shown"))
        tip = tr("Save the rows that are shown as one web page, with pictures, figures and findings")
        self.report = new(tr("Export Report…"), shortcut="Ctrl+R", tip=tip)
        self.gallery = new(tr("Gallery"), shortcut="V", checked=False, tip=tr("Pictures in place of the table"))
        self.find = new(tr("Filter"), shortcut="Ctrl+F")
        self.copy = new(tr("Copy Rows"), shortcut="Ctrl+Shift+C")

    def menus(self, view_items: MenuItems) -> Mapping[str, MenuItems]:
        sources = [self.builtins, self.folder, self.catalogue, self.budgets, self.signoffs, self.refresh, self.stop]
        comparing = [self.compare_file, self.compare_folder]
        return {
            "file": [self.csv, self.report],
            "edit": [self.copy, self.find],
            "view": [self.gallery, None, *view_items],
            "own": [*sources, None, *comparing, None, self.rebake, self.write_catalogue, None, self.open_selected],
        }

    def follow(self, selected: Sequence[AssetEntry], can_export: bool, is_folder: bool, is_working: bool) -> None:
        self.stop.setEnabled(is_working)
        for each in (self.csv, self.report):
            each.setEnabled(can_export and not is_working)
        for each in (self.rebake, self.write_catalogue):
            each.setEnabled(is_folder and not is_working)
        for each in (self.open_selected, self.compare_file, self.copy):
            each.setEnabled(bool(selected) and (each is self.copy or selected[0].status != "missing"))
        is_file = selected and not is_builtin(selected[0].reference)
        self.open_selected.setText(tr("Open for Editing") if is_file else tr("Open a Copy"))
