"""Unknown keys in files that people type."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from os import PathLike

from bake.support.errors import FileError, phrase


def nearest_key(key: str, known: Iterable[str]) -> str:
    """The known key that is spelled most like `key`, whatever the letter case. `known` must not be empty."""
    by_lower_case = {each.lower(): each for each in known}
    return by_lower_case[get_close_matches(key.lower(), by_lower_case, n=1, cutoff=0)[0]]


def refuse_unknown_keys(
    file: str | PathLike[str], keys: Iterable[str], known: Collection[str], within: str = ""
) -> None:
    """Raises `FileError` for the first key that is not known. `within` names the object that holds it."""
    for key in keys:
        if key not in known:
            raise FileError(
                file,
                phrase("The key “{key}” is unknown; the nearest known one is “{nearest}”"),
                phrase("Use only {known}"),
                key=f"{within}.{key}" if within else key,
                nearest=nearest_key(key, known),
                known=", ".join(known),
            )
