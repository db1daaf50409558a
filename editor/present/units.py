"""SI values as people read them: mm, g, g·mm², cm² and cm³."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

MINUS = "−"
NO_VALUE = "—"
MOST_DECIMALS = 9


@dataclass(frozen=True)
class Unit:
    """`factor` takes the core's value to this unit. Small values get more than `decimals`, to show `digits` digits."""

    symbol: str
    factor: float
    decimals: int
    digits: int = 3
    most_decimals: int = MOST_DECIMALS

    def decimals_for(self, value: float) -> int:
        shown = abs(value) * self.factor
        if not shown or not math.isfinite(shown):
            return self.decimals
        return min(max(self.decimals, self.digits - 1 - math.floor(math.log10(shown))), self.most_decimals)

    def number(self, value: float, decimals: int | None = None) -> str:
        """Writes a value without the unit's symbol."""
        decimals = self.decimals_for(value) if decimals is None else decimals
        return f"{value * self.factor:z.{decimals}f}".replace("-", MINUS)

    def __call__(self, value: float, decimals: int | None = None) -> str:
        return self._with_symbol(self.number(value, decimals))

    def vector(self, values: Iterable[float], separator: str = ", ") -> str:
        """Writes all components to the precision of the largest."""
        values = list(values)
        decimals = self.decimals_for(max(values, key=abs))
        return self._with_symbol(separator.join(self.number(value, decimals) for value in values))

    def texts_apart(self, a: float, b: float) -> tuple[str, str]:
        """Writes both values, with enough digits to tell them apart."""
        decimals = self.decimals_for(max(a, b, key=abs))
        while a != b and decimals < MOST_DECIMALS and self.number(a, decimals) == self.number(b, decimals):
            decimals += 1
        return self(a, decimals), self(b, decimals)

    def change(self, before: float, after: float) -> str:
        """Writes the signed difference, such as "+0.310 g"."""
        return ("+" if after > before else "") + self(after - before)

    def _with_symbol(self, text: str) -> str:
        return f"{text}{'' if self.symbol in ('', '°') else ' '}{self.symbol}"


MM = Unit("mm", 1e3, 2, digits=2, most_decimals=3)
METRES = Unit("m", 1, 2, digits=1, most_decimals=3)
CM2 = Unit("cm²", 1e4, 2)
CM3 = Unit("cm³", 1e6, 2)
GRAMS = Unit("g", 1, 2)  # from grams, as manifests store mass
G_MM2 = Unit("g·mm²", 1e9, 1)
DEGREES = Unit("°", 1, 1, digits=1, most_decimals=3)
NEWTONS = Unit("N", 1, 2)
MPS = Unit("m/s", 1, 2, digits=1, most_decimals=3)
MPS2 = Unit("m/s²", 1, 2)
CELSIUS = Unit("°C", 1, 0, digits=1)
JOULES = Unit("J", 1, 1)
HEAT_CAPACITY = Unit("J/°C", 1, 2)
CONDUCTANCE = Unit("W/°C", 1, 3)
WATTS = Unit("W", 1e-3, 1, most_decimals=3)  # from milliwatts
KILOJOULES = Unit("kJ", 1e-6, 1)  # from millijoules
PERCENT = Unit("%", 100, 1, digits=2, most_decimals=3)  # from a share of 1
FACTOR = Unit("", 1, 3, digits=1, most_decimals=4)

_BY_SUFFIX = {"_kg_m2": G_MM2, "_m": MM, "_m2": CM2, "_m3": CM3, "_g": GRAMS, "_deg": DEGREES, "_share": PERCENT}


def show(name: str, value: object) -> str:
    """Writes a finding's value, in the unit that its name ends with."""
    unit = next((unit for suffix, unit in _BY_SUFFIX.items() if name.endswith(suffix)), None)
    if isinstance(value, tuple | list):
        return unit.vector(value, " × " if "size" in name else ", ") if unit else ", ".join(map(str, value))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if unit:
        return unit(value)
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"
