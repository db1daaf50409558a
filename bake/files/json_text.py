"""JSON in and out. Whatever `parse_json` lets through can be written and hashed again."""

import json
import re
import sys
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np

from bake.files.json_slips import not_finite_refusal, refusal_of
from bake.files.limits import MAX_DEPTH, SIMPLIFY, Refusal, not_finite, too_deep
from bake.files.text import to_utf8
from bake.support.errors import phrase

Json = dict[str, Any]

MAX_JSON_DEPTH = MAX_DEPTH + 4  # a node's extras begin four levels down
MAX_JSON_CONTAINERS = 4_000_000  # each takes some thirty times its text in memory
_LARGEST = sys.float_info.max


def parse_json(data: bytes, encoding: str | None = None) -> Any:
    data = to_utf8(data, encoding)
    if len(data) > MAX_JSON_CONTAINERS and data.count(b"{") + data.count(b"[") > MAX_JSON_CONTAINERS:
        raise Refusal(phrase("Its JSON has more than 4,000,000 lists and objects"), SIMPLIFY)

    def refuse_constant(_: str) -> NoReturn:
        raise not_finite_refusal(data.decode())

    try:
        value = json.loads(data.decode(), strict=False, parse_constant=refuse_constant)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        raise refusal_of(error) from None
    except ValueError:  # an integer of thousands of digits
        raise not_finite("JSON") from None
    _check_values(value)
    if b"\\ud" in data or b"\\uD" in data:
        value = json.loads(re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(value, ensure_ascii=False)))
    return value


def _check_values(value: Any) -> None:
    """Refuses infinite numbers and deep nesting. Walks level by level, so that no depth overflows the stack."""
    holders: list[Any] = [[value]]
    for _ in range(MAX_JSON_DEPTH + 1):
        inner = []
        for holder in holders:
            for item in holder.values() if type(holder) is dict else holder:
                kind = type(item)
                if kind is dict or kind is list:
                    inner.append(item)
                elif (kind is float or kind is int) and not -_LARGEST <= item <= _LARGEST:
                    raise not_finite("JSON")
        if not (holders := inner):
            return
    raise too_deep()


def dump_json(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain_value)
    return text.encode(errors="replace")


def copy_json(value: Json) -> Json:
    """Makes a copy that shares nothing, not even between its own parts."""
    copy: Json = json.loads(dump_json(value))
    return copy


def _plain_value(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")
