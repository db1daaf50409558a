"""Tells whether a file still holds what the editor read or wrote."""

from dataclasses import dataclass
from pathlib import Path

from bake.files.disk import read_bytes
from bake.model import canonical
from bake.support.errors import FileError


@dataclass(frozen=True)
class FileVersion:
    path: Path
    sha256: str

    @staticmethod
    def on_disk(path: Path) -> "FileVersion":
        """Hashes a file. Call it before reading the file, so that a write in between counts as a change."""
        return FileVersion(path, canonical.sha256(read_bytes(path)))

    def is_outdated(self) -> bool:
        """Compares contents, so a touch is no change. Nor is a deletion, which leaves nothing to overwrite."""
        try:
            return FileVersion.on_disk(self.path) != self
        except FileError:
            return self.path.is_file()
