"""The QA gate: admission, then the catalogue, budgets and sign-offs. The commands and the window all go through it."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from bake.assets.budgets import over_budget, read_budgets
from bake.assets.catalogue import Catalogue, assets_below, no_assets
from bake.assets.checks import Check, HashStatus, crash_error, examine
from bake.assets.signoffs import SIGNOFFS_NAME, Signoff, add_signoff, read_signoffs, remove_signoff
from bake.loading.builtins import CATALOGUE_PATH, is_builtin
from bake.model.findings import Finding
from bake.support.errors import FileError, phrase
from bake.support.processes import map_in_order
from resources import FOLDER

BUILTIN_BUDGETS_PATH = FOLDER / "budgets.json"
Rules = TypeVar("Rules")
Checked = TypeVar("Checked", bound=Check)


@dataclass(frozen=True)
class RuleFiles:
    """Each file that the user named takes the place of those that the gate would find."""

    catalogue: Path | None = None
    budgets: Path | None = None
    signoffs: Path | None = None


@dataclass(frozen=True)
class CheckTarget:
    """`name` is the file's path below `folder`, if it was found in one."""

    name: str
    reference: str
    folder: Path | None = None


@dataclass
class GateVerdict:
    """Counts checks as they come. `problems` is the number of empty folders and of rule files that are unusable."""

    strict: bool = False
    problems: int = 0
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, check: Check) -> None:
        self.counts["checked"] += 1
        self.counts["failed"] += not check.passes(self.strict)
        self.counts[check.status or "none"] += 1
        self.counts["unlisted"] += check.hash_status in ("unlisted", "renamed")
        self.counts["over budget"] += check.is_over_budget
        self.counts["warnings"] += len(check.open_warnings)
        self.counts["signed off"] += len(check.warnings) - len(check.open_warnings)

    @property
    def passes(self) -> bool:
        return self.counts["checked"] > 0 and not (self.problems or self.counts["failed"])


def examine_target(target: CheckTarget) -> Check:
    return examine(target.name, target.reference)[0]


def crash_check(target: CheckTarget) -> Check:
    return Check(target.name, target.reference, "unreadable", error=crash_error(target.reference))


