"""Values as they were meant, where a slip leaves only one meaning. Any other value is returned as it is."""

import re
import unicodedata
from typing import Any

_DECIMAL = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?")


def meant_number(value: object) -> Any:
    """Reads a number that stands in quotes."""
    if isinstance(value, str) and _DECIMAL.fullmatch(text := unicodedata.normalize("NFKC", value).strip()):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return value


def meant_whole_number(value: object) -> Any:
    """Reads 12.0 and "12" as 12."""
    number = meant_number(value)
    return int(number) if isinstance(number, float) and number.is_integer() else number


def meant_keyword(text: str) -> str:
    """Spells a word in plain lower-case letters, without spaces around it or a full stop after it."""
    return unicodedata.normalize("NFKC", text).strip().rstrip(".。").lower()
