"""The files beside a model: its buffers, textures, material files and libraries."""

import os
import re
from contextlib import suppress
from pathlib import Path

from bake.files.disk import read_ordinary_file
from bake.files.limits import check_unpacked_bytes
from bake.files.stamps import note_file


class Neighbours:
    """Reads the files that a model refers to. Only those in its own folder or below are ever opened."""

    def __init__(self, model: Path, model_bytes: int) -> None:
        self.model = model
        self._model_bytes = model_bytes
        self._texture_bytes = 0
        self._contents: dict[Path, bytes] = {}

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._contents)

    def leads_elsewhere(self, reference: str) -> bool:
        return self._path_inside(reference) is None

    def read(self, *spellings: str, is_texture: bool = False) -> bytes | None:
        """Reads the first of these relative paths that can be read, if any.

        Data files share the model's limit. Each texture has its own, so that the figures show however many there are.
        """
        for path in filter(None, map(self._path_inside, spellings)):
            note_file(path)
            with suppress(OSError):
                if path not in self._contents and path.is_file():
                    data = read_ordinary_file(path, 0 if is_texture else self._model_bytes)
                    self._contents[path] = data
                    if is_texture:
                        self._texture_bytes += len(data)
                        check_unpacked_bytes(self._texture_bytes)
                    else:
                        self._model_bytes += len(data)
            if path in self._contents:
                return self._contents[path]
        return None

    def _path_inside(self, reference: str) -> Path | None:
        reference = reference.replace("\\", "/")
        if re.match(r"/|[A-Za-z][A-Za-z0-9+.-]*:", reference):
            return None
        try:
            folder = self.model.resolve().parent
            path = _find_in_any_case(folder, folder / reference).resolve()
        except (OSError, ValueError, RuntimeError):  # a NUL in the name, or links in a loop
            return None
        return path if path.is_relative_to(folder) else None


def _find_in_any_case(folder: Path, path: Path) -> Path:
    """Finds `path` whatever its letter case, as Windows would."""
    parts = path.relative_to(folder).parts
    if ".." in parts or os.path.lexists(path):
        return path
    for part in parts:
        if folder.is_symlink() or not folder.is_dir():
            return path
        folder = min((each for each in folder.iterdir() if each.name.lower() == part.lower()), default=folder / part)
    return folder
