"""Reads PLY, text or binary in either byte order, with faces of any number of corners."""

import re
import struct
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from bake.files import limits
from bake.files.limits import DOWNLOAD_AGAIN, Refusal, malformed_data, out_of_range, truncated_file
from bake.files.text import to_utf8
from bake.formats.common.neighbours import Neighbours
from bake.formats.common.numbers import as_positions, line_blocks, parse_numbers, word_starts
from bake.formats.common.polygons import triangle_total, triangulate
from bake.formats.common.reading import UNNAMED, FileContents, flat_reading
from bake.formats.gltf.accessors import Array
from bake.formats.primitives import NO_LOOK, finite_float32, flipped_uv, linear_from_srgb, with_triangles
from bake.geometry.arrays import Integers
from bake.model.findings import Finding
from bake.model.source import Mesh
from bake.support import progress
from bake.support.errors import phrase

_SIZED_NAMES = ("int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64", "int64", "uint64")
_C_NAMES = ("char", "uchar", "short", "ushort", "int", "uint", "float", "double")
_TYPES = dict(zip(_SIZED_NAMES, "bBhHiIfdqQ", strict=True)) | dict(zip(_C_NAMES, "bBhHiIfd", strict=True))
_BYTE_ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}
_HEADER_END = re.compile(rb"[\r\n][ \t]*end_header[ \t]*", re.IGNORECASE)
_MOST_HEADER_BYTES = 1 << 20
_CORNER_LISTS = ("vertex_indices", "vertex_index")
_UV_NAMES = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"))


@dataclass(frozen=True)
class _Property:
    name: str
    code: str
    length_code: str | None  # for a list


@dataclass
class _Element:
    """`values` has a column for each property, with lists joined, and `sizes` has each list's lengths."""

    count: int
    properties: list[_Property] = field(default_factory=list)
    values: dict[str, Array] = field(default_factory=dict)
    sizes: dict[str, Integers] = field(default_factory=dict)


def read(data: bytes, neighbours: Neighbours, encoding: str | None) -> FileContents:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        data = to_utf8(data)
    if not to_utf8(data[:16], "utf-8").lstrip().lower().startswith(b"ply"):
        raise Refusal(phrase("It is not a PLY file"), DOWNLOAD_AGAIN)
    end = _HEADER_END.search(data, 0, _MOST_HEADER_BYTES)
    if end is None:
        raise truncated_file()
    order, elements = _header(to_utf8(data[: end.start()], "utf-8").decode().lower())
    vertex = elements.get("vertex")
    face = elements.get("face", _Element(0))
    if vertex is None or not {"x", "y", "z"} <= {each.name for each in vertex.properties if not each.length_code}:
        raise malformed_data("element vertex")
    limits.check_triangles(face.count)
    limits.check_vertices(vertex.count)
    # After a bare CR, a line feed could be the first byte of data.
    ends_in_crlf = data[end.start() - 1 : end.start() + 1] == b"\r\n" == data[end.end() : end.end() + 2]
    body = data[end.end() + (2 if ends_in_crlf else 1) :]
    if len(body) > limits.MAX_TRIANGLES:
        limits.check_triangles(_triangles_by_length(elements, body, order))
    if order == "=":
        body = _as_doubles(body)
    offset = 0
    needed = {"vertex", "face", "tristrips"} & elements.keys()
    for name, element in elements.items():
        if needed:
            offset = _read_element(element, body, offset, order)
            needed.discard(name)

    columns = {name: values for name, values in vertex.values.items() if name not in vertex.sizes}
    positions = as_positions(np.column_stack([columns[axis] for axis in "xyz"]))
    corners, sizes = _strips(elements["tristrips"]) if "tristrips" in elements and not face.count else _faces(face)
    limits.check_triangles(triangle_total(sizes))
    if not ((corners >= 0) & (corners < len(positions))).all():
        raise out_of_range("element face")
    corners = corners.astype(np.intp)
    triangles = corners[triangulate(positions, corners, sizes)[0]]
    skipped = not len(triangles) or (sizes < 3).any() or elements.get("edge", _Element(0)).count
    notes = [Finding("info", "points-and-lines-skipped", values={"variant": "file"})] if skipped else []
    if not len(triangles):
        return flat_reading([], notes=notes)
    primitive = with_triangles(
        replace(NO_LOOK, positions=positions, attributes=_attributes(vertex, columns)), triangles
    )
    return flat_reading([(UNNAMED, Mesh((primitive,)))], notes=notes)


