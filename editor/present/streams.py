"""The encoding of standard output and standard error, for both programs."""

import io
import sys


def use_utf8_when_redirected() -> None:
    """Windows would write a pipe or a file in its code page, which may lack "³" and "Ø"."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
