"""The encoding of standard output and standard error, for both programs."""

import io
import sys


def use_utf8_when_redirected() -> None:
    """Writes pipes and files as UTF-8. Windows would use its code page, which may lack "³" and "Ø"."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