def _header(text: str) -> tuple[str, dict[str, _Element]]:
    order = None
    elements: dict[str, _Element] = {}
    element = _Element(0)
    for line in text.split("\n"):
        match line.split():
            case ["format", name, *_] if name in _BYTE_ORDERS:
                order = _BYTE_ORDERS[name]
            case ["element", name, count] if re.fullmatch("[0-9]{1,18}", count) and name not in elements:
                element = elements.setdefault(name, _Element(int(count)))
            case ["element", name, *rest] if len(rest) < 2 and name not in elements:
                cause = phrase("Its header line “{line:.80}” lacks a count, which must be a whole number")
                raise Refusal(cause, line=line.strip())
            case ["property", "list", length, kind, name] if _TYPES.get(length, "f") not in "fd" and kind in _TYPES:
                element.properties.append(_Property(name, _TYPES[kind], _TYPES[length]))
            case ["property", kind, name] if kind in _TYPES:
                element.properties.append(_Property(name, _TYPES[kind], None))
            case ["format" | "element" | "property", *_]:
                raise Refusal(phrase("Its header line “{line:.80}” cannot be read"), line=line.strip())
    if order is None:
        raise malformed_data("format")
    return order, elements


def _triangles_by_length(elements: dict[str, _Element], body: bytes, order: str) -> int:
    """Counts triangles from the body's length if the faces' corners are the only list. Otherwise returns 0."""
    properties = [(element.count, each) for element in elements.values() for each in element.properties]
    lists = [each for _, each in properties if each.length_code]
    if len(lists) != 1 or "face" not in elements or lists[0] not in elements["face"].properties:
        return 0

    def size(code: str) -> int:
        return 1 if order == "=" else struct.calcsize(order + code)

    total = len(word_starts(np.frombuffer(body, np.uint8))) if order == "=" else len(body)
    left = total - sum(count * size(each.length_code or each.code) for count, each in properties)
    return left // size(lists[0].code) - 2 * elements["face"].count


def _as_doubles(text: bytes) -> bytes:
    """Converts a text body to a binary one in which every value is a double."""
    blocks = []
    for block, share in line_blocks(to_utf8(text, "utf-8")):
        progress.report(phrase("Reading the file"), share)
        blocks.append(parse_numbers(re.sub(rb"(?i)comment[^\n]*", b"", block) if b"m" in block.lower() else block))
    return b"".join(block.data for block in blocks)


def _read_element(element: _Element, body: bytes, offset: int, order: str) -> int:
    """Fills in the element's values, and returns where the next element begins."""

    def dtype(code: str) -> np.dtype[Any]:
        return np.dtype("=d" if order == "=" else order + code)

    layout = [
        (each.name, dtype(each.code), dtype(each.length_code) if each.length_code else None)
        for each in element.properties
    ]
    least_bytes = sum((item if length is None else length).itemsize for _, item, length in layout)
    if offset + element.count * least_bytes > len(body):
        raise truncated_file()
    if not layout:
        return offset
    places = _row_starts(layout, body, offset, element.count, order)
    for name, item, length in layout:
        if length is None:
            element.values[name] = _gather(body, item, places)
            places = places + item.itemsize
        else:
            sizes = _gather(body, length, places).astype(np.intp)
            element.sizes[name] = sizes
            places = places + length.itemsize
            if name in _CORNER_LISTS:
                limits.check_vertices(int(sizes.sum()))
                firsts = np.repeat(places - (np.cumsum(sizes) - sizes) * item.itemsize, sizes)
                element.values[name] = _gather(body, item, firsts + np.arange(len(firsts)) * item.itemsize)
            places = places + sizes * item.itemsize
    return int(places[-1]) if len(places) else offset


