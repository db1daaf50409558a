"""JSON files that people type. Slips of punctuation are forgiven, and no key is ignored in silence."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import Any

from bake.files.disk import AnyPath, read_bytes, refusals_of, write_safely
from bake.files.json_slips import as_strict_json
from bake.files.json_text import Json, parse_json
from bake.files.limits import MIB, Refusal
from bake.files.text import to_utf8
from bake.model.findings import LONGEST_QUOTE, Finding, quote_value
from bake.support.errors import FileError, phrase
from bake.support.keys import is_remark, nearest_key, refuse_unknown_keys, unknown_keys
from bake.support.typed_values import meant_whole_number

COMMENTS_KEY = "//"
LONGEST_MENDED_BYTES = 4 * MIB
MOST_KEY_WARNINGS = 20
_UPDATE = phrase("Update the editor")


@dataclass(frozen=True)
class TypedFile:
    """An object's comments are in its `COMMENTS_KEY`, so that saving keeps them. A repeated key has its last value."""

    document: Any
    repeated_keys: tuple[str, ...]

    def refuse_repeated_keys(self, path: AnyPath) -> None:
        for key in self.repeated_keys:
            raise FileError(path, phrase("The key “{key}” is given twice"), phrase("Keep one"), key=key)


def read_typed_file(path: AnyPath) -> TypedFile:
    data = to_utf8(read_bytes(path))
    comments: list[str] = []
    with refusals_of(path):
        try:
            document = parse_json(data, "utf-8")
        except Refusal:
            if len(data) > LONGEST_MENDED_BYTES:
                raise
            text, comments = as_strict_json(data.decode())
            data = text.encode()
            document = parse_json(data, "utf-8")
    repeated: list[str] = []

    def note_repeats(pairs: list[tuple[str, Any]]) -> None:
        repeated.extend(key for key, count in Counter(key for key, _ in pairs).items() if count > 1)

    json.loads(data.decode(), strict=False, object_pairs_hook=note_repeats)
    if comments and isinstance(document, dict):
        earlier = document.get(COMMENTS_KEY, [])
        document[COMMENTS_KEY] = [*(earlier if isinstance(earlier, list) else [earlier]), *comments]
    return TypedFile(document, tuple(key for key in dict.fromkeys(repeated) if not is_remark(key)))


def format_number(found: object) -> object:
    """Reads a `format` as it was meant: "1" and 1.0 are 1, but true is not."""
    return None if isinstance(found, bool) else meant_whole_number(found)


def is_later_format(document: object, known: int) -> bool:
    """Tells whether `document` is a JSON object whose `format` is above the latest that this editor knows."""
    found = format_number(document.get("format")) if isinstance(document, dict) else None
    return isinstance(found, int) and found > known


def refuse_later_format(path: AnyPath, document: Any, known: int, remedy: str = _UPDATE) -> None:
    """Raises `FileError` if a later version of the editor wrote `document`, which is all or a part of the file."""
    if is_later_format(document, known):
        cause = phrase("It holds data in format {found}, from a later version of the editor")
        raise FileError(path, cause, remedy, found=format_number(document["format"]))


def wrong_value(path: AnyPath, key: str, value: object, remedy: str) -> FileError:
    """`remedy` is a `phrase` that says what belongs there."""
    return FileError(path, phrase("“{key}” cannot be {value}"), remedy, key=key, value=quote_value(value))


def key_warnings(
    path: AnyPath | None, keys: Iterable[str], known: Collection[str], repeated: Iterable[str] = ()
) -> list[Finding]:
    """Warns of unknown and repeated keys, in a kind of file that has always opened with them and still must."""
    file = {"file": PurePath(path).name if path else "JSON"}
    findings = []
    for key in islice(unknown_keys(keys, known), MOST_KEY_WARNINGS):
        values = {**file, "key": key[:LONGEST_QUOTE], "nearest": nearest_key(key, known)}
        findings.append(Finding("warning", "key-unknown", values=values))
    for key in islice(repeated, MOST_KEY_WARNINGS):
        findings.append(Finding("warning", "key-repeated", values={**file, "key": key[:LONGEST_QUOTE]}))
    return findings


def read_typed_json(path: AnyPath, version: int, known: Collection[str]) -> Json:
    """Returns an object's `known` members. Its `format` must be `version`, and any other key a remark."""
    typed = read_typed_file(path)
    document = typed.document
    typed.refuse_repeated_keys(path)
    begin = phrase('Write it as {{"format": {version}, …}}')
    if not isinstance(document, dict):
        raise FileError(path, phrase("It does not hold a JSON object"), begin, version=version)
    refuse_later_format(path, document, version)
    refuse_unknown_keys(path, document, ("format", *known))
    if format_number(document.get("format")) != version:
        raise FileError(path, phrase("Its “format” is absent or unknown"), begin, version=version)
    return {key: value for key, value in document.items() if key in known}


def write_typed_json(path: AnyPath, version: int, members: Json) -> None:
    """Writes what `read_typed_json` reads, and keeps the remarks of the file that it replaces."""
    earlier = None
    with suppress(FileError):
        earlier = read_typed_file(path).document
    remarks = {key: value for key, value in earlier.items() if is_remark(key)} if isinstance(earlier, dict) else {}
    text = json.dumps({"format": version, **remarks, **members}, indent=2, ensure_ascii=False)
    write_safely(path, f"{text}\n".encode(errors="replace"))
