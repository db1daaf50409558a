"""What baking has to say about a model, as data. The front ends turn it into words."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from bake.geometry.types import Floats
from bake.support.frozen import FrozenDict

Severity = Literal["error", "warning", "info"]
LONGEST_QUOTE = 70


@dataclass(frozen=True)
class Finding:
    """An error blocks baking; a warning or a note does not.

    A value's name ends in its unit (`_m`, `_m2`, `_m3`, `_g`, `_deg`), which decides how it is shown.
    `points_m` (n, 3) and `edges_m` (n, 2, 3) are the geometry it points at; `fixes` are ids from `bake.editing.fixes`.
    Write `severity`, `code` and `fixes` as literals: the manual and its test read them from the source.
    """

    severity: Severity
    code: str
    node: str | None = None
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    points_m: Floats | None = field(default=None, compare=False, repr=False)
    edges_m: Floats | None = field(default=None, compare=False, repr=False)
    fixes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", FrozenDict(self.values))


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def quote_value(value: object) -> str:
    """Spells a value from a file as JSON, short enough for a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