_Layout = list[tuple[str, np.dtype[Any], np.dtype[Any] | None]]


def _gather(body: bytes, dtype: np.dtype[Any], places: Integers) -> Array:
    at_every_byte: Array = np.ndarray(max(len(body) - dtype.itemsize + 1, 0), dtype, body, 0, (1,))
    return at_every_byte[places]


def _row_starts(layout: _Layout, body: bytes, offset: int, count: int, order: str) -> Integers:
    """Finds the offset of each row. It walks the rows only if their lengths differ."""
    lists = []  # for each list: the bytes before it, how to read its length, and the size of an item
    gap = 0
    for _, item, length in layout:
        if length is None:
            gap += item.itemsize
        else:
            reader = struct.Struct(order + {"l": "q", "L": "Q"}.get(length.char, length.char))
            lists.append((gap, length, reader, item.itemsize))
            gap = 0

    def row_end(place: int, lengths_at: list[int]) -> int:
        for before, _, reader, item_bytes in lists:
            place += before
            if place + reader.size > len(body):
                raise truncated_file()
            (size,) = reader.unpack_from(body, place)
            if not 0 <= size <= len(body) or size % 1:
                raise malformed_data("property list")
            lengths_at.append(place)
            place += reader.size + int(size) * item_bytes
        return place + gap

    lengths_at: list[int] = []
    row_bytes = row_end(offset, lengths_at) - offset if count else 0
    if offset + count * row_bytes <= len(body):
        steps = np.arange(count) * row_bytes
        lengths = (_gather(body, each[1], steps + at) for each, at in zip(lists, lengths_at, strict=False))
        if all((sizes == sizes[0]).all() for sizes in lengths):
            return steps + offset
    starts = np.empty(count, np.intp)
    for row in range(count):
        if row % 50_000 == 0:
            progress.report(phrase("Reading the file"), row / count)
        starts[row] = offset
        offset = row_end(offset, [])
    if offset > len(body):
        raise truncated_file()
    return starts


def _faces(face: _Element) -> tuple[Array, Integers]:
    for name in _CORNER_LISTS:
        if name in face.sizes:
            return face.values[name], face.sizes[name]
    if face.count:
        raise malformed_data("property list vertex_indices")
    return np.empty(0, np.intp), np.empty(0, np.intp)


def _strips(element: _Element) -> tuple[Array, Integers]:
    """Splits triangle strips, with −1 between one and the next, into separate triangles."""
    corners, sizes = _faces(element)
    corners = np.insert(corners.astype(np.float64), np.cumsum(sizes), -1)
    places = np.arange(len(corners))
    rank = places - np.maximum.accumulate(np.where(corners == -1, places, -1)) - 1
    lasts = np.flatnonzero(rank >= 2)
    odd = rank[lasts] % 2
    triangles = corners[np.column_stack([lasts - 2 + odd, lasts - 1 - odd, lasts])]
    return triangles.ravel(), np.full(len(triangles), 3)


def _attributes(vertex: _Element, columns: dict[str, Array]) -> dict[str, Array]:
    def stack_columns(*names: str) -> Array:
        return finite_float32(np.column_stack([columns[name] for name in names]))

    attributes: dict[str, Array] = {}
    if {"nx", "ny", "nz"} <= columns.keys():
        attributes["NORMAL"] = stack_columns("nx", "ny", "nz")
    if {"red", "green", "blue"} <= columns.keys():
        code = next(each.code for each in vertex.properties if each.name == "red")
        full_scale = {"f": 1, "d": 1, "H": 65535}.get(code, 255)
        attributes["COLOR_0"] = linear_from_srgb(stack_columns("red", "green", "blue") / full_scale)
    for names in _UV_NAMES:
        if set(names) <= columns.keys():
            attributes["TEXCOORD_0"] = flipped_uv(stack_columns(*names))
    return attributes
