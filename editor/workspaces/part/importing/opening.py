"""Opens or appends a model, and asks for its import settings if it declares no type."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from bake.editing.edits.nodes import Append
from bake.loading.load import ImportOptions, ModelFile, with_unit_settled
from editor.files.draft import Draft
from editor.files.link import SourceLink, rebuild_part
from editor.present.i18n import tr
from editor.present.words.terms import TYPE_LABELS
from editor.ui.documents.document import absolute_reference
from editor.workspaces.part.document import Change, PartDocument
from editor.workspaces.part.format import ModelToImport, import_part, read_model_file
from editor.workspaces.part.importing.guesses import (
    first_options,
    guessed_append_options,
    guessed_options,
    guessed_type,
    remember_options,
)
from editor.workspaces.part.importing.import_dialog import ImportDialog


class Opener(QObject):
    def __init__(self, document: PartDocument) -> None:
        super().__init__(document)
        self.dialog: ImportDialog | None = None
        self._document = document
        self._window = document.window

    def open(self, reference: str, *, asks: bool = True) -> None:
        """Opens a model. Unless it `asks`, the model is imported with the settings that were last used for it."""
        self._close_dialog()
        self._read(reference, partial(self._open, asks=asks))

    def append(self, path: Path) -> None:
        self._read(str(path), self._ask_how_to_append)

    def change_import_settings(self) -> None:
        if link := self._document.draft.link:
            self._read(str(link.path), partial(self._ask_again, link))

    def _read(self, reference: str, then: Callable[[ModelToImport], None]) -> None:
        read = partial(read_model_file, absolute_reference(reference))
        self._document.reader.submit(read, then, self._document.refuse)

    def _open(self, reading: ModelToImport, *, asks: bool) -> None:
        model = reading.model
        session = self._window.session
        if model.declared_type == "track":
            self._document.not_opened.emit()
            session.open_requested.emit("weather", reading.reference)
        elif model.declared_type is not None:
            self._import(reading, ImportOptions(unit=model.unit_when_unasked))
        elif not asks:
            self._import(reading, first_options(model))
        elif session.interactive:
            self._ask(model, first_options(model), partial(self._import, reading))
        else:
            guess = replace(guessed_options(model, guessed_type(model)), up=None)
            remark = tr("{name} declares no part type, so it is shown as: {type}.")
            text = remark.format(name=model.path.name, type=tr(TYPE_LABELS[guessed_type(model)]))
            self._import(reading, guess, partial(self._document.remarked.emit, text))

    def _import(self, reading: ModelToImport, options: ImportOptions, then: Callable[[], None] | None = None) -> None:
        self._document.load(partial(import_part, reading, options), then)

    def _ask_how_to_append(self, reading: ModelToImport) -> None:
        model = reading.model

        def append(options: ImportOptions) -> None:
            self._document.perform(Append(str(model.path), options.to_json()), select_new=True)

        if model.declared_type is not None:
            append(with_unit_settled(model, ImportOptions(unit=model.unit_when_unasked)))
            return
        guess = guessed_append_options(model, self._document.source.type or guessed_type(model))
        self._ask(model, guess, append, appending=True)

    def _ask_again(self, link: SourceLink, reading: ModelToImport) -> None:
        model = reading.model

        def reimport(options: ImportOptions, draft: Draft) -> Draft:
            edits = draft.link.edits if draft.link else ()
            made = rebuild_part(SourceLink(link.path, reading.fingerprint, options, edits=edits), model)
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
                self._document.not_opened.emit()
                return
            if not appending:
                remember_options(model, dialog.options())
            then(dialog.options())

        dialog.finished.connect(finish)
        dialog.open()

    def _close_dialog(self) -> None:
        if self.dialog is not None:
            self.dialog.reject()
