"""What the gate knows of one asset. It holds no geometry, so it is cheap to keep and to send between processes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeVar

from bake.assets.admission import admit
from bake.assets.catalogue import Listing
from bake.deriving import BakeResult
from bake.model.findings import Finding, has_error
from bake.qa.budgets import Amounts, amounts_used
from bake.qa.signoffs import CHANGE_CODES, Signoff, can_sign_off
from bake.support.errors import FileError, as_file_error, crash_error

Status = Literal["admitted", "stale", "refused", "unreadable", "missing"]
HashStatus = Literal["match", "mismatch", "unlisted", "renamed"]
Checked = TypeVar("Checked", bound="Check")


@dataclass(frozen=True)
class CheckTarget:
    """`name` is the file's path below `folder`, if it was found in one."""

    name: str
    reference: str
    folder: Path | None = None


@dataclass(frozen=True, eq=False)
class Check:
    """`status` is None where admission does not apply, as for a vehicle. The gate fills in the last five fields."""

    name: str
    reference: str
    status: Status | None = None
    type: str | None = None
    findings: tuple[Finding, ...] = ()
    digest: str | None = None
    hashes: Mapping[str, str] = field(default_factory=dict)
    used: Amounts = field(default_factory=dict)
    error: FileError | None = None
    hash_status: HashStatus | None = None
    listing: Listing | None = None
    limits: Amounts = field(default_factory=dict)
    signoffs: tuple[Signoff, ...] = ()  # those that hold for this file, and those for it that have lapsed
    change_digest: str | None = None  # of its step from the baseline, if there is one

    @property
    def digests(self) -> tuple[str | None, ...]:
        """A sign-off holds while it has one of these."""
        return self.digest, self.change_digest

    def signoff_of(self, finding: Finding) -> Signoff | None:
        return next((each for each in self.signoffs if each.digest in self.digests and each.is_about(finding)), None)

    def lapsed_signoff_of(self, finding: Finding) -> Signoff | None:
        """Finds the latest sign-off of this warning that was given before the part changed."""
        lapsed = (each for each in reversed(self.signoffs) if each.digest not in self.digests)
        return next((each for each in lapsed if each.is_about(finding) and each.code not in CHANGE_CODES), None)

    @property
    def signable(self) -> list[Finding]:
        return list(filter(can_sign_off, self.findings))

    @property
    def warnings(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "warning"]

    @property
    def open_warnings(self) -> list[Finding]:
        return [each for each in self.warnings if not self.signoff_of(each)]

    def failures(self, strict: bool) -> list[Finding]:
        """Lists the findings that fail the gate, errors first."""
        errors = [each for each in self.findings if each.severity == "error" and not self.signoff_of(each)]
        return errors + self.open_warnings if strict else errors

    def passes(self, strict: bool) -> bool:
        return not (self.error or self.failures(strict))


def without_geometry(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(replace(each, points_m=None, edges_m=None) for each in findings)


def _game_refusals(result: BakeResult) -> list[Finding]:
    """Lists as warnings what the game would refuse in an upload of this asset."""
    from bake.game.preflight import preflight_export  # slow to import, and a catalogue does not need it

    findings = () if has_error(result.findings) else preflight_export(result).findings
    return [replace(each, severity="warning") for each in findings if each.severity == "error"]


def examine(name: str, reference: str, asks_game: bool = True) -> "tuple[Check, BakeResult | None]":
    """Bakes, admits and measures a file. One that cannot be read gives a check that says why, and no result."""
    try:
        admission = admit(reference)
        result = admission.result
        used = amounts_used(result, admission.path.stat().st_size)
        refusals = _game_refusals(result) if asks_game else []
    except Exception as error:
        return Check(name, reference, "unreadable", error=as_file_error(reference, error)), None
    others = (each for each in (*result.findings, *refusals) if each not in admission.findings)
    findings = without_geometry((*admission.findings, *others))
    check = Check(
        name, reference, admission.status, result.source.type, findings, result.digest, admission.hashes, used
    )
    return check, result


def examine_target(target: CheckTarget, asks_game: bool = True) -> Check:
    return examine(target.name, target.reference, asks_game)[0]


def crash_check(target: CheckTarget) -> Check:
    return Check(target.name, target.reference, "unreadable", error=crash_error(target.reference))
