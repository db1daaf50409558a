"""Waits for a file that is held open. Windows refuses to replace or delete one, and sometimes to read it."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# A virus scanner, a sync tool or the editor's own watcher lets go within moments. Elsewhere a refusal is final.
PATIENCE_S = 2.0 if sys.platform == "win32" else 0.0
_PAUSE_S = 0.01


def when_free(action: Callable[[], T]) -> T:
    """Repeats `action` for as long as it is refused, up to `PATIENCE_S`."""
    deadline = time.monotonic() + PATIENCE_S
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE_S)
