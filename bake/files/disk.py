"""Reading a file within the limits, and writing without risk to the old file."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

from bake.files.limits import Refusal, check_bytes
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
    """Reads an ordinary file of at most 80 MiB. Raises `FileError` for anything else."""
    note_file(Path(path))
    with refusals_of(path):
        try:
            return read_ordinary_file(Path(path), 0)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise Refusal(*_NO_FILE) from None
        except OSError as error:
            if error.errno == errno.EINVAL:  # Windows, for a name with * or ? in it
                raise Refusal(*_NO_FILE) from None
            raise read_error(path, error) from None


def read_error(path: AnyPath, error: OSError) -> FileError:
    cause = phrase("It cannot be read ({reason})")
    return FileError(path, cause, phrase("Check that you may open it"), reason=error.strerror)


def read_ordinary_file(path: Path, bytes_so_far: int) -> bytes:
    """Raises `Refusal` if the file and `bytes_so_far` together pass the limit, and `OSError` as it comes."""
    if not stat.S_ISREG(when_free(path.stat).st_mode):  # a pipe or a device might never end
        raise Refusal(phrase("It is a folder or a device, not a file"), phrase("Choose a file"))
    with when_free(lambda: path.open("rb")) as file:
        size_bytes = os.fstat(file.fileno()).st_size  # it may have been replaced during the wait
        check_bytes(bytes_so_far + size_bytes)
        return file.read(size_bytes)


def relative_path(path: AnyPath, folder: Path) -> str:
    """Spells `path` from `folder`, with forward slashes. A path on another Windows drive stays absolute."""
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
        temporary = target.with_name(f".open4wd-{os.urandom(6).hex()}.tmp")
        try:
            with temporary.open("xb") as file:
                file.writelines([data] if isinstance(data, bytes | bytearray) else data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # there may be no old file, and some file systems have no modes
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
            when_free(lambda: temporary.replace(target))
        finally:
            with suppress(OSError):
                temporary.unlink()
