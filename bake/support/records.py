"""Frozen dataclasses to JSON and back, checked against their annotations. For edits and wheel designs."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from bake.support.keys import nearest_key
from bake.support.typed_values import meant_number, meant_whole_number

T = TypeVar("T")
_type_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


class RecordError(ValueError):
    """Stored data is not what its record holds. The message is the name of the field."""

    def __init__(self, field: str, nearest: str | None = None) -> None:
        super().__init__(field)
        self.nearest = nearest  # of the known fields, if this one is unknown


def to_record(value: Any) -> Any:
    """Converts a dataclass to JSON data. A field that is None is left out, because Blender drops nulls."""
    if is_dataclass(value):
        pairs = ((field.name, getattr(value, field.name)) for field in fields(value))
        return {name: to_record(each) for name, each in pairs if each is not None}
    if isinstance(value, Mapping):
        return {key: to_record(each) for key, each in value.items()}
    return [to_record(each) for each in value] if isinstance(value, tuple | list) else value


def from_record(kind: type[T], data: object) -> T:
    """Builds a dataclass from JSON data. Unknown keys are refused: they would change the meaning unseen."""
    if not (is_dataclass(kind) and isinstance(data, dict)):
        raise RecordError(kind.__name__)
    hints = _type_hints(kind)
    known = {field.name: field for field in fields(kind)}
    required = {name for name, field in known.items() if field.default is MISSING and field.default_factory is MISSING}
    required -= (optional := {name for name in required if NoneType in get_args(hints[name])})
    if unknown := data.keys() - known.keys():
        raise RecordError(min(unknown), nearest_key(min(unknown), known) if known else None)
    if absent := required - data.keys():
        raise RecordError(min(absent))
    values = {name: _read_value(hints[name], value, name) for name, value in data.items()}
    return kind(**{**dict.fromkeys(optional), **values})


def _read_value(hint: Any, value: Any, name: str) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is int:
        value = meant_whole_number(value)
    elif hint is float:
        value = meant_number(value)
    if origin in (Union, UnionType):  # only ever `X | None`
        return None if value is None else _read_value(arguments[0], value, name)
    if origin is tuple and isinstance(value, list):
        hints = arguments[:1] * len(value) if arguments[-1] is Ellipsis else arguments
        if len(hints) == len(value):
            return tuple(_read_value(each, item, name) for each, item in zip(hints, value, strict=True))
    elif origin is list and isinstance(value, list):
        return [_read_value(arguments[0], item, name) for item in value]
    elif origin is Mapping and isinstance(value, dict):
        return {key: _read_value(arguments[1], item, name) for key, item in value.items()}
    elif isinstance(hint, type) and is_dataclass(hint):
        return from_record(hint, value)
    elif hint is float and type(value) in (int, float) and abs(value) < 1e30:  # and so not NaN
        return float(value)
    elif hint is Any or (hint is not float and type(value) is hint) or (origin is Literal and value in arguments):
        return value
    raise RecordError(name)
