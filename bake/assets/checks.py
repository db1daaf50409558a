"""What the gate knows of one asset. It holds no geometry, so it is cheap to keep and to send between processes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from bake.assets.admission import admit
from bake.assets.budgets import Amounts, amounts_used
from bake.assets.catalogue import Listing
from bake.assets.signoffs import Signoff
from bake.model.findings import Finding, has_error
from bake.support.errors import FileError, machine_error, phrase

if TYPE_CHECKING:
    from bake.part.result import PartResult
    from bake.track.result import TrackResult

Status = Literal["admitted", "stale", "refused", "unreadable", "missing"]
HashStatus = Literal["match", "mismatch", "unlisted", "renamed"]


@dataclass(frozen=True, eq=False)
class Check:
    """`status` is None where admission does not apply, as for a vehicle. The gate fills in the last four fields."""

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
    signoffs: tuple[Signoff, ...] = ()  # those for this digest, and those for this file that have lapsed

    def signoff_of(self, finding: Finding) -> Signoff | None:
        return next((each for each in self.signoffs if each.digest == self.digest and each.is_about(finding)), None)

    def lapsed_signoff_of(self, finding: Finding) -> Signoff | None:
        """Finds the latest sign-off of this warning that was given before the part changed."""
        lapsed = (each for each in reversed(self.signoffs) if each.digest != self.digest and each.is_about(finding))
        return next(lapsed, None)

    @property
    def warnings(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "warning"]

    @property
    def open_warnings(self) -> list[Finding]:
        return [each for each in self.warnings if not self.signoff_of(each)]

    @property
    def is_over_budget(self) -> bool:
        return any(each.code == "over-budget" for each in self.findings)

    def passes(self, strict: bool) -> bool:
        return not (self.error or has_error(self.findings) or (strict and self.open_warnings))


def without_geometry(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(replace(each, points_m=None, edges_m=None) for each in findings)


def as_file_error(reference: str, error: Exception) -> FileError:
    """In a batch, even a fault of the editor's must not cost the other files their turn."""
    if isinstance(error, FileError):
        return FileError(error.file, error.cause, error.remedy, **error.values)  # a traceback would hold the model
    if ordinary := machine_error(reference, error):
        return ordinary
    cause = phrase("It could not be baked ({problem})")
    return FileError(reference, cause, phrase("Please report this, with the file"), problem=repr(error))


def crash_error(reference: str) -> FileError:
    cause = phrase("The process that was baking it ended, perhaps for lack of memory")
    return FileError(reference, cause, phrase("Try it alone with `open4wd inspect`"))


def examine(name: str, reference: str) -> "tuple[Check, PartResult | TrackResult | None]":
    """Bakes, admits and measures a file. One that cannot be read gives a check that says why, and no result."""
    try:
        admission = admit(reference)
        result = admission.result
        used = amounts_used(result, admission.path.stat().st_size)
    except Exception as error:
        return Check(name, reference, "unreadable", error=as_file_error(reference, error)), None
    others = (each for each in result.findings if each not in admission.findings)
    findings = without_geometry((*admission.findings, *others))
    check = Check(
        name, reference, admission.status, result.source.type, findings, result.digest, admission.hashes, used
    )
    return check, result
