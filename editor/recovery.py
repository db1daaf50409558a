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

from PySide6.QtCore import QDateTime, QLockFile, QObject, Signal

from bake.formats.common.files import write_safely
from bake.support.errors import FileError, phrase
from editor import storage
from editor.i18n import tr
from editor.widgets.notice import Notice

FORMAT = 1
SUFFIX = ".autosave"


def _try_lock(file: Path) -> QLockFile | None:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only the death of its process frees a lock, never its age
    return lock if lock.tryLock(0) else None


@dataclass(frozen=True)
class Abandoned:
    """Work whose editor is gone. While this value is held, no other editor is offered it."""

    file: Path
    title: str
    origin: str | None  # where the document belongs, if anywhere
    saved_at_s: float
    _lock: QLockFile = field(repr=False, compare=False)

    def read(self) -> bytes:
        try:
            header, _, payload = self.file.read_bytes().partition(b"\n")
            is_readable = json.loads(header)["format"] == FORMAT
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise FileError(self.file, phrase("The autosave cannot be read"), phrase("Discard it")) from error
        if not is_readable:
            cause = phrase("The autosave is from a later version of the editor")
            raise FileError(self.file, cause, phrase("Recover it with that version"))
        return payload

    @contextmanager
    def as_model_file(self) -> Iterator[Path]:
        """A GLB that holds the work, for as long as the block lasts."""
        with tempfile.TemporaryDirectory() as folder:
            write_safely(copy := Path(folder, "autosave.glb"), self.read())
            yield copy

    def release(self) -> None:
        """Leaves it for another start."""
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()
        self.release()


def _claim(file: Path) -> Abandoned | None:
    if (lock := _try_lock(file)) is None:
        return None
    try:
        with file.open("rb") as stream:
            header = json.loads(stream.readline())
        origin = header["origin"] and str(header["origin"])
        return Abandoned(file, str(header["title"]), origin, float(header["savedAt"]), lock)
    except (OSError, ValueError, KeyError, TypeError):
        lock.unlock()
        return None


def _folder() -> Path:
    return storage.data_folder() / "recovery"


def _abandoned(kind: str) -> Iterator[Abandoned]:
    return filter(None, map(_claim, _folder().glob(f"{kind}-*{SUFFIX}")))


def has_abandoned(kind: str) -> bool:
    """Whether a store of this kind would have something to offer."""
    if (work := next(_abandoned(kind), None)) is not None:
        work.release()
    return work is not None


class RecoveryStore(QObject):
    """One document's autosave: a line of JSON, then the document's own bytes. `kind` keeps workspaces apart."""

    failed = Signal(FileError)  # once, until an autosave works again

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

    def keep(self, version: object, encode: Callable[[], bytes], title: str, origin: str | None = None) -> None:
        """Writes `encode()` from another thread, unless `version` is the very object that was kept last."""
        if version is self._kept:
            return
        self._kept = version
        header = json.dumps({"format": FORMAT, "title": title, "origin": origin, "savedAt": time.time()}).encode()
        self._queue(lambda: self._write(header + b"\n" + encode()))

    def clear(self) -> None:
        """There is nothing unsaved any more."""
        if self._kept is not None or self._is_failing:
            self._kept, self._is_failing = None, False
            self._queue(lambda: self._file.unlink(missing_ok=True))

    def flush(self) -> bool:
        """Waits for the disk. False if the last write failed."""
        if self._last_job is not None:
            self._last_job.result()
        return not self._is_failing

    def close(self) -> None:
        """For an orderly exit: leaves nothing behind."""
        self.clear()
        self.flush()
        if self._lock is not None:
            self._lock.unlock()
            self._lock = None

    def abandoned(self) -> list[Abandoned]:
        """What editors that crashed or were killed left behind, newest first."""
        others = (work for work in _abandoned(self._kind) if work.file != self._file)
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
            cause, remedy = phrase("It could not be written ({problem})"), phrase("Save your work, and report this")
            self._fail(FileError(self._file, cause, remedy, problem=repr(error)))

    def _fail(self, error: FileError) -> None:
        if not self._is_failing:
            self._is_failing = True
            self.failed.emit(error)

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # the write below then says what is wrong
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _try_lock(self._file)
        write_safely(self._file, data)
        self._is_failing = False


class RecoveryNotice(Notice):
    """Offers abandoned work piece by piece, and tells when autosaving fails. It never blocks.

    `recover` opens the work as a modified document and then calls `adopt`. Work that is dismissed, or that fails to
    open, is offered again at the next start.
    """

    def __init__(self, store: RecoveryStore, recover: Callable[[Abandoned], object], *, offers: bool = True) -> None:
        super().__init__()
        self._store, self._recover = store, recover
        self._offers = store.abandoned() if offers else []
        self.dismissed.connect(self.release)
        store.failed.connect(self._tell_failure)
        self._offer_next()

    def adopt(self, work: Abandoned) -> None:
        """Call once the store has been told to `keep` the recovered document."""
        if self._store.flush():
            work.discard()
        self._drop(work)

    def release(self) -> None:
        while self._offers:
            self._offers.pop().release()

    def _offer_next(self) -> None:
        if not self._offers:
            self.hide()
            return
        work = self._offers[0]
        when = QDateTime.fromSecsSinceEpoch(int(work.saved_at_s)).toString("yyyy-MM-dd HH:mm")
        self.tell(
            tr("The editor stopped with unsaved changes to {name}. They were kept at {time}.").format(
                name=work.title, time=when
            ),
            (tr("Recover"), lambda: self._start_recovery(work)),
            (tr("Discard"), lambda: self._discard(work)),
            severity="warning",
        )

    def _start_recovery(self, work: Abandoned) -> None:
        self.show()  # the offer stands until the work is open
        self._recover(work)

    def _discard(self, work: Abandoned) -> None:
        work.discard()
        self._drop(work)

    def _drop(self, work: Abandoned) -> None:
        self._offers = [offer for offer in self._offers if offer is not work]
        self._offer_next()

    def _tell_failure(self, error: FileError) -> None:
        self.tell(tr("Autosave is not working. {problem}").format(problem=error.describe(tr)), severity="error")
