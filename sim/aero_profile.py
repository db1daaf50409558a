"""The aero profile file: the three coefficients as JSON."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from bake.formats.common.files import read_bytes, read_json, write_safely
from bake.formats.common.text import to_utf8
from bake.model.findings import quoted
from bake.part.rules.fields import is_number
from bake.support.errors import FileError, phrase
from sim.aero import GAME_PROFILE, AeroProfile

FORMAT = 1
LARGEST_COEFFICIENT = 1_000_000
_COEFFICIENT_KEY = re.compile(rf"\b({'|'.join(asdict(GAME_PROFILE))})\W?\s*:")


def _check_format(path: Path, document: object) -> None:
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        cause = phrase("The aero profile has format {version}, from a later version of the editor")
        raise FileError(path, cause, phrase("Update the editor"), version=version)
    if version != FORMAT or isinstance(version, bool):
        raise FileError(
            path,
            phrase("It is not an aero profile"),
            phrase("A profile looks like {example}"),
            example=_text(GAME_PROFILE),
        )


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
    return _COEFFICIENT_KEY.search(text) is not None


def load_profile(path: Path | str) -> AeroProfile:
    """A coefficient that is left out is the game's, unless another key suggests that it is only misspelt."""
    path = Path(path)
    document = read_json(path)
    _check_format(path, document)
    coefficients = asdict(GAME_PROFILE)
    others, absent = document.keys() - {"format", *coefficients}, coefficients.keys() - document.keys()
    if others and absent:
        cause = phrase("The aero profile has the unknown key {key} and lacks {absent}")
        remedy = phrase("A profile looks like {example}")
        raise FileError(path, cause, remedy, key=quoted(min(others)), absent=min(absent), example=_text(GAME_PROFILE))
    for key in coefficients:
        value = document.get(key, coefficients[key])
        if not (is_number(value) and 0 <= value <= LARGEST_COEFFICIENT):
            cause, remedy = phrase("The aero profile's {key} is {found}"), phrase("Make it a number from 0 to {most:,}")
            raise FileError(path, cause, remedy, key=key, found=quoted(value), most=LARGEST_COEFFICIENT)
        coefficients[key] = float(value)
    return AeroProfile(**coefficients)


def _text(profile: AeroProfile) -> str:
    return json.dumps({"format": FORMAT, **asdict(profile)})


def profile_bytes(profile: AeroProfile) -> bytes:
    return f"{_text(profile)}\n".encode()


def save_profile(path: Path, profile: AeroProfile) -> None:
    write_safely(path, profile_bytes(profile))
