"""Finds and reads rule files. Each applies to its own folder and all below it, wherever a check starts."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from bake.files.disk import AnyPath
from bake.support.errors import FileError

CATALOGUE_NAME, BUDGETS_NAME, SIGNOFFS_NAME = RULE_NAMES = ("catalogue.json", "budgets.json", "signoffs.json")
LEAST_LIKENESS = 0.85  # "catalog.json" and "budgets.json.txt" reach it, and "widgets.json" does not
Rules = TypeVar("Rules")


@dataclass(frozen=True)
class RuleFiles:
    """Each file that the user named takes the place of those that the gate would find."""

    catalogue: Path | None = None
    budgets: Path | None = None
    signoffs: Path | None = None


def full_path(path: AnyPath) -> Path:
    """Makes a path absolute without following links, so that a linked file keeps the rules of the folder it is in."""
    return Path(os.path.normpath(Path(path).absolute()))


def paths_above(path: AnyPath, name: str) -> Iterator[Path]:
    """Yields the places where a rule file would apply to `path`, nearest first, as far up as a repository's root."""
    for folder in full_path(path).parents:
        yield folder / name
        if os.path.lexists(folder / ".git"):
            return


def near_misses(files: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    """Yields each file that is named almost as a rule file which its folder lacks, and that name."""
    for file in files:
        for name in get_close_matches(file.name.lower(), RULE_NAMES, 1, LEAST_LIKENESS):
            if not file.with_name(name).exists():
                yield file, name


class RuleReader:
    """Reads each rule file once. `files` has what each holds, and `unusable` the reasons why some hold nothing."""

    def __init__(self) -> None:
        self.files: dict[Path, Any] = {}
        self.unusable: list[FileError] = []

    def read(self, named: Path | None, places: Iterable[Path], read: Callable[[Path], Rules]) -> dict[Path, Rules]:
        """Reads the file that the user named, or else those that exist among `places`."""
        paths = [named] if named else [path for path in places if os.path.lexists(path)]
        for path in paths:
            try:
                if path not in self.files:
                    self.files[path] = read(path)
            except FileError as error:
                self.files[path] = None
                self.unusable.append(error)
        return {path: self.files[path] for path in paths if self.files[path] is not None}
