"""The QA gate: admission, the catalogue, budgets, the baseline and sign-offs, for the commands and the window."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from itertools import chain
from pathlib import Path, PurePath

from bake.assets.catalogue import Catalogue, assets_below, files_below, listed_name, longest_ending, no_assets
from bake.assets.saving import DIGEST_KEY
from bake.files.stamps import Stamp, stamp
from bake.loading.builtins import ASSET_IDS, CATALOGUE_PATH, PREFIX, builtin_path, is_builtin
from bake.loading.load import root_extras
from bake.model.findings import Finding
from bake.qa.baseline import Baseline
from bake.qa.budgets import Budgets, over_budget, read_budgets, strictest_limits
from bake.qa.checks import Check, Checked, CheckTarget, crash_check, examine_target
from bake.qa.listings import Listings
from bake.qa.rule_files import (
    BUDGETS_NAME,
    CATALOGUE_NAME,
    RULE_NAMES,
    SIGNOFFS_NAME,
    RuleFiles,
    RuleReader,
    full_path,
    near_misses,
    paths_above,
)
from bake.qa.signoffs import CHANGE_CODES, Signoff, add_signoff, read_signoffs, remove_signoff
from bake.support.errors import FileError, phrase
from bake.support.processes import map_in_order
from resources import FOLDER

BUILTIN_BUDGETS_PATH = FOLDER / BUDGETS_NAME


@dataclass
class GateVerdict:
    """Counts checks as they come. `problems` is the number of empty folders and of rule files that are unusable."""

    strict: bool = False
    problems: int = 0
    near_misses: Sequence[tuple[Path, str]] = ()
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, check: Check) -> None:
        passes = check.passes(self.strict)
        self.counts["checked"] += 1
        self.counts["failed"] += not passes
        self.counts[check.status or "none"] += not passes
        self.counts["unlisted"] += check.hash_status in ("unlisted", "renamed")
        self.counts["no rules"] += bool(check.hashes) and not (check.hash_status or check.limits or check.change_digest)
        self.counts["warnings"] += len(check.open_warnings)
        self.counts["signed off"] += sum(bool(check.signoff_of(each)) for each in check.findings)
        self.counts.update({each.code for each in check.findings if not check.signoff_of(each)} - {check.status})

    @property
    def passes(self) -> bool:
        return self.counts["checked"] > 0 and not (self.problems or self.counts["failed"])


def file_of(reference: str) -> Path:
    return builtin_path(reference) if reference in ASSET_IDS else Path(reference)


class Gate:
    """Lists the files, and reads the rules and the baseline, when made. What goes wrong is in `empty` and `unusable`.

    A file is judged by the rule files beside it and in each folder above it, and a builtin by those that ship.
    """

    def __init__(
        self, paths: Sequence[str], named: RuleFiles, earlier: Path | None = None, jobs: int | None = None
    ) -> None:
        self.named = named
        self.earlier = earlier
        self.checked_at = datetime.now().astimezone()
        self.empty: list[FileError] = []
        self._reader = RuleReader()
        self.rules, self.unusable = self._reader.files, self._reader.unusable
        self._paths = [path for path in paths if not is_builtin(path)]
        self._folders = [Path(path) for path in self._paths if Path(path).is_dir()]
        self._stamps = self._take_stamps()
        self._listings = Listings()
        self._heirs: dict[Signoff, Path] = {}
        targets: dict[str, CheckTarget] = {}
        for path in paths:
            for target in self._targets_of(path):
                targets.setdefault(target.reference, target)
        self.targets = list(targets.values())
        for target in self.targets:
            self._budgets(target.reference)
            self._signoffs(target.reference)
        nearby = [file for folder in self._folders for file in files_below(folder)]
        nearby += [file for folder in {Path(path).parent for path in self._paths} for file in folder.glob("*.json*")]
        in_use = set(map(full_path, self.rules))
        self.near_misses = sorted(near_misses(set(map(full_path, nearby)) - in_use))
        self.pairs: dict[str, tuple[str, Path | None]] = {}  # by reference: the name and the file in the baseline
        self.gone: dict[str, Path] = {}
        self._baseline = self._read_baseline(earlier, tuple(paths) == ASSET_IDS, jobs) if earlier else None

    def _take_stamps(self) -> dict[Path, Stamp]:
        files = [path for path in vars(self.named).values() if path]
        files += [file for path in self._paths for name in RULE_NAMES for file in paths_above(path, name)]
        for folder in (*self._folders, *filter(None, [self.earlier])):
            files += [file for file in files_below(folder) if file.suffix.lower() == ".glb" or file.name in RULE_NAMES]
        return {full_path(file): known for file in files if (known := stamp(file))}

    def is_out_of_date(self) -> bool:
        """Tells whether a file in a checked folder or the baseline, or a rule file, has come, gone or changed since."""
        with suppress(FileError):
            return self._take_stamps() != self._stamps
        return True

    def _targets_of(self, path: str) -> list[CheckTarget]:
        folder = Path(path) if Path(path) in self._folders else None
        found = assets_below(folder).items() if folder else ()
        targets = (
            [CheckTarget(name, str(file), folder) for name, file in found] if folder else [CheckTarget(path, path)]
        )
        if not targets:
            self.empty.append(no_assets(path))
        if is_builtin(path) or (self.named.catalogue and not folder):
            for catalogue in self._reader.read(self.named.catalogue, [CATALOGUE_PATH], Catalogue).values():
                self._listings.add_file(catalogue, path)
            return targets
        start = full_path(path)
        below = [file for file in self._stamps if file.name == CATALOGUE_NAME and file.is_relative_to(start)]
        places = [*sorted(below, reverse=True), *paths_above(path, CATALOGUE_NAME)]
        for file, catalogue in self._reader.read(self.named.catalogue, places, Catalogue).items():
            self._listings.add_path(catalogue, full_path(file).parent, bool(self.named.catalogue), Path(path), targets)
        return targets

    def _read_baseline(self, earlier: Path, is_all_builtins: bool, jobs: int | None) -> Baseline:
        before = assets_below(earlier)
        if not before:
            raise no_assets(earlier)
        names = {listed_name(name): name for name in before}
        after = {}
        for target in self.targets:
            file = file_of(target.reference)
            key = listed_name(target.name) if target.folder else longest_ending(str(full_path(file)), names)
            old = before[names[key]] if key in names and file.suffix.lower() == ".glb" else None
            if key in after or (old and old.parent.resolve() / old.name == file.parent.resolve() / file.name):
                cause = phrase("It is the baseline's own file, or another that is checked has its name")
                raise FileError(file, cause, phrase("Check one folder, against a copy of the last release"))
            self.pairs[target.reference] = key if old or key not in names else file.name, old
            after[self.pairs[target.reference][0]] = file
        if self._folders or is_all_builtins:
            self.gone = {name: path for name, path in before.items() if listed_name(name) not in after}
        return Baseline(before, after, jobs)

    def _budgets(self, reference: str) -> Iterable[Budgets]:
        places = [BUILTIN_BUDGETS_PATH] if is_builtin(reference) else paths_above(reference, BUDGETS_NAME)
        return self._reader.read(self.named.budgets, places, read_budgets).values()

    def _signoffs(self, reference: str) -> dict[Path, tuple[Signoff, ...]]:
        places = () if is_builtin(reference) else paths_above(reference, SIGNOFFS_NAME)
        return self._reader.read(self.named.signoffs, places, read_signoffs)

    def _holder_of(self, signoff: Signoff, store: Path, check: Check) -> Path:
        """Finds the one file that a sign-off is for: the one that it names or, after a rename, the first to ask."""
        file = full_path(check.reference)
        named = PurePath(signoff.file or "")
        namesakes = (Path(each.reference) for each in self.targets if PurePath(each.reference).name == named.name)
        for each in chain((store.parent / named, file.parent / named), namesakes):
            with suppress(FileError):
                if root_extras(each).get(DIGEST_KEY, check.digest) == check.digest:
                    return each
        return self._heirs.setdefault(signoff, file)

    def with_signoffs(self, check: Checked) -> Checked:
        def is_its_own(signoff: Signoff, store: Path) -> bool:
            if signoff.digest == check.digest and signoff.file and not is_builtin(check.reference):
                return self._holder_of(signoff, store, check).samefile(check.reference)
            return signoff.digest in check.digests or PurePath(signoff.file or "").name == Path(check.reference).name

        stores = self._signoffs(check.reference).items()
        return replace(
            check, signoffs=tuple(each for store, held in stores for each in held if is_its_own(each, store))
        )

    def _with_changes(self, name: str, check: Checked) -> Checked:
        assert self._baseline is not None
        findings = (*check.findings, *self._baseline.findings(name, check.limits))
        return replace(check, findings=findings, change_digest=self._baseline.change_digest(name))

    def judge(self, target: CheckTarget, check: Checked) -> Checked:
        """Applies the rules to a file that has been examined."""
        if check.hashes:
            check = self._listings.judge(target.reference, check)
        limits = strictest_limits(self._budgets(target.reference), check.type)
        check = replace(check, findings=(*check.findings, *over_budget(check.used, limits)), limits=limits)
        if self._baseline and check.hashes:
            check = self._with_changes(self.pairs[target.reference][0], check)
        return self.with_signoffs(check)

    def missing_checks(self) -> Iterator[Check]:
        """Yields a check for each file that a catalogue or the baseline has. Ask once every target has been judged."""
        missing = {check.reference: check for check in self._listings.missing_checks()}
        for name in self.gone:
            reference = str(self._folders[0] / name) if self._folders else PREFIX + listed_name(name)
            missing[reference] = self._with_changes(name, missing.get(reference) or Check(name, reference, "missing"))
        return map(self.with_signoffs, missing.values())

    def checks(self, jobs: int | None = None) -> Generator[Check, None, None]:
        """Yields a check for each target in order, then one for each missing file."""
        with closing(map_in_order(examine_target, self.targets, phrase("Verifying"), crash_check, jobs)) as examined:
            for target, check in zip(self.targets, examined, strict=True):
                yield self.judge(target, check)
        yield from self.missing_checks()

    def verdict(self, strict: bool, checks: Iterable[Check] = ()) -> GateVerdict:
        verdict = GateVerdict(strict, len(self.empty) + len(self.unusable), self.near_misses)
        for check in checks:
            verdict.add(check)
        return verdict

    def sign_off(self, check: Check, finding: Finding, reason: str) -> Path:
        """Stores a sign-off in the checked folder's nearest file for them, or else in a new one, and returns that."""
        digest = check.change_digest if finding.code in CHANGE_CODES else check.digest
        if digest is None or (is_builtin(check.reference) and not self.named.signoffs):
            cause = phrase("Only a file that bakes can be signed off, and no builtin")
            raise FileError(check.reference, cause, phrase("Bake it to a file first"))
        file = full_path(check.reference)
        places = [each for each in paths_above(file, SIGNOFFS_NAME) if each.parent.is_dir()]
        inside = (each for each in places if any(map(each.is_relative_to, map(full_path, self._folders))))
        path = self.named.signoffs or next(filter(Path.exists, inside), places[0])
        home = full_path(path).parent
        name = file.relative_to(home).as_posix() if home in file.parents else file.name
        today = date.today().isoformat()
        signoff = Signoff(
            file=name, code=finding.code, node=finding.node, reason=reason.strip(), date=today, digest=digest
        )
        self._rewrite(path, add_signoff, signoff)
        return path

    def withdraw(self, check: Check, signoff: Signoff) -> None:
        for path in self._signoffs(check.reference):
            self._rewrite(path, remove_signoff, signoff)

    def _rewrite(self, path: Path, change: Callable[[Path, Signoff], None], signoff: Signoff) -> None:
        """Changes a file of sign-offs, which does not put the gate out of date."""
        change(path, signoff)
        self.rules[path] = read_signoffs(path)
        self._stamps[full_path(path)] = stamp(path)
