"""The aero profile file: the three coefficients as JSON."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from bake.files.disk import read_bytes
from bake.files.text import to_utf8
from bake.files.typed_json import format_number, key_warnings, read_typed_file, refuse_later_format, wrong_value
from bake.model.findings import Finding, quote_value
from bake.part.rules.fields import is_number
from bake.support.errors import FileError, phrase
from bake.support.keys import misspelt_key, refuse_unknown_keys
from bake.support.typed_values import meant_number
from sim.aero import GAME_PROFILE, AeroProfile

FORMAT = 1
LARGEST_COEFFICIENT = 1_000_000
_KEYS = ("format", *asdict(GAME_PROFILE))
_COEFFICIENT_KEY = re.compile(rf"\b({'|'.join(asdict(GAME_PROFILE))})\W?\s*[:：]", re.IGNORECASE)


def _check_format(path: Path, document: object) -> None:
    example = phrase("A profile looks like {example}")
    if not isinstance(document, dict) or not any(misspelt_key(key, _KEYS) for key in document):
        raise FileError(path, phrase("It is not an aero profile"), example, example=_text(GAME_PROFILE))
    if "format" not in document:
        refuse_unknown_keys(path, document, _KEYS)
        raise FileError(path, phrase("The aero profile has no “format”"), example, example=_text(GAME_PROFILE))
    refuse_later_format(path, document, FORMAT)
    if format_number(document["format"]) != FORMAT:
        raise wrong_value(path, "format", document["format"], phrase('Write "format": 1'))


def is_profile(reference: str) -> bool:
    """Tells a profile from a vehicle, which is JSON too: by its suffix, and then by the keys in its text.

    The text is searched and not parsed, so that a damaged file is still refused as what it was meant to be.
    """
    name = Path(reference).name.lower()
    if not name.endswith(".json") or name.endswith(".vehicle.json"):
        return False
    try:
        text = to_utf8(read_bytes(reference)).decode(errors="replace")
    except FileError:
        return False
    return _COEFFICIENT_KEY.search(text) is not None and not re.search(r'"chassis"\s*:', text)


def load_profile(path: Path | str) -> AeroProfile:
    return read_profile(path)[0]


def read_profile(path: Path | str | None) -> tuple[AeroProfile, list[Finding]]:
    """Returns the profile and warnings about its keys. Without a path, the profile is the game's.

    A coefficient that is left out is the game's, unless another key suggests that it is only misspelt.
    """
    if path is None:
        return GAME_PROFILE, []
    path = Path(path)
    typed = read_typed_file(path)
    document = typed.document
    _check_format(path, document)
    coefficients = asdict(GAME_PROFILE)
    if coefficients.keys() - document.keys():
        refuse_unknown_keys(path, document, _KEYS)
    for key in coefficients:
        value = meant_number(document.get(key, coefficients[key]))
        if not (is_number(value) and 0 <= value <= LARGEST_COEFFICIENT):
            cause = phrase("The aero profile's {key} is {found}")
            remedy = phrase("Make it a number from 0 to {most:,}, such as 0.6")
            raise FileError(path, cause, remedy, key=key, found=quote_value(value), most=LARGEST_COEFFICIENT)
        coefficients[key] = float(value)
    return AeroProfile(**coefficients), key_warnings(path, document, _KEYS, typed.repeated_keys)


def _text(profile: AeroProfile) -> str:
    return json.dumps({"format": FORMAT, **asdict(profile)})


def profile_bytes(profile: AeroProfile) -> bytes:
    return f"{_text(profile)}\n".encode()
