"""Reads and writes a study for its document."""

from pathlib import Path

from editor.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from editor.documents.recovery import Autosave
from editor.documents.version import FileVersion
from editor.i18n import tr
from editor.widgets import dialogs
from sim.study.file import load_study, study_bytes
from sim.study.recognising import SUFFIX
from sim.study.results import Study


def _encoded(study: Study, path: Path) -> Encoded:
    return Encoded(study_bytes(study, path))


class StudyFormat(Format[Study]):
    kind = "study"

    def read(self, reference: str) -> Opened[Study]:
        file = FileVersion.on_disk(Path(reference))
        return Opened(load_study(file.path), file.path.name, reference, file)

    def destination(self, request: SaveRequest[Study]) -> Destination[Study] | None:
        path = request.path
        if path is None or request.asks_name:
            kinds = dialogs.file_filter(tr("Studies"), f"*{SUFFIX}")
            path = dialogs.ask_save_path(request.window, tr("Save Study"), path or f"race{SUFFIX}", kinds, SUFFIX)
        return Destination(path, _encoded) if path else None

    def autosave_bytes(self, value: Study, folder: Path) -> bytes:
        return study_bytes(value, None)

    def read_autosave(self, autosave: Autosave) -> Opened[Study]:
        with autosave.as_file(SUFFIX) as copy:
            return Opened(load_study(copy), autosave.title, autosave.reference, autosave.origin_version())

    def is_modified(self, value: Study, saved: Study | None, path: Path | None) -> bool:
        """A new study without runs is no work to lose."""
        return value != saved and (path is not None or value.runs_done > 0)
