"""Expands `*` and `?` in paths, which Windows shells leave to the program."""

import glob
import os
from collections.abc import Iterable


def expand_wildcards(paths: Iterable[str]) -> list[str]:
    """Expands patterns. A path that exists or matches nothing stays as it is. Brackets are literal, as on Windows."""
    expanded = []
    for path in paths:
        is_pattern = ("*" in path or "?" in path) and not os.path.lexists(path)
        matches = glob.glob(path.replace("[", "[[]"), recursive=True) if is_pattern else []  # noqa: PTH207
        expanded += sorted(matches) or [path]
    return expanded
