"""The entities of a STEP file that say what belongs to what. Geometry is left to the converter."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

# Each may run to the end of the file, so that an unclosed one is scanned only once. Like the converter, a string
# forgives a lone apostrophe.
_COMMENT = rb"/\*.*?(?:\*/|\Z)"
_STRING = rb"'(?:[^']++|''|'(?!\s*[,)/]))*+'?"
_ENTITY = re.compile(
    rb"#(\d{1,18})\s*=([\s(]*+(\w*+)(?:[^;'/]++|%b|%b|/)*+);?|%b|%b" % (_STRING, _COMMENT, _STRING, _COMMENT), re.DOTALL
)
_TOKEN = re.compile(rb"#(\d{1,18})|(%b)|%b" % (_STRING, _COMMENT), re.DOTALL)
_KEPT_KIND = re.compile(
    rb"STYLE|INVISIB|LAYER|REPRESENTATION|PRODUCT|USAGE|MAPPED|BREP|SOLID|SHELL|_MODEL|(^|_)FACE(?!_\w*BOUND)"
)


@dataclass(frozen=True, slots=True)
class Entity:
    """`kind` is the first keyword of `text`, and `references` are the numbers in it, in order."""

    kind: str
    text: bytes
    references: list[int]

    @property
    def strings(self) -> list[bytes]:
        """The strings come without their quotes, and still escaped."""
        return [match[2][1:-1] for match in _TOKEN.finditer(self.text) if match[2]]


class Entities:
    """This holds a file's entities by number, and the changes that the converter is to see."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        self._entities: dict[int, Entity] = {}
        self._spans: dict[int, tuple[int, int]] = {}
        self._by_kind: dict[str, list[int]] = defaultdict(list)
        self._changes: dict[int, bytes] = {}
        self._last_number = self._end = 0
        is_kept = cache(lambda kind: _KEPT_KIND.search(kind.upper()))
        for match in _ENTITY.finditer(text):
            if match[1]:
                number = int(match[1])
                self._last_number = max(self._last_number, number)
                self._end = match.end()
                if is_kept(match[3]):
                    self._spans[number] = match.span()
                    entity = self._entities[number] = _entity(match[3].upper().decode(), match[2])
                    self._by_kind[entity.kind].append(number)

    def __getitem__(self, number: int) -> Entity:
        """An entity that is missing, or is geometry, has no kind and no references."""
        return self._entities.get(number) or Entity("", b"", [])

    def of_kind(self, *kinds: str) -> list[int]:
        return [number for kind in kinds for number in self._by_kind[kind]]

    def pairs(self, *kinds: str) -> dict[int, tuple[int, int]]:
        """Returns the first two references of each entity of these kinds."""
        found = {number: self[number].references for number in self.of_kind(*kinds)}
        return {number: (each[0], each[1]) for number, each in found.items() if len(each) > 1}

    def below(self, numbers: Iterable[int], through: re.Pattern[str]) -> list[int]:
        """Lists these entities and all they refer to, in the file's order, entering only kinds that match `through`."""
        found: dict[int, None] = {}
        waiting = list(numbers)[::-1]
        while waiting:
            number = waiting.pop()
            if number not in found and through.fullmatch(self[number].kind):
                found[number] = None
                waiting += self[number].references[::-1]
        return list(found)

    def add(self, text: str) -> int:
        self._last_number += 1
        self._changes[self._last_number] = text.encode()
        return self._last_number

    def change(self, number: int, text: bytes) -> None:
        self._changes[number] = text

    def redirect(self, number: int, new_numbers: Mapping[int, int], into: int | None = None) -> None:
        """Replaces references in an entity, or in a copy of it that takes the number `into`."""

        def renumber(match: re.Match[bytes]) -> bytes:
            return b"#%d" % new_numbers.get(int(match[1]), int(match[1])) if match[1] else match[0]

        entity = _entity(self[number].kind, _TOKEN.sub(renumber, self[number].text))
        self._entities[into or number] = entity
        self.change(into or number, entity.text)

    def text(self, without: Iterable[int] = ()) -> bytes:
        """Returns the file with its changes. An empty text removes its entity."""
        changes = self._changes | dict.fromkeys(without, b"")
        pieces = []
        done = 0
        spans = {number: self._spans.get(number, (self._end, self._end)) for number in changes}
        for number, (start, end) in sorted(spans.items(), key=lambda each: each[1]):
            pieces += [self._text[done:start], changes[number] and b"\n#%d=%b;" % (number, changes[number])]
            done = end
        return b"".join([*pieces, self._text[done:]])


def _entity(kind: str, text: bytes) -> Entity:
    return Entity(kind, text, [int(match[1]) for match in _TOKEN.finditer(text) if match[1]])
