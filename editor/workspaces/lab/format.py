"""Reads and writes a study for its document."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from bake.support.errors import FileError
from editor.files.version import FileVersion
from editor.present.i18n import tr
from editor.ui.documents.format import Destination, Encoded, Format, Opened, SaveRequest
from editor.ui.widgets import dialogs
from editor.ui.widgets.waiting import result_of
from sim.study.file import load_study, sole_writer, study_bytes
from sim.study.recognising import SUFFIX
from sim.study.results import Study


def _encode_study(study: Study, path: Path) -> Encoded:
    with sole_writer(path):  # a command that is still running would write over what is saved here
        return Encoded(study_bytes(study, path))


def _count_lost_runs(study: Study, path: Path) -> int:
    try:
        return len(load_study(path).run_keys() - study.run_keys())
    except FileError:  # it is gone, or another program has changed it, which the document asks about
        return 0


class StudyFormat(Format[Study]):
    kind = "study"
    suffix = SUFFIX

    def read(self, reference: str) -> Opened[Study]:
        file = FileVersion.on_disk(Path(reference))
        return Opened(load_study(file.path), file.path.name, reference, file)

    def destination(self, request: SaveRequest[Study]) -> Destination[Study] | None:
        own = None if request.asks_name else request.path
        if own and (count := result_of(request.worker, partial(_count_lost_runs, request.value, own), request.window)):
            question = tr("{name} holds runs that this study lacks ({count:,}). Saving here would lose them.")
            question = question.format(name=own.name, count=count)
            if (answer := dialogs.choose(request.window, question, tr("Save As…"), tr("Replace"))) is None:
                return None
            request = replace(request, asks_name=answer == 0)
        path = request.choose_path(tr("Save Study"), f"race{SUFFIX}", tr("Studies"), SUFFIX)
        return Destination(path, _encode_study) if path else None

    def autosave_bytes(self, value: Study, folder: Path) -> bytes:
        return study_bytes(value, None)

    def is_modified(self, value: Study, saved: Study | None, path: Path | None) -> bool:
        """A new study without runs is no work to lose."""
        return value != saved and (path is not None or value.runs_done > 0)
