"""The commands of the Builtins workspace, and their places in the menus."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from bake.builtins import is_builtin
from editor.bench.entries import Entry
from editor.csv_text import inert
from editor.i18n import tr
from editor.widgets.actions import action
from editor.workspace import MenuItems

if TYPE_CHECKING:
    from editor.bench.workspace import BuiltinsWorkspace


class BenchActions:
    def __init__(self, bench: "BuiltinsWorkspace") -> None:
        self._bench = bench
        self.builtins = action(bench, tr("Check the Builtins"), bench.show_default, "Ctrl+B")
        self.folder = action(
            bench,
            tr("Check a Folder…"),
            bench.choose_folder,
            "Ctrl+Shift+O",
            tip=tr("Check every .glb file in or below a folder"),
        )
        self.compare_folder = action(
            bench,
            tr("Compare with Folder…"),
            bench.choose_earlier,
            "Ctrl+Shift+D",
            tip=tr("Show what changed since an earlier release of these files"),
        )
        self.compare_file = action(bench, tr("Compare with File…"), bench.compare_with_file, "Ctrl+D")
        self.catalogue = action(bench, tr("Check Against Catalogue…"), bench.choose_catalogue)
        self.refresh = action(bench, tr("Check Again"), lambda: bench.survey(bench.scope), "F5")
        self.stop = action(bench, tr("Stop"), bench.stop, "Esc")
        self.open_selected = action(
            bench,
            tr("Open a Copy"),
            bench.open_selected,
            "Ctrl+E",
            tip=tr("Open it for editing. A builtin opens as a copy"),
        )
        self.csv = action(
            bench, tr("Export CSV…"), bench.export_csv, "Ctrl+Shift+S", tip=tr("Save the rows that are shown")
        )
        self.report = action(
            bench,
            tr("Export Report…"),
            bench.export_report,
            "Ctrl+R",
            tip=tr("Save the rows that are shown as one web page, with pictures, figures and findings"),
        )
        self.gallery = action(bench, tr("Gallery"), None, "V", checked=False, tip=tr("Pictures in place of the table"))
        self.find = action(bench, tr("Filter"), bench.search.setFocus, "Ctrl+F")
        self.copy = action(bench, tr("Copy Rows"), self._copy, "Ctrl+Shift+C")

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
        columns = self._bench.model.columns
        rows = [[column.heading() for column in columns]]
        for entry in self._bench.selected():
            cells = (column.stored(entry) for column in columns)
            rows.append(["" if cell is None else inert(" ".join(str(cell).split())) for cell in cells])
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, rows)))
