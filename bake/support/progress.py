"""Progress and cancellation for long work, without threading a callback through every function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, float], None]
_listener: ContextVar[Listener | None] = ContextVar("progress_listener", default=None)


class Cancelled(BaseException):
    """A listener raises this to stop the work. It is not an `Exception`, so no parser's catch-all swallows it."""


def report(stage: str, done_share: float) -> None:
    """Tells the current listener, if any, how far `stage` (a `phrase`) has come, from 0 to 1."""
    if listener := _listener.get():
        listener(stage, done_share)


@contextmanager
def report_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def section(stage: str, start: float, share: float) -> Iterator[None]:
    """What is reported inside counts as `share` of `stage`, from `start` on."""
    outer = _listener.get()
    if outer is None:
        yield
        return
    outer(stage, start)
    with report_to(lambda _, done_share: outer(stage, start + share * done_share)):
        yield
