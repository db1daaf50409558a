"""Reads an author's JSON with its types and ranges checked. A bad value gives an error finding and its default."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from bake.findings import Finding, Severity

Choice = TypeVar("Choice", bound=str)
SHOWN_CHARACTERS = 40


class Range(NamedTuple):
    low: float
    high: float
    default: float

    def nearest(self, value: float) -> float:
        return min(max(value, self.low), self.high)


def is_number(value: object) -> bool:
    """Finite, and not a boolean."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e150


def quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= SHOWN_CHARACTERS else text[:SHOWN_CHARACTERS] + "…"


@dataclass(frozen=True)
class Fields:
    """One JSON object, known to the author by `prefix`. A null counts as absent."""

    values: Mapping[str, Any]
    findings: list[Finding]
    prefix: str = ""
    node: str | None = None

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def report(self, code: str, key: str, severity: Severity = "error", **values: object) -> None:
        field = self.prefix + key if self.node is None else f"{self.node}: {self.prefix}{key}"
        found = quoted(self.values.get(key))
        self.findings.append(Finding(severity, code, self.node, {"field": field, "found": found, **values}))

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.has(key):
                self.report("field-missing", key)

    def warn_of_keys_other_than(self, known: Collection[str]) -> None:
        for key in self.values:
            if key not in known:
                self.report("field-unknown", key, "warning")

    def section(self, key: str) -> "Fields":
        value = self.values.get(key)
        if value is not None and not isinstance(value, Mapping):
            self.report("field-invalid", key, variant="object")
        return Fields(value if isinstance(value, Mapping) else {}, self.findings, f"{self.prefix}{key}.", self.node)

    def items(self, key: str) -> "Fields":
        """A list, with keys such as "[0]"."""
        value = self.values.get(key)
        if value is not None and not isinstance(value, list | tuple):
            self.report("field-invalid", key, variant="list")
        entries = value if isinstance(value, list | tuple) else ()
        return Fields({f"[{k}]": each for k, each in enumerate(entries)}, self.findings, self.prefix + key, self.node)

    def number(self, key: str, allowed: Range) -> float:
        if not self.has(key):
            return allowed.default
        value = self.values[key]
        if is_number(value) and allowed.low <= value <= allowed.high:
            return float(value)
        self.report("field-invalid", key, variant="range", low=allowed.low, high=allowed.high)
        return allowed.nearest(float(value)) if is_number(value) else allowed.default

    def choice(self, key: str, choices: tuple[Choice, ...]) -> Choice:
        """The first choice is the default."""
        value = self.values.get(key)
        if value is not None and value not in choices:
            self.report("field-invalid", key, variant="choice", choices=choices)
        return next((each for each in choices if each == value), choices[0])

    def flag(self, key: str) -> bool:
        if self.has(key) and not isinstance(self.values[key], bool):
            self.report("field-invalid", key, variant="choice", choices=("true", "false"))
        return self.values.get(key) is True
