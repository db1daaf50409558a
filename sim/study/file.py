"""The `.study.json` file, format 2: the plan, the versions, and each cell with its digests and runs."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bake.files.disk import relative_path, write_errors_of, write_safely
from bake.files.typed_json import format_number, read_typed_file, refuse_later_format
from bake.loading.references import is_file_reference
from bake.model.findings import quote_value
from bake.support.errors import FileError, phrase
from bake.support.keys import is_remark
from bake.support.records import RecordError, from_record, to_record
from sim.drive.errors import DriveError
from sim.study.attachments import is_attached
from sim.study.plan import STRAIGHT
from sim.study.recognising import KIND
from sim.study.results import Study

FORMAT = 2  # format 1 only lacks some fields, which then are None


def _with_paths(study: Study, convert: Callable[[str], str]) -> Study:
    def convert_file(reference: str) -> str:
        return convert(reference) if is_file_reference(reference) and not is_attached(reference) else reference

    return replace(study, plan=study.plan.with_references(convert_file))


def study_bytes(study: Study, path: Path | None) -> bytes:
    """Encodes a study with its references relative to `path`, so that a folder can move whole, or else absolute."""

    def stored_path(reference: str) -> str:
        absolute = os.path.realpath(reference)
        if path is None:
            return absolute
        relative = relative_path(absolute, path.resolve().parent)
        is_plain = is_file_reference(relative) and not is_attached(relative) and relative != STRAIGHT
        return relative if is_plain else f"./{relative}"

    document = {"kind": KIND, "format": FORMAT, **to_record(_with_paths(study, stored_path))}
    return (json.dumps(document, allow_nan=False, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Keeps other studies off `path`, or raises `FileError` if one has it. The system frees the lock after a crash."""
    from filelock import FileLock, Timeout

    target = Path(os.path.realpath(path))
    lock = FileLock(target.with_name(f".{target.name.casefold()}.lock"), blocking=False)
    with write_errors_of(path):
        try:
            lock.acquire()
        except Timeout:
            remedy = phrase("Wait for it to end, or choose another file")
            raise FileError(path, phrase("Another study is running, and writes to it"), remedy) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses while the file is open, and there releasing deletes it
            Path(lock.lock_file).unlink()
        lock.release()


def save_study(study: Study, path: Path) -> None:
    write_safely(path, study_bytes(study, path))


def _check_runs(study: Study) -> None:
    if study.cells and len(study.cells) != study.plan.cell_count:
        raise RecordError("cells")
    for cell in study.cells:
        starts = [run.start for run in cell.runs]
        if starts != sorted(set(starts)) or not all(0 <= start < study.plan.starts for start in starts):
            raise RecordError("start")
        for run in cell.runs:
            if (run.outcome == "finished") != (run.seconds is not None and run.seconds > 0):
                raise RecordError("seconds")


def load_study(path: Path) -> Study:
    typed = read_typed_file(path)
    document = typed.document
    if not isinstance(document, dict) or document.pop("kind", None) != KIND:
        raise FileError(path, phrase("It is not a study"), phrase("Choose a .study.json file, or a new name"))
    refuse_later_format(path, document, FORMAT)
    typed.refuse_repeated_keys(path)
    remedy = phrase("Restore the study from a backup, or run it anew")
    try:
        if (number := format_number(document.pop("format", None))) not in (1, FORMAT):
            raise RecordError("format")
        if number == 1 and isinstance(plan := document.get("plan"), dict):
            plan.setdefault("tracks", ["builtin:track-02"])  # the default of its day
        study = from_record(Study, {key: value for key, value in document.items() if not is_remark(key)})
        study.plan.check()
        _check_runs(study)
    except RecordError as error:
        if error.nearest:
            cause = phrase("The key “{key:.70}” is unknown; the nearest known one is “{nearest}”")
            remedy = phrase("Correct or remove it")
            raise FileError(path, cause, remedy, key=str(error), nearest=error.nearest) from None
        cause = phrase("The study is damaged: {field} is missing or wrong")
        raise FileError(path, cause, remedy, field=quote_value(str(error))) from None
    except DriveError as error:
        raise FileError(path, phrase("The study is damaged ({reason})"), remedy, reason=error) from None
    folder = path.resolve().parent
    return _with_paths(study, lambda reference: os.path.normpath(folder / reference.replace("\\", "/")))
