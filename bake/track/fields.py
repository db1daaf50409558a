"""Reads a track's nested declarations. A bad value gives an error finding, and a stand-in so that baking goes on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, TypeVar

from bake.files.typed_json import MOST_KEY_WARNINGS
from bake.model.findings import Finding, Severity, quote_value
from bake.part.rules.fields import Fields, is_number
from bake.support.keys import nearest_key, unknown_keys

Choice = TypeVar("Choice", bound=str)


class Range(NamedTuple):
    low: float
    high: float
    default: float

    def nearest(self, value: float) -> float:
        return min(max(value, self.low), self.high)


@dataclass(frozen=True)
class TrackFields(Fields):
    """Reads one JSON object of the root's extras or, with `node`, of a node's. A null counts as absent."""

    node: str | None = None

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def add_finding(self, code: str, key: str, severity: Severity = "error", **values: object) -> None:
        field = self.prefix + key if self.node is None else f"{self.node}: {self.prefix}{key}"
        shown = {"field": field, "found": quote_value(self.values.get(key)), **values}
        self.findings.append(Finding(severity, code, self.node, shown))

    def refuse(self, key: str, variant: str, **values: object) -> None:
        self.add_finding("declaration-invalid", key, "error", variant=variant, **values)

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.has(key):
                self.add_finding("declaration-missing", key, variant="track")

    def warn_of_keys_other_than(self, known: Collection[str]) -> None:
        for key in islice(unknown_keys(self.values, known), MOST_KEY_WARNINGS):
            self.add_finding("declaration-unknown", key, "warning", nearest=nearest_key(key, known))

    def section(self, key: str) -> "TrackFields":
        value = self.values.get(key)
        if value is not None and not isinstance(value, Mapping):
            self.refuse(key, "object")
        return replace(self, values=value if isinstance(value, Mapping) else {}, prefix=f"{self.prefix}{key}.")

    def items(self, key: str) -> "TrackFields":
        """Reads a list, with keys such as "[0]"."""
        value = self.values.get(key)
        if value is not None and not isinstance(value, list | tuple):
            self.refuse(key, "any-list")
        entries = value if isinstance(value, list | tuple) else ()
        return replace(self, values={f"[{k}]": each for k, each in enumerate(entries)}, prefix=self.prefix + key)

    def within(self, key: str, allowed: Range) -> float:
        self.number(key, *allowed)
        return float(allowed.nearest(self.values[key])) if is_number(self.values.get(key)) else allowed.default

    def one_of(self, key: str, choices: tuple[Choice, ...]) -> Choice:
        """Reads one of the choices, of which the first is the default."""
        chosen = self.choice(key, choices, default=choices[0])
        return next((each for each in choices if each == chosen), choices[0])
