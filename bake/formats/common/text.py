"""Text files as people save them: any byte-order mark, line ending or encoding."""

import codecs
import re

_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Where each encoding keeps its punctuation, kana and everyday characters. The earlier encoding wins a tie.
_EVERYDAY_CODES = {
    "cp950": ((0xA140, 0xA3BF), (0xA440, 0xC67E)),
    "cp932": ((0x8140, 0x8396), (0x889F, 0x9872)),
    "gb2312": ((0xA1A1, 0xA3FE), (0xB0A1, 0xD7F9)),
}
_LEAST_EVERYDAY_SHARE = 0.5
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 200, 2000


def to_utf8(data: bytes) -> bytes:
    """`data` as UTF-8 with LF line ends and no byte-order mark.

    The second byte of a Big5 or Shift-JIS character may be a backslash, so this comes before any parsing.
    """
    for mark, encoding in _WIDE_MARKS:
        if data.startswith(mark):
            data = data.decode(encoding, "replace").encode()
            break
    else:
        if data[:1] != b"\0" and data[1:4:2] == b"\0\0" and data[2:3] != b"\0":
            data = data.decode("utf-16-le", "replace").encode()
    while data.startswith(codecs.BOM_UTF8):
        data = data[len(codecs.BOM_UTF8) :]
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    data = data.rstrip(b"\0\x1a")
    if _is_utf8(data):
        return data
    # A file that was edited by hand can mix UTF-8 lines with others.
    lines = data.split(b"\n")
    foreign = [number for number, line in enumerate(lines) if not _is_utf8(line)]
    encoding = _likely_encoding(b"\n".join(lines[number] for number in foreign[:_SAMPLE_LINES]))
    for number in foreign:
        lines[number] = lines[number].decode(encoding, "replace").encode()
    return b"\n".join(lines)


def _is_utf8(data: bytes) -> bool:
    try:
        return data.isascii() or bool(data.decode())
    except UnicodeDecodeError:
        return False


def _likely_encoding(sample: bytes) -> str:
    """Detection libraries need paragraphs, and a model offers a name or two. The system's language plays no part."""
    shares = {encoding: _everyday_share(sample, encoding) for encoding in _EVERYDAY_CODES}
    best = max(shares, key=lambda encoding: shares[encoding])
    return best if shares[best] >= _LEAST_EVERYDAY_SHARE else "cp1252"


def _everyday_share(sample: bytes, encoding: str) -> float:
    characters = re.sub(r"[\x00-\x7f]+", "", sample.decode(encoding, "replace"))[:_SAMPLE_CHARACTERS]
    codes = [int.from_bytes(character.encode(encoding, "replace")) for character in characters]
    everyday = sum(any(low <= code <= high for low, high in _EVERYDAY_CODES[encoding]) for code in codes)
    return everyday / max(len(codes), 1)
