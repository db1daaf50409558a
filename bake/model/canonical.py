"""Same input, same bytes: rounding, the JSON form of a manifest, and hashes."""

import base64
import dataclasses
import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import rfc8785

from bake.geometry.types import Floats, Mat3, Vec3

MICROMETRE_DECIMALS = 6
NANOMETRE_DECIMALS = 9
SIGNIFICANT_DIGITS = 8
LARGEST_EXACT_INTEGER = 2**53 - 1
CID_PREFIX = bytes([0x01, 0x55, 0x12, 0x20])  # version 1, raw codec, SHA-256, 32 bytes

INLINE = {"inline": True}  # as a field's metadata: its entries are written into the enclosing object


def micrometres(length_m: float) -> float:
    return round(float(length_m), MICROMETRE_DECIMALS) + 0.0


def position(point_m: Iterable[float], decimals: int = NANOMETRE_DECIMALS) -> Vec3:
    x, y, z = (round(float(each), decimals) + 0.0 for each in point_m)
    return x, y, z


def components(values: Iterable[float]) -> tuple[float, ...]:
    """Rounds each value to eight significant digits of the largest."""
    values = [float(value) for value in values]
    exponent = int(f"{max(map(abs, values)):.{SIGNIFICANT_DIGITS - 1}e}".partition("e")[2])
    return tuple(round(value, SIGNIFICANT_DIGITS - 1 - exponent) + 0.0 for value in values)


def quantity(value: float) -> float:
    """Rounds to eight significant digits."""
    return float(f"{value:.{SIGNIFICANT_DIGITS - 1}e}") + 0.0


def vector(values: Iterable[float]) -> Vec3:
    x, y, z = components(values)
    return x, y, z


def tensor(matrix: Floats) -> Mat3:
    """Rounds a symmetric (3, 3) matrix, reading only its upper triangle."""
    (xx, xy, xz), (_, yy, yz), (_, _, zz) = matrix.tolist()
    xx, xy, xz, yy, yz, zz = components((xx, xy, xz, yy, yz, zz))
    return (xx, xy, xz), (xy, yy, yz), (xz, yz, zz)


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


@cache
def _stored_fields(kind: type) -> list[tuple[str, str | None, bool]]:
    """Lists each field's name, its key (None to inline it), and whether None leaves the key out."""
    return [
        (each.name, None if each.metadata.get("inline") else camel_case(each.name), each.default is None)
        for each in dataclasses.fields(kind)
    ]


def to_json(value: Any) -> Any:
    """Converts any manifest dataclass to JSON data, with its field names in camel case.

    None is written as null, except in a field whose default is None: that key is left out.
    """
    if value is None or isinstance(value, (float, str, int)):
        return value
    if isinstance(value, (tuple, list)):
        return [each if type(each) is float else to_json(each) for each in value]
    if isinstance(value, Mapping):
        return {key: to_json(each) for key, each in value.items()}
    document = {}
    for name, key, optional in _stored_fields(value.__class__):
        member = getattr(value, name)
        if key is None:
            document.update(to_json(member))
        elif member is not None or not optional:
            document[key] = to_json(member)
    return document


def _as_javascript_reads(value: Any) -> Any:
    """Makes huge integers doubles and mends broken text. RFC 8785 has no form for either, but extras may hold them."""
    if isinstance(value, str):
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if isinstance(value, dict):
        return {_as_javascript_reads(key): _as_javascript_reads(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_javascript_reads(each) for each in value]
    return float(value) if isinstance(value, int) and abs(value) > LARGEST_EXACT_INTEGER else value


def digest(value: object) -> str:
    """Takes the SHA-256 of the RFC 8785 form of a manifest or JSON data. For the root extras, that is `extrasHash`."""
    document = to_json(value)
    try:
        return sha256(rfc8785.dumps(document))
    except (rfc8785.CanonicalizationError, UnicodeError):
        return sha256(rfc8785.dumps(_as_javascript_reads(document)))


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cid(data: bytes) -> str:
    return "b" + base64.b32encode(CID_PREFIX + hashlib.sha256(data).digest()).decode().lower().rstrip("=")


def file_hashes(data: bytes, root_extras: object) -> dict[str, str]:
    """Returns the hashes that a catalogue lists for a baked file."""
    return {"sha256": sha256(data), "cid": cid(data), "extrasHash": digest(root_extras)}
