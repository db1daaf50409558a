"""The warnings that the author has dismissed, remembered for each file in the editor's settings."""

import json
import os
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from bake.model import canonical
from bake.model.findings import Finding
from editor.ui import storage
from editor.workspaces.part.document import PartDocument


def _key(finding: Finding) -> str:
    """Identifies a finding without its figures, which change with every export."""
    return json.dumps([finding.code, finding.node, finding.values.get("other"), finding.values.get("variant")])


def _setting(file: str) -> str:
    return "dismissed/" + canonical.sha256(os.fsencode(os.path.normcase(file)))


class Dismissals(QObject):
    """A part shares its dismissals with the model that it follows, so saving it under another name loses none."""

    changed = Signal()

    def __init__(self, document: PartDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._keys: set[str] = set()
        document.replaced.connect(self._read)
        document.saved.connect(self._write)

    def holds(self, finding: Finding) -> bool:
        return finding.severity != "error" and bool(self._keys) and _key(finding) in self._keys

    def set_dismissed(self, findings: Iterable[Finding], is_dismissed: bool) -> None:
        keys = set(map(_key, findings))
        self._keys = self._keys | keys if is_dismissed else self._keys - keys
        self._write()
        self.changed.emit()

    def _files(self) -> list[str]:
        link = self._document.draft.link
        return [each for each in (self._document.reference, str(link.path) if link else "") if each]

    def _read(self) -> None:
        settings = storage.settings()
        stored = (str(settings.value(_setting(file), "")) for file in self._files())
        self._keys = {key for text in stored for key in text.splitlines()}
        self.changed.emit()

    def _write(self) -> None:
        settings = storage.settings()
        for file in self._files():
            if self._keys:
                settings.setValue(_setting(file), "\n".join(sorted(self._keys)))
            else:
                settings.remove(_setting(file))
