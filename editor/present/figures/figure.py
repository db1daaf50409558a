"""A figure, a group of figures, and the change between two readings of one figure."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from editor.present.colours import Tone
from editor.present.units import MINUS, MM, NO_VALUE, Unit

NOISE_SHARE = 1e-5  # of the value; below this a difference is rounding, not a change
LEAST_MOVE_M = 5e-7
_LONG_NUMBER = re.compile(r"(?<![\w.])(\d{6,}\.\d+|0\.0000\d+)")

Raw = float | str | tuple[float, ...] | None


@dataclass(frozen=True)
class Figure:
    """A figure is one named value, as every front end shows it. `value` may have several lines, and `tip` explains it.

    `key` is the same in every language and release. `raw` is the value in the core's units, which `unit` converts.
    A figure with a `column` is a cell of a table, in the row `name`.
    """

    name: str
    value: str
    tip: str = ""
    change: str = ""
    tone: Tone = ""
    key: str = ""
    raw: Raw = None
    unit: Unit | None = None
    column: str = ""


def figure(
    key: str,
    name: str,
    raw: Raw,
    unit: Unit | None = None,
    tip: str = "",
    *,
    text: str | None = None,
    tone: Tone = "",
    column: str = "",
) -> Figure:
    """Declares a figure. Give `text` only where the unit's own way of writing `raw` will not do."""
    return Figure(name, _text(raw, unit) if text is None else text, tip, "", tone, key, raw, unit, column)


def _text(raw: Raw, unit: Unit | None) -> str:
    if raw is None or isinstance(raw, str):
        return raw or NO_VALUE
    if isinstance(raw, tuple):
        return unit.vector(raw) if unit else ", ".join(f"{each:.3g}" for each in raw).replace("-", MINUS)
    if unit:
        return unit(raw)
    return f"{raw:,}" if isinstance(raw, int) else f"{raw:g}"


@dataclass(frozen=True)
class Group:
    key: str
    title: str
    figures: Sequence[Figure]

    def lines(self) -> list[Figure]:
        """Returns the figures that stand on a line of their own."""
        return [each for each in self.figures if not each.column]

    def rows(self) -> list[list[Figure]]:
        """Returns the figures that are cells of a table, row by row."""
        cells = (each for each in self.figures if each.column)
        return [list(row) for _, row in groupby(cells, lambda each: each.name)]

    def table(self) -> list[list[str]]:
        """Returns the rows as text, below a row of headings, or nothing if the group has no table."""
        rows = self.rows()
        headings = [["", *(each.column for each in row)] for row in rows[:1]]
        return headings + [[row[0].name, *(each.value for each in row)] for row in rows]


def figures_text(figures: Sequence[Figure]) -> str:
    """Writes a line for each figure, with tabs between, so that it pastes into a spreadsheet."""
    return "\n".join(f"{each.name}\t{each.value}".replace("\n", "\n\t") for each in figures)


def elide(text: str, longest: int = 12) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def with_short_numbers(text: str) -> str:
    """Gives an exponent to the long numbers of a model in the wrong unit, for which a panel has no room."""
    return _LONG_NUMBER.sub(_with_exponent, text)


def _with_exponent(number: re.Match[str]) -> str:
    digits, exponent = f"{float(number[0]):.2e}".split("e")
    return f"{digits}e{int(exponent)}".replace("-", MINUS) if float(digits) else "0"


def change(unit: Unit | None, before: Raw, after: Raw) -> str:
    """Writes the signed difference without the unit's symbol, or how far a point moved. No change gives ""."""
    if isinstance(before, tuple) and isinstance(after, tuple) and unit is MM:
        distance_m = math.dist(before, after)
        return f"Δ {MM.number(distance_m)}" if distance_m >= LEAST_MOVE_M else ""
    if not (isinstance(before, int | float) and isinstance(after, int | float)):
        return ""
    difference = after - before
    if abs(difference) <= NOISE_SHARE * max(abs(before), abs(after)):
        return ""
    sign = "+" if difference > 0 else ""
    if unit is None:
        return sign + _text(difference, None).replace("-", MINUS)
    # One digit more than the value has, or as many as it takes to show a smaller change at all.
    for decimals in range(min(unit.decimals_for(after) + 1, unit.decimals_for(difference)), unit.most_decimals + 1):
        if round(difference * unit.factor, decimals):
            return sign + unit.number(difference, decimals)
    return ""


def with_changes(group: Group, earlier: Group | None) -> Group:
    """Gives each figure its change since the earlier figure with the same key."""
    before = {each.key: each.raw for each in earlier.figures} if earlier else {}
    changes = ((each, change(each.unit, before.get(each.key), each.raw)) for each in group.figures)
    return replace(group, figures=[replace(each, change=text) if text else each for each, text in changes])
