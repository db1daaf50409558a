"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

from bake.support.printable import printable_line

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def escape_cell(text: str) -> str:
    """Removes control characters, and puts an apostrophe in front of what a spreadsheet would run as a formula."""
    text = printable_line(text)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Writes CSV, with the byte-order mark that Excel needs for Chinese. Strings are escaped, so pass numbers bare."""
    text = io.StringIO()
    csv.writer(text).writerows([escape_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")
