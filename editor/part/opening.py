"""From a path, a builtin, a new design or an autosave to the open document."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from bake.editing.nodes import Append
from bake.formats.gltf.declarations import file_extras
from bake.loading.builtins import BUILTINS_FOLDER, builtin_path, is_builtin
from bake.loading.load import ImportOptions, ModelFile, apply_options, load
from bake.model.source import Source
from bake.support.errors import FileError
from bake.support.stamps import stamp
from editor.assets import is_baked_asset
from editor.i18n import tr
from editor.part.baking import Baked, baked
from editor.part.document import Change, PartDocument
from editor.part.draft import Draft
from editor.part.guesses import first_options, guessed_options, guessed_type, remember_options
from editor.part.import_dialog import ImportDialog
from editor.part.link import Link, read_fingerprinted, rebuilt, without_link
from editor.part.stored_link import link_of
from editor.recovery import Abandoned
from editor.session import Session
from editor.widgets import dialogs
from editor.words.terms import TYPE_LABELS
from editor.worker import Worker

Reading = tuple[ModelFile, str]  # with its fingerprint


@dataclass(frozen=True)
class _Opened:
    draft: Draft
    first: Baked
    title: str
    reference: str | None = None
    path: Path | None = None
    problem: FileError | None = None  # with its link; the part itself is whole
    is_saved: bool = True


def _read(reference: str | Path) -> Reading:
    path = builtin_path(str(reference)) if is_builtin(reference) else Path(os.path.normpath(Path(reference).absolute()))
    model, fingerprint = read_fingerprinted(path)
    if model.declared_type is None:
        _ = model.extent  # measured here, so that the dialog need not wait for it
    return model, fingerprint


def _made(make: Callable[[], Source], title: str, reference: str | None = None) -> _Opened:
    source = make()
    return _Opened(Draft(source), baked(source), title, reference)


def _stored_link(extras: Mapping[str, Any], file: Path) -> tuple[Link | None, FileError | None]:
    try:
        return link_of(extras, file), None
    except FileError as error:
        return None, error


def _imported(model: ModelFile, fingerprint: str, options: ImportOptions) -> _Opened:
    file = model.path
    made = rebuilt(Link(file, fingerprint, options), model)
    link, problem = _stored_link(file_extras(model.reading.source), file)
    draft = Draft(made.source, link) if link and link.path != file else Draft(made.source, made.link, is_as_read=True)
    return _Opened(draft, baked(draft.source), file.name, str(file), file if is_baked_asset(model) else None, problem)


def _recovered(work: Abandoned) -> _Opened:
    with work.as_model_file() as copy:
        stored = load(copy)
    link, problem = _stored_link(stored.extras, work.file)
    source, path = replace(without_link(stored), path=None), Path(work.origin) if work.origin else None
    return _Opened(Draft(source, link), baked(source), work.title, work.origin, path, problem, is_saved=False)


class Opener(QObject):
    """The open document is only replaced once the new one is baked, and `may_replace` agrees."""

    remarked = Signal(str)
    gave_up = Signal()  # nothing was opened

    def __init__(
        self, document: PartDocument, session: Session, may_replace: Callable[[], bool], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.dialog: ImportDialog | None = None
        self._document, self._session, self._may_replace, self._window = document, session, may_replace, parent

    def open(self, reference: str) -> None:
        self._close_dialog()
        self.worker.submit(partial(_read, reference), partial(self._sort, reference), self._refuse)

    def start(self, make: Callable[[], Source], title: str, then: Callable[[], None] | None = None) -> None:
        self.worker.submit(partial(_made, make, title), partial(self._take, then=then), self._refuse)

    def recover(self, work: Abandoned, then: Callable[[], None]) -> None:
        self.worker.submit(partial(_recovered, work), partial(self._take, then=then), self._refuse)

    def append(self, path: Path) -> None:
        self.worker.submit(partial(_read, path), self._ask_how_to_append, self._refuse)

    def change_import_settings(self) -> None:
        if link := self._document.draft.link:
            self.worker.submit(partial(_read, link.path), partial(self._ask_again, link), self._refuse)

    def cancel(self) -> None:
        if self.worker.is_busy:
            self.worker.cancel()
            self.gave_up.emit()

    def _sort(self, reference: str, reading: Reading) -> None:
        model = reading[0]
        if model.declared_type == "track":
            self.gave_up.emit()
            self._session.open_requested.emit("weather", reference)
        elif model.path.parent == BUILTINS_FOLDER:
            title = tr("Copy of {name}").format(name=model.path.stem)
            copy = partial(_made, partial(apply_options, model, ImportOptions()), title, reference)
            self.worker.submit(copy, self._take, self._refuse)
        elif model.declared_type is not None:
            self._import(reading, ImportOptions())
        elif self._session.interactive:
            self._ask(model, first_options(model), partial(self._import, reading))
        else:
            guess = replace(guessed_options(model, guessed_type(model)), unit=None, fit=None, up=None)
            remark = tr("{name} declares no part type, so it is shown as: {type}.")
            text = remark.format(name=model.path.name, type=tr(TYPE_LABELS[guessed_type(model)]))
            self._import(reading, guess, partial(self.remarked.emit, text))

    def _import(self, reading: Reading, options: ImportOptions, then: Callable[[], None] | None = None) -> None:
        self.worker.submit(partial(_imported, *reading, options), partial(self._take, then=then), self._refuse)

    def _take(self, opened: _Opened, then: Callable[[], None] | None = None) -> None:
        file = Path(opened.reference) if opened.reference and opened.is_saved else None
        as_read = file and stamp(file)
        if not self._may_replace():
            return
        if file and stamp(file) != as_read:  # such as by the answer "Save"
            self.open(str(file))
            return
        self._document.replace_with(
            opened.draft, opened.first, opened.title, opened.reference, opened.path, is_saved=opened.is_saved
        )
        if opened.reference:
            self._session.file_used.emit(opened.reference)
        if opened.problem:
            self.remarked.emit(opened.problem.describe(tr))
        if then:
            then()

    def _refuse(self, error: FileError) -> None:
        dialogs.show_refusal(self._window, error)
        self.gave_up.emit()

    def _ask_how_to_append(self, reading: Reading) -> None:
        model = reading[0]

        def append(options: ImportOptions) -> None:
            self._document.perform(Append(str(model.path), options.to_json()), select_new=True)

        if model.declared_type is not None:
            append(ImportOptions())
            return
        guess = guessed_options(model, self._document.source.type or guessed_type(model))
        self._ask(model, guess, append, appending=True)

    def _ask_again(self, link: Link, reading: Reading) -> None:
        model, fingerprint = reading

        def reimport(options: ImportOptions, draft: Draft) -> Draft:
            edits = draft.link.edits if draft.link else ()
            made = rebuilt(Link(link.path, fingerprint, options, edits=edits), model)
            return Draft(made.source, made.link, draft.hidden, is_as_read=not edits and options == ImportOptions())

        part_type = link.options.type or model.declared_type or guessed_type(model)
        start = replace(link.options, type=part_type, material=link.options.material or model.declared_material)
        label = tr("Change Import Settings")
        self._ask(model, start, lambda options: self._document.change(Change(label, partial(reimport, options))))

    def _ask(
        self, model: ModelFile, start: ImportOptions, then: Callable[[ImportOptions], None], *, appending: bool = False
    ) -> None:
        self._close_dialog()
        self.dialog = dialog = ImportDialog(self._window, model, start, appending=appending)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def finish(accepted: int) -> None:
            self.dialog = None
            if not accepted:
                self.gave_up.emit()
                return
            if not appending:
                remember_options(model, dialog.options())
            then(dialog.options())

        dialog.finished.connect(finish)
        dialog.open()

    def _close_dialog(self) -> None:
        if self.dialog is not None:
            self.dialog.reject()
