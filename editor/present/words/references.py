"""Short names for files and builtins."""

from pathlib import Path

from bake.loading.builtins import PREFIX, is_builtin


def short_name(reference: str) -> str:
    return reference.removeprefix(PREFIX) if is_builtin(reference) else Path(reference).name
