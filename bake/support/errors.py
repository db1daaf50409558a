"""The one exception for a file that cannot be read or written."""

import errno
from collections.abc import Callable
from os import PathLike

from bake.support.printable import printable


def phrase(text: str) -> str:
    """Marks a literal for Qt's `lupdate` and returns it as it is. A front end translates it when it shows it."""
    return text


class FileError(Exception):
    """Names the file, the cause and the way out.

    `cause` and `remedy` are `phrase` templates, without a closing full stop, that `values` fill in.
    """

    def __init__(self, file: str | PathLike[str], cause: str, remedy: str, **values: object) -> None:
        super().__init__(file, cause, remedy)
        self.file, self.cause, self.remedy, self.values = str(file), cause, remedy, values

    def describe(self, translate: Callable[[str], str] = phrase) -> str:
        """One line, whatever the file's name or the values hold."""
        cause, remedy = (translate(text).format(**self.values) for text in (self.cause, self.remedy))
        line = translate(phrase("{file}: {cause}. {remedy}.")).format(file=self.file, cause=cause, remedy=remedy)
        return printable(line)

    def __str__(self) -> str:
        return self.describe()


def machine_error(subject: str, error: BaseException) -> FileError | None:
    """Words a failure that lies with the computer or the installation. None for any other, which is a bug."""
    if isinstance(error, MemoryError):
        return FileError(subject, phrase("It ran out of memory"), phrase("Close other programs, or reduce the model"))
    if isinstance(error, ImportError):
        cause = phrase("A library that it needs is missing or does not load ({reason})")
        return FileError(subject, cause, phrase("Install the editor again"), reason=str(error).strip()[:200])
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return FileError(error.filename or subject, phrase("The disk is full"), phrase("Free some space"))
    if isinstance(error, OSError) and error.strerror:
        cause = phrase("The system refused ({reason})")
        return FileError(error.filename or subject, cause, phrase("Mend that, and try again"), reason=error.strerror)
    return None
