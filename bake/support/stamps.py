"""Tells cheaply whether a file has been written since it was last looked at."""

from pathlib import Path

Stamp = tuple[int, int, int, int] | None  # None: no such file


def stamp(path: Path) -> Stamp:
    """Differs after any write, even one that keeps the size and restores the modification time."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
