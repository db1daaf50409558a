"""The Builtins workspace: every builtin, or every asset of a folder, at a glance."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget

from bake.loading.builtins import is_builtin
from bake.model.findings import Finding
from bake.qa.cataloguing import CatalogueDraft, draft_catalogue
from bake.qa.gate import Gate
from bake.qa.rule_files import CATALOGUE_NAME
from bake.support.errors import FileError
from editor.files.folder_bake import bake_below
from editor.present import words
from editor.present.i18n import phrase, tr
from editor.present.reports.assets.columns import status_counts
from editor.present.reports.assets.entries import AssetEntry
from editor.present.reports.assets.folder_check import FolderCheck, Scope
from editor.ui.session import Session
from editor.ui.widgets import dialogs
from editor.ui.widgets.actions import ActionButton, action
from editor.ui.widgets.layout import fill, row, splitter, vertical_stack
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.progress_panel import progress_bar
from editor.ui.widgets.text import ElidedLabel
from editor.ui.worker import Worker
from editor.ui.workspace import MenuItems, Workspace
from editor.workspaces.builtins.details import Details
from editor.workspaces.builtins.exports import write_csv, write_report
from editor.workspaces.builtins.releasing import ask_reason, confirm_catalogue, confirm_rebake, rebake_summary
from editor.workspaces.builtins.table import AssetFilter, AssetGallery, AssetModel, AssetTable
from editor.workspaces.builtins.verdict_bar import VerdictBar
from editor.workspaces.builtins.viewers import ShownAssets, Viewers, bake_for_view

PROGRESS_STEPS = 1000
WATCH_INTERVAL_MS = 1000
RESIZE_ROWS = 32  # sizing the columns reads every row, so a long table is sized only now and then
RULE_FILES = {  # by their fields in `RuleFiles`
    "catalogue": phrase("Check Against Catalogue…"),
    "budgets": phrase("Check Against Budgets…"),
    "signoffs": phrase("Use Sign-offs From…"),
}


class BuiltinsWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.scope = Scope()
        self._checker = Worker(self)
        self._loader = Worker(self)
        self._exporter = Worker(self)
        self._watcher = Worker(self, is_awaited=lambda: False)
        self._gate: Gate | None = None  # None too once its files have changed
        self._assets = ShownAssets()
        self._count = 0
        self._has_compared = False
        self.model = AssetModel(self)
        self.rows = AssetFilter(self.model)
        self.table = AssetTable(self.rows)
        self.gallery = AssetGallery(self.rows, self.table)
        self.search = QLineEdit(placeholderText=tr("Filter by name, type, role or status"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Filter"))
        self.attention_only = QCheckBox(tr("Needs attention"))
        self.summary = ElidedLabel()
        self.notice = Notice()
        self._make_actions()
        self.verdict_bar = VerdictBar(self.refresh_action)
        self.progress = progress_bar(PROGRESS_STEPS, is_short=True)
        self.details = Details()
        self.viewers = Viewers()
        self._findings_view = self.viewers.views[0]
        self._lay_out()
        self.search.textChanged.connect(self._filter)
        self.attention_only.toggled.connect(self._filter)
        self.table.selectionModel().selectionChanged.connect(self._view_selection)
        for view in (self.table, self.gallery):
            view.doubleClicked.connect(self.open_selected)
            view.addActions([self.open_selected_action, self.compare_file_action, self.copy_action])
        self.gallery_action.toggled.connect(self._lists.setCurrentIndex)
        self.details.finding_chosen.connect(self._show_finding)
        self.details.signoff_toggled.connect(self._toggle_signoff)
        self.verdict_bar.strict.toggled.connect(self._judge_again)
        self._exporter.progressed.connect(self._show_export_progress)
        for worker in (self._checker, self._exporter):
            worker.busy_changed.connect(self._show_state)
        timer = QTimer(self, interval=WATCH_INTERVAL_MS)
        timer.timeout.connect(self._watch_files)
        timer.start()
        self._show_state()

    def _make_actions(self) -> None:
        new = partial(action, self)
        self.builtins_action = new(tr("Check the Builtins"), self.show_default, "Ctrl+B")
        tip = tr("Check every .glb file in or below a folder")
        self.folder_action = new(tr("Check a Folder…"), self.choose_folder, "Ctrl+Shift+O", tip=tip)
        tip = tr("Show what changed since an earlier release of these files")
        self.compare_folder_action = new(tr("Compare with Folder…"), self.choose_earlier, "Ctrl+Shift+D", tip=tip)
        self.compare_file_action = new(tr("Compare with File…"), self.compare_with_file, "Ctrl+D")
        self.rule_actions = [new(tr(text), partial(self.choose_rules, kind)) for kind, text in RULE_FILES.items()]
        self.refresh_action = new(tr("Check Again"), lambda: self.check(self.scope), "F5")
        self.rebake_action = new(tr("Re-bake…"), self.rebake, tip=tr("Bake every file of the folder again, in place"))
        tip = tr("List the folder's files and their hashes")
        self.write_catalogue_action = new(tr("Write Catalogue…"), self.write_catalogue, tip=tip)
        self.stop_action = new(tr("Stop"), self.stop, "Esc")
        tip = tr("Open it for editing. A builtin opens as a copy")
        self.open_selected_action = new(tr("Open a Copy"), self.open_selected, "Ctrl+E", tip=tip)
        tip = tr("Save the rows that are shown")
        self.csv_action = new(tr("Export CSV…"), self.export_csv, "Ctrl+Shift+S", tip=tip)
        tip = tr("Save the rows that are shown as one web page, with pictures, figures and findings")
        self.report_action = new(tr("Export Report…"), self.export_report, "Ctrl+R", tip=tip)
        self.gallery_action = new(tr("Gallery"), None, "V", checked=False, tip=tr("Pictures in place of the table"))
        self.find_action = new(tr("Filter"), self.search.setFocus, "Ctrl+F")
        self.copy_action = new(tr("Copy Rows"), lambda: self.model.copy(self.selected()), "Ctrl+Shift+C")

    def _lay_out(self) -> None:
        self._lists = QStackedWidget()
        self._lists.addWidget(self.table)
        self._lists.addWidget(self.gallery)
        self._stop_button = ActionButton(self.stop_action)
        sources = map(ActionButton, (self.builtins_action, self.folder_action, self.compare_folder_action))
        buttons = row(*sources, None, ActionButton(self.csv_action), ActionButton(self.report_action))
        filters = row(self.search, self.attention_only, ActionButton(self.gallery_action))
        open_button = ActionButton(self.open_selected_action)
        footer = row(self.summary, self.progress, self._stop_button, open_button, stretching=self.summary)
        upper = vertical_stack(
            buttons, filters, self.verdict_bar, self.notice, self._lists, footer, stretching=self._lists
        )
        self._left = splitter(Qt.Orientation.Vertical, (upper, 570), (self.details, 140))
        self._across = splitter(Qt.Orientation.Horizontal, (self._left, 764), (self.viewers, 586))
        self._across.setStretchFactor(1, 2)
        fill(self, self._across)

    def menus(self) -> Mapping[str, MenuItems]:
        return {
            "file": [self.csv_action, self.report_action],
            "edit": [self.copy_action, self.find_action],
            "view": [self.gallery_action, None, *self.viewers.views[0].menu_items()],
            "own": [
                *(self.builtins_action, self.folder_action, *self.rule_actions, self.refresh_action, self.stop_action),
                *(None, self.compare_file_action, self.compare_folder_action),
                *(None, self.rebake_action, self.write_catalogue_action, None, self.open_selected_action),
            ],
        }

    def open(self, reference: str) -> None:
        self.check(Scope(None if is_builtin(reference) else Path(reference)))
        if self.scope.folder:
            self.session.file_used.emit(reference)

    def show_default(self) -> None:
        self.check(Scope())

    def references(self) -> list[str]:
        return [str(self.scope.folder)] if self.scope.folder else []

    def document_name(self) -> str:
        folder = self.scope.folder
        return folder.resolve().name or str(folder) if folder else tr("Builtins")

    def save_layout(self, settings: QSettings) -> None:
        settings.setValue("gallery", self.gallery_action.isChecked())
        super().save_layout(settings)

    def restore_layout(self, settings: QSettings) -> None:
        self.gallery_action.setChecked(bool(settings.value("gallery", False, bool)))
        super().restore_layout(settings)

    def check(self, scope: Scope) -> None:
        self.scope = scope
        self._gate = None
        self._watcher.cancel()
        self._count = 0
        self.notice.hide()
        self.verdict_bar.clear()
        self.model.clear()
        self._view_selection()
        self._checker.submit(scope.open, self._begin, self._refuse)
        self.title_changed.emit()
        place = str(scope.folder or tr("Builtins"))
        compared = tr("{now}, compared with {earlier}").format(now=place, earlier=scope.earlier)
        self.status_changed.emit(compared if scope.earlier else place)

    def stop(self) -> None:
        (self._exporter if self._exporter.is_busy else self._checker).cancel()

    def selected(self) -> list[AssetEntry]:
        """Returns the selected rows in the order in which they were chosen."""
        indexes = self.table.selectionModel().selectedIndexes()
        return [self.rows.entry(index) for index in indexes if not index.column()]

    def choose_folder(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Check a Folder")):
            self.open(str(folder))

    def choose_earlier(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Choose the Earlier Folder")):
            self.check(replace(self.scope, earlier=folder))

    def choose_rules(self, kind: str) -> None:
        if path := dialogs.ask_open_path(self, tr(RULE_FILES[kind]).rstrip("…"), dialogs.file_filter("JSON", "*.json")):
            self.check(replace(self.scope, named=replace(self.scope.named, **{kind: path})))

    def compare_with_file(self) -> None:
        entry = self.selected()[0]
        kinds = dialogs.file_filter(tr("Models"), "*.glb *.gltf")
        if path := dialogs.ask_open_path(self, tr("Choose a Part to Compare"), kinds):
            self._view(entry, [(entry.name, entry.reference), (path.name, str(path))])

    def open_selected(self) -> None:
        for entry in self.selected()[:1] if self.open_selected_action.isEnabled() else ():
            self.session.open_requested.emit("weather" if entry.type == "track" else "part", entry.reference)

    def rebake(self) -> None:
        if (folder := self.scope.folder) and confirm_rebake(self, folder):
            self._exporter.submit(
                lambda: rebake_summary(list(bake_below(folder, folder))), self._check_after, self._refuse
            )

    def write_catalogue(self) -> None:
        if folder := self.scope.folder:
            path = self.scope.named.catalogue or folder / CATALOGUE_NAME
            self._exporter.submit(
                partial(draft_catalogue, folder, path), partial(self._offer_draft, path), self._refuse
            )

    def _offer_draft(self, path: Path, draft: CatalogueDraft) -> None:
        if confirm_catalogue(self, draft, path):
            done = tr("Wrote {file}").format(file=path)
            self._exporter.submit(partial(draft.write, path), lambda _: self._check_after(done), self._refuse)

    def _check_after(self, work_done: str) -> None:
        self.check(self.scope)
        self.notice.tell(work_done)

    def _watch_files(self) -> None:
        if self._gate and self.isVisible() and not (self._watcher.is_busy or self._checker.is_busy):
            self._watcher.submit(self._gate.is_out_of_date, self._expire_verdict)

    def _expire_verdict(self, is_out_of_date: bool) -> None:
        if is_out_of_date:
            self._gate = None
            self.verdict_bar.show_out_of_date()
            self._show_state()

    def export_csv(self) -> None:
        if (gate := self._gate) and (path := self._ask_export(tr("Export CSV"), tr("CSV files"), ".csv")):
            self._export(path, partial(write_csv, path, gate, self.rows.entries()))

    def export_report(self) -> None:
        if (gate := self._gate) and (path := self._ask_export(tr("Export HTML Report"), tr("Web pages"), ".html")):
            contents = gate, self.rows.entries(), self.verdict_bar.verdict
            self._export(path, partial(write_report, path, self.document_name(), *contents))

    def _ask_export(self, title: str, kind: str, suffix: str) -> Path | None:
        return dialogs.ask_save_path(self, title, self.document_name() + suffix, kind, suffix)

    def _export(self, path: Path, write: Callable[[], None]) -> None:
        done = tr("Wrote {file}").format(file=path)
        self._exporter.submit(write, lambda _: self.status_changed.emit(done), self._refuse)

    def _refuse(self, error: FileError) -> None:
        dialogs.show_refusal(self, error)

    def _begin(self, check: FolderCheck) -> None:
        self._count = check.count
        self._gate = check.gate
        if problems := [*check.gate.unusable, *check.gate.empty]:
            self.notice.tell("\n".join(each.describe(tr) for each in problems), severity="error")
        self._step(check.entries())

    def _step(self, entries: Iterator[AssetEntry]) -> None:
        """Takes the next check as a job of its own, so that its row appears at once and stopping loses none."""
        self._checker.submit(lambda: next(entries, None), partial(self._add, entries))
        self._show_state()

    def _add(self, entries: Iterator[AssetEntry], entry: AssetEntry | None) -> None:
        if entry is not None:
            self.model.add(replace(entry, strict=self.verdict_bar.strict.isChecked()))
            self._step(entries)
        elif self._gate:
            self.verdict_bar.show_verdict(self._gate, self.model.entries)
        done = len(self.model.entries)
        if entry is None or done < RESIZE_ROWS or not done % RESIZE_ROWS:
            self.table.size_columns()
        if entry is None and self.scope.earlier:  # the Change column must not push the Gate column out of sight
            left_px, right_px = self._across.sizes()
            more_px = min(max(self.table.horizontalHeader().length() - self.table.viewport().width(), 0), right_px // 8)
            self._across.setSizes([left_px + more_px, right_px - more_px])
        if done == 1:
            self.table.selectRow(0)

    def _judge_again(self) -> None:
        """Renews the rows and the verdict after a change that needs no baking."""
        self.model.update(lambda entry: replace(entry, strict=self.verdict_bar.strict.isChecked()))
        if self._gate and self.verdict_bar.verdict:
            self.verdict_bar.show_verdict(self._gate, self.model.entries)
        self.details.show_details(next(iter(self.selected()), None), self._assets)

    def _toggle_signoff(self, entry: AssetEntry, warning: Finding) -> None:
        if (gate := self._gate) is None:
            dialogs.show_message(self, tr("Out of date: files have changed since this check"))
            return
        try:
            if signoff := entry.signoff_of(warning):
                gate.withdraw(entry, signoff)
            else:
                lapsed = entry.lapsed_signoff_of(warning)
                if reason := ask_reason(self, words.message(warning), lapsed.reason if lapsed else ""):
                    gate.sign_off(entry, warning, reason)
            self.model.update(lambda each: gate.with_signoffs(each) if each.signable else each)
            self._watcher.cancel()  # a look that is under way would take this sign-off for a change
        except FileError as error:
            self._refuse(error)
        self._judge_again()

    def _filter(self) -> None:
        self.rows.set_filter(self.search.text(), self.attention_only.isChecked())
        if not self.selected():
            self.table.selectRow(0)
        self._show_state()

    def _show_export_progress(self, stage: str, done_share: float) -> None:
        self.summary.setText(tr(stage))
        self.progress.setValue(round(done_share * PROGRESS_STEPS))

    def _show_state(self) -> None:
        done = len(self.model.entries)
        shown = self.rows.rowCount()
        is_working = self._checker.is_busy or self._exporter.is_busy
        texts = [status_counts(self.model.entries)]
        if done < self._count:
            texts.insert(0, tr("{done} of {count} checked").format(done=done, count=self._count))
        if shown < done:
            texts.append(tr("{count} shown").format(count=shown))
        self.summary.setText(" · ".join(filter(None, texts)))
        self.progress.setValue(PROGRESS_STEPS * done // max(self._count, 1) * self._checker.is_busy)
        self.progress.setVisible(is_working)
        self._stop_button.setVisible(is_working)
        self._enable_actions(is_working)

    def _enable_actions(self, is_working: bool) -> None:
        selected = self.selected()
        self.stop_action.setEnabled(is_working)
        for each in (self.csv_action, self.report_action):
            each.setEnabled(bool(self.rows.rowCount() and self._gate) and not is_working)
        for each in (self.rebake_action, self.write_catalogue_action):
            each.setEnabled(bool(self.scope.folder) and not is_working)
        for each in (self.open_selected_action, self.compare_file_action, self.copy_action):
            each.setEnabled(bool(selected) and (each is self.copy_action or selected[0].status != "missing"))
        is_file = selected and not is_builtin(selected[0].reference)
        self.open_selected_action.setText(tr("Open for Editing") if is_file else tr("Open a Copy"))

    def _view_selection(self) -> None:
        chosen = self.selected()[:2]
        titled = [(entry.name, entry.reference) for entry in chosen if entry.status != "missing"]
        if len(chosen) == 1 and (change := chosen[0].change) and change.before:
            sides = (tr("Before: {name}"), change.before), (tr("After: {name}"), change.after)
            titled = [(title.format(name=chosen[0].name), str(path)) for title, path in sides if path]
        self._view(chosen[0] if chosen else None, titled)
        self._show_state()

    def _view(self, entry: AssetEntry | None, titled: list[tuple[str, str]]) -> None:
        self._loader.submit(partial(bake_for_view, titled), partial(self._present, entry))

    def _present(self, entry: AssetEntry | None, assets: ShownAssets) -> None:
        self._assets = assets
        self.viewers.show_assets(assets)
        self.details.show_details(entry, assets)
        upper_px, lower_px = self._left.sizes()
        more_px = (upper_px + lower_px) * 2 // 5 - lower_px
        if assets.differences and not self._has_compared and more_px > 0:
            self._left.setSizes([upper_px - more_px, lower_px + more_px])
        self._has_compared |= bool(assets.differences)
        is_release = entry and entry.change and len(self.selected()) == 1 and len(assets.sides) == 2
        self._findings_view = self.viewers.views[1 if is_release else 0]

    def _show_finding(self, finding: Finding) -> None:
        """Marks the same finding in what the view has baked, since a row's findings have no geometry."""
        baked = (side.shown for side in self._assets.sides if not isinstance(side.shown, FileError))
        twins = [each for result in baked for each in result.findings if each == finding]
        self._findings_view.show_finding(twins[-1] if twins else finding)
