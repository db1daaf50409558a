"""The one exception for a file that cannot be read or written."""

from collections.abc import Callable
from os import PathLike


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
        return "".join(
            " " if character < " " or character in "\x7f\x85\u2028\u2029" else character for character in line
        )

    def __str__(self) -> str:
        return self.describe()
