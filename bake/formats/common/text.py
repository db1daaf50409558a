"""Converts a text file's bytes to UTF-8."""

import codecs
import re

LEGACY_ENCODINGS = ("cp950", "cp932", "gb18030", "cp1252")  # Big5, Shift-JIS, GB and Western, as Windows writes them
_UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ASCII_LINES = re.compile(rb"^[\t-~]*\n", re.MULTILINE)  # the same in every encoding, and they would drown the names


def detect_encoding(data: bytes) -> str:
    import chardet

    candidates = _UNICODE_ENCODINGS + LEGACY_ENCODINGS
    found = chardet.detect(_ASCII_LINES.sub(b"", data), include_encodings=candidates, compat_names=False)
    return found["encoding"] or "utf-8"


def to_utf8(data: bytes, encoding: str | None = None) -> bytes:
    """`data` as UTF-8 with LF line ends and no byte-order mark.

    The second byte of a Big5 or Shift-JIS character may be a backslash, so this comes before any parsing.
    """
    data = data.decode(encoding or detect_encoding(data), "replace").encode(errors="replace")
    while data.startswith(codecs.BOM_UTF8):
        data = data.removeprefix(codecs.BOM_UTF8)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.rstrip(b"\0\x1a")
