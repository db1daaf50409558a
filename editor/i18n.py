"""Translation for code that may run without Qt. All strings share one context.

`tr("…")` translates now. `phrase("…")` only marks a literal, for a table built at import; pass it to `tr` when it is
shown. Both take literals, never f-strings: fill `{names}` with `.format` afterwards.
"""

from collections.abc import Callable

from bake.support.errors import phrase

__all__ = ["phrase", "set_translator", "tr"]

CONTEXT = "Open4WD"
_translate: Callable[[str], str] = phrase


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str) -> str:
    return _translate(text)
