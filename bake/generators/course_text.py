"""A list of pieces as people type it: "straight 3, bank 180 radius=2 bank=15"."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from bake.generators.course_design import MOST_PIECES, NEW_PIECES, PIECE_FIELDS, CoursePiece

_COMMENT = re.compile(r"#[^\n]*")
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))([a-z°]*)")
_LOOSE_UNIT = re.compile(r"(?<=\d)[ \t]+(?=(?:mm|cm|m|deg|°)(?![a-z=]))")
_UNITS = {"m": {"": 1.0, "m": 1.0, "cm": 0.01, "mm": 0.001}, "deg": {"": 1.0, "deg": 1.0, "°": 1.0}}


class CourseTextError(ValueError):
    """The message names the piece, the cause and the way out."""


def _short_name(name: str) -> str:
    return name.rpartition("_")[0]


def _unknown_word_error(what: str, word: str, known: Iterable[str]) -> CourseTextError:
    known = list(known)
    guess = "".join(f" Did you mean {each}?" for each in get_close_matches(word, known, 1))
    return CourseTextError(f"{word[:30]!r} is no {what}.{guess} Choose from: {', '.join(known)}.")


def _number(text: str, name: str) -> float:
    units = _UNITS[name.rpartition("_")[2]]
    match = _NUMBER.fullmatch(text)
    if not match or match[2] not in units:
        unit = "metres" if name.endswith("_m") else "degrees"
        raise CourseTextError(
            f"{_short_name(name)} is {text[:30]!r}. Give a number of {unit}, with a point for decimals."
        )
    return round(float(match[1]) * units[match[2]], 6)


def _piece(words: Sequence[str], width_m: float) -> CoursePiece:
    kind = next((each for each in PIECE_FIELDS if each == words[0]), None)
    if kind is None:
        raise _unknown_word_error("kind of piece", words[0], PIECE_FIELDS)
    names = {_short_name(name): name for name in PIECE_FIELDS[kind]}
    given: dict[str, float] = {}
    for word in words[1:]:
        key, _, text = word.rpartition("=")
        if key and key not in names and key not in names.values():
            raise _unknown_word_error(f"value of a {kind}", key, names)
        name = names.get(key, key) or next((each for each in names.values() if each not in given), None)
        if name is None or name in given:
            raise CourseTextError(f"{word[:30]!r} is a value too many. A {kind} takes: {', '.join(names)}.")
        given[name] = _number(text, name)
    piece = NEW_PIECES[kind]
    for name, value in given.items():
        piece = piece.with_value(name, value)
    piece = piece.within_limits(width_m)
    for name in names.values():
        if name in given and getattr(piece, name) != given[name]:
            lowest, highest = piece.limits(name, width_m)
            raise CourseTextError(f"{_short_name(name)} {given[name]:g} does not fit. Give {lowest:g} to {highest:g}.")
    if not piece.run_m:
        raise CourseTextError("turn is 0. Give degrees to the left, or below 0 to the right.")
    return piece


def parse_pieces(text: str, width_m: float) -> tuple[CoursePiece, ...]:
    """Pieces lie between commas, semicolons or line ends. A value that is left out takes that of a new piece."""
    # A Chinese keyboard types full-width digits and punctuation.
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{MINUS SIGN}", "-").replace("、", ",")
    text = _COMMENT.sub("", text)
    if re.search(r"\d,\d", text):
        raise CourseTextError("A comma stands between two digits. Write decimals with a point, as in 1.5.")
    entries = [entry for each in re.split(r"[,;\r\n]", text) if (entry := " ".join(each.split()))]
    if not 1 <= len(entries) <= MOST_PIECES:
        raise CourseTextError(f"There are {len(entries)} pieces. Give 1 to {MOST_PIECES}.")
    pieces = []
    for number, entry in enumerate(entries, 1):
        words = _LOOSE_UNIT.sub("", re.sub(" ?= ?", "=", entry)).split()
        try:
            pieces.append(_piece(words, width_m))
        except CourseTextError as error:
            raise CourseTextError(f"Piece {number} ({entry[:60]}): {error}") from None
    return tuple(pieces)


def piece_text(piece: CoursePiece) -> str:
    """Writes a piece as `parse_pieces` reads it."""
    values = (f"{_short_name(name)}={getattr(piece, name):g}" for name in PIECE_FIELDS[piece.kind])
    return " ".join([piece.kind, *values])
