"""Reads and writes a part for its document: as a baked asset, an editable GLB or an autosave."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from bake.loading.builtins import BUILTINS_FOLDER, builtin_path, is_builtin
from bake.loading.declarations import file_extras
from bake.loading.load import AUTO_NOSE, ImportOptions, ModelFile, apply_options, load
from bake.loading.writing import write_glb
from bake.model.source import Source
from bake.part.derive import derive_part
from bake.support.errors import FileError, phrase
from editor.files.assets import is_baked_asset
from editor.files.draft import Draft
from editor.files.link import SourceLink, read_fingerprinted, rebuild_part, without_link
from editor.files.stored_link import link_of, with_link
from editor.files.version import FileVersion
from editor.files.wheel_objects import wheel_objects
from editor.present import words
from editor.present.i18n import tr
from editor.ui.documents.document import is_same_file
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from editor.ui.documents.glb import BAKED, EDITABLE, SUFFIX, ask_glb_path, encode_glb
from editor.ui.documents.recovery import Autosave
from editor.ui.widgets import dialogs
from editor.ui.widgets.waiting import result_of
from editor.workspaces.part.baking import BakedPart, bake_source

_SAVED_WITHOUT_LINK = phrase(
    "Saved {name} without its link to a model on a network share. To keep the link, save it on that share"
)


@dataclass(frozen=True)
class ModelToImport:
    """A model before its import settings are known."""

    reference: str
    model: ModelFile
    fingerprint: str
    version: FileVersion


@dataclass(frozen=True, eq=False)
class OpenedPart(Opened[Draft]):
    first_bake: BakedPart = field(kw_only=True)
    link_problem: FileError | None = None  # the part itself is whole


def read_model_file(reference: str) -> ModelToImport:
    path = builtin_path(reference) if is_builtin(reference) else Path(reference)
    version = FileVersion.on_disk(path)
    model, fingerprint = read_fingerprinted(path)
    if model.declared_type is None:
        _ = model.extent  # measured here, as these are, so that the import dialog need not wait
        if not wheel_objects(model).is_wheel:
            model.heading(ImportOptions("body", nose=AUTO_NOSE))
    return ModelToImport(reference, model, fingerprint, version)


def new_part(source: Source, title: str, reference: str = "") -> OpenedPart:
    return OpenedPart(Draft(source), title, reference, first_bake=bake_source(source))


def import_part(reading: ModelToImport, options: ImportOptions) -> OpenedPart:
    model = reading.model
    path = model.path
    if path.parent == BUILTINS_FOLDER:
        return new_part(apply_options(model, options), tr("Copy of {name}").format(name=path.stem), reading.reference)
    made = rebuild_part(SourceLink(path, reading.fingerprint, options), model)
    link, problem = _stored_link(file_extras(model.reading.source), path)
    draft = Draft(made.source, link) if link and link.path != path else Draft(made.source, made.link, is_as_read=True)
    file = reading.version if is_baked_asset(model) else None
    return OpenedPart(draft, path.name, str(path), file, first_bake=bake_source(draft.source), link_problem=problem)


def link_to_store(draft: Draft, own_path: Path | None, path: Path) -> SourceLink | None:
    """Returns the link for a file at `path`: none if the part is its own model, or is about to replace it."""
    link = draft.link
    return None if link is None or link.path == own_path or is_same_file(path, link.path) else link


def _stored_link(
    extras: Mapping[str, Any], file: Path, *, may_reach_network: bool = False
) -> tuple[SourceLink | None, FileError | None]:
    try:
        return link_of(extras, file, may_reach_network=may_reach_network), None
    except FileError as error:
        return None, error


def _attach_link(source: Source, link: SourceLink | None, folder: Path) -> Source:
    return with_link(source, link, folder) if link else source


def _destination(request: SaveRequest[Draft], path: Path | None, *, may_bake: bool) -> Destination[Draft] | None:
    def encode(draft: Draft, path: Path) -> Encoded:
        link = link_to_store(draft, request.path, path)
        linked = _attach_link(draft.source, link, path.parent)
        if link and _stored_link(linked.extras, path)[0] is None:
            return replace(encode_glb(draft.source, may_bake=may_bake), message=_SAVED_WITHOUT_LINK)
        return encode_glb(linked, may_bake=may_bake)

    return Destination(path, encode) if path and _may_replace_model(request, path) else None


def editable_destination(request: SaveRequest[Draft]) -> Destination[Draft] | None:
    """Asks where to export. It is for Blender or the game, so it has no link unless it replaces the part's file."""
    path = _ask_path(request, tr("Export Editable GLB"), EDITABLE)
    link = request.value.link
    if path is None or is_same_file(path, request.path) or (link and is_same_file(path, link.path)):
        return _destination(request, path, may_bake=False)
    return Destination(path, lambda draft, _: encode_glb(draft.source, may_bake=False))


def _ask_path(request: SaveRequest[Draft], title: str, ending: str) -> Path | None:
    return ask_glb_path(request, title, ending, request.value.source.type or "part")


def _may_replace_model(request: SaveRequest[Draft], path: Path) -> bool:
    link = request.value.link
    if link is None or link.path == request.path or not is_same_file(path, link.path):
        return True
    question = tr("{name} is the model that this part follows. Replace it with the part?")
    detail = tr("The next export from your modelling program would then replace the edits made here.")
    return dialogs.choose(request.window, question.format(name=path.name), tr("Replace"), detail=detail) is not None


class PartFormat(Format[Draft]):
    kind = "part"

    def read(self, reference: str) -> OpenedPart:
        """Reads the part as the file declares it. `Opener` asks for import settings where it does not."""
        reading = read_model_file(reference)
        return import_part(reading, ImportOptions(unit=reading.model.unit_when_unasked))

    def destination(self, request: SaveRequest[Draft]) -> Destination[Draft] | None:
        if (result := result_of(request.worker, partial(derive_part, request.value.source), request.window)) is None:
            return None
        errors = [finding for finding in result.findings if finding.severity == "error"]
        if not errors:
            path = (None if request.asks_name else request.path) or _ask_path(request, tr("Save Baked Asset"), BAKED)
            return _destination(request, path, may_bake=True)
        question = tr("This part has errors, so it cannot be baked yet. Save it as an editable GLB for now?")
        if dialogs.choose(request.window, question, tr("Save Editable GLB"), detail=words.message(errors[0])) is None:
            return None
        return _destination(request, _ask_path(request, tr("Save Editable GLB"), EDITABLE), may_bake=False)

    def autosave_bytes(self, value: Draft, folder: Path) -> bytes:
        return write_glb(_attach_link(value.source, value.link, folder))

    def read_autosave(self, autosave: Autosave) -> OpenedPart:
        with autosave.as_file(SUFFIX) as copy:
            stored = load(copy)
        link, problem = _stored_link(stored.extras, autosave.file, may_reach_network=True)
        draft = Draft(replace(without_link(stored), path=None), link)
        file = autosave.origin_version()
        first_bake = bake_source(draft.source)
        return OpenedPart(draft, autosave.title, autosave.reference, file, first_bake=first_bake, link_problem=problem)

    def is_modified(self, value: Draft, saved: Draft | None, path: Path | None) -> bool:
        if value.is_as_read and (path is None or (value.link and value.link.path == path)):
            return False
        if saved is None or value.source is not saved.source:
            return True
        return path is not None and value.link != saved.link
