"""Reading an author's declarations, which may hold any JSON at all."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from bake.model.findings import Finding, quote_value


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300


@dataclass(frozen=True)
class Fields:
    """Each reader gives the value, or adds an error to `findings` and gives None. No default means required."""

    values: Mapping[str, Any]
    findings: list[Finding] = field(default_factory=list)
    prefix: str = ""

    def refuse(self, key: str, variant: str, **values: object) -> None:
        shown = {"variant": variant, "field": self.prefix + key, "found": quote_value(self.values.get(key)), **values}
        self.findings.append(Finding("error", "declaration-invalid", values=shown))

    def _get(self, key: str, default: object) -> Any:
        value = self.values.get(key)
        if value is None and default is None:
            self.findings.append(Finding("error", "declaration-missing", values={"field": self.prefix + key}))
        return default if value is None else value

    def _number(
        self, key: str, default: float | None, is_allowed: Callable[[float], bool], variant: str, **values: object
    ) -> float | None:
        value = self._get(key, default)
        if is_number(value) and is_allowed(value):
            return float(value)
        if value is not None:
            self.refuse(key, variant, **values)
        return None

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float | None:
        return self._number(key, default, lambda value: low <= value <= high, "range", low=low, high=high)

    def positive_number(self, key: str, default: float | None = None) -> float | None:
        return self._number(key, default, lambda value: value > 0, "positive")

    def integer(self, key: str, low: int, high: int) -> int | None:
        whole = self._number(key, None, lambda value: value in range(low, high + 1), "integer", low=low, high=high)
        return None if whole is None else int(whole)

    def boolean(self, key: str, default: bool | None = None) -> bool | None:
        value = self._get(key, default)
        if value is None or isinstance(value, bool):
            return value
        self.refuse(key, "boolean")
        return None

    def choice(
        self, key: str, choices: Collection[str], variant: str = "choice", default: str | None = None
    ) -> str | None:
        value = self._get(key, default)
        if value is None or (isinstance(value, str) and value in choices):
            return value
        self.refuse(key, variant, choices=tuple(choices))
        return None

    def direction(self, key: str) -> tuple[float, float, float] | None:
        value = self._get(key, None)
        is_triple = isinstance(value, list | tuple) and len(value) == 3
        if is_triple and all(is_number(each) and abs(each) < 2 for each in value):
            x, y, z = value
            if abs((size := math.sqrt(x * x + y * y + z * z)) - 1) <= 1e-3:
                return x / size, y / size, z / size
        if value is not None:
            self.refuse(key, "direction")
        return None

    def entries(self, key: str) -> list["Fields"]:
        """Reads the objects of a list that may be left out."""
        value = self._get(key, [])
        if isinstance(value, list | tuple) and all(isinstance(each, Mapping) for each in value):
            return [Fields(each, self.findings, f"{self.prefix}{key}[{place}].") for place, each in enumerate(value)]
        self.refuse(key, "list")
        return []
