"""Versioned JSON files that people type, in which nothing may be ignored."""

import json
from collections import Counter
from collections.abc import Collection
from typing import Any

from bake.formats.common.files import AnyPath, read_bytes, refusals_of
from bake.formats.common.json_text import Json, parse_json
from bake.formats.common.text import to_utf8
from bake.model.findings import quoted
from bake.support.errors import FileError, phrase
from bake.support.keys import refuse_unknown_keys


def wrong_value(path: AnyPath, key: str, value: object, remedy: str) -> FileError:
    """`remedy` is a `phrase` that says what belongs there."""
    return FileError(path, phrase("“{key}” cannot be {value}"), remedy, key=key, value=quoted(value))


def read_typed_json(path: AnyPath, version: int, known: Collection[str]) -> Json:
    """Returns an object's members other than `format`, which must be `version`. All its keys must be `known`."""

    def refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:  # JSON would keep the last and drop the others
                raise FileError(path, phrase("The key “{key}” is given twice"), phrase("Keep one"), key=key)

    data = read_bytes(path)
    with refusals_of(path):
        document = parse_json(data)
    json.loads(to_utf8(data, None).decode(), strict=False, object_pairs_hook=refuse_repeats)
    begin = phrase('Write it as {{"format": {version}, …}}')
    if not isinstance(document, dict):
        raise FileError(path, phrase("It does not hold a JSON object"), begin, version=version)
    found = document.get("format")
    if type(found) is int and found > version:
        raise FileError(path, phrase("It has the later format {found}"), phrase("Update the editor"), found=found)
    refuse_unknown_keys(path, document, ("format", *known))
    if found != version or isinstance(found, bool):
        raise FileError(path, phrase("Its “format” is absent or unknown"), begin, version=version)
    return {key: value for key, value in document.items() if key != "format"}
