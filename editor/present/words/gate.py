"""The gate's verdict and sign-offs in words."""

from collections.abc import Callable

from bake.model.findings import Finding
from bake.qa.cataloguing import CatalogueDraft
from bake.qa.checks import Check
from bake.qa.gate import GateVerdict
from editor.present import words
from editor.present.i18n import phrase, tr

MOST_NEAR_MISSES = 3
HASH_NAMES = {"sha256": "SHA-256", "cid": "CID", "extrasHash": "extrasHash"}
_COUNT_LABELS = {
    "missing": phrase("Missing"),
    "unlisted": phrase("Unlisted"),
    "unreadable": phrase("Unreadable"),
    "stale": phrase("Stale"),
    "over-budget": phrase("Over budget"),
    "baseline-type": phrase("Another type"),
    "baseline-copy": phrase("Copied over"),
    "baseline-limit": phrase("Changed too much"),
    "baseline-changed": phrase("Changed"),
    "baseline-looks": phrase("Looks only"),
    "baseline-added": phrase("Added"),
    "warnings": phrase("Warnings"),
    "signed off": phrase("Signed off"),
}
_DRAFT_LINES = {
    "added": phrase("Adds {names}"),
    "changed": phrase("Changes {names}"),
    "retyped": phrase("Changes the type of {names}"),
    "dropped": phrase("Drops {names}"),
}


def verdict_line(verdict: GateVerdict) -> str:
    """Words a verdict, as in "Failed: 1 of 27 · Missing 1"."""
    counts = verdict.counts
    if verdict.passes:
        head = tr("Passed: {count} checked")
    else:
        head = tr("Failed: {failed} of {count}") if counts["failed"] else tr("Failed: the check is incomplete")
    details = [f"{tr(label)} {counts[key]}" for key, label in _COUNT_LABELS.items() if counts[key]]
    if counts["no rules"]:
        details.append(tr("No catalogue or budgets applied to {count}").format(count=counts["no rules"]))
    for file, name in verdict.near_misses[:MOST_NEAR_MISSES]:
        details.append(tr("{file} is ignored: rename it {name}").format(file=file.name, name=name))
    return " · ".join([head.format(count=counts["checked"], failed=counts["failed"]), *details])


def draft_lines(draft: CatalogueDraft, join: Callable[[list[str]], str] = ", ".join) -> list[str]:
    """Says what writing a catalogue would add, change and drop."""
    lines = [tr(_DRAFT_LINES[key]).format(names=join(names)) for key, names in draft.changes.items() if names]
    return lines or [tr("No entry changes")]


def listed_findings(check: Check) -> list[Finding]:
    """Picks what the gate lists: errors, warnings, and any change since the baseline."""
    errors = [each for each in check.findings if each.severity == "error"]
    notes = [each for each in check.findings if each.severity == "info" and each.code.startswith("baseline-")]
    return errors + check.warnings + notes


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
