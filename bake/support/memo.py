"""A small cache that any thread may use."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")

LOCK = threading.RLock()  # guards look-ups only; nothing is computed while it is held


class Memo(Generic[Value]):
    """Keeps the values of the `size` keys that were asked for last."""

    def __init__(self, size: int = 1) -> None:
        self._size = size
        self._values: dict[Hashable, Value] = {}

    def get(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        with LOCK:
            if key in self._values:
                value = self._values[key] = self._values.pop(key)
                return value
        value = compute()
        with LOCK:
            value = self._values.setdefault(key, value)
            if len(self._values) > self._size:
                del self._values[next(iter(self._values))]
        return value
