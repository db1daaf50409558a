"""Hands memory that is no longer used back to the system."""

import ctypes
import platform
import sys


def trim_heap() -> None:
    """glibc keeps the holes that each worker thread's arrays leave in its heap. This takes some 20 ms."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
