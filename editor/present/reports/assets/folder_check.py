"""Puts assets through the gate as rows of the table, paired with an earlier release if there is one."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from bake.assets.compare import FileChange, Subject
from bake.loading.builtins import ASSET_IDS, is_builtin
from bake.loading.references import is_vehicle
from bake.qa.checks import CheckTarget
from bake.qa.gate import Gate, file_of
from bake.qa.rule_files import RuleFiles
from bake.support.errors import phrase
from bake.support.processes import map_in_order
from editor.present.reports.assets.entries import AssetEntry, CheckOrder, check_entry, failure_entry
from editor.present.words.references import short_name

STAGE = phrase("Verifying")


@dataclass(frozen=True)
class Scope:
    """A scope says what the window checks. `folder` is None for the builtins."""

    folder: Path | None = None
    named: RuleFiles = field(default_factory=RuleFiles)
    earlier: Path | None = None

    def open(self) -> "FolderCheck":
        return FolderCheck(Gate([str(self.folder)] if self.folder else ASSET_IDS, self.named, self.earlier))


class FolderCheck:
    """`bake` is for what is not put to admission: vehicles and, with `has_options`, every model."""

    def __init__(
        self,
        gate: Gate,
        strict: bool = False,
        bake: Callable[[str], Subject] | None = None,
        has_options: bool = False,
    ) -> None:
        self.gate = gate
        self._strict = strict
        has_one_source = len({target.folder for target in gate.targets}) == 1
        self._jobs = []
        for target in gate.targets:
            pairing = None
            if gate.earlier:
                file, before = gate.pairs[target.reference]
                pairing = FileChange(file, "same" if before else "added", before, file_of(target.reference))
            name = target.name if has_one_source else target.reference
            shown = replace(target, name=short_name(name) if is_builtin(name) else name)
            self._jobs.append(CheckOrder(shown, pairing, bake if has_options or is_vehicle(target.reference) else None))
        for file, path in gate.gone.items():
            self._jobs.append(CheckOrder(CheckTarget(file, str(path)), FileChange(file, "removed", path, None)))
        self.count = len(self._jobs)

    def entries(
        self, work: Callable[[CheckOrder], AssetEntry] = check_entry, stage: str = STAGE, jobs: int | None = None
    ) -> Generator[AssetEntry, None, None]:
        """Yields the files that are there, then those that a catalogue or the earlier release has."""
        with closing(map_in_order(work, self._jobs, stage, failure_entry, jobs)) as examined:
            for target, entry in zip(self.gate.targets, examined, strict=False):
                yield replace(self.gate.judge(target, entry), strict=self._strict)
            missing = list(self.gate.missing_checks())
            removed = {entry.name: entry for entry in examined}
        for check in missing:
            entry = removed.get(check.name) or AssetEntry(check.name, check.reference)
            yield replace(entry, **vars(replace(check, type=check.type or entry.type)))
