"""The gate's verdict and sign-offs in words."""

from bake.assets.checks import Check
from bake.assets.gate import GateVerdict
from bake.model.findings import Finding
from editor.present import words
from editor.present.i18n import phrase, tr

HASH_NAMES = {"sha256": "SHA-256", "cid": "CID", "extrasHash": "extrasHash"}
_COUNT_LABELS = {
    "missing": phrase("Missing"),
    "unlisted": phrase("Unlisted"),
    "unreadable": phrase("Unreadable"),
    "stale": phrase("Stale"),
    "over budget": phrase("Over budget"),
    "warnings": phrase("Warnings"),
    "signed off": phrase("Signed off"),
}


def verdict_line(verdict: GateVerdict) -> str:
    """Words a verdict, as in "Failed: 1 of 27 · Missing 1"."""
    counts = verdict.counts
    if verdict.passes:
        head = tr("Passed: {count} checked")
    else:
        head = tr("Failed: {failed} of {count}") if counts["failed"] else tr("Failed: the check is incomplete")
    details = (f"{tr(label)} {counts[key]}" for key, label in _COUNT_LABELS.items() if counts[key])
    return " · ".join([head.format(count=counts["checked"], failed=counts["failed"]), *details])


def finding_with_signoff(check: Check, finding: Finding) -> Finding:
    """Rewords a warning that is signed off, or once was, to say so. Any other finding stays as it is."""
    if signoff := check.signoff_of(finding):
        values = {"reason": signoff.reason, "warning": words.message(finding)}
        return Finding("info", "signed-off", finding.node, values)
    if signoff := check.lapsed_signoff_of(finding):
        values = {"reason": signoff.reason, "warning": words.message(finding)}
        return Finding("warning", "signoff-lapsed", finding.node, values)
    return finding


def hash_rows(check: Check) -> list[tuple[str, str]]:
    """Lists each hash by name, and below it the catalogue's if that differs."""
    rows = []
    own = {**check.hashes, "digest": check.digest}
    for key, name in {**HASH_NAMES, "digest": tr("Digest")}.items():
        if value := own.get(key):
            rows.append((name, value))
        listed = check.listing.get(key) if check.listing else None
        if listed and listed != value:
            rows.append((tr("{name} in the catalogue").format(name=name), str(listed)))
    return rows