class Gate:
    """Lists the files and reads the rules when made. What goes wrong there is in `empty` and `unusable`.

    A folder is judged by the `catalogue.json` and `budgets.json` in it, and a builtin by those that ship. Sign-offs are
    in a `signoffs.json` beside the file, or in any folder between it and the one that is checked.
    """

    def __init__(self, paths: Sequence[str], named: RuleFiles) -> None:
        self.named = named
        self.empty: list[FileError] = []
        self.unusable: list[FileError] = []
        self.rules: dict[Path, Any] = {}  # each rule file in use, and what it holds
        self._whole: dict[Catalogue, Path] = {}  # those that are checked against a folder, so must be there in full
        self._present: set[tuple[Catalogue, str]] = set()
        targets: dict[str, CheckTarget] = {}
        for path in paths:
            for target in self._targets_of(path):
                targets.setdefault(target.reference, target)
        self.targets = list(targets.values())
        for target in self.targets:
            self._read(self._budgets_path(target), read_budgets)
            self._signoffs(target)
            catalogue = self._catalogue(target)
            if catalogue and (listing := catalogue.listing_of(target.name)):
                self._present.add((catalogue, listing["id"]))

    def _targets_of(self, path: str) -> list[CheckTarget]:
        if is_builtin(path) or not Path(path).is_dir():
            return [CheckTarget(path, path)]
        folder = Path(path)
        if catalogue := self._catalogue(CheckTarget("", path, folder)):
            self._whole.setdefault(catalogue, folder)
        targets = [CheckTarget(name, str(file), folder) for name, file in assets_below(folder).items()]
        if not targets:
            self.empty.append(no_assets(path))
        return targets

    def _read(self, path: Path | None, read: Callable[[Path], Rules]) -> Rules | None:
        if path is not None and path not in self.rules:
            try:
                self.rules[path] = read(path)
            except FileError as error:
                self.rules[path] = None
                self.unusable.append(error)
        rules: Rules | None = None if path is None else self.rules[path]
        return rules

    @staticmethod
    def _find_rule_file(target: CheckTarget, shipped: Path) -> Path | None:
        if target.folder is None:
            return shipped if is_builtin(target.reference) else None
        path = target.folder / shipped.name
        return path if path.exists() else None

    def _catalogue(self, target: CheckTarget) -> Catalogue | None:
        return self._read(self.named.catalogue or self._find_rule_file(target, CATALOGUE_PATH), Catalogue)

    def _budgets_path(self, target: CheckTarget) -> Path | None:
        return self.named.budgets or self._find_rule_file(target, BUILTIN_BUDGETS_PATH)

    def _signoff_paths(self, target: CheckTarget) -> list[Path]:
        """Lists the files that may hold the target's sign-offs, nearest first. They need not exist."""
        if self.named.signoffs:
            return [self.named.signoffs]
        if is_builtin(target.reference):
            return []
        if target.folder is None:
            return [Path(target.reference).parent / SIGNOFFS_NAME]
        return [target.folder / parent / SIGNOFFS_NAME for parent in Path(target.name).parents]

    def _signoffs(self, target: CheckTarget) -> list[Signoff]:
        paths = [path for path in self._signoff_paths(target) if path.exists() or self.named.signoffs]
        return [each for path in paths for each in self._read(path, read_signoffs) or ()]

    def _apply_catalogue(self, target: CheckTarget, check: Checked) -> Checked:
        catalogue = self._catalogue(target)
        if catalogue is None:
            return check
        listing = catalogue.listing_of(target.name)
        if listing is None and (twins := catalogue.with_bytes(check.hashes["sha256"])):
            listing = next((each for each in twins if (catalogue, each["id"]) not in self._present), None)
            if listing is not None:  # a renamed file stands for one entry, and a mere copy for none
                self._present.add((catalogue, listing["id"]))
                renamed = Finding("warning", "catalogue-renamed", None, {"other": listing["id"]})
                return replace(check, findings=(*check.findings, renamed), hash_status="renamed", listing=listing)
        mismatch = catalogue.mismatch(listing, check.hashes, check.digest, check.used.get("max_mass_g"))
        if mismatch is None:
            return replace(check, hash_status="match", listing=listing)
        hash_status: HashStatus = "unlisted" if listing is None else "mismatch"
        return replace(
            check,
            status="stale" if check.status == "stale" else "refused",
            findings=(*check.findings, mismatch),
            hash_status=hash_status,
            listing=listing,
        )

    def with_signoffs(self, target: CheckTarget, check: Checked) -> Checked:
        file = Path(target.reference).name
        signoffs = (each for each in self._signoffs(target) if each.digest == check.digest or each.file == file)
        return replace(check, signoffs=tuple(signoffs))

    def judge(self, target: CheckTarget, check: Checked) -> Checked:
        """Applies the rules to a file that has been examined."""
        if check.hashes:
            check = self._apply_catalogue(target, check)
        if check.listing and (catalogue := self._catalogue(target)):
            check = replace(check, findings=(*check.findings, *catalogue.warnings(check.listing)))
        budgets = self._read(self._budgets_path(target), read_budgets) or {}
        limits = budgets.get(check.type or "", {})
        check = replace(check, findings=(*check.findings, *over_budget(check.used, limits)), limits=limits)
        return self.with_signoffs(target, check)

    def missing_checks(self) -> Iterator[Check]:
        """Yields a check for each catalogue entry that has no file. Ask once every target has been judged."""
        for catalogue, folder in self._whole.items():
            for name, listing in catalogue.listings.items():
                if (catalogue, listing["id"]) not in self._present:
                    finding = Finding("error", "catalogue-missing", None, {"name": listing["id"]})
                    file = f"{name}.glb"
                    asset_type = str(listing["type"]) if "type" in listing else None
                    yield Check(file, str(folder / file), "missing", asset_type, (finding,), listing=listing)

    def checks(self, jobs: int | None = None) -> Generator[Check, None, None]:
        """Yields a check for each target in order, then one for each missing file."""
        with closing(map_in_order(examine_target, self.targets, phrase("Verifying"), crash_check, jobs)) as examined:
            for target, check in zip(self.targets, examined, strict=True):
                yield self.judge(target, check)
        yield from self.missing_checks()

    def verdict(self, strict: bool, checks: Iterable[Check] = ()) -> GateVerdict:
        verdict = GateVerdict(strict, len(self.empty) + len(self.unusable))
        for check in checks:
            verdict.add(check)
        return verdict

    def sign_off(self, target: CheckTarget, check: Check, warning: Finding, reason: str) -> Path:
        """Stores a sign-off in the nearest file for them, or else in a new one beside the asset, and returns it."""
        paths = self._signoff_paths(target)
        if not paths or check.digest is None:
            cause = phrase("Only a file that bakes can be signed off, and no builtin")
            raise FileError(target.reference, cause, phrase("Bake it to a file first"))
        path = next((each for each in paths if each.exists()), paths[0])
        signoff = Signoff(
            file=Path(target.reference).name,
            code=warning.code,
            node=warning.node,
            reason=reason.strip(),
            date=date.today().isoformat(),
            digest=check.digest,
        )
        add_signoff(path, signoff)
        self.rules[path] = read_signoffs(path)
        return path

    def withdraw(self, target: CheckTarget, signoff: Signoff) -> None:
        for path in filter(Path.exists, self._signoff_paths(target)):
            remove_signoff(path, signoff)
            self.rules[path] = read_signoffs(path)
