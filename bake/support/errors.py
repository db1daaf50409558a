"""Errors that are worded for the user, in English or in translation."""

import errno
from collections.abc import Callable
from os import PathLike

from bake.support.printable import printable_line


def phrase(text: str) -> str:
    """Marks a literal for Qt's `lupdate` and returns it as it is. A front end translates it when it shows it."""
    return text


class TranslatableError(Exception):
    """The `cause` is a `phrase` template that `values` fill in. A value may itself be such an error."""

    def __init__(self, cause: str, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.values = cause, values

    def describe(self, translate: Callable[[str], str] = phrase) -> str:
        return self._fill_in(self.cause, translate)

    def _fill_in(self, template: str, translate: Callable[[str], str]) -> str:
        inner = {
            key: each.describe(translate) for key, each in self.values.items() if isinstance(each, TranslatableError)
        }
        return translate(template).format_map(self.values | inner)

    def __str__(self) -> str:
        return self.describe()


class FileError(TranslatableError):
    """The error names the file, the cause and the way out. The last two are templates without a closing full stop."""

    def __init__(self, file: str | PathLike[str], cause: str, remedy: str, **values: object) -> None:
        super().__init__(cause, **values)
        self.file, self.remedy = str(file), remedy
        self.args = file, cause, remedy  # from which pickle makes it again

    def describe(self, translate: Callable[[str], str] = phrase) -> str:
        """Returns one line, whatever the file's name or the values hold."""
        cause, remedy = self._fill_in(self.cause, translate), self._fill_in(self.remedy, translate)
        line = translate(phrase("{file}: {cause}. {remedy}.")).format(file=self.file, cause=cause, remedy=remedy)
        return printable_line(line)


def machine_error(subject: str, error: BaseException) -> FileError | None:
    """Words a failure that lies with the computer or the installation. Any other is a bug, and gives None."""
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


def as_file_error(reference: str, error: Exception) -> FileError:
    """In a batch, even a fault of the editor's must not cost the other files their turn."""
    if isinstance(error, FileError):
        return FileError(error.file, error.cause, error.remedy, **error.values)  # a traceback would hold the model
    if ordinary := machine_error(reference, error):
        return ordinary
    cause = phrase("It could not be baked ({problem})")
    return FileError(reference, cause, phrase("Please report this, with the file"), problem=repr(error))


def crash_error(reference: str) -> FileError:
    cause = phrase("The process that was baking it ended, perhaps for lack of memory")
    return FileError(reference, cause, phrase("Try it alone with `open4wd inspect`"))
