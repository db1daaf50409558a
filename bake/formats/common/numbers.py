"""Numbers out of text, a whole file's worth at a time."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bake.files.limits import Refusal
from bake.geometry.arrays import Integers
from bake.geometry.types import Floats, Singles
from bake.support.errors import phrase

BLOCK_BYTES = 1 << 22  # small enough to show progress and to cancel between blocks


def line_blocks(text: bytes) -> Iterator[tuple[bytes, float]]:
    """Yields blocks of whole lines, each ending in LF, and the share of the text that came before them."""
    start = 0
    while start < len(text):
        end = text.find(b"\n", start + BLOCK_BYTES) + 1 or len(text)
        block = text[start:end]
        yield block if block.endswith(b"\n") else block + b"\n", start / len(text)
        start = end


def parse_numbers(text: bytes, dtype: type[np.float64] | type[np.int64] = np.float64) -> NDArray[Any]:
    """Reads the numbers between the white space. Refuses anything else, and names it."""
    text += b" 0"  # older NumPy stops quietly at a bad word, and then this one is missing
    with suppress(ValueError):
        numbers = np.fromstring(text, dtype, sep=" ")
        if len(numbers) == len(word_starts(np.frombuffer(text, np.uint8))):
            return numbers[:-1]
    word = _first_other_word(text, int if dtype is np.int64 else float)
    raise Refusal(phrase("It has “{word:.40}” where a number belongs"), word=word)


def _first_other_word(text: bytes, kind: type[int] | type[float]) -> str:
    for block, _ in line_blocks(text):
        for word in block.split():
            try:
                kind(word.replace(b"_", b"?"))
            except ValueError:
                return word.decode(errors="replace")
    return "?"


def word_starts(characters: NDArray[np.uint8]) -> Integers:
    in_word = characters > ord(" ")
    in_word[1:] &= characters[:-1] <= ord(" ")
    return np.flatnonzero(in_word)


def words_per_line(text: bytes) -> Integers:
    """Counts the words in each line. Every line must end in LF."""
    characters = np.frombuffer(text, np.uint8)
    return np.diff(word_starts(characters).searchsorted(np.flatnonzero(characters == ord("\n"))), prepend=0)


def as_positions(values: Floats | Singles) -> Singles:
    with np.errstate(all="ignore"):
        positions = values.astype(np.float32)
    if not np.isfinite(positions).all():
        raise Refusal(phrase("A vertex holds NaN or infinity"))
    return positions
