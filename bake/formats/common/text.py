"""Converts a text file's bytes to UTF-8."""

import codecs
import re
from itertools import islice

LEGACY_ENCODINGS = ("cp950", "cp932", "gb18030", "cp1252")  # Big5, Shift-JIS, GB and Western, as Windows writes them
_UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NON_ASCII_WORD = re.compile(rb"[\x80-\xff][\x40-\xff]*")  # only these are sampled, or numbers would drown the names
_SAMPLE_WORDS = 1000


def detect_encoding(data: bytes) -> str:
    """The encoding of `data`, by chardet. Plain UTF-8 skips the library, which takes 0.1 s to start."""
    is_wide = b"\0" in data[:4]
    if not is_wide and (data.isascii() or data.decode(errors="ignore").encode() == data):
        return "utf-8"
    import chardet

    sample = data if is_wide else b"".join(word[0] for word in islice(_NON_ASCII_WORD.finditer(data), _SAMPLE_WORDS))
    found = chardet.detect(sample, include_encodings=_UNICODE_ENCODINGS + LEGACY_ENCODINGS, compat_names=False)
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
