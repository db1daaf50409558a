"""The statements of an OBJ file, sorted by kind into arrays."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.files.limits import MAX_TRIANGLES, Refusal, check_nodes, check_triangles, check_vertices
from bake.files.text import to_utf8
from bake.formats.common.numbers import line_blocks, parse_numbers, word_starts, words_per_line
from bake.formats.common.polygons import triangle_total
from bake.geometry.arrays import Integers
from bake.geometry.types import Floats, Mask
from bake.support import progress
from bake.support.errors import phrase

_OUT_OF_RANGE = np.iinfo(np.int64).max
_LISTS = (b"v", b"vt", b"vn")  # in the order of a corner's v/vt/vn
_WIDTHS = {b"v": (3, 6), b"vt": (1, 2), b"vn": (3, 3)}  # the numbers that a line needs, and the most that are used
_NAMING = re.compile(rb"(o|g|usemtl|mtllib)(?:[ \t]+(.*))?$", re.IGNORECASE)
_SKIPPED = (b"p", b"l", b"cu", b"su")  # points, lines, curves and surfaces
_SPACE = ord(" ")
_NEWLINE = ord("\n")


@dataclass
class Statements:
    """Each list has one array for each block of the file. Missing columns of `vertices` are NaN.

    `corners` are (n, 3) indices from 0 into v, vt and vn, or −1; `names` are (keyword, text, number of the next face).
    """

    vertices: dict[bytes, list[Floats]] = field(default_factory=lambda: {kind: [] for kind in _LISTS})
    corners: list[Integers] = field(default_factory=list)
    sizes: list[Integers] = field(default_factory=list)
    names: list[tuple[str, str, int]] = field(default_factory=list)
    skipped_any: bool = False


class _Block:
    """A block holds whole lines, each beginning with its keyword."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self.characters = np.frombuffer(text + b"\n\n", np.uint8)
        self.ends = np.flatnonzero(self.characters[: len(text)] == _NEWLINE)
        self.starts = np.append(0, self.ends[:-1] + 1)
        self._heads = [self.characters[self.starts + k] for k in range(3)]

    def lines_starting_with(self, letters: bytes) -> Mask:
        found = np.ones(len(self.starts), bool)
        for head, letter in zip(self._heads, letters, strict=False):
            found &= head | 0x20 == letter
        return found

    def with_keyword(self, keyword: bytes) -> Mask:
        found: Mask = self.lines_starting_with(keyword) & (self._heads[len(keyword)] <= _SPACE)
        return found

    def arguments(self, lines: Mask, keyword: bytes) -> bytes:
        """Returns these lines without their keyword and comments."""
        lengths = self.ends - self.starts + 1
        chosen = self.characters[: len(self.text)][np.repeat(lines, lengths)]
        for k in range(len(keyword)):
            chosen[np.cumsum(lengths[lines]) - lengths[lines] + k] = _SPACE
        text = chosen.tobytes()
        if b"#" not in text:
            return text
        # Older Windows programs print NaN as 1.#QNAN or -1.#IND, which must not pass for 1 and a comment.
        return re.sub(rb"#[^\n]*", b"", re.sub(rb"(?i)1[.,]#[QSI]\w*", b"nan", text))


def _plain_lines(data: bytes, encoding: str) -> bytes:
    text = to_utf8(data, encoding)
    if b"\\" in text:
        text = re.sub(rb"(?m)^[ \t]*#.*\\[ \t]*$", b"", text)  # a comment that ends in a folder does not continue
        # Nor does a name: in the wrong encoding, the second byte of its last character may read as a backslash.
        text = re.sub(rb"\\(?<![\x80-\xff]\\)[ \t]*\n", b" ", text)
    return re.sub(rb"\n[ \t]+", b"\n", text.lstrip())


