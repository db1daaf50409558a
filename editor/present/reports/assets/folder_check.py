"""Puts assets through the gate as rows of the table, paired with an earlier release if there is one."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from bake.assets.catalogue import assets_below, no_assets
from bake.assets.compare import FileChange, Subject
from bake.assets.gate import CheckTarget, Gate, RuleFiles
from bake.loading.builtins import ASSET_IDS, builtin_path, is_builtin
from bake.support.errors import phrase
from bake.support.processes import map_in_order
from bake.vehicle import is_vehicle
from editor.present.reports.assets.entries import AssetEntry, CheckOrder, check_for_table, failure_entry
from editor.present.words.references import short_name

STAGE = phrase("Verifying")


@dataclass(frozen=True)
class Scope:
    """A scope says what the window checks. `folder` is None for the builtins."""

    folder: Path | None = None
    named: RuleFiles = field(default_factory=RuleFiles)
    earlier: Path | None = None

    def open(self) -> "FolderCheck":
        return FolderCheck(Gate([str(self.folder)] if self.folder else ASSET_IDS, self.named), self.earlier)


class FolderCheck:
    """`bake` is for what is not put to admission: vehicles and, with `has_options`, every model."""

    def __init__(
        self,
        gate: Gate,
        earlier: Path | None = None,
        strict: bool = False,
        bake: Callable[[str], Subject] | None = None,
        has_options: bool = False,
    ) -> None:
        self.gate = gate
        self._strict = strict
        unpaired = assets_below(earlier) if earlier else {}
        if earlier and not unpaired:
            raise no_assets(earlier)
        has_one_source = len({target.folder for target in gate.targets}) == 1
        self._jobs = []
        for target in gate.targets:
            path = builtin_path(target.reference) if target.reference in ASSET_IDS else Path(target.reference)
            pairing = None
            if earlier:
                file = target.name if target.folder else path.name
                before = unpaired.pop(file, None)
                pairing = FileChange(file, "same" if before else "added", before, path)
            name = target.name if has_one_source else target.reference
            shown = replace(target, name=short_name(name) if is_builtin(name) else name)
            self._jobs.append(CheckOrder(shown, pairing, bake if has_options or is_vehicle(target.reference) else None))
        is_whole_release = not gate.targets or any(target.folder for target in gate.targets)
        if is_whole_release or tuple(target.reference for target in gate.targets) == ASSET_IDS:
            for file, path in unpaired.items():
                self._jobs.append(CheckOrder(CheckTarget(file, str(path)), FileChange(file, "removed", path, None)))
        self.count = len(self._jobs)

    def entries(
        self, work: Callable[[CheckOrder], AssetEntry] = check_for_table, stage: str = STAGE, jobs: int | None = None
    ) -> Generator[AssetEntry, None, None]:
        """Yields the files that are there, then those that only the earlier release has, then other missing ones."""
        with closing(map_in_order(work, self._jobs, stage, failure_entry, jobs)) as examined:
            for target, entry in zip(self.gate.targets, examined, strict=False):
                yield replace(self.gate.judge(target, entry), strict=self._strict)
            missing = {check.reference: check for check in self.gate.missing_checks()}
            references = {check.name: reference for reference, check in missing.items()}
            for entry in examined:
                check = missing.pop(references.get(entry.name, ""), None)
                yield replace(entry, **vars(check)) if check else entry
        yield from (AssetEntry(**vars(check)) for check in missing.values())
