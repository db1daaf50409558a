"""Tells cheaply whether a file has been written since it was last looked at, and which files a result came from."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[int, int, int, int] | None  # None: no such file
MOST_NOTED = 1000  # they are polled, and a model may name any number of missing textures
_collectors: ContextVar[tuple[dict[Path, Stamp], ...]] = ContextVar("collectors", default=())


def stamp(path: Path) -> Stamp:
    """Returns a value that differs after any write, even one that keeps the size and the modification time."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def have_changed(stamps: Mapping[Path, Stamp]) -> bool:
    return any(stamp(path) != known for path, known in stamps.items())


@contextmanager
def noted_files() -> Iterator[dict[Path, Stamp]]:
    """Collects every file that this thread reads or looks for meanwhile, even if the reading fails.

    Each is stamped before it is read, so that a write which lands in between still counts as a change.
    """
    stamps: dict[Path, Stamp] = {}
    token = _collectors.set((*_collectors.get(), stamps))
    try:
        yield stamps
    finally:
        _collectors.reset(token)


def note_file(path: Path) -> None:
    """Tells `noted_files` that the work under way depends on this file, or on its absence."""
    for stamps in _collectors.get():
        if path not in stamps and len(stamps) < MOST_NOTED:
            stamps[path] = stamp(path)
