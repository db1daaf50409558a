"""Reading a file within the limits, reaching its neighbours, and writing without risk to the old file."""

import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

from bake.files.limits import Refusal, check_bytes, check_unpacked_bytes
from bake.files.sharing import when_free
from bake.files.stamps import note_file
from bake.support.errors import FileError, phrase

AnyPath = str | PathLike[str]

_NO_FILE = (phrase("There is no such file"), phrase("Check the name and the folder"))
_CHOOSE_ELSEWHERE = phrase("Choose another folder or name")
_DISK_FULL = (phrase("The disk is full, so nothing was written"), phrase("Free some space, or save to another disk"))
_READ_ONLY = (phrase("The file or its folder is read-only, or in use, so nothing was written"), _CHOOSE_ELSEWHERE)
_NO_FOLDER = (phrase("Its folder does not exist"), phrase("Create the folder, or choose another"))
_WRITE_PROBLEMS = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EFBIG: _DISK_FULL,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
}


@contextmanager
def refusals_of(path: AnyPath) -> Iterator[None]:
    """Turns a reader's refusal into a `FileError` that names `path`."""
    try:
        yield
    except Refusal as refusal:
        raise FileError(path, refusal.cause, refusal.remedy, **refusal.values) from None


def read_bytes(path: AnyPath) -> bytes:
    """The contents of an ordinary file of at most 80 MiB."""
    note_file(Path(path))
    with refusals_of(path):
        try:
            return _read_ordinary(Path(path), 0)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise Refusal(*_NO_FILE) from None
        except OSError as error:
            if error.errno == errno.EINVAL:  # Windows, for a name with * or ? in it
                raise Refusal(*_NO_FILE) from None
            cause = phrase("It cannot be read ({reason})")
            raise Refusal(cause, phrase("Check that you may open it"), reason=error.strerror) from None


def _read_ordinary(path: Path, bytes_so_far: int) -> bytes:
    if not stat.S_ISREG(when_free(path.stat).st_mode):  # a pipe or a device might never end
        raise Refusal(phrase("It is a folder or a device, not a file"), phrase("Choose a file"))
    with when_free(lambda: path.open("rb")) as file:
        size_bytes = os.fstat(file.fileno()).st_size  # it may have been replaced during the wait
        check_bytes(bytes_so_far + size_bytes)
        return file.read(size_bytes)


class Neighbours:
    """The files that a model refers to. Only those in its own folder or below are ever opened."""

    def __init__(self, model: Path, model_bytes: int) -> None:
        self.model = model
        self._model_bytes = model_bytes
        self._texture_bytes = 0
        self._contents: dict[Path, bytes] = {}

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._contents)

    def leads_elsewhere(self, reference: str) -> bool:
        return self._inside(reference) is None

    def read(self, *spellings: str, is_texture: bool = False) -> bytes | None:
        """The first of these relative paths that can be read, if any.

        Data files share the model's limit. Each texture has its own, so that the figures show however many there are.
        """
        for path in filter(None, map(self._inside, spellings)):
            note_file(path)
            with suppress(OSError):
                if path not in self._contents and path.is_file():
                    data = _read_ordinary(path, 0 if is_texture else self._model_bytes)
                    self._contents[path] = data
                    if is_texture:
                        self._texture_bytes += len(data)
                        check_unpacked_bytes(self._texture_bytes)
                    else:
                        self._model_bytes += len(data)
            if path in self._contents:
                return self._contents[path]
        return None

    def _inside(self, reference: str) -> Path | None:
        reference = reference.replace("\\", "/")
        if re.match(r"/|[A-Za-z][A-Za-z0-9+.-]*:", reference):
            return None
        try:
            folder = self.model.resolve().parent
            path = _in_any_case(folder, folder / reference).resolve()
        except (OSError, ValueError, RuntimeError):  # a NUL in the name, or links in a loop
            return None
        return path if path.is_relative_to(folder) else None


def _in_any_case(folder: Path, path: Path) -> Path:
    """Finds `path` whatever its letter case, as Windows would."""
    parts = path.relative_to(folder).parts
    if ".." in parts or os.path.lexists(path):
        return path
    for part in parts:
        if folder.is_symlink() or not folder.is_dir():
            return path
        folder = min((each for each in folder.iterdir() if each.name.lower() == part.lower()), default=folder / part)
    return folder


def relative_path(path: AnyPath, folder: Path) -> str:
    """`path` relative to `folder`, with forward slashes. A path on another Windows drive stays absolute."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return Path(path).as_posix()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = phrase("The folder cannot be made ({reason})")
        raise FileError(folder, cause, phrase("Choose another folder"), reason=error.strerror) from None


@contextmanager
def write_errors_of(path: AnyPath) -> Iterator[None]:
    """Turns the system's refusal to write into a `FileError` that names `path`."""
    try:
        yield
    except OSError as error:
        other = (phrase("It cannot be written ({reason})"), _CHOOSE_ELSEWHERE)
        raise FileError(path, *_WRITE_PROBLEMS.get(error.errno or 0, other), reason=error.strerror) from None


def check_writable(path: AnyPath) -> None:
    """Raises the `FileError` that writing would, as far as that can be known beforehand."""
    with write_errors_of(path):
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            raise FileError(path, *_NO_FOLDER)
        if target.exists() and not target.is_file():
            raise FileError(path, phrase("It is a folder or a device, not a file"), _CHOOSE_ELSEWHERE)
        if not all(os.access(each, os.W_OK) for each in (target, target.parent) if each.exists()):
            raise FileError(path, *_READ_ONLY)


def write_safely(path: AnyPath, data: bytes | Iterable[bytes]) -> None:
    """Writes beside the target and then replaces it, so a failure leaves the old file whole."""
    check_writable(path)
    with write_errors_of(path):
        target = Path(os.path.realpath(path))  # saving through a link must not replace the link
        _replace(target, data, target.stat().st_mode if target.exists() else None)


def _replace(target: Path, data: bytes | Iterable[bytes], old_mode: int | None) -> None:
    temporary = target.with_name(f".open4wd-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.writelines([data] if isinstance(data, bytes | bytearray) else data)
            file.flush()
            os.fsync(file.fileno())
        if old_mode is not None:
            with suppress(OSError):  # some file systems have no modes
                temporary.chmod(stat.S_IMODE(old_mode))
        when_free(lambda: temporary.replace(target))
    finally:
        with suppress(OSError):
            temporary.unlink()
