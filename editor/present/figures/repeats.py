"""Gathers findings, nodes and figures that say the same of many nodes, so that they take one line."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from bake.model.findings import Finding
from bake.model.manifest import Proxy
from bake.part.result import Enclosure
from editor.present import units, words
from editor.present.figures.figure import Figure
from editor.present.i18n import tr
from editor.present.words.terms import SEVERITY_LABELS

T = TypeVar("T")
LEAST_REPEATS = 3
MOST_NAMED = 3
ENCLOSURE_CODES = ("grazing",)
# Notes that ask nothing of the author, by code and variant: the export mends it, or the import dialog has shown it.
ROUTINE_NOTES = {
    ("degenerate-triangles", None),
    ("name-repeated", None),
    ("name-missing", None),
    ("names-made-unique", None),
    ("axle-found", None),
    ("mount-added", "axle"),
    ("nose-found", None),
    ("unit-found", "own"),
}
WORST_ROLE_FIRST = ("grazing", "protruding", "exposed", "rim", "enclosed")


def _group_by(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


@lru_cache(4096)
def _stem(name: str) -> str:
    """Returns what numbered copies, such as Lug.001 to Lug.036, have in common."""
    return re.sub(r"[\d._ -]+", "", name)


def _repeats(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Groups items that have the same key. Those with too few fellows stand alone, and keep their place."""
    items = list(items)
    counts = Counter(map(key, items))
    groups: dict[Hashable, list[T]] = {}
    for place, item in enumerate(items):
        groups.setdefault(key(item) if counts[key(item)] >= LEAST_REPEATS else place, []).append(item)
    return list(groups.values())


def _is_minor_overlap(finding: Finding) -> bool:
    return (finding.code, finding.severity) == ("overlap", "info")


def is_routine(finding: Finding, *, will_be_exported: bool = False) -> bool:
    if will_be_exported and finding.code == "degenerate-triangles":  # pre-flight reports any that the export leaves
        return True
    return finding.severity == "info" and (finding.code, finding.values.get("variant")) in ROUTINE_NOTES


def _rank(finding: Finding) -> tuple[int, bool, bool, bool]:
    severity = list(SEVERITY_LABELS).index(finding.severity)
    return severity, is_routine(finding), finding.code not in ENCLOSURE_CODES, _is_minor_overlap(finding)


def sort_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Sorts findings with the worst first. Among equals, enclosure comes first and minor overlaps last."""
    return sorted(findings, key=_rank)


def _kind(finding: Finding) -> Hashable:
    if _is_minor_overlap(finding):
        return "minor overlap"
    return finding.severity, finding.code, finding.values.get("variant"), finding.fixes, finding.node is None


def finding_groups(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Groups findings that say the same of many nodes. A group of one is a finding that stands alone."""
    found = []
    for group in _group_by(sort_findings(findings), _kind):
        repeats = len({each.node for each in group}) >= LEAST_REPEATS or _is_minor_overlap(group[0])
        found += [group] if repeats else [[each] for each in group]
    return found


def some_names(names: Sequence[str]) -> str:
    return ", ".join([*names[:MOST_NAMED], *["…"] * (len(names) > MOST_NAMED)])


def group_message(group: Sequence[Finding]) -> str:
    first, *others = group
    if not others:
        return words.message(first)
    if _is_minor_overlap(first):
        mass_g = sum(float(str(each.values["mass_g"])) for each in group)
        text = tr("{count} small overlaps count about {mass} twice in all.")
        return text.format(count=len(group), mass=units.GRAMS(mass_g))
    names = some_names([each.node or "" for each in others])
    return tr("{message} Likewise {count} more: {nodes}").format(
        message=words.message(first), count=len(others), nodes=names
    )


def _overshoot_m(row: Enclosure) -> float:
    return max(row.radial_overshoot_m or 0.0, row.axial_overshoot_m or 0.0) if row.rim else 0.0


def enclosure_groups(report: Iterable[Enclosure]) -> list[list[Enclosure]]:
    """Groups numbered copies that stand alike to one rim. The worst of a group leads it."""
    rows = sorted(report, key=lambda row: WORST_ROLE_FIRST.index(row.shown_role))
    groups = _repeats(rows, lambda row: (row.shown_role, row.rim, _stem(row.node_name)))
    return [sorted(group, key=lambda row: -_overshoot_m(row)) for group in groups]


def proxy_groups(proxies: Iterable[Proxy], roles: Mapping[str, str]) -> list[list[Proxy]]:
    """Groups numbered copies of one material and role."""
    return _repeats(proxies, lambda proxy: (proxy.material, roles[proxy.node_name], _stem(proxy.node_name)))


def fold_repeated_figures(figures: Iterable[Figure]) -> list[Figure]:
    """Makes one line for a figure that numbered copies of a node each have, with the same value."""
    groups = _repeats(figures, lambda each: (_stem(each.name), each.value, each.column and each.key))
    return [replace(group[0], name=name_with_count([each.name for each in group])) for group in groups]


def name_with_count(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    shortest = min(names, key=lambda name: (len(name), name))
    return f"{shortest.rstrip('0123456789._ -') or shortest} × {len(names)}"


def group_name(group: Sequence[Enclosure] | Sequence[Proxy]) -> str:
    return name_with_count([each.node_name for each in group])
