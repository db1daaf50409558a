"""Converts a text file's bytes to UTF-8."""

import codecs
import locale
import os
import re
import sys

LANGUAGE_VARIABLE = "OPEN4WD_LANGUAGE"  # the window's language, in the environment so that its workers have it too
# Each encoding, with the languages and the Windows code page whose users write it.
_CODE_PAGES = {
    "big5hkscs": "zh.(tw|hk|mo|hant)|cp950",
    "gb18030": "zh|cp936",
    "cp932": "ja_|cp932",
    "cp1252": "(da|de|es|fi|fr|it|nb|nl|pt|sv)_|cp1252",
}
_EAST_ASIAN = ("big5hkscs", "gb18030", "cp932")  # without Western, which accepts any bytes and so wins most short names
_UNICODE_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def _own_code_page() -> str | None:
    """Returns the legacy encoding of the window's language or the system's, if either has one."""
    system = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    languages = (os.environ.get(LANGUAGE_VARIABLE, ""), locale.getencoding() if sys.platform == "win32" else system)
    pages = (page for each in languages for page, users in _CODE_PAGES.items() if re.match(users, each.lower()))
    return next(pages, None)


def detect_encoding(data: bytes) -> str:
    import chardet

    own = _own_code_page()
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,  # the first name may follow megabytes of numbers
        include_encodings=(*_UNICODE_ENCODINGS, *([own] if own else _EAST_ASIAN)),
        no_match_encoding=own or "utf-8",
        compat_names=False,
    )
    return found["encoding"] or "utf-8"


def codec_name(encoding: str) -> str | None:
    """Returns Python's own name for a text encoding, or None if it knows no such encoding."""
    try:
        b"\xff\xfe".decode(encoding, "replace")  # also fails for a codec that is not for text
    except (LookupError, ValueError, TypeError):
        return None
    return codecs.lookup(encoding).name


def to_utf8(data: bytes, encoding: str | None = None) -> bytes:
    """Converts text to UTF-8 with LF line ends and no byte-order mark.

    The second byte of a Big5 or Shift-JIS character may be a backslash, so this comes before any parsing.
    """
    data = data.decode(encoding or detect_encoding(data), "replace").encode(errors="replace")
    while data.startswith(codecs.BOM_UTF8):
        data = data.removeprefix(codecs.BOM_UTF8)
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data.rstrip(b"\0\x1a")
