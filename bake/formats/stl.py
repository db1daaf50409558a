"""Reads STL, binary or text."""

import re

import numpy as np

from bake.files.limits import DOWNLOAD_AGAIN, MAX_TRIANGLES, Refusal, check_nodes, truncated_file
from bake.files.text import detect_encoding, to_utf8
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.numbers import as_positions, line_blocks, parse_numbers
from bake.formats.common.reading import UNNAMED, FileContents, flat_reading
from bake.geometry.types import Floats, Singles
from bake.geometry.weld import weld
from bake.model.source import Mesh
from bake.support import progress
from bake.support.errors import phrase

_HEADER_BYTES = 84
_MOST_TRAILING_BYTES = 2  # a line end
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])

_SOLID = re.compile(rb"\bsolid\b[ \t]*([^\n]*?)(?=\n|\bfacet\s+normal\b|\bend ?solid\b|\Z)")
_END = re.compile(rb"end ?solid(?:[^\n]{0,200}(?:\n|\Z))?")  # with its name, unless the whole file is one line
_VERTEX = re.compile(rb"vertex\s+(\S+\s+\S+\s+\S+)")


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    if len(data) < _HEADER_BYTES and b"\0\0\0\0" in data:
        raise Refusal(phrase("It is cut short: its header lacks the count of triangles"), DOWNLOAD_AGAIN)
    count = int.from_bytes(data[80:_HEADER_BYTES], "little")
    # Many binary files begin with "solid" too, so the length decides first.
    if len(data) != _HEADER_BYTES + count * _FACET.itemsize:
        start = to_utf8(data[:4096]).lower()
        if b"\0" not in start or b"endloop" in start:
            if not re.search(rb"^\s*solid\b", start, re.MULTILINE):
                raise Refusal(phrase("It is not an STL file"), DOWNLOAD_AGAIN)
            encoding = encoding or detect_encoding(data)
            return flat_reading(_text_solids(to_utf8(data, encoding)), encoding=encoding)
        if len(data) < _HEADER_BYTES:
            raise truncated_file()
        if count == 0 and (len(data) - _HEADER_BYTES) % _FACET.itemsize > _MOST_TRAILING_BYTES:
            raise Refusal(phrase("Its header lacks the count of triangles, and its length does not give one"))
        if count == 0:
            count = (len(data) - _HEADER_BYTES) // _FACET.itemsize  # a streaming writer never came back to count
        if count > MAX_TRIANGLES:  # far more than the largest file that is read can hold
            cause = phrase("Its header claims more than the limit of 3,000,000 triangles, so it is damaged or not STL")
            raise Refusal(cause, DOWNLOAD_AGAIN)
        if len(data) < _HEADER_BYTES + count * _FACET.itemsize:
            raise truncated_file()
    corners = np.frombuffer(data, _FACET, count, _HEADER_BYTES)["corners"].reshape(-1, 3)
    return flat_reading([(UNNAMED, _mesh(corners))] if count else [])


def _mesh(corners: Floats | Singles) -> Mesh:
    """Welds the corners into a mesh, since the format repeats each vertex for every triangle."""
    progress.report(phrase("Joining vertices"), 0.0)
    columns = np.ascontiguousarray(as_positions(corners).T, np.float64)
    columns, triangles = weld(columns, np.arange(len(corners), dtype=np.int32).reshape(-1, 3))
    return Mesh.of(np.ascontiguousarray(columns.T, np.float32), triangles)


def _text_solids(text: bytes) -> list[tuple[str | None, Mesh]]:
    lower = text.lower()
    check_nodes(lower.count(b"endsolid"))
    solids: list[tuple[str | None, Mesh]] = []
    offset = 0
    while start := _SOLID.search(lower, offset):
        end = _END.search(lower, start.end())
        if end is None:
            raise truncated_file()
        body = lower[start.end() : end.start()]
        offset = end.end()
        words = []
        for block, share in line_blocks(body):
            progress.report(phrase("Reading the file"), (start.end() + share * len(body)) / len(text))
            # Some exporters follow the computer's language, and write a decimal comma.
            words.append(parse_numbers(b" ".join(_VERTEX.findall(block)).replace(b",", b".")))
        numbers = np.concatenate(words) if words else np.empty(0)
        if len(numbers) != 9 * body.count(b"outer") or len(numbers) != 3 * body.count(b"vertex"):
            raise Refusal(phrase("A facet does not have three vertices"))
        if len(numbers):
            name = text[start.start(1) : start.end(1)].decode(errors="replace").strip().strip('"')
            solids.append((name or None, _mesh(numbers.reshape(-1, 3))))
    return solids
