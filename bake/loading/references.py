"""Tells the kinds of reference apart, by name alone."""

import os
import re

from bake.loading.builtins import builtin_type, is_builtin

_GAME_REFERENCE = re.compile(r"local:.*|b[a-z2-7]{58,}|Qm[1-9A-HJ-NP-Za-km-z]{44}", re.DOTALL)


def is_vehicle(reference: str | os.PathLike[str]) -> bool:
    """Tells whether `reference` is a stock car or any `.json` file, such as "car.vehicle (1).json"."""
    text = str(reference)
    return builtin_type(text) == "car" if is_builtin(text) else text.lower().endswith(".json")


def is_game_reference(reference: str) -> bool:
    """Tells whether `reference` is a `local:` id or a CID, which name a part in the game's storage, not a file."""
    return _GAME_REFERENCE.fullmatch(reference) is not None


def is_file_reference(reference: str) -> bool:
    return not (is_builtin(reference) or is_game_reference(reference))
