"""Checks the builtins or a folder, one asset at a time. Loads no Qt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bake.assets.admission import Catalogue, assets_below, read_catalogue
from bake.assets.compare import compare_folders
from bake.loading import builtins
from bake.support.errors import FileError
from editor.builtins.entries import Entry, check_asset
from editor.words.references import short_name


@dataclass(frozen=True)
class Scope:
    """What to check. `folder` is None for the builtins. Without `catalogue`, one that lies in the folder is used."""

    folder: Path | None = None
    catalogue: Path | None = None
    earlier: Path | None = None


class FolderCheck:
    """Lists its files when made. `problem` says why a catalogue could not be used."""

    def __init__(self, scope: Scope) -> None:
        self._folder = scope.folder or builtins.BUILTINS_FOLDER
        self._earlier = scope.earlier
        self.references: dict[Path, tuple[str, str]]  # each file's name in the table, and how to open it
        if scope.folder is None:
            self.references = {builtins.builtin_path(each): (short_name(each), each) for each in builtins.ASSET_IDS}
        else:
            paths = assets_below(scope.folder)
            self.references = {path: (path.relative_to(scope.folder).as_posix(), str(path)) for path in paths}
        self.catalogue: Catalogue | None = None
        self.problem: FileError | None = None
        beside = self._folder / builtins.CATALOGUE_PATH.name
        if scope.catalogue or beside.is_file():
            try:
                self.catalogue = read_catalogue(scope.catalogue or beside)
            except FileError as error:
                self.problem = error
        names = {path.relative_to(self._folder) for path in self.references}
        if scope.earlier:
            names |= {path.relative_to(scope.earlier) for path in assets_below(scope.earlier)}
        self.count = len(names)

    def entries(self) -> Iterator[Entry]:
        if self._earlier is None:
            for name, reference in self.references.values():
                yield check_asset(name, reference, self.catalogue)[0]
            return
        for change in compare_folders(self._earlier, self._folder):
            path = change.after or change.before
            assert path is not None
            name, reference = self.references.get(path, (change.name, str(path)))
            entry = replace(check_asset(name, reference, self.catalogue)[0], change=change)
            yield entry if change.after else replace(entry, status=None, hash_status=None, findings=())
