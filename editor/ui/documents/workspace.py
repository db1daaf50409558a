"""A workspace that edits one document."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from editor.ui.documents.document import Document
from editor.ui.documents.format import Destination, Encoded
from editor.ui.widgets import dialogs
from editor.ui.workspace import Workspace

D = TypeVar("D", bound=Document[Any])


class DocumentWorkspace(Workspace, Generic[D]):
    """Answers the window from its document. Call `set_document` first."""

    document: D
    _has_fallen_back = False

    def set_document(self, document: D) -> None:
        self.document = document
        document.changed.connect(self.title_changed)
        document.saved.connect(self.title_changed)
        document.wrote.connect(self.status_changed)
        document.reopen_requested.connect(self.open)
        document.not_opened.connect(self._fall_back)

    def open(self, reference: str) -> None:
        self.document.open(reference)

    def references(self) -> list[str]:
        return [self.document.reference] if self.document.reference else []

    def document_name(self) -> str:
        return self.document.title

    def is_modified(self) -> bool:
        return self.document.is_modified

    def confirm_close(self) -> bool:
        return self.document.may_discard()

    def autosave(self) -> None:
        self.document.autosave()

    def wait_for_autosave(self) -> None:
        self.document.store.flush()

    def shut_down(self) -> None:
        super().shut_down()
        self.document.recovery_notice.release()
        self.document.store.close()

    def export_as(self, title: str, first_name: str, kind: str, encode: Callable[[Any, Path], bytes]) -> None:
        """Asks for a file of this `kind`, and writes what `encode` makes of the document's value and the path."""
        if path := dialogs.ask_save_path(self, title, first_name, kind, Path(first_name).suffix):
            self.document.export(Destination(path, lambda value, to: Encoded(encode(value, to))))

    def _fall_back(self) -> None:
        """Shows the default if nothing is open. It tries once, in case the default cannot be opened either."""
        if not (self.document.title or self._has_fallen_back):
            self._has_fallen_back = True
            self.show_default()