def read_statements(data: bytes, encoding: str) -> Statements:
    if len(data) > 8 * MAX_TRIANGLES:
        check_triangles(data.count(b"\nf "))  # the quickest way to refuse most files that are too large
    text = _plain_lines(data, encoding)
    if len(text) > 2 * MAX_TRIANGLES:
        _count_triangles(text)
    found = Statements()
    counts = np.zeros(3, np.int64)
    face_count = 0
    for lines, share in line_blocks(text):
        progress.report(phrase("Reading the file"), share)
        block = _Block(lines)
        faces = block.with_keyword(b"f")
        kinds = [block.with_keyword(kind) for kind in _LISTS]
        for kind, chosen in zip(_LISTS, kinds, strict=True):
            found.vertices[kind].append(_rows(block.arguments(chosen, kind), *_WIDTHS[kind]))
        listed_before = counts + np.column_stack([np.cumsum(chosen)[faces] for chosen in kinds])
        corners, sizes = _corners(block.arguments(faces, b"f"))
        resolved = np.where(corners < 0, corners + np.repeat(listed_before, sizes, axis=0), corners - 1)
        found.corners.append(np.where((corners < 0) & (resolved < 0), _OUT_OF_RANGE, resolved))
        found.sizes.append(sizes)
        found.names += _names(block, face_count + np.cumsum(faces))
        found.skipped_any |= any(
            (block.with_keyword(start) if len(start) == 1 else block.lines_starting_with(start)).any()
            for start in _SKIPPED
        )
        counts += [chosen.sum() for chosen in kinds]
        face_count += len(sizes)
        check_vertices(int(counts.max()))
    return found


def _count_triangles(text: bytes) -> None:
    total = 0
    objects = 0
    for lines, _ in line_blocks(text):
        block = _Block(lines)
        total += triangle_total(words_per_line(block.arguments(block.with_keyword(b"f"), b"f")))
        objects += int(block.with_keyword(b"o").sum())
        check_triangles(total)
        check_nodes(objects)


def _names(block: _Block, next_faces: Integers) -> list[tuple[str, str, int]]:
    naming = (
        block.with_keyword(b"o")
        | block.with_keyword(b"g")
        | block.lines_starting_with(b"use")
        | block.lines_starting_with(b"mtl")
    )
    names = []
    for line in np.flatnonzero(naming):
        if match := _NAMING.match(block.text, block.starts[line], block.ends[line]):
            name = re.split(r"\s#(?:\s|$)", (match[2] or b"").decode(errors="replace"))[0]  # "Part #2" is a name
            names.append((match[1].decode().lower(), name.strip(), int(next_faces[line])))
    return names


def _rows(text: bytes, least: int, most: int) -> Floats:
    numbers = parse_numbers(text.replace(b",", b"."))
    counts = words_per_line(text)
    if counts.min(initial=least) < least or counts.sum() != len(numbers):
        raise Refusal(phrase("A vertex lacks a coordinate, so the file may be cut short"))
    return _fill_rows(np.full((len(counts), most), np.nan), numbers, counts)


def _fill_rows(rows: NDArray[Any], numbers: NDArray[Any], counts: Integers) -> NDArray[Any]:
    """Deals `numbers` into `rows`, `counts` to each. What a row has no room for is dropped."""
    starts = np.cumsum(counts) - counts
    for column in range(min(rows.shape[1], counts.max(initial=0))):
        present = counts > column
        rows[present, column] = numbers[starts[present] + column]
    return rows


def _corners(text: bytes) -> tuple[NDArray[np.int64], Integers]:
    """Reads each corner's v, vt and vn as they are written, with 0 for none, and counts each face's corners."""
    sizes = words_per_line(text)
    if b"/" in text:
        text = text.replace(b"\t", b" ").replace(b"//", b"/0/").replace(b"/ ", b"/0 ").replace(b"/\n", b"/0\n")
    characters = np.frombuffer(text, np.uint8)
    slashes_before = np.flatnonzero(characters == ord("/")).searchsorted(word_starts(characters))
    counts = np.diff(slashes_before, append=text.count(b"/")) + 1
    numbers = parse_numbers(text.replace(b"/", b" "), np.int64)
    if counts.sum() != len(numbers):
        raise Refusal(phrase("A face has a corner without a vertex"))
    return _fill_rows(np.zeros((len(counts), 3), np.int64), numbers, counts), sizes
