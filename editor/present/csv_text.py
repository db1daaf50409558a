"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

from bake.support.printable import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def inert(text: str) -> str:
    """`text` without control characters, and with an apostrophe in front if a spreadsheet would run it as a formula."""
    text = printable(text)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Pass numbers as numbers: every string is made inert. The byte-order mark makes Excel read Chinese names."""
    text = io.StringIO()
    csv.writer(text).writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")
