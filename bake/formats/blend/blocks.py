"""What must be known of a .blend file before Blender opens it: its version, and the libraries that it links from."""

import gzip
import io
import math
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

import zstandard

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, Refusal
from bake.support.errors import phrase

_GZIP = b"\x1f\x8b"
_ZSTANDARD = b"\x28\xb5\x2f\xfd"
# The mark is `_` for pointers of 4 bytes and `-` for 8; `V` is big-endian. Blender 5 has the longer form.
_HEADER = re.compile(rb"BLENDER(?P<long>17)?(?P<pointer>[-_])(?(long)01)(?P<order>[vV])(?P<version>\d{3}(?(long)\d))")
_PLACEHOLDER = b"ID\0\0"  # stands for one linked item, after its library's block


@dataclass
class Library:
    """`place` is where the file's bytes hold `path`. `kinds` are the two-letter codes of what is linked, such as OB."""

    path: str
    place: slice
    kinds: set[str] = field(default_factory=set)


class BlendFile:
    """`data` is uncompressed. A version is a number such as 402, for Blender 4.2."""

    def __init__(self, data: bytes) -> None:
        self.data = _decompress(data)
        header = _HEADER.match(self.data)
        if header is None:
            raise Refusal(phrase("It is not a Blender file"), DOWNLOAD_AGAIN)
        self.version = int(header["version"])
        self._header = header
        self._order = "<" if header["order"] == b"v" else ">"
        self._pointer_bytes = 8 if header["pointer"] == b"-" else 4
        try:
            self._starts = list(self._blocks())
            settings = dict(self._starts).get(b"GLOB")
            self.least_version = self._numbers("h", settings + 6)[0] if settings else self.version
            self.libraries = self._libraries() if b"LI\0\0" in dict(self._starts) else []
        except (struct.error, LookupError, ValueError):
            raise limits.truncated_file() from None

    def _numbers(self, layout: str, start: int) -> tuple[int, ...]:
        return struct.unpack_from(self._order + layout, self.data, start)

    def _text(self, start: int) -> str:
        return self.data[start : self.data.index(0, start)].decode(errors="surrogateescape")

    def _blocks(self) -> Iterator[tuple[bytes, int]]:
        """Yields each block's code, and where its contents start. Blocks of plain data are skipped."""
        layout = "16xq8x" if self._header["long"] else f"4xi{self._pointer_bytes + 8}x"
        start = self._header.end()
        while (code := self.data[start : start + 4]) not in (b"ENDB", b""):
            size = self._numbers(layout, start)[0]
            if size < 0:
                raise ValueError(size)
            start += struct.calcsize(self._order + layout)
            if code != b"DATA":
                yield code, start
            start += size

    def _libraries(self) -> list[Library]:
        """Lists the libraries that Blender would open. It opens none that is packed in, as Blender 5's assets are."""
        fields = self._fields("Library")
        path = fields.get("name[1024]") or fields["filepath[1024]"]
        name = min(place for key, place in self._fields("ID").items() if key.startswith("name["))
        libraries = []
        is_packed = False
        for code, start in self._starts:
            if code == b"LI\0\0":
                is_packed = any(self._numbers(f"{self._pointer_bytes}B", start + fields["*packedfile"]))
                libraries.append(Library(self._text(start + path), slice(start + path, start + path + 1024)))
            elif code == _PLACEHOLDER and not is_packed:
                libraries[-1].kinds.add(self._text(start + name)[:2])
        return libraries

    def _fields(self, wanted: str) -> dict[str, int]:
        """Finds where each field of a struct starts, by the file's own description of its structs."""
        origin = dict(self._starts)[b"DNA1"]
        start = origin + 4
        texts = []
        for _ in ("NAME", "TYPE"):
            count = self._numbers("4xi", start)[0]
            *found, _rest = self.data[start + 8 :].split(b"\0", count)
            texts.append([each.decode() for each in found])
            start += 8 + sum(map(len, found)) + count
            start += (origin - start) % 4
        names, types = texts
        sizes = self._numbers(f"4x{len(types)}H", start)
        start += 4 + 2 * (len(types) + len(types) % 2) + 8
        while types[(entry := self._numbers("2H", start))[0]] != wanted:
            start += 4 + 4 * entry[1]
        pairs = self._numbers(f"4x{2 * entry[1]}H", start)
        places = {}
        place = 0
        for kind, name in zip(pairs[::2], (names[index] for index in pairs[1::2]), strict=True):
            places[name] = place
            count = math.prod(map(int, re.findall(r"\[(\d+)]", name)))
            place += count * (self._pointer_bytes if "*" in name else sizes[kind])
        return places


def version_text(version: int) -> str:
    return f"{version // 100}.{version % 100}"


def _decompress(data: bytes) -> bytes:
    most_bytes = limits.MAX_UNPACKED_BYTES + 1
    try:
        if data.startswith(_GZIP):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most_bytes)
        elif data.startswith(_ZSTANDARD):
            data = zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True).read(most_bytes)
    except (OSError, EOFError, zlib.error, zstandard.ZstdError):
        raise limits.truncated_file() from None
    limits.check_unpacked_bytes(len(data))
    return data
