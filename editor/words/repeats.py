"""Gathers findings and enclosure rows that say the same of many nodes, so that they take one line."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from bake.model.findings import Finding
from bake.part.result import Enclosure
from editor import units, words
from editor.i18n import tr
from editor.words.terms import SEVERITY_LABELS

T = TypeVar("T")
LEAST_REPEATS = 3
MOST_NAMED = 3
ENCLOSURE_CODES = ("grazing",)
WORST_ROLE_FIRST = ("grazing", "protruding", "exposed", "rim", "enclosed")


def _gathered(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def _is_minor_overlap(finding: Finding) -> bool:
    return (finding.code, finding.severity) == ("overlap", "info")


def _rank(finding: Finding) -> tuple[int, bool, bool]:
    severity = list(SEVERITY_LABELS).index(finding.severity)
    return severity, finding.code not in ENCLOSURE_CODES, _is_minor_overlap(finding)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """The worst first. Among equals, enclosure comes first and minor overlaps last."""
    return sorted(findings, key=_rank)


def _kind(finding: Finding) -> Hashable:
    if _is_minor_overlap(finding):
        return "minor overlap"
    return finding.severity, finding.code, finding.values.get("variant"), finding.fixes, finding.node is None


def finding_groups(findings: Iterable[Finding]) -> list[list[Finding]]:
    """A group of one is a finding that stands alone."""
    found = []
    for group in _gathered(in_order(findings), _kind):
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
    """Numbered copies, such as Lug.001 to Lug.036, that stand alike to one rim. The worst of a group leads it."""
    rows = sorted(report, key=lambda row: WORST_ROLE_FIRST.index(row.shown_role))
    found = []
    for group in _gathered(rows, lambda row: (row.shown_role, row.rim, re.sub(r"[\d._ -]+", "", row.node_name))):
        if len(group) >= LEAST_REPEATS:
            found.append(sorted(group, key=lambda row: -_overshoot_m(row)))
        else:
            found += [[row] for row in group]
    return found


def group_name(group: Sequence[Enclosure]) -> str:
    if len(group) == 1:
        return group[0].node_name
    shortest = min((row.node_name for row in group), key=lambda name: (len(name), name))
    return f"{shortest.rstrip('0123456789._ -') or shortest} × {len(group)}"
