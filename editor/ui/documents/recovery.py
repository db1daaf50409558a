"""Keeps unsaved work where the next start finds it, with any number of editors running at once."""

import json
import logging
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from bake.files.disk import write_safely
from bake.files.home import data_folder
from bake.files.sharing import when_free
from bake.files.typed_json import refuse_later_format
from bake.support.errors import FileError, phrase
from editor.files.version import FileVersion

FORMAT = 1
SUFFIX = ".autosave"


def _try_lock(file: Path) -> QLockFile | None:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only the death of its process frees a lock, never its age
    return lock if lock.tryLock(0) else None


@dataclass(frozen=True)
class Autosave:
    """Stands for work whose editor is gone. While this value is held, no other editor is offered it."""

    file: Path
    title: str
    reference: str  # what the document was opened from or last saved to, if anything
    origin: str | None  # where Save wrote, if anywhere
    origin_sha256: str | None  # of that file as the editor last knew it; an older autosave has none
    saved_at_s: float
    _lock: QLockFile = field(repr=False, compare=False)

    def origin_version(self) -> FileVersion | None:
        """Returns the file that Save wrote. Without a stored hash, it counts as changed if it is the newer."""
        if self.origin is None:
            return None
        path = Path(self.origin)
        with suppress(OSError, FileError):
            if self.origin_sha256 is None and path.stat().st_mtime <= self.saved_at_s:
                return FileVersion.on_disk(path)
        return FileVersion(path, self.origin_sha256 or "")

    def read(self) -> bytes:
        unreadable = FileError(self.file, phrase("The autosave cannot be read"), phrase("Discard it"))
        try:
            line, _, payload = self.file.read_bytes().partition(b"\n")
            header = json.loads(line)
        except (OSError, ValueError) as error:
            raise unreadable from error
        refuse_later_format(self.file, header, FORMAT, phrase("Recover it with that version"))
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise unreadable
        return payload

    @contextmanager
    def as_file(self, suffix: str) -> Iterator[Path]:
        """Yields a file that holds the work for as long as the block lasts."""
        with tempfile.TemporaryDirectory() as folder:
            write_safely(copy := Path(folder, f"autosave{suffix}"), self.read())
            yield copy

    def release(self) -> None:
        """Leaves the work for another start to offer."""
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            when_free(self.file.unlink)
        self.release()


def _claim(file: Path) -> Autosave | None:
    if (lock := _try_lock(file)) is None:
        return None
    try:
        with file.open("rb") as stream:
            header = json.loads(stream.readline())
        origin = header["origin"] and str(header["origin"])
        reference = str(header.get("reference") or origin or "")
        sha256 = header.get("originSha256")
        return Autosave(file, str(header["title"]), reference, origin, sha256, float(header["savedAt"]), lock)
    except (OSError, ValueError, KeyError, TypeError):
        lock.unlock()
        return None


def _folder() -> Path:
    return data_folder() / "recovery"


def _claim_abandoned(kind: str) -> Iterator[Autosave]:
    return filter(None, map(_claim, _folder().glob(f"{kind}-*{SUFFIX}")))


def has_abandoned(kind: str) -> bool:
    if (work := next(_claim_abandoned(kind), None)) is not None:
        work.release()
    return work is not None


class RecoveryStore(QObject):
    """Keeps one document's autosave: a line of JSON, then its own bytes. `kind` keeps workspaces apart."""

    failed = Signal(FileError)  # once, until `works_again`
    works_again = Signal()  # or there is nothing left to keep

    def __init__(self, kind: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._kind = kind
        self.folder = _folder()
        self._file = self.folder / f"{kind}-{uuid.uuid4().hex}{SUFFIX}"
        self._lock: QLockFile | None = None
        self._writer = ThreadPoolExecutor(1)  # one thread, so writes and removals keep their order
        self._last_job: Future[None] | None = None
        self._kept: object = None
        self._is_failing = False

    def keep(
        self,
        value: object,
        encode: Callable[[], bytes],
        title: str,
        reference: str = "",
        origin: FileVersion | None = None,
    ) -> None:
        """Writes `encode()` from another thread, unless `value` is the very object that was kept last."""
        if value is self._kept:
            return
        self._kept = value
        header = {"format": FORMAT, "title": title, "reference": reference, "origin": None, "savedAt": time.time()}
        if origin:
            header |= {"origin": str(origin.path), "originSha256": origin.sha256}
        self._queue(lambda: self._write(json.dumps(header).encode() + b"\n" + encode()))

    def clear(self) -> None:
        """Removes the autosave, once there is nothing unsaved any more."""
        if self._kept is not None or self._is_failing:
            self._kept = None
            self._queue(self._remove)

    def flush(self) -> bool:
        """Waits for the disk, and returns False if the last write failed."""
        if self._last_job is not None:
            self._last_job.result()
        return not self._is_failing

    def close(self) -> None:
        """Removes the autosave and its lock, so that an orderly exit leaves nothing behind."""
        self.clear()
        self.flush()
        if self._lock is not None:
            self._lock.unlock()
            self._lock = None

    def abandoned_autosaves(self) -> list[Autosave]:
        """Claims what editors that crashed or were killed left behind, newest first."""
        others = (work for work in _claim_abandoned(self._kind) if work.file != self._file)
        return sorted(others, key=lambda work: -work.saved_at_s)

    def _queue(self, job: Callable[[], None]) -> None:
        if self._last_job is not None:
            self._last_job.cancel()
        self._last_job = self._writer.submit(self._run, job)

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except FileError as error:
            self._kept = None  # so that the next call tries again
            self._fail(error)
        except Exception as error:  # raising would reach the handler that asks for an autosave
            logging.getLogger(__name__).exception("Autosave failed")
            cause = phrase("It could not be written ({problem})")
            self._fail(FileError(self._file, cause, phrase("Save your work, and report this"), problem=repr(error)))
        else:
            if self._is_failing:
                self._is_failing = False
                self.works_again.emit()

    def _fail(self, error: FileError) -> None:
        if not self._is_failing:
            self._is_failing = True
            self.failed.emit(error)

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # the write below then says what is wrong
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _try_lock(self._file)
        write_safely(self._file, data)

    def _remove(self) -> None:
        with suppress(OSError):
            when_free(self._file.unlink)
