"""What one kind of file supplies to the lifecycle: how to read and write itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bake.model.findings import Finding
from bake.support.errors import phrase
from editor.files.version import FileVersion
from editor.ui.documents.recovery import Autosave
from editor.ui.widgets import dialogs
from editor.ui.worker import Worker

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Opened(Generic[T]):
    """Holds a value and where it came from. One that was made or pushed, and not read, needs only a title."""

    value: T
    title: str
    reference: str = ""  # the path or builtin id
    file: FileVersion | None = None  # what Save may write again; not a builtin, nor a modelling program's export
    followed: tuple[Path, ...] = ()  # other files to watch
    warnings: tuple[Finding, ...] = ()  # about the file, where the value cannot carry them


@dataclass(frozen=True)
class SaveRequest(Generic[T]):
    """Holds the document as it stands when the user asks to save or export it."""

    value: T
    reference: str
    path: Path | None  # its own file
    asks_name: bool
    window: QWidget  # the parent of any dialog
    worker: Worker  # for anything slow that a question depends on

    def choose_path(self, title: str, first_name: str, kind: str, suffix: str) -> Path | None:
        """Returns the document's own file, or asks for one if it has none or this is Save As."""
        if self.path and not self.asks_name:
            return self.path
        return dialogs.ask_save_path(self.window, title, self.path or first_name, kind, suffix)


@dataclass(frozen=True)
class Encoded:
    data: bytes
    message: str = phrase("Saved {name}")
    is_final: bool = True  # False if the next Save should not write the same file unasked


@dataclass(frozen=True)
class Destination(Generic[T]):
    """Says where and how to save. `encode` is given the value and `path`, on a worker."""

    path: Path
    encode: Callable[[T, Path], Encoded]


class Format(ABC, Generic[T]):
    """Reads and writes one kind of file. Reading and encoding run on a worker, and raise `FileError`."""

    kind: str  # names its autosaves
    suffix: str  # of a file that holds what `autosave_bytes` gives

    @abstractmethod
    def read(self, reference: str) -> Opened[T]:
        """Reads an absolute path or a builtin id."""

    @abstractmethod
    def destination(self, request: SaveRequest[T]) -> Destination[T] | None:
        """Settles where and how to save, after any questions. Returns None if the user cancels."""

    @abstractmethod
    def autosave_bytes(self, value: T, folder: Path) -> bytes:
        """Encodes the value for a file in `folder`. Any value must survive this, errors and all."""

    def read_autosave(self, autosave: Autosave) -> Opened[T]:
        with autosave.as_file(self.suffix) as copy:
            return Opened(self.read(str(copy)).value, autosave.title, autosave.reference, autosave.origin_version())

    def is_modified(self, value: T, saved: T | None, path: Path | None) -> bool:
        """Tells whether there is work to lose. `saved` is None for recovered work."""
        return value != saved
