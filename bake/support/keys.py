"""Unknown keys in files that people type."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from os import PathLike

from bake.support.errors import FileError, phrase

LONGEST_COMPARED = 60
_UNIT_ENDING = re.compile(r"_(m_s2|m|n|w|deg|pct)$")


def is_remark(key: str) -> bool:
    """Tells whether a key is one of the usual stand-ins for the comments that JSON lacks."""
    return key.startswith(("//", "_", "$")) or key.lower().removesuffix("s") in ("comment", "note", "remark")


def unknown_keys(keys: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (key for key in keys if key not in known and not is_remark(key))


def _letters(key: str) -> str:
    return re.sub(r"[\s_-]", "", key[:LONGEST_COMPARED].lower())


def nearest_key(key: str, known: Iterable[str]) -> str:
    """Returns the known key that is spelled most like `key`, whatever the letter case. `known` must not be empty."""
    typed = _letters(key)

    def likeness(other: str) -> tuple[bool, float]:
        return sorted(typed) == sorted(_letters(other)), SequenceMatcher(None, typed, _letters(other)).ratio()

    return max(known, key=likeness)


@lru_cache(maxsize=4096)
def misspelt_key(key: str, known: tuple[str, ...]) -> str | None:
    """Finds a known key that `key` misses only by case, separators, its unit or one letter (two, if it is long)."""
    typed = _letters(key)
    for other in known:
        meant = _letters(other)
        allowed = 1 if len(meant) < 12 else 2
        if typed == _letters(_UNIT_ENDING.sub("", other)):
            return other
        if abs(len(typed) - len(meant)) <= allowed:
            shared = sum(block.size for block in SequenceMatcher(None, typed, meant).get_matching_blocks())
            if max(len(typed), len(meant)) - shared <= allowed:
                return other
    return None


def refuse_unknown_keys(
    file: str | PathLike[str], keys: Iterable[str], known: Collection[str], within: str = ""
) -> None:
    """Raises `FileError` for the first key that is not known. `within` names the object that holds it."""
    for key in unknown_keys(keys, known):
        raise FileError(
            file,
            phrase("The key “{key:.70}” is unknown; the nearest known one is “{nearest}”"),
            phrase("Use only {known}"),
            key=f"{within}.{key}" if within else key,
            nearest=nearest_key(key, known),
            known=", ".join(known),
        )
