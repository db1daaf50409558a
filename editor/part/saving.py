"""Writing the part: as a baked asset, as an editable GLB, and as an autosave."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bake.assets.saving import baked_glb
from bake.formats.common.files import write_safely
from bake.formats.gltf.writer import editable_glb, write_glb
from bake.model import canonical
from bake.model.findings import has_error
from bake.model.source import Source
from bake.part.derive import derive_part
from editor import words
from editor.i18n import tr
from editor.part.document import PartDocument
from editor.part.link import Link
from editor.part.stored_link import with_link
from editor.recovery import RecoveryStore
from editor.session import Session
from editor.widgets import dialogs
from editor.widgets.waiting import finish_typing, result_of, wait_while
from editor.words.references import short_name
from editor.worker import Worker

SUFFIX = ".glb"
Encoder = Callable[[Source], bytes]


def _baked_glb(source: Source) -> bytes:
    return baked_glb(derive_part(source))


def _encoded(encode: Encoder, source: Source, link: Link | None, folder: Path) -> bytes:
    return encode(with_link(source, link, folder) if link else source)


def _write(encode: Encoder, source: Source, link: Link | None, path: Path) -> str:
    data = _encoded(encode, source, link, path.parent)
    write_safely(path, data)
    return canonical.sha256(data)


def _is_same_file(a: Path, b: Path) -> bool:
    try:
        return a == b or a.samefile(b)
    except OSError:
        return False


class Saver(QObject):
    """Saving gives True once the file is written. The window keeps drawing meanwhile, but takes no input."""

    began = Signal()  # what is on screen must now be what is saved
    wrote = Signal(str)  # what, in words

    def __init__(self, document: PartDocument, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.store, self.worker = RecoveryStore("part", self), Worker(self)
        self._document, self._session, self._window = document, session, parent

    def save(self) -> bool:
        return self._save(self._document.path)

    def save_as(self) -> bool:
        return self._save(None)

    def export_editable(self) -> bool:
        """For Blender or the game. The document goes on as it was."""
        self._finish_changes()
        path = self._ask_path(tr("Export Editable GLB"), "-editable")
        link = self._document.draft.link
        if path is None:
            return False
        if path == self._document.path or (link and _is_same_file(path, link.path)):
            return self._save_to(path, is_baked=False)
        is_written = self._written(editable_glb, None, path) is not None
        if is_written:
            self.wrote.emit(tr("Exported {name}").format(name=path.name))
        return is_written

    def may_discard(self) -> bool:
        self._finish_changes()
        if not (self._document.is_modified and self._session.interactive):
            return True
        return dialogs.may_discard(self._window, self._document.title, self.save)

    def autosave(self) -> None:
        document, draft = self._document, self._document.draft
        if document.is_modified:
            encode = partial(_encoded, write_glb, draft.source, draft.link, self.store.folder)
            self.store.keep(draft, encode, document.title, str(document.path) if document.path else None)
        else:
            self.store.clear()

    def shut_down(self) -> None:
        self.worker.shut_down()
        self.store.close()

    def _save(self, path: Path | None) -> bool:
        self._finish_changes()
        if (settled := self._document.baker.settled) is None:
            return False
        if not has_error(findings := settled.result.findings):
            path = path or self._ask_path(tr("Save Baked Asset"), "-baked")
            return path is not None and self._save_to(path, is_baked=True)
        first = next(finding for finding in findings if finding.severity == "error")
        question = tr("This part has errors, so it cannot be baked yet. Save it as an editable GLB for now?")
        if dialogs.choose(self._window, question, tr("Save Editable GLB"), detail=words.message(first)) is None:
            return False
        path = self._ask_path(tr("Save Editable GLB"), "-editable")
        return path is not None and self._save_to(path, is_baked=False)

    def _save_to(self, path: Path, *, is_baked: bool) -> bool:
        self._finish_changes()  # an export may have come in while a dialog was open
        document, draft = self._document, self._document.draft
        link = None if draft.link is None or draft.link.path == document.path else draft.link
        if link and _is_same_file(path, link.path):
            question = tr("{name} is the model that this part follows. Replace it with the part?")
            detail = tr("The next export from your modelling program would then replace the edits made here.")
            if dialogs.choose(self._window, question.format(name=path.name), tr("Replace"), detail=detail) is None:
                return False
            link = None
        if is_baked and (settled := document.baker.settled) and has_error(settled.result.findings):
            return self._save(path)
        if (fingerprint := self._written(_baked_glb if is_baked else editable_glb, link, path)) is None:
            return False
        document.mark_saved(draft, path, is_baked=is_baked, new_link=None if link else Link(path, fingerprint))
        self.autosave()
        self._session.file_used.emit(str(path))
        text = tr("Saved {name} as a baked asset") if is_baked else tr("Saved {name} as an editable GLB")
        self.wrote.emit(text.format(name=path.name))
        return True

    def _written(self, encode: Encoder, link: Link | None, path: Path) -> str | None:
        """The file's hash, or None after telling why it could not be written."""
        return result_of(self.worker, partial(_write, encode, self._document.source, link, path), self._window)

    def _ask_path(self, title: str, ending: str) -> Path | None:
        """Suggests a name beside the model, and never the model's own."""
        document, link = self._document, self._document.draft.link
        if document.path and ending == "-baked":
            suggestion = document.path
        elif near := document.path or (link and link.path):
            suggestion = near.with_name(near.stem.removesuffix("-baked").removesuffix("-editable") + ending + SUFFIX)
        else:
            stem = short_name(document.reference or "") or document.source.type or "part"
            suggestion = Path(Path(stem).stem + SUFFIX)
        return dialogs.ask_glb_path(self._window, title, suggestion)

    def _finish_changes(self) -> None:
        self.began.emit()
        finish_typing(self._window)
        wait_while(lambda: self._document.is_changing or self._document.baker.worker.is_busy)
