"""The commands of the Builtins workspace, and their places in the menus."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from bake.loading.builtins import is_builtin
from editor.builtins.entries import Entry
from editor.i18n import tr
from editor.widgets.actions import action
from editor.widgets.table import pasteable
from editor.workspace import MenuItems

if TYPE_CHECKING:
    from editor.builtins.workspace import BuiltinsWorkspace


class BuiltinsActions:
    def __init__(self, workspace: "BuiltinsWorkspace") -> None:
        self._workspace = workspace
        self.builtins = action(workspace, tr("Check the Builtins"), workspace.show_default, "Ctrl+B")
        self.folder = action(
            workspace,
            tr("Check a Folder…"),
            workspace.choose_folder,
            "Ctrl+Shift+O",
            tip=tr("Check every .glb file in or below a folder"),
        )
        self.compare_folder = action(
            workspace,
            tr("Compare with Folder…"),
            workspace.choose_earlier,
            "Ctrl+Shift+D",
            tip=tr("Show what changed since an earlier release of these files"),
        )
        self.compare_file = action(workspace, tr("Compare with File…"), workspace.compare_with_file, "Ctrl+D")
        self.catalogue = action(workspace, tr("Check Against Catalogue…"), workspace.choose_catalogue)
        self.refresh = action(workspace, tr("Check Again"), lambda: workspace.survey(workspace.scope), "F5")
        self.stop = action(workspace, tr("Stop"), workspace.stop, "Esc")
        self.open_selected = action(
            workspace,
            tr("Open a Copy"),
            workspace.open_selected,
            "Ctrl+E",
            tip=tr("Open it for editing. A builtin opens as a copy"),
        )
        self.csv = action(
            workspace, tr("Export CSV…"), workspace.export_csv, "Ctrl+Shift+S", tip=tr("Save the rows that are shown")
        )
        self.report = action(
            workspace,
            tr("Export Report…"),
            workspace.export_report,
            "Ctrl+R",
            tip=tr("Save the rows that are shown as one web page, with pictures, figures and findings"),
        )
        self.gallery = action(
            workspace, tr("Gallery"), None, "V", checked=False, tip=tr("Pictures in place of the table")
        )
        self.find = action(workspace, tr("Filter"), workspace.search.setFocus, "Ctrl+F")
        self.copy = action(workspace, tr("Copy Rows"), self._copy, "Ctrl+Shift+C")

    def menus(self, view_items: MenuItems) -> Mapping[str, MenuItems]:
        sources = [self.builtins, self.folder, self.catalogue, self.refresh, self.stop]
        return {
            "file": [self.csv, self.report],
            "edit": [self.copy, self.find],
            "view": [self.gallery, None, *view_items],
            "own": [*sources, None, self.compare_file, self.compare_folder, None, self.open_selected],
        }

    def follow(self, selected: Sequence[Entry], has_rows: bool, is_working: bool) -> None:
        self.stop.setEnabled(is_working)
        for each in (self.csv, self.report):
            each.setEnabled(has_rows and not is_working)
        for each in (self.open_selected, self.compare_file, self.copy):
            each.setEnabled(bool(selected))
        is_file = selected and not is_builtin(selected[0].reference)
        self.open_selected.setText(tr("Open for Editing") if is_file else tr("Open a Copy"))

    def _copy(self) -> None:
        columns = self._workspace.model.columns
        rows = [[column.heading() for column in columns]]
        for entry in self._workspace.selected():
            cells = (column.stored(entry) for column in columns)
            rows.append(["" if cell is None else pasteable(str(cell)) for cell in cells])
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows)))
