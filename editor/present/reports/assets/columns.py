"""The columns of the asset table, the same in the window, the CSV and the report."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from editor.present import words
from editor.present.csv_text import csv_bytes
from editor.present.i18n import phrase, tr
from editor.present.reports.assets.entries import AssetEntry
from editor.present.units import CM2, G_MM2, GRAMS, Unit
from editor.present.words import differences
from editor.present.words.gate import HASH_NAMES, finding_with_signoff
from editor.present.words.terms import TYPE_LABELS

STATUS_LABELS = {
    "admitted": phrase("Admitted"),
    "stale": phrase("Stale"),
    "refused": phrase("Refused"),
    "unbaked": phrase("Not baked"),
    "unreadable": phrase("Unreadable"),
    "missing": phrase("Missing"),
}
HASH_LABELS = {
    "match": phrase("Match"),
    "mismatch": phrase("Differ"),
    "unlisted": phrase("Unlisted"),
    "renamed": phrase("Renamed"),
}
GATE_LABELS = {"pass": phrase("Pass"), "warned": phrase("Pass"), "signed": phrase("Signed"), "fail": phrase("Fail")}
_TONES = dict.fromkeys(("admitted", "match", "same", "pass", "signed"), "good")
_TONES |= dict.fromkeys(("stale", "unbaked", "unlisted", "renamed", "warned"), "warning")
_TONES |= dict.fromkeys(("looks", "changed", "added", "removed"), "warning")
_MARKS = {"good": "✔", "warning": "▲", "error": "✖"}


@dataclass(frozen=True)
class AssetColumn:
    """`value` gives a number in the core's units, a text, or None where it does not apply."""

    title: str
    tip: str
    value: Callable[[AssetEntry], float | str | None]
    unit: Unit | None = None
    is_number: bool = True
    verdict: Callable[[AssetEntry], str | None] = lambda entry: None

    def heading(self, separator: str = " ") -> str:
        return tr(self.title) + (f"{separator}({self.unit.symbol})" if self.unit else "")

    def tone(self, entry: AssetEntry) -> str:
        """Returns "good", "warning", "error" or nothing."""
        verdict = self.verdict(entry)
        return _TONES.get(verdict, "error") if verdict else ""

    def text(self, entry: AssetEntry) -> str:
        value = self.value(entry)
        tone = self.tone(entry)
        if value is None:
            return "–"
        text = self.unit.number(value) if self.unit and not isinstance(value, str) else str(value)
        return f"{_MARKS[tone]} {text}" if tone else text

    def exact_value(self, entry: AssetEntry) -> float | str | None:
        """Returns the value in the column's unit, with all the digits that the manifest has."""
        value = self.value(entry)
        return float(f"{value * self.unit.factor:.8g}") if self.unit and isinstance(value, float) else value


def type_label(entry: AssetEntry) -> str | None:
    label = {**TYPE_LABELS, "vehicle": phrase("Vehicle")}.get(entry.type or "")
    return label and tr(label)


def _status(entry: AssetEntry) -> str | None:
    return "unbaked" if any(each.code == "manifest-missing" for each in entry.findings) else entry.status


def _gate_outcome(entry: AssetEntry) -> str | None:
    if entry.status is None:
        return None
    if not entry.passes(entry.strict):
        return "fail"
    if entry.open_warnings:
        return "warned"
    return "signed" if entry.signable else "pass"


def _verdict_column(
    title: str, tip: str, labels: Mapping[str, str], verdict: Callable[[AssetEntry], str | None]
) -> AssetColumn:
    def label(entry: AssetEntry) -> str | None:
        key = verdict(entry)
        return key and tr(labels[key])

    return AssetColumn(title, tip, label, is_number=False, verdict=verdict)


def _count(*roles: str) -> Callable[[AssetEntry], int | None]:
    return lambda entry: sum(role in roles or not roles for role in entry.roles) if entry.roles else None


COLUMNS = (
    AssetColumn(
        phrase("Name"), phrase("The builtin's id, or the file's path in the folder"), lambda e: e.name, is_number=False
    ),
    AssetColumn(phrase("Type"), phrase("What the file declares itself to be"), type_label, is_number=False),
    AssetColumn(phrase("Mass"), phrase("Of all nodes, enclosed ones included"), lambda entry: entry.mass_g, GRAMS),
    AssetColumn(
        phrase("Inertia"),
        phrase("A wheel's moment of inertia about its axle; any other part's largest principal moment"),
        lambda entry: entry.inertia_kg_m2,
        G_MM2,
    ),
    AssetColumn(phrase("Proxies"), phrase("Mesh nodes that have mass"), _count()),
    AssetColumn(phrase("Enclosed"), phrase("Proxies inside an outer rim, which carry mass only"), _count("enclosed")),
    AssetColumn(
        phrase("Grazing"), phrase("Proxies that stick out of a rim by up to 0.5 mm, and so collide"), _count("grazing")
    ),
    AssetColumn(
        phrase("Drag"),
        phrase("A body's drag area, with the air meeting its nose"),
        lambda entry: entry.drag_area_m2,
        CM2,
    ),
    _verdict_column(
        phrase("Admission"),
        phrase("Whether baking the file afresh gives the manifest that it stores"),
        STATUS_LABELS,
        _status,
    ),
    _verdict_column(
        phrase("Hashes"),
        phrase("The file's SHA-256, CID and extrasHash against the catalogue"),
        HASH_LABELS,
        lambda entry: entry.hash_status,
    ),
    _verdict_column(
        phrase("Gate"),
        phrase("Admission, the rules, the baseline and warnings together. ▲ marks a warning that is not signed off"),
        GATE_LABELS,
        _gate_outcome,
    ),
)
CHANGE_COLUMN = _verdict_column(
    phrase("Change"),
    phrase("Whether it has other physics or looks than its namesake in the earlier folder"),
    differences.STATUS_LABELS,
    lambda entry: entry.change.status if entry.change else None,
)


def columns_for(entries: Iterable[AssetEntry], has_baseline: bool = False) -> tuple[AssetColumn, ...]:
    has_changes = has_baseline or any(entry.change for entry in entries)
    return (COLUMNS[0], CHANGE_COLUMN, *COLUMNS[1:]) if has_changes else COLUMNS


def problems(entry: AssetEntry) -> list[str]:
    if error := entry.error or (entry.change and entry.change.error):
        return [error.describe(tr)]
    return [words.message(finding_with_signoff(entry, each)) for each in entry.findings if each.severity != "info"]


def status_counts(entries: Sequence[AssetEntry]) -> str:
    """Counts the assets by status, as in "Admitted 26 · Refused 1"."""
    statuses = Counter(map(_status, entries))
    changes = Counter[str](
        entry.change.status for entry in entries if entry.change and entry.change.status != "unreadable"
    )
    counts = [(label, statuses[key]) for key, label in STATUS_LABELS.items() if key in statuses]
    counts += [(label, changes[key]) for key, label in differences.STATUS_LABELS.items() if key in changes]
    return " · ".join(f"{tr(label)} {count}" for label, count in counts)


def assets_csv(entries: Sequence[AssetEntry]) -> bytes:
    columns = columns_for(entries)
    headings = [*(column.heading() for column in columns), tr("Digest"), *HASH_NAMES.values(), tr("Findings")]
    rows = (
        [
            *(column.exact_value(entry) for column in columns),
            entry.digest,
            *(entry.hashes.get(key) for key in HASH_NAMES),
            " ".join(problems(entry)),
        ]
        for entry in entries
    )
    return csv_bytes([headings, *rows])
