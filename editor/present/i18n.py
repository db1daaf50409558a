"""Translation for code that may run without Qt. All strings share one context.

`tr("…")` translates now. `phrase("…")` only marks a literal, for a table built at import; pass it to `tr` when it is
shown. Both take literals, never f-strings: fill `{names}` with `.format` afterwards.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from bake.support.errors import phrase

__all__ = ["call_with_translator", "phrase", "set_translator", "tr"]

T = TypeVar("T")
CONTEXT = "Open4WD"
_translate: Callable[[str], str] = phrase
_override: ContextVar[Callable[[str], str]] = ContextVar("translator")


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def call_with_translator(translate: Callable[[str], str], work: Callable[[], T]) -> T:
    """Does `work` in another language than the window's. Other threads keep theirs."""
    token = _override.set(translate)
    try:
        return work()
    finally:
        _override.reset(token)


def tr(text: str) -> str:
    return _override.get(_translate)(text)
